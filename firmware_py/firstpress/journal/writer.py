"""The daemon's journal. It writes on a thread of its own, since an SD card can stall."""

import os
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from firstpress.journal import database, saving
from firstpress.journal.loading import Memory, load_memory
from firstpress.journal.lock import lock_folder
from firstpress.signals import Fault, Post
from firstpress.table.records import Record

PART = "journal"
CLOSING_SECONDS = 10


class Journal:
    """With no folder it remembers nothing. Raises UserError if another daemon has the folder."""

    def __init__(self, folder: Path | None, post: Post, wake: Callable[[], None]) -> None:
        self._post, self._wake = post, wake
        self.memory = Memory()
        # Writes asked for, and those of them that are on the disk or have been warned about.
        self.asked = self.settled = 0
        self._queued: list[Record] = []
        self._changed = threading.Condition()
        self._closing = self._failing = False
        self._lock: int | None = None
        self._database: sqlite3.Connection | None = None
        self._thread: threading.Thread | None = None
        if folder is not None:
            self._path = folder / database.NAME
            if self._open(folder):
                self._thread = threading.Thread(target=self._run, name=PART, daemon=True)
                self._thread.start()

    @property
    def is_saving(self) -> bool:
        return self._thread is not None

    def write(self, records: list[Record]) -> None:
        if self.is_saving:
            with self._changed:
                self._queued += records
                self.asked += 1
                self._changed.notify_all()

    def settle(self) -> None:
        """Wait for every write. In simulated time, the disk takes no time."""
        with self._changed:
            self._changed.wait_for(lambda: self.settled == self.asked)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        if self._thread:
            self._thread.join(CLOSING_SECONDS)
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def _open(self, folder: Path) -> bool:
        try:
            self._lock = lock_folder(folder)
            if self._path.exists():
                self._recall()
        except (OSError, database.Unusable) as error:
            self._warn(error)
            return False
        return True

    def _recall(self) -> None:
        try:
            with database.reading(self._path) as saved:
                self.memory = load_memory(saved)
        except database.Damaged as damage:
            aside = database.set_aside(self._path)
            advice = f"{self._path} is damaged ({damage}). It is set aside as {aside.name}."
            self._post(Fault("old journal", "Damaged save set aside", advice))

    def _run(self) -> None:
        unsaved: list[Record] = []
        closing = False
        while not closing:
            with self._changed:
                self._changed.wait_for(lambda: self._queued or self._closing)
                unsaved, self._queued = saving.condensed(unsaved + self._queued), []
                asked, closing = self.asked, self._closing
            # What fails is tried again with the next write, so nothing is lost if room comes back.
            if unsaved and self._save(unsaved):
                unsaved = []
            with self._changed:
                self.settled = asked
                self._changed.notify_all()
            self._wake()
        self._disconnect()

    def _save(self, records: list[Record]) -> bool:
        try:
            self._database = self._database or database.open_for_writing(self._path)
            saving.save(self._database, records)
        except (sqlite3.Error, OSError) as error:
            self._disconnect()
            self._warn(error)
            return False
        if self._failing:
            self._failing = False
            self._post(Fault(PART))
        return True

    def _disconnect(self) -> None:
        if self._database:
            with suppress(sqlite3.Error):
                self._database.close()
            self._database = None

    def _warn(self, error: Exception) -> None:
        if not self._failing:
            self._failing = True
            cause = getattr(error, "strerror", None) or str(error)
            advice = f"Cannot save to {self._path}: {cause}. Play goes on, unsaved."
            self._post(
                Fault(PART, "Disk full: not saving" if "full" in cause else "Not saving", advice)
            )
