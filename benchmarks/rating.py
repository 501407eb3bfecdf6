"""Whether the rating ranks three simulated players, and holds their grades steady.

Run: python -m benchmarks.rating [RULES ...]
"""

import sys
from itertools import pairwise
from statistics import mean

from harness.ratings import careers_of, page_of_modules, pools_of
from scorpion.engine.rules import RULE_SETS

CAREERS, RANKED_AFTER, GAMES = 1000, 20, 60
LEAST_IN_ORDER, MOST_CHANGES = 0.95, 0.2
# Of each grade: more where little is at stake in a game. `fair`, which never errs, plays a fifth.
DEALS = {"open": 60, "three-blind-mice": 40, "classic": 30}
USUAL_DEALS, LAST = 20, 120


def changes_a_game(careers):
    return mean(a != b for each in careers for a, b in pairwise(each["grades"][RANKED_AFTER:]))


def measure(page, rules):
    ratings, changes = [], []
    for seed, player in enumerate(("random", "method", "fair"), start=1):
        deals = DEALS.get(rules, USUAL_DEALS)
        first = LAST - (deals // 5 if player == "fair" else deals)
        pools = pools_of(page, player, rules, slice(first, LAST))
        careers = careers_of(page, pools, CAREERS, GAMES, seed)
        ratings.append([each["ratings"][RANKED_AFTER - 1] for each in careers])
        changes.append(changes_a_game(careers))
    in_order = mean(poor < method < best for poor, method, best in zip(*ratings, strict=True))
    print(
        f"{rules}: after {RANKED_AFTER} games {[round(mean(each)) for each in ratings]},"
        f" in order {in_order:.1%}; then a change of grade in {max(changes):.1%} of games at most",
        flush=True,
    )
    return in_order >= LEAST_IN_ORDER and max(changes) <= MOST_CHANGES


if __name__ == "__main__":
    with page_of_modules() as page:
        met = [measure(page, rules) for rules in sys.argv[1:] or RULE_SETS]
    sys.exit(0 if all(met) else "A target was missed.")
