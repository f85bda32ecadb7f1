"""Debounce, ordering by stamp, races and clock sync. Pure: time comes in as an argument."""
