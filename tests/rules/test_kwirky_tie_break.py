from firstpress.rules import Buzz, CloseVote, Leave, Phase, Roll, SetScore, Skip, Wait
from rules_play import ANN, BO, CY, DI, RIGHT, buzz, play, refuses, the_count, wait

BO_ANSWERS = Roll(), buzz(BO), wait(2)


def test_k14_the_first_to_answer_a_rolled_question_wins_unless_challenged():
    game = the_count(1, 5, 5, 2).play(Roll())
    assert game.question % 6 + 1 == game.die
    assert play(game, Buzz((BO, CY), (1, 0)), RIGHT).winners == (CY,)


def test_k14_the_untied_judge_a_challenge_and_its_winner_wins_the_game():
    game = play(the_count(1, 5, 5, 2, 5), *BO_ANSWERS, buzz(CY))
    assert game.voters == (ANN, DI)
    assert game.play(CloseVote((ANN, DI))).winners == (BO,)
    assert game.play(CloseVote(())).winners == (CY,)


def test_k14a_only_tied_players_may_answer_or_challenge():
    game = the_count(1, 5, 5, 2)
    refuses(game.play(Roll()), buzz(DI), "seat 4 cannot buzz")
    assert play(game, *BO_ANSWERS).callers == (CY,)


def test_k14a_a_split_or_no_answer_draws_a_new_card():
    game = the_count(1, 5, 5, 2)
    first_question = game.play(Roll()).question
    for moves in ([Roll(), Skip()], [*BO_ANSWERS, buzz(CY), CloseVote((ANN,))]):
        assert play(game, *moves, Roll()).question not in (first_question, None)


def test_k14b_the_first_untied_seat_asks():
    assert the_count(5, 5, 1, 2).reader == CY


def test_k14b_with_everyone_tied_three_challenged_cards_share_the_win():
    game = the_count(4, 4, 4)
    for _ in range(3):
        assert (game.phase, game.reader) == (Phase.TIE_BREAK_READY, None)
        game = play(game, Roll(), Skip(), *BO_ANSWERS, buzz(CY))
    assert game.winners == (ANN, BO, CY)


def test_k14c_a_buzz_within_a_second_and_a_half_only_lost_the_race():
    game = play(the_count(1, 5, 5), Roll(), buzz(BO), wait(1.5))
    refuses(game, buzz(CY), "lost the race")
    assert play(game, Wait(1), buzz(CY)).phase is Phase.VOTING


def test_a_corrected_score_is_counted_again():
    game = the_count(1, 5, 5).play(Roll())
    assert game.play(SetScore(ANN, 2)).phase is Phase.TIE_BREAK
    assert game.play(SetScore(ANN, 5)).tied == (ANN, BO, CY)
    assert game.play(SetScore(CY, 6)).winners == (CY,)


def test_who_leaves_decides_what_becomes_of_a_tie_break():
    game = play(the_count(1, 5, 5, 2), *BO_ANSWERS)
    assert game.play(Leave(BO)).winners == (CY,)
    assert play(game, Leave(DI), RIGHT).winners == (BO,)
    no_reader = game.play(Leave(ANN))
    assert (no_reader.phase, no_reader.reader) == (Phase.TIE_BREAK_READY, DI)
