import json
import random
from dataclasses import replace
from itertools import accumulate, permutations

import pytest

from harness.support import (
    CLASSIC_12345,
    RULE_NAMES,
    SEVERAL_TARGETS,
    random_game,
    run_of,
    scorpion_command,
    sized,
    table,
    with_unseen_reshuffled,
)
from scorpion import Game, Position, advise, solve
from scorpion.coach.advice import fair_move
from scorpion.engine.reversible import is_slide
from scorpion.survey.referee import play_game
from tests.kernel.solver.test_several_targets import tangle


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_advice_ranks_every_legal_move_and_never_depends_on_unseen_cards(rules):
    for number in range(1, sized(2, 7)):
        for position in random_game(number, rules).positions[:-1:9]:
            advice = advise(position)
            scores = [score for _, score in advice.moves]
            assert sorted((move for move, _ in advice.moves), key=str) == position.legal_moves()
            assert scores == sorted(scores, reverse=True)
            assert 0 <= scores[-1] <= scores[0] <= 1
            assert advise(with_unseen_reshuffled(position, random.Random(number))) == advice


def test_with_every_card_seen_the_scores_are_the_solvers_verdicts():
    verdicts = set()
    for number in range(1, 9):
        for position in (p for p in random_game(number, "open").positions[::5] if not p.reserve):
            for move, score in advise(position).moves:
                verdicts.add(solve(position.after(move)).verdict)
                assert score == (solve(position.after(move)).verdict == "winnable")
    assert verdicts == {"winnable", "unwinnable"}


def test_the_score_of_dealing_is_the_share_of_orders_that_it_wins():
    shares = set()
    for position in map(Position.deal, range(1, 13)):
        dealt = [replace(position, reserve=o).after("deal") for o in permutations(position.reserve)]
        share = sum(solve(after).verdict == "winnable" for after in dealt) / 6
        assert {str(move): score for move, score in advise(position).moves}["deal"] == share
        shares.add(share)
    assert len(shares) > 2


def test_it_shifts_a_column_when_only_that_makes_the_reserve_safe():
    clubs = f"{run_of('C', 'K', '8')} {run_of('C', '6', '2')}"
    diamonds = f"{run_of('D', 'K', '5')} {run_of('D', '3', 'A')}"
    game = table("", "", clubs, "", diamonds, reserve="7C AC 4D")
    assert game.position.is_shift(advise(game).move)
    for order in permutations(game.position.reserve):
        start = replace(game.position, reserve=order)
        assert play_game(start, lambda seen: fair_move(seen, 0)).outcome == "won"


def test_it_wins_the_winnable_open_deals():
    for number in (1, 2, 3, 4, 5, 6, 8, 9, 10, 11):
        assert play_game(Position.deal(number), lambda seen: fair_move(seen, 0)).outcome == "won"


@pytest.mark.parametrize("rules", SEVERAL_TARGETS)
def test_with_several_targets_it_never_loops_and_slides_to_win_once_all_is_seen(rules):
    needed_a_slide = 0
    for seed in range(sized(150, 1500)):
        start = tangle(seed, rules)
        if seed % 3 == 0:
            assert play_game(start, lambda seen: fair_move(seen, 0)).outcome in ("won", "stuck")
        shown = replace(start, face_down=(0,) * 7)
        if not shown.reserve and (line := solve(shown).moves):
            positions = accumulate(line, Position.after, initial=shown)
            needed_a_slide += any(map(is_slide, positions, line))
            assert play_game(shown, lambda seen: fair_move(seen, 0)).outcome == "won"
    assert needed_a_slide


def test_a_finished_game_has_no_advice():
    assert advise(table()).move is None


def test_the_command_takes_unseen_cards_and_says_what_scores_mean():
    typed = str(Game.parse(CLASSIC_12345).position.visible())
    answer = json.loads(scorpion_command("advise", "-", "--json", stdin=typed).stdout)
    assert answer["move"] == answer["moves"][0]["move"] == str(advise(Game.parse(typed)).move)
    assert "chance of winning" in answer["meaning"]
    assert "six orders" in scorpion_command("advise", 1).stdout
