"""Sideways shifts: the only moves that can be taken back, and so the only way to go in circles."""

from collections.abc import Callable, Iterator
from functools import reduce

from scorpion.moves import Move
from scorpion.position import Position


def progress_moves(position: Position) -> list[Move]:
    """All but the sideways shifts, in the order of their text."""
    return [move for move in position.legal_moves() if not position.is_shift(move)]


def first_step(position: Position, is_good: Callable[[Position, Move], bool]) -> Move | None:
    """The first of the fewest moves that end in a good one other than a shift.

    That distance falls with each step, so a player who asks again each time never loops.
    """
    for route in _shift_routes(position):
        shifted = reduce(Position.after, route, position)
        for move in progress_moves(shifted):
            if is_good(shifted, move):
                return route[0] if route else move
    return None


def _shift_routes(position: Position) -> Iterator[list[Move]]:
    """The fewest shifts to each choice of columns under the reserve, starting with none."""
    from scorpion.kernel import shifts  # Imports Numba.
    from scorpion.kernel.convert import board_of, move_of, working_memory

    routes = working_memory(shifts.ROUTES)
    for arrangement in range(shifts.list_shifted(routes, board_of(position))):
        length = shifts.trace_route(routes, arrangement)
        yield list(map(move_of, routes["route"][:length].tolist()))
