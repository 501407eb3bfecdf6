"""A line that won before a losing move, played after it: where does it break down?"""

from typing import NamedTuple

from scorpion.cards import Card
from scorpion.moves import Move
from scorpion.position import Position


class Snag(NamedTuple):
    """The line's move number `step`, from 0, is `card`'s. It cannot be made in `position`."""

    step: int
    card: Card
    position: Position


def first_snag(before: Position, played: Move, line: list[Move]) -> Snag | None:
    position = before.after(played)
    for step, move in enumerate(line):
        if move.card is None:
            position = position.after(move) if position.reserve else position
        elif _is_home(position, move.card):
            position = position.after(move) if move in position.legal_moves() else position
        elif moved := _made(position, move, before.reserve):
            position = moved
        else:
            return Snag(step, move.card, position)
    return None


def on_top_of(position: Position, card: Card | None) -> tuple[Card, ...]:
    place = position.locate(card) if card else None
    return position.columns[place[0]][place[1] + 1 :] if place else ()


def _is_home(position: Position, card: Card) -> bool:
    """Collected, on its target, or a King at the foot of a column."""
    place = position.locate(card)
    if place is None:
        return True
    return on_top_of(position, card.target)[:1] == (card,) if card.target else place[1] == 0


def _made(position: Position, move: Move, reserve: tuple[Card, ...]) -> Position | None:
    """A King may take another space, and a reserve card that is in the way may leave first."""
    legal = position.legal_moves()
    ways = [move] if move in legal else [other for other in legal if other.card == move.card]
    if ways:
        return position.after(ways[0])
    covers = on_top_of(position, move.card and move.card.target)[:1]
    clearing = [other for other in legal if other.card in covers and other.card in reserve]
    return _made(position.after(clearing[0]), move, reserve) if clearing else None
