from collections import Counter

from firstpress.rules import Phase
from monkey import marked_pack, monkey_around


def test_ten_hours_of_mashing_give_no_crash_no_dead_end_and_no_leak(table, tmp_path):
    pack = marked_pack(tmp_path)
    shown = Counter()
    for seed in range(100, 130):
        shown += monkey_around(table, pack, seed, minutes=20)
    assert {phase for _, phase in shown} >= {*Phase, "joining", "menu", "paused"}
