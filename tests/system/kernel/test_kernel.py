"""Runs guest/ under a real Linux kernel. The first run builds that kernel."""

import os
import subprocess
import sys
from pathlib import Path

RUN = Path(__file__).resolve().parents[3] / "tools/vm/run"


def in_the_machine(*command):
    with subprocess.Popen(
        [RUN, *command],
        env=os.environ | {"PYTHON": sys.executable},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as machine:
        try:
            out, err = machine.communicate(timeout=45 * 60)
        finally:
            machine.terminate()
    return machine.returncode, out, err


def test_output_and_exit_status_come_through():
    status, out, err = in_the_machine("sh", "-c", 'echo "$1"; echo oh >&2; exit 7', "-", "a 'b'")
    assert (status, out) == (7, "a 'b'\n"), err
    assert err.splitlines()[-1] == "oh"


def test_the_guest_tests_pass():
    status, out, err = in_the_machine()
    print(out, err)
    assert status == 0
    assert " passed" in out
