"""Between the readable engine's values and the kernel's."""

import functools

import numpy as np

from scorpion import cards
from scorpion.errors import ScorpionError
from scorpion.kernel.board import BOARD, Board, lay_out
from scorpion.kernel.cards import NOTHING, UNSEEN
from scorpion.kernel.jit import Array
from scorpion.kernel.moves import card_of, column_of, takes_space
from scorpion.kernel.rules import (
    ANY_CARD_IN_SPACE,
    COLUMN_COUNT,
    HEADER,
    RESERVE_FACE_UP,
    is_covered,
)
from scorpion.moves import DEAL, Move
from scorpion.position import Position
from scorpion.rules import Reserve, Rules, Space

CARD_INDEX = {card: index for index, card in enumerate(cards.DECK)} | {cards.UNSEEN: UNSEEN}


@functools.cache
def header_of(rules: Rules) -> bytes:
    """Every layout starts with this, so rules that the kernel does not cover stop here."""
    header = bytearray(HEADER)
    header[COLUMN_COUNT] = rules.columns
    header[RESERVE_FACE_UP] = rules.reserve == Reserve.FACE_UP
    header[ANY_CARD_IN_SPACE] = rules.space == Space.ANY_CARD
    if not is_covered(np.frombuffer(header, np.uint8)):
        raise ScorpionError(f"the solver's proofs do not cover the rules of {rules}")
    return bytes(header)


def layout_of(position: Position) -> Array:
    """A position as `lay_out` takes it."""
    layout = bytearray(header_of(position.rules))
    layout.extend(position.face_down)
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
    code = int(code)
    if card_of(code) == NOTHING:
        return DEAL
    return Move(cards.DECK[card_of(code)], column_of(code) + 1 if takes_space(code) else None)
