"""The `??` cards of a position: what they may be, a guess at them, and their turning up."""

import operator
import random
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, SupportsIndex

from scorpion.cards import DECK, SUIT_NAMES, SUITS, UNSEEN, Card
from scorpion.errors import ScorpionError
from scorpion.moves import Move
from scorpion.position import Position


class Place(NamedTuple):
    """Where an unseen card lies. It stays there until it turns up."""

    column: int
    depth: int | None
    """None for the reserve's card that will be dealt to this column."""


def fill_unseen(position: Position, seed: int | random.Random) -> Position:
    """One of the positions that look the same to a player, each as likely as any other.

    It depends only on `seed` and on what can be seen, even if `position` names its hidden cards.
    """
    if not isinstance(position, Position):
        raise TypeError(f"expected a Position, not {type(position).__name__}")
    if not isinstance(seed, random.Random | SupportsIndex):
        raise TypeError(f"a seed is an integer or a random.Random, not {type(seed).__name__}")
    chance = seed if isinstance(seed, random.Random) else random.Random(operator.index(seed))
    seen = position.visible()
    # A suit with no card in sight has been collected, or else lies wholly face down.
    collected = chance.sample(absent_suits(seen), seen.runs)
    cards = [card for card in _unnamed_cards(seen) if card.suit not in collected]
    chance.shuffle(cards)
    return with_cards(seen, dict(zip(unseen_places(seen), cards, strict=True)))


def unseen_places(position: Position) -> list[Place]:
    places = [Place(index, None) for index, card in enumerate(position.reserve) if card == UNSEEN]
    for index, column in enumerate(position.columns):
        places += [Place(index, depth) for depth, card in enumerate(column) if card == UNSEEN]
    return places


def with_cards(position: Position, cards: Mapping[Place, Card]) -> Position:
    columns, reserve = list(map(list, position.columns)), list(position.reserve)
    for (index, depth), card in cards.items():
        if depth is None:
            reserve[index] = card
        else:
            columns[index][depth] = card
    return replace(position, columns=tuple(map(tuple, columns)), reserve=tuple(reserve))


def next_to_turn_up(position: Position, move: Move) -> Place | None:
    """The first `??` that a move shows: those of the reserve, then the columns' from the left."""
    places = unseen_places(position)
    if move.card is None and places and places[0].depth is None:
        return places[0]
    # Which face-down cards turn up does not depend on what they are, so any will do.
    stand_ins = dict(zip(places, _unnamed_cards(position), strict=False))
    face_down = with_cards(position, stand_ins).after(move).face_down
    return next((place for place in places if place.depth == face_down[place.column]), None)


def require_unseen(position: Position, card: Card) -> None:
    """Refuse a card that no `??` of the position can be."""
    if card not in _unnamed_cards(position):
        raise ScorpionError(f"{card} has been seen already")
    absent = absent_suits(position)
    if card.suit in absent and len(absent) == position.runs:
        raise ScorpionError(f"{card} has been seen already: {SUIT_NAMES[card.suit]} are collected")


def _named_cards(position: Position) -> set[Card]:
    return set(position.reserve).union(*position.columns)


def _unnamed_cards(position: Position) -> list[Card]:
    named = _named_cards(position)
    return [card for card in DECK if card not in named]


def absent_suits(position: Position) -> list[str]:
    present = {card.suit for card in _named_cards(position)}
    return [suit for suit in SUITS if suit not in present]
