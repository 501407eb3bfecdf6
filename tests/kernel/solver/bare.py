"""A search that tries every legal move, shifts and lifts too. It is compiled, to reach further."""

import heapq

import numba
import numpy as np

from harness.kernel import board_of
from scorpion.coach.packing import CARD_INDEX
from scorpion.kernel.board.bits import count, scramble
from scorpion.kernel.board.cards import CARDS, FLOOR, NOTHING, RESERVE, SUITS
from scorpion.kernel.board.moves import MOST_MOVES
from scorpion.kernel.board.state import BOARD, legal_moves, play


def can_win(position, most_positions, goal=None):
    """None if it met more positions than that. A goal card need only reach its target."""
    boards = np.empty(most_positions + MOST_MOVES + 1, BOARD)
    boards[0] = board_of(position)
    goals = 1 << CARD_INDEX[goal] if goal else 0
    return (False, True, None)[_search(boards, most_positions, goals)]


@numba.njit
def _fingerprint(board):
    """Columns that await no reserve card are alike."""
    alike = FLOOR if board.dealt else FLOOR + RESERVE
    mixed = scramble(board.face_down * 2 + board.dealt)
    for card in range(CARDS):
        under = board.under[card]
        mixed = scramble(mixed + np.uint64(under if under == NOTHING else min(under, alike)))
    return scramble(mixed + np.uint64(board.runs))


@numba.njit
def _search(boards, most_positions, goal):
    moves, seen, waiting = np.empty(MOST_MOVES, np.int32), {_fingerprint(boards[0])}, [(0, 0)]
    while waiting:
        index = -heapq.heappop(waiting)[1]
        if boards[index].runs == SUITS or goal & ~boards[index].loose:
            return 1
        if len(seen) > most_positions:
            return 2
        for move in moves[: legal_moves(boards[index], moves)]:
            new = len(seen)
            boards[new] = boards[index]
            play(boards[new], int(move))
            seen.add(_fingerprint(boards[new]))
            if len(seen) > new:
                heapq.heappush(waiting, (count(boards[new].loose), -new))
    return 0
