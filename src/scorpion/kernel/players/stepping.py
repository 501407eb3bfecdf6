"""One step of an agent: the action that it takes, what it then sees, and what it may do next.

An action is a move's code with no column where the card goes to its target, which may be anywhere.
Where a card has several targets, an action's number is worked out from its move instead, and
`actions` is only room to list the legal moves in.
"""

from scorpion.kernel.board.bits import count, has, lowest
from scorpion.kernel.board.cards import CARDS, DEALT_COLUMNS, FLOOR, NOTHING, RESERVE
from scorpion.kernel.board.kinds import alike, face_of, kind_of
from scorpion.kernel.board.layouts import lay_out
from scorpion.kernel.board.moves import card_of, column_of
from scorpion.kernel.board.rules import ALTERNATING
from scorpion.kernel.board.state import Board, aimed, foot_of, is_legal, is_shift, legal_moves, play
from scorpion.kernel.jit import Array, compiled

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
    if board.suits:
        move = _move_numbered(board, action, actions)
        allowed = move != NOTHING
    else:
        move = aimed(board, actions[action])
        allowed = is_legal(board, move) and _has_a_point(board, move)
    if allowed:
        play(board, move)
    return allowed, int(board.runs), _show(board, actions, seen, mask)


@compiled
def _move_numbered(board: Board, action: int, moves: Array) -> int:
    for index in range(legal_moves(board, moves)):
        if _number_of(board, moves[index]) == action and _has_a_point(board, moves[index]):
            return int(moves[index])
    return NOTHING


@compiled
def _number_of(board: Board, move: int) -> int:
    """By card, then by source where cards look alike, then by destination. Dealing is last."""
    card, sources = card_of(move), 1 if board.suits == ALTERNATING else DEALT_COLUMNS
    if card == NOTHING:
        return CARDS * sources * DEALT_COLUMNS
    if sources == 1:
        return card * DEALT_COLUMNS + column_of(move)
    copies, deeper, base = alike(board.suits, 1 << card), 0, int(board.under[card])
    while base < FLOOR and not has(board.face_down, base):
        deeper, base = deeper + has(copies, base), int(board.under[base])
    place = kind_of(board.suits, card) * count(copies) + deeper
    return (place * sources + int(board.column[card])) * DEALT_COLUMNS + column_of(move)


@compiled
def _has_a_point(board: Board, move: int) -> bool:
    if not is_shift(board, move):
        return True
    # A shift can only change what the reserve lands on.
    return not board.dealt and min(int(board.column[card_of(move)]), column_of(move)) < RESERVE


@compiled
def _show(board: Board, actions: Array, seen: Array, mask: Array) -> bool:
    _observe(board, seen)
    playing = False
    if board.suits:
        for action in range(len(mask)):
            mask[action] = False
        for index in range(legal_moves(board, actions)):
            if _has_a_point(board, actions[index]):
                mask[_number_of(board, actions[index])] = playing = True
        return playing
    for action in range(len(actions)):
        move = aimed(board, actions[action])
        allowed = is_legal(board, move) and _has_a_point(board, move)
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
            seen[column, depth] = (
                HIDDEN if has(board.face_down, card) else face_of(board.suits, card) + 1
            )
            card, depth = int(board.over[card]), depth + 1
    for index in range(0 if board.dealt else RESERVE):
        seen[board.columns, index] = HIDDEN
    spare, index = board.spare, 0
    while spare:
        seen[board.columns, index] = lowest(spare) + 1
        spare, index = spare & spare - 1, index + 1
