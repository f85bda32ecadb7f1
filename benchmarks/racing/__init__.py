"""The parts of benchmarks/races.py. docs/fairness.md gives the method."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# The hub's rig and the virtual machine's switches are shared with the tests.
sys.path += [str(ROOT / "tests"), str(ROOT / "tools/vm")]
