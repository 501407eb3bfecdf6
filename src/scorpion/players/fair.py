"""The strongest player here that does not peek. docs/fair.md has the method."""

from scorpion.moves import Move
from scorpion.position import Position


def choose(seen: Position, seed: int) -> Move:
    """The best move in a position that is still being played, given as `position.visible()`."""
    from scorpion.kernel.fair.scores import scored_moves  # Imports Numba.

    scores = scored_moves(seen, seed, best_only=True)
    return max(scores, key=scores.__getitem__)


def at_a_glance(seen: Position) -> Move:
    """The move that the quick playout player likes best, with no search."""
    from scorpion.kernel.fair.scores import favourite  # Imports Numba.

    return favourite(seen)
