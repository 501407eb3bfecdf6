"""Whole games by the compiled players.

They never shift a column, so each of their moves puts a card where it stays. Their games can
therefore neither repeat a position nor reach the cap, and end only won or stuck.
"""

from typing import NamedTuple

import numpy as np

from scorpion.cards import SUITS
from scorpion.kernel.board import (
    BOARD,
    DEAL,
    MOST_MOVES,
    Array,
    Board,
    card_of,
    column_of,
    is_shift,
    lay_out,
    legal_moves,
    play,
)
from scorpion.kernel.convert import piles_of
from scorpion.kernel.dealing import piles_of_deals
from scorpion.kernel.jit import compiled
from scorpion.kernel.simple.choice import CODES, choose
from scorpion.kernel.simple.view import VIEW, look, look_at_column, stream_state
from scorpion.players.result import Result
from scorpion.position import Position
from scorpion.rules import Rules

LONGEST_GAME = 53


class Games(NamedTuple):
    """An entry for each game. A line holds the kernel's moves, the reserve among them."""

    runs: Array
    steps: Array
    opening_moves: Array
    dealt: Array
    lines: Array


def play_deals(player: str, rules: Rules, deals: range, seed: int) -> list[Result]:
    games = play_games(player, piles_of_deals(deals), rules.face_down, np.full(len(deals), seed))
    outcomes = ["won" if won else "stuck" for won in (games.runs == len(SUITS)).tolist()]
    counts = (games.runs, games.steps, games.dealt, games.opening_moves)
    return list(map(Result, outcomes, *(column.tolist() for column in counts)))


def count_wins(player: str, position: Position, games: int, first_seed: int = 0) -> int:
    """How many of `games` tries a compiled player wins from one position, each with a new seed."""
    piles, seeds = np.tile(piles_of(position), (games, 1)), first_seed + np.arange(games)
    runs = play_games(player, piles, position.face_down, seeds).runs
    return int(np.count_nonzero(runs == len(SUITS)))


def play_games(player: str, piles: Array, face_down: tuple[int, ...], seeds: Array) -> Games:
    """Play each row of `piles` with its seed."""
    runs, steps, opening_moves = np.zeros((3, len(piles)), np.int64)
    lines = np.zeros((len(piles), LONGEST_GAME), np.int32)
    games = Games(runs, steps, opening_moves, np.zeros(len(piles), np.bool_), lines)
    scratch = np.zeros(1, BOARD), np.zeros(1, VIEW)
    down = np.array(face_down, np.uint8)
    _play_all(CODES[player], piles, down, seeds.astype(np.int64), scratch, tuple(games))
    return games


@compiled
def _play_all(
    player: int, piles: Array, face_down: Array, seeds: Array, scratch: Array, games: Array
) -> None:
    runs, steps, opening_moves, dealt, lines = games
    board, view = scratch[0][0], scratch[1][0]
    moves, stream = np.zeros(MOST_MOVES, np.int64), np.zeros(1, np.uint64)
    for game in range(len(piles)):
        lay_out(board, piles[game], face_down)
        look(board, view)
        stream[0] = stream_state(view, seeds[game])
        found = opening_moves[game] = _useful_moves(board, moves)
        while found or not board.dealt:
            move = choose(player, view, moves, found, stream)
            play(board, move)
            if move == DEAL:
                look(board, view)
            else:
                look_at_column(board, view, int(view.column[card_of(move)]))
                look_at_column(board, view, column_of(move))
            lines[game, steps[game]] = move
            steps[game] += 1
            found = _useful_moves(board, moves)
        runs[game], dealt[game] = board.runs, board.dealt


@compiled
def _useful_moves(board: Board, moves: Array) -> int:
    """The legal moves less the reserve and the sideways shifts."""
    found = 0
    for index in range(legal_moves(board, moves)):
        if moves[index] != DEAL and not is_shift(board, moves[index]):
            moves[found] = moves[index]
            found += 1
    return found
