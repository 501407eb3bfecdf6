"""Fit the playout player's weights by policy gradient. Run: python -m tools.train_playout RULES

It plays winnable deals that no published figure uses, and rewrites one column of weights.py: with
`classic` the one for spaces that take only Kings, and with `wasp` the other.
"""

import inspect
import sys
from pathlib import Path

import numba
import numpy as np

from harness.kernel import board_of, working_memory
from scorpion import Position
from scorpion.engine.rules import Rules, Space, rule_set
from scorpion.kernel.board.state import BOARD, play
from scorpion.kernel.jit import Array
from scorpion.kernel.players.fair import playout as player
from scorpion.kernel.players.fair.lookahead import LOOKAHEAD, decide
from scorpion.kernel.players.fair.traits import TRAITS, Trait
from scorpion.kernel.players.fair.weights import WEIGHTS
from scorpion.kernel.protocol import WON
from scorpion.kernel.solver.proofs import is_proved_lost

DEALS = range(200_001, 330_001)
STEPS, DEALS_A_STEP, GAMES_A_DEAL = 1000, 400, 8
RATE = 0.08


@numba.njit
def gradient(playout: player.Playout, boards: Array, stream: Array) -> tuple[Array, float]:
    """REINFORCE, with each deal's own mean as the baseline; and the share of games won."""
    total, wins = np.zeros(TRAITS), 0.0
    for board in boards:
        scores, won = np.zeros((GAMES_A_DEAL, TRAITS)), np.zeros(GAMES_A_DEAL)
        for game in range(GAMES_A_DEAL):
            playout.board = board
            while playout.board.face_down:
                found = player.weigh_moves(playout)
                if not found:
                    break
                chosen, odds = player.pick(playout, found, stream), playout.odds[:found].sum()
                for move in range(found):
                    surprise = (move == chosen) - playout.odds[move] / odds
                    for trait in range(TRAITS):
                        scores[game, trait] += surprise * playout.traits[move, trait]
                play(playout.board, playout.moves[chosen])
            turned_up = not playout.board.face_down
            won[game] = turned_up and not is_proved_lost(playout.proofs, playout.board)
        for game in range(GAMES_A_DEAL):
            total += (won[game] - won.mean()) * scores[game]
        wins += won.mean()
    return total / len(boards), wins / len(boards)


def train(boards: Array) -> Array:
    """Adam, with a rate that falls to almost nothing."""
    playouts, stream = np.zeros(1, player.PLAYOUT), np.zeros(1, np.uint64)
    weights, mean, square = np.zeros((3, TRAITS))
    chance, shares = np.random.default_rng(0), []
    for step in range(1, STEPS + 1):
        playouts["weights"] = weights
        batch = boards[chance.integers(len(boards), size=DEALS_A_STEP)]
        slope, share = gradient(playouts[0], batch, stream)
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        direction = mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.99**step)) + 1e-9)
        weights += RATE * (1.05 - step / STEPS) * direction
        shares.append(share)
        if step % 100 == 0:
            print(f"step {step}: {np.mean(shares[-100:]):.1%} played out", flush=True)
    return weights


def main(rules: Rules) -> None:
    lookahead = working_memory(LOOKAHEAD)
    boards = (board_of(Position.deal(number, rules)) for number in DEALS)
    weights = train(np.array([b for b in boards if decide(lookahead, b, 3000) == WON], BOARD))
    table = np.array([WEIGHTS[trait] for trait in Trait])
    table[:, int(rules.space == Space.ANY_CARD)] = weights
    rows = "".join(
        f"    Trait.{trait.name}: ({king:.2f}, {any_card:.2f}),\n"
        for trait, (king, any_card) in zip(Trait, table, strict=True)
    )
    Path(inspect.getfile(player)).with_name("weights.py").write_text(
        '"""The log odds that each trait adds to a move. Written by tools/train_playout.py.\n\n'
        "The first is for spaces that take only Kings, and the second for those that take any card."
        '\n"""\n\n'
        f"from scorpion.kernel.players.fair.traits import Trait\n\nWEIGHTS = {{\n{rows}}}\n"
    )


if __name__ == "__main__":
    main(rule_set(sys.argv[1]))
