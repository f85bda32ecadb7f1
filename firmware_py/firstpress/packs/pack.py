"""What reading a question file takes and gives."""

from dataclasses import dataclass
from typing import NamedTuple

from firstpress.entry import Entry


class Skipped(NamedTuple):
    line: int
    reason: str


@dataclass(frozen=True, slots=True)
class Pack:
    name: str
    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...] = ()
