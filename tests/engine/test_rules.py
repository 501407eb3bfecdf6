import pytest

from harness.support import CLASSIC_12345, run_of, table
from scorpion import Game, IllegalMoveError, NotationError


def legal(game):
    return [str(move) for move in game.legal_moves()]


def column(game, number):
    return str(game.position).splitlines()[number + 1].partition(":")[2].strip()


def test_a_block_moves_out_of_sequence_with_its_first_card():
    game = table(run_of("C", "K", "6"), "3C 5C AC 4C 2C")
    game.play("5C")
    assert column(game, 1).endswith("6C 5C AC 4C 2C")
    assert column(game, 2) == "3C"


def test_a_run_leaves_and_the_card_under_it_turns_up():
    game = table(f"<2D> <AD> {run_of('C', 'K', '2')}", "AC", run_of("D", "K", "3"))
    game.play("AC")
    assert column(game, 1) == "<2D> AD"
    assert game.position.runs == 3


def test_a_run_that_is_uncovered_leaves_with_the_one_that_is_finished():
    game = table(f"{run_of('C')} AD", run_of("D", "K", "2"))
    game.play("AD")
    assert game.status == "won"


def test_a_run_under_a_run_leaves_too():
    game = table(f"{run_of('C')} {run_of('D', 'K', '2')}", "AD")
    game.play("AD")
    assert game.status == "won"


def test_a_face_down_king_does_not_finish_a_run():
    game = table(f"<KC> {run_of('C', 'Q', '2')}", "AC")
    game.play("AC")
    assert (game.status, legal(game)) == ("stuck", [])


def test_the_reserve_lands_on_empty_columns_and_can_finish_a_run():
    game = table(run_of("C", "K", "2"), "", "", run_of("D", "K", "3"), reserve="AC AD 2D")
    game.play("deal")
    assert [column(game, number) for number in (1, 2, 3)] == ["", "AD", "2D"]
    with pytest.raises(IllegalMoveError, match="already been dealt"):
        game.play("deal")


def test_sideways_shifts_are_legal_but_do_not_keep_a_game_alive():
    game = table(f"{run_of('C', 'K', '3')} AC 2C")
    assert legal(game) == [f"KC-{number}" for number in range(2, 8)]
    assert game.status == "stuck"


def test_a_deal_with_only_the_reserve_is_not_stuck():
    game = Game.deal(8284)
    assert (legal(game), game.status) == (["deal"], "playing")


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        ("3C", IllegalMoveError, "3C needs 4C, which is not face up"),
        ("5D", IllegalMoveError, "5D needs 6D, which lies under 9D"),
        ("6S", IllegalMoveError, "6S needs 7S, which is in the same column"),
        ("QC", IllegalMoveError, "QC is not face up"),
        ("KC-2", IllegalMoveError, "2 is not empty"),
        ("8D-2", IllegalMoveError, "only a King"),
        ("KC", NotationError, "needs the number of an empty column"),
        ("KC-8", IllegalMoveError, "an empty column from 1 to 7"),
        ("KC-11", NotationError, "no rule set has that column"),
        ("hello", NotationError, "not a move"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(move, error, cause):
    game = Game.deal(12345, "classic")
    with pytest.raises(error, match=cause):
        game.play(move)
    assert (str(game.position), game.moves) == (CLASSIC_12345, [])


def test_a_new_move_forgets_the_moves_taken_back():
    game = Game.deal(1)
    assert game.undo() is None
    game.play("7D")
    assert str(game.undo()) == "7D"
    game.play("5S")
    assert game.redo() is None
    assert [str(move) for move in game.moves] == ["5S"]


def test_a_notebook_picture_names_only_face_up_cards():
    picture = Game.deal(12345, "classic")._repr_svg_()
    assert picture.count("♣") == 9
    assert "Q♣" not in picture
