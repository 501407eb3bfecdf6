import numpy as np
import pytest

from scorpion import Position, ScorpionError, advise, solve
from scorpion.coach.packing import board_of, move_in, move_of
from scorpion.engine.cards import DECK
from scorpion.engine.reversible import keeps_verdict
from scorpion.engine.rules import Reserve, Rules, Space, Suits
from scorpion.kernel.board import state as kernel
from scorpion.kernel.board.cards import FLOOR, NOTHING
from scorpion.kernel.board.kinds import face_of
from scorpion.kernel.board.moves import MOST_MOVES, move_to, move_to_space
from scorpion.kernel.solver.table import add, holds, new_table
from tests.support import ONE_TARGET, SEVERAL_TARGETS, random_game, sized


def columns_of(board):
    columns = []
    for column in range(board["columns"]):
        cards, at = [], board["over"][FLOOR + column]
        while at != NOTHING:
            cards.append(DECK[face_of(board["suits"], int(at))])
            at = board["over"][at]
        columns.append(tuple(cards))
    return tuple(columns)


@pytest.mark.parametrize("rules", ONE_TARGET)
def test_the_kernel_plays_as_the_readable_engine_does(rules):
    codes = np.zeros(MOST_MOVES, np.int32)
    for number in range(1, sized(41, 201)):
        game = random_game(number, rules)
        board = board_of(game.positions[0])
        for position, move in zip(game.positions, [*game.moves, None], strict=True):
            legal = {move_of(code): int(code) for code in codes[: kernel.legal_moves(board, codes)]}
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
    codes, runs = np.zeros(MOST_MOVES, np.int32), 0
    for number in range(1, sized(16, 101)):
        game = random_game(number, rules)
        board = board_of(game.positions[0])
        for position, move in zip(game.positions, [*game.moves, None], strict=True):
            found = codes[: kernel.legal_moves(board, codes)].tolist()
            legal = {move_in(position, kernel.route_of(board, code)): code for code in found}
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
