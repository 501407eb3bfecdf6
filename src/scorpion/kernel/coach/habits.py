"""Why one move is better than another, by what a player could see, and in the method's terms."""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import NOTHING
from scorpion.kernel.board.moves import DEAL, MOST_MOVES
from scorpion.kernel.board.names import card_name
from scorpion.kernel.board.state import Board, is_reversible, legal_moves
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.fair.playout import FAMILIES, family_of
from scorpion.kernel.players.fair.sight import look
from scorpion.kernel.players.simple.deeds import DEED, WATCH, Deed, observe
from scorpion.kernel.players.simple.method import score
from scorpion.kernel.players.simple.methods import METHODS
from scorpion.kernel.protocol import MOST_HABITS, Habit, Why

HABITS = np.array(
    [[*METHODS[name], *[Habit.NONE] * MOST_HABITS][:MOST_HABITS] for name in FAMILIES]
)
MERITS, NO_HABIT = (1 << Why.WASTES_SPACE) - 1, int(Habit.NONE)
_TURNING, _EMPTYING = [Why.TURNS_UP, Why.LEADS_TO_TURN_UP], [Why.EMPTIES, Why.LEADS_TO_EMPTY]
_ABOUT = {
    Habit.KEEP_SPACES: [Why.WASTES_SPACE],
    Habit.LEAD_SOMEWHERE: [*_TURNING, *_EMPTYING, Why.FREES],
    Habit.OPEN_UP: [*_TURNING, *_EMPTYING],
    Habit.TURN_UP: _TURNING,
    Habit.HOLD_RESERVE: [Why.READIES, Why.COVERS, Why.DEALS, Why.UNREADIES],
    Habit.KEEP_UNBURIED: [Why.UNBURIES, Why.BURIES],
    Habit.LONG_CHAIN: [Why.FREES],
    Habit.KEEP_OFF_HIDDEN: [Why.PILES],
    Habit.EMPTY_COLUMN: _EMPTYING,
    Habit.SAVE_TARGETS: [Why.TAKES_TARGET],
    Habit.NONE: [],
}
ABOUT = np.array([sum(1 << why for why in _ABOUT[habit]) for habit in Habit])
# By a cause's `Kind`.
HABIT_OF_CAUSE = np.array([Habit.NONE, Habit.KEEP_UNBURIED, Habit.KEEP_SPACES, Habit.HOLD_RESERVE])

# The `Habit`. Then a merit of the better move and a fault of the other: each a `Why`, a number of
# moves, and two cards.
REASON = np.dtype([("numbers", np.int32, 9)], align=True)
REASONING = np.dtype(
    [("watch", WATCH), ("moves", np.int32, MOST_MOVES), ("better", DEED), ("played", DEED)],
    align=True,
)
Reasoning = Any


@compiled
def find_reason(reasoning: Reasoning, board: Board, better: int, played: int, reason: Any) -> None:
    """The habit is the method's first by which the better move is better.

    But to waste a space or to deal has a habit of its own, which says more.
    """
    good, bad, broken = reasoning.better, reasoning.played, NO_HABIT
    look(board, reasoning.watch.sight)
    observe(reasoning.watch, board, better, good)
    observe(reasoning.watch, board, played, bad)
    for habit in HABITS[family_of(board)]:
        is_own = habit == Habit.KEEP_SPACES or (habit == Habit.HOLD_RESERVE and played == DEAL)
        if (is_own or broken == NO_HABIT) and score(habit, good) > score(habit, bad):
            broken = habit
    merits, faults = good.does & ~bad.does & MERITS, bad.does & ~good.does & ~MERITS
    merit, fault = _weightiest(merits, ABOUT[broken]), _weightiest(faults, ABOUT[broken])
    if broken == Habit.LONG_CHAIN:
        merit = fault = Why.CHAIN.value
    elif broken == Habit.TURN_UP and bad.soonest:
        merit = fault = Why.TURNS_UP_IN.value
    reason.numbers[0] = broken
    _state(board, good, merit, reason.numbers[1:5])
    _state(board, bad, fault, reason.numbers[5:])


@compiled
def _weightiest(statements: int, preferred: int) -> int:
    return lowest(statements & preferred or statements or 1)


@compiled
def _state(board: Board, deed: Deed, why: int, numbers: Any) -> None:
    numbers[0], numbers[1] = why, deed.longest if why == Why.CHAIN else deed.soonest
    for nth in range(2):
        card = int(deed.cards[why, nth]) if has(deed.does, why) else NOTHING
        numbers[2 + nth] = NOTHING if card == NOTHING else card_name(board, card)


@compiled
def habit_of_cause(board: Board, kind: int) -> int:
    """NONE unless it is in this game's method."""
    for habit in HABITS[family_of(board)]:
        if habit == HABIT_OF_CAUSE[kind]:
            return int(habit)
    return NO_HABIT


@compiled
def habit_shown(reasoning: Reasoning, board: Board, move: int) -> tuple[int, int]:
    """The first habit by which a move stands out and has a merit, and then that merit.

    Its deed is left in `reasoning.better`.
    """
    watch, deed = reasoning.watch, reasoning.better
    look(board, watch.sight)
    observe(watch, board, move, deed)
    beats = trails = 0
    for index in range(legal_moves(board, reasoning.moves)):
        if not is_reversible(board, int(reasoning.moves[index])):
            observe(watch, board, int(reasoning.moves[index]), reasoning.played)
            for habit in HABITS[family_of(board)]:
                beats |= (score(habit, deed) > score(habit, reasoning.played)) << habit
                trails |= (score(habit, deed) < score(habit, reasoning.played)) << habit
    for habit in HABITS[family_of(board)]:
        merits = deed.does & MERITS & ABOUT[habit]
        if merits and has(beats & ~trails, habit):
            return int(habit), lowest(merits)
    return NO_HABIT, 0
