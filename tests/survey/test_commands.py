import json
import re
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest

from harness.support import (
    COMPILE_SECONDS,
    PATIENCE_SECONDS,
    assert_refused,
    has_ended,
    scorpion_command,
    until,
)
from scorpion import ScorpionError, survey
from scorpion.survey.players import PLAYERS, TIPS


def test_json_is_all_that_standard_output_holds(tmp_path):
    out = tmp_path / "a.csv"
    result = scorpion_command(
        "survey", "--rules", "classic", "--deals", "1-300", "--out", out, "--json"
    )
    found = json.loads(result.stdout)
    assert found == json.loads(json.dumps(survey.run("greedy", "1-300", "classic").as_dict()))
    assert found.keys() >= {"deals", "wins", "undecided", "win_rate", "version", "rules", "player"}
    assert found.keys() >= {"cards_mean", "cards_median", "moves_mean", "opening_moves_mean"}
    assert scorpion_command("report", out, "--json").stdout == result.stdout


def test_the_table_names_its_settings_and_its_wins():
    report = survey.run("random", "1-300")
    text = scorpion_command("survey", "--player", "random", "--deals", "1-300").stdout
    assert text.startswith(f"random: open rules, deals 1-300, seed 0, Scorpion {report.version}\n")
    assert f"{report.wins} of 300: {report.win_rate:.2%}" in text


def test_several_players_are_compared_with_the_first(tmp_path):
    out = tmp_path / "{player}.csv"
    result = scorpion_command(
        "survey", "--player", "random,tips", "--deals", "1-300", "--out", out, "--json"
    )
    differences = {each["player"]: each for each in json.loads(result.stdout)["differences"]}
    assert list(differences) == list(TIPS)
    expected = survey.compare(survey.run("deal-first", "1-300"), survey.run("random", "1-300"))
    assert differences["deal-first"]["interval"] == list(expected.interval)
    table = scorpion_command("report", tmp_path / "random.csv", tmp_path / "deal-first.csv").stdout
    assert f"{100 * expected.difference:+.2f}" in table.splitlines()[-1]


def test_a_tip_that_cannot_apply_says_so():
    text = scorpion_command("survey", "--player", "random,uncover-first", "--deals", "1-50").stdout
    assert "uncover-first (does not apply)" in text
    assert "does not apply to open rules, where no card in a column is face down" in text
    assert survey.run("uncover-first", "1-50", "classic").note is None


def test_every_player_is_listed_and_defined_in_the_manual():
    listed = re.findall(r"(?m)^\S+", scorpion_command("players").stdout)
    manual = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    assert listed == list(PLAYERS)
    assert [name for name in listed if f"| `{name}` |" not in manual] == []


def test_ones_own_player_runs_in_workers_beside_a_built_in_one(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    source = "def First(seen, chance):\n    return seen.legal_moves()[-1]\n"
    (tmp_path / "my_player.py").write_text(source, encoding="utf-8")
    options = "--player random,my_player:First --deals 1-60 --workers 2 --out {player}.csv --json"
    found = json.loads(scorpion_command("survey", *options.split(), cwd=tmp_path).stdout)
    same = survey.run(lambda seen, _: seen.legal_moves()[-1], "1-60", workers=1)
    assert found["differences"][0]["player"] == "my_player.First"
    assert survey.load(tmp_path / "my_player.First.csv").moves_mean == same.moves_mean


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--deals 10-1", "reversed"),
        ("--deals 1-99999999999999", "too large"),
        ("--deals 0-10", "not a deal number"),
        ("--deals many", "not a range"),
        ("--player greedy,clever", "'clever' is not a player"),
        ("--player nowhere:choose", "No module named 'nowhere'"),
        ("--player math:choose", "no attribute 'choose'"),
        ("--player math:pi", "is not a function"),
        ("--player math:sqrt", "takes two arguments"),
        ("--player ./mine.py:choose", "is not a module:function"),
        ("--rules spider", "not a rule set"),
        ("--workers 0", "number of workers"),
        ("--workers 2 --scheduler=", "not both"),
        ("--player solver --max-nodes 0", "node budget"),
        ("--player random,greedy --out a.csv", "{player}"),
        ("--out missing/a.csv", "missing"),
        ("--out .", "not an ordinary file"),
        ("--out a.csv --plot a.gif", ".svg or .png"),
    ],
)
def test_bad_input_is_refused_in_one_line(tmp_path, arguments, cause):
    assert_refused(scorpion_command("survey", *arguments.split(), cwd=tmp_path), cause)
    assert list(tmp_path.iterdir()) == []


def stop_once_it_has_written(out, stop):
    """Start a survey too long to finish, and signal it. Gives its exit code and standard error."""
    size = out.stat().st_size
    command = ["survey", "--deals", "40001-90000000", "--workers", "2", "--out", str(out)]
    process = psutil.Popen(
        [sys.executable, "-m", "scorpion", *command], stderr=subprocess.PIPE, text=True
    )
    try:
        until(lambda: out.stat().st_size > size + 1000, seconds=COMPILE_SECONDS)
        workers = process.children()
        process.send_signal(stop)
        errors = process.communicate(timeout=PATIENCE_SECONDS)[1]
    finally:
        if process.poll() is None:
            process.kill()
        process.wait(PATIENCE_SECONDS)
        process.stderr.close()
    assert len(workers) == 2
    until(lambda: all(map(has_ended, workers)))
    return process.returncode, errors


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_killed_survey_leaves_no_worker_and_resumes(tmp_path):
    out, unbroken = tmp_path / "stopped.csv", tmp_path / "unbroken.csv"
    out.touch()
    assert "Traceback" not in stop_once_it_has_written(out, signal.SIGKILL)[1]
    code, errors = stop_once_it_has_written(out, signal.SIGINT)
    assert code == 130
    assert errors.endswith("Interrupted. The same command resumes it.\n")
    assert "already in the file" in errors
    rows = out.read_text().splitlines()
    survey.run("greedy", range(40001, 40000 + len(rows)), workers=1, out=unbroken)
    expected = unbroken.read_text().splitlines()
    assert [row.split(",")[:7] for row in rows] == [row.split(",")[:7] for row in expected]


def test_plots_show_the_figures_and_name_the_survey(tmp_path):
    pytest.importorskip("matplotlib")
    reports = [survey.run(player, "1-300") for player in ("random", "deal-first")]
    for shown in (reports[0], reports):
        survey.plot(shown, tmp_path / "plot.svg")
        words = " ".join(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())
        assert f"{reports[0].win_rate:.1%}" in words
        assert "open rules, deals 1-300" in words
    assert f"{100 * survey.compare(*reports[::-1]).difference:+.2f}" in words
    scorpion_command("survey", "--deals", "1-5", "--plot", tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_a_missing_extra_is_named(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ScorpionError, match=r"scorpion-solitaire\[plot\]"):
        survey.plot(survey.run("greedy", "1-5"), tmp_path / "a.svg")
    with pytest.raises(ScorpionError, match=r"scorpion-solitaire\[dask\]"):
        survey.run("greedy", "1-5", scheduler="")


def test_reading_surveys_and_starting_the_command_need_no_numba():
    script = "import sys, scorpion.cli, scorpion.survey; print({'numba', 'numpy'} & {*sys.modules})"
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, text=True, timeout=PATIENCE_SECONDS) == "set()\n"
