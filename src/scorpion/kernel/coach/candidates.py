"""What the method sees of a position, for those who ask."""

from scorpion.kernel.board.moves import DEAL
from scorpion.kernel.board.names import move_named, name_of
from scorpion.kernel.board.state import moves_for_good
from scorpion.kernel.coach.habits import HABITS, find_reason
from scorpion.kernel.coach.workspace import Workspace, read_game, write
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.playout import family_of
from scorpion.kernel.players.fair.sight import look
from scorpion.kernel.players.simple.deeds import observe
from scorpion.kernel.players.simple.method import score


@compiled
def candidates(works: Array, table: Array) -> None:
    """Replies for each move that cannot be taken back, the reserve included.

    Each has its chain as a list, the set of `Why` that it does, and a score for each habit.
    """
    work = works[0]
    read_game(work)
    board, watch, deed = work.positions[0], work.reasoning.watch, work.reasoning.better
    found = moves_for_good(board, work.choices)
    work.choices[found] = DEAL
    look(board, watch.sight)
    for move in work.choices[: found + (not board.dealt)]:
        observe(watch, board, int(move), deed)
        _write_chain(work, int(deed.end))
        write(work, deed.does)
        for habit in HABITS[family_of(board)]:
            write(work, score(habit, deed))


@compiled
def _write_chain(work: Workspace, at: int) -> None:
    """From its last move back to its first."""
    links = work.reasoning.watch.links
    write(work, links[at].length)
    while at:
        write(work, name_of(links[links[at].earlier].board, int(links[at].move)))
        at = int(links[at].earlier)
    write(work, name_of(work.positions[0], int(links[0].move)))


@compiled
def contrast(works: Array, table: Array) -> None:
    """The arguments name a move, and a worse one. Replies with a `habits.REASON`."""
    work = works[0]
    read_game(work)
    board, reason = work.positions[0], work.odds[0].reason
    better, worse = move_named(board, work.arguments[0]), move_named(board, work.arguments[1])
    find_reason(work.reasoning, board, better, worse, reason)
    for number in reason.numbers[:]:
        write(work, number)
