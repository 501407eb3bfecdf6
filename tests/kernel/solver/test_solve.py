import itertools
import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from harness.support import (
    CLASSIC_12345,
    assert_refused,
    scorpion_command,
    scorpion_process,
    sized,
    until,
)
from scorpion import Game, Position, ScorpionError, solve
from scorpion.engine.rules import RULE_SETS
from scorpion.survey.batches import solve_deals
from scorpion.survey.result import count_opening_moves

HARD_LOSS = Position.deal(11358, "classic")
WINNABLE_TO_60 = {
    "open": "1 2 3 4 5 6 8 9 10 11 12 14 17 20 23 29 30 33 34 37 38 "
    "41 42 44 46 48 49 50 52 53 54 56 57 58 59",
    "classic": "5 33 37 49 56 57 58",
    "scorpion-ii": "1 5 30 33 37 41 49 56 57 58 59",
    "wasp": "1 2 3 4 5 6 7 9 10 11 13 14 15 16 17 18 21 23 24 25 26 27 28 32 33 34 35 36 37 39 40 "
    "41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60",
}


@pytest.mark.parametrize("rules", WINNABLE_TO_60)
def test_known_verdicts_and_lines_that_win(rules):
    winnable = []
    for number in range(1, 61):
        game = Game.deal(number, rules)
        for move in solve(game.position).moves:
            game.play(move)
        if game.status == "won":
            winnable.append(str(number))
    assert winnable == WINNABLE_TO_60[rules].split()


@pytest.mark.parametrize(
    ("rules", "wins", "nodes"),
    [
        ("open", 979, 56_526),
        ("classic", 230, 39_321),
        ("scorpion-ii", 377, 42_981),
        ("wasp", 1719, 316_454),
        ("three-blind-mice", 422, 26_769),
    ],
)
def test_node_count_signature(rules, wins, nodes):
    """Any change to the search shows here. The wins must stay; the nodes may be updated."""
    outcomes = [solve(Position.deal(number, rules)) for number in range(1, 2001)]
    assert sum(outcome.verdict == "winnable" for outcome in outcomes) == wins
    assert sum(outcome.nodes for outcome in outcomes) == nodes


@pytest.mark.parametrize("budget", [30, 600, 10**5])
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
def test_a_batch_of_deals_gets_what_solve_gives(rules, budget):
    deals = range(1, sized(101, 401))
    for number, result in zip(deals, solve_deals(rules, deals, budget), strict=True):
        start = Position.deal(number, rules)
        solution = solve(start, max_nodes=budget)
        assert result.outcome == ("won" if solution.moves else solution.verdict)
        assert (result.moves, result.opening_moves) == (
            len(solution.moves),
            count_opening_moves(start),
        )


def test_a_line_is_mended_before_a_reserve_that_would_land_wrongly():
    moves = list(map(str, solve(Position.deal(4849, "classic")).moves))
    assert (len(moves), moves[19:21]) == (52, ["KH-2", "deal"])


def test_a_deal_that_needs_a_sideways_shift():
    game = Game.deal(7261, "classic")
    for move in solve(game).moves:
        game.play(move)
    assert game.status == "won"
    assert sum(map(Position.is_shift, game.positions, game.moves)) == 1
    assert solve(game).moves == []


@pytest.mark.parametrize("budget", [1, 40, 600, 3001])
@pytest.mark.parametrize("hard", [HARD_LOSS, Position.deal(8990, "wasp")], ids=["classic", "wasp"])
def test_a_budget_that_runs_out_is_undecided(hard, budget):
    solution = solve(hard, max_nodes=budget)
    assert (solution.verdict, solution.nodes, solution.moves) == ("undecided", budget, [])
    assert "budget" in str(solution.reason)


def test_a_search_can_be_cancelled():
    calls = itertools.count()
    solution = solve(HARD_LOSS, cancel=lambda: next(calls) == 1)
    assert (solution.verdict, str(solution.reason)) == ("undecided", "the search was cancelled")


def test_the_same_limits_give_the_same_answer():
    assert solve(HARD_LOSS, memory_mb=1) == solve(HARD_LOSS, memory_mb=1)
    assert solve(HARD_LOSS, memory_mb=1).verdict == "unwinnable"


def test_bad_limits_and_unseen_cards_are_refused():
    for budget in (0, True, 2.5, 10**15):
        with pytest.raises(ScorpionError, match="node budget"):
            solve(HARD_LOSS, max_nodes=budget)
    with pytest.raises(ScorpionError, match="unseen"):
        solve(HARD_LOSS.visible())


def test_the_command_prints_json_and_exits_with_0_on_any_verdict():
    result = scorpion_process("solve", 7, "--json")
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["verdict"], answer["moves"]) == (0, "unwinnable", [])
    assert (answer["nodes"], answer["reason"]["cards"]) == (1, ["QC", "KC", "JH", "QH"])
    assert scorpion_command("solve", "-", stdin=CLASSIC_12345).stdout.startswith("unwinnable: 5♣")
    assert scorpion_command("solve", 1, "--max-nodes", 5).stdout.startswith("undecided")
    assert_refused(scorpion_command("solve", 1, "--memory-mb", 0), "memory cap")


def test_what_the_command_prints_completes_a_record():
    printed = scorpion_command("solve", 1).stdout
    assert Game.parse(printed + "deal: 1").status == "won"


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_stops_the_command_in_silence():
    endless = ["solve", "377", "--rules", "two-suits", "--max-nodes", str(10**10)]
    with psutil.Popen(
        [sys.executable, "-m", "scorpion", *endless], stderr=subprocess.PIPE
    ) as process:
        until(lambda: process.cpu_times().user > 2.5)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


def test_importing_scorpion_does_not_import_numba_or_fluent():
    code = "import sys, scorpion.cli; sys.exit('numba' in sys.modules or 'fluent' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
