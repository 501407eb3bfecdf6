"""The move generator, and the way between its routes and moves as they are written.

A rule set changes it only through `Rules.followers` and `Rules.lets_into_space`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from scorpion.engine.cards import KING, SUIT_NAMES, Card
from scorpion.engine.moves import Move
from scorpion.engine.rules import Reserve, Rules
from scorpion.errors import IllegalMoveError, NotationError

Column = tuple[Card, ...]


@dataclass(frozen=True)
class Piles:
    """Where the cards lie. `Position` adds what moves do to them."""

    rules: Rules
    columns: tuple[Column, ...]
    face_down: tuple[int, ...]
    reserve: Column

    @property
    def can_deal(self) -> bool:
        """Whether a face-down reserve has yet to be dealt."""
        return bool(self.reserve) and self.rules.reserve == Reserve.DEALT

    def locate(self, card: Card) -> tuple[int, int] | None:
        """The indexes of the card's column and of the card in it, or None if it is in none."""
        for index, column in enumerate(self.columns):
            if card in column:
                return index, column.index(card)
        return None


class Route(NamedTuple):
    """A move by the indexes of its columns, and of the card in the first.

    After the last column comes the reserve.
    """

    source: int
    depth: int
    destination: int


def legal_routes(piles: Piles) -> Iterator[Route]:
    depths = map(range, piles.face_down, map(len, piles.columns))
    reserve = () if piles.can_deal else range(len(piles.reserve))
    return _routes(piles, enumerate([*depths, reserve]), range(len(piles.columns)))


def _routes(
    piles: Piles, sources: Iterable[tuple[int, Iterable[int]]], destinations: Iterable[int]
) -> Iterator[Route]:
    """The legal routes to some columns, from some depths of some piles."""
    rules, columns = piles.rules, piles.columns
    spaces = []
    wanted: dict[Card, list[int]] = {}
    for index in destinations:
        if column := columns[index]:
            for card in rules.followers[column[-1]]:
                wanted.setdefault(card, []).append(index)
        else:
            spaces.append(index)
    for source, depths in sources:
        pile = columns[source] if source < len(columns) else piles.reserve
        for depth in depths:
            for index in wanted.get(pile[depth], ()):
                if index != source:
                    yield Route(source, depth, index)
            if spaces and rules.lets_into_space(pile[depth]):
                for index in spaces:
                    yield Route(source, depth, index)


def only_shifts(piles: Piles, route: Route) -> bool:
    """Whether the route only carries a whole column sideways."""
    source, depth, destination = route
    return depth == 0 and source < len(piles.columns) and not piles.columns[destination]


def move_along(piles: Piles, route: Route) -> Move:
    """The move as it is written, with no more than the rule set needs to tell it from others."""
    source, depth, destination = route
    rules, columns = piles.rules, piles.columns
    pile = columns[source] if source < len(columns) else piles.reserve
    card = pile[depth]
    if rules.copies > 1:
        nth = pile[piles.face_down[source] : depth + 1].count(card)
        return Move(card, destination + 1, source + 1, nth)
    if rules.several_targets or not columns[destination]:
        return Move(card, destination + 1)
    return Move(card)


def card_argument(piles: Piles, column: int, depth: int) -> str:
    """A card as a message takes it. After the last column comes the reserve.

    Where cards look alike it has its column: `8H2`, or `8H2.1` for the first of several there, or
    `8H2.0` if it is face down, or `8H0` in the reserve.
    """
    cards = (*piles.columns, piles.reserve)[column]
    card = cards[depth]
    if piles.rules.copies == 1:
        return str(card)
    if column == len(piles.columns):
        return f"{card}0"
    face_down = piles.face_down[column]
    nth = cards[face_down : depth + 1].count(card)
    is_alone = nth == cards[face_down:].count(card) == 1
    return f"{card}{column + 1}" + ("" if is_alone else f".{nth}")


def route_of(piles: Piles, move: Move, onto: Card | None = None) -> Route:
    """The one legal route that fits what is said of a move, and of the card that it lands on."""
    card, column, source, _ = move
    assert card is not None
    if source is None and not piles.rules.several_targets:
        return Route(*look_up(piles, card, column))
    columns = piles.columns
    for number in (column, source):
        if number is not None and not 1 <= number <= len(columns):
            raise IllegalMoveError(f"there is no column {number}: use 1 to {len(columns)}")
    destinations: Iterable[int] = range(len(columns)) if column is None else [column - 1]
    if onto is not None:
        destinations = [index for index in destinations if columns[index][-1:] == (onto,)]
    routes = list(_routes(piles, _sources(piles, card, move), destinations))
    if len(routes) > 1:
        *others, last = sorted(str(move_along(piles, route)) for route in routes)
        raise NotationError(f"{move} fits several moves: write {', '.join(others)} or {last}")
    if not routes:
        raise IllegalMoveError(_why_not(piles, card, column, onto))
    return routes[0]


def _sources(piles: Piles, card: Card, move: Move) -> list[tuple[int, list[int]]]:
    """The columns that hold the face-up cards that a move can mean, each with their depths."""
    sources = []
    for index in range(len(piles.columns)) if move.source is None else [move.source - 1]:
        column = piles.columns[index]
        face_up = range(piles.face_down[index], len(column))
        if card in column and (depths := [at for at in face_up if column[at] == card]):
            sources.append((index, depths))
    if not sources:
        if card not in piles.rules.deck:
            lack = f"{piles.rules} has no {SUIT_NAMES[card.suit]}"
            raise IllegalMoveError(f"{card} is not in the deck: {lack}")
        # One message for all other causes, so that it gives no unseen card away.
        where = "on the table" if move.source is None else f"in column {move.source}"
        raise IllegalMoveError(f"{card} is not face up {where}")
    if move.source is None:
        return sources
    [(index, depths)] = sources
    if not 1 <= move.nth <= len(depths):
        raise IllegalMoveError(
            f"there is no face-up {card} number {move.nth} in column {move.source}"
        )
    return [(index, [depths[move.nth - 1]])]


def _why_not(piles: Piles, card: Card, column: int | None, onto: Card | None) -> str:
    rules = piles.rules
    targets = " or ".join(map(str, rules.targets(card)))
    needs = f"{card} needs {'an empty column' if card.rank == KING else targets}"
    if column is not None:
        cards = piles.columns[column - 1]
        if cards and rules.fits(card, cards[-1]):
            return f"{card} is in column {column} already"
        return f"{needs}, and column {column} " + (f"ends in {cards[-1]}" if cards else "is empty")
    if onto is not None:
        fits = rules.fits(card, onto)
        return f"no other column ends in {onto}" if fits else f"{needs}, not {onto}"
    lack = "there is none" if card.rank == KING else "no other column ends in one"
    return f"{needs}, and {lack}"


def look_up(piles: Piles, card: Card, space: int | None) -> tuple[int, int, int]:
    """The route of a card that has one target, so that a refusal can say where that target is.

    It is a bare tuple because making a `Route` would slow `Position.after` by a tenth.
    """
    columns = piles.columns
    if card in piles.reserve and not piles.can_deal:
        source, depth = len(columns), piles.reserve.index(card)
    elif (place := piles.locate(card)) and place[1] >= piles.face_down[place[0]]:
        source, depth = place
    else:
        # One message for all causes, so that it gives no unseen card away.
        raise IllegalMoveError(f"{card} is not face up on the table")
    target = card.target
    if target is not None and space is None:
        for index, column in enumerate(columns):
            if column and column[-1] == target and index != source:
                return source, depth, index
        raise IllegalMoveError(f"{card} needs {target}, which {_where_is(piles, target, source)}")
    if not piles.rules.lets_into_space(card):
        raise IllegalMoveError(f"only a King moves to a numbered column; {card} needs {target}")
    if space is None or not 1 <= space <= len(columns):
        raise IllegalMoveError(f"{card} needs an empty column from 1 to {len(columns)}")
    if columns[space - 1]:
        raise IllegalMoveError(f"{card} needs an empty column, and {space} is not empty")
    return source, depth, space - 1


def _where_is(piles: Piles, target: Card, source: int) -> str:
    if target in piles.reserve and not piles.can_deal:
        return "is still in the reserve"
    place = piles.locate(target)
    if place is None or place[1] < piles.face_down[place[0]]:
        return "is not face up on the table"
    index, depth = place
    if index == source:
        return "is in the same column"
    return f"lies under {piles.columns[index][depth + 1]}"
