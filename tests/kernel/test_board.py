import math

import numpy as np
import pytest

from harness.kernel import board_of, new_table
from harness.several_targets import keeps_verdict
from harness.support import ONE_TARGET, SEVERAL_TARGETS, random_game, sized
from scorpion import Position, ScorpionError, advise, solve
from scorpion.coach.packing import move_in, name_in
from scorpion.engine.cards import DECK
from scorpion.engine.rules import Reserve, Rules, Space, Suits
from scorpion.kernel.board import state as kernel
from scorpion.kernel.board.cards import FLOOR, NOTHING
from scorpion.kernel.board.kinds import face_of
from scorpion.kernel.board.maths import exp, log
from scorpion.kernel.board.moves import MOST_MOVES, move_to, move_to_space
from scorpion.kernel.board.names import move_named, name_of
from scorpion.kernel.solver.table import add, holds, spread


def columns_of(board):
    columns = []
    for column in range(board["columns"]):
        cards, at = [], board["over"][FLOOR + column]
        while at != NOTHING:
            cards.append(DECK[face_of(board["suits"], int(at))])
            at = board["over"][at]
        columns.append(tuple(cards))
    return tuple(columns)


def moves_of(board, position):
    """The kernel's code for each legal move. Its name leads back to it on both sides."""
    codes = np.zeros(MOST_MOVES, np.int32)
    found = codes[: kernel.legal_moves(board, codes)].tolist()
    legal = {move_in(position, name_of(board, code)): code for code in found}
    assert [move_named(board, name_in(position, move)) for move in legal] == found
    return legal


@pytest.mark.parametrize("rules", ONE_TARGET)
def test_the_kernel_plays_as_the_readable_engine_does(rules):
    for number in range(1, sized(41, 201)):
        game = random_game(number, rules)
        board = board_of(game.positions[0])
        for position, move in zip(game.positions, [*game.moves, None], strict=True):
            legal = moves_of(board, position)
            fresh = board_of(position)
            assert sorted(legal, key=str) == position.legal_moves()
            tried = (
                way(card, column)
                for way in (move_to, move_to_space)
                for card in range(0, 52, 3)
                for column in range(10)
            )
            if number <= sized(3, 10):
                assert all(
                    kernel.is_legal(board, code) == (code in legal.values()) for code in tried
                )
            assert columns_of(board) == position.columns
            assert (board["face_down"], board["loose"]) == (fresh["face_down"], fresh["loose"])
            assert (board["runs"], board["spare"]) == (position.runs, fresh["spare"])
            if move:
                kernel.play(board, legal[move])


@pytest.mark.parametrize("rules", SEVERAL_TARGETS)
def test_it_does_so_with_several_targets_too(rules):
    runs = 0
    for number in range(1, sized(16, 101)):
        game = random_game(number, rules)
        board = board_of(game.positions[0])
        for position, move in zip(game.positions, [*game.moves, None], strict=True):
            legal = moves_of(board, position)
            assert sorted(legal, key=str) == position.legal_moves()
            for each, code in legal.items():
                assert kernel.is_reversible(board, code) == keeps_verdict(position, each)
            assert (columns_of(board), board["runs"]) == (position.columns, position.runs)
            assert int(board["face_down"]).bit_count() == sum(position.face_down)
            assert int(board["loose"]).bit_count() == int(board_of(position)["loose"]).bit_count()
            if move:
                kernel.play(board, legal[move])
        runs += game.position.runs
    assert runs > 4


@pytest.mark.parametrize(
    "rules",
    [
        Rules("eight", (0,) * 8),
        Rules("thirteen", (0,) * 13, Reserve.FACE_UP),
        Rules("both", (0,) * 10, Reserve.FACE_UP, Space.ANY_CARD),
        Rules("two-wasps", (0,) * 7, space=Space.ANY_CARD, suits=Suits.TWO),
    ],
    ids=str,
)
@pytest.mark.parametrize("ask", [solve, advise])
def test_rules_that_the_proofs_do_not_cover_are_refused(rules, ask):
    with pytest.raises(ScorpionError, match=f"do not cover the rules of {rules}"):
        ask(Position.deal(1, rules))


def test_a_full_table_forgets_keys_but_never_invents_one():
    table = new_table(8)
    for key in range(1, 100):
        add(table, (key, 7))
        assert holds(table, (key, 7))
    assert sum(holds(table, (key, 7)) for key in range(1, 100)) == 8
    assert not any(holds(table, (key, 6)) for key in range(1, 100))


def test_a_table_that_grows_keeps_its_keys_and_takes_in_no_junk():
    table = np.full((256, 2), 999, np.int64)
    table[:64] = 0
    for key in range(1, 60):
        add(table[:64], (key, 7))
    kept = {key for key in range(1, 60) if holds(table[:64], (key, 7))}
    spread(table, 64)
    assert {key for key in range(1, 60) if holds(table, (key, 7))} == kept
    assert np.count_nonzero(table[:, 0]) == len(kept) > 40


def test_its_own_exp_and_log_are_as_good_as_pythons():
    for x in np.linspace(-60, 60, 2001):
        assert exp(x) == pytest.approx(math.exp(x), rel=1e-13, abs=0)
        assert log(math.exp(x)) == pytest.approx(x, abs=1e-13)
    assert (exp(0.0), log(1.0), log(0.0)) == (1, 0, -math.inf)
