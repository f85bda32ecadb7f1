from collections import Counter
from itertools import pairwise

from firstpress.rules import Answer, Choose, Next, Pass, RiddleWizard, Roll
from rules_play import buzz, give_up, kwirky, play, wait

# Chi-squared that a fair draw passes 999 times in 1,000, by the number of outcomes.
LIMITS = {3: 13.8, 6: 20.5, 7: 22.5, 8: 24.3, 9: 26.1, 36: 66.6}


def assert_uniform(draws, outcomes):
    counts = Counter(draws)
    expected = counts.total() / outcomes
    assert len(counts) == outcomes
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < LIMITS[outcomes]


def test_r1_every_seat_is_equally_likely_to_riddle_first():
    games = (RiddleWizard.new(range(1, 9), riddles=0, seed=seed) for seed in range(1600))
    assert_uniform((game.reader for game in games), 8)


def test_r2a_every_stake_is_equally_likely_whatever_came_before():
    game, stakes = RiddleWizard.new([1, 2], riddles=0, seed=1, target=10**6), []
    for _ in range(1200):
        stakes.append(game.stake)
        game = give_up(game.play(Choose())).play(Next())
    assert_uniform(stakes, 3)
    assert_uniform(pairwise(stakes), 9)


def test_k1a_the_die_is_fair_and_a_pass_owes_nothing_to_the_first_roll():
    games = [play(kwirky(2, seed=seed), Roll(), Next(), Pass()) for seed in range(1200)]
    assert_uniform((game.number for game in games), 6)
    assert_uniform(((game.number, game.die) for game in games), 36)


def test_k7a_lots_favour_no_seat_from_game_to_game_or_within_one():
    winners = []
    for seed in range(140):
        game = play(kwirky(8, seed=seed), Roll(), Next())
        game = play(game, *[Answer(), buzz(1, 3, 4, 5, 6, 7, 8)] * 10)
        winners.append(game.held)
    assert_uniform((held[0] for held in winners), 7)
    assert_uniform((seat for held in winners for seat in held), 7)


def test_k7a_the_order_in_which_a_dead_heat_is_listed_changes_nothing():
    game = play(kwirky(), Roll(), Next(), Answer())
    assert game.play(buzz(1, 3, 4)) == game.play(buzz(4, 1, 3))


def test_rolling_again_from_the_same_state_gives_the_same_die_however_late():
    for seed in range(10):
        game = play(kwirky(seed=seed), Roll(), Next())
        assert game.play(Pass()).die == play(game, wait(9), Pass()).die
