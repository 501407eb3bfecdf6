"""The move to mark, and what it does."""

from scorpion.cards import SUIT_NAMES, Card
from scorpion.coach.budget import Budget
from scorpion.coach.shifts import count_lifts, first_step
from scorpion.moves import Move
from scorpion.players import fair
from scorpion.position import Position


def winning_hint(position: Position, budget: Budget) -> Move:
    """A move that keeps the win if one is found, and else a plausible one."""
    _, line = budget.decide(position)
    if not line:
        return fair.at_a_glance(position.visible())
    if not position.is_shift(line[0]):
        return line[0]
    lifts = count_lifts(position, line)

    def is_good(now: Position, move: Move) -> bool:
        verdict, rest = budget.decide(now.after(move))
        # A move that undid a needed lift would keep the win, and lead back here.
        return verdict == "winnable" and count_lifts(now, [move, *rest]) <= lifts

    # The next search may want the columns in another order, and shift this one back.
    return first_step(position, is_good) or line[0]


def describe(position: Position, move: Move) -> str:
    """A few words on a move, from nothing but what the player can see."""
    if move.card is None:
        return "Deal the reserve"
    target = None if move.column else move.card.target
    where = f"onto {target.symbol}" if target else f"to column {move.column}"
    effect = _effect(position, move, move.card)
    return f"{move.card.symbol} {where}" + (f" {effect}" if effect else "")


def _effect(position: Position, move: Move, card: Card) -> str:
    if position.is_shift(move):
        return "changes where the reserve will land"
    source, depth = position.locate(card) or (0, 0)
    after = position.after(move)
    if after.runs > position.runs:
        return f"finishes the {' and '.join(_collected(position, after))}"
    if card in position.reserve:
        return "uses a spare card"
    if depth == 0:
        return f"empties column {source + 1}"
    if depth == position.face_down[source]:
        return "turns up a card"
    uncovered = position.columns[source][depth - 1]
    for follower, space in ((each.card, each.column) for each in after.legal_moves()):
        if follower and follower != card and not space and follower.target == uncovered:
            return f"frees {uncovered.symbol} for {follower.symbol}"
    return f"uncovers {uncovered.symbol}"


def _collected(before: Position, after: Position) -> list[str]:
    def suits(position: Position) -> set[str]:
        return {card.suit for column in position.columns for card in column}

    return [SUIT_NAMES[suit] for suit in sorted(suits(before) - suits(after))]
