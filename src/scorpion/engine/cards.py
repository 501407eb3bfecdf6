"""Cards and their two-letter names."""

from __future__ import annotations

from typing import NamedTuple

from scorpion.errors import NotationError, quoted

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
ACE, KING = 1, 13

# Both fills of each suit symbol, and the selectors that turn one into an emoji or back.
_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A rank from 1 (Ace) to 13 (King), and a suit of `CDHS`."""

    rank: int
    suit: str

    @staticmethod
    def parse(text: str) -> Card:
        """Read `8H`, `10h` or `Q♣`."""
        card = _BY_NAME.get(text.strip().translate(_TO_LETTERS).upper().replace("10", "T"))
        if card is None:
            raise NotationError(
                f"{quoted(text)} is not a card: write a rank of {RANKS} and a suit of {SUITS}"
            )
        return card

    @property
    def target(self) -> Card | None:
        """The one card that this card may land on; a King has none."""
        return _TARGETS.get(self)

    @property
    def symbol(self) -> str:
        """The name that people read: `10♥`."""
        if self == UNSEEN:
            return "??"
        return RANKS[self.rank - 1].replace("T", "10") + SUIT_SYMBOLS[self.suit]

    def __str__(self) -> str:
        return "??" if self == UNSEEN else RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse({str(self)!r})"


UNSEEN = Card(0, "?")
"""Stands for a face-down or reserve card that the player has not seen."""

DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
RUNS = {suit: tuple(card for card in reversed(DECK) if card.suit == suit) for suit in SUITS}

_BY_NAME = {str(card): card for card in DECK}
_TARGETS = {card: DECK[index + 1] for index, card in enumerate(DECK) if card.rank != KING}
