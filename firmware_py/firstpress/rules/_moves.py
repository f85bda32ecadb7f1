"""Everything that can be done to a game. Both games share one vocabulary."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Move:
    pass


@dataclass(frozen=True)
class Wait(Move):
    """Time passes."""

    ns: int


@dataclass(frozen=True)
class Buzz(Move):
    """One race. `behind` is each seat's nanoseconds after the first; without it, a dead heat."""

    seats: tuple[int, ...]
    behind: tuple[int, ...] = ()


@dataclass(frozen=True)
class Choose(Move):
    """The Riddler plays the first (0) or second (1) riddle on offer."""

    option: int = 0


@dataclass(frozen=True)
class GiveUp(Move):
    """The guessers give up on a riddle, or a card was not answered before the sand ran out."""


@dataclass(frozen=True)
class Judge(Move):
    """The answer is right, or wrong."""

    right: bool


@dataclass(frozen=True)
class CallVote(Move):
    """Ask the table whether the answer is right."""


@dataclass(frozen=True)
class CloseVote(Move):
    """These voters say that the answer is right, and the others say that it is not."""

    in_favour: tuple[int, ...]


@dataclass(frozen=True)
class Pick(Move):
    """Name one of the candidates."""

    seat: int


@dataclass(frozen=True)
class Next(Move):
    """Start the next round, the next turn, or the sand."""


@dataclass(frozen=True)
class Roll(Move):
    """Roll for the turn's number, or for a tie-break question."""


@dataclass(frozen=True)
class Answer(Move):
    """The card was answered."""


@dataclass(frozen=True)
class Pass(Move):
    """The Answerer rolls for the card instead of answering."""


@dataclass(frozen=True)
class Stop(Move):
    """Stop the sand until `Next`."""


@dataclass(frozen=True)
class Skip(Move):
    """Replace the card in play. While choosing, `option` says which riddle."""

    option: int = 0


@dataclass(frozen=True)
class Leave(Move):
    seat: int


@dataclass(frozen=True)
class Join(Move):
    """A newcomer, who enters between rounds or rotations."""

    seat: int


@dataclass(frozen=True)
class SetScore(Move):
    seat: int
    score: int


@dataclass(frozen=True)
class End(Move):
    """End the game now. The highest scores win."""
