"""Simulated pins and buses under the real daemon: scripts, the window and the demo."""
