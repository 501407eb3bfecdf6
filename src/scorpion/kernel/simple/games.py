"""Whole games by the simple players.

They never shift a column or lift a card off its target, so a card moves at most twice. Their games
can therefore neither repeat a position nor reach the cap, and end only won or stuck.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board import BOARD, Board, is_lift, is_shift, lay_out, legal_moves, play
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.moves import DEAL, MOST_MOVES, card_of, column_of
from scorpion.kernel.search import LONGEST_PLAN
from scorpion.kernel.simple.choice import choose
from scorpion.kernel.simple.view import VIEW, look, look_at_column, stream_state

GAME = np.dtype(
    [
        ("runs", np.int64),
        ("steps", np.int64),
        ("opening_moves", np.int64),
        ("dealt", np.bool_),
        ("line", np.int32, LONGEST_PLAN),
    ],
    align=True,
)
SEAT = np.dtype(
    [("board", BOARD), ("seen", VIEW), ("moves", np.int32, MOST_MOVES), ("stream", np.uint64, 1)],
    align=True,
)
Seat = Any
"""One record of type `SEAT`: a simple player's working memory."""


@compiled
def play_all(seat: Seat, player: int, layouts: Array, seeds: Array, games: Array) -> None:
    """Play each layout with its seed, and write it up as one of `games`."""
    board, view, moves = seat.board, seat.seen, seat.moves
    for index in range(len(layouts)):
        game = games[index]
        lay_out(board, layouts[index])
        look(board, view)
        seat.stream[0] = stream_state(view, seeds[index])
        game.opening_moves = legal_moves(board, moves) - (not board.dealt)
        found = _useful_moves(board, moves)
        game.steps = 0
        while found or not board.dealt:
            move = choose(player, view, moves, found, seat.stream)
            play(board, move)
            if move == DEAL:
                look(board, view)
            else:
                look_at_column(board, view, int(view.column[card_of(move)]))
                look_at_column(board, view, column_of(move))
            game.line[game.steps] = move
            game.steps += 1
            found = _useful_moves(board, moves)
        game.runs, game.dealt = board.runs, board.dealt


@compiled
def _useful_moves(board: Board, moves: Array) -> int:
    """The legal moves less the reserve, shifts and lifts."""
    found = 0
    for index in range(legal_moves(board, moves)):
        move = int(moves[index])
        if move != DEAL and not is_shift(board, move) and not is_lift(board, move):
            moves[found] = move
            found += 1
    return found
