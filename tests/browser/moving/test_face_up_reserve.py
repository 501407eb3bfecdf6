"""Three Blind Mice on the table: ten columns, and a reserve that is played from."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import expect_words, paste
from harness.browser.lines import MICE, TINY
from harness.browser.table import game_after
from harness.support import run_of
from scorpion import Game
from tests.browser.records import listed


@pytest.mark.thorough
def test_a_face_up_reserve_is_tapped_or_dragged_and_never_dealt(any_table):
    table = any_table.open(MICE.query(0))
    table.drag("6C", table.card("TD"))
    table.drag("6C", table.column(4))
    expect_words(table.notice, "Wrong suit")
    table.expect_game(game_after(MICE, 0))
    table.drag("6C", table.column(6))
    table.expect_game(game_after(MICE, 1))
    expect(table.find("#announcer")).to_contain_text(
        "6 of clubs onto 7 of clubs in column 6. The reserve holds 10 of diamonds."
    )
    table.play("TD", "deal")
    table.expect_game(game_after(MICE, 2))
    table.press("Undo")
    expect(table.find("#announcer")).to_contain_text("10 of diamonds is back in the reserve.")
    table.play(*MICE.moves[1:])
    table.reload().expect_game(game_after(MICE))
    expect(table.find("#no-moves")).to_be_visible()
    assert listed(table) == ["Deal 31: Three Blind Mice · 42 moves · Stuck"]


def test_keys_reach_ten_columns_and_both_reserve_cards(new_table):
    table = new_table(TINY).open(MICE.query(0))
    for number in range(1, 11):
        table.keys("ArrowRight")
        expect(table.column(number).locator(":focus")).to_have_count(1)
    reserve = table.frame.get_by_role("group", name="Reserve, 2 cards")
    table.keys("ArrowRight", "End")
    expect(reserve.get_by_role("button", name="10 of diamonds")).to_be_focused()
    table.keys("v")
    expect_words(table.notice, "Reserve: 6♣, 10♦.")
    table.keys("ArrowUp", "Enter", "e")
    expect(table.notice).to_have_text("Play the cards of this reserve one at a time.")
    table.keys("t", "d")
    expect_words(table.notice, "10♦ is in the reserve. It can move.")
    table.keys("Enter")
    table.expect_game(game_after(MICE, 2))
    expect(table.card("TD")).to_be_focused()


def test_zero_names_the_tenth_column(table):
    empty = "".join(f"{number}:\n" for number in range(2, 11))
    text = f"rules: three-blind-mice\nreserve: KS\n1: {run_of('S', 'Q')}\n{empty}"
    paste(table.open("?deal=1"), text)
    table.keys("k", "s", "Shift+Enter", "0")
    table.expect_game(Game.parse(f"{text}moves: KS-10"))


def test_a_link_that_deals_a_face_up_reserve_says_why_it_cannot(table):
    table.open("?deal=31&rules=three-blind-mice&moves=deal")
    expect(table.find("#bad-link")).to_contain_text("Play the cards of this reserve one at a time")
