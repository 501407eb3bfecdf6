"""Whether the odds are true, on deals that no tuning used.

Run: python -m benchmarks.odds [RULES=DEALS ...]

The fair player plays each deal. Every sixth position that has a card unseen is put in a fifth of
the range by its chance, to be set against how often the game was then won.
"""

import sys
from collections import defaultdict

import numpy as np

from scorpion import Game, solve
from scorpion.coach.advice import fair_move
from scorpion.coach.odds import chance_in
from scorpion.engine.reversible import leads_nowhere
from scorpion.engine.rules import RULE_SETS

FIRST_DEAL = 3_000_001
DEALS = dict.fromkeys(RULE_SETS, 500) | {"classic": 2000}
STRIDE, BOUND = 6, 0.05


def game_by(choose, number, rules):
    game = Game.deal(number, rules)
    while not leads_nowhere(game.position):
        game.play(choose(game.position.visible()))
    return game


def forecasts(rules, deals):
    """By case and fifth, and then by deal: its positions, their chances' sum, and their wins."""
    sums = defaultdict(lambda: defaultdict(lambda: np.zeros(3)))
    winnable = []
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        game = game_by(lambda seen: fair_move(seen, 0), number, rules)
        start, won = game.positions[0], game.status == "won"
        is_winnable = won or solve(start, max_nodes=50_000).verdict == "winnable"
        winnable += [won] * is_winnable
        for position in game.positions[number % STRIDE : -1 : STRIDE]:
            if position.can_deal or any(position.face_down):
                for known in {False, is_winnable}:
                    chance = chance_in(start, position, known)
                    sums[known, min(int(5 * chance), 4)][number] += (1, chance, won)
    print(f"{rules}: won {sum(winnable)} of {len(winnable)} winnable deals")
    return sums


def measure(rules, deals):
    met = True
    for (known, fifth), by_deal in sorted(forecasts(rules, deals).items()):
        positions, chances, wins = np.array(list(by_deal.values())).T
        said, won = chances.sum() / positions.sum(), wins.sum() / positions.sum()
        # A game's positions share its outcome, so the error is taken over games.
        residuals = wins - chances - (won - said) * positions
        margin = 1.96 * np.linalg.norm(residuals) / positions.sum()
        print(
            f"{rules}, {deals} deals, {'known winnable' if known else 'any deal'},"
            f" {20 * fifth}-{20 * fifth + 20}%: {len(by_deal)} games, said {said:.1%},"
            f" won {won:.1%}, off by {100 * (won - said):+.1f} ± {100 * margin:.1f}",
            flush=True,
        )
        met &= abs(won - said) <= BOUND
    return met


if __name__ == "__main__":
    asked = dict(argument.split("=") for argument in sys.argv[1:]) or DEALS
    met = [measure(rules, int(deals)) for rules, deals in asked.items()]
    sys.exit(0 if all(met) else "A target was missed.")
