"""Deal numbers. A number gives the board of PySolFC's game of that number, and never changes."""

import operator
import random
import re
from collections.abc import Iterator
from typing import Any

from scorpion.cards import ACE, KING, SUITS, Card
from scorpion.errors import NotationError, quoted

LAST_DEAL = 10**20 - 1
FIRST_TWISTER_DEAL = 32000

BY_RANK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
BY_SUIT = tuple(Card(rank, suit) for suit in "CSHD" for rank in range(ACE, KING + 1))
_RANGE = "a whole number from 1 to 10^20 - 1"


def deal_number(value: int | str) -> int:
    """Check a deal number, given as an integer or as its digits."""
    if isinstance(value, str):
        digits = re.fullmatch(r"0*([1-9][0-9]{0,19})", value.strip())
        if digits is None:
            raise NotationError(f"{quoted(value)} is not a deal number: use {_RANGE}")
        return int(digits[1])
    if isinstance(value, bool) or not hasattr(value, "__index__") or not 1 <= value <= LAST_DEAL:
        raise NotationError(f"a deal number is {_RANGE}")
    return operator.index(value)


def shuffled(number: int) -> list[Card]:
    """The deal's cards in the order in which they are dealt: seven rows, then the reserve."""
    if number < FIRST_TWISTER_DEAL:
        deck, swaps = list(BY_RANK), congruential_swaps(number)
    else:
        deck, swaps = list(BY_SUIT), _twister_swaps(number)
    for i, j in swaps:
        deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]


def congruential_swaps(state: Any) -> Iterator[tuple[int, Any]]:
    """For a deal number, or an array of them."""
    for i in range(51, 0, -1):
        state = (214013 * state + 2531011) % 2**32
        yield i, (state >> 16 & 0x7FFF) % (i + 1)


def _twister_swaps(seed: int) -> Iterator[tuple[int, int]]:
    # Python promises that random() stays the same for a seed; shuffle() carries no such promise.
    draw = random.Random(seed).random
    for i in range(51, 0, -1):
        yield i, int(draw() * (i + 1))
