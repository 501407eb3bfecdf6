"""The page packs its questions and reads the kernel's replies as Python does."""

import json
import random
import re

import pytest

from harness.browser.coach import BLUNDER, SHIFTS_FIRST, UNLUCKY, in_english
from harness.browser.lines import CLASSIC_WIN, OPEN_WIN, STUCK, winning_line
from harness.browser.table import game_after
from harness.support import RULE_NAMES, by_default, random_game, shipped_catalogue, sized
from scorpion import Game, advise, review
from scorpion.coach import vetting
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.hints import id_of
from scorpion.coach.module import Budget
from scorpion.engine.moves import Move
from scorpion.kernel.protocol import Effect, Outcome, Said, Why
from scorpion.web.pool import PAGE_NODES
from scorpion.web.site import PAGE

ASK = """async ([question, nodes, records, options]) => {
    const { createCoach } = await import("/coach/index.js");
    const { playthroughOf } = await import("/engine/game.js");
    const { readGame } = await import("/engine/record-reader.js");
    const { faceOf } = await import("/engine/rule-sets.js");
    const coach = ((window.coaches ??= {})[nodes] ??= createCoach({ nodes }));
    const answers = [];
    for (const game of JSON.parse(records).map((record) => readGame(record))) {
        const answer = await coach.ask(question, playthroughOf(game), undefined, options);
        // The page knows which card it is, and Python only what it shows.
        answers.push(JSON.stringify(answer, (key, value) =>
            key.endsWith("cards") && Array.isArray(value)
                ? value.map((card) => faceOf(game.rules, card)) : value));
    }
    return `[${answers}]`;
}"""
VETTED = vetting.read_vetted()


def ask(page, question, games, nodes=PAGE_NODES, **options):
    records = json.dumps(list(map(str, games)))
    return in_english(json.loads(page.evaluate(ASK, [question, nodes, records, options])))


@pytest.fixture
def agreed(modules):
    """Puts a question about each game to both coaches, and gives the answers that they share."""

    def ask_both(question, games, nodes=PAGE_NODES):
        answers = ask(modules, question, games, nodes)
        for game, answer in zip(games, answers, strict=True):
            assert answer == QUESTIONS[question](game, Budget(nodes)), (
                f"{question}, {nodes}\n{game}"
            )
        return answers

    return ask_both


def games_under_way(rules, numbers):
    return [random_game(number, rules, random.Random(number).randrange(45)) for number in numbers]


def assert_all_said(answers, *phrases):
    said = json.dumps(answers)
    assert [phrase for phrase in phrases if phrase not in said] == []


@pytest.mark.parametrize(
    ("script", "name", "group", "codes"),
    [
        ("hints.js", "EFFECTS", "hint", Effect),
        ("review.js", "OUTCOMES", "finding", Outcome),
        ("review.js", "SAID", "cause", Said),
        ("odds.js", "WHYS", "why", Why),
    ],
)
def test_each_code_has_the_message_of_its_name(script, name, group, codes):
    source = (PAGE / "coach" / script).read_text(encoding="utf-8")
    table = re.search(rf"const {name} = \[(.*?)\];", source, re.DOTALL)[1]
    assert re.findall(rf'"({group}-[a-z-]+)"', table) == [id_of(group, code) for code in codes]


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_every_question_gets_the_same_answer(modules, agreed, rules):
    """On a small budget, since a few positions would take all of a large one."""
    nodes, numbers = 10_000, [entry.number for entry in shipped_catalogue(rules)[: sized(8, 60)]]
    ended = [random_game(number, rules) for number in numbers]
    games = [*games_under_way(rules, [*numbers, *range(1, sized(10, 60))]), *ended]
    answers = [agreed(question, games, nodes) for question in ("hint", "verdict", "line", "rewind")]
    assert_all_said(answers, '"move": null', '"cards"')
    agreed("fair-hint", games[:3], nodes)

    reviews = agreed("review", ended, nodes)
    assert_all_said(reviews, "first.")
    for answer, whole in zip(ask(modules, "loss", ended, nodes), reviews, strict=True):
        assert bool(answer["loss"]) == bool(whole["cause"])
        assert (answer["loss"] or {}).items() <= whole.items()


@pytest.mark.parametrize("winnable", [False, True])
@pytest.mark.parametrize("rules", by_default("open", "scorpion-ii", "two-suits", of=RULE_NAMES))
def test_the_story_is_the_same(modules, rules, winnable):
    numbers = VETTED[rules, "hard"][: 12 if rules == "open" else sized(1, 2)]
    games = [random_game(number, rules) for number in numbers]
    for game, answer in zip(
        games, ask(modules, "story", games, 10_000, winnable=winnable), strict=True
    ):
        expected = review(game, odds=True, winnable=winnable, max_nodes=10_000)
        assert answer.pop("chance") == pytest.approx(
            expected.odds[-1].played + expected.story.swings[-1]
        )
        assert answer == expected.as_json(), game


@pytest.mark.parametrize("rules", by_default("classic", of=RULE_NAMES))
def test_moves_are_compared_as_they_are_advised(modules, rules):
    game = random_game(VETTED[rules, "hard"][0], rules, 9)
    scores = [{"move": str(move), "chance": score} for move, score in advise(game).moves]
    assert ask(modules, "compare", [game]) == [scores]


@pytest.mark.parametrize("nodes", [1, 60])
def test_a_small_budget_runs_out_at_the_same_place(agreed, nodes):
    games = games_under_way("open", range(3001, 3021))
    assert_all_said([agreed(question, games, nodes) for question in QUESTIONS], "undecided")


def test_games_that_only_a_shift_wins_and_games_that_are_over(agreed):
    line = winning_line(7261, "classic")
    starts = [f"rules: classic\ndeal: 7261\nmoves: {' '.join(line[:n])}" for n in range(len(line))]
    on_the_way = [Game.parse(start) for start in starts]
    hints = agreed("hint", [*on_the_way, game_after(SHIFTS_FIRST, -1)])
    assert_all_said(hints[:-1], "change which cards the reserve will cover")
    assert_all_said(hints[-1], "change which cards the reserve will cover")

    lines = (SHIFTS_FIRST, BLUNDER, UNLUCKY, STUCK, OPEN_WIN, CLASSIC_WIN)
    games = [*map(game_after, lines), game_after(SHIFTS_FIRST, -1)]
    answers = {question: agreed(question, games) for question in QUESTIONS}
    (shift,) = answers["review"][0]["would_keep"]
    assert games[-1].position.is_shift(Move.parse(shift))
    assert_all_said(answers["review"], "bad luck", "You won", "still winnable")
    assert_all_said(hints, "can go on", "empties", "turn up", "finish the")


def test_a_line_that_does_not_win_on_the_pages_rules_is_not_trusted(modules):
    outcomes = modules.evaluate("""async () => {
        const { replayed } = await import("/coach/kernel.js");
        const { dealPosition } = await import("/engine/rules.js");
        const [legal, illegal] = [[63], [63, 63, 0]];
        return [legal, illegal].map((line) => {
            try { return replayed(dealPosition("12", "open"), line); } catch ({ id }) { return id; }
        });
    }""")
    assert outcomes == ["excuse-wrong-line"] * 2
