"""The fair player's working memory, and the small searches that it runs there."""

from typing import NamedTuple

import numpy as np

from scorpion.kernel.board import Array, Board
from scorpion.kernel.jit import compiled
from scorpion.kernel.order import is_hopeless
from scorpion.kernel.search import PAUSED, WON, advance, begin, new_search
from scorpion.kernel.table import new_table

UNPRUNED_BUDGET, PRUNED_BUDGET = 140, 100


class Lookahead(NamedTuple):
    searches: Array
    frames: Array
    table: Array


def new_lookahead() -> Lookahead:
    return Lookahead(*new_search(), new_table(512))


@compiled
def decide(lookahead: Lookahead, board: Board, budget: int) -> int:
    """The search's WON or LOST, or PAUSED if the budget runs out."""
    return _search(lookahead, board, budget, True)


@compiled
def seems_winnable(lookahead: Lookahead, board: Board) -> bool:
    """Whether a short search wins. Unpruned nodes are far cheaper, and often enough."""
    if is_hopeless(board, lookahead.searches[0].orders[0]):
        return False
    verdict = _search(lookahead, board, UNPRUNED_BUDGET, False)
    if verdict == PAUSED:
        verdict = decide(lookahead, board, PRUNED_BUDGET)
    return verdict == WON


@compiled
def _search(lookahead: Lookahead, board: Board, budget: int, prune: bool) -> int:
    lookahead.table.fill(np.int64(0))
    begin(lookahead.searches[0], lookahead.frames, board, budget, prune)
    return advance(lookahead.searches[0], lookahead.frames, lookahead.table, budget)
