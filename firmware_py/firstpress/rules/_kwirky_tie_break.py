"""The end of KWIRKY (K13, K14), with the die and deck that the turns share."""

from dataclasses import dataclass, replace
from typing import Self

from firstpress.rules._game import SECOND, Game, Phase, require, without
from firstpress.rules._kwirky_deck import FACES, Deck
from firstpress.rules._moves import Buzz, CloseVote, Judge, Move, Roll, Skip, Wait

TIE_BREAK_PHASES = (Phase.TIE_BREAK_READY, Phase.TIE_BREAK, Phase.TIE_BREAK_ANSWERED)
STILL_RACING = 3 * SECOND // 2
SHARE_AFTER = 3


@dataclass(frozen=True, kw_only=True)
class TieBreak(Game):
    deck: Deck
    rolls: int = 0
    number: int | None = None
    die: int | None = None
    # Nanoseconds since the card came up, or since the tie-break's answer.
    card_age: int = 0
    tied: tuple[int, ...] = ()
    tie_question: int | None = None
    tie_challenger: int | None = None
    unjudged: int = 0

    def _roll(self) -> Self:
        return replace(self, die=1 + self._chance(FACES, "die", self.rolls), rolls=self.rolls + 1)

    def _draw_question(self) -> tuple[Self, int | None]:
        assert self.number is not None
        deck, question = self.deck.draw(self.number)
        return replace(self, deck=deck, card_age=0), question

    def _count(self) -> Self:
        leaders = self._leaders()
        if len(leaders) == 1:
            return self._won_by(leaders)
        game = replace(self, tied=leaders)
        return replace(game, reader=next(iter(game._untied()), None))._new_card()

    def _untied(self) -> tuple[int, ...]:
        return without(self.seats, *self.tied)

    def _new_card(self) -> Self:
        return replace(
            self, phase=Phase.TIE_BREAK_READY, floor=None, tie_question=None, tie_challenger=None
        )

    def _tie_callers(self) -> tuple[int, ...]:
        if self.phase is Phase.TIE_BREAK_ANSWERED and self.card_age > STILL_RACING:
            return without(self.tied, self.floor)
        return self.tied if self.phase is Phase.TIE_BREAK else ()

    def _tie_moves(self) -> tuple[Move, ...]:
        if self.phase is Phase.TIE_BREAK_READY:
            return (Roll(),)
        if self.phase is Phase.TIE_BREAK:
            return (*self._buzzes(), Skip())
        return (*(self._buzzes() or (Wait(STILL_RACING + 1),)), Judge(True), Skip())

    def _play_tie_break(self, move: Move) -> Self | None:
        match self.phase, move:
            case Phase.TIE_BREAK_READY, Roll():
                game = self._roll()
                game, question = replace(game, number=game.die)._draw_question()
                return replace(game, phase=Phase.TIE_BREAK, tie_question=question)
            case Phase.TIE_BREAK | Phase.TIE_BREAK_ANSWERED, Skip():
                return self._new_card()
            case Phase.TIE_BREAK, Buzz() as buzz:
                game, seat = self._first(buzz)
                return replace(game, phase=Phase.TIE_BREAK_ANSWERED, floor=seat, card_age=0)
            case Phase.TIE_BREAK_ANSWERED, Buzz() as buzz:
                require(
                    self.card_age > STILL_RACING, "that buzz lost the race, and is no challenge"
                )
                game, seat = self._first(buzz)
                return game._put_to_jury(seat)
            case Phase.TIE_BREAK_ANSWERED, Judge(True):
                return self._tie_won_by(self.floor)
            case Phase.VOTING, CloseVote() as vote:
                stands = self._majority(vote)
                if stands is None:
                    return self._new_card()
                return self._tie_won_by(self.floor if stands else self.tie_challenger)
        return None

    def _put_to_jury(self, challenger: int) -> Self:
        if self._untied():
            return replace(self, phase=Phase.VOTING, tie_challenger=challenger)
        game = replace(self, unjudged=self.unjudged + 1)
        return game._won_by(game.tied) if game.unjudged == SHARE_AFTER else game._new_card()

    def _tie_won_by(self, seat: int | None) -> Self:
        assert seat is not None
        return self._won_by((seat,))
