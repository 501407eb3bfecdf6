import itertools
import os
import subprocess
import sys
import threading

import pytest

from harness.support import COMPILE_SECONDS
from scorpion import IllegalMoveError, Position, ScorpionError, survey
from scorpion.engine.deals import LAST_DEAL
from tests.kernel.players.definitions import allowed_moves
from tests.survey.failures import FAILURES, failing_on


def wanderer(seen, chance):
    return chance.choice(allowed_moves("random", seen))


@pytest.mark.parametrize(
    ("player", "deals"), [("random", "20001-36000"), ("solver", "1-5600"), (wanderer, "1-70")]
)
def test_results_are_the_same_for_any_number_of_workers(tmp_path, player, deals):
    alone = survey.run(player, deals, "classic", workers=1, out=tmp_path / "1.csv")
    assert survey.run(player, deals, "classic", workers=3, out=tmp_path / "3.csv") == alone
    assert (tmp_path / "1.csv").read_bytes() == (tmp_path / "3.csv").read_bytes()


def test_a_function_gets_the_results_of_the_compiled_player_that_it_copies():
    copy = survey.run(lambda seen, _: allowed_moves("greedy", seen)[0], "1-50", workers=1)
    assert {**copy.as_dict(), "player": "greedy"} == survey.run("greedy", "1-50").as_dict()


def test_a_functions_random_stream_tells_nothing_of_unseen_cards(monkeypatch):
    start, draws = Position.deal(1), []

    def note_first_draw(seen, chance):
        if seen == start.visible():
            draws.append(chance.random())
        return wanderer(seen, chance)

    twin = Position(start.rules, start.columns, start.face_down, start.reserve[::-1])
    monkeypatch.setattr(Position, "deal", lambda number, rules: [start, twin][number - 1])
    survey.run(note_first_draw, "1-2", workers=1)
    survey.run(note_first_draw, "1-1", workers=1, seed=1)
    assert draws[0] == draws[1] != draws[2]


@pytest.mark.thorough  # It compiles the fair player.
def test_fair_is_surveyed_and_wins_only_winnable_deals():
    fair, solver = survey.run("fair", "1-4", workers=1), survey.run("solver", "1-4")
    assert fair.wins > 0
    assert survey.compare(fair, solver).gained == 0


def test_a_script_needs_no_main_guard_and_its_lambda_may_print():
    script = (
        "from scorpion import survey\n"
        "player = lambda seen, chance: print('hm') or seen.legal_moves()[0]\n"
        "print(survey.run(player, '1-25', 'classic', workers=2).deals)\n"
    )
    result = subprocess.run(
        [sys.executable, "-"], input=script, capture_output=True, text=True, timeout=COMPILE_SECONDS
    )
    assert result.stdout == "25\n", result.stderr


@pytest.mark.parametrize("workers", [1, 2])
def test_a_players_mistake_names_the_deal(workers):
    with pytest.raises(IllegalMoveError, match="lambda, deal 5: the reserve has already"):
        survey.run(lambda seen, chance: "deal", "5-50", workers=workers)
    with pytest.raises(ZeroDivisionError, match="open deal 5"):
        survey.run(lambda seen, chance: 1 / 0, "5-50", workers=workers)


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(("fail", "raised"), FAILURES.values(), ids=FAILURES)
def test_any_failure_of_a_player_stops_the_survey_at_its_deal(tmp_path, workers, fail, raised):
    with pytest.raises(raised, match=r"deal 23\b"):
        survey.run(failing_on(23, fail), "1-50", workers=workers, out=tmp_path / "a.csv")
    with pytest.raises(ScorpionError, match="holds 20 of its 50 deals"):
        survey.load(tmp_path / "a.csv")


def test_a_worker_that_dies_ends_the_survey_with_the_deal_and_the_cause():
    with pytest.raises(ScorpionError, match="deal 23: a worker process ended with code 9"):
        survey.run(failing_on(23, lambda: os._exit(9)), "1-50", workers=2)


def test_a_function_that_cannot_travel_is_told_to_use_one_worker():
    lock = threading.Lock()
    with pytest.raises(ScorpionError, match="use workers=1"):
        survey.run(lambda seen, chance: lock, "1-50", workers=2)


def test_the_last_deal_numbers_survive_the_file_and_json(tmp_path):
    survey.run("greedy", range(LAST_DEAL - 2, LAST_DEAL + 1), out=tmp_path / "a.csv")
    assert survey.load(tmp_path / "a.csv").as_dict()["last_deal"] == "9" * 20


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"player": lambda seen: "deal"}, "takes two arguments"),
        ({"player": wanderer, "name": "=1+1"}, "cannot name a player"),
        ({"player": wanderer, "name": "solver"}, "cannot name a player"),
        ({"name": "mine"}, "only a function takes a name"),
        ({"deals": [4, 9, 4]}, "deal 4 is listed 2 times"),
        ({"deals": [4, 1.5]}, "a deal number is"),
        ({"deals": []}, "holds no deals"),
        ({"deals": itertools.count(1, 2)}, "up to 1,000,000 deals"),
        ({"deals": "1-10,000"}, "write 1,000 as 1000"),
        ({"deals": "7,x"}, "'x' is not a range"),
        ({"deals": range(5, 5)}, "holds no deals"),
        ({"deals": range(10)}, "a deal number is"),
        ({"deals": 100}, "not a range of deals"),
        ({"seed": 1.5}, "the seed must be"),
    ],
)
def test_bad_arguments_are_refused_before_a_file_is_made(tmp_path, arguments, cause):
    with pytest.raises(ScorpionError, match=cause):
        survey.run(**{"player": "greedy", "deals": "1-5", **arguments}, out=tmp_path / "a.csv")
    assert list(tmp_path.iterdir()) == []
