"""Why a move lost where cards have several targets. docs/coach-method.md has the method.

Cards that look alike are equal, so here each is an object of its own, and is found with `is`.
"""

from collections.abc import Callable
from dataclasses import replace

from scorpion.coach.causes import NO_SHORT_CAUSE, Cause
from scorpion.engine.cards import KING, Card
from scorpion.engine.moves import DEAL, Move
from scorpion.engine.position import Position
from scorpion.engine.targets import card_argument, legal_routes, move_along, route_of
from scorpion.words import message


def find_turning_point(
    before: Position, played: Move, lines: list[list[Move]], is_lost: Callable[[Position], bool]
) -> Cause:
    """Along each line, the move that was played loses until some other has been made."""
    columns = tuple(tuple(Card(*card) for card in column) for column in before.columns)
    before = replace(before, columns=columns, reserve=tuple(Card(*c) for c in before.reserve))
    moved, _ = _cards_of(before, played)
    vague = None
    walks = [(before, line) for line in lines]
    for position, (move, *rest) in walks:
        card, target = _cards_of(position, move)
        if card is moved:
            continue
        turn = position.after(move)
        again = _move_of(turn, moved)
        if again and is_lost(turn.after(again)):
            walks.append((turn, rest))
        elif cause := _harm(before, played, card, target):
            return cause
        else:
            vague = vague or _too_soon(before, moved, card)
    return vague or NO_SHORT_CAUSE


def _harm(before: Position, played: Move, card: Card | None, target: Card | None) -> Cause | None:
    """What the move played did, there and then, to a card that had to go to its target first."""
    if card is None:
        return None
    after, (moved, taken) = before.after(played), _cards_of(before, played)

    def cause(kind: str, harm: str, moral: str, **others: Card) -> Cause:
        named = {key: _name(before, other, played) for key, other in others.items()}
        why = [message(id, card=_name(before, card), **named, played="yes") for id in (harm, moral)]
        return Cause(kind, why, [card, *others.values()], at_once=True)

    if moved and moved.rank == card.rank == KING:
        return cause("space", "cause-gave-space", "cause-needed-space", other=moved)
    if moved and taken and before.rules.fits(card, taken):
        return cause("target", "cause-gave-target", "cause-needed-space", target=taken, other=moved)
    if target is None:
        fills = not moved and all(after.columns) and not all(before.columns)
        return cause("reserve", "cause-reserve-fills", "cause-move-first") if fills else None
    if _is_above(after, target, card) and not _is_above(before, target, card):
        kind, harm = ("target", "cause-topped") if moved else ("reserve", "cause-reserve-topped")
        return cause(kind, harm, "cause-move-first", other=target)
    for cover, column in zip(() if moved else before.reserve, before.columns, strict=False):
        if column and column[-1] is target:
            harm = "cause-reserve-covered"
            return cause("reserve", harm, "cause-move-first", other=target, cover=cover)
    return None


def _too_soon(before: Position, moved: Card | None, card: Card | None) -> Cause:
    early = message("cause-moved-too-soon" if moved else "cause-too-soon", played="yes")
    if card is None:
        return Cause("reserve", [early, message("cause-deal-first")], [])
    kind = "reserve" if not moved else "space" if moved.rank == KING else "target"
    return Cause(kind, [early, message("cause-move-first", card=_name(before, card))], [card])


def _cards_of(position: Position, move: Move) -> tuple[Card | None, Card | None]:
    """The card that moves, and the one that it lands on."""
    if move.card is None:
        return None, None
    source, depth, destination = route_of(position, move)
    landing = position.columns[destination]
    return position.columns[source][depth], landing[-1] if landing else None


def _move_of(position: Position, card: Card | None) -> Move | None:
    """Any will do, since the card can go on from there to its other places."""
    if card is None:
        return DEAL
    place = _place(position, card)
    routes = [route for route in legal_routes(position) if route[:2] == place]
    return move_along(position, routes[0]) if routes else None


def _place(position: Position, card: Card) -> tuple[int, int] | None:
    for index, column in enumerate(position.columns):
        for depth, other in enumerate(column):
            if other is card:
                return index, depth
    return None


def _is_above(position: Position, card: Card, other: Card) -> bool:
    upper, lower = _place(position, card), _place(position, other)
    return bool(upper and lower and upper[0] == lower[0] and upper > lower)


def _name(position: Position, card: Card, played: Move | None = None) -> str:
    """A sentence on what dealing did says already that a card was in the reserve."""
    if place := _place(position, card):
        return card_argument(position, *place)
    if played == DEAL:
        return str(card)
    return card_argument(position, len(position.columns), position.reserve.index(card))
