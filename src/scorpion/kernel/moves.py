"""A move as one integer.

Its lowest `CARD_BITS` are the card, and the next `COLUMN_BITS` the column that it goes to. Dealing
has NOTHING for a card, and then a column for each card of the reserve.
"""

from scorpion.kernel.cards import CARD_BITS, COLUMNS, NOTHING, PLACES, RESERVE, SUITS
from scorpion.kernel.jit import compiled

COLUMN_BITS = (COLUMNS - 1).bit_length()
DEAL = NOTHING | sum(column << COLUMN_BITS * column for column in range(RESERVE)) << CARD_BITS
"""Dealing as the rules have it, onto the first columns."""

MOST_MOVES = SUITS * COLUMNS + 1  # Any King to a space or one card to a column, and dealing.


@compiled
def move_to(card: int, column: int) -> int:
    return card | column << CARD_BITS


@compiled
def deal_onto(first: int, second: int, third: int) -> int:
    return move_to(NOTHING, first | second << COLUMN_BITS | third << 2 * COLUMN_BITS)


@compiled
def card_of(move: int) -> int:
    return move & PLACES - 1


@compiled
def column_of(move: int) -> int:
    return move >> CARD_BITS


@compiled
def landing_of(deal: int, index: int) -> int:
    """The column that a deal puts the reserve's `index`-th card on."""
    return column_of(deal) >> COLUMN_BITS * index & (1 << COLUMN_BITS) - 1
