"""Extend the page's catalogues of winnable deals. Run: python tools/catalogue.py [SIZE]

Deals that are already listed stay as they are, since daily deals are read from them by index.
"""

import sys
from collections import Counter
from itertools import islice

from scorpion import Position
from scorpion.coach.catalogue import FIRST_DEAL, Entry, decode, encode, listed_grade, winnable_deals
from scorpion.data import DATA
from scorpion.engine.rules import RULE_SETS, Rules


def extend(rules: Rules, size: int) -> None:
    path = DATA / f"{rules}.bin"
    entries = decode(path.read_bytes()) if path.exists() else []
    first = entries[-1].number + 1 if entries else FIRST_DEAL
    numbers = islice(winnable_deals(rules, first), max(size - len(entries), 0))
    entries += (Entry(number, listed_grade(Position.deal(number, rules))) for number in numbers)
    path.write_bytes(encode(entries))
    print(rules, dict(Counter(entry.grade for entry in entries)))


if __name__ == "__main__":
    for rule_set in RULE_SETS.values():
        extend(rule_set, int(sys.argv[1]) if sys.argv[1:] else 10_000)
