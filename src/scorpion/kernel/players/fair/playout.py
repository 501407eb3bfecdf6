"""A quick player that looks one move ahead, to judge how easily an arrangement is won.

It weighs only what a person can see, even in an arrangement that its caller knows in full.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import Stream, draw
from scorpion.kernel.board.maths import exp
from scorpion.kernel.board.moves import DEAL, MOST_MOVES
from scorpion.kernel.board.state import BOARD, Board, moves_for_good, play
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.fair.traits import (
    SIGHT,
    TRAITS,
    Trait,
    describe_deal,
    describe_move,
    look,
)
from scorpion.kernel.players.fair.weights import WEIGHTS
from scorpion.kernel.solver.one_target.choices import list_moves
from scorpion.kernel.solver.proofs import PROOFS, is_proved_lost

TRAIT_WEIGHTS = np.array([WEIGHTS[trait] for trait in Trait], np.float32)

PLAYOUT = np.dtype(
    [
        ("board", BOARD),
        ("proofs", PROOFS),
        ("sight", SIGHT),
        ("weights", np.float32, TRAITS),
        ("traits", np.float32, (MOST_MOVES, TRAITS)),
        ("odds", np.float64, MOST_MOVES),
        ("moves", np.int32, MOST_MOVES),
    ],
    align=True,
)
Playout = Any


@compiled
def take_weights(playout: Playout, board: Board) -> None:
    for trait in range(TRAITS):
        playout.weights[trait] = TRAIT_WEIGHTS[trait, int(board.any_card)]


@compiled
def plays_out(playout: Playout, start: Board, stream: Stream) -> bool:
    """Whether it turns every card up and still seems to have a win: the rest is only search."""
    playout.board = start
    while playout.board.face_down or (start.suits and not playout.board.dealt):
        found = weigh_moves(playout)
        if not found:
            return False
        play(playout.board, playout.moves[pick(playout, found, stream)])
    return not is_proved_lost(playout.proofs, playout.board)


@compiled
def weigh_moves(playout: Playout) -> int:
    """Fill in the moves and the odds of playing each, and say how many there are."""
    board = playout.board
    moves = playout.moves
    found = moves_for_good(board, moves) if board.suits else list_moves(board, moves)
    if not board.dealt:
        playout.moves[found] = DEAL
        found += 1
    if found == 1:
        playout.odds[0] = 1
        return found
    look(board, playout.sight)
    # All in one go: under wasmtime each clearing is a call out of the module.
    for index in range(found):
        for trait in range(TRAITS):
            playout.traits[index, trait] = 0
    for index in range(found):
        traits, move = playout.traits[index], int(playout.moves[index])
        if move == DEAL:
            describe_deal(board, playout.sight, traits)
        else:
            describe_move(board, playout.sight, move, traits)
        merit = 0.0
        for trait in range(TRAITS):
            merit += traits[trait] * playout.weights[trait]
        playout.odds[index] = exp(merit)
    return found


@compiled
def pick(playout: Playout, found: int, stream: Stream) -> int:
    total = 0.0
    for index in range(found):
        total += playout.odds[index]
    point = total * draw(stream, 1 << 24) / (1 << 24)
    for index in range(found - 1):
        point -= playout.odds[index]
        if point < 0:
            return index
    return found - 1
