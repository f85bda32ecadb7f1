"""Which key of which plugged-in device is which button. It has no thread, file or clock."""

from collections.abc import Callable, Collection, Mapping

from firstpress.inputs.usb import buzz
from firstpress.inputs.usb.bindings import Key
from firstpress.inputs.usb.controller import Controller
from firstpress.inputs.usb.device import KeyChange
from firstpress.signals import Button
from firstpress.units import MS

# A key that was just learned must rest this long, or its bounce would take the next seat too.
REST = 250 * MS
_UNTIL_RELEASED = 2**63


class Switchboard:
    def __init__(
        self,
        bindings: Mapping[Button, Key],
        store: Callable[[Mapping[Button, Key]], None],
        learn_built_in: bool = False,
    ) -> None:
        self.bindings = bindings
        self.controllers: list[Controller] = []
        self._store = store
        self._learn_built_in = learn_built_in
        self._sets: dict[Controller, int] = {}
        self._former_sets: dict[str, int] = {}
        self._learning: Button | None = None
        self._keep: Collection[Button] = ()
        self._resting: tuple[Key, int] | None = None

    def plug(self, controller: Controller, now: int) -> None:
        self.controllers.append(controller)
        free = [number for number in range(buzz.SETS) if number not in self._sets.values()]
        if controller.identity.is_buzz and free:
            # Players keep their seats when a cable is knocked out and put back.
            former = self._former_sets.get(controller.name)
            self._sets[controller] = former if former is not None and former in free else free[0]
            self._former_sets[controller.name] = self._sets[controller]
        self._arrange(now)
        controller.update_grab()

    def unplug(self, controller: Controller, now: int) -> None:
        self.controllers.remove(controller)
        self._sets.pop(controller, None)
        controller.arrange({}, now)
        self._arrange(now)

    def learn(self, button: Button | None, keep: Collection[Button] = ()) -> None:
        self._learning, self._keep = button, keep

    def forget(self, now: int) -> None:
        self._rebind({}, now)

    def take(self, controller: Controller, change: KeyChange, looked_at: int) -> None:
        key = Key(controller.name, change.code)
        if self._resting and self._resting[0] == key and change.at < self._resting[1]:
            self._resting = key, change.at + REST
        elif self._learning and change.down and self._may_learn(controller, key):
            others = {button: bound for button, bound in self.bindings.items() if bound != key}
            self._rebind(others | {self._learning: key}, change.at)
            self._learning = None
            self._resting = key, _UNTIL_RELEASED
        controller.take(change, looked_at)

    def lamps(self, seats: frozenset[int]) -> dict[buzz.Lamp, bool]:
        """Every Buzz! lamp. A handset's is lit if any of its keys is a lit seat's buzzer."""
        lamps = {}
        for controller in self.controllers:
            if controller.identity.is_buzz and controller.identity.leds:
                lit = {
                    buzz.handset_of(code)
                    for code, button in controller.layout.items()
                    if button in seats
                }
                for handset in range(buzz.HANDSETS):
                    lamps[buzz.Lamp(controller.identity.leds, handset)] = handset in lit
        return lamps

    def _may_learn(self, controller: Controller, key: Key) -> bool:
        return (
            key.code in controller.identity.keys
            and (self._learn_built_in or not controller.identity.built_in)
            and all(self.bindings.get(button) != key for button in self._keep)
        )

    def _rebind(self, bindings: Mapping[Button, Key], now: int) -> None:
        self.bindings = bindings
        self._store(bindings)
        self._arrange(now)

    def _arrange(self, now: int) -> None:
        # A binding to a device left at home takes nothing away from a Buzz! handset.
        present = {controller.name for controller in self.controllers}
        bound = {button: key for button, key in self.bindings.items() if key.device in present}
        for controller in self.controllers:
            reds = buzz.red_buttons(self._sets[controller]) if controller in self._sets else {}
            layout = {code: seat for code, seat in reds.items() if seat not in bound}
            layout |= {
                key.code: button for button, key in bound.items() if key.device == controller.name
            }
            controller.arrange(layout, now)
