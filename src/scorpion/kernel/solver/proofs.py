"""Proving a position lost at little cost, by the test that is argued for its rules."""

from typing import Any

import numpy as np

from scorpion.kernel.board.state import Board
from scorpion.kernel.jit import compiled
from scorpion.kernel.solver.one_target.order import ORDER, is_hopeless
from scorpion.kernel.solver.one_target.parking import PARKING, runs_out_of_spaces, set_up
from scorpion.kernel.solver.several_targets.ends import is_knotted

QUICK_STATES = 50

PROOFS = np.dtype([("orders", ORDER, 2), ("parking", PARKING)], align=True)
Proofs = Any


@compiled
def is_proved_lost(proofs: Proofs, board: Board) -> bool:
    if board.suits:
        return is_knotted(board)
    if not board.any_card:
        return is_hopeless(board, proofs.orders[0])
    set_up(proofs.parking, board)
    return runs_out_of_spaces(proofs.parking, board, QUICK_STATES)
