"""The harness renders, and the enclosure exports, prints and fits. Needs OpenSCAD and Graphviz."""

import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import trimesh
from PIL import Image

ROOT = Path(__file__).parents[2]
BUILD = runpy.run_path(str(ROOT / "hardware/build.py"))
LONGEST_BRIDGE_MM = 20


def build(job, folder):
    command = [sys.executable, ROOT / "hardware/build.py", job, "--into", folder]
    done = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr
    assert "Warning" not in done.stdout


def overlap(case, folder, *sizes):
    """Cubic millimetres that two parts both want, less the check's own marker cube."""
    options = [word for size in ("labels=false", *sizes) for word in ("-D", size)]
    BUILD["openscad"](f"{case}-overlaps", folder / "overlaps.stl", *options)
    return trimesh.load_mesh(folder / "overlaps.stl").volume - 1


@pytest.fixture(scope="module")
def solids(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    build("stl", folder)
    return {path.stem: trimesh.load_mesh(path) for path in folder.glob("build/stl/*.stl")}


def test_every_wiring_picture_renders(tmp_path):
    build("wiring", tmp_path)
    drawn = sorted(tmp_path.glob("docs/images/*.png"))
    committed = sorted(ROOT.glob("docs/images/wiring-*.png"))
    assert [path.name for path in drawn] == [path.name for path in committed]
    for path in drawn:
        with Image.open(path) as picture:
            assert 400 < picture.width < 1800, path.name


def test_an_enclosure_picture_renders(tmp_path):
    BUILD["draw_view"]("pod", tmp_path / "pod.png")
    with Image.open(tmp_path / "pod.png") as picture:
        colours = [colour for _, colour in picture.convert("RGB").getcolors()]
    assert any(red > 200 and green < 60 for red, green, _ in colours), "no red button"


@pytest.mark.parametrize("part", BUILD["PARTS"])
def test_each_part_is_one_sound_solid_on_the_bed(solids, part):
    solid = solids[part]
    assert solid.is_volume
    assert len(solid.split(only_watertight=False, repair=False)) == 1
    assert solid.bounds[0][2] == pytest.approx(0, abs=0.001)
    assert (solid.extents[:2] <= (200, 150)).all()


@pytest.mark.parametrize("part", BUILD["PARTS"])
def test_each_part_overhangs_only_in_short_spans(solids, part):
    solid = solids[part]
    steep = solid.face_normals[:, 2] < -np.sin(np.radians(45.5))
    in_the_air = np.flatnonzero(steep & (solid.triangles_center[:, 2] > 0.01))
    for patch in trimesh.graph.connected_components(solid.face_adjacency, nodes=in_the_air):
        corners = solid.triangles[patch].reshape(-1, 3)
        assert np.ptp(corners, axis=0).max() <= LONGEST_BRIDGE_MM + 0.01, corners[0]


@pytest.mark.parametrize(
    ("case", "sizes"),
    [
        ("box", []),
        ("box", ['pi_model="full"']),
        ("hood", []),
        ("handset", []),
        ("pod", []),
        ("pod", ["buzzer=[24, 36, 58, 61]"]),
    ],
)
def test_the_bought_parts_fit(tmp_path, case, sizes):
    assert overlap(case, tmp_path, *sizes) == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("size", ["pod=[64, 60]", "clearance=-0.2"])
def test_the_fit_check_notices_a_small_case_or_a_tight_hole(tmp_path, size):
    assert overlap("pod", tmp_path, size) > 1


def test_an_unknown_part_is_refused(tmp_path):
    with pytest.raises(BUILD["BuildError"], match="nothing called teapot"):
        BUILD["openscad"]("teapot", tmp_path / "teapot.stl")
