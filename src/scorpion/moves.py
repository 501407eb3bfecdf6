"""Moves and their text: `8H`, `KS-3` or `deal`."""

from __future__ import annotations

import re
from typing import NamedTuple

from scorpion.cards import KING, Card
from scorpion.errors import NotationError, quoted
from scorpion.rules import MOST_COLUMNS

# What stands between a card and where it goes. Word processors have many hyphens.
JOINER = (
    r"(?:\s*+(?:[-=\u2010-\u2015\u2212]{1,2}+>?|[>→⇒⟶➔➜➝➡]\ufe0f?)\s*+|\s++(?:onto|into|on|to)\s++)"
    r"(?:(?:the\s++)?(?:empty\s++)?(?:column|col|pile|space)\s*+|the\s++)?"
)
_JOINED = re.compile(rf"(\S{{2,5}}?){JOINER}(.*)", re.IGNORECASE)
_COLUMN_NUMBERS = {str(number): number for number in range(1, MOST_COLUMNS + 1)}


class Move(NamedTuple):
    """A card onto its target or to an empty `column` (from 1), or with no card the reserve."""

    card: Card | None
    column: int | None = None

    @staticmethod
    def parse(text: str) -> Move:
        """Read `8H`, `KS-3` or `deal`. A move may name where it goes: `8H->9H`, `KS to 3`."""
        if text.strip().lower() == "deal":
            return DEAL
        joined = _JOINED.fullmatch(text.strip())
        name, destination = joined.groups() if joined else (text, None)
        card = _card_or_none(name)
        if card is None:
            raise NotationError(
                f"{quoted(text)} is not a move: write a card (8H), "
                "a card and an empty column (KS-3) or deal"
            )
        if destination in _COLUMN_NUMBERS:
            return Move(card, _COLUMN_NUMBERS[destination])
        if destination and destination.isdecimal():
            raise NotationError(f"{quoted(text)} is not a move: no rule set has that column")
        if card.rank == KING:
            raise NotationError(f"{card} needs the number of an empty column, as in {card}-3")
        if destination is not None and _card_or_none(destination) != card.target:
            raise NotationError(f"{quoted(text)} is not a move: {card} lands only on {card.target}")
        return Move(card)

    def __str__(self) -> str:
        if self.card is None:
            return "deal"
        return str(self.card) if self.column is None else f"{self.card}-{self.column}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


DEAL = Move(None)


def _card_or_none(text: str) -> Card | None:
    try:
        return Card.parse(text)
    except NotationError:
        return None
