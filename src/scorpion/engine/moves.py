"""Moves and their text: `8H`, `KS-3`, `3H7.2-3` or `deal`."""

from __future__ import annotations

import re
from typing import NamedTuple

from scorpion.engine.cards import KING, Card
from scorpion.engine.rules import MOST_COLUMNS
from scorpion.errors import NotationError, quoted

# What stands between a card and where it goes. Word processors have many hyphens.
JOINER = (
    r"(?:\s*+(?:[-=\u2010-\u2015\u2212]{1,2}+>?|[>→⇒⟶➔➜➝➡]\ufe0f?)\s*+|\s++(?:onto|into|on|to)\s++)"
    r"(?:(?:the\s++)?(?:empty\s++)?(?:column|col|pile|space)\s*+|the\s++)?"
)
FROM = r"\s++from\s++(?:(?:column|col|pile)\s*+)?(?=[0-9])"
_JOINED = re.compile(rf"(\S{{2,9}}?){JOINER}(.*)", re.IGNORECASE)
_FROM = re.compile(rf"(?<=[^\s\d]){FROM}", re.IGNORECASE)
_PLACED = re.compile(r"(?P<card>\S{1,4}?\D)(?P<source>[0-9]{1,2})(?:\.(?P<nth>[0-9]))?")
_FORMS = "a card (8H), a card and an empty column (KS-3)"
_COLUMN_NUMBERS = {str(number): number for number in range(1, MOST_COLUMNS + 1)}


class Move(NamedTuple):
    """A card onto its target or to `column` (from 1), or with no card the reserve.

    Where cards look alike, it is the `nth` face-up one of column `source`, from the deepest.
    """

    card: Card | None
    column: int | None = None
    source: int | None = None
    nth: int = 1

    @staticmethod
    def parse(text: str) -> Move:
        """Read `8H`, `KS-3`, `3H7.2-3` or `deal`. It may name where it goes: `8H->9H`."""
        move, onto = read_move(text)
        card = move.card
        if card is None or move.column is not None:
            return move
        if card.rank == KING:
            raise NotationError(f"{card} needs the number of an empty column, as in {card}-3")
        if onto is not None and _card_or_none(onto) != card.target:
            raise NotationError(f"{quoted(text)} is not a move: {card} lands only on {card.target}")
        return move

    def __str__(self) -> str:
        if self.card is None:
            return "deal"
        text = str(self.card)
        if self.source is not None:
            text += str(self.source) if self.nth == 1 else f"{self.source}.{self.nth}"
        return text if self.column is None else f"{text}-{self.column}"

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"


DEAL = Move(None)


def read_loosely(text: str, example: str) -> tuple[Move, Card | None]:
    """A move that a position may have to complete, and any card that it is said to land on."""
    move, name = read_move(text, f"a card and where it goes ({example})")
    onto = None
    if name is not None and (onto := _card_or_none(name)) is None:
        raise NotationError(f"{quoted(text)} is not a move: it must end in a column or a card")
    return move, onto


def read_move(text: str, forms: str = _FORMS) -> tuple[Move, str | None]:
    """What a text says of a move under any rules, and any words for the card that it lands on."""
    if text.strip().lower() == "deal":
        return DEAL, None
    short = without_from(text.strip())
    joined = _JOINED.fullmatch(short)
    name, destination = joined.groups() if joined else (short, None)
    placed = _PLACED.fullmatch(name)
    card = _card_or_none(placed["card"] if placed else name)
    if card is None:
        raise NotationError(f"{quoted(text)} is not a move: write {forms} or deal")
    column = _COLUMN_NUMBERS.get(destination or "")
    if column is None and destination and destination.isdecimal():
        raise NotationError(f"{quoted(text)} is not a move: no rule set has that column")
    place = (int(placed["source"]), int(placed["nth"] or 1)) if placed else (None, 1)
    return Move(card, column, *place), None if column else destination


def without_from(text: str) -> str:
    """`8H2 to 4` for `8H from 2 to 4`."""
    return _FROM.sub("", text, count=1)


def _card_or_none(text: str) -> Card | None:
    try:
        return Card.parse(text)
    except NotationError:
        return None
