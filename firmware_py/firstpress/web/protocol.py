"""What pages say on their WebSocket. It is private: the pages come from the same version."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from firstpress.web.memory import Seat

LARGEST_MESSAGE = 1024

Word = Annotated[str, Meta(max_length=64)]
Name = Annotated[str, Meta(max_length=80, pattern=r"^[^\x00-\x08\x0e-\x1f\x7f-\x9f]*$")]
# Milliseconds on the page's own clock.
Stamp = Annotated[float, Meta(ge=0, le=1e13)]
Role = Literal["player", "board", "host", "randomizer"]


class _Message(Struct, frozen=True, tag=str.lower):
    pass


class Hello(_Message, frozen=True):
    role: Role
    # The room code, or the host's PIN.
    code: Word = ""
    # Made up by a player's browser, and kept there.
    secret: Word = ""


class Pong(_Message, frozen=True):
    number: int
    at: Stamp


class Buzz(_Message, frozen=True):
    """It names no seat: a phone has only its own."""

    at: Stamp
    hold: bool = False


class Press(_Message, frozen=True):
    key: Word
    # The phase that was on the page.
    phase: Word
    at: Stamp


class Peek(_Message, frozen=True):
    down: bool


class Choose(_Message, frozen=True):
    place: Annotated[int, Meta(ge=0)]
    label: Annotated[str, Meta(max_length=200)]


class Take(_Message, frozen=True):
    seat: Seat
    name: Name = ""


class Rename(_Message, frozen=True):
    name: Name


class Leave(_Message, frozen=True):
    pass


class Clear(_Message, frozen=True):
    seat: Seat


class Answer(_Message, frozen=True):
    seat: Seat
    allow: bool


class Draw(_Message, frozen=True):
    pass


Message = (
    Hello | Pong | Buzz | Press | Peek | Choose | Take | Rename | Leave | Clear | Answer | Draw
)
decode = msgspec.json.Decoder(Message).decode
