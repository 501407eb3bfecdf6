"""Undo, Redo, Restart, New deal, the menu, and the bar that offers them when no move is left."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.lines import CLASSIC_WIN, OPEN_WIN, STUCK
from harness.browser.table import game_after, mouse_only_if_thorough
from scorpion import Game


@pytest.mark.thorough
def test_undo_and_redo_walk_a_whole_game(table):
    table.open(CLASSIC_WIN.query())
    game = game_after(CLASSIC_WIN)
    for name, step in (("Undo", game.undo), ("Redo", game.redo)):
        where = table.centre(table.button(name))
        for _ in CLASSIC_WIN.moves:
            table.page.mouse.click(*where)
            step()
            table.expect_game(game)
        expect(table.button(name)).to_be_disabled()
    expect(table.score("Runs")).to_have_text("4/4")


def test_restart_can_be_undone_even_after_more_moves_and_a_reload(table):
    table.open(OPEN_WIN.query(30)).press("Restart")
    table.expect_game(game_after(OPEN_WIN, 0))
    table.play(OPEN_WIN.moves[0])
    table.reload().press("Undo")
    table.press("Undo")
    table.expect_game(game_after(OPEN_WIN, 30))


def test_new_deal_keeps_the_rules_and_shows_its_number(table):
    table.open(CLASSIC_WIN.query(3)).press("New deal")
    expect(table.score("Moves")).to_have_text("0")
    number = re.fullmatch(r"Deal (\d+) · easy", table.find("#deal").inner_text())[1]
    assert table.page.url == f"{table.address}?deal={number}&rules=classic"
    table.expect_game(Game.deal(number, "classic"))


@mouse_only_if_thorough
def test_the_no_moves_bar_comes_and_goes_with_the_status(any_table):
    table = any_table.open(STUCK.query(-1))
    bar = table.find("#no-moves")
    expect(bar).to_have_count(0)
    table.play(STUCK.moves[-1])
    table.expect_game(game_after(STUCK))
    expect(bar.get_by_role("button")).to_have_text(
        ["Undo", "Why?", "Rewind", "New deal", "Restart"]
    )
    for name, moves_left, back in (("Undo", -1, "Redo"), ("Restart", 0, "Undo")):
        bar.get_by_role("button", name=name).click()
        table.expect_game(game_after(STUCK, moves_left))
        expect(bar).to_have_count(0)
        table.press(back)
    bar.get_by_role("button", name="New deal").click()
    expect(bar).to_have_count(0)
    expect(table.find("#deal")).not_to_have_text("Deal 48")


def test_the_menu_has_ten_entries_at_most(table):
    for query in (OPEN_WIN.query(3), OPEN_WIN.query(-2)):
        table.open(query).press("Menu")
        expect(table.find(".menu button:not(.icon-only)")).to_have_count(10)
