"""How often players win each grade of deal. Run: python -m benchmarks.grades [RULES...]"""

import sys

from harness.kernel import count_wins
from harness.support import shipped_catalogue
from scorpion import Position
from scorpion.coach.vetting import LISTED_GRADES
from scorpion.engine.rules import RULE_SETS
from scorpion.kernel.coach.vetting import GRADING_GAMES

if __name__ == "__main__":
    print("rules             grade   deals  random  greedy")
    for rules in sys.argv[1:] or RULE_SETS:
        entries = shipped_catalogue(rules)
        for grade in LISTED_GRADES:
            deals = [Position.deal(number, rules) for number, its in entries if its == grade]
            # The seed is one that grading did not use.
            random, greedy = (
                sum(count_wins(player, deal, 1, GRADING_GAMES) for deal in deals) / len(deals)
                for player in ("random", "greedy")
            )
            print(f"{rules:<18}{grade:<8}{len(deals):<7}{random:<8.1%}{greedy:.1%}")
