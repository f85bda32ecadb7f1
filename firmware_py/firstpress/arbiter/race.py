"""The presses of one race, and how far each was behind the first."""

from firstpress.arbiter.arbiter import dead_heat
from firstpress.arbiter.events import Press


class Race:
    def __init__(self, first: Press, closes_at: int) -> None:
        self.closes_at = closes_at
        self._presses = [first]

    @property
    def started_at(self) -> int:
        return self._presses[0].at

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(int(press.button) for press in self._presses)

    @property
    def behind(self) -> tuple[int, ...]:
        """Nanoseconds after the first press, or 0 in a dead heat with it."""
        first = self._presses[0]
        return tuple(
            gap if (gap := press.at - first.at) >= dead_heat(first.timing, press.timing) else 0
            for press in self._presses
        )

    def add(self, press: Press) -> None:
        if press.button not in self.seats:
            self._presses.append(press)
            self._presses.sort(key=lambda each: each.at)
