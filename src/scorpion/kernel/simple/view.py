"""What a person sees of a board. It is all that a compiled player is given, besides its moves."""

from typing import Any

import numpy as np

from scorpion.kernel.bits import has, scramble
from scorpion.kernel.board import Board
from scorpion.kernel.cards import CARDS, COLUMNS, FLOOR, NOTHING
from scorpion.kernel.jit import compiled

VIEW = np.dtype(
    [
        ("cards", np.int8, (COLUMNS, CARDS)),  # From the deepest; NOTHING for a face-down card.
        ("height", np.int8, COLUMNS),
        ("column", np.int8, CARDS),  # Where each face-up card lies.
        ("depth", np.int8, CARDS),
        ("dealt", np.bool_),
    ]
)
View = Any
"""One record of type `VIEW`."""


@compiled
def look(board: Board, view: View) -> None:
    for column in range(COLUMNS):
        look_at_column(board, view, column)


@compiled
def look_at_column(board: Board, view: View, column: int) -> None:
    view.dealt = board.dealt
    card, depth = int(board.over[FLOOR + column]), 0
    while card != NOTHING:
        if has(board.face_down, card):
            view.cards[column, depth] = NOTHING
        else:
            view.cards[column, depth] = card
            view.column[card] = column
            view.depth[card] = depth
        card, depth = int(board.over[card]), depth + 1
    view.height[column] = depth


@compiled
def stream_state(view: View, seed: int) -> Any:
    """Seeding from the deal number would hand the player something that a person cannot see."""
    state = scramble(seed)
    for column in range(COLUMNS):
        for depth in range(view.height[column]):
            state = scramble(state + np.uint64(64 * column + view.cards[column, depth] + 1))
    return state
