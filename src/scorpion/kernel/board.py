"""The rules again, on a flat record that compiled code can copy and change quickly.

A column is a chain of links that starts at its floor: moving a block relinks only its first card.
"""

from typing import Any

import numpy as np

from scorpion.kernel.bits import has, lowest
from scorpion.kernel.cards import (
    ACES,
    CARDS,
    COLUMNS,
    FLOOR,
    KINGS,
    NOTHING,
    ONE_SUIT,
    PLACES,
    RESERVE,
    RUN,
    SUITS,
)
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.moves import DEAL, card_of, column_of, landing_of, move_to

OFF_TABLE = COLUMNS  # The column of a card that is in the reserve or collected.
LONGEST_LAYOUT = COLUMNS + CARDS + COLUMNS + 1

BOARD = np.dtype(
    [
        ("face_down", np.int64),
        # Cards that have yet to leave what they lie on: all but those on their target, Kings on
        # a floor, and collected cards.
        ("loose", np.int64),
        ("under", np.uint8, PLACES),
        ("over", np.uint8, PLACES),
        ("column", np.uint8, PLACES),
        ("top", np.uint8, COLUMNS),  # The exposed card, or the floor of an empty column.
        ("reserve", np.uint8, RESERVE),  # Kept after the deal.
        ("dealt", np.bool_),
        ("runs", np.uint8),
    ],
    align=True,
)
Board = Any
"""One record of type `BOARD`."""


@compiled
def is_empty(board: Board, column: int) -> bool:
    return bool(board.top[column] >= FLOOR)


@compiled
def foot_of(board: Board, column: int) -> int:
    """A column's deepest card, or NOTHING."""
    return int(board.over[FLOOR + column])


@compiled
def last_space(board: Board) -> int:
    """The empty column furthest right, or -1."""
    column = COLUMNS - 1
    while column >= 0 and not is_empty(board, column):
        column -= 1
    return column


@compiled
def is_shift(board: Board, move: int) -> bool:
    """Whether the move only carries a whole column sideways."""
    return has(KINGS & ~board.loose, card_of(move))


@compiled
def is_face_up(board: Board, card: int) -> bool:
    return bool(board.column[card] != OFF_TABLE and not has(board.face_down, card))


@compiled
def card_for(board: Board, column: int) -> int:
    """The one card that can now land on a column's exposed card, or NOTHING."""
    top = int(board.top[column])
    if top >= FLOOR or has(ACES, top):
        return NOTHING
    card = top - 1
    return card if is_face_up(board, card) and board.column[card] != column else NOTHING


@compiled
def is_legal(board: Board, move: int) -> bool:
    card, column = card_of(move), column_of(move)
    if card == NOTHING:
        return not board.dealt
    if has(KINGS, card):
        return is_face_up(board, card) and is_empty(board, column)
    return column != OFF_TABLE and card_for(board, column) == card


@compiled
def legal_moves(board: Board, moves: Array) -> int:
    """Write the legal moves, by destination from the left and the reserve last; say how many."""
    found = 0
    for column in range(COLUMNS):
        card = card_for(board, column)
        if is_empty(board, column):
            for king in range(RUN - 1, CARDS, RUN):
                if is_face_up(board, king):
                    moves[found] = move_to(king, column)
                    found += 1
        elif card != NOTHING:
            moves[found] = move_to(card, column)
            found += 1
    if not board.dealt:
        moves[found] = DEAL
        found += 1
    return found


@compiled
def play(board: Board, move: int) -> None:
    """Make a legal move, with its flips and collected runs."""
    card, destination = card_of(move), column_of(move)
    if card == NOTHING:
        board.dealt = True
        for index in range(RESERVE):
            column = landing_of(move, index)
            put(board, int(board.reserve[index]), column)
            _settle(board, column)
        return
    source = int(board.column[card])
    _lift(board, card)
    put(board, card, destination)
    _settle(board, source)
    _settle(board, destination)


@compiled
def put(board: Board, card: int, column: int) -> None:
    """Lay a card, with all that is on it, on a column."""
    base = board.top[column]
    board.under[card] = base
    board.over[base] = card
    at_home = base >= FLOOR if has(KINGS, card) else base == card + 1
    if at_home:
        board.loose &= ~(1 << card)
    else:
        board.loose |= 1 << card
    while card != NOTHING:
        board.column[card] = column
        board.top[column] = card
        card = board.over[card]


@compiled
def sequence_head(board: Board, card: int) -> int:
    """The first card of the suited sequence that a card is part of."""
    return card + lowest((board.loose | KINGS) >> card)


@compiled
def _lift(board: Board, card: int) -> None:
    base = board.under[card]
    board.over[base] = NOTHING
    board.top[board.column[card]] = base


@compiled
def _settle(board: Board, column: int) -> None:
    while has(ACES, board.top[column]):
        ace = int(board.top[column])
        run, king = ONE_SUIT << ace, ace + RUN - 1
        if run & (board.loose & ~KINGS | board.face_down):
            break
        _lift(board, king)
        board.loose &= ~run
        board.runs += 1
        for card in range(ace, king + 1):
            board.column[card] = OFF_TABLE
    board.face_down &= ~(1 << board.top[column])


@compiled
def lay_out(board: Board, layout: Array) -> None:
    """Set a board up from a layout.

    That is how many cards of each column are face down, and then the cards of each column and of
    the reserve, each pile ended by NOTHING.
    """
    board.face_down = board.loose = 0
    for place in range(PLACES):
        board.under[place] = board.over[place] = NOTHING
        board.column[place] = OFF_TABLE
    at, cards = COLUMNS, 0
    for column in range(COLUMNS):
        board.top[column] = FLOOR + column
        first = at
        while layout[at] != NOTHING:
            put(board, int(layout[at]), column)
            if at - first < layout[column]:
                board.face_down |= 1 << layout[at]
            at += 1
        cards += at - first
        at += 1
    board.dealt = layout[at] == NOTHING
    for index in range(RESERVE):
        board.reserve[index] = NOTHING if board.dealt else layout[at + index]
        if not board.dealt:
            board.loose |= 1 << layout[at + index]
            cards += 1
    board.runs = SUITS - cards // RUN
