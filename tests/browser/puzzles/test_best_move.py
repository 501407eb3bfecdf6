"""Find the best move, with cards face down."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import aside, expect_words, game_field, title_of
from harness.reason_claims import false_claims
from harness.support import RULE_NAMES, by_default, shipped_puzzles, sized
from scorpion import advise
from scorpion.cli.review import percent_of
from scorpion.coach.module import ask, request
from scorpion.coach.odds import Odds, read_reason
from scorpion.coach.packing import name_in
from scorpion.kernel.players.simple.methods import METHODS
from scorpion.words import message
from tests.browser.access.test_axe import violations
from tests.browser.puzzles.test_puzzles import learning
from tools.puzzles import PATH

PUZZLES = shipped_puzzles()
AS_TAIL = """async (ids) => {
    const { createCoach } = await import("/coach/index.js");
    const { alternated } = await import("/engine/cards.js");
    const { playthroughOf } = await import("/engine/game.js");
    const { routeOf } = await import("/engine/rules.js");
    const { gameOf, laidOut, readPuzzles } = await import("/features/puzzles/collection.js");
    const [coach, listed] = [createCoach({ nodes: 1000 }), await readPuzzles(await fetch("list"))];
    async function answer(id, rules, rename) {
        const puzzle = laidOut(listed[id - 1], rules);
        const playthrough = playthroughOf(gameOf(puzzle));
        const [{ move }] = await coach.ask("compare", playthrough);
        const routes = [move, puzzle.trap].map((each) => routeOf(playthrough.position, each));
        return routes.map(({ card, column }) => [column < 0 ? card : rename(card), column]);
    }
    const found = [[], []];
    for (const id of ids) {
        found[0].push(await answer(id, "two-suits", alternated));
        found[1].push(await answer(id, "scorpion-tail", String));
    }
    return found;
}"""


def numbers_of(family):
    return [n for n, puzzle in enumerate(PUZZLES, start=1) if puzzle.kind == f"best:{family}"]


def tap(table, move):
    table.page.evaluate("(move) => app.board.markTap(move)", str(move))
    table.tap(table.find("[data-hint]"))


@pytest.mark.parametrize("family", by_default("classic", "two-suits", of=METHODS))
def test_a_wrong_move_shows_nothing_and_the_right_one_gets_its_reason_and_chances(offline, family):
    number = numbers_of(family)[0]
    puzzle = PUZZLES[number - 1]
    table = offline(f"?puzzle={number}", size=(390, 844), touch=True)
    bar, (best, *_) = table.find("#puzzle"), advise(puzzle.position).moves
    expect(bar).to_contain_text("Find the best move")
    columns = table.columns()
    assert [column.count("down") for column in columns] == list(puzzle.position.face_down)
    expect(table.find("[data-reserve] .front")).to_have_count(0)
    tap(table, puzzle.trap)
    expect(bar).to_contain_text("No, there is a better move than")
    expect(table.find("#chances")).to_have_count(0)
    table.page.wait_for_timeout(1600)
    tap(table, best.move)
    expect(bar).to_contain_text(
        re.compile(f"^Solved. .* Good habit: {message(f'habit-{puzzle.cause}')}")
    )
    expect(table.find("#chances .best")).to_have_text(f"{percent_of(best.score):g}%")
    assert game_field(table, "steps") == []
    table.press("Compare moves")
    expect_words(bar, f"({percent_of(best.score):g}%)")
    assert violations(table) == []
    assert learning(table) == [1, 0, 0]


@pytest.mark.parametrize(
    ("help", "says", "figures"),
    [
        (None, "Solved", [1, 1]),
        ("Hint", "Solved", [1, 0]),
        ("Show the answer", "That is the answer", [0, 0]),
    ],
)
def test_help_is_remembered_after_a_reload(table, help, says, figures):
    number = numbers_of("classic")[1]
    puzzle, bar = PUZZLES[number - 1], table.open(f"?puzzle={number}").find("#puzzle")
    expect(bar).to_be_visible()
    if help == "Hint":
        table.press(help)
        expect(table.notice).to_have_text(str(message(f"habit-{puzzle.cause}.rule", hidden="yes")))
    elif help:
        table.press(help)
        expect(bar).to_contain_text("The best move is")
    expect(table.reload().find("#puzzle")).to_contain_text("Find the best move")
    tap(table, advise(puzzle.position).move)
    expect(bar).to_contain_text(says)
    assert learning(table)[:2] == figures


@pytest.mark.parametrize("rules", by_default("wasp", "scorpion-tail", of=RULE_NAMES))
def test_puzzles_follow_the_rule_set_on_the_table(table, rules):
    bar = aside(table.open(f"?deal=1&rules={rules}"), "Puzzles")
    shown = "classic" if rules in ("scorpion-ii", "three-blind-mice") else rules
    for _ in range(2):
        expect(table.find("#rule-set")).to_have_text(title_of(shown))
        assert ("Find the best move" in bar.inner_text()) == (rules != "open")
        title = table.find("#deal").inner_text()
        table.press("Show the answer")
        table.press("Next puzzle")
        expect(table.find("#deal")).not_to_have_text(title)


def test_a_puzzle_of_two_suits_has_the_same_answer_in_tails_cards(modules):
    modules.route("**/list", lambda route: route.fulfill(path=PATH))
    original, renamed = modules.evaluate(AS_TAIL, numbers_of("two-suits")[:: sized(20, 1)])
    assert original == renamed


def test_the_page_lays_out_every_one_as_it_was_mined(modules):
    modules.route("**/list", lambda route: route.fulfill(path=PATH))
    hidden_and_heights = modules.evaluate("""async () => {
        const { laidOut, readPuzzles } = await import("/features/puzzles/collection.js");
        return (await readPuzzles(await fetch("list"))).filter(({ kind }) => kind === "best")
            .map((listed) => laidOut(listed, listed.rules).start)
            .map(({ hidden, columns }) => [hidden, columns.map((cards) => cards.length)]);
    }""")
    mined = [puzzle.position for puzzle in PUZZLES if puzzle.kind.startswith("best")]
    assert hidden_and_heights == [[[*p.face_down], [*map(len, p.columns)]] for p in mined]


@pytest.mark.thorough
@pytest.mark.parametrize("family", METHODS)
def test_after_the_answer_every_move_is_explained_truly_and_none_is_made(table, family):
    number = numbers_of(family)[7]
    position, bar = PUZZLES[number - 1].position, table.open(f"?puzzle={number}").find("#puzzle")
    table.press("Show the answer")
    best, *others = advise(position).moves
    expect(bar).to_contain_text("The best move is")
    for other in [each.move for each in others if each.score < best.score][:4]:
        table.page.evaluate("(move) => app.session.play(move)", str(other))
        names = name_in(position, best.move), name_in(position, other)
        reply = map(int, ask("contrast", request(position, *names)))
        reasons = read_reason(position, best.move, other, reply)[1]
        assert not any(false_claims(position, Odds(other, 1, 0, best.move, False, None, reasons)))
        expect_words(bar, " ".join(map(str, reasons)))
    assert game_field(table, "steps") == []
