"""Make-believe USB devices that the kernel takes for real ones."""

import os
import select
import struct
import threading

import evdev
from evdev import ecodes
from rig import PATIENCE

ENCODER_KEYS = range(ecodes.BTN_TRIGGER, ecodes.BTN_TRIGGER + 12)
KEYBOARD_KEYS = range(ecodes.KEY_ESC, ecodes.KEY_F12 + 1)

# A joystick with twenty buttons in, and seven vendor bytes out for the lamps.
BUZZ_DESCRIPTOR = bytes.fromhex(
    "0501 0904 a101"
    "a102 0509 1901 2914 1500 2501 7501 9514 8102 9504 8101 c0"
    "a102 0600ff 0902 26ff00 7508 9507 9102 c0"
    "c0"
)
UHID_CREATE, UHID_INPUT, UHID_SET_REPORT, UHID_SET_REPORT_REPLY = 11, 12, 13, 14


class Gadget(evdev.UInput):
    def report(self, *, down=(), up=()):
        for code in (*down, *up):
            self.write(ecodes.EV_KEY, code, int(code in down))
        self.syn()

    def tap(self, code):
        self.report(down=[code])
        self.report(up=[code])

    def reaches_other_programs(self, code):
        while self.device.read_one():
            pass
        self.tap(code)
        return self.device.read_one() is not None


def encoder(port):
    axis = [(ecodes.ABS_X, evdev.AbsInfo(127, 0, 255, 0, 0, 0))]
    events = {ecodes.EV_KEY: ENCODER_KEYS, ecodes.EV_ABS: axis}
    return Gadget(events, "Encoder", vendor=0x0079, product=0x0006, phys=f"usb-{port}/input0")


def keyboard(bus=ecodes.BUS_USB):
    events = {ecodes.EV_KEY: KEYBOARD_KEYS}
    return Gadget(events, "Keyboard", bustype=bus, phys=f"bus-{bus}/input0")


class BuzzSet:
    """Raw HID reports through uhid, so key codes and lamps come from the kernel's own driver."""

    def __init__(self, port):
        self._uhid = os.open("/dev/uhid", os.O_RDWR)
        names = (b"Buzz", f"usb-{port}/input0".encode(), b"")
        ids = (len(BUZZ_DESCRIPTOR), ecodes.BUS_USB, 0x054C, 0x0002, 0, 0)
        os.write(
            self._uhid,
            struct.pack("=I128s64s64sHHIIII", UHID_CREATE, *names, *ids) + BUZZ_DESCRIPTOR,
        )
        self._lamps, self._changed, self._closing = set(), threading.Condition(), False
        self._thread = threading.Thread(target=self._answer, daemon=True)
        self._thread.start()

    def hold(self, *handsets):
        """One report, in which exactly these handsets' red buttons are down."""
        report = sum(1 << 5 * (handset - 1) for handset in handsets).to_bytes(3, "little")
        os.write(self._uhid, struct.pack("=IH", UHID_INPUT, len(report)) + report)

    def await_lamps(self, *handsets):
        with self._changed:
            return self._changed.wait_for(lambda: self._lamps == set(handsets), PATIENCE)

    def close(self):
        if not self._closing:
            self._closing = True
            self._thread.join()
            os.close(self._uhid)

    def _answer(self):
        """The driver waits five seconds for each lamp report that goes unanswered."""
        while not self._closing:
            if not select.select([self._uhid], [], [], 0.1)[0]:
                continue
            event = os.read(self._uhid, 8192)
            kind, request, _, _, size = struct.unpack_from("=IIBBH", event)
            if kind == UHID_SET_REPORT:
                os.write(self._uhid, struct.pack("=IIH", UHID_SET_REPORT_REPLY, request, 0))
                with self._changed:
                    lamps = event[12 : 12 + size][-6:-2]
                    self._lamps = {number for number, on in enumerate(lamps, 1) if on}
                    self._changed.notify_all()
