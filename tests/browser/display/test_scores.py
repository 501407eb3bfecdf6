"""The counters and the clock."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose
from harness.browser.lines import CLASSIC_WIN, OPEN_WIN, lost_line
from harness.browser.table import game_after
from scorpion import Game
from tests.browser.records import play_quickly

BUTTONS = ["Undo", "Redo", "Hint", "Restart", "New deal"]


@pytest.mark.thorough
def test_placed_counts_the_seen_cards_that_lie_on_their_targets(table):
    for moves in (0, 10, 30, 45, None):
        position = game_after(CLASSIC_WIN, moves).position
        seen = [cards[n:] for cards, n in zip(position.columns, position.face_down, strict=True)]
        placed = sum(upper.target == lower for cards in seen for lower, upper in pairwise(cards))
        left = 52 - sum(map(len, position.columns)) - len(position.reserve)
        table.open(CLASSIC_WIN.query(moves))
        expect(table.score("Progress")).to_have_text(f"{placed + left}/52")
    expect(table.score("Progress")).to_have_attribute("title", "52 of 52 cards are in order")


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


def test_the_table_and_its_display(table):
    table.open("?deal=12345&rules=classic").expect_game(Game.deal(12345, "classic"))
    expect(table.find("[data-slot]")).to_have_count(4)
    expect(table.find("#scores dd")).to_have_text(["0/4", "0/52", "0", "0:00"])
    for name in BUTTONS:
        expect(table.frame.get_by_role("button", name=name)).to_have_count(1)
    title, deal = table.find("h1").bounding_box(), table.button("Deal 12345").bounding_box()
    assert deal["x"] == title["x"]
    assert deal["y"] >= title["y"] + title["height"] - 1


def test_the_clock_runs_from_the_first_move_and_stops_while_hidden(table):
    table.page.clock.install(time=0)
    table.open("?deal=1").page.clock.pause_at(3600)
    expect(table.score("Time")).to_have_text("0:00")
    table.play("7C")
    table.page.clock.fast_forward(65_000)
    expect(table.score("Time")).to_have_text("1:05")
    table.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    table.page.clock.fast_forward(60_000)
    expect(table.score("Time")).to_have_text("1:05")
    expect(table.reload().score("Time")).to_have_text("1:05")


def test_the_clock_stands_while_no_move_is_left(table):
    lost = lost_line()
    table.page.clock.install()
    play_quickly(table.open(lost.query(0)), lost.moves)
    shown = table.score("Time").inner_text()
    table.page.clock.run_for(5000)
    assert table.score("Time").inner_text() == shown
