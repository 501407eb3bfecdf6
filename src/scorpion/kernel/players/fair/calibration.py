"""From how a move fared on sampled arrangements to the fair player's chance of winning."""

from scorpion.kernel.board.maths import exp, log
from scorpion.kernel.board.rules import FOUR, ONE
from scorpion.kernel.board.state import Board
from scorpion.kernel.jit import compiled
from scorpion.kernel.players.fair.sampling import Contender

CLASSIC_UNSEEN = 15


@compiled
def chance_after(contender: Contender, board: Board, unseen: int) -> float:
    """The share that the move leaves winnable, less what is missed of wins that are not easy."""
    winnable = 0
    for sample in range(contender.judged):
        winnable += contender.worth[sample] > 0
    if not winnable:
        return 0.0
    ease = contender.total / winnable
    return float(winnable / contender.judged * exp(_difficulty(board, unseen) * log(ease)))


@compiled
def _difficulty(board: Board, unseen: int) -> float:
    """benchmarks/odds.py checks these against how often the fair player wins."""
    if board.suits != FOUR:
        return 0.3 if board.suits == ONE else 1.7
    if board.any_card:
        return 2.3
    share = unseen / CLASSIC_UNSEEN
    return 0.2 + 1.4 * share * share
