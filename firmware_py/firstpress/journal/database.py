"""The journal's file: its format, and making, opening and setting it aside."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

import msgspec

from firstpress.atomic import sync_folder

NAME = "journal.sqlite3"
VERSION = 1
_SUFFIXES = ("-wal", "-shm", "")
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id INTEGER PRIMARY KEY, started TEXT NOT NULL, setup TEXT NOT NULL, is_open INTEGER NOT NULL,
    state TEXT, asides TEXT, last_step INTEGER
);
CREATE TABLE hands (game INTEGER PRIMARY KEY, hand BLOB NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, parent INTEGER, label TEXT NOT NULL, state_before TEXT NOT NULL
);
CREATE TABLE tape (game INTEGER NOT NULL, time INTEGER NOT NULL, step TEXT NOT NULL);
CREATE TABLE seen (key TEXT PRIMARY KEY, serial INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
PRAGMA journal_mode = WAL;
"""
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Damaged(Exception):
    """The file is no sound journal."""


class Unusable(Exception):
    """The file may well be sound, but cannot be used here and now."""


def open_for_writing(path: Path) -> sqlite3.Connection:
    if not path.exists():
        _create(path)
    database = sqlite3.connect(path)
    try:
        database.execute("PRAGMA synchronous = FULL")
        # On a Mac, a plain fsync leaves the data in the drive's cache.
        database.execute("PRAGMA fullfsync = ON")
    except sqlite3.Error:
        database.close()
        raise
    return database


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One consistent view, which changes nothing. Raises Damaged or Unusable."""
    try:
        with ExitStack() as stack:
            # SQLite would take an empty file for a new database, and delete its log.
            if path.stat().st_size == 0:
                raise Damaged("it is empty")
            try:
                database = _begin_reading(path, stack)
            except sqlite3.OperationalError:
                # Even a reader makes an index beside the file, which a full disk does not allow.
                scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                for part in _parts(path):
                    shutil.copyfile(part, scratch / part.name)
                database = _begin_reading(scratch / path.name, stack)
            yield database
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        raise (Damaged if code in _DAMAGE_CODES else Unusable)(str(error)) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Damaged(str(error)) from None
    except OSError as error:
        raise Unusable(error.strerror) from None


def set_aside(path: Path) -> Path:
    """Rename it, with its log, to a name not yet taken."""
    names = (path.with_name(f"journal-damaged-{number}.sqlite3") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for part in _parts(path):
        part.rename(f"{aside}{part.name.removeprefix(path.name)}")
    sync_folder(path.parent)
    return aside


def _parts(path: Path) -> list[Path]:
    return [part for suffix in _SUFFIXES if (part := Path(f"{path}{suffix}")).exists()]


def _begin_reading(path: Path, stack: ExitStack) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?mode=ro"
    database = stack.enter_context(closing(sqlite3.connect(uri, uri=True)))
    database.execute("BEGIN")
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise Unusable(f"a newer firstpress wrote it, in format {version}")
    if version < 1:
        raise Damaged("it is no firstpress journal")
    return database


def _create(path: Path) -> None:
    """Made under another name, so that a power cut leaves a whole journal or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    for leftover in (*_parts(draft), Path(f"{draft}-journal"), *_parts(path)):
        leftover.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as database:
        database.executescript(_SCHEMA)
    draft.replace(path)
    sync_folder(path.parent)
