"""Whether skill ranks the players, and luck averages out.

Run: python -m benchmarks.skill [RULES [DEALS]]
"""

import random
import sys
from itertools import islice, pairwise
from math import ceil, sqrt
from statistics import mean, stdev, variance

import scorpion
from benchmarks.odds import FIRST_DEAL, game_by
from harness.kernel import at_a_glance
from harness.moves import progress_moves
from scorpion.coach.advice import fair_move
from scorpion.coach.vetting import winnable_deals
from scorpion.engine.rules import rule_set


def at_random(seen, chance=random.Random(0)):  # noqa: B008 (one stream for all games)
    moves = [move for move in progress_moves(seen) if move.card]
    return chance.choice(moves) if moves else "deal" if seen.can_deal else at_a_glance(seen)


PLAYERS = {
    "random": at_random,
    "playout": at_a_glance,
    "fair": lambda seen: fair_move(seen, 0),
}


def interval(values):
    return f"{mean(values):.3f} ± {1.96 * stdev(values) / sqrt(len(values)):.3f}"


def games_to_rank(weaker, stronger):
    """For the stronger player's mean to be the higher 19 times in 20, each on deals of its own."""
    gap = mean(stronger) - mean(weaker)
    return ceil(1.645**2 * (variance(weaker) + variance(stronger)) / gap**2) if gap > 0 else None


def measure(rules="classic", deals=200):
    numbers = list(islice(winnable_deals(rule_set(rules), FIRST_DEAL), int(deals)))
    skills, wins = {}, {}
    for name, choose in PLAYERS.items():
        games = (game_by(choose, number, rules) for number in numbers)
        reviews = [scorpion.review(game, odds=True, winnable=True) for game in games]
        skills[name] = [review.skill for review in reviews]
        wins[name] = [float(review.finding == "won") for review in reviews]
        luck = interval([review.luck for review in reviews])
        print(f"{name}: won {sum(wins[name]):.0f}, skill {interval(skills[name])}, luck {luck}")
    for pair in pairwise(PLAYERS):
        by_skill, by_wins = (games_to_rank(*map(each.get, pair)) for each in (skills, wins))
        print(f"games to rank {' and '.join(pair)}: {by_skill} by skill, {by_wins} by wins")


if __name__ == "__main__":
    measure(*sys.argv[1:])
