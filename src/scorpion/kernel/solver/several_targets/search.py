"""Depth-first search with restarts, in which all that slides connect is one level.

It slides only once every move for good from the nearer positions is proved lost.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import draw
from scorpion.kernel.board.cards import CARDS, SUITS
from scorpion.kernel.board.state import Board
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.playout import PLAYOUT, take_weights, weigh_moves
from scorpion.kernel.protocol import LOST, PAUSED, WON
from scorpion.kernel.solver.several_targets.ends import is_knotted
from scorpion.kernel.solver.several_targets.slides import (
    MOST_OPTIONS,
    WALK,
    add_slides,
    begin_walk,
    has_room,
    try_move,
)
from scorpion.kernel.solver.table import add, holds

FIRST_RESTART = 100
NOISE = 4  # In log odds. Restarts take turns with one to four times as much.
DEEPEST = CARDS + SUITS + 1  # A move for good places a card, finishes a run, or deals.

FRAME = np.dtype(
    [
        ("first", np.int64),  # Where its positions start in the walk,
        ("step", np.int64),  # and the one whose moves are being tried.
        ("choices", np.int64),
        ("tried", np.int64),
        ("moves", np.int32, MOST_OPTIONS),
    ],
    align=True,
)
SEARCH = np.dtype(
    [
        ("frames", FRAME, DEEPEST + 1),
        ("merits", np.float64, MOST_OPTIONS),
        ("stream", np.uint64, 1),
        ("prune", np.bool_),
        ("budget", np.int64),
        ("depth", np.int64),
        ("nodes", np.int64),
        ("restarts", np.int64),
        ("restart_at", np.int64),
        ("playout", PLAYOUT),
        ("walk", WALK),
    ],
    align=True,
)
Frame = Any
Search = Any


@compiled
def begin(search: Search, board: Board, budget: int, prune: bool) -> None:
    search.stream[0] = search.nodes = search.restarts = 0
    search.budget, search.prune = budget, prune
    begin_walk(search.walk, board)
    take_weights(search.playout, board)
    _start_at_root(search)


@compiled
def advance(search: Search, table: Array, pause_at: int) -> int:
    """Search up to a verdict, `pause_at` nodes or the budget. A win is the walk's last step."""
    walk = search.walk
    while search.depth >= 0:
        frame = search.frames[search.depth]
        if walk.steps[frame.step].board.runs == SUITS:
            return WON
        if search.nodes >= min(pause_at, search.budget):
            return PAUSED
        if search.nodes >= search.restart_at or not has_room(walk):
            search.restarts += 1
            _start_at_root(search)
        elif frame.tried < frame.choices:
            _descend(search, frame, table)
        else:
            _slide_on(search, frame, table)
    return LOST


@compiled
def _start_at_root(search: Search) -> None:
    search.depth, search.walk.length = -1, 0
    _enter(search)
    search.restart_at = search.nodes + FIRST_RESTART + search.nodes // 16


@compiled
def _descend(search: Search, frame: Frame, table: Array) -> None:
    try_move(search.walk, frame.step, int(frame.moves[frame.tried]))
    frame.tried += 1
    key = search.walk.steps[search.walk.length].key
    if not holds(table, (key[0], key[1])) and not _enter(search):
        add(table, (key[0], key[1]))


@compiled
def _enter(search: Search) -> bool:
    """Begin a level with the step past the end of the walk, unless a test proves that lost."""
    walk = search.walk
    search.nodes += 1
    if search.prune and is_knotted(walk.steps[walk.length].board):
        return False
    search.depth += 1
    frame = search.frames[search.depth]
    frame.first = frame.step = walk.length
    walk.length += 1
    _expand(search, frame)
    return True


@compiled
def _slide_on(search: Search, frame: Frame, table: Array) -> None:
    """Go to the level's next position. With none left, they are all lost."""
    walk = search.walk
    add_slides(walk, frame.first, frame.step)
    frame.step += 1
    if frame.step < walk.length:
        search.nodes += 1
        _expand(search, frame)
        return
    for step in range(frame.first, walk.length):
        add(table, (walk.steps[step].key[0], walk.steps[step].key[1]))
    walk.length = frame.first
    search.depth -= 1


@compiled
def _expand(search: Search, frame: Frame) -> None:
    """List the moves for good in the playout player's order, which each restart stirs."""
    playout, merits = search.playout, search.merits
    playout.board = search.walk.steps[frame.step].board
    frame.tried, frame.choices = 0, weigh_moves(playout)
    noise = NOISE * (1 + search.restarts % 4) if search.restarts else 0
    for index in range(frame.choices):
        merit = playout.merits[index] + noise * draw(search.stream, 1024) / 1024
        at = index
        while at and merits[at - 1] < merit:
            frame.moves[at], merits[at] = frame.moves[at - 1], merits[at - 1]
            at -= 1
        frame.moves[at], merits[at] = playout.moves[index], merit
