"""The page's coach and its WebAssembly kernel against Python's."""

import json
import os
import random

import pytest

from scorpion import Game, review, solve
from scorpion.coach import vetting
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from scorpion.coach.catalogue import GRADING_GAMES, random_wins
from scorpion.coach.odds import chance_in, odds_of
from scorpion.engine.moves import Move
from scorpion.web.pool import PAGE_NODES
from tests.browser.coach import BLUNDER, SHIFTS_FIRST, UNLUCKY, in_english
from tests.browser.lines import CLASSIC_WIN, OPEN_WIN, STUCK, winning_line
from tests.browser.table import game_after
from tests.solver.lifts import NEED_A_LIFT
from tests.support import (
    ONE_TARGET,
    RULE_NAMES,
    SEVERAL_TARGETS,
    random_game,
    scattered_position,
    shipped_catalogue,
    sized,
)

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
SOLVE_DEALS = """async ([rules, count, nodes]) => {
    const { createKernel } = await import("/coach/kernel.js");
    const { createLauncher } = await import("/coach/launcher.js");
    const { createThread } = await import("/coach/queue.js");
    const { dealPosition } = await import("/engine/rules.js");
    const kernel = createKernel(createThread(createLauncher()));
    const found = [];
    for (let deal = 1; deal <= count; deal++) {
        const solution = await kernel.solve(dealPosition(`${deal}`, rules), nodes);
        found.push(`${solution.verdict} ${solution.nodes}`);
    }
    return found;
}"""
STORY = """async ([odds, chance, finding]) => {
    const { storyOf } = await import("/coach/odds.js");
    return JSON.stringify(storyOf(odds, { chance, finding }));
}"""
SEARCH_ONLY = ("hint", "verdict", "line", "rewind")
VETTED = vetting.read_vetted()
SAID_UNDER = {
    "open": ["Deal the", "stays on top", "needs an empty column"],
    "classic": ["turns up", "is face down under", "face down beneath it", '"unseen": true'],
    "scorpion-ii": ["Deal the", "turns up"],
    "wasp": ["no column can ever", "can never reach"],
    "three-blind-mice": ["uses a spare card", "is still in the reserve"],
}


@pytest.fixture(autouse=True)
def _module_under_test(modules):
    """The one that ships, unless SCORPION_WASM names one that has just been built."""
    if path := os.environ.get("SCORPION_WASM"):
        modules.route("**/kernel.wasm", lambda route: route.fulfill(path=path))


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


def scattered_games(seeds):
    games = [Game(scattered_position(seed)) for seed in seeds]
    for seed, game in zip(seeds, games, strict=True):
        chance = random.Random(seed)
        for _ in range(chance.randrange(6)):
            if game.status == "playing":
                game.play(chance.choice(game.legal_moves()))
    return games


def assert_all_said(answers, *phrases):
    said = json.dumps(answers)
    assert [phrase for phrase in phrases if phrase not in said] == []


@pytest.mark.parametrize("rules", ONE_TARGET)
def test_the_module_searches_node_for_node_as_native_code_does(modules, rules):
    found = modules.evaluate(SOLVE_DEALS, [rules, 2000, PAGE_NODES])
    solutions = [solve(Game.deal(deal, rules), max_nodes=PAGE_NODES) for deal in range(1, 2001)]
    assert found == [f"{solution.verdict} {solution.nodes}" for solution in solutions]


@pytest.mark.parametrize("rules", ONE_TARGET)
def test_games_under_way_get_the_same_answers(agreed, rules):
    games = games_under_way(rules, range(1, 601))
    answers = [agreed(question, games) for question in SEARCH_ONLY]
    assert_all_said(answers, "frees", "uncovers", "empties", "lies under", '"unseen": false')
    assert_all_said(answers, *SAID_UNDER[rules])


@pytest.mark.parametrize("rules", SEVERAL_TARGETS)
def test_games_of_several_targets_get_the_same_answers(modules, agreed, rules):
    """On a small budget, since a few of their positions would take all of a large one."""
    nodes, numbers = 30_000, range(1, sized(25, 300))
    found = modules.evaluate(SOLVE_DEALS, [rules, len(numbers), nodes])
    solutions = [solve(Game.deal(deal, rules), max_nodes=nodes) for deal in numbers]
    assert found == [f"{solution.verdict} {solution.nodes}" for solution in solutions]

    ended = [random_game(number, rules) for number in numbers]
    games = [*games_under_way(rules, numbers), *ended]
    games += [Game(game.positions[-min(9, len(game.moves))]) for game in ended]
    answers = [agreed(question, games, nodes) for question in SEARCH_ONLY]
    assert_all_said(answers, "uncovers", "move first", '"unseen": true', '"move": null')
    agreed("fair-hint", games[: sized(4, 60)], nodes)

    reviews = agreed("review", ended, nodes)
    assert_all_said(reviews, "needed it first", "and passed")
    judged = ask(modules, "judge", ended, nodes)
    for answer, whole in zip(judged, reviews, strict=True):
        assert bool(answer["loss"]) == bool(whole["cause"])
        assert (answer["loss"] or {}).items() <= whole.items()


def test_scattered_positions_get_the_same_answers(agreed):
    games = scattered_games(range(1000))
    answers = [agreed(question, games) for question in SEARCH_ONLY]
    assert_all_said(answers, "finishes the")
    agreed("fair-hint", games[:150])
    assert_all_said(agreed("review", games[:400]), "mistake", "never winnable")


@pytest.mark.parametrize("rules", ONE_TARGET)
def test_the_questions_for_the_fair_player_get_the_same_answers(agreed, rules):
    agreed("fair-hint", games_under_way(rules, range(2001, 2061)))
    winnable = [entry.number for entry in shipped_catalogue(rules)[:50]]
    reviews = agreed("review", [random_game(number, rules) for number in winnable])
    assert_all_said(reviews, "bad luck" if rules == "classic" else "mistake")


@pytest.mark.parametrize("winnable", [False, True])
@pytest.mark.parametrize("rules", RULE_NAMES)
def test_the_odds_are_the_same(modules, rules, winnable):
    for number in VETTED[rules, "medium"][: sized(1, 6)]:
        game = random_game(number, rules)
        start = game.positions[0]
        for at in range(winnable, len(game.moves), sized(5, 2)):
            expected = odds_of(start, game.positions[at], game.moves[at], winnable).as_json()
            (answer,) = ask(modules, "odds", [game], at=at, winnable=winnable)
            assert answer == pytest.approx(expected), f"{at}\n{game}"
        games = [game, random_game(number, rules, 9)]
        chances = [chance_in(start, each.position, winnable) for each in games]
        assert ask(modules, "chance", games, winnable=winnable) == pytest.approx(chances)


@pytest.mark.parametrize("line", [BLUNDER, UNLUCKY, CLASSIC_WIN])
def test_the_story_of_a_winnable_deal_is_the_same(modules, line):
    game = game_after(line)
    expected = review(game, odds=True, winnable=True, max_nodes=PAGE_NODES)
    (found,) = ask(modules, "review", [game], winnable=True)
    assert found.items() <= expected.as_json().items()
    odds = [entry.as_json() for entry in expected.odds]
    end = [chance_in(game.positions[0], game.position, True), found["finding"]]
    story = in_english(json.loads(modules.evaluate(STORY, [odds, *end])))
    assert story.pop("swings") == pytest.approx(expected.story.swings)
    figures = {"skill": expected.skill, "luck": expected.luck, "worst": expected.story.worst}
    assert story == pytest.approx(figures | {"text": str(expected.story.text)})


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_deals_are_vetted_alike(modules, rules):
    games = [Game.deal(entry.number, rules) for entry in shipped_catalogue(rules)[: sized(2, 12)]]
    for game, answer in zip(games, ask(modules, "vet", games), strict=True):
        fair, losable = vetting.fair_wins(game.position), random_wins(game.position) < GRADING_GAMES
        assert answer == {"fair": fair, "losable": losable, "expert": False}
    if rules in sized(["open", "classic"], RULE_NAMES):
        games = [Game.deal(VETTED[rules, grade][0], rules) for grade in ("hard", "expert")]
        assert [said["expert"] for said in ask(modules, "vet", games, expert=True)] == [False, True]


@pytest.mark.parametrize("nodes", [1, 2, 9, 60, 150])
def test_a_small_budget_runs_out_at_the_same_place(agreed, nodes):
    games = [*games_under_way("open", range(3001, 3081)), *scattered_games(range(2000, 2040))]
    games += games_under_way("classic", range(3001, 3041))
    answers = [agreed(question, games, nodes) for question in (*SEARCH_ONLY, "review")]
    assert_all_said(answers, "undecided")


def test_games_that_only_a_shift_wins_and_games_that_are_over(agreed):
    line = winning_line(7261, "classic")
    starts = [f"rules: classic\ndeal: 7261\nmoves: {' '.join(line[:n])}" for n in range(len(line))]
    on_the_way = [Game.parse(start) for start in starts]
    hints = agreed("hint", [*on_the_way, game_after(SHIFTS_FIRST, -1)])
    assert_all_said(hints[:-1], "changes where the reserve will land")
    assert_all_said(hints[-1], "changes where the reserve will land")

    lines = (SHIFTS_FIRST, BLUNDER, UNLUCKY, STUCK, OPEN_WIN, CLASSIC_WIN)
    games = [*map(game_after, lines), game_after(SHIFTS_FIRST, -1)]
    answers = {question: agreed(question, games) for question in QUESTIONS}
    (shift,) = answers["review"][0]["would_keep"]
    assert games[-1].position.is_shift(Move.parse(shift))
    assert_all_said(answers["review"], "bad luck", "You won", "still winnable")


def test_wasp_positions_whose_line_starts_with_a_shift(agreed):
    games = []
    for number in (224, 422, 453, 1060, 1133, 1345, 1431, 1568, 1609, 1634):
        game = Game.deal(number, "wasp")
        line = solve(game).moves
        while not game.position.is_shift(line[0]):
            game.play(line.pop(0))
        games.append(game)
    assert_all_said(agreed("hint", games), "changes where the reserve will land")


@pytest.mark.parametrize("start", NEED_A_LIFT)
def test_wasp_positions_that_need_a_lift(agreed, start):
    game = Game(start)
    while game.status == "playing":
        assert len(set(game.positions)) == len(game.positions)
        agreed("line", [game])
        game.play(agreed("hint", [game])[0]["move"])
    assert game.status == "won"

    too_soon = Game(start)
    too_soon.play("deal")
    assert_all_said(agreed("review", [too_soon]), "dealing the reserve, lost the win")


def test_a_line_that_does_not_win_on_the_pages_rules_is_not_trusted(modules):
    outcomes = modules.evaluate("""async () => {
        const { createKernel } = await import("/coach/kernel.js");
        const { dealPosition } = await import("/engine/rules.js");
        const [legal, illegal] = [[63, 0], [63, 0, 63, 0]];
        return Promise.all([legal, illegal].map((line) =>
            createKernel({ call: async () => [1, 1, ...line] })
                .solve(dealPosition("12", "open"), 10).catch((error) => error.id)));
    }""")
    assert outcomes == ["excuse-wrong-line"] * 2
