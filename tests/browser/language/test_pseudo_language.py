"""The pseudo-language accents every word of the file, so a plain one comes from elsewhere."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, UNSEEN_KNOT, VISIBLE_KNOT
from harness.browser.lines import MICE, OPEN_WIN, STUCK
from harness.support import thorough

# Notes all that is ever there to be read or heard, but for names and what can be copied.
WATCH = """window.seen = new Set();
new MutationObserver(() => {
    const names = ["aria-label", "aria-description", "aria-valuetext", "title", "alt"];
    for (const element of document.querySelectorAll("body :not(h1, #not-started *, [lang])")) {
        for (const node of element.childNodes) if (node.data) seen.add(node.data);
        for (const name of names) seen.add(element.getAttribute(name) ?? "");
    }
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });"""


@pytest.fixture
def visit(new_table):
    """Dates are the browser's own, so its language has no plain letters either."""
    table = new_table(script=WATCH, locale="el", reduced_motion="reduce")
    yield lambda query: table.open(f"{query}&lang=en-XA")
    seen = table.page.evaluate("new Promise((go) => setTimeout(() => go([...seen]), 300))")
    assert len(seen) > 60
    assert [text for text in seen if re.search("[A-Za-z]{2}", text)] == []


def press_each(table, buttons):
    for button in table.find(buttons).all():
        button.click()


def test_every_entry_of_the_menu(visit):
    table = visit(OPEN_WIN.query(3))
    table.play(OPEN_WIN.moves[3])
    table.keys("m")
    for entry in range(table.find(".menu-entries button").count()):
        table.page.evaluate("app.session.comeBack(); app.menu.open()")
        table.find(".menu[open] .menu-entries button").nth(entry).click()
        expect(table.find("dialog[open], .bar, #notice p").first).to_be_visible()
        press_each(table, ".chapter-tabs button:visible")
    table.keys("Escape")
    table.open_picker()


def test_playing_by_keys_to_a_win(visit):
    table = visit(OPEN_WIN.query(-2))
    table.keys("k", "x", "c", "k", "d", "Enter", "v", "f", "e", "u", "r", "r", "b", "u", "i")
    table.play(*OPEN_WIN.moves[-2:])
    expect(table.find(".banner")).to_be_visible()


@pytest.mark.parametrize(
    "query",
    [
        BLUNDER.query(),
        thorough(VISIBLE_KNOT),
        thorough(UNSEEN_KNOT),
        thorough(STUCK.query()),
        thorough(MICE.query(2)),
    ],
)
def test_the_coach(visit, query):
    table = visit(query)
    table.find("#can-i-win").click()
    expect(table.find("#coach .actions .button").nth(1)).to_be_visible()
    table.page.evaluate("app.commands.review.run()")
    expect(table.find("#review")).to_be_visible()
    press_each(table, ".timeline button")
