"""The search for several targets. Run: python -m benchmarks.several_targets [FOLDER]

The folder may hold another solver's `verdicts-RULES.txt`, with lines such as `6 unwinnable`.
"""

import statistics
import sys
import time
from collections import Counter
from pathlib import Path

from harness.support import random_game, shipped_catalogue
from scorpion import Position, solve
from scorpion.web.pool import PAGE_NODES

DEALS = range(1, 1001)
MOST_UNDECIDED = {"one-suit": 2, "two-suits": 10, "scorpion-tail": 10}
MEDIAN_NODES = 200
GAMES, QUICK_NODES = 100, 20_000


def disagreements(rules, solutions, folder):
    lines = Path(folder, f"verdicts-{rules}.txt").read_text(encoding="utf-8").splitlines()
    return [
        number
        for number, verdict in map(str.split, lines)
        if verdict not in ("undecided", solutions[int(number)].verdict)
    ]


def measure(rules, folder):
    started = time.process_time()
    solutions = {n: solve(Position.deal(n, rules), max_nodes=PAGE_NODES) for n in DEALS}
    seconds = time.process_time() - started
    verdicts = Counter(str(solution.verdict) for solution in solutions.values())
    wins = [solution for solution in solutions.values() if solution.moves]
    median = statistics.median(win.nodes for win in wins)
    nodes = sum(solution.nodes for solution in solutions.values())
    print(f"{rules}: {dict(verdicts)}, {nodes:,} nodes in {seconds:.1f} s")
    print(f"  a win: median {median} nodes, longest {max(len(win.moves) for win in wins)} moves")
    wrong = disagreements(rules, solutions, folder) if folder else []
    if folder:
        print(f"  decided verdicts that it does not share: {wrong}")
    return verdicts["undecided"] <= MOST_UNDECIDED[rules] and median <= MEDIAN_NODES and not wrong


def along_random_games(rules):
    """A hint is quick only if its search is."""
    games = (random_game(deal, rules) for deal, _ in shipped_catalogue(rules)[:GAMES])
    positions = (position for game in games for position in game.positions)
    verdicts = [solve(position, max_nodes=QUICK_NODES).verdict for position in positions]
    slow = verdicts.count("undecided")
    print(f"  along random games: {slow} of {len(verdicts):,} take over {QUICK_NODES:,} nodes")
    return slow * 100 < len(verdicts)


if __name__ == "__main__":
    solve(Position.deal(6, "scorpion-tail"))  # Compile or load everything before the clock starts.
    met = []
    for rules in MOST_UNDECIDED:
        met += [measure(rules, sys.argv[1] if sys.argv[1:] else None), along_random_games(rules)]
    sys.exit(0 if all(met) else "A target was missed.")
