"""Moves under rules that give a card several targets, and may give several cards one face."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from scorpion.engine.cards import KING, SUIT_NAMES, Card
from scorpion.engine.moves import Move, card_or_none, read_move
from scorpion.errors import IllegalMoveError, NotationError, quoted

if TYPE_CHECKING:
    from scorpion.engine.position import Position


class Route(NamedTuple):
    """A move by the indexes of its columns, and of the card in the first."""

    source: int
    depth: int
    destination: int


def legal_routes(position: Position) -> list[Route]:
    rules, columns = position.rules, position.columns
    spaces = [index for index, column in enumerate(columns) if not column]
    wanted: dict[tuple[str, int], list[int]] = {}
    for index, column in enumerate(columns):
        if column:
            wanted.setdefault((rules.family(column[-1]), column[-1].rank - 1), []).append(index)
    routes = []
    for source, column in enumerate(columns):
        for depth in range(position.face_down[source], len(column)):
            card = column[depth]
            places = wanted.get((rules.family(card), card.rank), [])
            if spaces and rules.lets_into_space(card):
                places = places + spaces
            routes += [Route(source, depth, index) for index in places if index != source]
    return routes


def move_along(position: Position, route: Route) -> Move:
    """The move as it is written: it says which card only where cards can look alike."""
    source, depth, destination = route
    column = position.columns[source]
    if position.rules.copies == 1:
        return Move(column[depth], destination + 1)
    nth = column[position.face_down[source] : depth + 1].count(column[depth])
    return Move(column[depth], destination + 1, source + 1, nth)


def card_argument(position: Position, column: int, depth: int) -> str:
    """A card as a message takes it. After the last column comes the reserve.

    Where cards look alike it has its column: `8H2`, or `8H2.1` for the first of several there, or
    `8H2.0` if it is face down, or `8H0` in the reserve.
    """
    cards = (*position.columns, position.reserve)[column]
    card = cards[depth]
    if position.rules.copies == 1:
        return str(card)
    if column == len(position.columns):
        return f"{card}0"
    face_down = position.face_down[column]
    nth = cards[face_down : depth + 1].count(card)
    is_alone = nth == cards[face_down:].count(card) == 1
    return f"{card}{column + 1}" + ("" if is_alone else f".{nth}")


def spelled_out(position: Position, move: Move | str) -> Move:
    """The one legal move that a shorter or looser one can mean."""
    onto = None
    if not isinstance(move, Move):
        text = str(move)
        example = "8H-3" if position.rules.copies == 1 else "8H2-4"
        move, name = read_move(text, f"a card and where it goes ({example})")
        if name is not None and (onto := card_or_none(name)) is None:
            raise NotationError(f"{quoted(text)} is not a move: it must end in a column or a card")
    return move if move.card is None else move_along(position, route_of(position, move, onto))


def route_of(position: Position, move: Move, onto: Card | None = None) -> Route:
    """The one legal route that fits what is said of a move, and of the card that it lands on."""
    card, columns = move.card, position.columns
    assert card is not None
    for number in (move.column, move.source):
        if number is not None and not 1 <= number <= len(columns):
            raise IllegalMoveError(f"there is no column {number}: use 1 to {len(columns)}")
    places = _places_of(position, card, move)
    routes = [
        Route(source, depth, index)
        for source, depth in places
        for index in (range(len(columns)) if move.column is None else [move.column - 1])
        if index != source
        and _takes(position, index, card)
        and (onto is None or columns[index][-1:] == (onto,))
    ]
    if len(routes) > 1:
        *others, last = sorted(str(move_along(position, route)) for route in routes)
        raise NotationError(f"{move} fits several moves: write {', '.join(others)} or {last}")
    if not routes:
        raise IllegalMoveError(_why_not(position, card, move.column, onto))
    return routes[0]


def _takes(position: Position, index: int, card: Card) -> bool:
    column, rules = position.columns[index], position.rules
    return rules.fits(card, column[-1]) if column else rules.lets_into_space(card)


def _places_of(position: Position, card: Card, move: Move) -> list[tuple[int, int]]:
    places = [
        (index, depth)
        for index, column in enumerate(position.columns)
        if move.source in (None, index + 1)
        for depth in range(position.face_down[index], len(column))
        if column[depth] == card
    ]
    where = "on the table" if move.source is None else f"in column {move.source}"
    if not places:
        if card not in position.rules.deck:
            lack = f"{position.rules} has no {SUIT_NAMES[card.suit]}"
            raise IllegalMoveError(f"{card} is not in the deck: {lack}")
        # One message for all other causes, so that it gives no unseen card away.
        raise IllegalMoveError(f"{card} is not face up {where}")
    if move.source is None:
        return places
    if not 1 <= move.nth <= len(places):
        raise IllegalMoveError(f"there is no face-up {card} number {move.nth} {where}")
    return [places[move.nth - 1]]


def _why_not(position: Position, card: Card, column: int | None, onto: Card | None) -> str:
    rules = position.rules
    if column is not None and _takes(position, column - 1, card):
        return f"{card} is in column {column} already"
    targets = " or ".join(map(str, rules.targets(card)))
    needs = f"{card} needs {'an empty column' if card.rank == KING else targets}"
    if column is not None:
        cards = position.columns[column - 1]
        return f"{needs}, and column {column} " + (f"ends in {cards[-1]}" if cards else "is empty")
    if onto is not None:
        fits = rules.fits(card, onto)
        return f"no other column ends in {onto}" if fits else f"{needs}, not {onto}"
    lack = "there is none" if card.rank == KING else "no other column ends in one"
    return f"{needs}, and {lack}"
