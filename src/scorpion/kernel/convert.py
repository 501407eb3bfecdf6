"""Between the readable engine's values and the kernel's."""

import numpy as np

from scorpion.cards import DECK, KING
from scorpion.kernel.board import BOARD, NOTHING, Array, Board, lay_out
from scorpion.moves import DEAL, Move
from scorpion.position import Position

CARD_INDEX = {card: index for index, card in enumerate(DECK)}


def piles_of(position: Position) -> Array:
    """The seven columns and the reserve as card indexes, each pile ended by NOTHING."""
    indexes = bytearray()
    for pile in (*position.columns, position.reserve):
        indexes.extend(map(CARD_INDEX.__getitem__, pile))
        indexes.append(NOTHING)
    return np.frombuffer(indexes, np.uint8)


def board_of(position: Position) -> Board:
    board = np.zeros(1, BOARD)[0]
    lay_out(board, piles_of(position), np.array(position.face_down, np.uint8))
    return board


def move_of(code: int) -> Move:
    column, index = divmod(int(code), 64)
    if index == NOTHING:
        return DEAL
    card = DECK[index]
    return Move(card, column + 1 if card.rank == KING else None)
