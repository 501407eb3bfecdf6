"""Depth-first search with restarts. It keeps its own stack, so it can pause and go on."""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import draw
from scorpion.kernel.board.cards import ALL_CARDS, CARDS, DEALT_COLUMNS, NOTHING, SUITS
from scorpion.kernel.board.state import BOARD, Board, is_lift, last_space, play
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.protocol import LOST, PAUSED, WON
from scorpion.kernel.solver.one_target.choices import (
    MOST_CHOICES,
    is_safe,
    list_deals,
    list_entries,
    list_moves,
    put_parks_last,
    shuffle,
    swappable_columns,
)
from scorpion.kernel.solver.one_target.order import is_hopeless, refute_by_trial
from scorpion.kernel.solver.one_target.parking import STATE, runs_out_of_spaces, set_up
from scorpion.kernel.solver.proofs import PROOFS
from scorpion.kernel.solver.table import add, holds, key_of

UNKNOWN = -1
MOST_LIFTS = DEALT_COLUMNS
# Each card is parked once and goes home once, and both again after a lift. The reserve is one move.
LONGEST_PLAN = 2 * (CARDS + MOST_LIFTS) + 1
FIRST_RESTART = 150
RESTARTS_BEFORE_TRIALS = 3
MOST_TRIALS = 2000
MOST_STATES = 1000

FRAME = np.dtype(
    [
        ("board", BOARD),
        ("swappable", np.int64),
        ("lifts", np.int64),  # How many more may be made.
        ("outlook", STATE),  # Where the space test starts, and the first park of its win.
        ("ridden", np.int64),
        ("choices", np.int64),
        ("tried", np.int64),
        ("moves", np.int32, MOST_CHOICES),
    ],
    align=True,
)
SEARCH = np.dtype(
    [
        ("frames", FRAME, LONGEST_PLAN + 1),
        ("proofs", PROOFS),
        ("stream", np.uint64, 1),
        ("prune", np.bool_),
        ("lift_refused", np.bool_),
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
    search.budget, search.prune, search.lift_refused = budget, prune, False
    search.nodes, search.restart_at = 1, FIRST_RESTART
    root = search.frames[0]
    root.board = board
    root.swappable, root.lifts = swappable_columns(board, 0), 0
    root.outlook.pending = UNKNOWN
    _expand(search, root)


@compiled
def advance(search: Search, table: Array, pause_at: int) -> int:
    """Search up to a verdict, `pause_at` nodes or the budget. A win is left on the stack."""
    while True:
        frame = search.frames[search.depth]
        if frame.board.runs == SUITS:
            return WON
        if frame.tried == frame.choices:
            if search.depth:
                add(table, key_of(frame.board, frame.swappable, frame.lifts))
                search.depth -= 1
            elif search.lift_refused and frame.lifts < MOST_LIFTS:
                search.lift_refused, frame.lifts = False, frame.lifts + 1
                _expand(search, frame)
            else:
                return LOST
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
    child.lifts = frame.lifts - is_lift(frame.board, move)
    if not holds(table, key_of(child.board, child.swappable, child.lifts)):
        child.outlook, child.ridden = frame.outlook, frame.ridden
        search.nodes += 1
        search.depth += 1
        _expand(search, child)


@compiled
def _expand(search: Search, frame: Frame) -> None:
    board, moves = frame.board, frame.moves
    frame.tried = frame.choices = 0
    if search.prune and _is_lost(search, frame):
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
    if board.any_card:
        put_parks_last(moves, frame.choices, frame.outlook.first_park if search.prune else NOTHING)
        _add_lifts(search, frame)


@compiled
def _is_lost(search: Search, frame: Frame) -> bool:
    if not frame.board.any_card:
        return is_hopeless(frame.board, search.proofs.orders[0])
    parking, outlook = search.proofs.parking, frame.outlook
    set_up(parking, frame.board)
    start, ridden = parking.start, parking.ridden & parking.start.pending
    # Most moves leave the easier game as it was, and that has passed the test.
    if (start.left, start.pending, ridden) == (outlook.left, outlook.pending, frame.ridden):
        return False
    lost = runs_out_of_spaces(parking, frame.board, min(MOST_STATES, search.budget - search.nodes))
    frame.outlook, frame.ridden = start, ridden
    outlook.first_park = parking.first_park
    search.nodes += parking.states
    search.restart_at += parking.states
    return lost


@compiled
def _add_lifts(search: Search, frame: Frame) -> None:
    """A lift can only change where the reserve lands. A win is looked for with the fewest."""
    board = frame.board
    if board.dealt or last_space(board) < 0:
        return
    if frame.lifts:
        placed = ALL_CARDS & ~board.loose
        frame.choices = list_entries(board, placed, last_space(board), frame.moves, frame.choices)
    else:
        search.lift_refused = True


@compiled
def _restart(search: Search, root: Frame) -> None:
    """Leave a subtree that may be lost for a hidden reason. The table keeps what was proved."""
    search.restarts += 1
    search.depth = 0
    _expand(search, root)
    if search.prune and not root.board.any_card and search.restarts == RESTARTS_BEFORE_TRIALS:
        allowed = min(MOST_TRIALS, (search.budget - search.nodes) // 2)
        refuted, trials = refute_by_trial(root.board, search.proofs.orders, allowed)
        search.nodes += trials
        if refuted:
            root.choices = 0
    search.restart_at = search.nodes + FIRST_RESTART + search.nodes // 16
