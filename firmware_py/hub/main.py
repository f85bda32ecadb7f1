"""The firstpress buzzer hub: MicroPython for a Raspberry Pi Pico. See docs/hub.md.

It stamps raw edges, answers pings and lights lamps. The host does all the judging.
"""

import gc
import select
import sys
from array import array
from binascii import crc32
from time import ticks_diff, ticks_ms, ticks_us

from machine import Pin, disable_irq, enable_irq, mem32
from micropython import const, kbd_intr

VERSION = const(1)
# Buzzers 1 to 8, YES, NO, PEEK and UNDO are consecutive, so one shift turns pins into a mask.
FIRST_BUTTON_PIN = const(2)
BUTTONS = const(12)
LAMP_PINS = range(14, 22)
# The register that holds every pin's level.
GPIO_IN = 0xD0000004

GREETING_EVERY_MS = const(200)
SETTLED_AFTER_MS = const(3)
HOST_LOST_AFTER_MS = const(2000)
LINE_LIMIT = const(80)
QUEUE_SIZE = const(256)
CTRL_C = const(3)

GREETING = const(0)
EDGE = const(1)
PONG = const(2)
WORDS = ("firstpress-hub", "edge", "pong")


class Reports:
    """Lines waiting to be sent, in stamp order.

    Interrupts add to it, so adding never allocates, and a blocked USB write delays no stamp.
    """

    def __init__(self) -> None:
        self.kinds, self.values, self.numbers, self.stamps, self.downs = (
            array("i", [0] * QUEUE_SIZE) for _ in range(5)
        )
        self.head = 0
        self.tail = 0
        self.number = 0
        self.down = read_buttons()
        # Buttons that have had an edge since the queue was last empty.
        self.busy = 0

    def add(self, kind: int, value: int) -> None:
        """Call it from an interrupt, or with interrupts off."""
        down = read_buttons()
        stamp = ticks_us()
        self.number = (self.number + 1) & 0xFFFF
        waiting = (self.head - self.tail) % QUEUE_SIZE
        fresh = 0
        if kind == EDGE:
            value |= down ^ self.down
            fresh = value & ~self.busy
        # The queue's second half is kept for first edges, or a loose wire could crowd one out.
        if waiting >= QUEUE_SIZE // 2 and not fresh:
            return
        self.busy |= fresh
        self.down = down
        slot = self.head
        self.kinds[slot] = kind
        self.values[slot] = value
        self.numbers[slot] = self.number
        self.stamps[slot] = stamp
        self.downs[slot] = down
        self.head = (slot + 1) % QUEUE_SIZE

    def add_from_loop(self, kind: int, value: int) -> None:
        state = disable_irq()
        self.add(kind, value)
        enable_irq(state)

    def send_one(self) -> bool:
        """Send the oldest line, and say whether it reported an edge."""
        slot = self.tail
        kind, value = self.kinds[slot], self.values[slot]
        body = f"{WORDS[kind]} {value} {self.numbers[slot]} {self.stamps[slot]} {self.downs[slot]}"
        state = disable_irq()
        self.tail = (slot + 1) % QUEUE_SIZE
        if self.tail == self.head:
            self.busy = 0
        enable_irq(state)
        sys.stdout.buffer.write(f"{body}*{crc32(body.encode()):08x}\n".encode())
        return kind == EDGE and value != 0


class Hub:
    def __init__(self) -> None:
        self.lamps = [Pin(pin, Pin.OUT, value=0) for pin in LAMP_PINS]
        self.buttons = [Pin(FIRST_BUTTON_PIN + n, Pin.IN, Pin.PULL_UP) for n in range(BUTTONS)]
        self.reports = Reports()
        self.line = b""
        self.greeted_at: int | None = None
        self.pinged_at: int | None = None
        self.moved_at: int | None = None
        for n, pin in enumerate(self.buttons):
            self.watch(pin, 1 << n)

    def watch(self, pin: Pin, bit: int) -> None:
        reports = self.reports

        def on_edge(_: Pin) -> None:
            reports.add(EDGE, bit)

        pin.irq(on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def run(self) -> None:
        reports = self.reports
        host = select.poll()
        host.register(sys.stdin, select.POLLIN)
        while True:
            self.keep_time(ticks_ms())
            if reports.tail != reports.head and reports.send_one():
                self.moved_at = ticks_ms()
            for _ in host.ipoll(1 if reports.tail == reports.head else 0):
                self.receive(sys.stdin.buffer.read(1))

    def keep_time(self, now: int) -> None:
        if self.greeted_at is None or ticks_diff(now, self.greeted_at) >= GREETING_EVERY_MS:
            self.greeted_at = now
            if not self.reports.busy:
                # Collecting often keeps each pause short.
                gc.collect()
            self.reports.add_from_loop(GREETING, VERSION)
        if self.moved_at is not None and ticks_diff(now, self.moved_at) >= SETTLED_AFTER_MS:
            self.moved_at = None
            self.reports.add_from_loop(EDGE, 0)
        if self.pinged_at is not None and ticks_diff(now, self.pinged_at) >= HOST_LOST_AFTER_MS:
            self.let_go()

    def receive(self, byte: bytes) -> None:
        if byte != b"\n":
            if len(self.line) < LINE_LIMIT:
                self.line += byte
            return
        ping = parse_ping(self.line)
        self.line = b""
        if ping:
            self.reports.add_from_loop(PONG, ping[0])
            self.light(ping[1])
            self.pinged_at = ticks_ms()
            # A stray byte must not stop a game. With no host, Ctrl-C lets new firmware in.
            kbd_intr(-1)

    def light(self, mask: int) -> None:
        for n, lamp in enumerate(self.lamps):
            lamp.value(mask >> n & 1)

    def let_go(self) -> None:
        self.pinged_at = None
        self.light(0)
        kbd_intr(CTRL_C)


def read_buttons() -> int:
    """All the buttons at one instant, so that no seat is looked at first."""
    return ~(mem32[GPIO_IN] >> FIRST_BUTTON_PIN) & ((1 << BUTTONS) - 1)


def parse_ping(line: bytes) -> tuple[int, int] | None:
    """A sound ping's ID and lamp mask."""
    try:
        body, checksum = line.strip().split(b"*")
        word, ping_id, lamps = body.split(b" ")[:3]
        if word == b"ping" and int(checksum.decode(), 16) == crc32(body):
            return int(ping_id.decode()) & 0xFFFF, int(lamps.decode()) & 0xFF
    except ValueError:
        pass
    return None


def main() -> None:
    hub = Hub()
    try:
        hub.run()
    finally:
        hub.let_go()


if __name__ == "__main__":
    main()
