"""What holds in every state of both games."""

import random
import subprocess
import sys
from dataclasses import fields

import msgspec
import pytest

from firstpress import rules
from firstpress.rules import Buzz, IllegalMove, Judge, Kwirky, Move, Phase, RiddleWizard, Wait
from rules_monkey import random_game, random_kwirky, random_riddle_wizard
from rules_play import play, refuses, riddle_read

both_games = pytest.mark.parametrize("new_game", [random_riddle_wizard, random_kwirky])
MOVES = [kind for kind in Move.__subclasses__() if kind.__name__ in rules.__all__]
ARGUMENTS = [
    *range(-1, 10),
    *(2**62, 10**5000, 1.0, float("nan"), True, False, None, "2", b"", {}, object()),
    *((), (2,), [3], (2, 3), (2, 2), (0, 99), (0, -5), ("2",), ([2],), (None, 2), (1.0,)),
]


def some_states(new_game, games):
    """A few of each phase from each game, so that rare phases are well tried."""
    for seed in range(games):
        steps = list(random_game(new_game, seed))
        states = [steps[0][0], *(after for _, _, after in steps)]
        random.Random(seed).shuffle(states)
        yield from {(state.phase, state.reader is None): state for state in states}.values()


def reloaded(game):
    return msgspec.json.decode(msgspec.json.encode(game), type=type(game))


@both_games
def test_every_state_has_a_way_forward_and_all_that_it_offers_is_legal(new_game):
    for game in some_states(new_game, 100):
        assert bool(game.moves()) != (game.phase is Phase.GAME_OVER) == bool(game.winners)
        assert all(game.play(move) != game for move in game.moves())


@both_games
def test_any_other_move_is_played_or_refused_with_a_reason(new_game):
    chance = random.Random(0)
    for game in some_states(new_game, 60):
        for kind in MOVES * 3:
            move = kind(*(chance.choice(ARGUMENTS) for _ in fields(kind)))
            try:
                after = game.play(move)
            except IllegalMove as refusal:
                assert len(str(refusal).split()) >= 3
            else:
                assert reloaded(after) == after
                assert after.moves() or after.winners


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (None, "not a move"),
        (Judge, "not a move"),
        (Move(), "not a move in the guessing phase"),
        (Judge("no"), "Judge takes True or False"),
        (Wait(0.5), "Wait takes a whole number"),
        (Wait(-1), "backwards"),
        (Buzz(2), "Buzz takes tuples"),
        (Buzz(()), "each caller once"),
        (Buzz((2, 3), (0,)), "a time for every caller"),
    ],
)
def test_a_refusal_says_what_is_wrong(move, reason):
    refuses(riddle_read(), move, reason)


@both_games
def test_the_same_seed_and_moves_give_the_same_game_even_if_saved_after_every_move(new_game):
    for seed in range(40):
        game = new_game(random.Random(seed))
        for _, move, after in random_game(new_game, seed):
            game = reloaded(game.play(move))
            assert game == after


@both_games
def test_time_may_pass_in_pieces_of_any_size(new_game):
    chance = random.Random(0)
    for game in some_states(new_game, 40):
        pieces = [chance.randrange(2_000_000_000) for _ in range(4)]
        assert play(game, *map(Wait, pieces)) == game.play(Wait(sum(pieces)))


@pytest.mark.parametrize("seats", [[], [1], [1, 1], [0, 1], range(1, 10), [1, "2"], [1, 2.0]])
def test_a_game_needs_two_to_eight_real_seats(seats):
    with pytest.raises(ValueError, match="2 to 8 different seats"):
        RiddleWizard.new(seats, riddles=0, seed=0)
    with pytest.raises(ValueError, match="2 to 8 different seats"):
        Kwirky.new(seats, questions=0, seed=0)


def test_whoever_goes_first_must_be_playing():
    with pytest.raises(ValueError, match="seat 3 cannot go first"):
        Kwirky.new([1, 2], questions=0, seed=0, first=3)


def test_the_engine_needs_only_the_standard_library():
    code = "import sys; old = {*sys.modules}; import firstpress.rules; print(*{*sys.modules} - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"firstpress"}
