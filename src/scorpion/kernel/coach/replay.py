"""A line that won before a losing move, played after it: where does it break down?"""

from scorpion.kernel.board.bits import has
from scorpion.kernel.board.cards import FLOOR, KINGS, NOTHING
from scorpion.kernel.board.moves import DEAL, card_of, move_to, move_to_space, takes_space
from scorpion.kernel.board.names import move_named
from scorpion.kernel.board.state import OFF_TABLE, SPARE, Board, is_legal, is_lift, play, undealt
from scorpion.kernel.coach.workspace import Workspace
from scorpion.kernel.jit import compiled
from scorpion.kernel.solver.driver import Win


@compiled
def first_snag(work: Workspace, before: Board, played: int, win: Win) -> int:
    """The step that cannot be made, or the line's length. `work.turn` is the position there."""
    work.turn, board = before, work.turn
    play(board, played)
    for step in range(win.length):
        move = move_named(board, int(win.names[step]))
        if move == DEAL or _has_arrived(board, move):
            if is_legal(board, move) and not is_lift(board, move):
                play(board, move)
            continue
        work.tried = board
        # A reserve card that is in the way may leave first.
        cover = NOTHING if takes_space(move) else cover_of(board, card_of(move) + 1)
        if has(undealt(before), cover):
            _try(work.tried, move_to(cover, int(has(KINGS, cover))))
        if not _try(work.tried, int(win.names[step])):
            return step
        work.turn = work.tried
    return int(win.length)


@compiled
def cover_of(board: Board, card: int) -> int:
    """The card that lies on this one, or NOTHING."""
    return int(board.over[card]) if board.column[card] < SPARE else NOTHING


@compiled
def cards_up_to(board: Board, card: int, upper: int) -> int:
    """The cards on a card, up to and with `upper`. None if that does not lie above it."""
    cards = 0
    while card != NOTHING and not has(cards, upper):
        card = cover_of(board, card)
        cards |= 1 << card
    return 0 if card == NOTHING else cards


@compiled
def _has_arrived(board: Board, move: int) -> bool:
    """Collected, on its face-up target, or at the foot of a column if it was to take a space."""
    card = card_of(move)
    under = int(board.under[card])
    if board.column[card] >= SPARE:
        return board.column[card] == OFF_TABLE and not has(undealt(board), card)
    if under >= FLOOR:
        return takes_space(move)
    return under == card + 1 and not has(KINGS, card) and not has(board.face_down, under)


@compiled
def _try(board: Board, name: int) -> bool:
    """Make the move if it is legal. A card may take another space than the one that it names."""
    move = move_named(board, name)
    for column in range(board.columns if takes_space(move) else 0):
        if not is_legal(board, move):
            move = move_to_space(card_of(move), column)
    legal = is_legal(board, move)
    if legal:
        play(board, move)
    return legal
