"""How many losing moves get a short cause. Run: python -m benchmarks.causes [RULES...]"""

import sys
from collections import Counter
from itertools import islice

from harness import claims, turning_claims
from harness.support import RULE_NAMES, SEVERAL_TARGETS

MOVES, TARGET = 1000, 0.9


def measure(rules):
    check = turning_claims if rules in SEVERAL_TARGETS else claims
    losses = [check.Loss(*pair) for pair in islice(check.losing_moves(rules), MOVES)]
    explained = [loss for loss in losses if loss.cause.kind != "none"]
    false = sum(not loss.is_borne_out() for loss in explained)
    kinds = dict(Counter(loss.cause.kind for loss in losses).most_common())
    at_once = sum(loss.cause.at_once for loss in losses)
    print(f"{rules}: {kinds}; {at_once} show at once; {false} are not borne out")
    return not false and len(explained) >= TARGET * MOVES


if __name__ == "__main__":
    met = [measure(rules) for rules in sys.argv[1:] or RULE_NAMES]
    sys.exit(0 if all(met) else "A target was missed.")
