"""The player `method`. Each of its habits in turn keeps the moves that it scores highest."""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import Stream, draw
from scorpion.kernel.board.moves import DEAL
from scorpion.kernel.board.state import Board
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.sight import look
from scorpion.kernel.players.simple.deeds import DEED, WATCH, Deed, does, observe, opens_up
from scorpion.kernel.protocol import MOST_HABITS, Habit, Why

LONGEST_COUNTED = 5  # A person would not compare longer chains.
SPAN = 256  # Wider than any habit's scores.

# The caller sets the habits, and fills the list up with NONE.
FOLLOWING = np.dtype(
    [("habits", np.int64, MOST_HABITS), ("watch", WATCH), ("deed", DEED)], align=True
)


@compiled
def score(habit: int, deed: Deed) -> int:
    if habit == Habit.KEEP_SPACES:
        return -does(deed, Why.WASTES_SPACE)
    if habit == Habit.LEAD_SOMEWHERE:
        return does(deed, Why.LEADS_TO_TURN_UP) + does(deed, Why.FREES)
    if habit == Habit.OPEN_UP:
        return opens_up(deed)
    if habit == Habit.TURN_UP:
        return int(SPAN // 2 - deed.soonest) if deed.soonest else 0
    if habit == Habit.HOLD_RESERVE:
        return does(deed, Why.READIES) - does(deed, Why.UNREADIES) - 2 * does(deed, Why.DEALS)
    if habit == Habit.KEEP_UNBURIED:
        return does(deed, Why.UNBURIES) - does(deed, Why.BURIES)
    if habit == Habit.LONG_CHAIN:
        return min(int(deed.longest), LONGEST_COUNTED)
    if habit == Habit.KEEP_OFF_HIDDEN:
        return -does(deed, Why.PILES)
    if habit == Habit.EMPTY_COLUMN:
        return does(deed, Why.LEADS_TO_EMPTY)
    return -does(deed, Why.TAKES_TARGET) if habit == Habit.SAVE_TARGETS else 0


@compiled
def follow_habits(following: Any, board: Board, moves: Array, found: int, stream: Stream) -> int:
    """Pick the reserve or one of the first `found` moves, which are overwritten."""
    moves[found] = DEAL
    look(board, following.watch.sight)
    best = tied = 0
    for index in range(found + (not board.dealt)):
        observe(following.watch, board, int(moves[index]), following.deed)
        merit = 0
        for habit in following.habits[:]:
            merit = SPAN * merit + score(habit, following.deed)
        if tied == 0 or merit > best:
            best, tied = merit, 0
        if merit == best:
            moves[tied] = moves[index]
            tied += 1
    return int(moves[draw(stream, tied)])
