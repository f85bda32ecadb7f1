"""The doctor in real time, answered from a real terminal, on a box where nothing works."""

import os
import pty
import select
import signal
import subprocess
import sys
import termios

import pytest

PATIENCE = 60
CONFIG = """
pins.enabled = false
oled.bus = 99
ring.enabled = false
sound.enabled = false
hub.enabled = false
usb.enabled = false
"""


class Terminal:
    def __init__(self, folder):
        (folder / "box.toml").write_text(CONFIG)
        self._ours, self.theirs = pty.openpty()
        command = [sys.executable, "-m", "firstpress", "doctor", "--config", folder / "box.toml"]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        self.process = subprocess.Popen([*command, "--data-dir", folder], **streams)
        self._unread = ""

    def expect(self, text, then=""):
        while text not in self._unread:
            assert select.select([self._ours], [], [], PATIENCE)[0], self._unread
            self._unread += os.read(self._ours, 4096).decode()
        self._unread = self._unread.partition(text)[2]
        os.write(self._ours, then.encode())

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self.theirs)


@pytest.fixture
def terminal(tmp_path):
    terminal = Terminal(tmp_path)
    yield terminal
    terminal.close()


def test_the_keyboard_answers_when_the_panel_yes_and_no_cannot(terminal):
    terminal.expect("FAIL  I2C bus")
    terminal.expect("> Press YES", then="yn")
    terminal.expect("FAIL  YES")
    terminal.expect("> Press NO", then="N")
    terminal.expect("> Press buzzer 1", then="s")
    terminal.expect("> Press PEEK", then="q")
    terminal.expect("Not checked: buzzer 1")
    terminal.expect("4 faults found: I2C bus, YES, NO, OLED.")
    assert terminal.process.wait(PATIENCE) == 1


def test_ctrl_c_reports_what_was_found_and_gives_the_terminal_back(terminal):
    terminal.expect("> Press YES", then="n")
    terminal.expect("> Press NO")
    terminal.process.send_signal(signal.SIGINT)
    terminal.expect("Not checked: the rest")
    terminal.expect("YES")
    assert terminal.process.wait(PATIENCE) == 1
    assert termios.tcgetattr(terminal.theirs)[3] & termios.ECHO
