import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from harness.support import (
    CLASSIC_12345,
    PATIENCE_SECONDS,
    assert_refused,
    random_game,
    run_of,
    scorpion_command,
    scorpion_process,
    table,
)
from scorpion import Game, ScorpionError, advise
from scorpion.cli.arguments import load_game
from scorpion.engine.notation import MAX_MOVES


def test_show_prints_plain_text_in_a_pipe_from_every_kind_of_game(tmp_path):
    (tmp_path / "game.txt").write_text(CLASSIC_12345, encoding="utf-16")
    for source in (12345, tmp_path / "game.txt", "-", "http://localhost/?deal=12345"):
        result = scorpion_command("show", source, "--rules", "classic", stdin=CLASSIC_12345)
        assert result.stdout == CLASSIC_12345


@pytest.mark.parametrize(
    "source",
    [
        "#12345",
        "12,345",
        "ms12345",
        "Deal 12345",
        "deal: 12345",
        "Try http://localhost/?deal=12345.",
    ],
)
def test_a_game_argument_is_read_as_its_text_is(source):
    assert str(load_game(source, "classic").position) == CLASSIC_12345


def test_a_file_comes_before_text_that_looks_like_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ms24").write_text("deal: 7")
    assert load_game("ms24", None).number == 7
    for missing in ("deal1", "game-3", "24.txt", "deal 1.txt"):
        with pytest.raises(ScorpionError, match="readable file"):
            load_game(missing, None)


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_show_is_coloured_on_a_terminal():
    screen, terminal = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    subprocess.run(
        [sys.executable, "-m", "scorpion", "show", "1"],
        stdout=terminal,
        env=environment,
        timeout=PATIENCE_SECONDS,
        check=True,
    )
    assert "\x1b[1;31mJD" in os.read(screen, 4096).decode()


def test_show_json():
    result = json.loads(scorpion_command("show", 8284, "--json").stdout)
    position = str(Game.deal(8284).position)
    assert result == {"position": position, "status": "playing", "legal_moves": ["deal"]}


@pytest.mark.parametrize("form", ["text", "freecell", "solvitaire"])
def test_show_reads_back_each_text_form(form):
    written = scorpion_command("show", 12345, "--rules", "classic", "--format", form)
    assert (written.stderr, written.stdout == CLASSIC_12345) == ("", form == "text")
    assert str(Game.parse(written.stdout).position) == CLASSIC_12345


@pytest.mark.parametrize(
    ("arguments", "text", "taken"),
    [
        (["show", 12], "", "open"),
        (["play", "http://localhost/?deal=12"], "", "open"),
        (["show", "-", "--json"], "My game\ndeal: 12", "open"),
        (["show", "-"], CLASSIC_12345.partition("\n")[2], "classic"),
        (["solve", 7], "", "open"),
        (["advise", 7], "", "open"),
        (["review", 7], "", "open"),
        (["show", 12, "--rules", "open"], "", None),
        (["show", "-"], "All face up\ndeal: 12", None),
        (["show", "-"], CLASSIC_12345, None),
    ],
)
def test_a_command_says_which_rules_it_took_if_none_are_named(arguments, text, taken):
    result = scorpion_command(*arguments, stdin=text)
    assert (result.returncode, "No rules" in result.stdout) == (0, False)
    assert re.findall(r"No rules are named, so this is (\S+)\.", result.stderr) == [taken] * bool(
        taken
    )


def test_show_says_when_a_form_leaves_the_rule_set_out():
    result = scorpion_command("show", 1, "--rules", "wasp", "--format", "solvitaire")
    assert "--rules wasp" in result.stderr
    assert json.loads(result.stdout).keys() == {"tableau piles", "stock"}


def test_show_draws_the_face_up_cards():
    picture = scorpion_command("show", 12345, "--rules", "classic", "--format", "svg").stdout
    names = set(ElementTree.fromstring(picture.encode("ascii")).itertext())
    assert ("K♣" in names, "Q♣" in names) == (True, False)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["show", "0"], "not a deal number"),
        (["show", "ms32000"], "other boards"),
        (["show", "http://localhost/"], "no ?deal="),
        (["show", "nowhere.txt"], "No such file"),
        (["show", "."], "readable file"),
        (["show", "1", "--rules", "spider"], "not a rule set"),
        (["show", "-"], "only advise"),
        (["show", "1", "--format", "pdf"], "'pdf' is not one of"),
        (["solve", "1", "--max-nodes", "0"], "whole number"),
        (["pick", "--rules", "classic/space=any-card"], "no grades under house rules"),
        (["show"], "Missing argument"),
        (["shuffle"], "No such command"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(arguments, cause):
    unseen = CLASSIC_12345.replace("<QC>", "??")
    assert_refused(scorpion_command(*arguments, stdin=unseen), cause)


def test_a_whole_game_at_the_prompt_is_won_and_saved(tmp_path):
    won = next(g for n in range(1, 99) if (g := random_game(n, "open")).status == "won")
    record = tmp_path / "my game.txt"
    lines = ["nonsense", str(won.moves[0]), "undo", *map(str, won.moves), f"save {record}", "quit"]
    result = scorpion_command("play", won.number, stdin="\n".join(lines))
    assert "'nonsense' is not a move" in result.stdout
    assert "You won!" in result.stdout
    assert record.read_text() == str(won)


def played_at_the_prompt(*arguments, lines):
    output = scorpion_command("play", *arguments, stdin="\n".join(lines)).stdout
    return output, output.partition("\nmoves: ")[2].split()


@pytest.mark.parametrize(
    ("lines", "moves", "said"),
    [
        (["4S to 4"], ["4S2-4"], "moves 1."),
        (["4S from 2 to 4, then deal the reserve"], ["4S2-4", "deal"], "moves 2."),
        (["4S to 5"], [], "4S needs 5S, and column 5 ends in"),
        (["4S 5"], [], "Nothing on that line was played"),
        (["4S 5 deal"], [], "'5 deal' is not a move"),
        (["4S", "undo deal oops"], ["4S2-4"], "'oops' is not a move"),
        (["4S", "undo", "deal oops", "redo"], ["4S2-4"], "'oops' is not a move"),
    ],
)
def test_a_line_at_the_prompt_is_played_whole_or_not_at_all(lines, moves, said):
    output, played = played_at_the_prompt(12, "--rules", "two-suits", lines=lines)
    assert played == moves
    assert said in output


def test_the_prompt_takes_no_more_moves_than_a_record_holds(tmp_path):
    start, path = table("KS", run_of("S", "Q")).position, tmp_path / "long.txt"
    path.write_text(f"{start}moves: {'KS-3 KS-1 ' * (MAX_MOVES // 2)}")
    output, _ = played_at_the_prompt(path, lines=["KS-3", "undo KS-4", f"save {path}", "y"])
    assert "at most 10,000 moves" in output
    saved = Game.parse(path.read_text()).moves
    assert (len(saved), str(saved[-1])) == (MAX_MOVES, "KS-4")


def test_the_prompt_hides_unseen_cards_and_asks_before_replacing_a_file(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    result = scorpion_command("play", 12345, "--rules", "classic", stdin=f"save {notes}\nn\n")
    assert "1: ?? ?? ?? 5D" in result.stdout
    assert "5S" not in result.stdout
    assert notes.read_text() == "mine"


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [("wasp", "8H-3        move any", "alone"), ("three-blind-mice", "reserve: 2H 6H", "deal the")],
)
def test_the_prompt_follows_the_rule_set(rules, said, unsaid):
    output = scorpion_command("play", 1, "--rules", rules, stdin="help").stdout
    assert said in output
    assert unsaid not in output


def test_a_game_at_a_real_table_is_advised_and_asks_for_its_cards(tmp_path):
    game = Game.deal(12345, "classic")
    (tmp_path / "table.txt").write_text(str(game.position.visible()))
    mistyped = ["deal", "undo", "deal", "KC", "five", "5S", "5S", "QS 7D", "undo"]
    lines = [*mistyped, "deal", "5s 7♦ QS", "save saved.txt", "quit"]
    result = scorpion_command("play", "table.txt", stdin="\n".join(lines), cwd=tmp_path)
    assert f"Advice: {advise(game).move} (" in result.stdout.partition("> ")[0]
    for said in ("deal was not played", "KC has been seen", "5S has been seen", "in column 2? "):
        assert said in result.stdout
    game.play("deal")
    assert Game.parse((tmp_path / "saved.txt").read_text()).position == game.position.visible()


def test_a_process_reads_a_pipe_and_answers_as_the_command_does_here():
    there, here = (
        run("show", "-", stdin="deal: 1\nmoves: 7♣") for run in (scorpion_process, scorpion_command)
    )
    assert (there.returncode, there.stdout, there.stderr) == (0, here.stdout, here.stderr)
    assert here.stdout == str(Game.parse("deal: 1\nmoves: 7C").position)


def test_stray_bytes_at_the_prompt_are_a_bad_move():
    command = [sys.executable, "-m", "scorpion", "play", "1"]
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8:strict"}
    result = subprocess.run(
        command, input=b"\xff\n", env=environment, capture_output=True, timeout=PATIENCE_SECONDS
    )
    assert (result.returncode, b"is not a move" in result.stdout) == (0, True)


@pytest.mark.skipif(os.name == "nt", reason="closes a file descriptor in the child")
def test_closed_standard_input_is_no_game():
    assert_refused(scorpion_process("show", "-", preexec_fn=lambda: os.close(0)), "no game found")


def test_a_plot_never_replaces_the_survey_that_it_draws(tmp_path):
    (tmp_path / "survey.svg").write_text("mine")
    result = scorpion_command("report", "survey.svg", "--plot", "./survey.svg", cwd=tmp_path)
    assert_refused(result, "same file")
