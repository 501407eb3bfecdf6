"""The fewest sideways shifts that bring each choice of columns under the reserve.

Shifts change only the order of the columns, and can always wait until a King or the reserve is
about to take a space. Each such moment is a *stage*. An *arrangement* is an order of the columns at
one stage, and a *route* is the moves to a space, shifts or not, that lead to it.
"""

from math import comb, perm
from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import ALL_CARDS, DEALT_COLUMNS, NOTHING, RESERVE, SUITS
from scorpion.kernel.board.moves import move_to_space
from scorpion.kernel.board.state import Board, entrants, foot_of
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.solver.one_target.choices import MOST_LANDINGS

MOST_STAGES = SUITS + 1
# Several stages are listed only where Kings alone can be shifted.
KING_LANDINGS = sum(comb(RESERVE, kings) * perm(SUITS, kings) for kings in range(RESERVE + 1))
MOST_ARRANGEMENTS = max(MOST_STAGES * KING_LANDINGS, MOST_LANDINGS)
# A column is put in its place by one shift, after at most one other that clears the place.
MOST_SHIFTS = 2 * RESERVE
LONGEST_ROUTE = MOST_SHIFTS + SUITS

STAGE = np.dtype(
    [
        ("feet", np.int64),  # The cards at the foot of a column,
        ("shiftable", np.int64),  # and those among them that may be shifted.
        ("king", np.int64),  # The King that takes a space next.
    ],
    align=True,
)
ARRANGEMENT = np.dtype(
    [
        ("stage", np.int32),
        ("earlier", np.int32),  # The arrangement that `move` leads from.
        ("move", np.int32),
        ("feet", np.uint8, DEALT_COLUMNS),
    ],
    align=True,
)
ROUTES = np.dtype(
    [
        ("stages", STAGE, MOST_STAGES),
        ("found", np.int64),
        # With a spare one, in which the next is tried.
        ("arrangements", ARRANGEMENT, MOST_ARRANGEMENTS + 1),
        ("route", np.int32, LONGEST_ROUTE),
    ],
    align=True,
)
Routes = Any


@compiled
def list_shifted(routes: Routes, board: Board) -> int:
    """List the arrangements that shifts alone can reach, the board's own first."""
    if board.dealt:
        routes.found = 1
        return 1
    note_stage(routes, 0, board, NOTHING)
    return list_arrangements(routes, 1)


@compiled
def note_stage(routes: Routes, number: int, board: Board, king: int) -> None:
    stage = routes.stages[number]
    stage.feet, stage.king = 0, king
    for column in range(DEALT_COLUMNS):
        stage.feet |= 1 << foot_of(board, column) & ALL_CARDS
        if number == 0:
            routes.arrangements[0].feet[column] = foot_of(board, column)
    stage.shiftable = stage.feet & entrants(board) & ~board.face_down


@compiled
def list_arrangements(routes: Routes, stages: int) -> int:
    """Breadth first by the number of shifts, with one arrangement for each landing and stage."""
    routes.arrangements[0].stage, routes.found = 0, 1
    first = 0
    while first < routes.found:
        end = first
        while end < routes.found:
            number = routes.arrangements[end].stage
            if number + 1 < stages:
                _enter_space(routes, end, routes.stages[number].king, number + 1)
            end += 1
        for index in range(first, end):
            number = routes.arrangements[index].stage
            shiftable = routes.stages[number].shiftable
            while shiftable:
                _enter_space(routes, index, lowest(shiftable), number)
                shiftable &= shiftable - 1
        first = end
    return int(routes.found)


@compiled
def find_landing(routes: Routes, stage: int, landing: Array) -> int:
    """The arrangement whose first columns have these feet, or `routes.found` if none is listed."""
    for index in range(routes.found):
        arrangement = routes.arrangements[index]
        same = arrangement.stage == stage
        for column in range(RESERVE):
            same &= arrangement.feet[column] == landing[column]
        if same:
            return index
    return int(routes.found)


@compiled
def trace_route(routes: Routes, arrangement: int) -> int:
    """Fill in the route to an arrangement, and say how long it is."""
    length, at = 0, arrangement
    while at:
        length, at = length + 1, routes.arrangements[at].earlier
    at = arrangement
    for step in range(length - 1, -1, -1):
        routes.route[step], at = routes.arrangements[at].move, routes.arrangements[at].earlier
    return length


@compiled
def _enter_space(routes: Routes, earlier: int, card: int, stage: int) -> None:
    feet, staying = routes.arrangements[earlier].feet, routes.stages[stage].feet
    for space in range(DEALT_COLUMNS):
        if feet[space] != NOTHING:
            continue
        after = routes.arrangements[routes.found]
        after.stage, after.earlier, after.move = stage, earlier, move_to_space(card, space)
        for column in range(DEALT_COLUMNS):
            foot = card if column == space else NOTHING if feet[column] == card else feet[column]
            after.feet[column] = foot if has(staying, foot) else NOTHING
        if find_landing(routes, stage, after.feet) == routes.found:
            routes.found += 1
