"""The moves that the search tries in a position, best first.

The search never shifts a column sideways. Shifts only decide which columns the reserve lands
on, so it keeps the set of columns that shifts could have swapped, and chooses when it deals.
"""

from math import comb, perm

from scorpion.kernel.bits import Stream, count, draw, has
from scorpion.kernel.board import Board, card_for, foot_of, is_empty, is_face_up, sequence_head
from scorpion.kernel.cards import CARDS, COLUMNS, FLOOR, KINGS, NOTHING, RESERVE, RUN, SUITS
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.moves import card_of, column_of, deal_onto, move_to

MOST_TABLEAU_MOVES = COLUMNS - 1 + SUITS  # Each King to one space, and a card to each other column.
# The ways to put Kings or spaces under the reserve's cards.
MOST_LANDINGS = sum(comb(RESERVE, kings) * perm(SUITS, kings) for kings in range(RESERVE + 1))
MOST_CHOICES = MOST_TABLEAU_MOVES + MOST_LANDINGS


@compiled
def swappable_columns(board: Board, earlier: int) -> int:
    """While a column is empty, it and those founded on a King can be put in any order."""
    empty = founded = 0
    for column in range(COLUMNS):
        if is_empty(board, column):
            empty |= 1 << column
        elif has(KINGS & ~board.face_down, foot_of(board, column)):
            founded |= 1 << column
    return empty | founded if empty else earlier


@compiled
def list_moves(board: Board, moves: Array) -> int:
    """Every tableau move but shifts, with each King going to the last empty column only."""
    found, space = 0, -1
    for column in range(COLUMNS):
        card = card_for(board, column)
        if is_empty(board, column):
            space = column
        elif card != NOTHING:
            moves[found] = move_to(card, column)
            found += 1
    if space >= 0:
        for king in range(RUN - 1, CARDS, RUN):
            if has(board.loose, king) and is_face_up(board, king):
                moves[found] = move_to(king, space)
                found += 1
    return found


@compiled
def list_deals(board: Board, swappable: int, moves: Array, found: int) -> int:
    """Add each different way to deal the reserve, starting with the one that needs no shift."""
    for first in range(COLUMNS):
        if not _can_receive(board, swappable, 0, first, 0):
            continue
        for turn in range(COLUMNS):
            second = (1 + turn) % COLUMNS
            if not _can_receive(board, swappable, 1, second, 1 << first):
                continue
            for next_turn in range(COLUMNS):
                third = (2 + next_turn) % COLUMNS
                if _can_receive(board, swappable, 2, third, 1 << first | 1 << second):
                    moves[found] = deal_onto(first, second, third)
                    found += 1
    return found


@compiled
def _can_receive(board: Board, swappable: int, place: int, column: int, taken: int) -> bool:
    if not has(swappable, place):
        return column == place
    if not has(swappable & ~taken, column):
        return False
    if is_empty(board, column):
        # Empty columns are alike: take the first, counting from the place itself.
        for turn in range((column - place) % COLUMNS):
            other = (place + turn) % COLUMNS
            if is_empty(board, other) and not has(taken, other):
                return False
    return True


@compiled
def is_safe(board: Board, move: int) -> bool:
    """Whether a move can spoil no other, so that it may be played without trying the rest."""
    if not board.dealt:
        return False
    if has(KINGS, card_of(move)):
        spaces = 0
        for column in range(COLUMNS):
            spaces += is_empty(board, column)
        return spaces >= count(board.loose & KINGS)
    at = int(board.top[column_of(move)])
    while at < FLOOR:
        head = sequence_head(board, at)
        if not has(KINGS, head):
            return False
        at = board.under[head]
    return True


@compiled
def shuffle(moves: Array, found: int, stream: Stream) -> None:
    for index in range(found - 1, 0, -1):
        other = draw(stream, index + 1)
        moves[index], moves[other] = moves[other], moves[index]
