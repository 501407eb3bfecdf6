"""The exact solver. docs/solver.md has the method."""

from collections.abc import Callable

from scorpion.coach.solution import Solution, Verdict
from scorpion.engine.game import Game
from scorpion.engine.position import Position, require_known
from scorpion.limits import whole_number

__all__ = ["DEFAULT_MAX_NODES", "DEFAULT_MEMORY_MB", "Solution", "Verdict", "position_of", "solve"]

DEFAULT_MAX_NODES = 10_000_000
DEFAULT_MEMORY_MB = 512


def solve(
    position: Position | Game,
    *,
    max_nodes: int = DEFAULT_MAX_NODES,
    memory_mb: int = DEFAULT_MEMORY_MB,
    cancel: Callable[[], bool] | None = None,
) -> Solution:
    """Decide whether a position can be won with every card known.

    `cancel` is called every few thousand nodes; once it returns true the verdict is `undecided`.
    """
    position = position_of(position)
    require_known(position)
    whole_number("the node budget", max_nodes)
    whole_number("the memory cap", memory_mb)

    from scorpion.coach.driver import search  # Numba takes half a second to import.

    return search(position, max_nodes, memory_mb, cancel)


def position_of(subject: Position | Game) -> Position:
    if isinstance(subject, Game):
        return subject.position
    if not isinstance(subject, Position):
        raise TypeError(f"expected a Position or a Game, not {type(subject).__name__}")
    return subject
