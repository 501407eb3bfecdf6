"""The words that a hint would have for any move."""

from harness.kernel import board_of, working_memory
from scorpion.coach.hints import described
from scorpion.coach.packing import name_in
from scorpion.kernel.board.names import move_named
from scorpion.kernel.coach import hints
from scorpion.kernel.coach.workspace import WORKSPACE
from scorpion.kernel.protocol import BODY, END


def describe(position, move):
    work, board = working_memory(WORKSPACE), board_of(position)
    work["mail"][END] = BODY
    hints.describe(work, board, move_named(board, name_in(position, move)))
    return described(position, move, map(int, work["mail"][BODY:]))
