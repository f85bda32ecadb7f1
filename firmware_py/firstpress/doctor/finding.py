"""The result of one check."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Finding:
    part: str
    ok: bool
    detail: str
    # What to try. Every failure has one.
    fix: str = ""
