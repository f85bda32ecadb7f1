"""Choosing which USB button is which seat, by pressing each in turn."""
