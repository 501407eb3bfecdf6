"""The solver's node counts and speed. Run: python benchmarks/solver.py"""

import statistics
import sys
import time

from scorpion import Position, solve
from scorpion.rules import RULE_SETS
from scorpion.solver import DEFAULT_MEMORY_MB
from scorpion.solver.driver import search

DEALS = range(1, 10_001)
COMPARED = 300
UNPRUNED_CAP = 1_000_000


def timed(work, positions):
    started = time.process_time()
    results = [work(position) for position in positions]
    return results, time.process_time() - started


def measure(rules):
    positions = [Position.deal(number, rules) for number in DEALS]
    solutions, seconds = timed(solve, positions)
    nodes = sorted(solution.nodes for solution in solutions)
    undecided = sum(solution.verdict == "undecided" for solution in solutions)
    lost = [solution.nodes for solution in solutions if solution.verdict == "unwinnable"]
    mean, p99 = statistics.mean(nodes), nodes[len(nodes) * 99 // 100]
    _, pruned = timed(solve, positions[:COMPARED])
    _, unpruned = timed(
        lambda p: search(p, UNPRUNED_CAP, DEFAULT_MEMORY_MB, prune=False), positions[:COMPARED]
    )
    print(f"{rules}: {len(nodes) - len(lost) - undecided} winnable, {undecided} undecided")
    print(f"  nodes: mean {mean:.1f}, 99th percentile {p99}, most {nodes[-1]}")
    print(f"  losses proved at the first node: {lost.count(1) / len(lost):.1%}")
    print(f"  {len(nodes) / seconds:.0f} deals a second, with lines and reasons")
    print(
        f"  {unpruned / pruned:.0f} times faster than unpruned ({pruned:.3f} s, {unpruned:.1f} s)"
    )
    return undecided == 0 and p99 <= 2000 and unpruned / pruned >= 200


if __name__ == "__main__":
    solve(Position.deal(103, "classic"))  # Compile or load everything before the clock starts.
    met = [measure(rules) for rules in RULE_SETS]
    sys.exit(0 if all(met) else "A target was missed.")
