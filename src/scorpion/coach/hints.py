"""The move to mark, and what it does."""

from functools import partial
from typing import NamedTuple

from scorpion.coach import fair
from scorpion.coach.advice import SEED
from scorpion.coach.budget import Budget
from scorpion.engine.cards import Card
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.reversible import count_lifts, first_step, is_slide, leads_nowhere
from scorpion.engine.targets import card_argument, route_of
from scorpion.words import Message, chain, message


class Hint(NamedTuple):
    """`move` is None if no move leads anywhere."""

    move: Move | None
    text: str


def hint_for(position: Position, budget: Budget, peek: bool) -> Hint:
    if leads_nowhere(position):
        return Hint(None, "")
    move = winning_hint(position, budget) if peek else fair.choose(position.visible(), SEED)
    return Hint(move, str(describe(position, move)))


def winning_hint(position: Position, budget: Budget) -> Move:
    """A move that keeps the win if one is found, and else a plausible one."""
    _, line = budget.decide(position)
    if not line:
        return fair.at_a_glance(position.visible())
    # With several targets, a line has the fewest slides and shifts before each other move.
    if position.rules.several_targets or not position.is_shift(line[0]):
        return line[0]
    lifts = count_lifts(position, line)

    def is_good(now: Position, move: Move) -> bool:
        verdict, rest = budget.decide(now.after(move))
        # A move that undid a needed lift would keep the win, and lead back here.
        return verdict == "winnable" and count_lifts(now, [move, *rest]) <= lifts

    # The next search may want the columns in another order, and shift this one back.
    return first_step(position, is_good) or line[0]


def move_arguments(position: Position, move: Move) -> dict[str, str | int | Card | None]:
    """The arguments by which any message names a move."""
    if move.card is None:
        return {"way": "reserve"}
    if move.source:
        card = card_argument(position, *route_of(position, move)[:2])
        return {"way": "column", "card": card, "column": move.column}
    if move.column:
        return {"way": "column", "card": move.card, "column": move.column}
    return {"way": "card", "card": move.card, "target": move.card.target}


def describe(position: Position, move: Move) -> Message:
    """A few words on a move, from nothing but what the player can see."""
    hint, card = partial(message, **move_arguments(position, move)), move.card
    if card is None:
        return hint("hint-move")
    if position.is_shift(move):
        return hint("hint-shifts")
    several_targets, after = position.rules.several_targets, position.after(move)
    place = route_of(position, move)[:2] if several_targets else position.locate(card)
    source, depth = place or (0, 0)
    if is_slide(position, move):
        return hint("hint-slides")
    if after.runs > position.runs:
        if several_targets:
            return hint("hint-finishes-run")
        return hint("hint-finishes", suits=chain("both", _collected(position, after)))
    if len(after.reserve) < len(position.reserve):
        return hint("hint-uses-spare")
    if depth == 0:
        return hint("hint-empties", source=source + 1)
    if depth == position.face_down[source]:
        return hint("hint-turns-up")
    uncovered = position.columns[source][depth - 1]
    # Where cards have several targets, every move names a column, and none is told of here.
    for follower, space in ((each.card, each.column) for each in after.legal_moves()):
        if follower and follower != card and not space and follower.target == uncovered:
            return hint("hint-frees", uncovered=uncovered, follower=follower)
    return hint("hint-uncovers", uncovered=uncovered)


def _collected(before: Position, after: Position) -> list[Message]:
    def suits(position: Position) -> set[str]:
        return {card.suit for column in position.columns for card in column}

    return [message("suit-name", suit=suit) for suit in sorted(suits(before) - suits(after))]
