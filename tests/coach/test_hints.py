from dataclasses import replace
from itertools import filterfalse, islice

import pytest

from harness.kernel import fair_wins
from harness.moves import progress_moves
from harness.support import (
    ONE_TARGET,
    random_game,
    run_of,
    scattered_position,
    shipped_catalogue,
    sized,
    table,
)
from scorpion import Game, IllegalMoveError, Move, Position, hint, review, solve
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from scorpion.coach.packing import replayed
from scorpion.engine.cards import RUNS
from scorpion.engine.reversible import leads_nowhere
from scorpion.engine.rules import THREE_BLIND_MICE, WASP
from scorpion.kernel.board.cards import NOTHING
from tests.coach.describing import describe
from tests.kernel.solver.lifts import NEED_A_LIFT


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


@pytest.mark.parametrize("rules", sized(["classic"], ["classic", "wasp", "two-suits"]))
def test_a_hint_is_the_best_looking_move_that_wins_and_says_when_it_has_peeked(rules):
    peeks = 0
    starts = (Position.deal(entry.number, rules) for entry in shipped_catalogue(rules))
    for start in islice(filterfalse(fair_wins, starts), 2):
        game = Game(start)
        while (given := hint(game)).move:
            position, favourite = game.position, hint(game, peek=False).move
            is_unseen = position != position.visible()
            assert ("peeked at a face-down card" in given.text) == (
                given.move != favourite and is_unseen
            )
            if given.move != favourite and favourite in progress_moves(position):
                assert solve(position.after(favourite), max_nodes=20_000).verdict != "winnable"
                peeks += 1
            game.play(given.move)
        assert game.status == "won"
    assert peeks


@pytest.mark.parametrize(
    ("columns", "move", "words"),
    [
        ([run_of("C", "K", "2"), "AC"], "AC", "Move A♣ onto 2♣ to finish the clubs"),
        ([run_of("C", "K", "3"), "2C", "AC"], "2C", "Move 2♣ onto 3♣, which empties column 2"),
        ([run_of("C", "K", "3"), "<AC> 2C"], "2C", "Move 2♣ onto 3♣ to turn up a card"),
        ([run_of("C", "K", "4"), "2C 3C", "AC"], "3C", "Move 3♣ onto 4♣, so that A♣ can go on 2♣"),
        (["AC " + run_of("C", "K", "2")], "KC-5", "Move K♣ to column 5 to uncover A♣"),
    ],
)
def test_a_hint_says_what_the_move_does(columns, move, words):
    assert str(describe(table(*columns).position, Move.parse(move))) == words


def test_a_hint_names_a_park_and_a_spare_card():
    parking = replace(table("<AC> 2C", run_of("C", "K", "3")).position, rules=WASP)
    assert str(describe(parking, Move.parse("2C-4"))) == "Move 2♣ to column 4 to turn up a card"
    assert str(describe(parking, Move.parse("5C-4"))) == "Move 5♣ to column 4 to uncover 6♣"
    columns = (RUNS["C"][:-2], *[()] * 9)
    spare = Position(THREE_BLIND_MICE, columns, (0,) * 10, RUNS["C"][-2:])
    assert (
        str(describe(spare, Move.parse("2C"))) == "Move 2♣ onto 3♣ to use a card from the reserve"
    )


def test_a_hinted_lift_frees_no_target_for_its_own_card():
    position = replace(table(run_of("H", "K", "2"), "AH").position, rules=WASP)
    assert str(describe(position, Move.parse("5H-3"))) == "Move 5♥ to column 3 to uncover 6♥"


@pytest.mark.parametrize("number", [224, 422, 453, 1060, 1133, 1345, 1431, 1568, 1609, 1634])
def test_hints_win_where_the_solvers_line_starts_with_a_shift(number):
    game = Game.deal(number, "wasp")
    line = solve(game).moves
    while not game.position.is_shift(line[0]):
        game.play(line.pop(0))
    assert follow_hints(Game(game.position)) == "won"


@pytest.mark.parametrize("start", NEED_A_LIFT)
def test_dealing_before_a_needed_lift_is_found_to_lose(start):
    game = Game(start)
    game.play("deal")
    assert review(game).text == "After move 1, dealing the reserve, you could no longer win."


@pytest.mark.parametrize("line", [[NOTHING], [NOTHING, NOTHING]])
def test_a_line_that_does_not_win_on_the_readable_engine_is_not_trusted(line):
    with pytest.raises((AssertionError, IllegalMoveError)):
        replayed(Position.deal(12), line)


def test_a_verdict_says_whether_its_knot_names_unseen_cards():
    seen = QUESTIONS["verdict"](Game.deal(7), Budget())
    assert (seen["verdict"], seen["unseen"]) == ("unwinnable", False)
    assert [link["cards"] for link in seen["knot"]] == [["QC", "KC", "JH"], ["JH", "QH", "QC"]]
    assert QUESTIONS["verdict"](Game.deal(12345, "classic"), Budget())["unseen"]


def test_a_spare_card_in_a_knot_has_been_seen():
    answer = QUESTIONS["verdict"](Game.deal(9, "three-blind-mice"), Budget())
    assert answer["knot"][0]["text"] == "3♦ must go on 4♦, which is still in the reserve"
    assert not answer["unseen"]
