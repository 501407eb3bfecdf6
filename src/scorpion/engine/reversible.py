"""Moves that can be taken back, which are the only way to go in circles.

A *shift* carries a whole column sideways. A *park* puts a card below King in a space, and a *lift*
is a park that takes the card off its target. A *slide* takes a card from one target to another.
"""

from scorpion.engine.cards import KING
from scorpion.engine.moves import Move
from scorpion.engine.position import Position
from scorpion.engine.routes import legal_routes, move_along, only_shifts, route_of
from scorpion.errors import IllegalMoveError


def is_park(position: Position, move: Move) -> bool:
    takes_space = move.column and not position.columns[move.column - 1]
    return bool(takes_space and move.card and move.card.rank != KING)


def is_lift(position: Position, move: Move) -> bool:
    if not move.column or not move.card:
        return False
    column, depth = position.locate(move.card) or (0, 0)
    return position.columns[column][position.face_down[column] : depth][-1:] == (move.card.target,)


def is_slide(position: Position, move: Move) -> bool:
    """One that finishes a run cannot be taken back, and so does not count."""
    if not position.rules.several_targets or move.card is None:
        return False
    source, depth, _ = route_of(position, move)
    under = position.columns[source][position.face_down[source] : depth]
    is_on_a_target = bool(under) and position.rules.fits(move.card, under[-1])
    try:
        return is_on_a_target and position.after(move).runs == position.runs
    except IllegalMoveError:  # The run that it finishes lay on a `??`.
        return False


def leads_nowhere(position: Position) -> bool:
    """Whether the game is over, or only slides are left and none of them opens another move."""
    if not position.rules.several_targets:
        return position.status != "playing"
    makes_progress = position.can_deal or any(
        not only_shifts(position, route) and not is_slide(position, move_along(position, route))
        for route in legal_routes(position)
    )
    return not makes_progress and not _slides_help(position)


def _slides_help(position: Position) -> bool:
    """Whether they can free a card or finish a run. docs/coach.md shows that it is exact."""
    fits = position.rules.fits
    piles = [cards[down:] for cards, down in zip(position.columns, position.face_down, strict=True)]
    cards = {(n, row): card for n, pile in enumerate(piles) for row, card in enumerate(pile)}
    exposed = {n: pile[-1] for n, pile in enumerate(piles) if pile}
    open_to = {at: {n for n in exposed if fits(card, exposed[n])} for at, card in cards.items()}
    sliders = [(n, row) for n, row in cards if open_to[n, row] - {n}]

    for column in exposed:
        alike = [at for at in cards if column in open_to[at]]
        is_held = any(not row or not fits(cards[n, row], cards[n, row - 1]) for n, row in alike)
        if is_held and any(n == m and row <= above for n, row in alike for m, above in sliders):
            return True

    def can_follow(at: tuple[int, int], end: tuple[int, int]) -> bool:
        above = end[0], end[1] + 1
        can_clear = above not in cards or fits(cards[above], cards[end])
        return fits(cards[at], cards[end]) and (can_clear if open_to[at] else at == above)

    ends = [at for at, card in cards.items() if card.rank == KING]
    for _ in range(KING - 1):
        ends = [at for at in cards if any(can_follow(at, end) for end in ends)]
    return any(row == len(piles[n]) - 1 for n, row in ends)
