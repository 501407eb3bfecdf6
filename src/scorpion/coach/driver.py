"""Runs the kernel's solver, and replays its wins on the readable engine."""

from collections.abc import Callable

import numpy as np

from scorpion.coach.packing import layout_of, move_in, move_of
from scorpion.coach.reasons import Reason, reason_for_loss
from scorpion.coach.solution import Solution, Verdict
from scorpion.engine.moves import Move
from scorpion.engine.position import Position, Status
from scorpion.kernel.jit import Array
from scorpion.kernel.solver import driver as solving
from scorpion.kernel.solver.one_target.line import Line
from scorpion.kernel.solver.one_target.search import LOST, PAUSED
from scorpion.kernel.solver.several_targets import solving as twins
from scorpion.kernel.solver.table import ENTRY_BYTES, copy_entries, new_table
from scorpion.words import message


def search(
    position: Position,
    max_nodes: int,
    memory_mb: int,
    cancel: Callable[[], bool] | None = None,
    *,
    prune: bool = True,
) -> Solution:
    """The work of `solve`, its only caller. Pruning is turned off only to test and measure it."""
    kernel = twins if position.rules.several_targets else solving
    # NumPy takes 15 times as long to make such a record by its type.
    solvers = np.frombuffer(np.empty(kernel.SOLVER.itemsize, np.uint8), kernel.SOLVER)
    table = np.empty((solving.FIRST_TABLE, 2), np.int64)
    solver = solvers[0]
    state = kernel.start(solvers, table, layout_of(position), max_nodes, prune)
    while True:
        nodes = int(solver["search"]["nodes"])
        if state == LOST:
            kernel.explain(solvers)
            knot = solver["knot"]
            reason = reason_for_loss(knot["links"][: knot["length"]].tobytes(), position)
            return Solution(Verdict.UNWINNABLE, [], nodes, reason)
        if state != PAUSED:
            moves = _replayed(solver["line"], position)
            reason = Reason(message("reason-win", moves=len(moves)))
            return Solution(Verdict.WINNABLE, moves, nodes, reason)
        if nodes >= max_nodes:
            cause = message("reason-budget", nodes=max_nodes)
            return Solution(Verdict.UNDECIDED, [], nodes, Reason(cause))
        if cancel and cancel():
            return Solution(Verdict.UNDECIDED, [], nodes, Reason(message("reason-cancelled")))
        table = _grown(table, solving.entries_wanted(solvers, len(table)), memory_mb)
        state = kernel.resume(solvers, table)


def _grown(table: Array, entries: int, memory_mb: int) -> Array:
    """The old table and the new one exist together for a moment, and both must fit the cap."""
    if entries == len(table) or (len(table) + entries) * ENTRY_BYTES > memory_mb * 10**6:
        return table
    larger = new_table(entries)
    copy_entries(table, larger)
    return larger


def _replayed(line: Line, start: Position) -> list[Move]:
    position, moves, several_targets = start, [], start.rules.several_targets
    for code in line["moves"][: line["length"]].tolist():
        move = move_in(position, code) if several_targets else move_of(code)
        moves.append(move)
        position = position.after(move)
    if position.status != Status.WON:
        raise AssertionError(f"the solver's line does not win:\n{start}")
    return moves
