"""The rules of Riddle Wizard and KWIRKY, with no clock, device or global randomness.

A game is an immutable value: `game.play(move)` returns the next one, or raises `IllegalMove`.
docs/engine.md lists what is public.
"""

from firstpress.rules._game import Game, IllegalMove, Phase
from firstpress.rules._kwirky import Kwirky
from firstpress.rules._moves import (
    Answer,
    Buzz,
    CallVote,
    Choose,
    CloseVote,
    End,
    GiveUp,
    Join,
    Judge,
    Leave,
    Move,
    Next,
    Pass,
    Pick,
    Roll,
    SetScore,
    Skip,
    Stop,
    Wait,
)
from firstpress.rules._riddle_wizard import RiddleWizard

__all__ = [
    "Answer",
    "Buzz",
    "CallVote",
    "Choose",
    "CloseVote",
    "End",
    "Game",
    "GiveUp",
    "IllegalMove",
    "Join",
    "Judge",
    "Kwirky",
    "Leave",
    "Move",
    "Next",
    "Pass",
    "Phase",
    "Pick",
    "RiddleWizard",
    "Roll",
    "SetScore",
    "Skip",
    "Stop",
    "Wait",
]
