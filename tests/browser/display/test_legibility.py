"""Ranks that can be read, whatever else is on the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.coach import BLUNDER, ask, choose, game_field, hint
from tests.browser.display.test_small_screens import gap
from tests.browser.lines import FIFTY_CARD_COLUMN, MICE, OPEN_WIN
from tests.browser.records import result

PHONE, NARROW, TINY = (390, 844), (320, 568), (348, 261)
SIZES = "(cards) => cards.map((card) => parseFloat(getComputedStyle(card).fontSize))"


@pytest.mark.parametrize("query", ["?deal=1", "?deal=1&rules=classic", MICE.query(0)])
def test_on_a_phone_ranks_are_26_pixels_in_the_pages_own_font(new_table, query):
    table = new_table(PHONE, touch=True).open(query)
    ranks = table.find("[data-column] .front")
    assert min(ranks.evaluate_all(SIZES)) >= 26
    table.page.wait_for_function(
        "() => [...document.fonts].some((it) => it.family === 'Ranks' && it.status === 'loaded')"
    )
    assert ranks.evaluate_all("(all) => all.filter((it) => it.translate).length") == 0


@pytest.mark.parametrize("size", [NARROW, TINY], ids=["narrow", "tiny"])
def test_the_cards_that_a_review_names_stay_readable(new_table, size):
    table = new_table(size, touch=True, settings={"large-print": True}).open(BLUNDER.query())
    choose(table, "Review")
    expect(table.find("[data-knot]")).to_have_count(2)
    table.page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
    assert min(table.find("[data-knot]").evaluate_all(SIZES)) >= 18


@pytest.mark.parametrize("size", [NARROW, TINY], ids=["narrow", "tiny"])
def test_a_hints_words_cover_neither_its_card_nor_its_target(new_table, size):
    table = new_table(size, touch=True, settings={"large-print": True}).open(OPEN_WIN.query(0))
    for _ in range(14):
        move = hint(table)
        words = table.notice.locator("p").bounding_box()
        for marked in table.find(".card:is([data-hint], [data-landing])").all():
            assert gap(words, marked.bounding_box()) > 0, move
        table.tap(table.find("[data-hint]"))


def test_one_bar_shows_at_a_time(new_table):
    table = new_table(TINY).open(FIFTY_CARD_COLUMN.query())
    table.press("Menu")
    table.press("New deal")
    expect(table.find("#resume")).to_be_visible()
    expect(ask(table, "Can I still win?")).to_contain_text("Yes")
    expect(table.find(".bar:visible")).to_have_id("coach")
    table.press("Dismiss")
    expect(table.find(".bar:visible")).to_have_id("resume")


def test_a_first_visit_chooses_its_cards_and_print_with_the_game_on_the_table(new_table):
    table = new_table(PHONE, touch=True, newcomer=True).open()
    table.press("Face-down cards")
    expect(table.button("Face-down cards")).to_have_attribute("aria-pressed", "true")
    table.press("Large print")
    expect(table.find("html")).to_have_attribute("data-large-print", "true")
    assert game_field(table.open(), "rules") == "classic"


def test_wins_take_turns_with_three_celebrations_that_the_banner_does_not_hide(new_table):
    table, seen = new_table(NARROW, settings={"large-print": True}).open(OPEN_WIN.query()), set()
    for number in range(3):
        table.page.evaluate("(it) => app.results.record(it)", result(number))
        table.keys("u", "r")
        expect(table.find(".dancer")).to_have_count(52)
        stage = table.find(".celebration")
        seen.add(stage.get_attribute("class"))
        assert stage.bounding_box()["height"] > 120
        assert gap(stage.bounding_box(), table.find(".banner").bounding_box()) > 0
    assert len(seen) == 3
