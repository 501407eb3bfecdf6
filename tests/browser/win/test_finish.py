"""Finish, which needs no search."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser.coach import game_field, paste
from harness.browser.lines import CLASSIC_WIN, OPEN_WIN, RELATIVES
from harness.browser.table import game_after
from scorpion import Game

LAST_SUIT = "rules: open\nreserve:\n1: KD QD JD TD 9D {}\n2: {}\n3: {}\n4:\n5:\n6:\n7:"
FOLLOW_SIMPLE_HINTS = """async (rules) => {
    const { simpleHint } = await import("/engine/simple-hint.js");
    const { obviousFinish } = await import("/engine/finish.js");
    const { applyMove, dealPosition } = await import("/engine/rules.js");
    return JSON.stringify(Array.from({ length: 150 }, (_, i) => {
        let [position, moves, finishes] = [dealPosition(`${i + 1}`, rules), [], []];
        for (let move; moves.length < 200 && (move = simpleHint(position)); moves.push(move)) {
            const rest = obviousFinish(position);
            if (rest && !finishes.length) finishes.push([...moves, ...rest]);
            position = applyMove(position, move);
        }
        return [moves, ...finishes];
    }));
}"""


def test_finish_is_offered_only_for_a_plain_rest_and_is_no_assist(table):
    # Winnable, but 6D loses it.
    tricky = LAST_SUIT.format("6D", "8D 5D 7D", "AD 3D 2D 4D")
    paste(table.open("?deal=1"), tricky)
    table.expect_game(Game.parse(tricky))
    expect(table.button("Finish")).to_have_count(0)
    paste(table, LAST_SUIT.format("", "2D AD 8D 7D", "4D 3D 6D 5D"))
    table.press("Finish")
    expect(table.find("[data-status]")).to_have_attribute("data-status", "won")
    assert game_field(table, "assists") == []


def test_finish_is_offered_for_the_first_game_on_the_table_too(table):
    table.open(OPEN_WIN.query(-2)).press("Finish")
    expect(table.find("[data-status]")).to_have_attribute("data-status", "won")


@pytest.mark.parametrize("line", [OPEN_WIN, CLASSIC_WIN], ids=["open", "classic"])
def test_a_plain_finish_wins_and_needs_every_card_in_sight(modules, line):
    script = """async ([deal, rules, steps]) => {
        const { obviousFinish } = await import("/engine/finish.js");
        const { createGame } = await import("/engine/game.js");
        return createGame({ deal, rules, steps }).positions.map(obviousFinish); }"""
    finishes = modules.evaluate(script, [str(line.deal), line.rules, line.moves])[:-1]
    assert finishes[-1]
    for played, finish in enumerate(finishes):
        if finish is not None:
            game = game_after(line, played)
            assert not game.position.reserve
            assert not any(game.position.face_down)
            for move in finish:
                game.play(move)
            assert game.status == "won"


@pytest.mark.thorough
@pytest.mark.parametrize("rules", RELATIVES)
def test_simple_hints_end_only_with_the_game_and_finish_always_wins(modules, rules):
    played = json.loads(modules.evaluate(FOLLOW_SIMPLE_HINTS, rules))
    assert any(finishes for _, *finishes in played)
    for number, lines in enumerate(played, start=1):
        hinted, *finished = (
            Game.parse(f"rules: {rules}\ndeal: {number}\nmoves: {' '.join(line)}") for line in lines
        )
        assert hinted.status != "playing"
        assert len(set(hinted.positions)) == len(hinted.positions)
        assert all(game.status == "won" for game in finished)
