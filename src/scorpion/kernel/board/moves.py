"""A move as one integer.

Its lowest `CARD_BITS` are the card, and the next `COLUMN_BITS` the column that it goes to. Dealing
has NOTHING for a card, and then a column for each card of the reserve. A card below King that goes
to a space has the bit `PARKS` as well.
"""

from scorpion.kernel.board.bits import has
from scorpion.kernel.board.cards import (
    CARD_BITS,
    CARDS,
    COLUMN_BITS,
    DEALT_COLUMNS,
    KINGS,
    NOTHING,
    PLACES,
    RESERVE,
)
from scorpion.kernel.jit import compiled

PARKS = 1 << CARD_BITS + RESERVE * COLUMN_BITS
DEAL = NOTHING | sum(column << COLUMN_BITS * column for column in range(RESERVE)) << CARD_BITS
"""Dealing as the rules have it, onto the first columns."""

MOST_MOVES = CARDS * (DEALT_COLUMNS - 1) + 1  # Any card to any space, and dealing.


@compiled
def move_to(card: int, column: int) -> int:
    return card | column << CARD_BITS


@compiled
def move_to_space(card: int, column: int) -> int:
    return move_to(card, column) | (0 if has(KINGS, card) else PARKS)


@compiled
def takes_space(move: int) -> bool:
    return move & PARKS != 0 or has(KINGS, card_of(move))


@compiled
def deal_onto(first: int, second: int, third: int) -> int:
    return move_to(NOTHING, first | second << COLUMN_BITS | third << 2 * COLUMN_BITS)


@compiled
def card_of(move: int) -> int:
    return move & PLACES - 1


@compiled
def column_of(move: int) -> int:
    return landing_of(move, 0)


@compiled
def landing_of(deal: int, index: int) -> int:
    """The column that a deal puts the reserve's `index`-th card on."""
    return deal >> CARD_BITS + COLUMN_BITS * index & (1 << COLUMN_BITS) - 1
