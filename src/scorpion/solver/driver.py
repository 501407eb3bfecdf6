"""Runs the kernel's solver, and replays its wins on the readable engine."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from scorpion.kernel import solving
from scorpion.kernel.convert import layout_of, move_of
from scorpion.kernel.jit import Array
from scorpion.kernel.line import Line
from scorpion.kernel.search import LOST, PAUSED
from scorpion.kernel.table import ENTRY_BYTES, copy_entries, new_table
from scorpion.moves import Move
from scorpion.position import Position, Status
from scorpion.solver.reasons import Reason, reason_for_loss, reason_for_win
from scorpion.solver.solution import Solution, Verdict


def search(
    position: Position,
    max_nodes: int,
    memory_mb: int,
    cancel: Callable[[], bool] | None = None,
    *,
    prune: bool = True,
) -> Solution:
    """The work of `solve`, its only caller. Pruning is turned off only to test and measure it."""
    solvers, table = np.empty(1, solving.SOLVER), np.empty((solving.FIRST_TABLE, 2), np.int64)
    solver = solvers[0]
    state = solving.start(solvers, table, layout_of(position), max_nodes, prune)
    while True:
        nodes = int(solver["search"]["nodes"])
        if state == LOST:
            solving.explain(solvers)
            knot = solver["knot"]
            reason = reason_for_loss(knot["links"][: knot["length"]].tobytes())
            return Solution(Verdict.UNWINNABLE, [], nodes, reason)
        if state != PAUSED:
            moves = _replayed(solver["line"], position)
            return Solution(Verdict.WINNABLE, moves, nodes, reason_for_win(len(moves)))
        if nodes >= max_nodes:
            cause = f"the budget of {max_nodes:,} nodes ran out"
            return Solution(Verdict.UNDECIDED, [], nodes, Reason(cause))
        if cancel and cancel():
            return Solution(Verdict.UNDECIDED, [], nodes, Reason("the search was cancelled"))
        table = _grown(table, solving.entries_wanted(solvers, len(table)), memory_mb)
        state = solving.resume(solvers, table)


def _grown(table: Array, entries: int, memory_mb: int) -> Array:
    """The old table and the new one exist together for a moment, and both must fit the cap."""
    if entries == len(table) or (len(table) + entries) * ENTRY_BYTES > memory_mb * 10**6:
        return table
    larger = new_table(entries)
    copy_entries(table, larger)
    return larger


def _replayed(line: Line, start: Position) -> list[Move]:
    moves = list(map(move_of, line["moves"][: line["length"]].tolist()))
    if reduce(Position.after, moves, start).status != Status.WON:
        raise AssertionError(f"the solver's line does not win:\n{start}")
    return moves
