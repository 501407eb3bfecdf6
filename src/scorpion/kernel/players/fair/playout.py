"""A quick player that looks one move ahead, to judge how easily an arrangement is won.

It weighs only what a person can see, even in an arrangement that its caller knows in full.
"""

from typing import Any

import numpy as np

from scorpion.kernel.board.bits import scramble
from scorpion.kernel.board.moves import DEAL, MOST_MOVES, card_of
from scorpion.kernel.board.rules import ONE
from scorpion.kernel.board.state import BOARD, Board, moves_for_good
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.fair import several_traits, traits
from scorpion.kernel.players.fair.sight import SIGHT, look
from scorpion.kernel.players.fair.weights import ONE_TARGET, SEVERAL_TARGETS
from scorpion.kernel.solver.one_target.choices import list_moves

# The rule sets that play alike share a *family*, which has its own weights and calibration.
FAMILIES = ("classic", "wasp", "one-suit", "two-suits")
MOST_TRAITS = traits.TRAITS
WEIGHTS = np.array(
    [
        [pair[column] for pair in pairs] + [0] * (MOST_TRAITS - len(pairs))
        for pairs in (ONE_TARGET.values(), SEVERAL_TARGETS.values())
        for column in range(2)
    ],
    np.float32,
)
WHIM = 3.0  # The most that luck adds to a move's merit.

PLAYOUT = np.dtype(
    [
        ("board", BOARD),
        ("sight", SIGHT),
        ("weights", np.float32, MOST_TRAITS),
        ("traits", np.float32, (MOST_MOVES, MOST_TRAITS)),
        ("merits", np.float64, MOST_MOVES),
        ("moves", np.int32, MOST_MOVES),
    ],
    align=True,
)
Playout = Any


@compiled
def family_of(board: Board) -> int:
    return int(board.any_card) if not board.suits else 2 + (board.suits != ONE)


@compiled
def take_weights(playout: Playout, board: Board) -> None:
    for trait in range(MOST_TRAITS):
        playout.weights[trait] = WEIGHTS[family_of(board), trait]


@compiled
def weigh_moves(playout: Playout) -> int:
    """Fill in the moves and the merit of each, in log odds, and say how many there are."""
    board, moves = playout.board, playout.moves
    found = moves_for_good(board, moves) if board.suits else list_moves(board, moves)
    if not board.dealt:
        moves[found] = DEAL
        found += 1
    if found == 1:
        playout.merits[0] = 0
        return found
    look(board, playout.sight)
    # All in one go: under wasmtime each clearing is a call out of the module.
    for index in range(found):
        for trait in range(MOST_TRAITS):
            playout.traits[index, trait] = 0
    for index in range(found):
        row, merit = playout.traits[index], np.float32(0)
        if board.suits:
            several_traits.describe(board, playout.sight, int(moves[index]), row)
        else:
            traits.describe(board, playout.sight, int(moves[index]), row)
        for trait in range(several_traits.TRAITS if board.suits else traits.TRAITS):
            merit += row[trait] * playout.weights[trait]
        playout.merits[index] = merit
    return found


@compiled
def pick(playout: Playout, found: int, luck: int) -> int:
    """One luck favours the same cards throughout, so that games which begin apart run together."""
    best, highest = 0, -np.inf
    for index in range(found):
        move = int(playout.moves[index])
        whim = np.int64(scramble(luck + card_of(move))) & 1023
        merit = playout.merits[index] + WHIM * whim / 1024
        if merit > highest:
            best, highest = move, merit
    return best
