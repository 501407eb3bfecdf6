"""Ranks that can be read, whatever else is on the screen."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, aside, hint
from harness.browser.lines import MICE, NARROW, OPEN_WIN, PHONE, TINY
from harness.browser.table import gap
from harness.support import thorough

SIZES = "(cards) => cards.map((card) => parseFloat(getComputedStyle(card).fontSize))"


@pytest.mark.parametrize(
    "query", [thorough("?deal=1"), thorough("?deal=1&rules=classic"), MICE.query(0)]
)
def test_on_a_phone_ranks_are_26_pixels_in_the_pages_own_font(new_table, query):
    table = new_table(PHONE, touch=True).open(query)
    ranks = table.find("[data-column] .front")
    assert min(ranks.evaluate_all(SIZES)) >= 26
    table.page.wait_for_function(
        "() => [...document.fonts].some((it) => it.family === 'Ranks' && it.status === 'loaded')"
    )
    assert ranks.evaluate_all("(all) => all.filter((it) => it.translate).length") == 0


@pytest.mark.parametrize("size", [thorough(NARROW), TINY], ids=["narrow", "tiny"])
def test_the_cards_that_a_review_names_stay_readable(new_table, size):
    table = new_table(size, touch=True, settings={"large-print": True}).open(BLUNDER.query())
    aside(table, "Review")
    for named in ("[data-hint], [data-played]", "[data-knot]"):
        if named == "[data-knot]":
            table.press("Why it lost")
        expect(table.find(named)).to_have_count(2)
        table.page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
        assert min(table.find(named).evaluate_all(SIZES)) >= 18


def test_a_mistakes_chances_leave_the_names_of_its_cards_in_sight(new_table):
    table = new_table(TINY, touch=True).open(BLUNDER.query())
    aside(table, "Review")
    expect(table.find("#chances b")).to_have_count(2)
    table.page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
    for card, badge in (("[data-hint]", ".best"), ("[data-played]", ".played")):
        [rank] = table.find(card).evaluate_all(SIZES)
        top = table.find(card).bounding_box()["y"]
        assert table.find(f"#chances {badge}").bounding_box()["y"] >= top + 0.7 * rank


@pytest.mark.thorough
@pytest.mark.parametrize("size", [NARROW, TINY], ids=["narrow", "tiny"])
def test_a_hints_words_cover_neither_its_card_nor_its_target(new_table, size):
    table = new_table(size, touch=True, settings={"large-print": True}).open(OPEN_WIN.query(0))
    for _ in range(14):
        move = hint(table)
        words = table.notice.locator("p").bounding_box()
        for marked in table.find(".card:is([data-hint], [data-landing])").all():
            assert gap(words, marked.bounding_box()) > 0, move
        table.tap(table.find("[data-hint]"))
