"""The positions that slides and shifts connect, nearest first."""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has, scramble
from scorpion.kernel.board.cards import CARD_BITS, DEALT_COLUMNS, FLOOR, NOTHING, RESERVE, SUITS
from scorpion.kernel.board.kinds import kind_of
from scorpion.kernel.board.state import (
    BOARD,
    Board,
    is_reversible,
    legal_moves,
    moves_for_good,
    play,
)
from scorpion.kernel.jit import compiled
from scorpion.kernel.solver.several_targets.ends import is_frozen
from scorpion.kernel.solver.table import IN_USE

MOST_OPTIONS = DEALT_COLUMNS * SUITS + 1  # Each card of a kind to each column, and dealing.
MOST_STEPS = 2048

STEP = np.dtype(
    [
        ("board", BOARD),
        ("key", np.int64, 2),
        ("earlier", np.int32),  # The step that `move` leads from.
        ("move", np.int32),
    ],
    align=True,
)
WALK = np.dtype(
    [("length", np.int64), ("moves", np.int32, MOST_OPTIONS), ("steps", STEP, MOST_STEPS)],
    align=True,
)
Step = Any
Walk = Any


@compiled
def begin_walk(walk: Walk, board: Board) -> None:
    walk.steps[0].board, walk.length = board, 1
    _set_key(walk.steps[0])


@compiled
def try_move(walk: Walk, earlier: int, move: int) -> None:
    """Write the step that a move leads to past the end of the walk, to be kept or not."""
    step = walk.steps[walk.length]
    step.board, step.earlier, step.move = walk.steps[earlier].board, earlier, move
    play(step.board, move)
    _set_key(step)


@compiled
def has_room(walk: Walk) -> bool:
    return bool(walk.length + MOST_OPTIONS <= MOST_STEPS)


@compiled
def add_slides(walk: Walk, first: int, earlier: int) -> None:
    """Add what a slide or a shift leads to, unless it is among the steps from `first` on."""
    board = walk.steps[earlier].board
    for index in range(legal_moves(board, walk.moves)):
        if is_reversible(board, int(walk.moves[index])):
            try_move(walk, earlier, int(walk.moves[index]))
            key, at = walk.steps[walk.length].key, first
            while walk.steps[at].key[0] != key[0] or walk.steps[at].key[1] != key[1]:
                at += 1
            walk.length += at == walk.length


@compiled
def way_out(walk: Walk, board: Board) -> int:
    """The first of the fewest slides that allow a move for good, or NOTHING."""
    if is_frozen(board):
        return NOTHING
    begin_walk(walk, board)
    at = 0
    while at < walk.length:
        if at and moves_for_good(walk.steps[at].board, walk.moves):
            return first_move(walk, at)
        if has_room(walk):
            add_slides(walk, 0, at)
        at += 1
    return NOTHING


@compiled
def first_move(walk: Walk, step: int) -> int:
    """On the way to any step but the walk's first."""
    while walk.steps[step].earlier:
        step = walk.steps[step].earlier
    return int(walk.steps[step].move)


@compiled
def _set_key(step: Step) -> None:
    """A hash of each column's kinds. Its place counts only if the reserve is yet to land there."""
    board = step.board
    first = second = np.uint64(board.dealt)
    for column in range(DEALT_COLUMNS):
        one = np.uint64(column + 1 if column < RESERVE and not board.dealt else 0)
        other, card = ~one, int(board.top[column])
        while card < FLOOR:
            seen = kind_of(board.suits, card) << 1 | has(board.face_down, card)
            code = np.uint64(seen + 1 << CARD_BITS)  # Clear of the column's number.
            one, other = scramble(one + code), scramble(other ^ code)
            card = int(board.under[card])
        first, second = first + scramble(one), second + scramble(other)
    step.key[0], step.key[1] = np.int64(first) | IN_USE, np.int64(second)
