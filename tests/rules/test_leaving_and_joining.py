import pytest

from firstpress.rules import (
    Answer,
    CallVote,
    Choose,
    CloseVote,
    End,
    Join,
    Leave,
    Next,
    Phase,
    Pick,
    SetScore,
)
from rules_play import (
    ANN,
    BO,
    CY,
    DI,
    ED,
    RIGHT,
    WRONG,
    buzz,
    challenged_by,
    give_up,
    idle_turn,
    kwirky,
    pairings,
    play,
    points,
    refuses,
    riddle_read,
    riddle_wizard,
    run_out,
    sand_running,
    wait,
)


def test_a_leaver_no_longer_calls_votes_or_riddles():
    game = riddle_read().play(Leave(BO))
    assert game.callers == (CY, DI)
    assert play(game, buzz(CY), CallVote()).voters == (ANN, DI)
    assert give_up(game).play(Next()).reader == CY
    refuses(game, Leave(BO), "seat 2 is not playing")


@pytest.mark.parametrize(("leaver", "riddler"), [(ANN, BO), (CY, ANN)])
def test_a_round_starts_again_if_its_riddler_or_guesser_leaves(leaver, riddler):
    game = play(riddle_read(), buzz(CY), Leave(leaver))
    assert (game.phase, game.reader, game.offer) == (Phase.CHOOSING, riddler, (2, 3))
    assert points(game) == [10, 10, 10, 10]


def test_level_callers_keep_their_call_when_one_of_them_leaves():
    game = play(riddle_read(), buzz(BO, CY, DI), Leave(CY))
    assert game.candidates == (BO, DI)
    assert game.play(Leave(BO)).floor == DI


def test_a_vote_goes_on_without_a_voter_who_walks_off():
    game = play(riddle_read(), buzz(BO), CallVote(), Leave(DI), CloseVote((ANN, CY)))
    assert game.scores[BO] == 12


def test_the_last_player_at_the_table_wins():
    assert riddle_read(3, scores=[1, 9, 0]).play(Leave(BO)).winners == (ANN,)
    assert sand_running(2, scores=[0, 9]).play(Leave(BO)).winners == (ANN,)


@pytest.mark.parametrize(("scores", "entry"), [([12, 15, 11], 10), ([12, 4, 0], 4)])
def test_a_newcomer_enters_between_rounds_on_at_most_ten_and_the_lowest_live_score(scores, entry):
    game = riddle_read(3, scores=scores)
    waiting = game.play(Join(DI))
    assert DI not in waiting.callers
    assert give_up(waiting).play(Next()).scores[DI] == entry
    assert give_up(game).play(Join(DI)).scores[DI] == entry


def test_a_newcomer_in_a_leavers_seat_starts_afresh_and_may_be_the_next_riddler():
    game = give_up(play(riddle_read(scores=[10, 19]), Leave(BO), Join(BO))).play(Next())
    assert (game.reader, game.scores[BO]) == (BO, 10)


def test_a_newcomer_needs_a_free_seat_and_may_think_better_of_it():
    game = riddle_read()
    refuses(game, Join(BO), "seat 2 is taken")
    refuses(game, Join(9), "no seat 9")
    refuses(game.play(Join(ED)), Join(ED), "seat 5 is taken")
    assert play(game, Join(ED), Leave(ED)) == game


def test_a_kwirky_leaver_neither_asks_nor_answers_again():
    game = kwirky(length=0).play(Leave(CY))
    assert pairings(game) == [(ANN, BO), (ANN, DI), (BO, DI), (BO, ANN), (DI, ANN), (DI, BO)]


@pytest.mark.parametrize(("leaver", "pairing"), [(ANN, (BO, CY)), (BO, (ANN, CY))])
def test_a_turn_starts_again_if_its_questioner_or_answerer_leaves(leaver, pairing):
    game = play(sand_running(), Answer(), *challenged_by(DI), Leave(leaver))
    assert (game.phase, (game.reader, game.answerer)) == (Phase.ROLLING, pairing)
    assert (points(game), game.held) == ([0, 0, 0, 0], ())


def test_a_finished_turn_stands_when_its_questioner_leaves():
    game = play(run_out(sand_running().play(Answer())), Leave(ANN), Next())
    assert (game.reader, game.scores[BO]) == (BO, 1)


def test_a_leavers_open_challenges_go_back_to_the_box():
    game = play(sand_running(), *challenged_by(CY), *challenged_by(DI))
    for moment in (game, run_out(game), run_out(game).play(CallVote())):
        after = moment.play(Leave(CY))
        assert (after.held, after.voters, points(after)) == ((DI,), (), [0, 0, 0, 0])


def test_a_card_not_yet_answered_is_free_again_when_its_challenger_leaves():
    assert play(sand_running(), wait(3), buzz(CY), Leave(CY), Answer()).scores[BO] == 1


def test_when_the_whole_jury_leaves_the_two_may_still_agree():
    game = play(run_out(play(sand_running(3), *challenged_by(ANN))), CallVote(), Leave(CY))
    assert game.play(WRONG).scores[ANN] == 2


def test_a_newcomer_enters_kwirky_between_rotations_on_nothing():
    game = idle_turn(kwirky(2, scores=[4, 4]).play(Join(CY)))
    assert game.seats == (ANN, BO)
    game = idle_turn(game)
    assert game.scores == {ANN: 4, BO: 4, CY: 0}
    assert pairings(game, 2) == [(ANN, BO), (ANN, CY)]


def test_a_newcomer_before_the_first_turn_may_be_the_oldest():
    assert play(kwirky(first=None), Join(ED), Pick(ED)).reader == ED


def test_a_corrected_score_can_put_a_player_out_bring_them_back_or_win():
    game = riddle_read().play(SetScore(BO, 0))
    assert game.callers == (CY, DI)
    assert play(game, SetScore(BO, 3), buzz(BO), RIGHT).scores[BO] == 5
    assert game.play(SetScore(CY, 20)).winners == (CY,)
    assert play(game, SetScore(ANN, 0), Choose()).reader == CY
    refuses(game, SetScore(CY, -1), "below 0")


def test_ending_early_gives_the_win_to_the_highest_scores_still_at_the_table():
    game = riddle_wizard(scores=[19, 12, 12])
    assert play(game, Leave(ANN), End()).winners == (BO, CY)
    assert play(sand_running(scores=[1]), *challenged_by(CY), End()).winners == (ANN,)
