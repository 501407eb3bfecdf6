"""The small searches that the fair player runs on arrangements that it imagines."""

from typing import Any

import numpy as np

from scorpion.kernel.board.state import Board
from scorpion.kernel.jit import compiled
from scorpion.kernel.solver import proofs
from scorpion.kernel.solver.one_target.search import SEARCH, advance, begin
from scorpion.kernel.solver.several_targets import search as several
from scorpion.kernel.solver.table import clear

UNDECIDED = 0.5  # What a search that ran out counts for, where a win is 1.

LOOKAHEAD = np.dtype(
    [("search", SEARCH), ("table", np.int64, (512, 2)), ("several", several.SEARCH)], align=True
)
Lookahead = Any


@compiled
def decide(lookahead: Lookahead, board: Board, budget: int) -> int:
    """The search's WON or LOST, or PAUSED if the budget runs out."""
    table = lookahead.table[:]  # A plain array, so that the search is compiled only once.
    clear(table)
    if board.suits:
        several.begin(lookahead.several, board, budget, True)
        return several.advance(lookahead.several, table, budget)
    begin(lookahead.search, board, budget, True)
    return advance(lookahead.search, table, budget)


@compiled
def is_proved_lost(lookahead: Lookahead, board: Board) -> bool:
    return proofs.is_proved_lost(lookahead.search.proofs, board)
