import hashlib
import random
from collections import Counter
from itertools import islice

import pytest

from harness.support import RULE_NAMES, shipped_catalogue, sized
from scorpion import Position, solve
from scorpion.coach.vetting import FIRST_DEAL, listed_grade, winnable_deals
from scorpion.engine.rules import rule_set
from tools.catalogue import Entry, decode, encode

# The daily deals of 10,000 days. These digests must never change.
DAILY = {
    "open": "3cd5bc529fdf2259",
    "classic": "8044bdc90af1874d",
    "scorpion-ii": "76b2ee778b226c8e",
    "wasp": "7469e338d1a63a1e",
    "three-blind-mice": "7c491fd8ad096ebd",
    "one-suit": "33d51fa27aca83df",
    "two-suits": "a7e932edc342e054",
    "scorpion-tail": "c768c1269f399b8c",
}


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_the_daily_deals_never_change(rules):
    numbers = [entry.number for entry in shipped_catalogue(rules)[:10_000]]
    assert hashlib.sha256(repr(numbers).encode()).hexdigest()[:16] == DAILY[rules]


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_a_sample_is_winnable_and_rightly_graded(rules):
    entries = shipped_catalogue(rules)
    assert min(Counter(entry.grade for entry in entries).values()) > 2500
    assert list(islice(winnable_deals(rule_set(rules)), 20)) == [
        each.number for each in entries[:20]
    ]
    for entry in random.Random(0).sample(entries, sized(40, 200)):
        position = Position.deal(entry.number, rules)
        assert (solve(position).verdict, listed_grade(position)) == ("winnable", entry.grade)


def test_gaps_of_any_length_round_trip():
    entries = [Entry(FIRST_DEAL + gap, "hard") for gap in (0, 85, 171, 172, 1000)]
    assert decode(encode(entries)) == entries
