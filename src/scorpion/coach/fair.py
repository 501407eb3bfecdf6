"""The strongest player here that does not peek. docs/fair.md has the method.

Each function takes a position that is still being played, given as `position.visible()`, and
imports Numba at its first call.
"""

from scorpion.engine.moves import Move
from scorpion.engine.position import Position


def choose(seen: Position, seed: int) -> Move:
    from scorpion.coach.packing import layout_of, move_in, working_memory
    from scorpion.kernel.players.fair import scores

    return move_in(seen, scores.choose(working_memory(scores.FAIR), layout_of(seen), seed))


def at_a_glance(seen: Position) -> Move:
    """The move that the quick playout player likes best, with no search."""
    from scorpion.coach.packing import layout_of, move_in, working_memory
    from scorpion.kernel.players.fair import scores

    return move_in(seen, scores.favourite(working_memory(scores.FAIR), layout_of(seen)))


def scored_moves(seen: Position, seed: int) -> list[tuple[Move, float]]:
    """Every legal move, in the order that settles ties."""
    from scorpion.coach.packing import layout_of, move_in, working_memory
    from scorpion.kernel.players.fair import scores

    fair = working_memory(scores.FAIR)
    count = scores.rank(fair, layout_of(seen), seed)
    moves = [move_in(seen, code) for code in fair["moves"][:count].tolist()]
    return list(zip(moves, fair["scores"][:count].tolist(), strict=True))


def weigh(
    seen: Position, move: Move | None, winnable_start: Position | None = None
) -> tuple[float, float, Move | None]:
    """Its chance before a move and after it, and a better move if that one is a mistake.

    `winnable_start` is where the game began, if that is known to be winnable. It must show just
    the cards that have been seen since.
    """
    from scorpion.coach.packing import layout_of, move_in, name_in, working_memory
    from scorpion.kernel.players.fair import odds

    work, layout = working_memory(odds.ODDS), layout_of(seen)
    name = name_in(seen, move) if move else odds.NO_MOVE
    odds.weigh(work, layout, name, layout_of(winnable_start) if winnable_start else layout[:0])
    better = None if work["better"] == odds.NO_MOVE else move_in(seen, int(work["better"]))
    return float(work["best"]), float(work["played"]), better
