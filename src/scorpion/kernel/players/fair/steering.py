"""Scores when only the order of the reserve is unseen.

Nothing is learned before the reserve is dealt, so one plan must serve for all six orders. The
search looks for the moment to deal at which the most of them can still be won.
"""

from itertools import permutations

import numpy as np

from scorpion.kernel.board.bits import count, has
from scorpion.kernel.board.cards import NOTHING, RESERVE
from scorpion.kernel.board.moves import DEAL, MOST_MOVES
from scorpion.kernel.board.state import (
    BOARD,
    Board,
    is_lift,
    is_shift,
    last_space,
    legal_moves,
    play,
)
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.fair.lookahead import UNDECIDED, decide, is_proved_lost
from scorpion.kernel.players.fair.sampling import Fair, is_possible
from scorpion.kernel.protocol import LOST, PAUSED
from scorpion.kernel.solver.one_target.choices import (
    MOST_CHOICES,
    MOST_TABLEAU_MOVES,
    list_deals,
    list_moves,
    swappable_columns,
)
from scorpion.kernel.solver.one_target.search import LONGEST_PLAN
from scorpion.kernel.solver.one_target.shifts import ROUTES, list_shifted, trace_route
from scorpion.kernel.solver.table import add, clear, holds, key_of

ORDERS = np.array(list(permutations(range(RESERVE))))
SEARCH_BUDGET = 400
PLAN_BUDGET = 6000
PLAN_TABLE = 8192
STACK = LONGEST_PLAN * MOST_TABLEAU_MOVES

STEERING = np.dtype(
    [
        ("shifted", BOARD),
        ("moved", BOARD),
        ("current", BOARD),
        ("reordered", BOARD),
        ("routes", ROUTES),
        ("legal", np.int32, MOST_MOVES),
        ("choices", np.int32, MOST_CHOICES),
        ("seen", np.int64, (PLAN_TABLE, 2)),
        ("stack", BOARD, STACK),
        ("swappable", np.int64, STACK),
    ],
    align=True,
)


@compiled
def score_by_steering(fair: Fair) -> None:
    """The share of orders that each move wins. A shift is added if it beats them all."""
    board = fair.board
    enough, best = float(_winnable_orders(fair, board)), 0.0
    orders = max(_possible_orders(fair), enough, 1)
    for index in range(fair.count if enough else 0):
        if best < enough or fair.wanted[index]:
            won = min(_orders_won_after(fair, board, int(fair.moves[index]), enough), enough)
            fair.scores[index], best = won / orders, max(best, won)
    if best < enough and last_space(board) >= 0:
        goal = min(_orders_won_from(fair, board, enough), enough)
        shift = _first_shift_towards(fair, goal) if goal > best else NOTHING
        if shift != NOTHING:
            fair.moves[fair.count], fair.scores[fair.count] = shift, goal / orders
            fair.count += 1


@compiled
def _possible_orders(fair: Fair) -> int:
    """All six, less those that would have lost a start that is known to be winnable."""
    guess, possible = fair.guess, len(ORDERS)
    for order in range(len(ORDERS) if fair.knows_start else 0):
        for index in range(RESERVE):
            guess.layout[guess.unseen_at[index]] = fair.board.reserve[ORDERS[order, index]]
        if not is_possible(fair) or decide(fair.lookahead, fair.started, SEARCH_BUDGET) == LOST:
            possible -= 1
    return possible


@compiled
def _first_shift_towards(fair: Fair, goal: float) -> int:
    """The first of the fewest shifts after which another move wins so many orders, or NOTHING."""
    steering = fair.steering
    routes, board = steering.routes, steering.shifted
    for arrangement in range(1, list_shifted(routes, fair.board)):
        steering.shifted = fair.board
        for step in range(trace_route(routes, arrangement)):
            play(board, int(routes.route[step]))
        for index in range(legal_moves(board, steering.legal)):
            move = int(steering.legal[index])
            for_good = not is_shift(board, move) and not is_lift(board, move)
            if for_good and _orders_won_after(fair, board, move, goal) >= goal:
                return int(routes.route[0])
    return NOTHING


@compiled
def _winnable_orders(fair: Fair, board: Board) -> int:
    """How many orders of the reserve may be winnable for one who knows them: no plan wins more."""
    reordered, found = fair.steering.reordered, 0
    for order in range(len(ORDERS)):
        _reorder(fair, board, order)
        found += decide(fair.lookahead, reordered, SEARCH_BUDGET) != LOST
    return found


@compiled
def _orders_won_by_dealing(fair: Fair, board: Board, deal: int, to_beat: float) -> float:
    """How many orders can be won after dealing now, or no more than `to_beat` if not more."""
    reordered, hopeful, doubt = fair.steering.reordered, 0, 0.0
    for order in range(len(ORDERS)):
        _reorder(fair, board, order)
        play(reordered, deal)
        if not is_proved_lost(fair.lookahead, reordered):
            hopeful |= 1 << order
        elif count(hopeful) + len(ORDERS) - order - 1 <= to_beat:
            return 0.0
    for order in range(len(ORDERS)):
        if has(hopeful, order) and count(hopeful) > to_beat:
            _reorder(fair, board, order)
            play(reordered, deal)
            verdict = decide(fair.lookahead, reordered, SEARCH_BUDGET)
            hopeful &= ~(int(verdict == LOST) << order)
            doubt += (1 - UNDECIDED) * (verdict == PAUSED)
    return count(hopeful) - doubt


@compiled
def _orders_won_after(fair: Fair, board: Board, move: int, enough: float) -> float:
    """The most orders that a plan starting with the move was found to win."""
    if move == DEAL:
        return _orders_won_by_dealing(fair, board, move, -1.0)
    fair.steering.moved = board
    play(fair.steering.moved, move)
    return _orders_won_from(fair, fair.steering.moved, enough)


@compiled
def _orders_won_from(fair: Fair, board: Board, enough: float) -> float:
    """Depth first, with shifts folded into the deal as the solver folds them."""
    steering = fair.steering
    seen, moves, current = steering.seen[:], steering.choices, steering.current
    stack, swappable = steering.stack, steering.swappable
    clear(seen)
    stack[0], swappable[0] = board, 0
    waiting, work, best = 1, 0, 0.0
    while waiting and work < PLAN_BUDGET and best < enough:
        waiting -= 1
        steering.current = stack[waiting]
        free = swappable_columns(current, swappable[waiting])
        if holds(seen, key_of(current, free, 0)):
            continue
        add(seen, key_of(current, free, 0))
        work += 1
        if is_proved_lost(fair.lookahead, current):
            continue
        found = list_moves(current, moves)
        for index in range(found, list_deals(current, free, moves, found)):
            if best < enough:
                best = max(best, _orders_won_by_dealing(fair, current, int(moves[index]), best))
                work += 1
        for index in range(found - 1, -1, -1):
            stack[waiting], swappable[waiting] = current, free
            play(stack[waiting], moves[index])
            waiting += 1
    return best


@compiled
def _reorder(fair: Fair, board: Board, order: int) -> None:
    fair.steering.reordered = board
    for index in range(RESERVE):
        fair.steering.reordered.reserve[index] = board.reserve[ORDERS[order, index]]
