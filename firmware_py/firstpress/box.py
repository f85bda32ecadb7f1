"""One box, put together. The Pi and the simulator differ only in the pins and buses they pass."""

import threading
from pathlib import Path

from firstpress.arbiter.arbiter import Arbiter
from firstpress.config import Config
from firstpress.daemon import Daemon
from firstpress.inbox import Inbox
from firstpress.inputs.pins import PinSource, StampingFactory
from firstpress.journal.writer import Journal
from firstpress.opening import Opening
from firstpress.outputs.buses import Buses, RealBuses
from firstpress.outputs.layout import page_count
from firstpress.outputs.rig import Rig
from firstpress.packs.library import Library
from firstpress.shelf import PackShelf
from firstpress.table.menu import Item
from firstpress.table.room import Fittings, Room
from firstpress.table.table import Table
from firstpress.units import Clock


class Box:
    def __init__(
        self,
        config: Config,
        opening: Opening,
        data_dir: Path | None,
        clock: Clock,
        pins: StampingFactory | None,
        buses: Buses,
    ) -> None:
        self.config, self.data_dir, self.clock = config, data_dir, clock
        self.inbox = Inbox()
        self.library = Library(data_dir)
        self.journal = Journal(data_dir, self.inbox.post, self.inbox.wake)
        try:
            memory, shelf = self.journal.memory, PackShelf(self.library)
            settings = opening.settings(config.settings, memory.settings, shelf)
            arbiter = Arbiter(clock())
            fittings = Fittings(shelf, page_count, arbiter.widest_dead_heat)
            self.table = Table(Room(fittings, settings, memory.seen, clock()), opening.seed)
            opening.open(self.table, memory.game)
        except BaseException:
            self.journal.close()
            raise
        self.daemon = Daemon(clock, self.inbox, arbiter, self.table, self.journal)
        self.rig = Rig(config, buses, clock, self.inbox.post)
        self.daemon.add_display(self.rig)
        self._is_real = isinstance(buses, RealBuses)
        self.table.box_items.append(lambda: [Item("Check the box", self._check)])
        if pins is not None:
            self.daemon.add_source(PinSource(config.pins, pins))

    def close(self) -> None:
        try:
            self.daemon.save_and_close()
        finally:
            self.journal.close()

    def _check(self) -> None:
        menu = self.table.room.stack[-1]

        def load() -> None:
            from firstpress.doctor.menu_item import check_the_box

            tell = self.inbox.tell
            tell(lambda: check_the_box(self.table, self.config, tell, menu, self._is_real))

        # On a Pi Zero the import would hold the loop up. Simulated time has no threads.
        if self._is_real:
            threading.Thread(target=load, name="doctor", daemon=True).start()
        else:
            load()
