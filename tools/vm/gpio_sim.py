"""Fingers and eyes on the far side of a gpio-sim chip. Importable inside tools/vm/run."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

CONFIGFS = Path("/sys/kernel/config/gpio-sim")
PI_LABEL = "pinctrl-bcm2711"
# Above every ordinary process, and below the kernel's interrupt threads at 50.
FINGER_PRIORITY = 10
# A shorter wait than this is spun through, since waking from sleep takes about as long.
SHORTEST_SLEEP = 300_000


class Move(NamedTuple):
    """Close or open a pin's switch, this many nanoseconds into a sequence."""

    offset: int
    pin: int
    closed: bool


class Span(NamedTuple):
    """The edge happened between these two readings of the monotonic clock."""

    before: int
    after: int


class SimChip:
    """Switches to ground and lamps, by BCM number. Claiming a pin lets its switch go."""

    def __init__(self, label: str = PI_LABEL) -> None:
        device = (CONFIGFS / label / "dev_name").read_text().strip()
        name = (CONFIGFS / label / "bank0/chip_name").read_text().strip()
        self.path = Path("/dev", name)
        self._lines = Path("/sys/devices/platform", device, name)
        self._files: dict[tuple[int, str], int] = {}

    def set(self, pin: int, closed: bool) -> Span:
        file = self._file(pin, "pull", os.O_WRONLY)
        pull = b"pull-down" if closed else b"pull-up"
        before = time.monotonic_ns()
        os.pwrite(file, pull, 0)
        return Span(before, time.monotonic_ns())

    def is_high(self, pin: int) -> bool:
        return os.pread(self._file(pin, "value", os.O_RDONLY), 1, 0) == b"1"

    def lit(self, lamp_pins: Iterable[int]) -> frozenset[int]:
        """The seats, counting from 1, whose lamps are on."""
        return frozenset(seat for seat, pin in enumerate(lamp_pins, 1) if self.is_high(pin))

    def play(self, moves: list[Move]) -> list[Span]:
        """Make the moves in the order given, each as near its time as this machine can."""
        for move in moves:
            self._file(move.pin, "pull", os.O_WRONLY)
        spans = []
        start = time.monotonic_ns()
        for offset, pin, closed in moves:
            while (wait := start + offset - time.monotonic_ns()) > 0:
                if wait > SHORTEST_SLEEP:
                    time.sleep((wait - SHORTEST_SLEEP) / 1e9)
            spans.append(self.set(pin, closed))
        return spans

    def close(self) -> None:
        while self._files:
            os.close(self._files.popitem()[1])

    def _file(self, pin: int, name: str, mode: int) -> int:
        if (pin, name) not in self._files:
            self._files[pin, name] = os.open(self._lines / f"sim_gpio{pin}" / name, mode)
        return self._files[pin, name]


class Fingers:
    """Plays moves from a real-time process of its own, which no GIL and no reader holds up."""

    def __init__(self, label: str = PI_LABEL) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-S", __file__, label], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )

    def play(self, moves: list[Move]) -> list[Span]:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps(moves).encode() + b"\n")
        self._process.stdin.flush()
        return [Span(*span) for span in json.loads(self._process.stdout.readline())]

    def close(self) -> None:
        self._process.communicate()


def _serve(label: str) -> None:
    chip = SimChip(label)
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(FINGER_PRIORITY))
    for line in sys.stdin:
        print(json.dumps(chip.play([Move(*move) for move in json.loads(line)])), flush=True)


if __name__ == "__main__":
    _serve(sys.argv[1])
