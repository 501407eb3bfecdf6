"""Why a move lost the win, where a card has one target."""

from scorpion.kernel.board.bits import has
from scorpion.kernel.board.cards import NOTHING
from scorpion.kernel.board.moves import DEAL, card_of, takes_space
from scorpion.kernel.board.names import move_named, name_of
from scorpion.kernel.board.state import Board, is_legal, play, undealt
from scorpion.kernel.coach.replay import cards_up_to, cover_of, first_snag
from scorpion.kernel.coach.searches import decide, share_for
from scorpion.kernel.coach.workspace import Cause, Workspace
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.protocol import LOST, Kind, Said
from scorpion.kernel.solver.driver import Win
from scorpion.kernel.solver.one_target.line import LONGEST_LINE


@compiled
def say(cause: Cause, kind: Kind, harm: Said, moral: Said, at_once: bool) -> None:
    cause.kind, cause.harm, cause.moral, cause.at_once = kind, harm, moral, at_once


@compiled
def name(cause: Cause, card: int, other: int, cover: int) -> None:
    cause.cards[0], cause.cards[1], cause.cards[2] = card, other, cover


@compiled
def find_cause(work: Workspace, table: Array, before: Board, played: int, lines: int) -> None:
    """The plainest that any alternative shows: seen at once, and then soonest felt."""
    alternatives = work.alternatives[:lines]
    for each in alternatives:
        each.cause.kind = Kind.NONE
        each.cause.foresight = first_snag(work, before, played, each.win)
        if each.cause.foresight < each.win.length:
            _blame(work, before, played, each.win, each.cause)
    for delay in range(2 * LONGEST_LINE):
        for each in alternatives:
            cause = each.cause
            if cause.kind == Kind.NONE or delay != cause.foresight + LONGEST_LINE * (
                not cause.at_once
            ):
                continue
            says_first = cause.moral == Said.MOVE_FIRST or cause.moral == Said.NEEDED_SPACE
            turns = cause.foresight if says_first else 0
            if _loses_at_each_turn(work, table, before, played, each.win.names[:turns]):
                work.cause = cause
                return


@compiled
def _loses_at_each_turn(
    work: Workspace, table: Array, before: Board, played: int, names: Array
) -> bool:
    """A card had to go first only if the move played loses at every turn until it has gone."""
    work.turn, turn = before, work.turn
    for step in names:
        play(turn, move_named(turn, int(step)))
        again = move_named(turn, name_of(before, played))
        if is_legal(turn, again) and decide(work, table, turn, again, share_for(turn)) != LOST:
            return False
    return True


@compiled
def _blame(work: Workspace, before: Board, played: int, win: Win, cause: Cause) -> None:
    """Say what holds up the line's card in `work.turn`, if the move played is plainly behind it."""
    later, moved, dealt = work.turn, card_of(played), played == DEAL
    held_up = move_named(later, int(win.names[cause.foresight]))
    card = card_of(held_up)
    target = NOTHING if takes_space(held_up) else card + 1
    overtaken = True  # The line has no such move up to there.
    for step in range(cause.foresight + 1):
        overtaken &= card_of(int(win.names[step])) != moved
    burying, topped = cards_up_to(later, card, target), tops(work, before, played, card, target)
    moral = Said.MOVE_FIRST if overtaken else Said.TOO_SOON
    cover = cover_of(later, target)

    name(cause, card, target, NOTHING)
    if overtaken and takes_space(played) and target == NOTHING:
        say(cause, Kind.SPACE, Said.GAVE_SPACE, Said.NEEDED_SPACE, True)
        name(cause, card, moved, NOTHING)
    elif overtaken and has(burying, moved):
        say(cause, Kind.TARGET, Said.TOPPED if topped else Said.TOPPED_LATER, moral, topped)
    elif before.dealt or not later.dealt:
        return
    elif target == NOTHING and dealt:
        say(cause, Kind.RESERVE, Said.RESERVE_FILLS, moral, False)
    elif target == NOTHING:
        say(cause, Kind.RESERVE, Said.CHANGED_LANDING, Said.LANDING_FILLS, False)
    elif burying and dealt:
        harm = Said.RESERVE_TOPPED if topped else Said.RESERVE_TOPPED_LATER
        say(cause, Kind.RESERVE, harm, moral, topped)
    elif burying:
        say(cause, Kind.RESERVE, Said.CHANGED_LANDING, Said.LANDING_TOPS, False)
    elif has(undealt(before), cover) and dealt:
        say(cause, Kind.RESERVE, Said.RESERVE_COVERED, moral, True)
        name(cause, card, target, cover)
    elif has(undealt(before), cover):
        say(cause, Kind.RESERVE, Said.CHANGED_LANDING, Said.LANDING_COVERS, False)


@compiled
def tops(work: Workspace, before: Board, played: int, card: int, target: int) -> bool:
    """Whether the move itself puts a card's target above it. `work.tried` is the position after."""
    work.tried = before
    play(work.tried, played)
    return cards_up_to(work.tried, card, target) != 0 and cards_up_to(before, card, target) == 0
