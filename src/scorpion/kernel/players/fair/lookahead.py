"""The small searches that the fair player runs on arrangements that it imagines."""

from typing import Any

import numpy as np

from scorpion.kernel.board.state import Board
from scorpion.kernel.jit import compiled
from scorpion.kernel.protocol import PAUSED, WON
from scorpion.kernel.solver import proofs
from scorpion.kernel.solver.one_target.search import SEARCH, advance, begin
from scorpion.kernel.solver.several_targets import search as several
from scorpion.kernel.solver.table import clear

UNPRUNED_BUDGET, PRUNED_BUDGET = 140, 100

LOOKAHEAD = np.dtype(
    [("search", SEARCH), ("table", np.int64, (512, 2)), ("several", several.SEARCH)], align=True
)
Lookahead = Any


@compiled
def decide(lookahead: Lookahead, board: Board, budget: int) -> int:
    """The search's WON or LOST, or PAUSED if the budget runs out."""
    return _search(lookahead, board, budget, True)


@compiled
def is_proved_lost(lookahead: Lookahead, board: Board) -> bool:
    return proofs.is_proved_lost(lookahead.search.proofs, board)


@compiled
def seems_winnable(lookahead: Lookahead, board: Board) -> bool:
    """Whether a short search wins. Unpruned nodes are far cheaper, and often enough."""
    if is_proved_lost(lookahead, board):
        return False
    verdict = PAUSED
    if not board.any_card and not board.suits:
        verdict = _search(lookahead, board, UNPRUNED_BUDGET, False)
    if verdict == PAUSED:
        verdict = decide(lookahead, board, PRUNED_BUDGET)
    return verdict == WON


@compiled
def _search(lookahead: Lookahead, board: Board, budget: int, prune: bool) -> int:
    table = lookahead.table[:]  # A plain array, so that the search is compiled only once.
    clear(table)
    if board.suits:
        several.begin(lookahead.several, board, budget, prune)
        return several.advance(lookahead.several, table, budget)
    begin(lookahead.search, board, budget, prune)
    return advance(lookahead.search, table, budget)
