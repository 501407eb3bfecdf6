"""From the search's plan to a line that a person can play.

A plan has no sideways shifts and does not say which space a card takes. It says only which columns
the reserve must land on, by the card at the foot of each.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has
from scorpion.kernel.board.cards import KINGS, NOTHING, RESERVE, SUITS
from scorpion.kernel.board.moves import (
    DEAL,
    PARKS,
    card_of,
    landing_of,
    move_to,
    move_to_space,
    takes_space,
)
from scorpion.kernel.board.state import (
    BOARD,
    Board,
    aimed,
    foot_of,
    is_empty,
    is_legal,
    is_shift,
    last_space,
    play,
)
from scorpion.kernel.jit import compiled
from scorpion.kernel.solver.one_target.search import LONGEST_PLAN, Search
from scorpion.kernel.solver.one_target.shifts import (
    MOST_SHIFTS,
    ROUTES,
    find_landing,
    list_arrangements,
    list_shifted,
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
        ("wanted", np.uint8, RESERVE),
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
    while _drop_a_move_to_a_space(line, start):
        # Fewer shifts may do now that the card stays where it is.
        planned = line.planned
        _plan_again(line, start)
        if line.planned < min(planned, line.length):
            _realise(line, start)
    line.trial = start
    return _wins_from(line, 0)


@compiled
def _plan(line: Line, board: Board, move: int) -> None:
    if card_of(move) == NOTHING:
        for index in range(RESERVE):
            line.landing[index] = foot_of(board, landing_of(move, index))
    line.plan[line.planned] = card_of(move) | move & PARKS
    line.planned += 1


@compiled
def _plan_again(line: Line, start: Board) -> None:
    line.board, line.planned = start, 0
    for step in range(line.length):
        move = aimed(line.board, line.moves[step])
        if not is_shift(line.board, move):
            _plan(line, line.board, move)
        play(line.board, move)


@compiled
def _realise(line: Line, start: Board) -> None:
    if start.any_card:
        _follow_plan_with_parks(line, start)
        return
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
            _append(line, aimed(board, card))
        elif taken < route_length:
            _append(line, int(route[taken]))
            taken += 1
        else:
            _append(line, move_to(card, last_space(board)))
    return 0


@compiled
def _follow_plan_with_parks(line: Line, start: Board) -> None:
    """Any shifts are made at the last moment before the reserve that has a space."""
    line.board, last_chance = start, -1
    board = line.board
    for step in range(line.planned):
        if board.dealt:
            break
        if last_space(board) >= 0:
            last_chance = step
        play(board, _as_planned(line, int(line.plan[step])))
    line.board, line.length = start, 0
    for step in range(line.planned):
        if step == last_chance:
            _shift_to_landing(line, card_of(line.plan[step]))
        _append(line, _as_planned(line, int(line.plan[step])))


@compiled
def _as_planned(line: Line, step: int) -> int:
    """A card takes the space in which the reserve should find it, or else the last."""
    board, card = line.board, card_of(step)
    if not takes_space(step):
        return DEAL if card == NOTHING else aimed(board, card)
    for column in range(RESERVE):
        if not board.dealt and line.landing[column] == card and is_empty(board, column):
            return move_to_space(card, column)
    return move_to_space(card, last_space(board))


@compiled
def _shift_to_landing(line: Line, entering: int) -> None:
    """`entering` is about to take the last space, which must be its place in the landing."""
    landed = True
    for column in range(RESERVE):
        foot = line.landing[column]
        line.wanted[column] = NOTHING if foot == entering else foot
        landed &= line.wanted[column] == foot_of(line.board, column)
    if not landed:
        list_shifted(line.routes, line.board)
        for step in range(trace_route(line.routes, find_landing(line.routes, 0, line.wanted))):
            _append(line, int(line.routes.route[step]))


@compiled
def _append(line: Line, move: int) -> None:
    line.moves[line.length] = move
    line.length += 1
    play(line.board, move)


@compiled
def _drop_a_move_to_a_space(line: Line, start: Board) -> bool:
    """Take out the first such move that the line wins without, if there is one."""
    line.board = start
    for step in range(line.length):
        if takes_space(line.moves[step]):
            line.trial = line.board
            if _wins_from(line, step + 1):
                line.length -= 1
                for later in range(step, line.length):
                    line.moves[later] = line.moves[later + 1]
                return True
        play(line.board, aimed(line.board, line.moves[step]))
    return False


@compiled
def _wins_from(line: Line, first: int) -> bool:
    """Whether the moves from `first` on are legal on the trial board, and win."""
    for step in range(first, line.length):
        move = aimed(line.trial, line.moves[step])
        if not is_legal(line.trial, move):
            return False
        play(line.trial, move)
    return bool(line.trial.runs == SUITS)
