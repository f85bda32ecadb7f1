"""Phones race fairly, and slow or flooding clients do not hold up a wired buzzer.

Run `python benchmarks/phones.py` (about seven minutes), or add `--quick`. Both parts use the real
server, arbiter and table in real time, with every client in another process. The exit status is 1
if a figure misses its target.
"""

import argparse
import asyncio
import itertools
import json
import multiprocessing
import os
import random
import statistics
import sys
import threading
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.synchronize import Event
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from firstpress.arbiter.arbiter import DELAY_CAP
from firstpress.box import Box
from firstpress.config import Config, HubConfig, UsbConfig
from firstpress.live import SWITCH_SECONDS
from firstpress.opening import Opening
from firstpress.scene import Scene
from firstpress.service import Notifier
from firstpress.settings import Settings
from firstpress.signals import Button, Post
from firstpress.sim.buses import SimulatedBuses
from firstpress.sim.pins import SimulatedPins
from firstpress.units import MS, SECOND
from firstpress.web.switch import WebSwitch

# Seconds.
DELAYS, GAP, SYNCING, A_RACE = (0.020, 0.150), 0.030, 20, 0.5
SEATED_LAG = 0.4
CHALLENGERS = range(3, 9)
CLIENTS = 50
LEAST_RIGHT = 0.99
MOST_SLOWDOWN = 1.5
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
SPAWN = multiprocessing.get_context("spawn")


@contextmanager
def running_box(game: str, settings: Settings) -> Iterator[tuple[Box, SimulatedPins, str, str]]:
    """With Ann reading, and every output drawing. It gives the address and the room code too."""
    config = Config(hub=HubConfig(enabled=False), usb=UsbConfig(enabled=False), settings=settings)
    pins, clock = SimulatedPins(config.pins, time.monotonic_ns), time.monotonic_ns
    box = Box(config, Opening(1, game, NAMES, first=1), None, clock, pins, SimulatedBuses(config))
    box.daemon.add_display(WebSwitch(box, "127.0.0.1:0"))
    box.rig.start()
    loop = threading.Thread(target=box.daemon.run, args=(Notifier(),))
    loop.start()
    try:
        while not (invitation := box.table.room.invitation):
            time.sleep(0.05)
        yield box, pins, invitation[0].partition("/#")[0], invitation[1]
    finally:
        box.daemon.stop()
        loop.join()
        box.close()


class Phone:
    """It has a clock of its own, rounded to a millisecond, and its messages stay in order."""

    def __init__(self, seat: int, delay: Callable[[], float], chance: random.Random) -> None:
        self.seat, self.table, self.arrived = seat, dict[str, Any](), 0.0
        self._delay = delay
        self._offset, self._rate = chance.uniform(0, 1e6), 1 + chance.uniform(-100e-6, 100e-6)
        self._inward: asyncio.Queue[tuple[float, Any]] = asyncio.Queue()
        self._outward: asyncio.Queue[tuple[float, Any]] = asyncio.Queue()

    def send(self, kind: str, *, stamped: bool = False, **fields: object) -> None:
        now = time.monotonic()
        stamp = {"at": round((now * self._rate + self._offset) * 1000)} if stamped else {}
        self._outward.put_nowait((now + self._delay(), {"type": kind, **fields, **stamp}))

    async def run(self, session: aiohttp.ClientSession, code: str) -> None:
        async with session.ws_connect("/_/socket") as socket, asyncio.TaskGroup() as group:
            self.send("hello", role="player", code=code, secret=f"{self.seat}" * 32)
            self.send("take", seat=self.seat)
            group.create_task(self._carry(self._inward, self._take))
            group.create_task(self._carry(self._outward, socket.send_json))
            async for message in socket:
                self._inward.put_nowait((time.monotonic() + self._delay(), message.json()))

    async def _carry(
        self, queue: asyncio.Queue[tuple[float, Any]], deliver: Callable[[Any], Awaitable[None]]
    ) -> None:
        while True:
            due, message = await queue.get()
            await asyncio.sleep(due - time.monotonic())
            if message["type"] == "buzz":
                self.arrived = time.monotonic()
            await deliver(message)

    async def _take(self, message: dict[str, Any]) -> None:
        if message["type"] == "ping":
            self.send("pong", stamped=True, number=message["number"])
        elif message["type"] == "view":
            self.table = message["table"]


async def run_races(url: str, code: str, races: int, seed: int) -> Counter[str]:
    chance, tally = random.Random(seed), Counter[str]()
    reader, answerer = Phone(1, lambda: 0, chance), Phone(2, lambda: 0, chance)
    rivals = [Phone(seat, lambda: chance.uniform(*DELAYS), chance) for seat in CHALLENGERS]

    async def until(is_so: Callable[[dict[str, Any]], bool]) -> None:
        async with asyncio.timeout(10):
            while not is_so(reader.table):
                await asyncio.sleep(0.01)

    def yes() -> None:
        reader.send("press", stamped=True, key="YES", phase=reader.table["phase"])

    async with aiohttp.ClientSession(url) as session:
        tasks = [asyncio.create_task(p.run(session, code)) for p in (reader, answerer, *rivals)]
        await asyncio.sleep(SYNCING - 1)
        answerer.send("buzz", stamped=True)
        await until(lambda table: table["phase"] == "ready")
        yes()
        await until(lambda table: table["phase"] == "asking")
        for held in range(races):
            yes()
            await asyncio.sleep(0.1)
            first, second = chance.sample(rivals, 2)
            began = time.monotonic()
            first.send("buzz", stamped=True)
            await asyncio.sleep(GAP - 0.003)
            while time.monotonic() < began + GAP:
                pass
            second.send("buzz", stamped=True)
            is_on_time = time.monotonic() < began + GAP + 0.001
            await asyncio.sleep(A_RACE - 0.1 - GAP)
            await until(lambda table, held=held: len(table["held"]) > held)  # type: ignore[misc]
            is_level = reader.table["race"]["verdict"].startswith("Dead heat")
            if is_on_time:
                tally["races"] += 1
                tally["dead heats"] += is_level
                tally["right"] += reader.table["held"][-1] == first.seat and not is_level
                tally["right by arrival"] += first.arrived < second.arrived
        for task in tasks:
            task.cancel()
    return tally


def race_in_own_process(url: str, code: str, races: int, seed: int) -> Counter[str]:
    return asyncio.run(run_races(url, code, races, seed))


def measure_order(sessions: int, races: int) -> bool:
    tally = Counter[str]()
    for seed in range(sessions):
        with (
            running_box("kwirky", Settings(sand_seconds=300)) as (_, _, url, code),
            ProcessPoolExecutor(1, SPAWN) as pool,
        ):
            tally += pool.submit(race_in_own_process, url, code, races, seed).result()
    total = tally["races"]
    print(
        f"KWIRKY challenges {GAP * 1000:.0f} ms apart, {total} races after {sessions} fresh syncs"
    )
    for label, key in (("by stamp", "right"), ("by arrival", "right by arrival")):
        print(f"  right {label:11}{tally[key] / total:7.1%}  ({total - tally[key]} wrong)")
    print(f"  dead heats, counted as wrong: {tally['dead heats']}")
    print(f"  left out, since the presses were over 31 ms apart: {sessions * races - total}")
    return tally["right"] >= LEAST_RIGHT * total


async def be_a_nuisance(url: str, code: str, with_seats: bool, stop: Event) -> None:
    port = urlsplit(url).port

    async def trickle_a_request() -> None:
        _, writer = await asyncio.open_connection("127.0.0.1", port)
        try:
            for byte in itertools.chain(b"GET / HTTP/1.1\r\nX: ", itertools.repeat(120)):
                writer.write(bytes([byte]))
                await writer.drain()
                await asyncio.sleep(0.2)
        finally:
            writer.close()

    async def flood_with_requests() -> None:
        async with session.get("/api/state") as response:
            await response.read()

    async def talk(role: str, message: dict[str, object] | None, pause: float) -> None:
        """It never reads."""
        async with session.ws_connect("/_/socket") as socket:
            secret = f"{random.getrandbits(128):032x}"
            await socket.send_json({"type": "hello", "role": role, "code": code, "secret": secret})
            text = json.dumps(message)
            while True:
                if message:
                    await socket.send_str(text)
                await asyncio.sleep(pause)

    async def keep_at_it(nuisance: Callable[[], Awaitable[None]]) -> None:
        while True:
            with suppress(OSError, aiohttp.ClientError):
                await nuisance()
            await asyncio.sleep(0)

    kinds: list[Callable[[], Awaitable[None]]] = [
        trickle_a_request,
        flood_with_requests,
        lambda: talk("board", None, 1),
        lambda: talk("player", {"type": "buzz", "at": 1}, 0),
        # Just under the limit, so never cut off.
        lambda: talk("player", {"type": "leave"}, 0.21),
    ]
    async with aiohttp.ClientSession(url) as session:
        seats = CHALLENGERS if with_seats else ()
        laggards = [Phone(seat, lambda: SEATED_LAG, random.Random(seat)) for seat in seats]
        tasks = [asyncio.create_task(phone.run(session, code)) for phone in laggards]
        await asyncio.sleep(2 * with_seats)
        others = itertools.islice(itertools.cycle(kinds), CLIENTS - len(laggards))
        tasks += [asyncio.create_task(keep_at_it(kind)) for kind in others]
        await asyncio.to_thread(stop.wait)
        for task in tasks:
            task.cancel()


def nuisance_in_own_process(url: str, code: str, with_seats: bool, stop: Event) -> None:
    # Real clients would not compete for the box's cores.
    os.nice(10)
    asyncio.run(be_a_nuisance(url, code, with_seats, stop))


class Stopwatch:
    """A source and a display, which notes when Bo's lamp is lit and when he has the floor."""

    def __init__(self) -> None:
        self.times: dict[str, int] = {}

    def start(self, post: Post) -> None: ...

    def flush(self) -> None: ...

    def close(self) -> None: ...

    def light(self, seats: frozenset[int]) -> None:
        if 2 in seats:
            self.times.setdefault("lamp", time.monotonic_ns())

    def show(self, scene: Scene) -> None:
        if scene.public.floor == 2:
            self.times.setdefault("verdict", time.monotonic_ns())


def time_calls(crowd: str, calls: int) -> list[tuple[int, int]]:
    """Bo's lamp and verdict, from when the press was due, so a starved reader thread counts."""
    timings, stopwatch, stop = [], Stopwatch(), SPAWN.Event()
    with running_box("riddle-wizard", Settings(window_ms=0)) as (box, pins, url, code):

        def tap(button: Button, then: str) -> None:
            pins.set_button(button, True)
            time.sleep(0.04)
            pins.set_button(button, False)
            while box.daemon.scene.public.phase != then:
                time.sleep(0.02)

        box.inbox.ask(lambda: box.daemon.add_source(stopwatch))
        box.inbox.ask(lambda: box.daemon.add_display(stopwatch))
        tap(Button.YES, "guessing")
        arguments = url, code, crowd == "seated", stop
        clients = SPAWN.Process(target=nuisance_in_own_process, args=arguments, daemon=True)
        if crowd != "none":
            clients.start()
            time.sleep(6)
        for _ in range(calls):
            due = time.monotonic_ns() + random.randrange(80 * MS, 120 * MS)
            time.sleep((due - time.monotonic_ns()) / SECOND)
            stopwatch.times = {}
            tap(Button.SEAT_2, "judging")
            tap(Button.UNDO, "guessing")
            timings.append((stopwatch.times["lamp"] - due, stopwatch.times["verdict"] - due))
        if crowd != "none":
            assert clients.is_alive(), "the clients gave up"
            assert len(box.table.phone_seats) == (len(CHALLENGERS) if crowd == "seated" else 0)
            stop.set()
            clients.join()
    return timings


def measure_load(blocks: int, calls: int) -> bool:
    crowds = {
        "none": "no clients",
        "unseated": f"{CLIENTS} clients",
        "seated": f"{CLIENTS}, 6 seated and slow",
    }
    timings: dict[str, list[tuple[int, int]]] = {crowd: [] for crowd in crowds}
    for _, crowd in itertools.product(range(blocks), crowds):
        timings[crowd] += time_calls(crowd, calls)
    print(f"A wired call in Riddle Wizard with no window, {blocks * calls} calls each, in ms")
    print(f"{'lamp: median':>40}    p99  ratio   verdict: median    p99  ratio")
    medians = {c: [statistics.median(t) for t in zip(*timings[c], strict=True)] for c in crowds}
    for crowd, label in crowds.items():
        line = f"  {label:24}"
        for column, width in ((0, 14), (1, 18)):
            times = [each[column] for each in timings[crowd]]
            p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
            median, baseline = medians[crowd][column], medians["none"][column]
            line += f"{median / MS:{width}.2f}{p99 / MS:7.1f}{median / baseline:7.2f}"
        print(line)
    late = sum(verdict > DELAY_CAP for each in timings.values() for _, verdict in each)
    print(f"  verdicts beyond the cap of {DELAY_CAP // MS} ms: {late}")
    (lamp, verdict), busy, seated = medians.values()
    ratios = busy[0] / lamp, busy[1] / verdict, seated[0] / lamp
    return max(ratios) <= MOST_SLOWDOWN and not late


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer races and calls")
    parser.add_argument("--only", choices=("order", "load"))
    options = parser.parse_args()
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    sys.setswitchinterval(SWITCH_SECONDS)
    met = []
    if options.only != "load":
        met.append(measure_order(*((1, 50) if options.quick else (4, 100))))
    if options.only != "order":
        met.append(measure_load(*((1, 20) if options.quick else (3, 34))))
    print("Every target was met." if all(met) else "A target was missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
