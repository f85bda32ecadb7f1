"""Turns keys and clicks into contacts that last as long as a finger's would."""

from collections import defaultdict, deque
from collections.abc import Hashable

from firstpress.signals import Button
from firstpress.sim.pins import SimulatedPins
from firstpress.units import MS, earliest

# A synthetic key tap takes no time at all, which the debouncer would rightly call noise.
LEAST_CLOSED = 5 * MS
LEAST_OPEN = 25 * MS


class Fingers:
    def __init__(self, pins: SimulatedPins) -> None:
        self._pins = pins
        self._holding: dict[Hashable, Button] = {}
        self._waiting: defaultdict[Button, deque[bool]] = defaultdict(deque)
        self._free_at: dict[Button, int] = {}

    def press(self, finger: Hashable, button: Button) -> None:
        """A finger is a key or the mouse. One already down, as in key repeat, is ignored."""
        if finger not in self._holding:
            if button not in self._holding.values():
                self._waiting[button].append(True)
            self._holding[finger] = button

    def lift(self, finger: Hashable) -> None:
        button = self._holding.pop(finger, None)
        if button is not None and button not in self._holding.values():
            self._waiting[button].append(False)

    def lift_all(self) -> None:
        for finger in list(self._holding):
            self.lift(finger)

    def move(self, now: int) -> int | None:
        """Make every change that is due, all with one stamp. Returns when the next is due."""
        for button, changes in self._waiting.items():
            if changes and now >= self._free_at.get(button, now):
                closed = changes.popleft()
                self._pins.set_button(button, closed, now)
                self._free_at[button] = now + (LEAST_CLOSED if closed else LEAST_OPEN)
        return earliest(*(self._free_at[button] for button, more in self._waiting.items() if more))
