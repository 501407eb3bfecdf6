import json

import pytest

from harness.claims import SHIFT_KEEPS_THE_WIN
from harness.support import ONE_TARGET, assert_refused, random_game, scorpion_command, sized
from scorpion import Game, solve
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from scorpion.coach.review import review_within

BLUNDER = "deal: 3\nmoves: AH QD 7C 2H 6S deal"
UNLUCKY = (
    "rules: classic\ndeal: 5\nmoves: JC 9H KS-6 TH 7D 5H 2C 9D 8D 2S KC-7 7H QH QD TD\n"
    "4D 5D 8C 8H 6H 4H JD TC 6D 2H JH 5S 6S 3S AS"
)


@pytest.mark.parametrize("rules", ONE_TARGET)
def test_the_timeline_is_the_solvers_verdict_on_each_position(rules):
    for number in range(1, sized(9, 40)):
        game = random_game(number, rules)
        result = review_within(game, Budget())
        truth = [solve(position).verdict for position in game.positions]
        assert result.verdicts == truth
        assert result.lost_at == (truth.index("unwinnable") if "unwinnable" in truth else None)
        for move in result.would_keep:
            assert solve(game.positions[result.lost_at - 1].after(move)).verdict == "winnable"


def test_a_mistake_is_told_from_bad_luck_and_from_a_lost_deal():
    findings = [review_within(Game.parse(text), Budget()) for text in (BLUNDER, UNLUCKY, "deal: 7")]
    assert [(r.finding, r.lost_at) for r in findings] == [
        ("mistake", 5),
        ("bad luck", 30),
        ("never winnable", 0),
    ]


@pytest.mark.parametrize("nodes", [1, 10, 60])
def test_an_undecided_position_is_never_a_mistake(nodes):
    result = review_within(Game.parse(BLUNDER), Budget(nodes))
    assert (result.finding, result.lost_at) == ("undecided", None)


def test_a_won_game_counts_each_card_that_would_have_lost_it():
    game = Game.deal(3)
    for move in solve(game).moves:
        game.play(move)
    losing = {}
    for at, position in enumerate(game.positions, start=1):
        for move in position.legal_moves():
            if solve(position.after(move)).verdict == "unwinnable":
                losing.setdefault(move.card, at)
    result = review_within(game, Budget())
    assert {move.card: at for move, at in result.traps.items()} == losing
    assert len(losing) > 1
    assert result.text == f"You won, and avoided {len(losing)} moves that would have lost."


def test_rewind_finds_the_last_winnable_position():
    assert QUESTIONS["rewind"](Game.parse(BLUNDER), Budget()) == {"start": "winnable", "played": 4}
    assert QUESTIONS["rewind"](Game.deal(7), Budget()) == {"start": "unwinnable", "played": None}


def test_the_command():
    answer = json.loads(scorpion_command("review", "-", "--json", stdin=BLUNDER).stdout)
    assert (answer["verdict"], answer["lost_at"]) == ("unwinnable", 5)
    assert answer["would_keep"] == ["3C", "4H", "6D", "JD", "TC", "deal"]
    lines = scorpion_command("review", "-", stdin=BLUNDER).stdout.splitlines()
    assert lines[:2] == [
        "After move 5, 6♠ onto 7♠, you could no longer win.",
        " ".join(answer["why"]),
    ]
    assert [line.split() for line in lines[-2:]] == [
        ["5", "lost", "here", "6S"],
        ["6", "unwinnable", "deal"],
    ]
    unplayed = json.loads(scorpion_command("review", 1, "--json").stdout)
    assert (unplayed["lost_at"], unplayed["why"]) == (None, [])
    assert_refused(scorpion_command("review", 1, "--max-nodes", 0), "node budget")


def test_where_only_a_shift_keeps_the_win_the_useful_one_is_named():
    game = Game.parse(SHIFT_KEEPS_THE_WIN)
    (shift,) = review_within(game, Budget()).would_keep
    assert game.positions[-2].is_shift(shift)
    assert solve(game.positions[-2].after(shift).after("deal")).verdict == "winnable"
