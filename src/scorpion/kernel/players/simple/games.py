"""Whole games by the simple players.

They never shift a column or lift a card off its target, and they slide only by the shortest way
to another move. Their games therefore cannot repeat a position, and end only won or stuck.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.cards import NOTHING
from scorpion.kernel.board.layouts import lay_out
from scorpion.kernel.board.moves import DEAL, MOST_MOVES, card_of, column_of
from scorpion.kernel.board.names import name_of
from scorpion.kernel.board.state import BOARD, legal_moves, moves_for_good, play
from scorpion.kernel.jit import Array, compiled
from scorpion.kernel.players.simple.choice import Player, choose
from scorpion.kernel.players.simple.method import FOLLOWING, follow_habits
from scorpion.kernel.players.simple.view import VIEW, look, look_at_column, stream_state
from scorpion.kernel.solver.one_target.search import LONGEST_PLAN
from scorpion.kernel.solver.several_targets.slides import WALK, way_out

GAME = np.dtype(
    [
        ("runs", np.int64),
        ("steps", np.int64),
        ("opening_moves", np.int64),
        ("dealt", np.bool_),
        ("line", np.int32, LONGEST_PLAN),  # Slides could make a game outlast it.
    ],
    align=True,
)
SEAT = np.dtype(
    [
        ("board", BOARD),
        ("seen", VIEW),
        ("moves", np.int32, MOST_MOVES),
        ("stream", np.uint64, 1),
        ("walk", WALK),
        ("following", FOLLOWING),
    ],
    align=True,
)
Seat = Any
"""One record of type `SEAT`: a simple player's working memory."""


@compiled
def play_all(seat: Seat, player: int, layouts: Array, seeds: Array, games: Array) -> None:
    """Play each layout with its seed, and write it up as one of `games`."""
    for index in range(len(layouts)):
        play_one(seat, player, layouts[index], seeds[index], games[index])


@compiled
def play_one(seat: Seat, player: int, layout: Array, seed: int, game: Any) -> None:
    board, view, moves = seat.board, seat.seen, seat.moves
    lay_out(board, layout)
    look(board, view)
    seat.stream[0] = stream_state(view, seed)
    game.opening_moves = legal_moves(board, moves) - (not board.dealt)
    game.steps = 0
    move = _next_move(seat, player)
    while move != NOTHING:
        if game.steps < LONGEST_PLAN:
            game.line[game.steps] = name_of(board, move)
        play(board, move)
        if move == DEAL:
            look(board, view)
        else:
            look_at_column(board, view, int(view.column[card_of(move)]))
            look_at_column(board, view, column_of(move))
        game.steps += 1
        move = _next_move(seat, player)
    game.runs, game.dealt = board.runs, board.dealt


@compiled
def _next_move(seat: Seat, player: int) -> int:
    """NOTHING once the game is over."""
    found = moves_for_good(seat.board, seat.moves)
    if found and player == Player.METHOD:
        return follow_habits(seat.following, seat.board, seat.moves, found, seat.stream)
    if found or not seat.board.dealt:
        return choose(player, seat.seen, seat.moves, found, seat.stream)
    return way_out(seat.walk, seat.board) if seat.board.suits else NOTHING
