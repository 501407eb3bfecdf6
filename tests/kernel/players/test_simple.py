import random
from collections import Counter

import numpy as np
import pytest

from harness.kernel import count_wins
from harness.support import RULE_NAMES, random_game, sized, with_unseen_reshuffled
from scorpion import Position
from scorpion.coach.method import family_of
from scorpion.coach.native import array_of
from scorpion.engine.deals import FIRST_TWISTER_DEAL, LAST_DEAL
from scorpion.engine.rules import OPEN, RULE_SETS
from scorpion.kernel.board.kinds import name_cards
from scorpion.kernel.players.simple.methods import METHODS
from scorpion.survey.batches import line_in, play_deals, play_games
from scorpion.survey.dealing import layouts_of_deals
from scorpion.survey.players import COMPILED, TIPS
from scorpion.survey.referee import play_game
from tests.kernel.players.definitions import allowed_moves, useful_moves


def line_of(player, position, seed=0):
    habits = METHODS[family_of(position.rules)]
    (game,) = play_games(player, np.array([array_of(position)]), np.array([seed]), habits)
    return line_in(position, game)


@pytest.mark.parametrize("player", COMPILED)
def test_every_move_follows_the_definition_and_the_result_is_the_engines(player):
    restricted, reach = 0, sized(1, 2) if player == "method" else sized(3, 15)
    for rules in RULE_SETS.values():
        deals = range(FIRST_TWISTER_DEAL - reach, FIRST_TWISTER_DEAL + reach)
        for number, result in zip(deals, play_deals(player, rules, deals, 3), strict=True):
            start = Position.deal(number, rules)
            line = line_of(player, start, seed=3)

            def replay(seen, line=line):
                nonlocal restricted
                allowed = allowed_moves(player, seen)
                assert line[0] in allowed, seen
                restricted += bool(set(useful_moves(seen)) - set(allowed))
                return line.pop(0)

            assert play_game(start, replay) == result
            assert line == []
    assert (restricted > 0) == (player != "random")


@pytest.mark.parametrize("rules", RULE_NAMES)
@pytest.mark.parametrize("player", COMPILED)
def test_reshuffling_the_unseen_cards_never_changes_a_choice(player, rules):
    chance, compared = random.Random(1), 0
    for number in range(1, sized(6, 21)):
        for position in random_game(number, rules, steps=24).positions[::8]:
            twin = with_unseen_reshuffled(position, chance)
            for move, twins_move in zip(
                line_of(player, position, number), line_of(player, twin, number), strict=False
            ):
                if position.visible() != twin.visible():
                    break
                assert move == twins_move
                compared += position != twin
                position, twin = position.after(move), twin.after(move)
    assert compared >= sized(5, 20)


@pytest.mark.parametrize("player", ["random", *TIPS])
def test_ties_are_drawn_evenly(player):
    start = Position.deal(1)
    allowed = allowed_moves(player, start)
    drawn = Counter(line_of(player, start, seed)[0] for seed in range(150 * len(allowed)))
    assert set(drawn) == set(allowed)
    assert all(100 <= times <= 200 for times in drawn.values())


def test_a_tip_that_never_applies_plays_the_very_games_of_random():
    deals = range(1, 301)
    assert play_deals("uncover-first", OPEN, deals, 0) == play_deals("random", OPEN, deals, 0)


def test_the_seed_changes_random_but_not_greedy():
    deals = range(1, 101)
    assert play_deals("random", OPEN, deals, 0) != play_deals("random", OPEN, deals, 1)
    assert play_deals("greedy", OPEN, deals, 0) == play_deals("greedy", OPEN, deals, 1)


@pytest.mark.parametrize("first", [1, FIRST_TWISTER_DEAL - 100, 2**32 - 100, LAST_DEAL - 199])
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=str)
def test_bulk_dealing_gives_the_engines_deals(first, rules):
    deals = range(first, first + 200)
    layouts = layouts_of_deals(deals, rules)
    for layout in layouts if rules.copies > 1 else ():
        name_cards(layout)
    assert layouts.tolist() == [array_of(Position.deal(n, rules)).tolist() for n in deals]


def test_count_wins_plays_one_deal_with_each_seed():
    start, won = Position.deal(2), 0
    for seed in range(10, 60):
        line = iter(line_of("random", start, seed))
        won += play_game(start, lambda _, line=line: next(line)).outcome == "won"
    assert 0 < won < 50
    assert count_wins("random", start, 50, first_seed=10) == won
