"""The moves that the search tries in a position, best first.

The search never shifts a column sideways. Shifts only decide which columns the reserve lands
on, so it keeps the set of columns that shifts could have swapped, and chooses when it deals.
"""

from math import perm

from scorpion.kernel.board.bits import Stream, count, draw, has, lowest
from scorpion.kernel.board.cards import (
    CARDS,
    DEALT_COLUMNS,
    FLOOR,
    KINGS,
    MOST_COLUMNS,
    NOTHING,
    RESERVE,
)
from scorpion.kernel.board.moves import (
    card_of,
    column_of,
    deal_onto,
    move_to,
    move_to_space,
    takes_space,
)
from scorpion.kernel.board.state import (
    Board,
    card_for,
    count_spaces,
    entrants,
    foot_of,
    is_empty,
    is_face_up,
    sequence_head,
)
from scorpion.kernel.jit import Array, compiled

MOST_TABLEAU_MOVES = MOST_COLUMNS + CARDS  # A card to each column, and each card to one space.
MOST_LANDINGS = perm(DEALT_COLUMNS, RESERVE)  # The ways to put columns under the reserve's cards.
MOST_CHOICES = MOST_TABLEAU_MOVES + MOST_LANDINGS


@compiled
def swappable_columns(board: Board, earlier: int) -> int:
    """While a column is empty, it and those whose foot may enter it can go in any order."""
    empty = founded = 0
    for column in range(board.columns):
        if is_empty(board, column):
            empty |= 1 << column
        elif has(entrants(board) & ~board.face_down, foot_of(board, column)):
            founded |= 1 << column
    return empty | founded if empty else earlier


@compiled
def list_moves(board: Board, moves: Array) -> int:
    """Every move of a card but shifts and lifts, with only the last space taken."""
    found, space = 0, -1
    for column in range(board.columns):
        card = card_for(board, column)
        if is_empty(board, column):
            space = column
        elif card != NOTHING:
            moves[found] = move_to(card, column)
            found += 1
    if space < 0:
        return found
    return list_entries(board, board.loose & entrants(board), space, moves, found)


@compiled
def list_entries(board: Board, cards: int, space: int, moves: Array, found: int) -> int:
    """Add a move to the space for each of these cards that is face up and not a column's foot."""
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if is_face_up(board, card) and not FLOOR <= board.under[card] < NOTHING:
            moves[found] = move_to_space(card, space)
            found += 1
    return found


@compiled
def list_deals(board: Board, swappable: int, moves: Array, found: int) -> int:
    """Add each different way to deal the reserve, starting with the one that needs no shift."""
    for first in range(DEALT_COLUMNS):
        if not _can_receive(board, swappable, 0, first, 0):
            continue
        for turn in range(DEALT_COLUMNS):
            second = (1 + turn) % DEALT_COLUMNS
            if not _can_receive(board, swappable, 1, second, 1 << first):
                continue
            for next_turn in range(DEALT_COLUMNS):
                third = (2 + next_turn) % DEALT_COLUMNS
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
        for turn in range((column - place) % DEALT_COLUMNS):
            other = (place + turn) % DEALT_COLUMNS
            if is_empty(board, other) and not has(taken, other):
                return False
    return True


@compiled
def is_safe(board: Board, move: int) -> bool:
    """Whether a move can spoil no other, so that it may be played without trying the rest."""
    if not board.dealt:
        return False
    if takes_space(move):
        return not board.any_card and count_spaces(board) >= count(board.loose & KINGS)
    if board.any_card and board.under[card_of(move)] >= FLOOR:
        return True  # The space that it leaves can take it back.
    at = int(board.top[column_of(move)])
    while at < FLOOR:
        head = sequence_head(board, at)
        if not has(KINGS, head):
            return False
        at = board.under[head]
    return True


@compiled
def put_parks_last(moves: Array, found: int, favourite: int) -> None:
    """Moves to targets, the favourite card's park, the deals, and then the other parks."""
    for index in range(1, found):
        move, at = moves[index], index
        while at and _turn(moves[at - 1], favourite) > _turn(move, favourite):
            moves[at], at = moves[at - 1], at - 1
        moves[at] = move


@compiled
def _turn(move: int, favourite: int) -> int:
    if takes_space(move):
        return 1 if card_of(move) == favourite else 3
    return 2 if card_of(move) == NOTHING else 0


@compiled
def shuffle(moves: Array, found: int, stream: Stream) -> None:
    for index in range(found - 1, 0, -1):
        other = draw(stream, index + 1)
        moves[index], moves[other] = moves[other], moves[index]
