"""The coach where a card has several targets."""

from itertools import islice

import pytest

from harness.moves import progress_moves
from harness.several_targets import (
    COUNTLESS_SLIDES,
    ONLY_SLIDES,
    SLIDE_FINISHES,
    THREE_FIVES,
    among_slides,
    is_over_by_trial,
    table_of,
)
from harness.support import SEVERAL_TARGETS, random_game, sized
from harness.turning_claims import NODES, Loss, losing_moves
from scorpion import Game, Move, solve
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from scorpion.coach.review import review_within
from scorpion.engine.reversible import leads_nowhere
from tests.coach.describing import describe


def follow_hints(position, question):
    game = Game(position)
    while move := QUESTIONS[question](game, Budget(NODES))["move"]:
        game.play(move)
        assert game.position not in game.positions[:-1]
    return game.status


def test_hints_never_loop_and_win_what_can_be_won():
    games = [random_game(n, rules) for n in range(1, sized(25, 200)) for rules in SEVERAL_TARGETS]
    must_slide = [
        position
        for game in games
        for position in game.positions[-20:]
        if not progress_moves(position) and not leads_nowhere(position)
    ]
    outcomes = set()
    for start in [game.positions[0] for game in games[: sized(6, 150)]] + must_slide[::2]:
        verdict = solve(start, max_nodes=NODES).verdict
        assert (follow_hints(start, "hint") == "won") == (
            verdict == "winnable"
        ) or verdict == "undecided"
        if start in must_slide:
            outcomes.add(verdict)
            follow_hints(start, "fair-hint")
    assert outcomes >= {"winnable", "unwinnable"}


def test_there_is_no_hint_where_slides_lead_nowhere():
    assert QUESTIONS["hint"](ONLY_SLIDES, Budget()) == {"move": None, "text": ""}
    assert QUESTIONS["hint"](SLIDE_FINISHES, Budget())["move"] == "6S2-1"


@pytest.mark.parametrize("rules", SEVERAL_TARGETS)
def test_slides_lead_nowhere_just_where_trying_them_all_shows_it(rules):
    tried = {one: is_over_by_trial(one) for one in among_slides(rules, range(1, sized(25, 150)))}
    assert {True, False} <= set(tried.values())
    assert [one for one, over in tried.items() if over not in (None, leads_nowhere(one))] == []


def test_slides_that_are_too_many_to_try_are_judged_without_trying_them():
    assert leads_nowhere(COUNTLESS_SLIDES.position)


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (
            THREE_FIVES,
            "5S5-3",
            "Move 5♠ (the first one in column 5) to column 3, which empties column 5",
        ),
        (
            THREE_FIVES,
            "5S5.3-3",
            "Move 5♠ (the third one in column 5) to column 3, so that 8♠ can go on 9♠. "
            "Good habit: Go for long chains",
        ),
        (ONLY_SLIDES, "8S1-2", "Move 8♠ (column 1) to column 2 to make way for a later move"),
        (SLIDE_FINISHES, "6S2-1", "Move 6♠ (column 2) to column 1 to finish a run"),
        (
            table_of("scorpion-tail", "<KC> 8H", "9S", hide_the_rest=True),
            "8H-2",
            "Move 8♥ to column 2 to turn up a card",
        ),
    ],
)
def test_a_hint_tells_identical_cards_apart(game, move, words):
    assert str(describe(game.position, Move.parse(move))) == words


def test_a_knot_is_unseen_though_a_card_like_its_hidden_one_shows():
    game = random_game(1, "one-suit")
    answer = QUESTIONS["verdict"](game, Budget())
    (knot,) = answer["knot"]
    assert "(face down in column" in knot["text"]
    assert set(knot["cards"]) <= set(str(game.position.visible()).split())
    assert answer["unseen"]


@pytest.mark.parametrize("rules", SEVERAL_TARGETS)
def test_a_review_agrees_with_the_solver_wherever_it_decides(rules):
    findings = set()
    for number in range(3, sized(10, 40)):
        game = random_game(number, rules)
        result = review_within(game, Budget(10 * NODES))
        findings.add(result.finding)
        for position, verdict in zip(game.positions, result.verdicts, strict=True):
            assert len({verdict, solve(position, max_nodes=1000).verdict} - {"undecided"}) <= 1
        for move in result.would_keep:
            assert solve(game.positions[result.lost_at - 1].after(move)).verdict == "winnable"
        for move, at in result.traps.items():
            assert solve(game.positions[at - 1].after(move)).verdict == "unwinnable"
    assert findings >= {"won", "mistake"}


@pytest.mark.parametrize("rules", SEVERAL_TARGETS)
def test_every_claim_is_borne_out_by_the_solver_and_the_engine(rules):
    losses = [Loss(*pair) for pair in islice(losing_moves(rules), sized(25, 300))]
    explained = [loss for loss in losses if loss.cause.kind != "none"]
    assert [(loss.before, loss.played) for loss in explained if not loss.is_borne_out()] == []
    assert len(explained) >= 0.9 * len(losses)


def test_a_claim_about_the_wrong_one_of_two_identical_cards_is_not_borne_out():
    loss = Loss(*next(losing_moves("one-suit")))
    gave, needed = map(str, loss.cause.why)
    assert gave == "That put 4♠ (column 2) on 5♠ (column 1), where another card had to go first."
    assert needed == "4♠ (column 1) needed it first."
    loss.cause = loss.cause._replace(why=[gave, needed.replace("column 1", "column 2")])
    assert not loss.is_borne_out()
