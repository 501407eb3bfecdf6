"""Print each rule set's `landmarks`, for rules.py. Run: python -m tools.landmarks [RULES ...]

They are where the ratings of `random` and `method` settle. The fair player's nears the top.
"""

import sys
from statistics import mean

from playwright.sync_api import Page

from harness.ratings import careers_of, page_of_modules, pools_of
from scorpion.engine.rules import RULE_SETS

# Of each grade. The benchmark takes later deals of each list.
DEALS, USUAL_DEALS = {"open": 60, "three-blind-mice": 30}, 15
CAREERS, GAMES = 200, 60


def settled(page: Page, player: str, rules: str) -> int:
    pools = pools_of(page, player, rules, slice(DEALS.get(rules, USUAL_DEALS)))
    careers = careers_of(page, pools, CAREERS, GAMES)
    return 50 * round(mean(each["ratings"][-1] for each in careers) / 50)


if __name__ == "__main__":
    with page_of_modules() as page:
        for rules in sys.argv[1:] or RULE_SETS:
            print(rules, [settled(page, name, rules) for name in ("random", "method")], flush=True)
