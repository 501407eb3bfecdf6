"""Drives whichever solver the rules call for.

It searches in short slices. Between them the table can grow, and the caller can stop it.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.kinds import name_cards
from scorpion.kernel.board.layouts import lay_out
from scorpion.kernel.board.moves import MOST_MOVES
from scorpion.kernel.board.names import name_of
from scorpion.kernel.board.rules import SUITS_RULE
from scorpion.kernel.board.state import BOARD, legal_moves
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.protocol import FAULTY, FIRST_TABLE, GROWTH, PAUSED, WON
from scorpion.kernel.solver.one_target import search as one
from scorpion.kernel.solver.one_target.knots import KNOT, find_knot
from scorpion.kernel.solver.one_target.line import LINE, write_line
from scorpion.kernel.solver.several_targets import search as several
from scorpion.kernel.solver.several_targets.knots import find_end_knot
from scorpion.kernel.solver.several_targets.slides import MOST_STEPS
from scorpion.kernel.solver.table import clear, spread

SLICE = 4096

# The names of moves that win. The coach may put a few more before the solver's.
WIN = np.dtype([("length", np.int64), ("names", np.int32, MOST_STEPS + 32)], align=True)
SOLVER = np.dtype(
    [
        ("pause", np.float64),  # The caller may set it at any time, from another thread too.
        ("board", BOARD),
        ("legal", np.int32, MOST_MOVES),
        ("budget", np.int64),
        ("nodes", np.int64),
        ("entries", np.int64),  # So much of the table is in use.
        ("one", one.SEARCH),
        ("line", LINE),
        ("win", WIN),
        ("knot", KNOT),
        ("several", several.SEARCH),
    ],
    align=True,
)
Solver = Any
Win = Any


@compiled
def start(solver: Solver, table: Array, layout: Array, budget: int, prune: bool) -> None:
    """Pruning is turned off only to test and measure it."""
    solver.budget, solver.nodes, solver.entries = budget, 0, FIRST_TABLE
    clear(table[:FIRST_TABLE])
    if layout[SUITS_RULE]:
        name_cards(layout)
        lay_out(solver.board, layout)
        several.begin(solver.several, solver.board, budget, prune)
    else:
        lay_out(solver.board, layout)
        one.begin(solver.one, solver.board, budget, prune)


@compiled
def search(solver: Solver, table: Array) -> int:
    """Go on to a verdict, the budget's end or, once `pause` is set, the end of a slice."""
    while True:
        until = solver.nodes + min(solver.nodes, SLICE) if solver.nodes else FIRST_TABLE // 2
        if 2 * until > solver.entries and GROWTH * solver.entries <= len(table):
            spread(table[: GROWTH * solver.entries], solver.entries)
            solver.entries *= GROWTH
        if solver.board.suits:
            state = several.advance(solver.several, table[: solver.entries], until)
            solver.nodes = solver.several.nodes
        else:
            state = one.advance(solver.one, table[: solver.entries], until)
            solver.nodes = solver.one.nodes
        if state == WON:
            return _write_win(solver)
        if state != PAUSED or solver.nodes >= solver.budget or solver.pause:
            return state


@compiled
def _write_win(solver: Solver) -> int:
    win, line, walk = solver.win, solver.line, solver.several.walk
    if not solver.board.suits:
        holds = write_line(line, solver.one)
        win.length = line.length
        for step in range(line.length):
            win.names[step] = name_of(solver.board, int(line.moves[step]))
        return WON if holds else FAULTY
    win.length, at = 0, walk.length - 1
    while at:
        win.length, at = win.length + 1, walk.steps[at].earlier
    at = walk.length - 1
    for step in range(win.length - 1, -1, -1):
        move, at = int(walk.steps[at].move), walk.steps[at].earlier
        win.names[step] = name_of(walk.steps[at].board, move)
    return WON


@compiled
def explain(solver: Solver) -> None:
    """Leave a loss's knot in the solver."""
    if solver.board.suits:
        find_end_knot(solver.knot, solver.board)
    else:
        find_knot(solver.knot, solver.board, solver.one.proofs.parking)


@compiled
def solve_all(solvers: Array, table: Array, layouts: Array, budget: int, results: Array) -> None:
    """For each layout: its state, its line's length, and its moves of cards."""
    solver = solvers[0]
    solver.pause = 0
    for index in range(len(layouts)):
        start(solver, table, layouts[index], budget, True)
        state = search(solver, table)
        results[index, 0] = state
        results[index, 1] = solver.win.length if state == WON else 0
        results[index, 2] = legal_moves(solver.board, solver.legal) - (not solver.board.dealt)
