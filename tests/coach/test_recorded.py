"""The coach's answers for seeded games, which a module that is built elsewhere must give too.

Each line of the file is a question, a game, a budget, and the answer without its words. After a
change that is meant, record them again with: python -m tests.coach.test_recorded
"""

import functools
import gzip
import json
import os
from pathlib import Path

import pytest

from harness.support import sized
from scorpion import Game
from scorpion.coach import module
from scorpion.coach.answers import QUESTIONS

RECORDED = Path(__file__).with_name("recorded.jsonl.gz")


@pytest.fixture(autouse=True)
def _module_under_test(monkeypatch):
    """The one that ships, unless SCORPION_WASM names one that has just been built."""
    if path := os.environ.get("SCORPION_WASM"):
        monkeypatch.setattr(module, "MODULE", Path(path))
        monkeypatch.setattr(module, "_compiled", functools.cache(module._compiled.__wrapped__))
        monkeypatch.setattr(module.Kernel, "_idle", {})


def without_words(answer):
    if isinstance(answer, dict):
        kept = answer.keys() - {"text", "why", "timeline"}
        return {key: without_words(answer[key]) for key in kept}
    return list(map(without_words, answer)) if isinstance(answer, list) else answer


def recorded():
    return map(json.loads, gzip.decompress(RECORDED.read_bytes()).splitlines())


def answer_to(question, record, nodes):
    return without_words(QUESTIONS[question](Game.parse(record), module.Budget(nodes)))


@pytest.mark.parametrize("question", QUESTIONS)
def test_the_answers_are_those_recorded(question):
    cases = [case for asked, *case in recorded() if asked == question]
    assert len(cases) > 50
    for record, nodes, answer in cases[:: sized(4, 1)]:
        assert answer_to(question, record, nodes) == answer, record


if __name__ == "__main__":
    rows = [json.dumps([*case, answer_to(*case)], sort_keys=True) for *case, _ in recorded()]
    RECORDED.write_bytes(gzip.compress("\n".join(rows).encode(), mtime=0))
