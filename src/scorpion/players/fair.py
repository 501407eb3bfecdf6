"""The strongest player here that does not peek. docs/fair.md has the method.

Each function takes a position that is still being played, given as `position.visible()`, and
imports Numba at its first call.
"""

from scorpion.moves import Move
from scorpion.position import Position


def choose(seen: Position, seed: int) -> Move:
    from scorpion.kernel.convert import layout_of, move_of, working_memory
    from scorpion.kernel.fair import scores

    return move_of(scores.choose(working_memory(scores.FAIR), layout_of(seen), seed))


def at_a_glance(seen: Position) -> Move:
    """The move that the quick playout player likes best, with no search."""
    from scorpion.kernel.convert import layout_of, move_of, working_memory
    from scorpion.kernel.fair import scores

    return move_of(scores.favourite(working_memory(scores.FAIR), layout_of(seen)))


def scored_moves(seen: Position, seed: int) -> list[tuple[Move, float]]:
    """Every legal move, in the order that settles ties."""
    from scorpion.kernel.convert import layout_of, move_of, working_memory
    from scorpion.kernel.fair import scores

    fair = working_memory(scores.FAIR)
    count = scores.rank(fair, layout_of(seen), seed)
    moves = map(move_of, fair["moves"][:count].tolist())
    return list(zip(moves, fair["scores"][:count].tolist(), strict=True))
