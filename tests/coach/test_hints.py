from dataclasses import replace

import pytest

from scorpion import Game, Move, Position, hint, solve
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from scorpion.engine.cards import RUNS
from scorpion.engine.reversible import leads_nowhere
from scorpion.engine.rules import THREE_BLIND_MICE, WASP
from tests.coach.describing import describe
from tests.solver.lifts import NEED_A_LIFT
from tests.support import ONE_TARGET, random_game, run_of, scattered_position, sized, table


def follow_hints(game):
    seen = set()
    while not leads_nowhere(game.position):
        assert game.position not in seen
        seen.add(game.position)
        game.play(hint(game).move)
    return game.status


def test_hints_win_every_winnable_position_and_end_every_other():
    deals, tangles = sized((range(1, 50, 5), range(80)), (range(1, 50), range(400)))
    starts = [random_game(n, rules, n % 20).position for rules in ONE_TARGET for n in deals]
    starts += [Game.deal(7261, "classic").position, *map(scattered_position, tangles)]
    for start in starts:
        expected = "won" if solve(start).verdict == "winnable" else "stuck"
        assert follow_hints(Game(start)) == expected


@pytest.mark.parametrize("start", NEED_A_LIFT)
def test_hints_win_where_a_card_must_leave_its_target(start):
    assert follow_hints(Game(start)) == "won"


@pytest.mark.parametrize("question", ["hint", "fair-hint"])
@pytest.mark.parametrize(("number", "nodes"), [(1, 1000), (7, 1000), (1, 3)])
def test_a_hint_reads_the_same_whatever_the_verdict(question, number, nodes):
    game = Game.deal(number)
    answer = QUESTIONS[question](game, Budget(nodes))
    move = Move.parse(answer["move"])
    assert move in game.legal_moves()
    assert answer == {"move": str(move), "text": str(describe(game.position, move))}


@pytest.mark.parametrize(
    ("columns", "move", "words"),
    [
        ([run_of("C", "K", "2"), "AC"], "AC", "A♣ onto 2♣ finishes the clubs"),
        ([run_of("C", "K", "3"), "2C", "AC"], "2C", "2♣ onto 3♣ empties column 2"),
        ([run_of("C", "K", "3"), "<AC> 2C"], "2C", "2♣ onto 3♣ turns up a card"),
        ([run_of("C", "K", "4"), "2C 3C", "AC"], "3C", "3♣ onto 4♣ frees 2♣ for A♣"),
        (["AC " + run_of("C", "K", "2")], "KC-5", "K♣ to column 5 uncovers A♣"),
    ],
)
def test_a_hint_says_what_the_move_does(columns, move, words):
    assert str(describe(table(*columns).position, Move.parse(move))) == words


def test_a_hint_names_a_park_and_a_spare_card():
    parking = replace(table("<AC> 2C", run_of("C", "K", "3")).position, rules=WASP)
    assert str(describe(parking, Move.parse("2C-4"))) == "2♣ to column 4 turns up a card"
    assert str(describe(parking, Move.parse("5C-4"))) == "5♣ to column 4 uncovers 6♣"
    columns = (RUNS["C"][:-2], *[()] * 9)
    spare = Position(THREE_BLIND_MICE, columns, (0,) * 10, RUNS["C"][-2:])
    assert str(describe(spare, Move.parse("2C"))) == "2♣ onto 3♣ uses a spare card"


def test_a_verdict_says_whether_its_knot_names_unseen_cards():
    seen = QUESTIONS["verdict"](Game.deal(7), Budget())
    assert (seen["verdict"], seen["unseen"]) == ("unwinnable", False)
    assert [link["cards"] for link in seen["knot"]] == [["QC", "KC", "JH"], ["JH", "QH", "QC"]]
    assert QUESTIONS["verdict"](Game.deal(12345, "classic"), Budget())["unseen"]


def test_a_spare_card_in_a_knot_has_been_seen():
    answer = QUESTIONS["verdict"](Game.deal(9, "three-blind-mice"), Budget())
    assert answer["knot"][0]["text"] == "3♦ needs 4♦, which is still in the reserve"
    assert not answer["unseen"]
