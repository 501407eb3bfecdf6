"""A whole game on the readable engine, by a player written in Python."""

from collections.abc import Callable

from scorpion.engine.moves import Move
from scorpion.engine.position import Position, Status
from scorpion.engine.reversible import leads_nowhere
from scorpion.errors import IllegalMoveError
from scorpion.survey.result import Result, count_opening_moves

MOST_STEPS = 500


def play_game(
    start: Position, choose: Callable[[Position], Move | str], line: list[Move] | None = None
) -> Result:
    """Show the player what a person sees, until the game is won, stuck, looped or capped.

    Its moves are added to `line`.
    """
    position, earlier = start, set[Position]()
    while (outcome := _end(position, earlier)) is None:
        earlier.add(position)
        move = choose(position.visible())
        if not isinstance(move, Move | str):
            raise IllegalMoveError(f"a player returns a move, not {type(move).__name__}")
        if line is not None:
            line.append(position.read_move(move))
        position = position.after(move)
    dealt = start.can_deal and not position.can_deal
    return Result(outcome, position.runs, len(earlier), dealt, count_opening_moves(start))


def _end(position: Position, earlier: set[Position]) -> str | None:
    if leads_nowhere(position):
        return "won" if position.status == Status.WON else "stuck"
    if position in earlier:
        return "looped"
    return "capped" if len(earlier) == MOST_STEPS else None
