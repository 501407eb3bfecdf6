"""One step of an agent: the action that it takes, what it then sees, and what it may do next.

An action is a move's code with no column where the card goes to its target, which may be anywhere.
"""

from scorpion.kernel.bits import has, lowest
from scorpion.kernel.board import Board, aimed, foot_of, is_legal, is_shift, lay_out, play
from scorpion.kernel.cards import CARDS, NOTHING, RESERVE
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.moves import card_of, column_of

# In an observation a card is its number plus one.
NO_CARD, HIDDEN = 0, CARDS + 1


@compiled
def start_episode(boards: Array, layout: Array, actions: Array, seen: Array, mask: Array) -> bool:
    """Lay the one board out and show it. Say whether any action is allowed."""
    lay_out(boards[0], layout)
    return _show(boards[0], actions, seen, mask)


@compiled
def take_step(
    boards: Array, action: int, actions: Array, seen: Array, mask: Array
) -> tuple[bool, int, bool]:
    """Play an action if it is allowed, and show the board.

    Say whether it was played, how many runs have left, and whether any action is allowed next.
    """
    board = boards[0]
    move = aimed(board, actions[action])
    allowed = _is_allowed(board, move)
    if allowed:
        play(board, move)
    return allowed, int(board.runs), _show(board, actions, seen, mask)


@compiled
def _is_allowed(board: Board, move: int) -> bool:
    if not is_legal(board, move):
        return False
    if not is_shift(board, move):
        return True
    # A shift can only change what the reserve lands on.
    return not board.dealt and min(int(board.column[card_of(move)]), column_of(move)) < RESERVE


@compiled
def _show(board: Board, actions: Array, seen: Array, mask: Array) -> bool:
    _observe(board, seen)
    playing = False
    for action in range(len(actions)):
        allowed = _is_allowed(board, aimed(board, actions[action]))
        mask[action] = allowed
        playing |= allowed
    return playing


@compiled
def _observe(board: Board, seen: Array) -> None:
    """A row for each column, from its foot, and a last row for the reserve."""
    for row in range(board.columns + 1):
        for depth in range(CARDS):
            seen[row, depth] = NO_CARD
    for column in range(board.columns):
        card, depth = foot_of(board, column), 0
        while card != NOTHING:
            seen[column, depth] = HIDDEN if has(board.face_down, card) else card + 1
            card, depth = int(board.over[card]), depth + 1
    for index in range(0 if board.dealt else RESERVE):
        seen[board.columns, index] = HIDDEN
    spare, index = board.spare, 0
    while spare:
        seen[board.columns, index] = lowest(spare) + 1
        spare, index = spare & spare - 1, index + 1
