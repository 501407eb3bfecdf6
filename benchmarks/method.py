"""What the method wins, and each habit is worth, on deals that chose nothing.

Run: python -m benchmarks.method [RULES ...]. The fair player's share is that of docs/findings.md.
"""

import sys

import numpy as np

from scorpion.coach.hints import id_of_habit
from scorpion.coach.method import family_of
from scorpion.engine.cards import SUITS
from scorpion.engine.rules import RULE_SETS
from scorpion.kernel.players.simple.methods import METHODS
from scorpion.survey.batches import play_games
from scorpion.survey.dealing import layouts_of_deals
from tools.ladders import COLOURS, ladders

FIRST_DEAL = 1_000_001
DEALS = {"classic": 200_000, "one-suit": 4000, "two-suits": 10_000, "scorpion-tail": 10_000}
USUAL_DEALS = 40_000
LEAST_CLOSED, IN = 0.5, ("classic", "scorpion-ii", "wasp", "two-suits")
LEAST_IN_CLASSIC = 6.7


def measure(name, fair):
    rules, deals = RULE_SETS[name], DEALS.get(name, USUAL_DEALS)
    layouts = layouts_of_deals(range(FIRST_DEAL, FIRST_DEAL + deals), rules)

    def percent(player, habits=()):
        games = play_games(player, layouts, np.zeros(deals), habits)
        return 100 * np.mean(games["runs"] == len(SUITS))

    habits = METHODS[family_of(rules)]
    poor, method = percent("random"), percent("method", habits)
    closed = (method - poor) / (fair - poor)
    worth = (
        f"{id_of_habit(habit)} {method - percent('method', [h for h in habits if h != habit]):+.2f}"
        for habit in habits
    )
    print(
        f"{name}, {deals} deals: random {poor:.2f}, method {method:.2f}, {closed:.0%} of the gap;",
        *worth,
        flush=True,
    )
    is_enough = name != "classic" or method >= LEAST_IN_CLASSIC
    return is_enough and (name not in IN or closed >= LEAST_CLOSED)


if __name__ == "__main__":
    fair = {rules: shares[list(COLOURS).index("fair")] for rules, _, shares in ladders()}
    met = [measure(name, fair[name]) for name in sys.argv[1:] or RULE_SETS]
    sys.exit(0 if all(met) else "A target was missed.")
