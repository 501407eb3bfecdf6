"""Parts of the kernel, called by themselves."""

import numpy as np

from scorpion import fill_unseen
from scorpion.coach.advice import fair_move
from scorpion.coach.hints import hint_for
from scorpion.coach.module import Budget
from scorpion.coach.native import array_of, working_memory
from scorpion.kernel.board.layouts import lay_out
from scorpion.kernel.board.state import BOARD
from scorpion.survey.referee import play_game


def board_of(position):
    board = working_memory(BOARD)
    lay_out(board, array_of(position))
    return board


def new_table(entries):
    return np.zeros((entries, 2), np.int64)


def at_a_glance(seen):
    """The playout player's favourite, which is the hint when there are no nodes to search."""
    return hint_for(fill_unseen(seen, 0), Budget(0), True).move


def fair_wins(start, seed=0):
    return play_game(start, lambda seen: fair_move(seen, seed)).outcome == "won"
