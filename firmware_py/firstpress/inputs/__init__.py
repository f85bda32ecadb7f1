"""Sources of button edges. They stamp and enqueue, and decide nothing."""
