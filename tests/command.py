"""The `firstpress` command as people run it, in a process of its own."""

import json
import os
import subprocess
import sys

COMMAND = (sys.executable, "-m", "firstpress")
NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": ""}


def firstpress(*arguments, stdin=b"", cwd=None, **environment):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        timeout=120,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def shows(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
