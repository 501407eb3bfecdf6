"""Two tabs of one browser keep in step, and neither loses the other's game."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose, game_field
from harness.browser.lines import CLASSIC_WIN
from harness.browser.table import game_after
from scorpion import Game
from tests.browser.records import HEARS_NOTHING, act_on, figures, listed, play_quickly, saved_games


def two_tabs(new_table, moves, script=""):
    first = new_table(script=script).open(CLASSIC_WIN.query(0))
    play_quickly(first, CLASSIC_WIN.moves[:moves])
    return first, new_table(beside=first).open("?deal=56&rules=classic")


@pytest.mark.thorough
@pytest.mark.parametrize("script", ["", HEARS_NOTHING], ids=["idle", "frozen"])
def test_another_line_in_a_second_tab_leaves_the_first_tabs_game_whole(new_table, script):
    first, second = two_tabs(new_table, 20, script)
    second.keys(*["u"] * 15)
    second.play("deal")
    fork = game_after(CLASSIC_WIN, 5)
    fork.play("deal")
    second.reload().expect_game(fork)
    first.reload().expect_game(game_after(CLASSIC_WIN, 20))
    assert listed(first) == [
        "Deal 56: Classic · 6 moves · Unfinished",
        "Deal 56: Classic · 20 moves · In play",
    ]
    assert figures(first)["Played"][0] == "1"


def test_an_idle_tab_catches_up_and_plays_on_in_the_same_game(new_table):
    first, second = two_tabs(new_table, 1)
    second.play(*CLASSIC_WIN.moves[1:4])
    first.expect_game(game_after(CLASSIC_WIN, 4))
    first.play(CLASSIC_WIN.moves[4])
    second.expect_game(game_after(CLASSIC_WIN, 5))
    assert len(saved_games(first)) == 1


@pytest.mark.thorough
def test_a_page_that_comes_back_from_the_cache_catches_up(new_table):
    first, second = two_tabs(new_table, 1, HEARS_NOTHING)
    second.play(*CLASSIC_WIN.moves[1:4])
    first.expect_game(game_after(CLASSIC_WIN, 1))
    first.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    first.expect_game(game_after(CLASSIC_WIN, 4))


@pytest.mark.thorough
def test_a_move_in_a_stale_tab_hides_no_game(new_table):
    stale, active = two_tabs(new_table, 1, HEARS_NOTHING)
    active.play(*CLASSIC_WIN.moves[1:8])
    stale.play("deal")
    active.page.close()
    stale.reload().expect_game(Game.parse("rules: classic\ndeal: 56\nmoves: 5D deal"))
    act_on(stale, "8 moves", "Resume")
    stale.expect_game(game_after(CLASSIC_WIN, 8))


@pytest.mark.thorough
def test_moves_that_another_tab_wrote_over_regardless_are_kept(new_table):
    first, second = two_tabs(new_table, 4)
    ((key, stored),) = saved_games(second).items()
    stored["value"].update(steps=["deal"], cursor=1)
    second.page.evaluate("(entry) => localStorage.setItem(...entry)", [key, json.dumps(stored)])
    first.page.wait_for_function(
        "() => Object.keys(localStorage).join().split(':game:').length > 2"
    )
    first.reload().expect_game(game_after(CLASSIC_WIN, 4))


@pytest.mark.thorough
def test_closing_a_stale_tab_does_not_take_back_moves(new_table):
    stale, active = two_tabs(new_table, 1, HEARS_NOTHING)
    active.play(*CLASSIC_WIN.moves[1:4])
    stale.page.goto("about:blank")
    assert [len(game["value"]["steps"]) for game in saved_games(active).values()] == [4]


@pytest.mark.thorough
def test_help_asked_for_in_another_tab_is_kept(table, new_table):
    table.open("?deal=1").play("7D")
    other = new_table(beside=table).open("?deal=1")
    other.press("Hint")
    expect(other.find("[data-hint]")).to_be_visible()
    assert game_field(table.reload(), "assists") == ["hint"]


def test_an_unplayed_daily_deal_is_the_daily_deal_in_another_tab(table, new_table):
    choose(table.open("?deal=1"), "Today's deal")
    expect(table.notice).to_contain_text("daily deal")
    other = new_table(beside=table).open(f"?deal={game_field(table, 'deal')}")
    assert game_field(other, "notes")["daily"] == game_field(table, "notes")["daily"]


@pytest.mark.thorough
def test_every_setting_reaches_a_second_tab(new_table):
    first = new_table().open("?deal=1")
    second = new_table(beside=first).open("?deal=2")
    for table in (first, second):
        choose(table, "Settings")
        expect(table.frame.get_by_label("Theme")).to_be_visible()
    switches = [table.frame.get_by_role("switch").all() for table in (first, second)]
    assert len(switches[0]) >= 6
    for here, there in zip(*switches, strict=True):
        here.click()
        expect(there).to_be_checked(checked=here.is_checked())
    first.frame.get_by_label("Theme").select_option("dark")
    expect(second.frame.get_by_label("Theme")).to_have_value("dark")
    expect(second.find("html")).to_have_attribute("data-scheme", "dark")
    expect(second.find("html")).to_have_attribute("data-large-print", "true")
    expect(second.find("#move-row")).to_be_attached()


@pytest.mark.thorough
def test_a_deleted_game_stays_deleted_when_another_tab_closes(new_table):
    first = new_table().open("?deal=12")
    first.play("5C")
    second = new_table(beside=first).open("?deal=1")
    act_on(second, "Deal 12", "Delete")
    first.page.wait_for_function("() => !Object.keys(localStorage).join().includes(':game:')")
    first.page.goto("about:blank")
    assert saved_games(second) == {}
