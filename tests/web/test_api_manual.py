import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from harness.server import served
from scorpion.coach.answers import QUESTIONS
from scorpion.web import guard as limits
from scorpion.web import pool
from scorpion.web.network import DEFAULT_PORT, LOOPBACK

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "api.md").read_text(encoding="utf-8")
ADDRESS = f"http://{LOOPBACK}:{DEFAULT_PORT}"


def examples():
    """The path, the body or None, and the answer of each command in the manual."""
    for block in re.findall(r"```console\n(.*?)```", MANUAL, re.DOTALL):
        for example in block.split("$ curl ")[1:]:
            command, brace, answer = example.partition("{")
            address, *data = shlex.split(command)
            yield address.removeprefix(ADDRESS), data[-1] if data else None, brace + answer


@pytest.fixture(scope="module")
def client():
    with served("serve") as server:
        yield server.client


@pytest.mark.parametrize("example", list(examples()), ids=lambda example: example[0])
def test_an_example_gets_the_answer_shown(client, example):
    path, body, shown = example
    response = client.request("GET" if body is None else "POST", path, content=body)
    answer = json.dumps(response.json(), ensure_ascii=False)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(shown, answer, flags), answer


def test_every_route_and_question_has_an_example():
    routes = {"/api/about", "/api/parse", "/api/coach", *(f"/api/coach/{q}" for q in QUESTIONS)}
    assert {path for path, _, _ in examples()} >= routes


def test_the_limits_are_the_servers():
    stated = [
        f"{pool.MOST_WAITING} questions wait",
        f"`--coach-nodes N` | {pool.DEFAULT_NODES:,} |",
        f"`--coach-memory-mb MB` | {pool.DEFAULT_MEMORY_MB} |",
        f"body over {limits.MAX_BODY_BYTES:,} bytes",
        f"address over {limits.MAX_ADDRESS_BYTES:,} bytes",
    ]
    text = MANUAL + (DOCS / "hosting.md").read_text(encoding="utf-8")
    assert [limit for limit in stated if limit not in text] == []
