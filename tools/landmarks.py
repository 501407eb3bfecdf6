"""Print each rule set's `method_rating`, for rules.py. Run: python -m tools.landmarks [RULES ...]

It is where the method's rating settles. Random moves and the fair player need no fit.
"""

import sys
from statistics import mean

from harness.ratings import careers_of, page_of_modules, pools_of
from scorpion.engine.rules import RULE_SETS

# The benchmark takes its deals from the other end of each list.
DEALS, CAREERS, GAMES = slice(20), 200, 60

if __name__ == "__main__":
    with page_of_modules() as page:
        for rules in sys.argv[1:] or RULE_SETS:
            careers = careers_of(page, pools_of(page, "method", rules, DEALS), CAREERS, GAMES)
            print(rules, 10 * round(mean(each["ratings"][-1] for each in careers) / 10), flush=True)
