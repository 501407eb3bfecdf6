"""The graded lists of winnable deals that ship with the page. docs/coach.md has the format.

Daily deals are read from them by index, so a list may only ever be added to.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from scorpion.coach.module import DEFAULT_MAX_NODES, ask, request
from scorpion.coach.solving import solve
from scorpion.engine.position import Position
from scorpion.engine.rules import Rules
from scorpion.errors import ScorpionError

VERSION = 1
FIRST_DEAL = 500_001
GRADES = ("easy", "medium", "hard")
SKIP, SKIPPED = 255, 85

# A deal that takes longer there is seldom decided at all, and its first hint would be slow.
SEVERAL_TARGETS_NODES = 5_000


class Entry(NamedTuple):
    number: int
    grade: str


def winnable_deals(rules: Rules, first: int = FIRST_DEAL) -> Iterator[int]:
    """Those that a catalogue lists, and then more, with no end."""
    budget = SEVERAL_TARGETS_NODES if rules.several_targets else DEFAULT_MAX_NODES
    return (n for n in count(first) if solve(Position.deal(n, rules), max_nodes=budget).moves)


def listed_grade(start: Position) -> str:
    """A catalogue has expert deals among its hard ones."""
    return GRADES[int(ask("grade", request(start, *start.rules.grade_wins))[0])]


def encode(entries: Iterable[Entry]) -> bytes:
    data, expected = bytearray([VERSION]), FIRST_DEAL
    for entry in entries:
        skips, gap = divmod(entry.number - expected, SKIPPED)
        data += bytes([SKIP] * skips + [gap * len(GRADES) + GRADES.index(entry.grade)])
        expected = entry.number + 1
    return bytes(data)


def decode(data: bytes) -> list[Entry]:
    if data[:1] != bytes([VERSION]):
        raise ScorpionError(f"this is not a catalogue of version {VERSION}")
    entries, number = [], FIRST_DEAL
    for byte in data[1:]:
        gap, level = divmod(byte, len(GRADES))
        number += gap
        if byte != SKIP:
            entries.append(Entry(number, GRADES[level]))
            number += 1
    return entries
