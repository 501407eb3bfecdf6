"""Where a game's win was lost, and whether the player could have known."""

from scorpion.kernel.board.bits import has
from scorpion.kernel.board.cards import NOTHING, SUITS
from scorpion.kernel.board.names import name_of
from scorpion.kernel.board.state import is_face_up, is_reversible, is_shift, is_slide, unseen
from scorpion.kernel.coach.choices import face_moved, is_park, list_choices
from scorpion.kernel.coach.habits import habit_of_cause
from scorpion.kernel.coach.losses import explain_loss
from scorpion.kernel.coach.odds import shows, weigh_moves, write_odds
from scorpion.kernel.coach.searches import AS_IT_IS, decide, share_for
from scorpion.kernel.coach.workspace import Workspace, read_game, write, write_win
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.protocol import LOST, NO_MOVE, WON, Outcome


@compiled
def review(works: Array, table: Array) -> None:
    """The first argument says whether the player knew that the start could be won.

    Replies as `verdicts` does, then as `write_odds` does if the second argument asks for that, and
    then with the `Outcome`. After that comes a won game's traps, or what `explain_loss` says of the
    move that lost the win, and the `Habit` if that cause is to be the mistake's reason.
    """
    work = works[0]
    _write_verdicts(work, table)
    winnable, lost_at = int(work.winnable), int(work.lost_at)
    if work.arguments[1]:
        weigh_moves(work, 0, int(work.played))
        write_odds(work, 0)
    outcome = _outcome(work, winnable, lost_at)
    write(work, outcome.value)
    if outcome == Outcome.WON:
        _write_traps(work, table)
    elif 0 < winnable == lost_at <= work.played:
        explain_loss(work, table, work.positions[lost_at - 1], int(work.moves[lost_at - 1]))
        is_reason = work.arguments[1] and _cause_is_reason(work, lost_at - 1)
        write(work, habit_of_cause(work.positions[0], work.cause.kind * is_reason))


@compiled
def verdicts(works: Array, table: Array) -> None:
    """Replies with how many of a game's positions are winnable, and the first that is lost.

    Those between are undecided. Then come a position, and a line from it that proves the wins.
    """
    _write_verdicts(works[0], table)


@compiled
def weigh_last(works: Array, table: Array) -> None:
    """Replies as `review` does, but with the odds of the last move alone, and no more."""
    work = works[0]
    _write_verdicts(work, table)
    weigh_moves(work, work.played - 1, int(work.played))
    write_odds(work, work.played - 1)


@compiled
def explain(works: Array, table: Array) -> None:
    """For a game of one move, replies as `explain_loss` does."""
    work = works[0]
    read_game(work)
    explain_loss(work, table, work.positions[0], int(work.moves[0]))


@compiled
def _write_verdicts(work: Workspace, table: Array) -> None:
    """Solve the start, and then go back from the end until a position is winnable."""
    read_game(work)
    positions = work.played + 1
    is_won = work.positions[work.played].runs == SUITS
    winnable, lost_at, proved_at = positions * is_won, positions, work.played
    work.win.length = 0
    for turn in range(0 if is_won else positions):
        at = (positions - turn) % positions
        if at and _keeps_verdict(work, at - 1):
            continue
        board = work.positions[at]
        state = decide(work, table, board, AS_IT_IS, share_for(board))
        if state == WON:
            work.win, proved_at, winnable = work.solver.win, at, at + 1
            while winnable < positions and _keeps_verdict(work, winnable - 1):
                winnable += 1
        elif state == LOST:
            lost_at = at
        if state == (WON if at else LOST):
            break
    work.winnable, work.lost_at = winnable, lost_at
    write(work, winnable)
    write(work, lost_at)
    write(work, proved_at)
    write_win(work, work.win)


@compiled
def _keeps_verdict(work: Workspace, at: int) -> bool:
    """A shift or a slide can be taken back."""
    board, move = work.positions[at], int(work.moves[at])
    return is_shift(board, move) or is_slide(board, move)


@compiled
def _outcome(work: Workspace, winnable: int, lost_at: int) -> Outcome:
    if winnable > work.played:
        return Outcome.WON if work.positions[work.played].runs == SUITS else Outcome.STILL_WINNABLE
    if lost_at == 0:
        return Outcome.NEVER_WINNABLE
    if winnable < lost_at:
        return Outcome.UNDECIDED if lost_at > work.played else Outcome.LOST_SOMETIME
    return Outcome.MISTAKE if _was_mistake(work, lost_at - 1) else Outcome.BAD_LUCK


@compiled
def _was_mistake(work: Workspace, at: int) -> bool:
    """Once every card has been seen, no loss is luck. Until then the odds decide."""
    end = at + 1
    while end < work.played and not shows(work, end - 1):
        end += 1
    if unseen(work.positions[at]) and not work.arguments[1]:
        weigh_moves(work, at, end)
    return not unseen(work.positions[at]) or work.odds[at].better != NO_MOVE


@compiled
def _cause_is_reason(work: Workspace, at: int) -> bool:
    """A sure loss has a proved cause, which is the best reason if its cards were in sight.

    It was found with every card known, so it is given only once all have been seen.
    """
    before, odds = work.positions[at], work.odds[at]
    for card in work.cause.cards[:]:
        if card != NOTHING and (has(before.spare, card) or not is_face_up(before, card)):
            return False
    is_sure = odds.better != NO_MOVE and not odds.played and not before.suits
    return is_sure and not unseen(work.positions[work.played])


@compiled
def _write_traps(work: Workspace, table: Array) -> None:
    """Each move that would have lost the game, after its position, up to the end of the reply.

    A card counts once, however long it stays a trap. Parks do not count: almost any card could
    waste a space.
    """
    trapped = 0
    for at in range(work.played):
        board = work.positions[at]
        for index in range(list_choices(board, work.choices)):
            move = int(work.choices[index])
            face = face_moved(board, move)
            is_new = move != work.moves[at] and not has(trapped, face)
            counts = is_new and not is_park(move) and not is_reversible(board, move)
            if counts and decide(work, table, board, move, share_for(board)) == LOST:
                trapped |= 1 << face
                write(work, at)
                write(work, name_of(board, move))
