"""Export the enclosure as STL, and redraw the pictures of it and of the harness."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

from PIL import Image, ImageChops, ImageOps
from PIL.PngImagePlugin import PngInfo

HARDWARE = Path(__file__).resolve().parent
PARTS = (
    "box-tub",
    "box-lid",
    "pod-tub",
    "pod-lid",
    "handset-tub",
    "handset-lid",
    "handset-hood",
    "flip-hood",
    "flip-hinge",
)
# Each picture's camera: tilt from straight down, turn, and distance.
VIEWS = {
    "set": (46, -14, 940),
    "inside": (24, 0, 860),
    "one-panel": (52, 22, 940),
    "pod": (60, 20, 520),
    "handset": (44, 14, 560),
}
JOBS = ("stl", "pictures", "wiring")


class BuildError(Exception):
    pass


def require(program: str, package: str) -> None:
    if not shutil.which(program):
        raise BuildError(f"{program} is missing. On Debian: sudo apt install {package}")


def openscad(show: str, target: Path, *options: str) -> None:
    require("openscad", "openscad")
    target.parent.mkdir(parents=True, exist_ok=True)
    source = HARDWARE / "enclosure" / "enclosure.scad"
    command = ["openscad", "-D", f'show="{show}"', *options, "-o", str(target), str(source)]
    if target.suffix == ".png" and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        require("xvfb-run", "xvfb xauth")
        command = ["xvfb-run", "--auto-servernum", *command]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    # OpenSCAD only warns of a misspelt size, and then draws the wrong thing.
    if done.returncode or "WARNING:" in done.stderr or "ERROR:" in done.stderr:
        raise BuildError(f"OpenSCAD could not make {show}:\n{done.stderr}")


def save_small(picture: Image.Image, target: Path, source: Path | None = None) -> None:
    picture = picture.convert("RGB")
    background = tuple(picture.crop((0, 0, 1, 1)).tobytes())
    drawn = ImageChops.difference(picture, Image.new("RGB", picture.size, background)).getbbox()
    picture = ImageOps.expand(picture.crop(drawn), 16, background)
    notes = PngInfo()
    if source:
        # Lets a test notice a picture that is older than its harness.
        notes.add_text("source", sha256(source.read_text(encoding="utf-8").encode()).hexdigest())
    target.parent.mkdir(parents=True, exist_ok=True)
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(target, optimize=True, pnginfo=notes)
    print(target, flush=True)


def draw_view(view: str, target: Path) -> None:
    tilt, turn, distance = VIEWS[view]
    with tempfile.TemporaryDirectory() as scratch:
        large = Path(scratch) / "view.png"
        camera = f"--camera=0,0,35,{tilt},0,{turn},{distance}"
        openscad(view, large, camera, "--imgsize=2400,1500", "--colorscheme=Tomorrow")
        # OpenSCAD does not smooth edges; halving the picture does.
        save_small(Image.open(large).reduce(2), target)


def build(job: str, root: Path) -> None:
    if job == "stl":
        for part in PARTS:
            openscad(part, target := root / "build" / "stl" / f"{part}.stl")
            print(target, flush=True)
    elif job == "pictures":
        for view in VIEWS:
            draw_view(view, root / "hardware" / "images" / f"{view}.png")
    else:
        draw_wiring(root / "docs" / "images")


def draw_wiring(folder: Path) -> None:
    require("dot", "graphviz")
    try:
        import diagrams
    except ImportError as error:
        raise BuildError(f"{error.name} is missing. Run: pip install -e '.[dev]'") from None
    for source in sorted((HARDWARE / "harness").glob("*.yml")):
        draw = diagrams.breadboard if source.stem == "breadboard" else diagrams.harness
        save_small(draw(source), folder / f"wiring-{source.stem}.png", source)
    save_small(diagrams.one_seat(), folder / "wiring-seat.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", nargs="?", choices=JOBS, help="do only this")
    parser.add_argument("--into", type=Path, default=HARDWARE.parent, help="write under here")
    arguments = parser.parse_args()
    try:
        for job in [arguments.job] if arguments.job else JOBS:
            build(job, arguments.into)
    except (BuildError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
