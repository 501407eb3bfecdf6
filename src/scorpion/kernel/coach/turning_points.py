"""Why a move lost the win, where a card has several targets."""

from scorpion.kernel.board.bits import has
from scorpion.kernel.board.cards import FLOOR, KINGS, NOTHING, RESERVE
from scorpion.kernel.board.kinds import followers
from scorpion.kernel.board.moves import DEAL, card_of, column_of
from scorpion.kernel.board.names import move_named
from scorpion.kernel.board.state import Board, last_space, legal_moves, play
from scorpion.kernel.coach.causes import name, say, tops
from scorpion.kernel.coach.searches import decide, share_for
from scorpion.kernel.coach.workspace import Cause, Workspace
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.protocol import LOST, Kind, Said
from scorpion.kernel.solver.several_targets.slides import MOST_STEPS


@compiled
def find_turning_point(
    work: Workspace, table: Array, before: Board, played: int, lines: int
) -> None:
    """Along each alternative, the move that was played loses until some other has been made.

    The lines are followed side by side, so the soonest such move that shows a harm is the cause.
    """
    alternatives, moved = work.alternatives[:lines], card_of(played)
    for each in alternatives:
        each.turn, each.is_followed = before, True
    for step in range(MOST_STEPS):
        for each in alternatives:
            if not each.is_followed:
                continue
            turn, each.is_followed = each.turn, False
            move = move_named(turn, int(each.win.names[step]))
            card, target = card_of(move), _landing(turn, move)
            if card == moved:
                continue
            play(turn, move)
            again = _any_move_of(turn, moved, work.choices)
            if again != NOTHING and decide(work, table, turn, again, share_for(turn)) == LOST:
                each.is_followed = True
            elif card != NOTHING and _shows_harm(work, before, played, card, target):
                return
            elif work.cause.kind == Kind.NONE:
                _say_too_soon(work.cause, moved, card)


@compiled
def _shows_harm(work: Workspace, before: Board, played: int, card: int, target: int) -> bool:
    """Say what the move did, there and then, to a card that had to go to its target first."""
    cause, moved, taken = work.cause, card_of(played), _landing(before, played)
    topped, cover = tops(work, before, played, card, target), NOTHING
    for column in range(RESERVE if played == DEAL else 0):
        if before.top[column] == target:
            cover = int(before.reserve[column])
    fills = played == DEAL and last_space(before) >= 0 > last_space(work.tried)

    if has(KINGS, moved) and has(KINGS, card):
        say(cause, Kind.SPACE, Said.GAVE_SPACE, Said.NEEDED_SPACE, True)
        name(cause, card, moved, NOTHING)
    elif taken != NOTHING and has(followers(before.suits, 1 << taken), card):
        say(cause, Kind.TARGET, Said.GAVE_TARGET, Said.NEEDED_SPACE, True)
        name(cause, card, taken, moved)
    elif target == NOTHING and fills:
        say(cause, Kind.RESERVE, Said.RESERVE_FILLS, Said.MOVE_FIRST, True)
        name(cause, card, NOTHING, NOTHING)
    elif topped and played != DEAL:
        say(cause, Kind.TARGET, Said.TOPPED, Said.MOVE_FIRST, True)
        name(cause, card, target, NOTHING)
    elif topped or cover != NOTHING:
        harm = Said.RESERVE_TOPPED if topped else Said.RESERVE_COVERED
        say(cause, Kind.RESERVE, harm, Said.MOVE_FIRST, True)
        name(cause, card, target, NOTHING if topped else cover)
    else:
        return False
    return True


@compiled
def _say_too_soon(cause: Cause, moved: int, card: int) -> None:
    kind = Kind.SPACE if has(KINGS, moved) else Kind.TARGET
    if moved == NOTHING:
        say(cause, Kind.RESERVE, Said.TOO_SOON, Said.MOVE_FIRST, False)
    elif card == NOTHING:
        say(cause, Kind.RESERVE, Said.MOVED_TOO_SOON, Said.DEAL_FIRST, False)
    else:
        say(cause, kind, Said.MOVED_TOO_SOON, Said.MOVE_FIRST, False)
    name(cause, card, NOTHING, NOTHING)


@compiled
def _landing(board: Board, move: int) -> int:
    """The card that a move's card lands on, or NOTHING."""
    top = int(board.top[column_of(move)])
    return NOTHING if move == DEAL or top >= FLOOR else top


@compiled
def _any_move_of(board: Board, card: int, moves: Array) -> int:
    """Any will do, since the card can go on from there to its other places."""
    for index in range(legal_moves(board, moves)):
        if card_of(int(moves[index])) == card:
            return int(moves[index])
    return NOTHING
