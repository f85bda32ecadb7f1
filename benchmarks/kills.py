"""Nothing that was shown is lost, whenever the box is killed.

Run `python benchmarks/kills.py`. The exit status is 1 if anything was lost.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from rich.progress import track

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from system.killing import kill_repeatedly, tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        outcomes = kill_repeatedly(Path(scratch, "data"), options.kills, options.seed)
        moments, phases, flaws = tally(track(outcomes, "Killing", options.kills))
    for title, counts in ("While", moments), ("Last shown", phases):
        print(f"{title}: " + ", ".join(f"{what} {count}" for what, count in counts.most_common()))
    print(*flaws, f"{len(flaws)} of {options.kills} kills lost something.", sep="\n")
    return 1 if flaws else 0


if __name__ == "__main__":
    sys.exit(main())
