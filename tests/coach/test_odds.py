"""Skill and luck: each move's chances, and the story that they add up to."""

import json
import re
from dataclasses import replace
from itertools import permutations

import pytest

import scorpion
from harness.support import CLASSIC_12345, assert_refused, random_game, scorpion_command
from scorpion import Game, Position, ScorpionError
from scorpion.words import message, speaking
from tests.coach.test_review import BLUNDER

CARELESS = "rules: classic\ndeal: 500021\nmoves: 2S 5C 9D QH JD 5S 8C 3C 9C 3S 6S 3H"
FAIR_GAMBLE = "rules: classic\ndeal: 500083\nmoves: 2C 2D 2S 3C 6H AD"
CAUSE_TELLS = "rules: classic\ndeal: 524525\nmoves: 8S QD 9D 4D 6S 5C JD 2S TD 8H 4C deal AH 7H TS"


def replayed(start, moves):
    game = Game(start)
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize("winnable", [False, True])
def test_a_blunder_is_a_mistake_and_costs_skill(winnable):
    review = scorpion.review(Game.parse(CARELESS), odds=True, winnable=winnable)
    assert (review.finding, review.lost_at, review.story.worst) == ("mistake", 12, 12)
    last = review.odds[-1]
    assert last.played == review.skill == 0
    assert last.best > (0.2 if winnable else 0.03)
    assert last.better in review.would_keep


@pytest.mark.parametrize("winnable", [False, True])
def test_a_fair_gamble_that_lost_is_luck(winnable):
    review = scorpion.review(Game.parse(FAIR_GAMBLE), odds=True, winnable=winnable)
    assert (review.finding, review.lost_at) == ("bad luck", 6)
    assert "because of the face-down cards" in review.text
    assert not review.odds[-1].mistake
    assert review.odds[-1].played == pytest.approx(review.odds[-1].best, rel=0.1)


def test_a_cause_that_names_the_right_move_is_marked():
    telling, silent = (scorpion.review(Game.parse(text)) for text in (CAUSE_TELLS, CARELESS))
    assert "9♠ had to move first." in telling.why
    assert "9S" in map(str, telling.would_keep)
    assert (telling.cause_tells, silent.cause_tells) == (True, False)


def test_a_careless_win_is_not_praised():
    games = (random_game(number, "classic") for number in (500006, 500009, 500018, 500029, 500049))
    reviews = (scorpion.review(game, odds=True) for game in games if game.status == "won")
    careless = next(review for review in reviews if review.story.worst)
    assert careless.skill < 1
    assert "needless risk" in str(careless.story.text)
    assert "every move" not in careless.text


def test_the_odds_change_nothing_else_in_a_review():
    game = Game.parse(CARELESS)
    assert replace(scorpion.review(game, odds=True), odds=[], story=None) == scorpion.review(game)


def test_a_proved_cause_is_the_reason_once_every_card_has_been_seen():
    game = Game.parse(BLUNDER)
    review = scorpion.review(game, odds=True)
    assert (review.odds[4].why, review.odds[4].habit) == (review.why, "keep-unburied")
    game.undo()
    review = scorpion.review(game, odds=True)
    assert [] != review.odds[4].why != review.why


def test_without_odds_there_is_no_skill_or_luck():
    review = scorpion.review(Game.parse(BLUNDER))
    assert (review.lost_at, review.skill, review.luck, review.odds) == (5, None, None, [])
    unplayed = scorpion.review(Game.deal(1), odds=True)
    assert (unplayed.skill, unplayed.luck, unplayed.odds) == (1, 0, [])


def test_luck_averages_out_over_the_orders_of_the_reserve():
    swung = 0
    for start in map(Position.deal, range(1, 7)):
        starts = (replace(start, reserve=order) for order in permutations(start.reserve))
        lucks = [scorpion.review(replayed(each, ["deal"]), odds=True).luck for each in starts]
        assert sum(lucks) == pytest.approx(0)
        swung += any(lucks)
    assert swung


def test_knowing_that_a_deal_is_winnable_raises_its_chance():
    game = Game.parse(CARELESS)
    plain, known = (
        scorpion.review(game, odds=True, winnable=w).odds[0].best for w in (False, True)
    )
    assert 0 < 2 * plain < known <= 1


def test_a_hint_keeps_the_win_and_need_not_peek():
    game = Game.deal(3)
    assert scorpion.hint(game) == scorpion.hint(game.position)
    while move := scorpion.hint(game).move:
        game.play(move)
    assert game.status == "won"
    start = Game.parse(CLASSIC_12345).position
    assert scorpion.hint(start.visible(), peek=False) == scorpion.hint(start, peek=False)


def test_bad_input_is_named():
    at_a_table = Game(Game.parse(CLASSIC_12345).position.visible())
    for ask in (scorpion.review, scorpion.hint):
        with pytest.raises(ScorpionError, match=r"\?\?"):
            ask(at_a_table)
        with pytest.raises(TypeError, match="not str"):
            ask("deal: 1")
    with pytest.raises(ScorpionError, match="its start cannot be won"):
        scorpion.review(Game.deal(7), winnable=True)
    with pytest.raises(ScorpionError, match="node budget"):
        scorpion.review(Game.deal(1), max_nodes=0)


def review_command(*options):
    return scorpion_command("review", "-", *options, stdin=CARELESS)


def test_the_command_adds_odds_to_its_json():
    plain, full = (json.loads(review_command("--json", *more).stdout) for more in ([], ["--odds"]))
    assert plain.items() < full.items()
    assert "odds" not in plain
    review = scorpion.review(Game.parse(CARELESS), odds=True)
    assert (full["skill"], full["luck"]) == (review.skill, review.luck)
    assert [(e["best"], e["played"]) for e in full["odds"]] == [e[1:3] for e in review.odds]


def test_the_command_prints_and_plots_the_odds(tmp_path):
    *_, blunder, why, _, story, skill, luck = review_command("--odds").stdout.splitlines()
    assert blunder.split()[:2] == ["12", "3H"]
    assert "better: " in blunder
    assert " ".join(scorpion.review(Game.parse(CARELESS), odds=True).odds[-1].why) in why
    assert story.startswith("A mistake at move 12 lost this game")
    assert skill == "Skill 0%"
    assert re.fullmatch(r"Luck [+-]\d+ points?", luck)
    assert review_command("--plot", tmp_path / "odds.svg").returncode == 0
    assert "given away" in (tmp_path / "odds.svg").read_text(encoding="utf-8")
    assert scorpion_command("review", 1, "--plot", tmp_path / "unplayed.png").returncode == 0
    assert_refused(review_command("--plot", tmp_path / "odds.txt"), ".svg or .png")
    assert_refused(scorpion_command("review", 7, "--winnable"), "cannot be won")


def test_the_command_speaks_other_languages_with_the_same_keys():
    printed = review_command("--odds", "--lang", "de").stdout
    with speaking("de"):
        assert str(message("finding-would-keep")) in printed
        assert str(message("skill.figure", percent=0)) in printed
    english, german = (
        json.loads(review_command("--odds", "--json", "--lang", code).stdout)
        for code in ("en", "de")
    )
    assert {key for key in english if english[key] != german[key]} == {
        "text",
        "why",
        "story",
        "odds",
    }
    assert_refused(review_command("--lang", "xx"), "is not a language")
