"""The browser's Back and Forward round a review, a puzzle and the lesson."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import ASIDES, BLUNDER, aside, deal_after, game_field
from harness.browser.table import game_after
from harness.support import thorough

ENTRY = "navigation.currentEntry.index"


def go(table, way):
    """Returns once the browser has got there, though the page may then move on."""
    table.page.evaluate(
        """(way) => new Promise((done) => {
            addEventListener("popstate", () => done(), { once: true });
            history[way](); })""",
        way,
    )


def expect_only_the_game(table):
    """The tab is at its first entry, which names the game on the table, and Back leaves."""
    table.page.wait_for_function(f"() => {ENTRY} === 0 && !app.session.state.aside")
    assert table.page.url == f"{table.address}?deal={game_field(table, 'deal')}"
    assert table.page.evaluate("history.state.id") == game_field(table, "id")
    table.page.go_back()
    assert table.page.url == "about:blank"


@pytest.mark.parametrize("name", ASIDES)
def test_back_closes_it_and_forward_brings_no_stale_entry(table, name):
    aside(table.open(BLUNDER.query()), name)
    go(table, "back")
    table.expect_game(game_after(BLUNDER))
    go(table, "forward")
    expect_only_the_game(table)


def test_many_steps_and_asides_make_one_entry(table):
    aside(table.open(BLUNDER.query()), "Review")
    table.press("Previous move")
    aside(table, "Puzzles")
    table.page.evaluate("app.session.state.aside.first = true")
    aside(table, "Puzzles")
    table.page.wait_for_function("() => !app.session.state.aside.first")
    aside(table, "Review")
    table.page.wait_for_function(f"() => {ENTRY} === 1")
    go(table, "back")
    expect_only_the_game(table)


def test_an_aside_that_opens_as_another_closes_stays_open(table):
    aside(table.open(BLUNDER.query()), "Review")
    table.page.evaluate(
        """() => new Promise((done) => {
            addEventListener("popstate", () => done());
            const { game } = app.session.state;
            app.session.comeBack();
            app.session.stepAside(game, { title: "", onChange() {} }); })"""
    )
    assert table.page.evaluate(f"[{ENTRY}, Boolean(app.session.state.aside)]") == [1, True]


def play_on(table):
    table.play("JD")
    table.press("Play on from here")


@pytest.mark.parametrize(
    ("name", "close"),
    [
        ("Puzzles", lambda table: table.press("Back to my game")),
        ("Puzzles", lambda table: deal_after(table, lambda: table.press("New deal"))),
        ("Review", lambda table: table.keys("Escape")),
        ("Review", play_on),
        thorough("Review", lambda table: table.page.evaluate("app.opener.openGiven({deal: '9'})")),
    ],
    ids=["X", "New deal", "Escape", "Play on", "another game"],
)
def test_closing_it_leaves_no_entry(table, name, close):
    aside(table.open(BLUNDER.query()), name)
    close(table)
    expect_only_the_game(table)


def test_a_reload_ends_a_review_and_its_entry(table):
    aside(table.open(BLUNDER.query()), "Review")
    table.reload().expect_game(game_after(BLUNDER))
    expect_only_the_game(table)


def test_a_reload_keeps_a_puzzle_and_its_entry(table):
    bar = aside(table.open(BLUNDER.query()), "Puzzles")
    title = table.find("#deal").inner_text()
    table.reload()
    expect(bar).to_be_visible()
    expect(table.find("#deal")).to_have_text(title)
    go(table, "back")
    table.expect_game(game_after(BLUNDER))
    expect_only_the_game(table)


def test_back_leaves_a_puzzle_that_came_by_a_link(table):
    expect(table.open("?puzzle=12").find("#puzzle")).to_be_visible()
    table.page.go_back()
    assert table.page.url == "about:blank"


def test_back_closes_a_puzzle_after_a_bad_link_to_one(table):
    expect(table.open("?deal=1&puzzle=99999").find("#bad-link")).to_be_visible()
    aside(table, "Puzzles")
    assert table.page.evaluate(ENTRY) == 1


def test_a_browser_that_refuses_its_history_is_not_sent_back(new_table):
    table = new_table(script="history.pushState = history.replaceState = () => { throw Error() };")
    aside(table.open(BLUNDER.query()), "Review")
    table.page.evaluate("void (history.back = () => reportError(Error('went back')))")
    table.press("Back to my game")
    table.expect_game(game_after(BLUNDER))
