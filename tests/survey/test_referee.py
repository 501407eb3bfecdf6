import pytest

from harness.several_targets import COUNTLESS_SLIDES, ONLY_SLIDES, SLIDE_FINISHES
from harness.support import run_of, table
from scorpion import IllegalMoveError, Position
from scorpion.survey import referee
from scorpion.survey.referee import play_game
from tests.kernel.players.definitions import useful_moves


def first_useful(seen):
    return (useful_moves(seen) or ["deal"])[0]


def test_the_player_is_shown_no_unseen_card():
    start, shown = Position.deal(12345, "classic"), []
    play_game(start, lambda seen: shown.append(seen) or first_useful(seen))
    assert shown[0] == start.visible() != start
    assert all(seen == seen.visible() for seen in shown)


def test_a_game_stops_at_the_first_repeated_position():
    start = table(run_of("S", low="4"), reserve="3S 2S AS").position
    shifts = iter(["KS-2", "KS-3", "KS-2"])
    result = play_game(start, lambda _: next(shifts))
    assert (result.outcome, result.moves, result.reserve_dealt) == ("looped", 3, False)


@pytest.mark.parametrize(("cap", "outcome"), [(2, "capped"), (3, "won")])
def test_a_game_stops_at_the_cap_unless_it_ends_there(monkeypatch, cap, outcome):
    monkeypatch.setattr(referee, "MOST_STEPS", cap)
    start = table(run_of("S", low="4"), reserve="3S 2S AS").position
    result = play_game(start, first_useful)
    assert (result.outcome, result.moves, result.reserve_dealt) == (outcome, cap, True)


@pytest.mark.parametrize("game", [ONLY_SLIDES, COUNTLESS_SLIDES])
def test_a_game_is_stuck_once_slides_lead_nowhere(game):
    result = play_game(game.position, lambda seen: seen.legal_moves()[0])
    assert (result.outcome, result.moves) == ("stuck", 0)


def test_a_slide_that_finishes_a_run_is_played():
    assert play_game(SLIDE_FINISHES.position, lambda seen: seen.legal_moves()[0]).runs == 1


@pytest.mark.parametrize(("answer", "cause"), [(None, "not NoneType"), ("KS-1", "not empty")])
def test_an_answer_that_is_no_legal_move_is_refused(answer, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        play_game(Position.deal(1), lambda _: answer)
