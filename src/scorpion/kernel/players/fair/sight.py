"""What a person sees of a position, gathered once for all its moves.

A move's *chain* is what it sets going: the card that it uncovers lets a face-up card move, which
uncovers another, and so on. A *rider* is a target that lies above its own card, which cannot go
there until they are parted.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import ACES, FLOOR, PLACES, RESERVE
from scorpion.kernel.board.state import SPARE, Board, is_empty, unseen
from scorpion.kernel.jit import compiled

SIGHT = np.dtype(
    [
        ("unseen", np.int64),
        ("block", np.int64, PLACES),  # Each face-up card with those on it.
        ("shown", np.int64, SPARE + 1),  # Each column's face-up cards,
        ("hidden", np.int64, SPARE + 1),  # and how many are face down.
    ],
    align=True,
)
Sight = Any


@compiled
def look(board: Board, sight: Sight) -> None:
    sight.unseen = unseen(board)
    sight.shown[SPARE] = sight.hidden[SPARE] = 0
    spare = board.spare
    while spare:
        sight.block[lowest(spare)] = 1 << lowest(spare)
        spare &= spare - 1
    for column in range(board.columns):
        shown = hidden = 0
        card = board.top[column]
        while card < FLOOR:
            if has(board.face_down, card):
                hidden += 1
            else:
                shown |= 1 << card
                sight.block[card] = shown
            card = board.under[card]
        sight.shown[column], sight.hidden[column] = shown, hidden


@compiled
def idle_columns(board: Board, sight: Sight) -> int:
    """How many of the reserve's columns are empty or end in an Ace that was in sight."""
    idle = 0
    for column in range(RESERVE):
        idle += is_empty(board, column) or has(ACES & ~sight.unseen, board.top[column])
    return idle
