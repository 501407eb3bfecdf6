"""Why one move is better than another, by what a player could see of each."""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import lowest
from scorpion.kernel.board.cards import NOTHING
from scorpion.kernel.board.moves import card_of, takes_space
from scorpion.kernel.board.names import card_name
from scorpion.kernel.board.state import Board
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.fair.sight import look
from scorpion.kernel.players.simple.deeds import FIRST_FAULT, Reasoning, observe
from scorpion.kernel.protocol import Habit, Why

BROKEN = {
    Habit.NONE: [Why.NONE],
    Habit.KEEP_SPACES: [Why.TAKES_KINGS_SPACE, Why.TAKES_LAST_SPACE, Why.TAKES_SPACE],
    Habit.TURN_UP: [Why.TURNS_UP, Why.LEADS_TO_TURN_UP],
    Habit.TIME_RESERVE: [Why.SHOWS_RESERVE, Why.COVERS, Why.DEALS],
    Habit.READY_RESERVE: [Why.READIES, Why.UNREADIES],
    Habit.EMPTY_COLUMN: [Why.EMPTIES, Why.LEADS_TO_EMPTY],
    Habit.KEEP_UNBURIED: [Why.UNBURIES, Why.BURIES],
    Habit.SAVE_TARGETS: [Why.TAKES_TARGET],
    Habit.UNCOVER: [Why.FREES],
    Habit.KEEP_OFF_HIDDEN: [Why.PILES],
}
HABIT_OF = np.array([habit for why in Why for habit in BROKEN if why in BROKEN[habit]])
# By a cause's `Kind`.
HABIT_OF_CAUSE = np.array([Habit.NONE, Habit.KEEP_UNBURIED, Habit.KEEP_SPACES, Habit.TIME_RESERVE])

# The `Habit`. Then a merit of the better move and a fault of the other, each a `Why` and two cards.
REASON = np.dtype([("numbers", np.int32, 7)], align=True)


@compiled
def find_reason(reasoning: Reasoning, board: Board, better: int, played: int, reason: Any) -> None:
    good, bad = reasoning.better, reasoning.played
    look(board, reasoning.sight)
    observe(reasoning, board, better, good)
    observe(reasoning, board, played, bad)
    merits = good.does & ~bad.does & (1 << FIRST_FAULT) - 1
    faults = bad.does & ~good.does & -1 << FIRST_FAULT
    merit, fault = lowest(merits) if merits else 0, lowest(faults) if faults else 0
    reason.numbers[0] = min(HABIT_OF[merit], HABIT_OF[fault])
    if takes_space(better) and takes_space(played) and card_of(better) != card_of(played):
        reason.numbers[0] = Habit.KEEP_SPACES.value if merit or fault else Habit.NONE.value
    for at, deed, why in ((1, good, merit), (4, bad, fault)):
        reason.numbers[at] = why
        for nth in range(2):
            card = int(deed.cards[why, nth]) if why else NOTHING
            reason.numbers[at + 1 + nth] = NOTHING if card == NOTHING else card_name(board, card)
