"""Puts a game's positions to the judge, which is shown only what the player saw."""

from scorpion.kernel.board.cards import NOTHING
from scorpion.kernel.board.layouts import write_layout
from scorpion.kernel.board.names import move_named, name_of
from scorpion.kernel.board.state import Board, is_reversible, legal_moves, moves_for_good, unseen
from scorpion.kernel.coach.workspace import Workspace, read_game, write
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.guess import first_guess
from scorpion.kernel.players.fair.judge import candidate_for, judge, list_candidates, place_of
from scorpion.kernel.solver.several_targets.slides import way_out


@compiled
def rank(works: Array, table: Array) -> None:
    """For a game in play. Replies with each legal move of its last position and its chance.

    The arguments are whether its start was known to be winnable, the seed, and any `haste`. The
    order of the moves settles ties.
    """
    work = works[0]
    read_game(work)
    fair, board = work.fair, work.fair.board
    list_seen_moves(work, work.positions[work.played], work.arguments[0] != 0)
    fair.haste = max(work.arguments[2], 1)
    for index in range(fair.count):
        fair.wanted[index] = True
    leader = judge(fair, work.arguments[1])
    _write_chance(work, int(fair.moves[leader]), leader)
    for index in range(fair.count):
        if index != leader:
            _write_chance(work, int(fair.moves[index]), index)
    for index in range(legal_moves(board, fair.legal)):
        move = int(fair.legal[index])
        if place_of(fair, move) == fair.count:
            # What can be taken back is worth what the best move is.
            _write_chance(
                work, move, leader if is_reversible(board, move) else candidate_for(fair, move)
            )


@compiled
def _write_chance(work: Workspace, move: int, candidate: int) -> None:
    write(work, name_of(work.fair.board, move))
    write(work, work.fair.scores[candidate])


@compiled
def list_seen_moves(work: Workspace, board: Board, knows_start: bool) -> None:
    hidden, layout = unseen(board), work.layout[:]
    list_candidates(work.fair, layout[: write_layout(board, hidden, layout)])
    work.fair.knows_start = knows_start
    if knows_start:
        first_guess(work.fair.start, layout[: write_layout(work.positions[0], hidden, layout)])


@compiled
def real_move(work: Workspace, board: Board, candidate: int) -> int:
    """The judge numbers cards that play alike in its own way."""
    return move_named(board, name_of(work.fair.board, int(work.fair.moves[candidate])))


@compiled
def fair_move(work: Workspace, board: Board, seed: int) -> int:
    list_seen_moves(work, board, False)
    return real_move(work, board, judge(work.fair, seed))


@compiled
def is_over(work: Workspace, board: Board) -> bool:
    if not board.dealt or moves_for_good(board, work.choices):
        return False
    return not board.suits or way_out(work.seat.walk, board) == NOTHING
