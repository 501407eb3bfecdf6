"""Extend the page's catalogues of winnable deals. Run: python -m tools.catalogue [SIZE]

Deals that are already listed stay as they are, since daily deals are read from them by index.
docs/coach.md has the format.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from scorpion import Position, ScorpionError
from scorpion.coach.vetting import FIRST_DEAL, LISTED_GRADES, listed_grade, winnable_deals
from scorpion.data import DATA
from scorpion.engine.rules import RULE_SETS, Rules

VERSION = 1
SKIP, SKIPPED = 255, 85


class Entry(NamedTuple):
    number: int
    grade: str


def encode(entries: Iterable[Entry]) -> bytes:
    data, expected = bytearray([VERSION]), FIRST_DEAL
    for entry in entries:
        skips, gap = divmod(entry.number - expected, SKIPPED)
        level = LISTED_GRADES.index(entry.grade)
        data += bytes([SKIP] * skips + [gap * len(LISTED_GRADES) + level])
        expected = entry.number + 1
    return bytes(data)


def decode(data: bytes) -> list[Entry]:
    if data[:1] != bytes([VERSION]):
        raise ScorpionError(f"this is not a catalogue of version {VERSION}")
    entries, number = [], FIRST_DEAL
    for byte in data[1:]:
        gap, level = divmod(byte, len(LISTED_GRADES))
        number += gap
        if byte != SKIP:
            entries.append(Entry(number, LISTED_GRADES[level]))
            number += 1
    return entries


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
