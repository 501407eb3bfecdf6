"""The move to mark, and what it does."""

from scorpion.kernel.board.bits import has
from scorpion.kernel.board.cards import FLOOR, NOTHING, RUN, SUITS
from scorpion.kernel.board.kinds import face_of
from scorpion.kernel.board.layouts import write_layout
from scorpion.kernel.board.moves import card_of
from scorpion.kernel.board.names import move_named
from scorpion.kernel.board.state import (
    OFF_TABLE,
    Board,
    card_for,
    is_face_up,
    is_shift,
    is_slide,
    play,
    unseen,
)
from scorpion.kernel.coach.searches import AS_IT_IS, count_lifts, decide, shift_to_a_win
from scorpion.kernel.coach.workspace import Workspace, read_game, write, write_win
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.scores import choose, favourite
from scorpion.kernel.protocol import SEED, WON, Effect


@compiled
def hint(works: Array, table: Array) -> None:
    """The argument says whether it may peek, and the game must not be over.

    Replies with a move, what `describe` says of it, and any line that wins with it.
    """
    work = works[0]
    read_game(work)
    board, win, peeks = work.positions[0], work.win, work.arguments[0]
    win.length = 0
    if peeks and decide(work, table, board, AS_IT_IS, 1) == WON:
        work.win, other = work.solver.win, work.alternatives[0].win
        # The next search may want the columns in another order, and shift this one back. With
        # several targets, a line already has the fewest slides and shifts before each other move.
        may_loop = not board.suits and is_shift(board, move_named(board, int(win.names[0])))
        # A move that undid a needed lift would keep the win, and lead back here.
        if may_loop and shift_to_a_win(work, table, board, other, 1, count_lifts(work, board, win)):
            work.win = other
        name = int(win.names[0])
    else:
        seen = work.layout[: write_layout(board, unseen(board), work.layout[:])]
        name = favourite(work.odds.fair, seen) if peeks else choose(work.odds.fair, seen, SEED)
    write(work, name)
    describe(work, board, move_named(board, name))
    write_win(work, win)


@compiled
def describe(work: Workspace, board: Board, move: int) -> None:
    """Write a move's `Effect`, its column, the face that it uncovers and the suits it finishes."""
    card, work.tried = card_of(move), board
    play(work.tried, move)
    effect = _effect(board, move, work.tried)
    write(work, effect.value)
    write(work, board.column[card])
    uncovers = effect in (Effect.FREES, Effect.UNCOVERS)
    write(work, face_of(board.suits, int(board.under[card])) if uncovers else NOTHING)
    finished = 0
    for suit in range(SUITS):
        king = suit * RUN + RUN - 1
        finished |= (work.tried.column[king] == OFF_TABLE and is_face_up(board, king)) << suit
    write(work, finished)


@compiled
def _effect(board: Board, move: int, after: Board) -> Effect:
    """From nothing but what the player can see."""
    card = card_of(move)
    under = int(board.under[card])
    if card == NOTHING:
        return Effect.MOVE
    if is_shift(board, move):
        return Effect.SHIFTS
    if is_slide(board, move):
        return Effect.SLIDES
    if after.runs > board.runs:
        return Effect.FINISHES_RUN if board.suits else Effect.FINISHES
    if has(board.spare, card):
        return Effect.USES_SPARE
    if under >= FLOOR:
        return Effect.EMPTIES
    if has(board.face_down, under):
        return Effect.TURNS_UP
    frees = not board.suits and card_for(after, int(board.column[card])) not in (NOTHING, card)
    return Effect.FREES if frees else Effect.UNCOVERS
