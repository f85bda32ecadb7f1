"""A player's page, at the far end of a slow network."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp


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


async def hang_up(tasks: list[asyncio.Task[None]]) -> None:
    """Before their session closes under them. One that has already ended spoilt the run."""
    if any(task.done() for task in tasks):
        raise RuntimeError("a client lost its connection in the middle of the run")
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
