"""Runs the compiled search in short slices, so that Python can stop it and grow its table."""

from collections.abc import Callable
from typing import NamedTuple

from scorpion.cards import DECK
from scorpion.kernel import search as kernel
from scorpion.kernel.board import FLOOR, NOTHING, RESERVE, Array
from scorpion.kernel.convert import board_of, move_of
from scorpion.kernel.table import ENTRY_BYTES, copy_entries, new_table
from scorpion.moves import DEAL, Move
from scorpion.position import Position
from scorpion.solver import DEFAULT_MAX_NODES, DEFAULT_MEMORY_MB, Verdict
from scorpion.solver.line import Feet, winning_line

FIRST_TABLE = 1024
GROWTH = 4
SLICE = 4096
VERDICTS = {
    kernel.PAUSED: Verdict.UNDECIDED,
    kernel.WON: Verdict.WINNABLE,
    kernel.LOST: Verdict.UNWINNABLE,
}


class Outcome(NamedTuple):
    verdict: Verdict
    moves: list[Move]
    nodes: int


def search(
    position: Position,
    max_nodes: int = DEFAULT_MAX_NODES,
    memory_mb: int = DEFAULT_MEMORY_MB,
    cancel: Callable[[], bool] | None = None,
    *,
    prune: bool = True,
) -> Outcome:
    """`solve` without its checks and its reason. Pruning is turned off only to measure it."""
    searches, frames = kernel.new_search()
    state, table = searches[0], new_table(FIRST_TABLE)
    kernel.begin(state, frames, board_of(position), max_nodes, prune)
    pause_at = FIRST_TABLE // 2
    while True:
        verdict = VERDICTS[kernel.advance(state, frames, table, pause_at)]
        nodes = int(state["nodes"])
        if verdict == Verdict.WINNABLE:
            return Outcome(verdict, winning_line(position, *_plan(frames[: state["depth"]])), nodes)
        if verdict == Verdict.UNWINNABLE or nodes >= max_nodes or (cancel and cancel()):
            return Outcome(verdict, [], nodes)
        pause_at = nodes + min(nodes, SLICE)
        if 2 * pause_at > len(table):
            table = _grown(table, memory_mb)


def _grown(table: Array, memory_mb: int) -> Array:
    """The old table and the new one exist together for a moment, and both must fit the cap."""
    if len(table) * (1 + GROWTH) * ENTRY_BYTES > memory_mb * 10**6:
        return table
    larger = new_table(len(table) * GROWTH)
    copy_entries(table, larger)
    return larger


def _plan(frames: Array) -> tuple[list[Move], Feet]:
    """The moves on the stack, and the feet of the columns that the reserve is to land on."""
    codes = frames["moves"][range(len(frames)), frames["tried"] - 1].tolist()
    moves = [move_of(code) for code in codes]
    if DEAL not in moves:
        return moves, ()
    step = moves.index(DEAL)
    over = frames[step]["board"]["over"]
    feet = [over[FLOOR + (codes[step] >> 6 + 4 * index & 15)] for index in range(RESERVE)]
    return moves, tuple(None if foot == NOTHING else DECK[foot] for foot in feet)
