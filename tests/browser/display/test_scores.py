"""What the table shows besides the cards, and how a player can change it."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.coach import ask, choose, setting
from tests.browser.lines import CLASSIC_WIN, OPEN_WIN
from tests.browser.table import game_after


def test_placed_counts_the_seen_cards_that_lie_on_their_targets(table):
    for moves in (0, 10, 30, 45, None):
        position = game_after(CLASSIC_WIN, moves).position
        seen = [cards[n:] for cards, n in zip(position.columns, position.face_down, strict=True)]
        placed = sum(upper.target == lower for cards in seen for lower, upper in pairwise(cards))
        left = 52 - sum(map(len, position.columns)) - len(position.reserve)
        table.open(CLASSIC_WIN.query(moves))
        expect(table.score("Progress")).to_have_text(f"{placed + left}/52")
    expect(table.score("Progress")).to_have_attribute("title", "52 of 52 cards are in order")


def test_the_card_last_moved_is_marked(table):
    marked = table.open(OPEN_WIN.query(0)).find("[data-last]")
    expect(marked).to_have_count(0)
    table.play("5C", "7C")
    expect(marked).to_have_attribute("data-card", "7C")
    table.press("Undo")
    expect(marked).to_have_attribute("data-card", "5C")
    table.play("deal")
    expect(marked).to_have_count(3)


def test_a_pause_stops_the_clock_and_hides_the_cards(table):
    table.page.clock.install(time=0)
    table.open(OPEN_WIN.query(0)).page.clock.pause_at(3600)
    table.play("5C")
    table.page.clock.run_for(5000)
    table.keys("p")
    expect(table.find("#board")).to_have_css("opacity", "0")
    table.page.clock.run_for(60_000)
    table.press("Resume")
    expect(table.find("#board")).to_have_css("opacity", "1")
    table.page.clock.run_for(2400)
    expect(table.score("Time")).to_have_text("0:07")


def test_the_clock_and_counters_can_be_hidden(table):
    choose(table.open("?deal=1"), "Settings")
    table.find("dialog").get_by_label("Clock and counters").uncheck()
    expect(table.reload().find("#scores")).to_be_hidden()


def test_each_table_and_each_back_looks_its_own(new_table):
    table = new_table(reduced_motion="reduce").open(CLASSIC_WIN.query(0))
    for label, names, part in (
        ("Table", ("Desert", "Green felt", "Sea"), "#stage"),
        ("Card backs", ("Scorpion", "Lattice", "Compass"), "[data-reserve]"),
    ):
        pictures = set()
        for name in names:
            setting(table, label, name)
            pictures.add(table.find(part).screenshot())
        assert len(pictures) == 3


def test_a_tall_phone_gives_a_fresh_deal_strips_that_fit_a_finger(new_table):
    table = new_table((390, 844), touch=True, reduced_motion="reduce").open("?deal=1")
    tops = [table.card(card).bounding_box()["y"] for card in table.columns()[0]]
    assert min(lower - upper for upper, lower in pairwise(tops)) >= 44


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (568, 320), (348, 261)])
def test_can_i_still_win_is_one_tap_even_in_large_print(new_table, size):
    table = new_table(size, touch=True, settings={"large-print": True}).open("?deal=12")
    expect(ask(table, "Can I still win?")).to_contain_text("Yes")


def test_the_menu_has_ten_entries_at_most(table):
    for query in (OPEN_WIN.query(3), OPEN_WIN.query(-2)):
        table.open(query).press("Menu")
        expect(table.find(".menu button:not(.icon-only)")).to_have_count(10)


def test_keys_are_offered_only_once_a_touch_device_shows_that_it_has_some(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    choose(table, "How to play")
    expect(table.button("Keys")).to_have_count(0)
    table.keys("Escape")
    choose(table, "How to play")
    expect(table.button("Keys")).to_be_visible()
