"""A verdict in a player's words."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from scorpion.cards import DECK, Card

# One for each of the kernel's kinds of link.
WORDINGS = (
    "{} lies on its own target, {}, which is face down and so can never turn up",
    "{} needs {}, which lies under {}",
    "{} is face down under {}",
    "{} needs {}, which rides on it until {} moves",
    "{} needs an empty column or a finished run, and these cards allow neither",
    "{} needs {}, which is still in the reserve",
    "no column can ever be emptied",
    "{} can never reach {}, however the spaces are used",
)


class Link(NamedTuple):
    """One clause of a knot, and the cards that it names, the held card first."""

    text: str
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Reason:
    """A verdict in words. For a knot, `links` has it clause by clause."""

    text: str
    links: tuple[Link, ...] = ()

    @property
    def cards(self) -> list[Card]:
        """The cards of the knot, in the order in which the text names them."""
        return list(dict.fromkeys(card for link in self.links for card in link.cards))

    def __str__(self) -> str:
        return self.text


def reason_for_win(moves: int) -> Reason:
    if not moves:
        return Reason("the game is already won")
    return Reason("1 move wins it" if moves == 1 else f"{moves} moves win it")


def reason_for_loss(knot: bytes) -> Reason:
    """`knot` has the links as the kernel writes them, or none if it found no knot."""
    links, at = [], 0
    while at < len(knot):
        end = at + 2 + knot[at + 1]
        links.append(_link(knot[at], knot[at + 2 : end]))
        at = end
    text = "; ".join([link.text for link in links])
    return Reason(text or "every line was searched, and none wins", tuple(links))


@functools.lru_cache(maxsize=8192)
def _link(kind: int, indexes: bytes) -> Link:
    cards = tuple(DECK[index] for index in indexes)
    names = [card.symbol for card in cards]
    return Link(WORDINGS[kind].format(*names[:2], " or ".join(names[2:])), cards)
