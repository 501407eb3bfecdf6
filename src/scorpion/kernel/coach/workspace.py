"""The one record in which every request is read, worked on and answered."""

from typing import Any

import numpy as np

from scorpion.kernel.board.cards import NOTHING
from scorpion.kernel.board.kinds import name_cards
from scorpion.kernel.board.layouts import LONGEST_LAYOUT, lay_out
from scorpion.kernel.board.moves import MOST_MOVES
from scorpion.kernel.board.names import move_named
from scorpion.kernel.board.rules import COLUMN_COUNT, ONE, SUITS_RULE, TWO
from scorpion.kernel.board.state import BOARD, play
from scorpion.kernel.coach.habits import REASON, REASONING
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.judge import FAIR
from scorpion.kernel.players.simple.games import GAME, SEAT
from scorpion.kernel.protocol import ARGUMENTS, BODY, END, HINTED, MAIL, MOST_PLAYED, NODES
from scorpion.kernel.solver.driver import SOLVER, WIN, Win
from scorpion.kernel.solver.one_target.shifts import ROUTES

CAUSE = np.dtype(
    [
        ("kind", np.int64),
        ("harm", np.int64),  # The first sentence,
        ("moral", np.int64),  # and the second.
        ("cards", np.int64, 3),  # Those named, the one held up first, and then NOTHING.
        ("at_once", np.bool_),  # Whether the harm shows right after the move.
        ("foresight", np.int64),  # The moves of the line that can be made before it is felt.
    ],
    align=True,
)
# What could have been played in place of a losing move.
ALTERNATIVE = np.dtype(
    [("win", WIN), ("cause", CAUSE), ("turn", BOARD), ("is_followed", np.bool_)], align=True
)
ODDS = np.dtype(
    [
        ("best", np.float64),  # The chance in a position,
        ("played", np.float64),  # and after its move, but before any card that this shows.
        ("better", np.int64),  # A move's name if that one was a mistake, or else NO_MOVE.
        ("reason", REASON),
    ],
    align=True,
)
WORKSPACE = np.dtype(
    [
        ("mail", np.float64, MAIL),
        ("solver", SOLVER),  # It begins with its `pause`, which `protocol.PAUSE` counts on.
        ("arguments", np.int64, ARGUMENTS),
        ("budget", np.int64),
        ("layout", np.uint8, LONGEST_LAYOUT),
        ("choices", np.int32, MOST_MOVES),
        ("turn", BOARD),  # A position along a line.
        ("tried", BOARD),  # The position after a move that is being tried.
        ("win", WIN),
        ("routes", ROUTES),
        ("cause", CAUSE),
        ("fair", FAIR),
        ("reasoning", REASONING),
        ("seat", SEAT),
        ("game", GAME),
        # Memory that is never reached costs nothing, so these can be long.
        ("alternatives", ALTERNATIVE, MOST_MOVES),
        ("played", np.int64),
        ("winnable", np.int64),  # So many of the game's positions are proved winnable,
        ("lost_at", np.int64),  # and this is the first that is proved lost.
        ("moves", np.int32, MOST_PLAYED),
        ("hinted", np.uint8, MOST_PLAYED),
        ("odds", ODDS, MOST_PLAYED + 1),
        ("positions", BOARD, MOST_PLAYED + 1),
    ],
    align=True,
)
Workspace = Any
Cause = Any

FIRST_LAYOUT = BODY + ARGUMENTS


@compiled
def read_request(work: Workspace) -> int:
    """Begin the reply, having taken the budget, arguments and layout. Says the layout's length."""
    work.budget, work.mail[NODES], work.mail[END] = int(work.mail[NODES]), 0, BODY
    for index in range(ARGUMENTS):
        work.arguments[index] = int(work.mail[BODY + index])
    return _read_layout(work.mail[FIRST_LAYOUT:], work.layout[:])


@compiled
def _read_layout(numbers: Array, layout: Array) -> int:
    length = piles = 0
    while piles <= numbers[COLUMN_COUNT]:
        layout[length] = int(numbers[length])
        piles += layout[length] == NOTHING
        length += 1
    return length


@compiled
def read_game(work: Workspace) -> None:
    """Read a request, and play its moves. Each card keeps its number throughout, and its face."""
    end = int(work.mail[END])
    layout = work.layout[: read_request(work)]
    if layout[SUITS_RULE] in (ONE, TWO):
        name_cards(layout)
    lay_out(work.positions[0], layout)
    names = work.mail[FIRST_LAYOUT + len(layout) : end]
    work.played = len(names)
    for at in range(len(names)):
        work.moves[at] = move_named(work.positions[at], int(names[at]) % HINTED)
        work.hinted[at] = names[at] >= HINTED
        work.positions[at + 1] = work.positions[at]
        play(work.positions[at + 1], int(work.moves[at]))


@compiled
def write(work: Workspace, number: float) -> None:
    work.mail[int(work.mail[END])] = number
    work.mail[END] += 1


@compiled
def write_win(work: Workspace, win: Win) -> None:
    write(work, win.length)
    for step in range(win.length):
        write(work, win.names[step])
