"""The sums in hardware/parts.md are right."""

from decimal import Decimal
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[1] / "hardware/parts.md").read_text(encoding="utf-8")
GROUPS = ("The Pi", "The box", "Eight buzzers", "The handset")


def rows(section):
    cells = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in row] for row in cells[2:]]


TABLES = {section.partition("\n")[0]: rows(section) for section in PAGE.split("\n## ")}


@pytest.mark.parametrize("group", GROUPS)
def test_each_group_adds_up(group):
    *parts, subtotal = TABLES[group]
    for name, rating, count, each, cost in parts:
        assert rating, name
        assert int(count) * Decimal(each) == Decimal(cost), name
    assert sum(Decimal(part[-1]) for part in parts) == Decimal(subtotal[-1])


def test_the_totals_count_every_group():
    assert [name for name, table in TABLES.items() if table] == ["# Parts", *GROUPS]
    pi, box, buzzers, handset = (Decimal(TABLES[group][-1][-1]) for group in GROUPS)
    assert {build: Decimal(total) for build, total in TABLES["# Parts"]} == {
        "Two panels, eight seats (recommended)": pi + box + buzzers + handset,
        "One panel, eight seats": pi + box + buzzers,
        "Two panels, four seats": pi + box + buzzers / 2 + handset,
    }
