"""The move to mark, and what it does."""

import numpy as np

from scorpion.kernel.board.bits import has
from scorpion.kernel.board.cards import FLOOR, NOTHING, RUN, SUITS
from scorpion.kernel.board.kinds import face_of
from scorpion.kernel.board.moves import card_of
from scorpion.kernel.board.names import move_named, name_of
from scorpion.kernel.board.state import (
    OFF_TABLE,
    Board,
    card_for,
    is_face_up,
    is_reversible,
    is_shift,
    is_slide,
    play,
    unseen,
)
from scorpion.kernel.coach.habits import habit_shown
from scorpion.kernel.coach.judging import fair_move, list_seen_moves, real_move
from scorpion.kernel.coach.searches import (
    AS_IT_IS,
    count_lifts,
    decide,
    extend,
    share_for,
    shift_to_a_win,
)
from scorpion.kernel.coach.workspace import Workspace, read_game, write, write_win
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.fair.judge import judge
from scorpion.kernel.protocol import SEED, WON, Effect, Habit, Why
from scorpion.kernel.solver.driver import Win

MOST_DETOURS = 16
EFFECT_OF = np.array([Effect.__members__.get(why.name, Effect.MOVE) for why in Why])


@compiled
def hint(works: Array, table: Array) -> None:
    """The argument says whether it may peek, and the game must not be over.

    Replies with a move, what `describe` says of it, whether a hidden card chose it, and any line
    that wins with it.
    """
    work = works[0]
    read_game(work)
    board, win = work.positions[0], work.win
    move = favourite = fair_move(work, board, SEED)
    win.length = 0
    if work.arguments[0] and decide(work, table, board, AS_IT_IS, 1) == WON:
        work.win = work.solver.win
        # A move that undid a needed lift would keep the win, and lead back here.
        lifts = count_lifts(work, board, win)
        if not _follow_favourite(work, table, favourite, lifts):
            _find_next_best(work, table, favourite, lifts)
        move = move_named(board, int(win.names[0]))
    write(work, name_of(board, move))
    describe(work, board, move)
    write(work, move != favourite and unseen(board) != 0)
    write_win(work, win)


@compiled
def _follow_favourite(work: Workspace, table: Array, move: int, lifts: int) -> bool:
    """Take the fair player's line if it wins as far as a move for good, which ends any circle."""
    line, turn = work.alternatives[0].win, work.turn
    work.turn, line.length = work.positions[0], 0
    while is_reversible(turn, move) and line.length < MOST_DETOURS:
        line.names[line.length] = name_of(turn, move)
        line.length += 1
        play(turn, move)
        move = fair_move(work, turn, SEED)
    keeps = not is_reversible(turn, move) and _wins_after(work, table, turn, move, line, lifts)
    if keeps:
        work.win = line
    return keeps


@compiled
def _find_next_best(work: Workspace, table: Array, favourite: int, lifts: int) -> None:
    """Judge the moves that keep the win among themselves. With none, a shift or slide is needed."""
    board, fair, kept = work.positions[0], work.fair, 0
    list_seen_moves(work, board, False)
    for index in range(fair.count):
        move, line = real_move(work, board, index), work.alternatives[kept].win
        line.length = 0
        is_untried = move != favourite and not is_reversible(board, move)
        if is_untried and _wins_after(work, table, board, move, line, lifts):
            fair.moves[kept], fair.merits[kept] = fair.moves[index], fair.merits[index]
            kept += 1
    fair.count, other = kept, work.alternatives[0].win
    if kept:
        leader = judge(fair, SEED) if unseen(board) else 0
        work.win = work.alternatives[leader if leader < kept else 0].win  # It may add a shift.
        return
    # The next search may want the columns in another order, and shift this one back. With several
    # targets, a line already has the fewest slides and shifts before each other move.
    may_loop = not board.suits and is_shift(board, move_named(board, int(work.win.names[0])))
    if may_loop and shift_to_a_win(work, table, board, other, 1, lifts):
        work.win = other


@compiled
def _wins_after(
    work: Workspace, table: Array, board: Board, move: int, line: Win, lifts: int
) -> bool:
    """If so, the line is extended to the win."""
    if decide(work, table, board, move, share_for(board)) != WON:
        return False
    extend(line, name_of(board, move), work.solver.win)
    return count_lifts(work, work.positions[0], line) <= lifts


@compiled
def describe(work: Workspace, board: Board, move: int) -> None:
    """Write a move's `Effect` and `Habit`, its column, two faces, and the suits it finishes."""
    card, deed, work.tried = card_of(move), work.reasoning.better, board
    play(work.tried, move)
    effect, habit = _effect(board, move, work.tried).value, Habit.NONE.value
    first, second = int(board.under[card]), int(board.under[card]) - 1
    if effect >= Effect.USES_SPARE.value and not is_reversible(board, move):
        habit, why = habit_shown(work.reasoning, board, move)
        if why:
            effect, first, second = EFFECT_OF[why], deed.cards[why, 0], deed.cards[why, 1]
    write(work, effect)
    write(work, habit)
    write(work, board.column[card])
    names_cards = effect >= Effect.FREES.value and first < FLOOR
    write(work, face_of(board.suits, first) if names_cards else NOTHING)
    write(work, face_of(board.suits, max(second, 0)) if names_cards else NOTHING)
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
