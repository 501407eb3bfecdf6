"""The first shipped expert deals, on seeds that did not choose them.

Run: python -m benchmarks.expert [SEEDS]
"""

import sys

from harness.kernel import count_wins, fair_wins
from scorpion import Position
from scorpion.coach.vetting import EXPERT, read_vetted
from scorpion.engine.rules import RULE_SETS

DEALS, FIRST_SEED, RANDOM_GAMES = 12, 1000, 200


def measure(rules, seeds):
    starts = [Position.deal(number, rules) for number in read_vetted()[rules, EXPERT][:DEALS]]
    fair = [fair_wins(start, FIRST_SEED + seed) for start in starts for seed in range(seeds)]
    random = [count_wins("random", s, RANDOM_GAMES, FIRST_SEED) / RANDOM_GAMES for s in starts]
    print(
        f"{rules}: fair won {sum(fair)} of {len(fair)}; random won"
        f" {sum(random) / len(random):.1%}, and at most {max(random):.1%} of one deal",
        flush=True,
    )


if __name__ == "__main__":
    for name in RULE_SETS:
        measure(name, int(sys.argv[1]) if sys.argv[1:] else 2)
