"""The solver's entry points. They and their record are used as those of `kernel.solving` are."""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import count, lowest
from scorpion.kernel.board.cards import CARDS, RESERVE
from scorpion.kernel.board.kinds import name_cards
from scorpion.kernel.board.state import BOARD, OFF_TABLE, Board, depth_of, lay_out, route_of
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.solver.driver import FIRST_TABLE, SLICE
from scorpion.kernel.solver.one_target.knots import TOO_FEW_SPACES
from scorpion.kernel.solver.one_target.search import WON
from scorpion.kernel.solver.several_targets.ends import never_first, never_last
from scorpion.kernel.solver.several_targets.search import SEARCH, advance, begin
from scorpion.kernel.solver.several_targets.slides import MOST_STEPS, Walk
from scorpion.kernel.solver.table import clear

NONE_FIRST, NONE_LAST = TOO_FEW_SPACES + 1, TOO_FEW_SPACES + 2  # Kinds of link.

LINE = np.dtype([("length", np.int64), ("moves", np.int32, MOST_STEPS)], align=True)
# One link: its kind, how many numbers follow, and the column and depth of each card.
KNOT = np.dtype([("length", np.int64), ("links", np.uint8, 2 + 2 * CARDS)], align=True)
SOLVER = np.dtype(
    [("board", BOARD), ("pause_at", np.int64), ("line", LINE), ("knot", KNOT), ("search", SEARCH)],
    align=True,
)
Line = Any
Solvers = Any


@compiled
def start(solvers: Solvers, table: Array, layout: Array, budget: int, prune: bool) -> int:
    solver = solvers[0]
    clear(table)
    name_cards(layout)
    lay_out(solver.board, layout)
    begin(solver.search, solver.board, budget, prune)
    solver.pause_at = FIRST_TABLE // 2
    return resume(solvers, table)


@compiled
def resume(solvers: Solvers, table: Array) -> int:
    solver = solvers[0]
    search = solver.search
    state = advance(search, table, solver.pause_at)
    solver.pause_at = search.nodes + min(search.nodes, SLICE)
    if state == WON:
        _write_line(solver.line, search.walk)
    return state


@compiled
def _write_line(line: Line, walk: Walk) -> None:
    """The routes that lead to the walk's last step."""
    line.length, at = 0, walk.length - 1
    while at:
        line.length, at = line.length + 1, walk.steps[at].earlier
    at = walk.length - 1
    for index in range(line.length - 1, -1, -1):
        move, at = int(walk.steps[at].move), walk.steps[at].earlier
        line.moves[index] = route_of(walk.steps[at].board, move)


@compiled
def explain(solvers: Solvers) -> None:
    """The smaller of the two tests' knots, if either finds one."""
    board, knot = solvers[0].board, solvers[0].knot
    first, last = _least_knot(board, NONE_FIRST), _least_knot(board, NONE_LAST)
    use_last = last != 0 and (first == 0 or count(last) < count(first))
    cards = last if use_last else first
    knot.links[0], knot.links[1] = NONE_LAST if use_last else NONE_FIRST, 2 * count(cards)
    knot.length = 2 if cards else 0
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        column, depth = int(board.column[card]), 0
        if column != OFF_TABLE:
            depth = depth_of(board, card)
        for index in range(RESERVE if column == OFF_TABLE else 0):
            if board.reserve[index] == card:
                column, depth = board.columns, index
        knot.links[knot.length], knot.links[knot.length + 1] = column, depth
        knot.length += 2


@compiled
def _least_knot(board: Board, kind: int) -> int:
    """A knot that can spare none of its cards, or 0."""
    knot = _knot_among(board, board.loose, kind)
    for card in range(CARDS):
        smaller = _knot_among(board, knot & ~(1 << card), kind)
        knot = smaller if smaller else knot
    return knot


@compiled
def _knot_among(board: Board, cards: int, kind: int) -> int:
    return never_first(board, cards) if kind == NONE_FIRST else never_last(board, cards)
