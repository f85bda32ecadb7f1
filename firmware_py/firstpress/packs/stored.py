"""The files that the library keeps: a line of JSON that sums the file up, then a line of data.

Listing packs reads only the first line, so big packs cost nothing until they are played.
"""

from pathlib import Path
from typing import TypeVar

import msgspec

from firstpress.atomic import write_atomically
from firstpress.errors import UserError

VERSION = 1
_LONGEST_SUMMARY = 4096

Body = TypeVar("Body")


class Summary(msgspec.Struct, frozen=True, omit_defaults=True):
    version: int
    name: str = ""
    count: int = 0
    answered: int = 0


class _Versioned(msgspec.Struct):
    version: int


def write(path: Path, body: object, name: str = "", count: int = 0, answered: int = 0) -> None:
    lines = (Summary(VERSION, name, count, answered), body)
    write_atomically(path, msgspec.json.Encoder().encode_lines(lines))


def read_summary(path: Path) -> Summary:
    return _summary(path, _lines(path, whole=False)[0])


def read_body(path: Path, shape: type[Body]) -> Body:
    first, rest = _lines(path, whole=True)
    _summary(path, first)
    return _decode(path, rest, shape)


def _lines(path: Path, whole: bool) -> tuple[bytes, bytes]:
    try:
        with path.open("rb") as file:
            return file.readline(_LONGEST_SUMMARY), file.read() if whole else b""
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}") from None


def _summary(path: Path, line: bytes) -> Summary:
    if _decode(path, line, _Versioned).version > VERSION:
        raise UserError(f"{path}: a newer firstpress wrote it; upgrade to use it")
    return _decode(path, line, Summary)


def _decode(path: Path, data: bytes, shape: type[Body]) -> Body:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise UserError(f"{path}: it is damaged ({error})") from None
