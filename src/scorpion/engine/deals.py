"""Deal numbers. A number gives the board of PySolFC's game of that number, and never changes."""

import operator
import random
import re
from collections.abc import Iterator
from typing import Any

from scorpion.engine.cards import ACE, KING, SUITS, Card
from scorpion.errors import NotationError, quoted

LAST_DEAL = 10**20 - 1
FIRST_TWISTER_DEAL = 32000

BY_RANK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
BY_SUIT = tuple(Card(rank, suit) for suit in "CSHD" for rank in range(ACE, KING + 1))
_RANGE = "a whole number from 1 to 10^20 - 1"
# Digits are plain, in thousands, or in PySolFC's groups. So 1.5 and 1000-2000 are no numbers.
_WRITTEN = re.compile(
    r"(?:#\s?)?(?P<ms>ms\s?)?"
    r"(?P<digits>\d+|\d{1,3}(?:[,._'\u2019\s]\d{3}){1,6}|\d{1,5}(?:[-,._\s]\d{4,5}){2,4})L?",
    re.IGNORECASE | re.ASCII,
)
_PLAIN_MARKS = str.maketrans("\xa0\u2009\u202f\u2010\u2011\u2012\u2013\u2014", "   -----")


def deal_number(value: int | str) -> int:
    """Check a deal number, given as an integer or as text: `12345`, `#12,345` or `ms12345`."""
    if isinstance(value, str):
        return _read_number(value)
    if isinstance(value, bool) or not hasattr(value, "__index__") or not 1 <= value <= LAST_DEAL:
        raise NotationError(f"a deal number is {_RANGE}")
    return operator.index(value)


def _read_number(text: str) -> int:
    written = _WRITTEN.fullmatch(text.strip().translate(_PLAIN_MARKS))
    digits = re.sub(r"\D", "", written["digits"]).lstrip("0") if written else ""
    if not written or not 1 <= len(digits) <= len(str(LAST_DEAL)):
        raise NotationError(f"{quoted(text)} is not a deal number: use {_RANGE}")
    if written["ms"] and int(digits) >= FIRST_TWISTER_DEAL:
        raise NotationError(
            f"{quoted(text)} is not a deal number here: from ms{FIRST_TWISTER_DEAL}, "
            "PySolFC's ms numbers are other boards, so give the position instead"
        )
    return int(digits)


def shuffled(number: int) -> list[Card]:
    """The deal's cards in the order in which they are dealt: row by row, then the reserve."""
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
