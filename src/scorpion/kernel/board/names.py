"""Cards and moves as they are known outside the kernel. `kernel.protocol` has the form."""

from scorpion.kernel.board.bits import has
from scorpion.kernel.board.cards import COLUMN_BITS, NOTHING, RESERVE
from scorpion.kernel.board.moves import (
    DEAL,
    card_of,
    column_of,
    landing_of,
    move_to,
    move_to_space,
    takes_space,
)
from scorpion.kernel.board.state import Board, aimed, depth_of, foot_of, undealt
from scorpion.kernel.jit import compiled


@compiled
def card_name(board: Board, card: int) -> int:
    if not board.suits:
        return card
    for index in range(RESERVE if has(undealt(board), card) else 0):
        if board.reserve[index] == card:
            return move_to(index, board.columns)
    return move_to(depth_of(board, card), int(board.column[card]))


@compiled
def name_of(board: Board, move: int) -> int:
    card, column = card_of(move), column_of(move)
    if card == NOTHING:
        return NOTHING
    if board.suits:
        return move_to(depth_of(board, card), board.column[card] | column << COLUMN_BITS)
    return move_to(card, column + 1 if takes_space(move) else 0)


@compiled
def move_named(board: Board, name: int) -> int:
    """Where a card has one target, the move need not be legal."""
    card, column = card_of(name), column_of(name)
    if card == NOTHING:
        return DEAL
    if not board.suits:
        return move_to_space(card, column - 1) if column else aimed(board, card)
    depth, card = card, foot_of(board, column)
    for _ in range(depth):
        card = int(board.over[card])
    return move_to(card, landing_of(name, 1))
