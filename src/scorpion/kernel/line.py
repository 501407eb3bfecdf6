"""From the search's plan to a line that a person can play.

A plan has no sideways shifts and does not say where its Kings go. It says only which columns the
reserve must land on, by the card at the foot of each.
"""

from typing import Any

import numpy as np

from scorpion.kernel.bits import has
from scorpion.kernel.board import BOARD, Board, foot_of, is_legal, is_shift, last_space, play
from scorpion.kernel.cards import KINGS, NOTHING, RESERVE, SUITS
from scorpion.kernel.jit import compiled
from scorpion.kernel.moves import DEAL, card_of, landing_of, move_to
from scorpion.kernel.search import LONGEST_PLAN, Search
from scorpion.kernel.shifts import (
    MOST_SHIFTS,
    ROUTES,
    find_landing,
    list_arrangements,
    note_stage,
    trace_route,
)

LONGEST_LINE = LONGEST_PLAN + MOST_SHIFTS

LINE = np.dtype(
    [
        ("length", np.int64),
        ("moves", np.int32, LONGEST_LINE),
        ("planned", np.int64),
        ("plan", np.int32, LONGEST_PLAN),
        ("landing", np.uint8, RESERVE),
        ("board", BOARD),
        ("trial", BOARD),
        ("routes", ROUTES),
    ],
    align=True,
)
Line = Any


@compiled
def write_line(line: Line, search: Search) -> bool:
    """Write out the win that a search has found, and say whether it holds when it is replayed."""
    start = search.frames[0].board
    line.planned = 0
    for step in range(search.depth):
        frame = search.frames[step]
        _plan(line, frame.board, frame.moves[frame.tried - 1])
    _realise(line, start)
    while _drop_a_king_move(line, start):
        # Fewer shifts may do now that the King stays where it is.
        _plan_again(line, start)
        if line.planned < line.length:
            _realise(line, start)
    line.trial = start
    return _wins_from(line, 0)


@compiled
def _plan(line: Line, board: Board, move: int) -> None:
    if card_of(move) == NOTHING:
        for index in range(RESERVE):
            line.landing[index] = foot_of(board, landing_of(move, index))
    line.plan[line.planned] = card_of(move)
    line.planned += 1


@compiled
def _plan_again(line: Line, start: Board) -> None:
    line.board, line.planned = start, 0
    for step in range(line.length):
        move = _aimed(line.board, line.moves[step])
        if not is_shift(line.board, move):
            _plan(line, line.board, move)
        play(line.board, move)


@compiled
def _realise(line: Line, start: Board) -> None:
    stages = _follow_plan(line, start, 0)
    if stages:
        list_arrangements(line.routes, stages)
        wanted = find_landing(line.routes, stages - 1, line.landing)
        _follow_plan(line, start, trace_route(line.routes, wanted))


@compiled
def _follow_plan(line: Line, start: Board, route_length: int) -> int:
    """Kings keep to the route, and past its end take the last space.

    Returns 0 or, where the reserve would not land as planned, the stages that a route must pass.
    """
    line.board, line.length = start, 0
    board, route = line.board, line.routes.route
    stages = taken = 0
    for step in range(line.planned):
        card = int(line.plan[step])
        if not board.dealt and (card == NOTHING or has(KINGS, card)):
            note_stage(line.routes, stages, board, card)
            stages += 1
            while taken < route_length and is_shift(board, route[taken]):
                _append(line, int(route[taken]))
                taken += 1
        if card == NOTHING:
            for index in range(RESERVE):
                if foot_of(board, index) != line.landing[index]:
                    return stages
            _append(line, DEAL)
        elif not has(KINGS, card):
            _append(line, _aimed(board, card))
        elif taken < route_length:
            _append(line, int(route[taken]))
            taken += 1
        else:
            _append(line, move_to(card, last_space(board)))
    return 0


@compiled
def _append(line: Line, move: int) -> None:
    line.moves[line.length] = move
    line.length += 1
    play(line.board, move)


@compiled
def _drop_a_king_move(line: Line, start: Board) -> bool:
    """Take out the first King move that the line wins without, if there is one."""
    line.board = start
    for step in range(line.length):
        if has(KINGS, card_of(line.moves[step])):
            line.trial = line.board
            if _wins_from(line, step + 1):
                line.length -= 1
                for later in range(step, line.length):
                    line.moves[later] = line.moves[later + 1]
                return True
        play(line.board, _aimed(line.board, line.moves[step]))
    return False


@compiled
def _wins_from(line: Line, first: int) -> bool:
    """Whether the moves from `first` on are legal on the trial board, and win."""
    for step in range(first, line.length):
        move = _aimed(line.trial, line.moves[step])
        if not is_legal(line.trial, move):
            return False
        play(line.trial, move)
    return bool(line.trial.runs == SUITS)


@compiled
def _aimed(board: Board, move: int) -> int:
    """A card below King goes to its target, whichever column that is in by now."""
    card = card_of(move)
    if card == NOTHING or has(KINGS, card):
        return move
    return move_to(card, board.column[card + 1])
