"""The moves that the coach looks at, in the order of their text."""

import numpy as np

from scorpion.kernel.board.cards import CARDS, MOST_COLUMNS, NOTHING, PLACES, RESERVE
from scorpion.kernel.board.kinds import face_of
from scorpion.kernel.board.moves import PARKS, card_of, column_of, takes_space
from scorpion.kernel.board.state import Board, depth_of, is_shift, last_space, legal_moves
from scorpion.kernel.jit import Array, compiled

CARD_ORDER = np.argsort(np.argsort([rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]))
COLUMN_ORDER = np.argsort(np.argsort([str(column + 1) for column in range(MOST_COLUMNS)]))


@compiled
def list_choices(board: Board, moves: Array) -> int:
    """All but shifts. Of the spaces that await no reserve card, a park takes only the last."""
    found, awaiting = 0, 0 if board.dealt else RESERVE
    for index in range(legal_moves(board, moves)):
        move = int(moves[index])
        is_alike = is_park(move) and awaiting <= column_of(move) < last_space(board)
        if not is_shift(board, move) and not is_alike:
            at, found = found, found + 1
            while at and _order(board, int(moves[at - 1])) > _order(board, move):
                moves[at], at = moves[at - 1], at - 1
            moves[at] = move
    return found


@compiled
def is_park(move: int) -> bool:
    """Whether a card below King takes a space."""
    return move & PARKS != 0


@compiled
def face_moved(board: Board, move: int) -> int:
    """The card as a player sees it, or CARDS for dealing."""
    return CARDS if card_of(move) == NOTHING else face_of(board.suits, card_of(move))


@compiled
def _order(board: Board, move: int) -> int:
    card = card_of(move)
    if card == NOTHING:
        return PLACES**4
    place = (CARD_ORDER[face_moved(board, move)] * PLACES + board.column[card]) * PLACES
    column = 1 + COLUMN_ORDER[column_of(move)] if board.suits or takes_space(move) else 0
    return int((place + depth_of(board, card)) * PLACES + column)
