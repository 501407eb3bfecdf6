"""The WebAssembly module, as Python runs it."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
import wasmtime

import scorpion
from harness.support import PATIENCE_SECONDS, RULE_NAMES, random_game, sized, until
from scorpion import Game, Position, ScorpionError, solve
from scorpion.coach import module
from scorpion.coach.advice import fair_move
from scorpion.coach.module import Budget, Kernel
from scorpion.coach.native import NativeKernel
from scorpion.coach.review import review_within
from scorpion.coach.solving import search
from scorpion.engine.reversible import leads_nowhere
from scorpion.kernel import MODULE
from scorpion.kernel.cache import source_digest

BUILD_TOOL = Path(__file__).parents[2] / "tools" / "build_wasm.py"
# Six million nodes do not decide it.
ENDLESS, NO_LIMIT = "Game.deal(377, 'two-suits')", 10**10


def test_the_module_was_built_from_these_sources():
    """If not, run python tools/build_wasm.py."""
    assert MODULE.read_bytes().endswith(source_digest(BUILD_TOOL).encode())


def test_the_digest_covers_code_and_not_comments(tmp_path):
    def digest(text):
        (tmp_path / "more.py").write_text(text)
        return source_digest(tmp_path / "more.py")

    assert digest('def f():\n    """Why."""\n    return 1  # So.\n') == digest(
        "def f():\n    return 1\n"
    )
    assert digest("def f():\n    return 1\n") != digest("def f():\n    return 2\n")


def test_it_imports_nothing():
    assert wasmtime.Module(wasmtime.Engine(), MODULE.read_bytes()).imports == []


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_it_answers_node_for_node_as_native_code_does(rules):
    for number in range(1, sized(100, 1000)):
        start, budget = Position.deal(number, rules), Budget(30_000)
        assert search(start, budget) == search(start, budget, NativeKernel)


@pytest.mark.thorough  # It compiles the fair player.
@pytest.mark.parametrize("rules", RULE_NAMES)
def test_its_fair_player_moves_as_the_native_one_does(rules):
    for position in random_game(1, rules).positions[::2]:
        if not leads_nowhere(seen := position.visible()):
            assert fair_move(seen, 3) == fair_move(seen, 3, NativeKernel)


def test_no_question_needs_a_compiler():
    code = """if True:
        import sys
        sys.modules.update(numba=None, llvmlite=None, numpy=None)
        import scorpion
        from scorpion.cli import main
        game = scorpion.Game.parse("deal: 3\\nmoves: AH QD 7C 2H 6S")
        print(scorpion.solve(game).verdict, scorpion.review(game, odds=True).lost_at)
        print(scorpion.grade(500885), scorpion.hint(game).move, scorpion.advise(game).move)
        sys.argv[1:] = ["pick", "--rules", "two-suits"]
        main()"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("unwinnable 5\neasy")


def test_threads_get_the_answers_that_one_would():
    def answers(game):
        asked = solve(game, max_nodes=20_000), scorpion.review(game, max_nodes=20_000)
        return *asked, scorpion.advise(game), scorpion.hint(game, peek=False)

    games = [random_game(n, rules, 20) for n in range(500_001, 500_005) for rules in RULE_NAMES]
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(answers, games)) == list(map(answers, games))


def test_cancel_may_itself_ask_the_kernel_and_may_raise():
    hard = Position.deal(11358, "classic")
    assert solve(hard, cancel=lambda: not solve(Position.deal(1)).moves) == solve(hard)
    with pytest.raises(ZeroDivisionError):
        solve(hard, cancel=lambda: 1 / 0)
    assert solve(Position.deal(7)).nodes == 1


@pytest.mark.timeout(PATIENCE_SECONDS)
def test_a_question_to_the_coach_can_be_cancelled_while_it_searches():
    dropped = threading.Event()
    threading.Timer(0.2, dropped.set).start()
    found = review_within(Game.deal(377, "two-suits"), Budget(NO_LIMIT, 8, dropped.is_set))
    assert (found.finding, dropped.is_set()) == ("undecided", True)


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
@pytest.mark.parametrize("question", ["solve", "review"])
def test_ctrl_c_stops_a_search_and_the_next_question_is_answered(question):
    code = f"""if True:
        import signal, threading
        from scorpion import Game, review, solve
        signal.signal(signal.SIGINT, signal.default_int_handler)
        solve(Game.deal(1))
        try:
            print(flush=True)
            {question}({ENDLESS}, max_nodes={NO_LIMIT})
        except KeyboardInterrupt:
            for thread in threading.enumerate()[1:]:
                thread.join()
            print(solve(Game.deal(7)).verdict)"""
    with psutil.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) as process:
        try:
            process.stdout.readline()
            started = process.cpu_times().user
            until(lambda: process.cpu_times().user > started + 0.2)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=PATIENCE_SECONDS)[0] == "unwinnable\n"
        finally:
            if process.poll() is None:
                process.kill()


def test_the_table_stays_under_its_cap_starts_small_and_is_given_back(monkeypatch):
    def growth(position, nodes, memory_mb):
        """In bytes: at the last slice, and afterwards."""
        monkeypatch.setattr(Kernel, "_idle", {})
        readings = [process.memory_info().rss]
        budget = Budget(nodes, memory_mb, lambda: readings.append(process.memory_info().rss))
        search(position, budget, prune=False)
        return readings[-1] - readings[0], process.memory_info().rss - readings[0]

    process, endless = psutil.Process(), Position.deal(7)
    solve(endless)
    assert growth(endless, 2000, 512)[0] < 5e6
    assert growth(endless, 2_000_000, 5)[0] < 10e6
    during, after = growth(endless, 2_000_000, 512)
    assert after < 5e6 < 60e6 < during


def test_a_game_too_long_for_the_mail_is_refused(monkeypatch):
    monkeypatch.setattr(module, "MOST_PLAYED", 5)
    with pytest.raises(ScorpionError, match="up to 5 moves"):
        scorpion.review(random_game(1, "open", 6))
