"""The solver's node counts and speed. Run: python -m benchmarks.solver"""

import statistics
import sys
import time

from harness.support import ONE_TARGET, random_game, shipped_catalogue
from scorpion import Position, solve
from scorpion.coach.module import DEFAULT_MEMORY_MB, Budget
from scorpion.coach.solving import search
from scorpion.web.pool import PAGE_NODES

DEALS = range(1, 10_001)
COMPARED = 300
UNPRUNED_CAP = 1_000_000
WASP_MEAN_NODES, WASP_GAMES, TIMES_CLASSIC = 2000, 1000, 5


def timed(work, positions):
    started = time.process_time()
    results = [work(position) for position in positions]
    return results, time.process_time() - started


def measure(rules):
    """Whether its own targets are met, and its time."""
    positions = [Position.deal(number, rules) for number in DEALS]
    solutions, seconds = timed(solve, positions)
    nodes = sorted(solution.nodes for solution in solutions)
    undecided = sum(solution.verdict == "undecided" for solution in solutions)
    lost = [solution.nodes for solution in solutions if solution.verdict == "unwinnable"]
    mean, p99 = statistics.mean(nodes), nodes[len(nodes) * 99 // 100]
    _, pruned = timed(solve, positions[:COMPARED])
    _, unpruned = timed(
        lambda p: search(p, Budget(UNPRUNED_CAP, DEFAULT_MEMORY_MB), prune=False),
        positions[:COMPARED],
    )
    print(f"{rules}: {len(nodes) - len(lost) - undecided} winnable, {undecided} undecided")
    print(f"  nodes: mean {mean:.1f}, 99th percentile {p99}, most {nodes[-1]}")
    print(f"  losses proved at the first node: {lost.count(1) / len(lost):.1%}")
    print(f"  {len(nodes) / seconds:.0f} deals a second, with lines and reasons")
    print(
        f"  {unpruned / pruned:.0f} times faster than unpruned ({pruned:.3f} s, {unpruned:.1f} s)"
    )
    quick = mean <= WASP_MEAN_NODES if rules == "wasp" else p99 <= 2000
    pruning_pays = rules not in ("open", "classic") or unpruned / pruned >= 200
    return undecided == 0 and quick and pruning_pays, seconds


def wasp_on_the_pages_budget():
    games = (random_game(deal, "wasp") for deal, _ in shipped_catalogue("wasp")[:WASP_GAMES])
    positions = (position for game in games for position in game.positions)
    verdicts = [solve(position, max_nodes=PAGE_NODES).verdict for position in positions]
    undecided = verdicts.count("undecided")
    print(f"wasp, along random games: {undecided} of {len(verdicts):,} positions undecided")
    return undecided * 1000 < len(verdicts)


if __name__ == "__main__":
    solve(Position.deal(103, "classic"))  # Compile or load everything before the clock starts.
    results = {rules: measure(rules) for rules in ONE_TARGET}
    met = [wasp_on_the_pages_budget(), *(its_met for its_met, _ in results.values())]
    for rules in ("scorpion-ii", "three-blind-mice"):
        ratio = results[rules][1] / results["classic"][1]
        print(f"{rules}: {ratio:.2f} times classic's time a deal")
        met.append(ratio <= TIMES_CLASSIC)
    sys.exit(0 if all(met) else "A target was missed.")
