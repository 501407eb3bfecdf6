"""For a move that is known to lose the win: the lines that would have kept it, and the cause."""

from scorpion.kernel.board.cards import CARDS, NOTHING
from scorpion.kernel.board.kinds import face_of
from scorpion.kernel.board.names import card_name, move_named, name_of
from scorpion.kernel.board.state import Board, is_reversible
from scorpion.kernel.coach.causes import find_cause, name, say
from scorpion.kernel.coach.choices import face_moved, list_choices
from scorpion.kernel.coach.searches import AS_IT_IS, decide, extend, share_for, shift_to_a_win
from scorpion.kernel.coach.turning_points import find_turning_point
from scorpion.kernel.coach.workspace import Workspace, write, write_win
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.protocol import WON, Kind, Said
from scorpion.kernel.solver.one_target.line import LONGEST_LINE


@compiled
def explain_loss(work: Workspace, table: Array, before: Board, played: int) -> None:
    """Write the list of lines, and then the cause."""
    lines = _list_alternatives(work, table, before)
    say(work.cause, Kind.NONE, Said.NONE, Said.NONE, False)
    name(work.cause, NOTHING, NOTHING, NOTHING)
    work.cause.foresight = 0
    if before.suits:
        find_turning_point(work, table, before, played, lines)
    else:
        find_cause(work, table, before, played, lines)
    write(work, lines)
    for each in work.alternatives[:lines]:
        write_win(work, each.win)
    _write_cause(work, before, lines)


@compiled
def _list_alternatives(work: Workspace, table: Array, board: Board) -> int:
    """One for each move that keeps the win.

    A shift or slide keeps it, so one starts a line only if nothing else does and it leads the way.
    """
    lines, share = 0, share_for(board)
    for index in range(list_choices(board, work.choices)):
        move = int(work.choices[index])
        if not is_reversible(board, move) and decide(work, table, board, move, share) == WON:
            work.alternatives[lines].win.length = 0
            extend(work.alternatives[lines].win, name_of(board, move), work.solver.win)
            lines += 1
    only = work.alternatives[0]
    if lines:
        return lines
    if not board.suits:
        return int(shift_to_a_win(work, table, board, only.win, share, LONGEST_LINE))
    is_won = decide(work, table, board, AS_IT_IS, share) == WON
    only.win = work.solver.win
    return int(is_won)


@compiled
def _write_cause(work: Workspace, before: Board, lines: int) -> None:
    """Its kind, sentences, `at_once`, foresight and cards, and whether it names an alternative."""
    cause = work.cause
    write(work, cause.kind)
    write(work, cause.harm)
    write(work, cause.moral)
    write(work, cause.at_once)
    write(work, cause.foresight)
    faces, tells = int(cause.moral == Said.DEAL_FIRST) << CARDS, 0
    for card in cause.cards[:]:
        write(work, NOTHING if card == NOTHING else card_name(before, card))
        faces |= 0 if card == NOTHING else 1 << face_of(before.suits, card)
    for each in work.alternatives[:lines]:
        tells |= faces >> face_moved(before, move_named(before, int(each.win.names[0]))) & 1
    write(work, tells)
