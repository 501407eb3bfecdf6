"""The solver's entry point, for Python and for WebAssembly alike.

It searches in short slices, so that its caller can stop it and give it a larger table.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.moves import MOST_MOVES
from scorpion.kernel.board.state import BOARD, lay_out, legal_moves
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.solver.one_target.knots import KNOT, find_knot
from scorpion.kernel.solver.one_target.line import LINE, write_line
from scorpion.kernel.solver.one_target.search import SEARCH, WON, advance, begin
from scorpion.kernel.solver.table import clear

FIRST_TABLE = 1024
GROWTH = 4
SLICE = 4096
FAULTY = 3  # Beside the search's own states: its win did not hold when it was replayed.

SOLVER = np.dtype(
    [
        ("board", BOARD),
        ("legal", np.int32, MOST_MOVES),
        ("pause_at", np.int64),
        ("search", SEARCH),
        ("line", LINE),
        ("knot", KNOT),
    ],
    align=True,
)
Solvers = Any
"""An array of one `SOLVER`: Numba takes longer to pass a large record than to solve most deals."""


@compiled
def start(solvers: Solvers, table: Array, layout: Array, budget: int, prune: bool) -> int:
    """Search the first slice, with a table of `FIRST_TABLE` entries."""
    solver = solvers[0]
    clear(table)
    lay_out(solver.board, layout)
    begin(solver.search, solver.board, budget, prune)
    solver.pause_at = FIRST_TABLE // 2
    return resume(solvers, table)


@compiled
def resume(solvers: Solvers, table: Array) -> int:
    """Search one more slice. A win leaves its line in the solver."""
    solver = solvers[0]
    search = solver.search
    state = advance(search, table, solver.pause_at)
    solver.pause_at = search.nodes + min(search.nodes, SLICE)
    return FAULTY if state == WON and not write_line(solver.line, search) else state


@compiled
def explain(solvers: Solvers) -> None:
    """Leave a loss's knot in the solver."""
    solver = solvers[0]
    find_knot(solver.knot, solver.board, solver.search.proofs.parking)


@compiled
def entries_wanted(solvers: Solvers, entries: int) -> int:
    """The size of table that the next slice should have, given the present one."""
    return entries * GROWTH if 2 * solvers[0].pause_at > entries else entries


@compiled
def solve_all(solvers: Solvers, table: Array, layouts: Array, budget: int, results: Array) -> None:
    """For each layout: its state after one slice, its line's length, and its moves of cards."""
    solver = solvers[0]
    for index in range(len(layouts)):
        state = start(solvers, table, layouts[index], budget, True)
        results[index, 0] = state
        results[index, 1] = solver.line.length if state == WON else 0
        results[index, 2] = legal_moves(solver.board, solver.legal) - (not solver.board.dealt)
