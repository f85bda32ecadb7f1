"""Drivers that draw the newest scene. They decide nothing."""
