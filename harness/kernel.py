"""Parts of the kernel, called by themselves."""

import numpy as np

from scorpion.coach.advice import fair_move
from scorpion.coach.native import array_of
from scorpion.engine.cards import SUITS
from scorpion.kernel.board.layouts import lay_out
from scorpion.kernel.board.state import BOARD
from scorpion.survey.batches import play_games
from scorpion.survey.referee import play_game


def working_memory(record):
    """One record, uncleared: the kernel sets all that it reads."""
    return np.empty(1, record)[0]


def board_of(position):
    board = working_memory(BOARD)
    lay_out(board, array_of(position))
    return board


def new_table(entries):
    return np.zeros((entries, 2), np.int64)


def fair_wins(start, seed=0):
    return play_game(start, lambda seen: fair_move(seen, seed)).outcome == "won"


def count_wins(player, position, games, first_seed=0):
    """How many of `games` tries a simple player wins from one position, each with a new seed."""
    layouts, seeds = np.tile(array_of(position), (games, 1)), first_seed + np.arange(games)
    return int(np.count_nonzero(play_games(player, layouts, seeds)["runs"] == len(SUITS)))
