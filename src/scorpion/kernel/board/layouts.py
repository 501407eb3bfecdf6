"""A position as it comes to the kernel.

A *layout* is a header with the rules, how many cards of each column are face down, and then the
cards of each column and of the reserve, each pile ended by NOTHING.
"""

from scorpion.kernel.board.bits import has, lowest
from scorpion.kernel.board.cards import (
    CARDS,
    FLOOR,
    MOST_COLUMNS,
    NOTHING,
    PLACES,
    RESERVE,
    RUN,
    SUITS,
    UNSEEN,
)
from scorpion.kernel.board.rules import (
    ANY_CARD_IN_SPACE,
    COLUMN_COUNT,
    HEADER,
    RESERVE_FACE_UP,
    SUITS_RULE,
)
from scorpion.kernel.board.state import OFF_TABLE, SPARE, Board, foot_of, put
from scorpion.kernel.jit import Array, compiled

LONGEST_LAYOUT = HEADER + MOST_COLUMNS + CARDS + MOST_COLUMNS + 1


@compiled
def lay_out(board: Board, layout: Array) -> None:
    board.columns, board.any_card = layout[COLUMN_COUNT], layout[ANY_CARD_IN_SPACE] != 0
    board.suits = layout[SUITS_RULE]
    board.face_down = board.loose = board.spare = 0
    for place in range(PLACES):
        board.under[place] = board.over[place] = NOTHING
        board.column[place] = OFF_TABLE
    at, cards = HEADER + int(board.columns), 0
    for column in range(board.columns):
        board.top[column] = FLOOR + column
        first = at
        while layout[at] != NOTHING:
            put(board, int(layout[at]), column)
            if at - first < layout[HEADER + column]:
                board.face_down |= 1 << layout[at]
            at += 1
        cards += at - first
        at += 1
    while layout[RESERVE_FACE_UP] and layout[at] != NOTHING:
        board.column[layout[at]] = SPARE
        board.spare |= 1 << layout[at]
        at, cards = at + 1, cards + 1
    board.loose |= board.spare
    board.dealt = layout[at] == NOTHING
    for index in range(RESERVE):
        board.reserve[index] = NOTHING if board.dealt else layout[at + index]
        if not board.dealt:
            board.loose |= 1 << layout[at + index]
            cards += 1
    board.runs = SUITS - cards // RUN


@compiled
def write_layout(board: Board, hidden: int, layout: Array) -> int:
    """The board's layout, with UNSEEN for the hidden cards. Says how long it is."""
    layout[COLUMN_COUNT], layout[RESERVE_FACE_UP] = board.columns, board.spare != 0
    layout[ANY_CARD_IN_SPACE], layout[SUITS_RULE] = board.any_card, board.suits
    at = HEADER + int(board.columns)
    for column in range(board.columns):
        card, face_down = foot_of(board, column), 0
        while card != NOTHING:
            layout[at] = UNSEEN if has(hidden, card) else card
            face_down += has(board.face_down, card)
            at, card = at + 1, int(board.over[card])
        layout[HEADER + column], layout[at] = face_down, NOTHING
        at += 1
    for card in board.reserve[: 0 if board.dealt else RESERVE]:
        layout[at] = UNSEEN if has(hidden, int(card)) else card
        at += 1
    spare = board.spare
    while spare:
        layout[at] = lowest(spare)
        at, spare = at + 1, spare & spare - 1
    layout[at] = NOTHING
    return at + 1
