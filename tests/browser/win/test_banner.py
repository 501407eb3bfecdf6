"""The win screen."""

import pytest
from playwright.sync_api import expect

from harness.browser.lines import NARROW, OPEN_WIN, lost_line
from harness.browser.table import gap
from tests.browser.records import play_quickly, result, win_deals, win_this_deal, winning_moves


def test_without_a_share_sheet_the_line_is_there_to_copy(new_table):
    table = new_table(script="delete Navigator.prototype.share").open("?deal=12")
    moves = len(winning_moves(table))
    win_this_deal(table)
    table.press("Share")
    line = table.find("dialog textarea").input_value()
    assert line.startswith(f"Scorpion deal 12 (All face up): won in {moves} moves, ")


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


def test_a_record_is_announced_once_with_the_figures_that_are_stored(table):
    win_deals(table, 1, 2)
    banner = table.find(".banner")
    expect(banner).to_contain_text("New personal best")
    expect(banner).to_contain_text("%")
    shown = banner.locator("dl").inner_text()
    table.press("Undo")
    table.page.evaluate("app.session.state.game.elapsed += 60_000")
    table.press("Redo")
    expect(banner.locator("dl")).to_have_text(shown, use_inner_text=True)
    expect(banner).not_to_contain_text("New personal best")


def test_a_link_to_a_won_game_claims_nothing_for_the_player(table):
    banner = table.open(OPEN_WIN.query()).find(".banner")
    expect(banner.locator("h2")).to_have_text("This game was won")
    expect(banner.locator("button")).to_have_text(["New deal", "Review"])
    expect(banner).not_to_contain_text("0:00")


@pytest.mark.thorough
def test_a_win_keeps_its_streak_on_its_screen_after_a_later_loss(table):
    lost = lost_line()
    win_deals(table, 1, 2)
    play_quickly(table.open(lost.query(0)), lost.moves)
    expect(table.open("?deal=2").find(".banner")).to_contain_text("Streak2")
