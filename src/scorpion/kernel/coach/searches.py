"""The searches that answer one request, which all draw on its one budget."""

from scorpion.kernel.board.layouts import write_layout
from scorpion.kernel.board.names import move_named, name_of
from scorpion.kernel.board.state import Board, is_lift, play
from scorpion.kernel.coach.choices import is_park, list_choices
from scorpion.kernel.coach.workspace import Workspace
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.protocol import FAULTY, NODES, PAUSED, WON
from scorpion.kernel.solver.driver import Win, search, start
from scorpion.kernel.solver.one_target.shifts import list_shifted, trace_route

AS_IT_IS = -1  # In place of a move.


@compiled
def share_for(board: Board) -> int:
    """In a review, no one position may take more than this part of the nodes that are left.

    With several targets, a loss that is hard to prove is often followed by a dozen more.
    """
    return 32 if board.suits else 2


@compiled
def decide(work: Workspace, table: Array, board: Board, move: int, share: int) -> int:
    """The state after a move, on one `share`-th of what is left. A win stays in the solver."""
    solver, budget = work.solver, (work.budget - int(work.mail[NODES])) // share
    if budget < 1 or solver.pause:
        return PAUSED
    work.tried = board
    if move != AS_IT_IS:
        play(work.tried, move)
    start(solver, table, work.layout[: write_layout(work.tried, 0, work.layout[:])], budget, True)
    state = search(solver, table)
    work.mail[NODES] += solver.nodes
    # The caller replays the lines that it is given, and so brings a faulty one to light.
    return WON if state == FAULTY else state


@compiled
def extend(win: Win, name: int, rest: Win) -> None:
    """Add a move to a line, and the moves that win after it."""
    win.names[win.length] = name
    for step in range(rest.length):
        win.names[win.length + 1 + step] = rest.names[step]
    win.length += 1 + rest.length


@compiled
def shift_to_a_win(
    work: Workspace, table: Array, board: Board, win: Win, share: int, lifts: int
) -> bool:
    """Find a line with the fewest shifts before another move, and no more than so many lifts.

    That distance falls with each step, so a player who asks again each time never loops. The other
    move is a park only if nothing else wins, and a lift only if no other park does.
    """
    routes, shifted = work.routes, work.turn
    arrangements = list_shifted(routes, board)
    for reluctance in range(3):
        for arrangement in range(arrangements):
            work.turn, shifts = board, trace_route(routes, arrangement)
            for step in range(shifts):
                win.names[step] = name_of(shifted, int(routes.route[step]))
                play(shifted, int(routes.route[step]))
            for index in range(list_choices(shifted, work.choices)):
                move, win.length = int(work.choices[index]), shifts
                is_due = is_park(move) + is_lift(shifted, move) == reluctance
                if is_due and decide(work, table, shifted, move, share) == WON:
                    extend(win, name_of(shifted, move), work.solver.win)
                    if count_lifts(work, board, win) <= lifts:
                        return True
    return False


@compiled
def count_lifts(work: Workspace, board: Board, win: Win) -> int:
    work.tried, lifts = board, 0
    for step in range(win.length):
        move = move_named(work.tried, int(win.names[step]))
        lifts += is_lift(work.tried, move)
        play(work.tried, move)
    return lifts
