"""The method, what a student can see of it, and the habits that the coach names."""

import json
import random
from functools import reduce
from pathlib import Path

import pytest

import scorpion
from harness.support import (
    RULE_NAMES,
    random_game,
    scorpion_command,
    shipped_catalogue,
    sized,
    with_unseen_reshuffled,
)
from scorpion import Game, Move, Position, candidates, survey
from scorpion.coach.method import habits_of
from scorpion.engine.rules import RULE_SETS
from scorpion.kernel.protocol import Habit
from scorpion.words import message
from tests.kernel.players.definitions import allowed_moves, useful_moves
from tools import method as tool
from tools.ladders import COLOURS, ladders

MANUAL = Path(__file__).parents[2] / "docs" / "coach.md"


def positions(rules):
    games = (random_game(number, rules, 40) for number in range(1, sized(3, 6)))
    return [position for game in games for position in game.positions[::5]]


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_a_candidate_has_the_block_destination_and_chain_that_playing_it_shows(rules):
    ends = set()
    for position in positions(rules):
        seen = candidates(position.visible())
        assert [each.move for each in seen if each.block] == useful_moves(position)
        assert ("deal" in [str(each.move) for each in seen]) == position.can_deal
        for move, block, destination, chain, end, _ in (each for each in seen if each.block):
            after, last = position.after(move), reduce(Position.after, chain, position)
            assert chain[0] == move
            assert (end == "turn-up") == (last.face_down != position.face_down)
            assert end != "empty" or () in last.columns
            if after.runs == position.runs:
                assert after.columns[destination] == position.columns[destination] + block
            ends.add(end)
    assert {None, "empty"} <= ends


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_candidates_show_nothing_unseen_and_their_scores_give_the_methods_moves(rules):
    for position in positions(rules):
        seen = candidates(position)
        assert seen == candidates(with_unseen_reshuffled(position, random.Random(1)))
        if any(each.block for each in seen):
            best = max([*each.habits.values()] for each in seen)
            chosen = [each.move for each in seen if [*each.habits.values()] == best]
            assert chosen == allowed_moves("method", position.visible())


def test_a_chain_is_followed_to_the_card_that_it_turns_up():
    game = Game.deal(500101, "classic")
    for move in ("TD", "JS", "TS", "KC-6"):
        game.play(move)
    (ace,) = (each for each in candidates(game) if str(each.move) == "AH")
    assert (list(map(str, ace.chain)), ace.end) == (["AH", "9S", "7D", "AD"], "turn-up")


@pytest.mark.parametrize(("rules", "deals"), [("classic", 10_000), ("wasp", 1000)])
def test_the_method_wins_far_more_than_random_moves(rules, deals):
    poor, good = (survey.run(name, f"1-{deals}", rules, workers=1) for name in ("random", "method"))
    assert good.wins > 1.5 * poor.wins


def test_the_guides_figures_are_those_of_the_findings():
    for rules, _, shares in ladders():
        won = dict(zip(COLOURS, shares, strict=True))
        rounded = tuple(int(won[player] + 0.5) for player in ("random", "method", "fair"))
        assert RULE_SETS[rules].ladder_percent == rounded


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
def test_each_habit_is_listed_as_one_sentence(rules):
    listed = scorpion_command("players").stdout
    told = json.loads(scorpion_command("players", "--json").stdout)["method"]
    assert len(habits_of(rules)) <= 5
    for number, habit in enumerate(habits_of(rules), start=1):
        sentence = str(message(f"habit-{habit}.rule", hidden="yes"))
        assert sentence.count(".") == 1
        assert f"| `{habit}` | {sentence} |" in MANUAL.read_text(encoding="utf-8")
        assert all(f"{number}. {habit}: {sentence}" in text for text in (listed, told))


@pytest.mark.parametrize("rules", sized(["classic"], ["classic", "wasp", "two-suits"]))
def test_reviews_and_hints_name_only_the_games_own_habits(rules):
    own, named, hinted = habits_of(RULE_SETS[rules]), set(), set()
    for entry in shipped_catalogue(rules)[:5]:
        game = random_game(entry.number, rules)
        review = scorpion.review(game, odds=True, winnable=True, max_nodes=10_000)
        named |= {odds.habit for odds in review.odds}
        hints = (scorpion.hint(position, peek=False).text for position in game.positions[:8])
        hinted |= {text.partition("Good habit: ")[2] for text in hints}
    assert {None} < named <= {None, *own}
    assert {""} < hinted <= {"", *(str(message(f"habit-{habit}")) for habit in own)}


def test_dealing_too_soon_breaks_the_habit_about_the_reserve():
    game = Game.deal(500101, "classic")
    game.play(Move.parse("deal"))
    (odds,) = scorpion.review(game, odds=True, winnable=True).odds
    assert odds.habit == "hold-reserve"


@pytest.mark.thorough
def test_the_tool_finds_the_habit_that_matters_most_in_wasp(monkeypatch):
    monkeypatch.setitem(tool.DEALS, "wasp", 500)
    monkeypatch.setattr(tool, "LEAST_GAIN", 0.3)
    assert tool.choose("wasp") == (Habit.OPEN_UP, Habit.HOLD_RESERVE)
