"""A disk that loses power: what disk_shim.c logged, played back with unsynced changes spoilt."""

from dataclasses import dataclass, field
from pathlib import Path

SECTOR = 512


@dataclass(frozen=True)
class Call:
    verb: str
    number: int
    path: Path
    data: bytes


def read_calls(log):
    with log.open("rb") as file:
        while line := file.readline():
            verb, number, size, path = line.decode().removesuffix("\n").split(" ", 3)
            call = Call(verb, int(number), Path(path), file.read(int(size)))
            # SQLite maps its index into memory, and builds it anew after a crash.
            if not path.endswith("-shm"):
                yield call


@dataclass
class File:
    synced: bytearray = field(default_factory=bytearray)
    unsynced: list = field(default_factory=list)

    def sync(self):
        for call in self.unsynced:
            _change(self.synced, call)
        self.unsynced = []

    def after_cut(self, chance, survival):
        """Each unsynced sector lands or not on its own, so writes are torn and out of order."""
        data = bytearray(self.synced)
        for call in self.unsynced:
            for piece in _sectors(call):
                if chance.random() < survival:
                    _change(data, piece)
        return data


class Disk:
    """Bytes last only once their file is synced, and names only once their folder is."""

    def __init__(self, folder):
        self.folder = folder
        self.shows = 0
        self._folder_lasts = folder.exists()
        self._files = {path.name: File(bytearray(path.read_bytes())) for path in folder.glob("*")}
        self._synced_names = dict(self._files)
        self._renamings = []

    def apply(self, call):
        name = call.path.name
        match call.verb:
            case "shown":
                self.shows += call.data.count(b"\n")
            case "mkdir":
                pass
            case "sync" if call.path == self.folder.parent:
                self._folder_lasts = True
            case "sync" if call.path == self.folder:
                self._synced_names, self._renamings = dict(self._files), []
            case "sync":
                self._file(name).sync()
            case "write" | "truncate":
                self._file(name).unsynced.append(call)
            case "unlink":
                self._rename({name: None})
            case "rename":
                self._rename({name: None, Path(call.data.decode()).name: self._file(name)})
            case _:
                raise NotImplementedError(call)

    def cut_power(self, into, chance):
        survival = chance.choice((0, 0.5, 0.95, 1))
        if not self._folder_lasts and chance.random() >= survival:
            return
        names = dict(self._synced_names)
        for renaming in self._renamings:
            if chance.random() < survival:
                names |= renaming
        into.mkdir()
        for name, file in names.items():
            if file:
                (into / name).write_bytes(file.after_cut(chance, survival))

    def _file(self, name):
        if not self._files.get(name):
            self._rename({name: File()})
        return self._files[name]

    def _rename(self, renaming):
        self._files |= renaming
        self._renamings.append(renaming)


def _sectors(call):
    if call.verb == "truncate":
        yield call
        return
    start, end = call.number, call.number + len(call.data)
    for edge in range(start - start % SECTOR, end, SECTOR):
        low, high = max(edge, start), min(edge + SECTOR, end)
        yield Call("write", low, call.path, call.data[low - start : high - start])


def _change(data, call):
    data.extend(bytes(max(0, call.number - len(data))))
    end = len(data) if call.verb == "truncate" else call.number + len(call.data)
    data[call.number : end] = call.data
