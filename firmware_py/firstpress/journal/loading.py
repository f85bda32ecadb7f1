"""Reading the journal back."""

import sqlite3
import zlib
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from firstpress.journal.database import Damaged
from firstpress.rules import Game
from firstpress.table.games import MODES
from firstpress.table.records import Asides, Hand, SavedGame, Setup, Step

T = TypeVar("T")


@dataclass(frozen=True)
class Memory:
    """What the box knows when it starts."""

    game: SavedGame | None = None
    seen: dict[str, int] = field(default_factory=dict)
    # Those changed on the menu.
    settings: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class PastGame:
    id: int
    started: str
    is_open: bool
    setup: Setup
    game: Game
    asides: Asides


def load_memory(database: sqlite3.Connection) -> Memory:
    (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(" ".join(verdict.split()))
    seen = dict(database.execute("SELECT key, serial FROM seen WHERE typeof(serial) = 'integer'"))
    rows = database.execute("SELECT name, value FROM settings")
    settings = {name: _decode(value, object) for name, value in rows}
    saved = None
    for past in load_games(database, only_open=True):
        hand, steps = load_hand(database, past.id), _load_steps(database, past)
        saved = SavedGame(past.setup, hand, past.game, past.asides, steps)
    return Memory(saved, seen, settings)


def load_games(database: sqlite3.Connection, *, only_open: bool = False) -> list[PastGame]:
    """Oldest first."""
    games = []
    for number, started, is_open, setup_json, state, asides in database.execute(
        "SELECT id, started, is_open, setup, state, asides FROM games "
        "WHERE is_open OR NOT ? ORDER BY id",
        (only_open,),
    ):
        setup = _decode(setup_json, Setup)
        if setup.game not in MODES:
            raise Damaged(f"game {number} is of an unknown kind")
        game = _decode(state, MODES[setup.game].state)
        games.append(PastGame(number, started, bool(is_open), setup, game, _decode(asides, Asides)))
    return games


def load_hand(database: sqlite3.Connection, game: int) -> Hand:
    row = database.execute("SELECT hand FROM hands WHERE game = ?", (game,)).fetchone()
    try:
        return _decode(zlib.decompress(row[0]), Hand)
    except (zlib.error, TypeError):
        raise Damaged(f"the cards of game {game} are unreadable") from None


def load_tape(database: sqlite3.Connection, game: int) -> list[tuple[int, str]]:
    query = "SELECT time, step FROM tape WHERE game = ? ORDER BY time, rowid"
    return list(database.execute(query, (game,)))


def _load_steps(database: sqlite3.Connection, past: PastGame) -> list[Step]:
    rows = database.execute(
        """
        WITH RECURSIVE path (id) AS (
            SELECT last_step FROM games WHERE id = ?
            UNION SELECT parent FROM steps JOIN path USING (id)
        )
        SELECT label, state_before FROM steps JOIN path USING (id) ORDER BY id
        """,
        (past.id,),
    )
    return [Step(label, _decode(before, type(past.game))) for label, before in rows]


def _decode(value: object, kind: type[T]) -> T:
    if not isinstance(value, str | bytes):
        raise Damaged("a value is missing")
    return msgspec.json.decode(value, type=kind)
