import os
import re

import pytest

from harness.server import HARD_LOSS, endless_server, served, unanswered
from harness.support import CLASSIC_12345, assert_refused, scorpion_command, until
from scorpion import Game, ScorpionError
from scorpion.web.pool import MOST_WAITING, WORKER_MB, CoachLimits


@pytest.fixture(scope="module")
def server():
    with served("serve", "--coach-workers", "1", "--coach-nodes", "5000") as ready:
        yield ready


def test_the_line_wins_and_the_hosts_budget_holds(server):
    line = server.ask("line", "deal: 1").json()["moves"]
    assert Game.parse(f"deal: 1\nmoves: {' '.join(line)}").status == "won"
    assert server.ask("verdict", HARD_LOSS).json()["verdict"] == "undecided"


def test_a_game_of_several_targets_is_read_and_coached(server):
    link = "?deal=1&rules=one-suit&moves=2S"
    assert server.client.post("/api/parse", content=link).json()["moves"] == ["2S3-4"]
    line = server.ask("line", link).json()["moves"]
    assert Game.parse(",".join([link, *line])).status == "won"
    assert server.ask("hint", link).json()["move"] == line[0]


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("coach/hint", "deal: 1\nmoves: AS", 422, "line 2: move 1"),
        ("coach/hint", b"\xff\x00\n\n", 422, "no game found"),
        ("coach/review", CLASSIC_12345.replace("<QC>", "??"), 422, "unseen"),
        ("coach/hint", "?deal=1&rules=one-suit&moves=JS", 422, "write JS4-2 or JS7-2"),
        ("coach/fortune", "deal: 1", 404, "the coach answers hint"),
        ("parse", CLASSIC_12345.replace("KC", "KD"), 422, "KD appears twice"),
    ],
)
def test_a_bad_question_gets_its_cause(server, route, body, status, cause):
    response = server.client.post(f"/api/{route}", content=body)
    assert response.status_code == status
    assert cause in response.json()["detail"]


@pytest.mark.parametrize("question", ["verdict", "review"])
def test_a_full_queue_says_busy_and_empties_when_its_clients_leave(question):
    with endless_server() as server:
        with unanswered(server, MOST_WAITING + 1, question):
            until(lambda: server.state() == "busy")
            assert server.ask("hint", "deal: 1").json() == {"state": "busy"}
            assert server.client.get("/").status_code == 200
        until(lambda: server.state() == "ready")
        assert server.ask("verdict", "deal: 1").json()["verdict"] == "winnable"
        assert server.errors.read_text() == ""


@pytest.mark.parametrize("command", [[], ["serve"]], ids=["scorpion", "scorpion serve"])
def test_the_server_needs_no_compiler_and_is_ready_at_once(command):
    unimportable = "sys.modules.update(numba=None, llvmlite=None, numpy=None)"
    with served(*command, prelude=unimportable) as cold:
        assert cold.state() == "ready"
        for path in ("/", "/main.js", "/api/about"):
            assert cold.client.get(path).status_code == 200
        assert cold.client.post("/api/parse", content=CLASSIC_12345).status_code == 200
        assert cold.ask("review", CLASSIC_12345).json()["finding"] == "never winnable"


@pytest.mark.parametrize(
    ("arguments", "page", "api"),
    [
        ([], "2000000", "200000"),
        (["serve"], "2000000", "200000"),
        (["serve", "--coach-nodes", "200000"], "200000", "200000"),
        (["serve", "--coach-nodes", "77"], "77", "77"),
    ],
)
def test_the_node_budget_reaches_the_page_and_the_workers(arguments, page, api):
    echo = (
        "from scorpion.web.pool import QUESTIONS as q; q['line'] = lambda _, budget: budget.nodes"
    )
    with served(*arguments, prelude=echo) as cold:
        assert (page_nodes(cold), cold.ask("line", "deal: 1").text) == (page, api)


def page_nodes(server):
    return re.search(r'data-coach-nodes="(\d+)"', server.client.get("/").text)[1]


def test_with_the_coach_off_the_page_has_none_and_typed_games_are_still_read():
    with served("serve", "--no-coach", "--coach-nodes", "77") as plain:
        assert page_nodes(plain) == "0"
        assert plain.state() == "off"
        assert plain.ask("hint", "deal: 1").json() == {"state": "off"}
        game = plain.client.post("/api/parse", content=CLASSIC_12345.encode("utf-16")).json()
        linked = plain.client.post("/api/parse", content="http://a.example/?deal=1&moves=7D").json()
        mice = plain.client.post("/api/parse", content="Three Blind Mice deal 1").json()
    assert (game["deal"], game["faceDown"][0], game["reserve"]) == (None, 3, ["5S", "7D", "QS"])
    assert (linked["deal"], linked["moves"]) == ("1", ["7D"])
    assert (len(mice["columns"]), mice["faceDown"][9], mice["reserve"]) == (10, 3, ["2H", "6H"])


def test_the_memory_cap_is_shared_out_or_refused():
    limits = CoachLimits.within(2000, 1, workers=4)
    assert limits.workers * (WORKER_MB + limits.table_mb) == 2000
    with pytest.raises(ScorpionError, match="192 MB for 4"):
        CoachLimits.within(191, 1, workers=4)
    assert_refused(scorpion_command("serve", "--coach-memory-mb", 10), "--no-coach")


def test_workers_are_counted_by_the_cores_allowed_and_not_by_the_hosts(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2}, raising=False)
    assert CoachLimits.within(100_000, 1).workers == 2
