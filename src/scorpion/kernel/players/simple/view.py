"""What a person sees of a board. It is all that a compiled player is given, besides its moves."""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import has, lowest, scramble
from scorpion.kernel.board.cards import CARDS, FLOOR, NOTHING
from scorpion.kernel.board.kinds import kind_of
from scorpion.kernel.board.state import SPARE, Board
from scorpion.kernel.jit import compiled

VIEW = np.dtype(
    [
        ("cards", np.int8, (SPARE + 1, CARDS)),  # Kinds, from the deepest; NOTHING if face down.
        ("height", np.int8, SPARE + 1),
        ("column", np.int8, CARDS),  # Where each face-up card lies.
        ("depth", np.int8, CARDS),
        ("columns", np.int64),
        ("spare", np.int64),  # These cards lie at depth 0 of a column with no height.
        ("suits", np.uint8),
        ("dealt", np.bool_),
        ("any_card", np.bool_),
    ]
)
View = Any
"""One record of type `VIEW`."""


@compiled
def look(board: Board, view: View) -> None:
    view.columns, view.any_card, view.suits = board.columns, board.any_card, board.suits
    for column in range(board.columns):
        look_at_column(board, view, column)
    spare, view.height[SPARE] = board.spare, 0
    while spare:
        view.column[lowest(spare)], view.depth[lowest(spare)] = SPARE, 0
        spare &= spare - 1


@compiled
def look_at_column(board: Board, view: View, column: int) -> None:
    view.spare, view.dealt = board.spare, board.dealt
    card, depth = int(board.over[FLOOR + column]), 0
    while card != NOTHING:
        if has(board.face_down, card):
            view.cards[column, depth] = NOTHING
        else:
            view.cards[column, depth] = kind_of(board.suits, card)
            view.column[card] = column
            view.depth[card] = depth
        card, depth = int(board.over[card]), depth + 1
    view.height[column] = depth


@compiled
def stream_state(view: View, seed: int) -> Any:
    """Seeding from the deal number would hand the player something that a person cannot see."""
    state = scramble(seed)
    for column in range(view.columns):
        for depth in range(view.height[column]):
            state = scramble(state + np.uint64(64 * column + view.cards[column, depth] + 1))
    return state
