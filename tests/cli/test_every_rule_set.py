import json
import re

import pytest

from harness.several_targets import ONLY_SLIDES
from harness.support import SEVERAL_TARGETS, scorpion_command
from scorpion import Game, survey
from scorpion.engine.rules import RULE_SETS, Reserve
from scorpion.survey.players import TIPS
from scorpion.survey.report import caption

RELATIVES = ["scorpion-ii", "wasp", "three-blind-mice"]
TWO_SPACES = """rules: wasp
1: 3D 2D AD
2: <9H> 4D
3:
4: <KS> QS JS TS 9S 8S 7S 6S 5S 4S KH QH JH TH
5: KD QD JD TD 9D 8D 7D 6D 5D KC QC JC TC 9C 8C 7C 6C 8H 7H 6H 5H 4H 3H 2H AH
6:
7: 5C 4C 3C 2C AC 3S 2S AS
"""


def answer(*arguments, stdin=""):
    return json.loads(scorpion_command(*arguments, "--json", stdin=stdin).stdout)


@pytest.mark.parametrize("rules", [*RELATIVES, *SEVERAL_TARGETS])
def test_a_relative_is_surveyed_solved_advised_and_reviewed(rules):
    row = next(
        row
        for row in survey.run("solver", "1-5" if rules in SEVERAL_TARGETS else "1-30", rules).rows()
        if row["outcome"] == "won"
    )
    assert row["reserve_dealt"] == (RULE_SETS[rules].reserve == Reserve.DEALT)
    game = Game.deal(row["deal"], rules)
    advised = answer("advise", "-", stdin=str(game.position.visible()))["moves"]
    assert sorted(each["move"] for each in advised) == list(map(str, game.legal_moves()))
    assert row["opening_moves"] == sum(move.card is not None for move in game.legal_moves())
    for move in answer("solve", game.number, "--rules", rules)["moves"]:
        game.play(move)
    assert answer("review", "-", stdin=str(game))["finding"] == "won"


@pytest.mark.parametrize(
    ("rules", "idle"),
    [
        ("scorpion-ii", []),
        ("wasp", ["no-idle-space", "best-king"]),
        ("three-blind-mice", ["deal-first", "deal-one-left"]),
        ("one-suit", ["unmixed-suits", "best-king"]),
        ("two-suits", []),
        ("scorpion-tail", []),
    ],
)
def test_a_tip_that_does_not_apply_says_so_and_plays_as_random(rules, idle):
    baseline, *tips = (survey.run(player, "1-300", rules) for player in ["random", *TIPS])
    assert [tip.player for tip in tips if tip.note] == idle
    assert [tip.player for tip in tips if tip.moves_mean == baseline.moves_mean] == idle


def test_advice_on_a_hundred_moves_lists_those_that_lead_somewhere(tmp_path):
    *lines, rest, _ = scorpion_command("advise", "-", stdin=TWO_SPACES).stdout.splitlines()
    moves = [line.split()[0] for line in lines]
    parked = sorted(move[:2] for move in moves if "-" in move and move[0] != "K")
    assert parked == ["3S", "4D", "8H", "QS"]
    assert "3D" in moves
    assert rest.startswith(f"# and {101 - len(moves)} more")

    (tmp_path / "game.txt").write_text(TWO_SPACES)
    output = scorpion_command("play", tmp_path / "game.txt", stdin="hint").stdout
    assert re.findall(r"(\S+) \(\d", output) == moves[:3]


def test_advice_lists_at_most_ten_parks():
    link = "?deal=500066&rules=wasp&moves=2C,5H,JC,7H"
    assert len(re.findall(r"^[^K]\w-6 ", scorpion_command("advise", link).stdout, re.M)) == 10


def test_long_lists_of_moves_fit_the_terminal(tmp_path):
    (tmp_path / "game.txt").write_text(TWO_SPACES)
    listed = scorpion_command("play", tmp_path / "game.txt", stdin="moves").stdout.split("> ")[1]
    reviewed = scorpion_command("review", "?deal=500003&rules=wasp&moves=AC,2H,2C,3C,JC-5").stdout
    assert len(listed.split()) == 101
    assert "TS-5 deal" in " ".join(reviewed.split())
    assert max(map(len, (listed + reviewed).splitlines())) <= 80


def test_play_reads_short_moves_and_says_when_slides_lead_nowhere(tmp_path):
    played = scorpion_command("play", 1, "--rules", "one-suit", stdin="help\nJS\n2S 5S5.2-7").stdout
    assert "8S2.2-4" in played
    assert "JS fits several moves: write JS4-2 or JS7-2" in played
    assert played.endswith("moves: 2S3-4 5S5.2-7\n")
    (tmp_path / "game.txt").write_text(str(ONLY_SLIDES))
    assert "Only slides are left" in scorpion_command("play", tmp_path / "game.txt").stdout


def test_a_caption_lists_the_rule_sets():
    reports = [survey.run("greedy", "1-5", rules) for rules in RELATIVES]
    assert caption(reports).startswith("scorpion-ii, wasp and three-blind-mice rules, deals 1-5")
