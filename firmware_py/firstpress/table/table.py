"""The whole table: takes ordered button events and time, and gives scenes and records."""

import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from firstpress.arbiter.events import Event, Hold, Press
from firstpress.errors import UserError
from firstpress.rules import IllegalMove, Move
from firstpress.scene import Cue, Scene, Screen
from firstpress.settings import HouseRule
from firstpress.signals import SEATS
from firstpress.table.controls import Controls, Exits
from firstpress.table.games import MODES
from firstpress.table.joining import FEWEST_PLAYERS, Joining
from firstpress.table.match import Match
from firstpress.table.menu import Item, Menu, Page
from firstpress.table.notices import Notices
from firstpress.table.pause_menu import PauseMenu, house_rules_note
from firstpress.table.play import Play
from firstpress.table.records import Asides, Closed, Deal, Hand, SavedGame, Setup, Started
from firstpress.table.room import DEFAULT_NAMES, Room
from firstpress.table.settings_menus import house_rules_menu, packs_menu, settings_menu, switch_rule
from firstpress.table.tape import Reopen
from firstpress.units import earliest

NAME_LIMIT = 40


class Table:
    def __init__(self, room: Room, seed: int) -> None:
        self.room = room
        self.notices = Notices(room)
        # More items for the main and pause menus, from the parts that this box has.
        self.box_items: list[Callable[[], list[Item]]] = []
        # Seats played from a phone, which can show the reader's cards.
        self.phone_seats: frozenset[int] = frozenset()
        # Seats named on the command line that nobody has played from yet.
        self.unclaimed: set[int] = set()
        # The sources on which a console button has been pressed.
        self.consoles: set[str] = set()
        # A replay's pause, which waits for the presses stamped up to this time.
        self.pause_at: int | None = None
        self._controls: Controls | None = None
        self._seed = seed
        room.open(Joining(room, self._open_main_menu))

    @property
    def match(self) -> Match | None:
        return self._controls.play.match if self._controls else None

    @property
    def callers(self) -> tuple[int, ...]:
        """The seats whose press would enter a race now."""
        is_playing = self.room.stack[-1] is self._controls
        return self.match.game.callers if self.match and is_playing else ()

    def handle(self, event: Event) -> None:
        self.advance(event.at)
        top = self.room.stack[-1]
        if isinstance(event, Press):
            self.notices.wake()
            self._note_use(event)
            top.press(event)
        elif isinstance(event, Hold):
            top.hold(event.button)
        else:
            top.release(event)

    def advance(self, now: int) -> None:
        if (at := self.pause_at) is not None and now > at:
            self.pause_at = None
            self.advance(at)
            if self._controls:
                self._controls.close_races(before=at + 1)
            if self.room.stack[-1] is self._controls:
                self._pause()
        self.room.now = max(self.room.now, now)
        self.notices.expire()
        self.room.stack[-1].advance()

    def due(self) -> int | None:
        return earliest(self.room.stack[-1].due(), self.notices.due(self.match is not None))

    def scene(self) -> Scene:
        scene = Scene()
        for activity in self.room.stack:
            scene = activity.draw(scene)
        on_phone = self.room.stack[-1] is self._controls and scene.public.reader in self.phone_seats
        settings = self.room.settings
        return replace(
            self.notices.post_on(scene),
            reader_on_phone=on_phone,
            sounds=self.room.sounds,
            volume=settings.volume,
            brightness=settings.brightness,
        )

    def start_game(self, name: str, first: int | None = None) -> None:
        """Raises UserError if there is nothing to deal."""
        setup, mode, room = replace(self._setup(name), first=first), MODES[name], self.room
        own_cards = "own-cards" in mode.rules_in_force(setup)
        self.begin(setup, Hand() if own_cards else mode.deal(setup, room.fittings.shelf, room.seen))
        self._seed += 1

    def begin(self, setup: Setup, hand: Hand) -> None:
        game = MODES[setup.game].start(setup, hand)
        self.room.records.append(Started(setup, hand))
        play = self._open_game(SavedGame(setup, hand, game, Asides(dict(self.room.names))))
        play.match.save()
        play.note_card_seen()
        self.room.say(house_rules_note(play.match), lasts=None)
        self.room.sound(Cue.START)

    def resume(self, saved: SavedGame) -> None:
        self.room.names.update(saved.asides.names)
        self._open_game(saved)
        self._pause()
        self.amend(Reopen())

    def redeal(self, deal: Deal) -> None:
        """Start a past game again. Raises ValueError if it could never have been dealt."""
        if deal.setup.game not in MODES:
            raise ValueError(f"there is no game called {deal.setup.game!r}")
        if any(not 0 <= low <= high <= len(deal.hand.cards) for _, low, high in deal.hand.booklets):
            raise ValueError("a booklet is outside the hand")
        self.begin(deal.setup, deal.hand)
        for seat, name in deal.names.items():
            self.rename(seat, name)

    def seat(self, names: tuple[str, ...]) -> None:
        """Skip joining: these take seats 1, 2, 3 and on."""
        for seat, name in enumerate(names, 1):
            self.rename(seat, name)
            self.room.seated.add(seat)
            self.unclaimed.add(seat)
        self._open_main_menu()

    def amend(self, move: Move) -> None:
        """Correct the game from outside. Raises UserError with the rules' reason."""
        if self._controls is None:
            raise UserError("no game is in progress")
        try:
            self._controls.amend(move)
        except IllegalMove as refusal:
            raise UserError(str(refusal)) from None

    def rename(self, seat: int, name: str) -> None:
        """A blank name is the seat's default."""
        if seat not in SEATS:
            raise UserError(f"there is no seat {seat}")
        visible = "".join(
            c for c in " ".join(name.split()) if unicodedata.category(c) not in ("Cc", "Cs")
        )
        name = unicodedata.normalize("NFC", visible)[:NAME_LIMIT] or DEFAULT_NAMES[seat]
        if name != self.room.names[seat]:
            self.room.names[seat] = name
            if self.match:
                self.match.rename(self.room.names)

    def _note_use(self, press: Press) -> None:
        if press.button.is_buzzer:
            self.unclaimed.discard(press.button)
        else:
            self.consoles.add(press.timing.source)
            if self.match and self.room.stack[-1] is self._controls:
                self.unclaimed -= {self.match.game.reader}

    def _setup(self, name: str) -> Setup:
        return Setup(name, tuple(sorted(self.room.seated)), self._seed, self.room.settings)

    def _open_game(self, saved: SavedGame) -> Play:
        play = Play(self.room, Match(saved, self.room.records.append))
        self._controls = Controls(play, Exits(self._pause, self._close_game, self._switch_rule))
        self.room.seated = set(saved.game.seats)
        self.room.back(depth=0)
        self.room.open(self._controls)
        return play

    def _pause(self) -> None:
        assert self._controls is not None
        self.room.say("")
        self.room.sound(Cue.CLICK)
        self.room.open(PauseMenu(self._controls, self._box_items))

    def _close_game(self) -> None:
        assert self.match is not None
        self.match.save()
        self.room.records.append(Closed())
        self.room.seated = {*self.match.game.seats, *self.match.game.newcomers}
        self._controls = None
        self.room.back(depth=0)
        self.room.say("")
        self.room.open(Joining(self.room, self._open_main_menu))
        self._open_main_menu()

    def _switch_rule(self, rule: HouseRule) -> None:
        assert self.match is not None
        switch_rule(self.room, rule)
        self.room.seated = set(self.match.game.seats)
        self.begin(self._setup(self.match.setup.game), self.match.hand)

    def _open_main_menu(self) -> None:
        self.room.open(Menu(self.room, "firstpress", self._main_items))

    def _main_items(self) -> list[Item]:
        room = self.room
        enough = len(room.seated) >= FEWEST_PLAYERS
        games = [
            Item(
                mode.title, partial(self._select_game, name), note=mode.forecast(self._setup(name))
            )
            for name, mode in MODES.items()
            if enough
        ]
        chosen = room.settings.house_rules
        return [
            *games,
            Item(
                "House rules",
                lambda: room.open(house_rules_menu(room)),
                str(len(chosen) or ""),
                ", ".join(chosen),
            ),
            Item("Settings", lambda: room.open(settings_menu(room))),
            Item("Packs and levels", lambda: room.open(packs_menu(room))),
            Item("Change players", room.back, str(len(room.seated))),
            Item("How to play", lambda: room.open(Menu(room, "How to play", self._help_items))),
            *self._box_items(),
        ]

    def _help_items(self) -> list[Item]:
        def read(screen: Screen) -> None:
            self.room.open(Page(self.room, lambda: screen))

        screens = (Screen(mode.title, body=mode.how_to_play) for mode in MODES.values())
        return [Item(screen.title, partial(read, screen)) for screen in screens]

    def _box_items(self) -> list[Item]:
        return [item for items in self.box_items for item in items()]

    def _select_game(self, name: str) -> None:
        try:
            self.start_game(name)
        except UserError as error:
            screen = Screen("Cannot start", body=str(error))
            self.room.open(Page(self.room, lambda: screen))
