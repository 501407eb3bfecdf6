"""Why a verdict holds, as messages."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from scorpion.coach.packing import Reply, card_in, read_list
from scorpion.engine.cards import DECK, Card
from scorpion.engine.position import Position
from scorpion.words import Message, message, series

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

    @property
    def text(self) -> str:
        return str(self.message)


@dataclass(frozen=True)
class Reason:
    """A verdict in words: one `message`, or for a knot its `links`."""

    message: Message | None = None
    links: tuple[Link, ...] = ()
    unseen: bool = False
    """Whether the knot names a card that the player cannot see."""

    @property
    def text(self) -> str:
        return str(self.message or "; ".join([link.text for link in self.links]))

    @property
    def cards(self) -> list[Card]:
        """The cards of the knot, in the order in which the text names them."""
        return list(dict.fromkeys(card for link in self.links for card in link.cards))

    def __str__(self) -> str:
        return self.text


def reason_for_loss(position: Position, reply: Reply) -> Reason:
    unseen = bool(next(reply))
    link = functools.partial(_whole_knot, position) if position.rules.several_targets else _link
    links = tuple(link(kind, *read_list(reply)) for kind in reply)
    return Reason(None if links else message("reason-searched"), links, unseen)


def _whole_knot(position: Position, kind: int, *names: int) -> Link:
    """Where cards have several targets, a knot is one link."""
    cards, arguments = zip(*(card_in(position, name) for name in names), strict=True)
    listed = series("both", [message("card", card=argument) for argument in arguments])
    return Link(message(LINKS[kind], cards=listed, count=len(cards)), cards)


@functools.lru_cache(maxsize=8192)
def _link(kind: int, *indexes: int) -> Link:
    cards = tuple(DECK[index] for index in indexes)
    others = [message("card", card=card) for card in cards[2:]]
    rest = series("either", others) if others else None
    named = dict(zip(("card", "other"), cards, strict=False))
    return Link(message(LINKS[kind], **named, rest=rest), cards)
