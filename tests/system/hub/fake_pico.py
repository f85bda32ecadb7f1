"""Runs under MicroPython's unix port: fakes a Pico's pins and clock, then runs the real firmware.

Arguments: the firmware, the counter's first value, its drift in ppm, and a pipe to read
"microseconds pin level" from. Standard error gets "lamp PIN LEVEL", and "late" for an edge that was
ordered for a moment the firmware had already seen.
"""

import heapq
import select
import sys
import time

import micropython

firmware = sys.argv[1]
first_ticks, ppm, orders_fd = (int(argument) for argument in sys.argv[2:])
orders = open(orders_fd, "rb")  # noqa: SIM115
order_poll = select.poll()
order_poll.register(orders, select.POLLIN)
# The unix port's counter is the host's monotonic clock, and does not wrap.
booted_at = time.ticks_us()
WRAP = 1 << 30
GPIO_IN = 0xD0000004


class Board:
    def __init__(self):
        self.mem32 = {GPIO_IN: 0}
        self.handlers = {}
        self.pending = []
        self.now = booted_at

    def interrupt(self):
        """Run the handlers of all due edges, each with the clock held at its edge's moment."""
        now = time.ticks_us()
        while order_poll.poll(0):
            order = orders.readline()
            if not order:
                sys.exit()
            heapq.heappush(self.pending, tuple(int(word) for word in order.decode().split()))
        while self.pending and self.pending[0][0] <= now:
            at, number, level = heapq.heappop(self.pending)
            if at < self.now:
                sys.stderr.write("late\n")
            self.now = max(self.now, at)
            self.mem32[GPIO_IN] = self.mem32[GPIO_IN] & ~(1 << number) | level << number
            handler, pin = self.handlers[number]
            # As in a real hard interrupt, allocating raises MemoryError.
            micropython.heap_lock()
            try:
                handler(pin)
            finally:
                micropython.heap_unlock()
        return now


board = Board()


class Pin:
    IN, OUT, PULL_UP, IRQ_FALLING, IRQ_RISING = 0, 1, 1, 4, 8

    def __init__(self, number, mode, pull=None, *, value=None):
        self.number, self.level = number, value
        if (mode, pull) == (Pin.IN, Pin.PULL_UP):
            board.mem32[GPIO_IN] |= 1 << number

    def value(self, level):
        if level != self.level:
            self.level = level
            sys.stderr.write(f"lamp {self.number} {level}\n")

    def irq(self, handler, trigger, *, hard):
        assert hard and trigger == Pin.IRQ_FALLING | Pin.IRQ_RISING
        board.handlers[self.number] = handler, self


class Machine:
    Pin = Pin
    mem32 = board.mem32

    def disable_irq(self):
        board.now = board.interrupt()

    def enable_irq(self, state):
        pass


class Time:
    def ticks_us(self):
        return (first_ticks + (board.now - booted_at) * (1_000_000 + ppm) // 1_000_000) % WRAP

    def ticks_ms(self):
        return (first_ticks + (time.ticks_us() - booted_at) // 1000) % WRAP

    def ticks_diff(self, later, earlier):
        return (later - earlier + WRAP // 2) % WRAP - WRAP // 2


class Poll:
    def __init__(self):
        self.real = select.poll()
        self.register = self.real.register

    def ipoll(self, timeout):
        ready = self.real.poll(timeout)
        board.interrupt()
        return ready


class Select:
    POLLIN = select.POLLIN
    poll = Poll


sys.modules.update(machine=Machine(), time=Time(), select=Select())
with open(firmware) as file:
    exec(file.read(), {"__name__": "__main__"})
