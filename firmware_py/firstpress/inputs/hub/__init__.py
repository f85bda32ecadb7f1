"""A microcontroller on a serial port that stamps buzzers and lights lamps. See docs/hub.md."""

from firstpress.inputs.hub.source import HubSource

__all__ = ["HubSource"]
