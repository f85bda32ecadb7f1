"""The cards of one KWIRKY turn, and the order of turns."""

from dataclasses import dataclass
from enum import StrEnum, auto

from firstpress.rules._game import clockwise


class Fate(StrEnum):
    UP = auto()
    ANSWERED = auto()
    ROLLED_AND_WON = auto()
    LOST = auto()
    # Read out, but then too late, handed out or reviewed.
    DONE = auto()
    UNASKED = auto()


@dataclass(frozen=True)
class Card:
    question: int | None
    fate: Fate = Fate.UP
    challenger: int | None = None

    @property
    def counts(self) -> bool:
        """K5, K7c: whether the Answerer has it in their score."""
        return self.fate in (Fate.ANSWERED, Fate.ROLLED_AND_WON) and self.challenger is None


def rotation(seats: tuple[int, ...], first: int, lap: int | None) -> tuple[tuple[int, int], ...]:
    """Questioner and Answerer for each turn: K12's whole rotation, or one lap (from 0)."""
    questioners = sorted(seats, key=lambda seat: (seat < first, seat))
    if lap is None:
        return tuple((asks, answers) for asks in questioners for answers in clockwise(seats, asks))
    return tuple((asks, clockwise(seats, asks)[lap % (len(seats) - 1)]) for asks in questioners)
