"""Why a verdict holds, as messages."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from scorpion.engine.cards import DECK, Card
from scorpion.engine.position import Position
from scorpion.engine.targets import card_argument
from scorpion.words import Message, chain, message

# One for each of the kernel's kinds of link.
LINKS = (
    "link-on-target",
    "link-buried",
    "link-face-down",
    "link-rides",
    "link-king",
    "link-in-reserve",
    "link-no-space",
    "link-unreachable",
    "link-none-first",
    "link-none-last",
)


class Link(NamedTuple):
    """One clause of a knot, and the cards that it names, the held card first."""

    message: Message
    cards: tuple[Card, ...]
    places: tuple[tuple[int, int], ...] = ()
    """Where cards have several targets, the column and depth of each. The reserve is last."""

    @property
    def text(self) -> str:
        return str(self.message)


@dataclass(frozen=True)
class Reason:
    """A verdict in words: one `message`, or for a knot its `links`."""

    message: Message | None = None
    links: tuple[Link, ...] = ()

    @property
    def text(self) -> str:
        return str(self.message or "; ".join([link.text for link in self.links]))

    @property
    def cards(self) -> list[Card]:
        """The cards of the knot, in the order in which the text names them."""
        return list(dict.fromkeys(card for link in self.links for card in link.cards))

    def __str__(self) -> str:
        return self.text


def reason_for_loss(knot: bytes, position: Position) -> Reason:
    """`knot` has the links as the kernel writes them, or none if it found no knot."""
    if knot and position.rules.several_targets:
        return Reason(links=(_link_of_places(position, knot[0], knot[2:]),))
    links, at = [], 0
    while at < len(knot):
        end = at + 2 + knot[at + 1]
        links.append(_link(knot[at], knot[at + 2 : end]))
        at = end
    return Reason(links=tuple(links)) if links else Reason(message("reason-searched"))


def _link_of_places(position: Position, kind: int, numbers: bytes) -> Link:
    places = tuple(zip(numbers[::2], numbers[1::2], strict=True))
    piles = (*position.columns, position.reserve)
    *others, last = (message("card", card=card_argument(position, *place)) for place in places)
    names = chain("both", [chain("link-cards", others), last]) if others else last
    cards = tuple(piles[column][depth] for column, depth in places)
    return Link(message(LINKS[kind], cards=names, count=len(places)), cards, places)


@functools.lru_cache(maxsize=8192)
def _link(kind: int, indexes: bytes) -> Link:
    cards = tuple(DECK[index] for index in indexes)
    others = [message("card", card=card) for card in cards[2:]]
    rest = chain("either", others) if others else None
    named = dict(zip(("card", "other"), cards, strict=False))
    return Link(message(LINKS[kind], **named, rest=rest), cards)
