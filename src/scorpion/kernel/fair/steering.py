"""Scores when only the order of the reserve is unseen.

Nothing is learned before the reserve is dealt, so one plan must serve for all six orders. The
search looks for the moment to deal at which the most of them can still be won.
"""

from itertools import permutations

import numpy as np

from scorpion.kernel.bits import count, has
from scorpion.kernel.board import (
    BOARD,
    COLUMNS,
    DEAL,
    RESERVE,
    Array,
    Board,
    column_of,
    is_empty,
    is_shift,
    play,
)
from scorpion.kernel.choices import MOST_CHOICES, list_deals, list_moves, swappable_columns
from scorpion.kernel.fair.lookahead import Lookahead, decide
from scorpion.kernel.jit import compiled
from scorpion.kernel.order import is_hopeless
from scorpion.kernel.search import DEEPEST, LOST, WON
from scorpion.kernel.table import add, holds, key_of

ORDERS = np.array(list(permutations(range(RESERVE))))
SEARCH_BUDGET = 400
PLAN_BUDGET = 6000
PLAN_TABLE = 8192
STACK = DEEPEST * 10  # No position has more than ten moves to try.


@compiled
def winnable_orders(lookahead: Lookahead, board: Board) -> int:
    """How many orders of the reserve may be winnable for one who knows them: no plan wins more."""
    boards, found = np.zeros(1, BOARD), 0
    for order in range(len(ORDERS)):
        _reorder(boards, board, order)
        found += decide(lookahead, boards[0], SEARCH_BUDGET) != LOST
    return found


@compiled
def _orders_won_by_dealing(lookahead: Lookahead, board: Board, deal: int, to_beat: int) -> int:
    """How many orders can be won after dealing now, or no more than `to_beat` if it is not more."""
    boards, hopeful = np.zeros(1, BOARD), 0
    for order in range(len(ORDERS)):
        _reorder(boards, board, order)
        play(boards[0], deal)
        if not is_hopeless(boards[0], lookahead.searches[0].orders[0]):
            hopeful |= 1 << order
        elif count(hopeful) + len(ORDERS) - order - 1 <= to_beat:
            return 0
    for order in range(len(ORDERS)):
        if has(hopeful, order) and count(hopeful) > to_beat:
            _reorder(boards, board, order)
            play(boards[0], deal)
            if decide(lookahead, boards[0], SEARCH_BUDGET) != WON:
                hopeful &= ~(1 << order)
    return count(hopeful)


@compiled
def orders_won_after(lookahead: Lookahead, board: Board, move: int, enough: int) -> int:
    """The most orders that a plan starting with the move was found to win."""
    if move == DEAL:
        return _orders_won_by_dealing(lookahead, board, move, -1)
    boards = np.zeros(1, BOARD)
    boards[0] = board
    play(boards[0], move)
    return orders_won_from(lookahead, boards[0], enough)


@compiled
def orders_won_from(lookahead: Lookahead, board: Board, enough: int) -> int:
    """Depth first, with shifts folded into the deal as the solver folds them."""
    seen, moves = np.zeros((PLAN_TABLE, 2), np.int64), np.zeros(MOST_CHOICES, np.int32)
    stack, swappable = np.zeros(STACK, BOARD), np.zeros(STACK, np.int64)
    stack[0] = board
    waiting, work, best = 1, 0, 0
    while waiting and work < PLAN_BUDGET and best < enough:
        waiting -= 1
        stack[-1] = stack[waiting]
        current = stack[-1]
        free = swappable_columns(current, swappable[waiting])
        if holds(seen, key_of(current, free)):
            continue
        add(seen, key_of(current, free))
        work += 1
        if is_hopeless(current, lookahead.searches[0].orders[0]):
            continue
        found = list_moves(current, moves)
        for index in range(found, list_deals(current, free, moves, found)):
            if best < enough:
                best = max(
                    best, _orders_won_by_dealing(lookahead, current, int(moves[index]), best)
                )
                work += 1
        for index in range(found - 1, -1, -1):
            stack[waiting], swappable[waiting] = current, free
            play(stack[waiting], moves[index])
            waiting += 1
    return best


@compiled
def is_worth_trying(board: Board, move: int) -> bool:
    """False for a shift, and for a King's move to a space just like one further right."""
    if move == DEAL:
        return True
    column = column_of(move)
    if is_empty(board, column) and (board.dealt or column >= RESERVE):
        for other in range(column + 1, COLUMNS):
            if is_empty(board, other):
                return False
    return not is_shift(board, move)


@compiled
def _reorder(boards: Array, board: Board, order: int) -> None:
    boards[0] = board
    for index in range(RESERVE):
        boards[0].reserve[index] = board.reserve[ORDERS[order, index]]
