"""A line that won before a losing move, played after it: where does it break down?"""

from typing import NamedTuple

from scorpion.engine.cards import Card
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.reversible import is_lift, is_park, is_placed


class Snag(NamedTuple):
    """The line's move number `step`, from 0, is `card`'s. It cannot be made in `position`."""

    step: int
    card: Card
    position: Position
    needs_space: bool


def first_snag(before: Position, played: Move, line: list[Move]) -> Snag | None:
    position, reserve = before.after(played), before.reserve if before.can_deal else ()
    for step, move in enumerate(line):
        if move.card is None:
            position = position.after(move) if position.can_deal else position
        elif _has_arrived(position, move.card, bool(move.column)):
            if move in position.legal_moves() and not is_lift(position, move):
                position = position.after(move)
        elif moved := _made(position, move, reserve):
            position = moved
        else:
            return Snag(step, move.card, position, bool(move.column))
    return None


def on_top_of(position: Position, card: Card | None) -> tuple[Card, ...]:
    place = position.locate(card) if card else None
    return position.columns[place[0]][place[1] + 1 :] if place else ()


def _has_arrived(position: Position, card: Card, in_space: bool) -> bool:
    """Collected, on its target, or at the foot of a column if it was to take a space."""
    place = position.locate(card)
    if place is None:
        return card not in position.reserve
    return is_placed(position, card) or (in_space and place[1] == 0)


def _made(position: Position, move: Move, reserve: tuple[Card, ...]) -> Position | None:
    """A card may take another space, and a reserve card that is in the way may leave first."""
    legal = position.legal_moves()
    ways = [other for other in legal if other.card == move.card and other.column and move.column]
    if move in legal or ways:
        return position.after(move if move in legal else ways[0])
    covers = () if move.column else on_top_of(position, move.card and move.card.target)[:1]
    clearing = [other for other in legal if other.card in covers and other.card in reserve]
    clearing = [other for other in clearing if not is_park(position, other)]
    return _made(position.after(clearing[0]), move, reserve) if clearing else None
