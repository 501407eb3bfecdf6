"""What the page's modules make of a card with several targets, or several of one face."""

import json
from itertools import accumulate

import pytest

from harness.browser.coach import in_english
from harness.moves import progress_moves
from harness.several_targets import (
    COUNTLESS_SLIDES,
    ONLY_SLIDES,
    SLIDE_FINISHES,
    THREE_FIVES,
    among_slides,
    table_of,
)
from harness.support import SEVERAL_TARGETS, by_default, random_game, run_of, sized
from scorpion import Game, Position, ScorpionError
from scorpion.coach.hints import move_arguments
from scorpion.engine.reversible import leads_nowhere


@pytest.fixture
def ask(modules):
    """Evaluates an expression of `position` for each game, with the core's functions in `core`."""

    def evaluate(expression, *games):
        script = f"""async (records) => {{
            const names = "rules status taps finish simple-hint phrases game record-reader";
            const parts = names.split(" ").map((name) => import(`/engine/${{name}}.js`));
            const core = Object.assign({{}}, ...(await Promise.all(parts)));
            return JSON.stringify(records.map((record) => {{
                try {{
                    const game = core.readGame(record), position = core.positionOf(game);
                    return {expression};
                }} catch ({{ id, args }}) {{ return {{ id, args }}; }}
            }}));
        }}"""
        return json.loads(modules.evaluate(script, list(map(str, games))))

    return evaluate


@pytest.mark.parametrize("rules", by_default("two-suits", of=SEVERAL_TARGETS))
def test_simple_hints_end_where_the_engine_sees_no_way_on(ask, rules):
    starts = [random_game(number, rules, number % 40) for number in range(1, sized(25, 300))]
    follow = """(() => {
        for (let move; game.cursor < 500 && (move = core.simpleHint(core.positionOf(game))); )
            core.takeStep(game, move);
        return [game.steps, core.hasMoves(core.positionOf(game))];
    })()"""
    ends = set()
    for start, (moves, only_slides) in zip(starts, ask(follow, *starts), strict=True):
        game = Game.parse(f"rules: {rules}\ndeal: {start.number}\nmoves: {' '.join(moves)}")
        assert len(set(game.positions[len(start.moves) :])) == len(moves) - len(start.moves) + 1
        assert leads_nowhere(game.position)
        assert only_slides == (game.status == "playing")
        ends.add(str(game.status))
    assert ends >= {"won", "playing"}


def test_a_slide_that_finishes_a_run_is_a_way_on(ask):
    asked = "[core.statusOf(position), core.wayForward(position)]"
    answers = ask(asked, ONLY_SLIDES, COUNTLESS_SLIDES, SLIDE_FINISHES)
    assert answers == [["stuck", None], ["stuck", None], ["playing", "6S2-1"]]


@pytest.mark.parametrize("rules", by_default("one-suit", of=SEVERAL_TARGETS))
def test_where_slides_lead_somewhere_the_page_finds_the_way(ask, rules):
    starts = list(among_slides(rules, range(1, sized(25, 300))))
    follow = """(() => {
        for (let move; game.cursor < 40 && (move = core.wayForward(core.positionOf(game))); )
            core.takeStep(game, move);
        return game.steps;
    })()"""
    lines = ask(follow, *starts)
    assert [not line for line in lines] == list(map(leads_nowhere, starts))
    for start, line in zip(starts, lines, strict=True):
        positions = accumulate(line, Position.after, initial=start)
        assert not line or any(map(progress_moves, positions))


def test_finish_wins_wherever_it_is_offered(ask):
    games = [random_game(n, rules) for rules in SEVERAL_TARGETS for n in range(1, sized(15, 400))]
    starts = [Game(position) for game in games for position in game.positions[-9:-1:2]]
    lines = ask("core.obviousFinish(position)", *starts)
    assert sum(len(line or []) > 3 for line in lines) > 2
    for game, line in zip(starts, lines, strict=True):
        for move in line or []:
            game.play(move)
        assert (game.status == "won") == bool(line)


@pytest.mark.parametrize(
    ("columns", "card", "expected"),
    [
        ([run_of("S", "K", "2"), "2S", "AS", run_of("S", "K", "3"), "AS"], (2, 0), [0]),
        (["KS 2S 9S", run_of("S", "K", "9"), "8S"], (2, 0), [1]),
        (["KS 3S 9S", run_of("S", "K", "9") + " 3S 9S", "8S 4S"], (2, 0), [0, 1]),
        (["2S 9S", "9S", "9S 8S"], (2, 1), [0, 1]),
    ],
    ids=["finishes a run", "the longer sequence", "each blocks a card", "a slide"],
)
def test_a_tap_takes_the_sensible_column_or_asks(ask, columns, card, expected):
    game = table_of("one-suit", *columns, hide_the_rest=True)
    asked = "core.tapColumns(position, position.columns[{}][{}])".format(*card)
    assert ask(asked, game) == [expected]


def test_both_sides_name_identical_cards_alike(ask):
    position = THREE_FIVES.position
    asked = "core.legalMoves(position).sort().map((move) => core.moveArguments(move, position))"
    (named,) = ask(asked, THREE_FIVES)
    assert [each.get("card", "") for each in named] == [
        str(move_arguments(position, move).get("card", "")) for move in position.legal_moves()
    ]
    assert {"5S5.1", "5S5.3", "2S3"} <= {each.get("card") for each in named}


@pytest.mark.parametrize("rules", by_default("scorpion-tail", of=SEVERAL_TARGETS))
def test_short_moves_are_read_as_the_engine_reads_them(ask, rules):
    def in_full(record):
        try:
            return [str(move) for move in Game.parse(record).moves]
        except ScorpionError as error:
            return "problem-several-moves" if "fits several" in str(error) else "illegal"

    records = [
        f"{game} {short}"
        for game in (random_game(number, rules, number) for number in range(1, 13))
        for move in game.legal_moves()
        for short in (str(move)[:2], str(move)[:2] + "-3", str(move).split("-")[0])
        if move.card
    ]
    read = [
        answer
        if isinstance(answer, list)
        else answer["id"].replace("problem-illegal-move.because", "illegal")
        for answer in ask("game.steps", *records)
    ]
    assert read == list(map(in_full, records))
    assert "problem-several-moves" in read


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("9S 2S 6S", "9S 2S 5S", "5♠ is there more than 4 times."),
        ("9S 2S 6S", "9S 2S 6H", "this game has no 6♥."),
        (" 4S 8S 6S", " 4S 8S", "6♠ is missing."),
    ],
)
def test_a_bad_position_says_which_card(ask, old, new, cause):
    assert in_english(ask("null", str(THREE_FIVES.position).replace(old, new))) == [cause]
