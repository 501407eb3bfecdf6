"""What the WebAssembly module exports. tools/build_wasm.py builds it from this.

Each function takes the address of one `WORKSPACE`, reads a request from its `mail`, writes its
reply there, and returns the reply's length. A request is one argument and then a layout. In a
reply a move is two numbers: its card, which is NOTHING for dealing, and the number of the space
that it takes, or 0.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board import LONGEST_LAYOUT, lay_out
from scorpion.kernel.cards import NOTHING
from scorpion.kernel.choices import MOST_LANDINGS
from scorpion.kernel.fair import scores
from scorpion.kernel.jit import compiled
from scorpion.kernel.knots import LONGEST_LINKS
from scorpion.kernel.moves import card_of, column_of, takes_space
from scorpion.kernel.rules import COLUMN_COUNT
from scorpion.kernel.search import LOST, PAUSED, WON
from scorpion.kernel.shifts import MOST_SHIFTS, list_shifted, trace_route
from scorpion.kernel.solving import (
    FIRST_TABLE,
    GROWTH,
    SOLVER,
    entries_wanted,
    explain,
    resume,
    start,
)
from scorpion.kernel.table import clear, copy_entries

# Each larger table follows the last. Memory that is never reached costs a browser nothing.
TABLES = 6
TABLE_ENTRIES = sum(FIRST_TABLE * GROWTH**step for step in range(TABLES))
LONGEST_MAIL = max(2 + LONGEST_LINKS, MOST_LANDINGS * (1 + 2 * MOST_SHIFTS))

WORKSPACE = np.dtype(
    [
        ("mail", np.float64, LONGEST_MAIL),
        ("written", np.int64),
        ("layout", np.uint8, LONGEST_LAYOUT),
        ("solvers", SOLVER, 1),
        ("fair", scores.FAIR),
        ("tables", np.int64, (TABLE_ENTRIES, 2)),
    ],
    align=True,
)
Workspace = Any


@compiled
def solve(work: Workspace) -> None:
    """The argument is the node budget. Replies with the state, the nodes, and the line or knot."""
    budget, solvers = int(work.mail[0]), work.solvers[:]
    solver = solvers[0]
    table, used = work.tables[:FIRST_TABLE], FIRST_TABLE
    state = start(solvers, table, work.layout[: _read_layout(work)], budget, True)
    while state == PAUSED and solver.search.nodes < budget:
        entries = entries_wanted(solvers, len(table))
        if len(table) < entries <= TABLE_ENTRIES - used:
            larger, used = work.tables[used : used + entries], used + entries
            clear(larger)
            copy_entries(table, larger)
            table = larger
        state = resume(solvers, table)
    _write(work, state)
    _write(work, solver.search.nodes)
    if state == WON:
        for step in range(solver.line.length):
            _write_move(work, solver.line.moves[step])
    elif state == LOST:
        explain(solvers)
        for index in range(solver.knot.length):
            _write(work, solver.knot.links[index])


@compiled
def favourite(work: Workspace) -> None:
    _write_move(work, scores.favourite(work.fair, work.layout[: _read_layout(work)]))


@compiled
def choose(work: Workspace) -> None:
    """The argument is the seed. Replies with the fair player's move."""
    seen = work.layout[: _read_layout(work)]
    _write_move(work, scores.choose(work.fair, seen, int(work.mail[0])))


@compiled
def rank(work: Workspace) -> None:
    """The argument is the seed. Replies with each legal move and its score."""
    seen = work.layout[: _read_layout(work)]
    for index in range(scores.rank(work.fair, seen, int(work.mail[0]))):
        _write_move(work, work.fair.moves[index])
        _write(work, work.fair.scores[index])


@compiled
def shift_routes(work: Workspace) -> None:
    """Replies with the route to each order of the columns: its length, and then its shifts."""
    board, routes = work.solvers[0].board, work.solvers[0].line.routes
    lay_out(board, work.layout[: _read_layout(work)])
    for arrangement in range(list_shifted(routes, board)):
        length = trace_route(routes, arrangement)
        _write(work, length)
        for step in range(length):
            _write_move(work, routes.route[step])


EXPORTS = (solve, favourite, choose, rank, shift_routes)


@compiled
def _read_layout(work: Workspace) -> int:
    """Take the request's layout, say how long it is, and begin the reply."""
    length = piles = work.written = 0
    while piles <= work.mail[1 + COLUMN_COUNT]:
        work.layout[length] = int(work.mail[1 + length])
        piles += work.layout[length] == NOTHING
        length += 1
    return length


@compiled
def _write(work: Workspace, number: float) -> None:
    work.mail[work.written] = number
    work.written += 1


@compiled
def _write_move(work: Workspace, move: int) -> None:
    _write(work, card_of(move))
    _write(work, column_of(move) + 1 if takes_space(move) else 0)
