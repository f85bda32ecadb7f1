"""A race that has its verdict, and goes on collecting runners-up for the photo finish."""

from collections.abc import Mapping
from dataclasses import dataclass

from firstpress.arbiter.events import Press
from firstpress.arbiter.race import Race
from firstpress.scene import Finisher, RaceView
from firstpress.table.games.common import margin
from firstpress.table.records import ClosestRace
from firstpress.units import MS

RUNNERS_UP_WITHIN = 1500 * MS


@dataclass
class Finish:
    race: Race
    # Everyone who could have been in it.
    field: tuple[int, ...]
    winner: int
    # Why the winner won, unless by being first.
    verdict: str = ""
    # Nobody has made a move since.
    latest: bool = True

    def admits(self, press: Press) -> bool:
        return press.button in self.field and press.at - self.race.started_at <= RUNNERS_UP_WITHIN

    def closest(self) -> ClosestRace | None:
        # A vague stamp can be level with the first press, though a sharp one came in between.
        order = sorted(zip(self.race.behind, self.race.seats, strict=True), key=lambda p: p[0])
        if len(order) < 2:
            return None
        (_, first), (gap, second) = order[:2]
        return ClosestRace(first, second, gap)

    def view(self, names: Mapping[int, str]) -> RaceView:
        closest = self.closest()
        lead = f"by {margin(closest.gap)}" if closest else "buzzed"
        finishers = tuple(map(Finisher, self.race.seats, self.race.behind))
        return RaceView(self.winner, self.verdict or f"{names[self.winner]} {lead}", finishers)
