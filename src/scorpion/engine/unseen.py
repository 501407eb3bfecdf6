"""The `??` cards of a position: what they may be, a guess at them, and their turning up."""

import operator
import random
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import NamedTuple, SupportsIndex

from scorpion.engine.cards import ACE, KING, SUIT_NAMES, SUITS, UNSEEN, Card
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.rules import Rules
from scorpion.errors import ScorpionError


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
    rules, cards = seen.rules, _unnamed_cards(seen)
    if rules.several_targets:
        chance.shuffle(cards)  # Either of two cards may be the one that left in a run.
    # A run with no card in sight has been collected, or else lies wholly face down.
    cards = without_runs(rules, cards, chance.sample(whole_runs(rules, cards), seen.runs))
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
    rules, unnamed = position.rules, _unnamed_cards(position)
    if card not in rules.deck:
        raise ScorpionError(f"{rules.title} has no {SUIT_NAMES[card.suit]}")
    if card not in unnamed:
        times = "" if rules.copies == 1 else f" {rules.copies} times"
        raise ScorpionError(f"{card} has been seen{times} already")
    unnamed.remove(card)
    if len(whole_runs(rules, unnamed)) < position.runs:
        where = "in a run" if rules.several_targets else SUIT_NAMES[card.suit] + " are collected"
        raise ScorpionError(f"{card} has been seen already: {where}")


def lacking(rules: Rules, cards: Iterable[Card]) -> list[Card]:
    """The rest of the deck."""
    return list((Counter(rules.deck) - Counter(cards)).elements())


def whole_runs(rules: Rules, cards: Iterable[Card]) -> list[str]:
    """The family of each run that the cards could make."""
    kinds = Counter((rules.family(card), card.rank) for card in cards)
    return [
        family
        for family in SUITS
        for _ in range(min(kinds[family, rank] for rank in range(ACE, KING + 1)))
    ]


def without_runs(rules: Rules, cards: Iterable[Card], families: Iterable[str]) -> list[Card]:
    """The cards that are left once a run of each family has taken the first that fit it."""
    wanted = Counter((family, rank) for family in families for rank in range(ACE, KING + 1))
    left = []
    for card in cards:
        kind = rules.family(card), card.rank
        wanted[kind] -= 1
        if wanted[kind] < 0:
            left.append(card)
    return left


def _unnamed_cards(position: Position) -> list[Card]:
    return lacking(position.rules, chain(position.reserve, *position.columns))


def absent_runs(position: Position) -> list[str]:
    """The family of each run that has no card in sight."""
    return whole_runs(position.rules, _unnamed_cards(position))
