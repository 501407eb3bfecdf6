"""Depth-first search with restarts. It keeps its own stack, so it can pause and go on."""

from typing import Any

import numpy as np

from scorpion.kernel.bits import draw
from scorpion.kernel.board import BOARD, Board, play
from scorpion.kernel.cards import CARDS, SUITS
from scorpion.kernel.choices import (
    MOST_CHOICES,
    is_safe,
    list_deals,
    list_moves,
    shuffle,
    swappable_columns,
)
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.order import ORDER, is_hopeless, refute_by_trial
from scorpion.kernel.table import add, holds, key_of

PAUSED, WON, LOST = 0, 1, 2
LONGEST_PLAN = CARDS + 1  # Each card leaves its place once, and the reserve is dealt once.
FIRST_RESTART = 150
RESTARTS_BEFORE_TRIALS = 3
MOST_TRIALS = 2000

FRAME = np.dtype(
    [
        ("board", BOARD),
        ("swappable", np.int64),
        ("choices", np.int64),
        ("tried", np.int64),
        ("moves", np.int32, MOST_CHOICES),
    ],
    align=True,
)
SEARCH = np.dtype(
    [
        ("frames", FRAME, LONGEST_PLAN + 1),
        ("orders", ORDER, 2),
        ("stream", np.uint64, 1),
        ("prune", np.bool_),
        ("budget", np.int64),
        ("depth", np.int64),
        ("nodes", np.int64),
        ("restarts", np.int64),
        ("restart_at", np.int64),
    ],
    align=True,
)
Frame = Any
Search = Any


@compiled
def begin(search: Search, board: Board, budget: int, prune: bool) -> None:
    search.stream[0] = search.depth = search.restarts = 0
    search.budget, search.prune = budget, prune
    search.nodes, search.restart_at = 1, FIRST_RESTART
    root = search.frames[0]
    root.board = board
    root.swappable = swappable_columns(board, 0)
    _expand(search, root)


@compiled
def advance(search: Search, table: Array, pause_at: int) -> int:
    """Search up to a verdict, `pause_at` nodes or the budget. A win is left on the stack."""
    while True:
        frame = search.frames[search.depth]
        if frame.board.runs == SUITS:
            return WON
        if frame.tried == frame.choices:
            if search.depth == 0:
                return LOST
            add(table, key_of(frame.board, frame.swappable))
            search.depth -= 1
        elif search.nodes >= min(pause_at, search.budget):
            return PAUSED
        elif search.nodes >= search.restart_at:
            _restart(search, search.frames[0])
        else:
            _descend(search, frame, search.frames[search.depth + 1], table)


@compiled
def _descend(search: Search, frame: Frame, child: Frame, table: Array) -> None:
    move = frame.moves[frame.tried]
    frame.tried += 1
    child.board = frame.board
    play(child.board, move)
    child.swappable = swappable_columns(child.board, frame.swappable)
    if not holds(table, key_of(child.board, child.swappable)):
        search.nodes += 1
        search.depth += 1
        _expand(search, child)


@compiled
def _expand(search: Search, frame: Frame) -> None:
    board, moves = frame.board, frame.moves
    frame.tried = frame.choices = 0
    if search.prune and is_hopeless(board, search.orders[0]):
        return
    found = list_moves(board, moves)
    if search.prune:
        for index in range(found):
            if is_safe(board, moves[index]):
                moves[0], frame.choices = moves[index], 1
                return
    if search.restarts:
        shuffle(moves, found, search.stream)
    frame.choices = found if board.dealt else list_deals(board, frame.swappable, moves, found)
    # Holding the reserve is the better guess, but some wins need it early.
    if search.restarts and not board.dealt and draw(search.stream, 8) == 0:
        moves[0], moves[found] = moves[found], moves[0]


@compiled
def _restart(search: Search, root: Frame) -> None:
    """Leave a subtree that may be lost for a hidden reason. The table keeps what was proved."""
    search.restarts += 1
    search.depth = 0
    _expand(search, root)
    if search.prune and search.restarts == RESTARTS_BEFORE_TRIALS:
        allowed = min(MOST_TRIALS, (search.budget - search.nodes) // 2)
        refuted, trials = refute_by_trial(root.board, search.orders, allowed)
        search.nodes += trials
        if refuted:
            root.choices = 0
    search.restart_at = search.nodes + FIRST_RESTART + search.nodes // 16
