"""Between the readable engine's values and the kernel's."""

import functools

import numpy as np

from scorpion import cards
from scorpion.errors import ScorpionError
from scorpion.kernel.board import BOARD, Board, lay_out
from scorpion.kernel.cards import COLUMNS, NOTHING, PLACES, UNSEEN
from scorpion.kernel.jit import Array
from scorpion.moves import DEAL, Move
from scorpion.position import Position
from scorpion.rules import Reserve, Rules, Space

CARD_INDEX = {card: index for index, card in enumerate(cards.DECK)} | {cards.UNSEEN: UNSEEN}


def require_covered(rules: Rules) -> None:
    """Only wins are replayed, so a wrong loss would go unseen."""
    if (rules.columns, rules.reserve, rules.space) != (COLUMNS, Reserve.DEALT, Space.KING):
        raise ScorpionError(f"the solver's proofs do not cover the rules of {rules}")


def layout_of(position: Position) -> Array:
    """A position as `lay_out` takes it."""
    require_covered(position.rules)
    layout = bytearray(position.face_down)
    for pile in (*position.columns, position.reserve):
        layout.extend(map(CARD_INDEX.__getitem__, pile))
        layout.append(NOTHING)
    return np.frombuffer(layout, np.uint8)


def board_of(position: Position) -> Board:
    board = working_memory(BOARD)
    lay_out(board, layout_of(position))
    return board


def working_memory(record: np.dtype[np.void]) -> Array:
    """One record, uncleared: the kernel sets all that it reads."""
    return np.empty(1, record)[0]


@functools.cache
def move_of(code: int) -> Move:
    column, index = divmod(int(code), PLACES)
    if index == NOTHING:
        return DEAL
    card = cards.DECK[index]
    return Move(card, column + 1 if card.rank == cards.KING else None)
