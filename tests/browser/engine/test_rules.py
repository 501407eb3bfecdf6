"""The page's rules module against the Python engine."""

import json
import random

import pytest

from harness.browser.lines import CLASSIC_WIN, FIFTY_CARD_COLUMN, OPEN_WIN, STUCK
from harness.browser.table import game_after, status_of
from harness.support import random_game, run_of, sized
from harness.support import table as laid_out
from scorpion import Game
from scorpion.engine.rules import RULE_SETS
from tools import rule_sets

TRACE = """async (text) => {
    const rules = await import("/engine/rules.js");
    const { statusOf } = await import("/engine/status.js");
    const { faceOf } = await import("/engine/rule-sets.js");
    const faces = (position, cards) => cards.map((card) => faceOf(position.rules, card)).join(" ");
    const describe = (position) => [
        ...position.columns.map((cards) => faces(position, cards)),
        position.faceDown.join(" "),
        faces(position, position.reserve),
        position.runs.length,
        rules.legalMoves(position).sort().join(" "),
        rules.legalMoves(position).sort().filter((move) => rules.isShift(position, move)).join(" "),
        Number(rules.canDeal(position)),
        statusOf(position),
    ].join("|");
    return JSON.stringify(JSON.parse(text).map(({ deal, ruleSet, start, moves }) => {
        let position = start ?? rules.dealPosition(deal, ruleSet);
        return [describe(position), ...moves.map((move) =>
            describe(position = rules.applyMove(position, move)))];
    }));
}"""


def words(items):
    return " ".join(map(str, items))


def describe(position):
    parts = [*position.columns, position.face_down, position.reserve, [position.runs]]
    moves = position.legal_moves()
    parts += [
        moves,
        filter(position.is_shift, moves),
        [int(position.can_deal)],
        [status_of(position)],
    ]
    return "|".join(map(words, parts))


def engine_trace(game):
    """Every position of a game, first to last. The game is left at its start."""
    trace = [describe(game.position)]
    for _ in range(len(game.moves)):
        game.undo()
        trace.append(describe(game.position))
    return trace[::-1]


def page_traces(modules, games):
    return json.loads(modules.evaluate(TRACE, json.dumps(games)))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_seeded_games_match_step_by_step(modules, rules):
    chance = random.Random(rules)
    edges = [31999, 32000, 32001, 2**32 - 1, 2**32, 2**53 + 1, 2**64 - 1, 2**64, 10**20 - 1]
    large = [chance.randrange(10 ** (4 + i % 16), 10 ** (5 + i % 16)) for i in range(600)]
    deals, steps = [*range(1, 401), *edges, *large], 70
    deals = deals[:: sized(10, 1)] + sized(edges, [])
    if RULE_SETS[rules].several_targets:  # These games are longer, and their shuffle is the same.
        deals, steps = deals[: sized(15, 1000)], 150
    games = {deal: random_game(deal, rules, steps) for deal in deals}
    assert "stuck" in {game.status for game in games.values()}
    assert any(game.position.runs for game in games.values())
    asked = [
        {"deal": str(deal), "ruleSet": rules, "moves": words(game.moves).split()}
        for deal, game in games.items()
    ]
    for (deal, game), trace in zip(games.items(), page_traces(modules, asked), strict=True):
        assert trace == engine_trace(game), f"deal {deal}"


@pytest.mark.parametrize(
    ("columns", "reserve", "move", "runs"),
    [
        ([f"{run_of('H')} {run_of('S', 'K', '2')}", "AS"], "", "AS", "CD"),
        ([f"<AH> {run_of('S', 'K', '2')}", "AS", run_of("H", "K", "2")], "", "AS", "CD"),
        ([f"<KS> {run_of('S', 'Q', '2')}", "AS"], "", "AS", "CDH"),
        (
            [run_of("S", "K", "2"), run_of("H", "K", "2"), run_of("D", "K", "2")],
            "AS AH AD",
            "deal",
            "C",
        ),
    ],
    ids=["run under a run", "run on a face-down card", "face-down King", "three runs at once"],
)
def test_rare_collections_match(modules, columns, reserve, move, runs):
    game = laid_out(*columns, reserve=reserve)
    start = {
        "rules": game.position.rules.name,
        "columns": [words(column).split() for column in game.position.columns],
        "faceDown": game.position.face_down,
        "reserve": reserve.split(),
        "runs": list(runs),
    }
    game.play(move)
    assert page_traces(modules, [{"start": start, "moves": [move]}]) == [engine_trace(game)]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_exactly_the_legal_moves_are_accepted(modules, rules):
    games = [random_game(number, rules, steps=number % 30) for number in range(1, 61, sized(2, 1))]
    assert any(move.column for game in games for move in game.legal_moves())
    cards = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    tried = ["deal", "", "restart", *cards, *(f"{c}-{n}" for c in cards for n in range(12))]
    tried += sorted({str(move) for game in games for move in game.legal_moves()} - set(tried))
    accepted = modules.evaluate(
        """async ([rules, games, tried]) => {
            const { applyMove, dealPosition } = await import("/engine/rules.js");
            return games.map(([deal, moves]) => {
                const position = moves.reduce(applyMove, dealPosition(deal, rules));
                return tried.filter((move) => applyMove(position, move)).sort();
            });
        }""",
        [rules, [[str(game.number), words(game.moves).split()] for game in games], tried],
    )
    assert accepted == [words(game.legal_moves()).split() for game in games]


def test_the_pages_table_of_rule_sets_is_fresh():
    assert rule_sets.TABLE.read_text("utf-8") == rule_sets.table(), "run tools/rule_sets.py"


def test_the_pinned_lines_are_what_their_names_say():
    assert [game_after(line).status for line in (OPEN_WIN, CLASSIC_WIN, STUCK)] == [
        "won",
        "won",
        "stuck",
    ]
    assert max(map(len, game_after(FIFTY_CARD_COLUMN).position.columns)) == 50
    assert words(Game.deal(8284).legal_moves()) == "deal"
