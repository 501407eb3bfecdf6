"""Moves that can be taken back, which are the only way to go in circles.

A *shift* carries a whole column sideways. A *park* puts a card below King in a space, and a *lift*
is a park that takes the card off its target.
"""

from collections.abc import Callable, Iterator
from functools import reduce
from itertools import accumulate

from scorpion.cards import Card
from scorpion.moves import Move
from scorpion.position import Position


def is_park(move: Move) -> bool:
    return bool(move.column and move.card and move.card.target)


def is_placed(position: Position, card: Card) -> bool:
    """Whether the card lies on its face-up target."""
    column, depth = position.locate(card) or (0, 0)
    return depth > position.face_down[column] and position.columns[column][depth - 1] == card.target


def is_lift(position: Position, move: Move) -> bool:
    return bool(move.column and move.card and is_placed(position, move.card))


def count_lifts(position: Position, line: list[Move]) -> int:
    return sum(map(is_lift, accumulate(line, Position.after, initial=position), line))


def progress_moves(position: Position) -> list[Move]:
    """All but shifts and lifts, in the order of their text."""
    return [move for move in _choices(position) if not is_lift(position, move)]


def first_step(position: Position, is_good: Callable[[Position, Move], bool]) -> Move | None:
    """The first of the fewest moves that end in a good one other than a shift.

    That distance falls with each step, so a player who asks again each time never loops. It ends in
    a park only if nothing else is good, and in a lift only if no other park is.
    """
    routes = list(_shift_routes(position))
    for reluctance in range(3):
        for route in routes:
            shifted = reduce(Position.after, route, position)
            for move in _choices(shifted):
                if is_park(move) + is_lift(shifted, move) == reluctance and is_good(shifted, move):
                    return route[0] if route else move
    return None


def _choices(position: Position) -> list[Move]:
    """All but shifts. Of the spaces that await no reserve card, a park takes only the last."""
    spaces = [number for number, column in enumerate(position.columns, start=1) if not column]
    awaiting = len(position.reserve) if position.can_deal else 0
    alike = [number for number in spaces[:-1] if number > awaiting]
    return [
        move
        for move in position.legal_moves()
        if not position.is_shift(move) and not (is_park(move) and move.column in alike)
    ]


def _shift_routes(position: Position) -> Iterator[list[Move]]:
    """The fewest shifts to each choice of columns under the reserve, starting with none."""
    from scorpion.kernel import shifts  # Imports Numba.
    from scorpion.kernel.convert import board_of, move_of, working_memory

    routes = working_memory(shifts.ROUTES)
    for arrangement in range(shifts.list_shifted(routes, board_of(position))):
        length = shifts.trace_route(routes, arrangement)
        yield list(map(move_of, routes["route"][:length].tolist()))
