"""Turns a question file into a pack."""

import csv
import io
from pathlib import Path

from firstpress import textfile
from firstpress.entry import Entry
from firstpress.packs.pack import Pack


def read_pack(path: Path) -> Pack:
    text = textfile.read_text(path, 32 * 1024 * 1024)
    if path.suffix != ".csv":
        return Pack(path.stem, tuple(Entry(s.strip()) for s in text.split("\n") if s.strip()))
    rows = [[*row, "", "", ""] for row in csv.reader(io.StringIO(text)) if row][1:]
    entries = (
        Entry(row[0], row[1] or None, tuple(filter(None, row[2].split("|"))), row[3] or None)  # type: ignore[arg-type]
        for row in rows
    )
    return Pack(path.stem, tuple(entries))
