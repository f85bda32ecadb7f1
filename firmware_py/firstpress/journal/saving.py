"""The table's records as SQL."""

import sqlite3
import zlib
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime

import msgspec

from firstpress.table.records import (
    Closed,
    Progress,
    Record,
    Seen,
    SettingChanged,
    Started,
    Step,
    Undone,
)

# The game in progress is always the newest.
_CURRENT = "(SELECT max(id) FROM games)"


def save(database: sqlite3.Connection, records: Iterable[Record]) -> None:
    """All of them or none."""
    with database:
        for record in records:
            _save(database, record)


def condensed(records: list[Record]) -> list[Record]:
    """The same outcome from fewer records, so that a backlog stays small."""
    kept: list[Record] = []
    progress: Progress | None = None
    for record in records:
        if isinstance(record, Progress):
            progress = replace(record, tape=progress.tape + record.tape) if progress else record
            continue
        if progress and isinstance(record, Started | Closed):
            kept.append(progress)
            progress = None
        kept.append(record)
    return [*kept, progress] if progress else kept


def _save(database: sqlite3.Connection, record: Record) -> None:
    run = database.execute
    match record:
        case Started(setup, hand):
            _close_game(database)
            # Only a label: with no clock battery, a Pi's date proves nothing.
            started = datetime.now(UTC).isoformat(timespec="seconds")
            run(
                "INSERT INTO games (started, setup, is_open) VALUES (?, ?, 1)",
                (started, _json(setup)),
            )
            packed = zlib.compress(msgspec.json.encode(hand))
            run(f"INSERT INTO hands VALUES ({_CURRENT}, ?)", (packed,))
        case Step(label, before):
            run(
                "INSERT INTO steps (parent, label, state_before) "
                f"SELECT last_step, ?, ? FROM games WHERE id = {_CURRENT}",
                (label, _json(before)),
            )
            run(f"UPDATE games SET last_step = last_insert_rowid() WHERE id = {_CURRENT}")
        case Undone():
            parent = "(SELECT parent FROM steps WHERE steps.id = last_step)"
            run(f"UPDATE games SET last_step = {parent} WHERE id = {_CURRENT}")
        case Progress(game, asides, tape):
            run(
                f"UPDATE games SET state = ?, asides = ? WHERE id = {_CURRENT}",
                (_json(game), _json(asides)),
            )
            database.executemany(f"INSERT INTO tape VALUES ({_CURRENT}, ?, ?)", tape)
        case Closed():
            _close_game(database)
        case Seen(key, serial):
            run("INSERT OR REPLACE INTO seen VALUES (?, ?)", (key, serial))
        case SettingChanged(name, value):
            run("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, _json(value)))


def _close_game(database: sqlite3.Connection) -> None:
    """Its undo history goes. So does the game itself, if no move was ever made."""
    if database.execute("SELECT 1 FROM steps LIMIT 1").fetchone() is None:
        unplayed = "(SELECT id FROM games WHERE is_open)"
        database.execute(f"DELETE FROM hands WHERE game IN {unplayed}")
        database.execute(f"DELETE FROM tape WHERE game IN {unplayed}")
        database.execute("DELETE FROM games WHERE is_open")
    database.execute("DELETE FROM steps")
    database.execute("UPDATE games SET is_open = 0, last_step = NULL WHERE is_open")


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
