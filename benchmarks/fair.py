"""The fair player's share of the winnable deals. Run: python -m benchmarks.fair [LAST_DEAL]"""

import sys
import time

from harness.kernel import fair_wins
from scorpion import Position, solve
from scorpion.engine.rules import RULE_SETS
from scorpion.web.pool import PAGE_NODES

TARGETS = {"open": 0.99, "classic": 0.66}


def measure(rules, last_deal):
    deals = (Position.deal(number, rules) for number in range(1, last_deal + 1))
    winnable = [position for position in deals if solve(position, max_nodes=PAGE_NODES).moves]
    fair_wins(winnable[0])  # Compile or load everything before the clock starts.
    started = time.process_time()
    won = sum(map(fair_wins, winnable))
    seconds = (time.process_time() - started) / len(winnable)
    print(f"{rules}: {won} of {len(winnable)} ({won / len(winnable):.2%}), {seconds:.3f} s a game")
    return won >= TARGETS.get(rules, 0) * len(winnable)


if __name__ == "__main__":
    met = [measure(rules, int(sys.argv[1]) if sys.argv[1:] else 10_000) for rules in RULE_SETS]
    sys.exit(0 if all(met) else "A target was missed.")
