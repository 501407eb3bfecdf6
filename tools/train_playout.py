"""Fit the playout player's weights by policy gradient. Run: python -m tools.train_playout FAMILY

It plays deals that no published figure uses, and rewrites the family's column of weights.py.
Then run tools.calibrate.
"""

import inspect
import re
import sys
from pathlib import Path

import numba
import numpy as np

from harness.kernel import board_of, working_memory
from scorpion import Position
from scorpion.kernel.board.state import BOARD, play
from scorpion.kernel.jit import Array
from scorpion.kernel.players.fair import playout as player
from scorpion.kernel.players.fair import weights as fitted
from scorpion.kernel.players.fair.playout import FAMILIES, MOST_TRAITS
from scorpion.kernel.solver.proofs import PROOFS, Proofs, is_proved_lost

DEALS = range(200_001, 330_001)
STEPS, DEALS_A_STEP, GAMES_A_DEAL = 1000, 400, 8
RATE = 0.08


@numba.njit
def gradient(playout: player.Playout, proofs: Proofs, boards: Array) -> tuple[Array, float]:
    """REINFORCE, with each deal's own mean as the baseline; and the share of games won."""
    total, wins = np.zeros(MOST_TRAITS), 0.0
    for start in boards:
        scores, won = np.zeros((GAMES_A_DEAL, MOST_TRAITS)), np.zeros(GAMES_A_DEAL)
        for game in range(GAMES_A_DEAL):
            playout.board, board = start, playout.board
            while board.face_down or (board.suits and not board.dealt):
                found = player.weigh_moves(playout)
                if not found:
                    break
                odds = np.exp(playout.merits[:found])
                chosen = np.searchsorted(np.cumsum(odds), np.random.random() * odds.sum())
                for move in range(found):
                    surprise = (move == chosen) - odds[move] / odds.sum()
                    for trait in range(MOST_TRAITS):
                        scores[game, trait] += surprise * playout.traits[move, trait]
                play(board, playout.moves[chosen])
            won[game] = not board.face_down and not is_proved_lost(proofs, board)
        for game in range(GAMES_A_DEAL):
            total += (won[game] - won.mean()) * scores[game]
        wins += won.mean()
    return total / len(boards), wins / len(boards)


def train(proofs: Proofs, boards: Array) -> Array:
    """Adam, with a rate that falls to almost nothing."""
    playouts = np.zeros(1, player.PLAYOUT)
    weights, mean, square = np.zeros((3, MOST_TRAITS))
    chance, shares = np.random.default_rng(0), []
    numba.njit(lambda: np.random.seed(0))()
    for step in range(1, STEPS + 1):
        playouts["weights"] = weights
        batch = boards[chance.integers(len(boards), size=DEALS_A_STEP)]
        slope, share = gradient(playouts[0], proofs, batch)
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        direction = mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.99**step)) + 1e-9)
        weights += RATE * (1.05 - step / STEPS) * direction
        shares.append(share)
        if step % 100 == 0:
            print(f"step {step}: {np.mean(shares[-100:]):.1%} played out", flush=True)
    return weights


def main(family: str) -> None:
    row, proofs = FAMILIES.index(family), working_memory(PROOFS)
    boards = (board_of(Position.deal(number, family)) for number in DEALS)
    weights = train(proofs, np.array([b for b in boards if not is_proved_lost(proofs, b)], BOARD))
    path = Path(inspect.getfile(fitted))
    text = path.read_text(encoding="utf-8")
    enum, table = ("One", fitted.ONE_TARGET) if row < 2 else ("Several", fitted.SEVERAL_TARGETS)
    for trait in table:
        before = rf"({enum}\.{trait.name}: \({r'[^,]+, ' * (row % 2)})[^,)]+"
        text = re.sub(before, rf"\g<1>{weights[trait]:.2f}", text)
    path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
