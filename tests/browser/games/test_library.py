"""Which game opens, the list of games, and that no action loses one."""

import json
import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, choose, game_field, paste
from harness.browser.lines import CLASSIC_WIN, OPEN_WIN
from harness.browser.table import game_after
from harness.support import CLASSIC_12345, thorough
from scorpion import Game
from tests.browser import RELEASED
from tests.browser.records import act_on, figures, listed, play_quickly, saved_games, send


def test_a_change_of_mind_in_one_tab_is_no_second_game(table):
    table.open("?deal=1").play("7D", "7C")
    table.press("Undo")
    table.play("deal")
    assert listed(table) == ["Deal 1: All face up · 2 moves · In play"]


@pytest.mark.thorough
def test_a_link_that_was_only_looked_at_stands_in_for_no_game_of_the_players(table):
    table.open(OPEN_WIN.query()).open("?deal=12").expect_game(game_after(OPEN_WIN, 0))
    table.play(*OPEN_WIN.moves[:5])
    table.open(OPEN_WIN.query(2)).open(BLUNDER.query(3)).open("?deal=12")
    table.expect_game(game_after(OPEN_WIN, 5))
    table.open(OPEN_WIN.query(2)).open().press("Resume")
    table.expect_game(game_after(OPEN_WIN, 5))
    assert "Deal 12: All face up · 49 moves · Opened, but not played" in listed(table)


@pytest.mark.thorough
def test_a_deal_opens_at_the_players_own_game_before_a_borrowed_one(table):
    table.open("?deal=12").play(*OPEN_WIN.moves[:3])
    table.open(OPEN_WIN.query(-1)).play(OPEN_WIN.moves[-1])
    table.open("?deal=12").expect_game(game_after(OPEN_WIN, 3))


@pytest.mark.thorough
@pytest.mark.parametrize(
    "text", [CLASSIC_12345, "rules: classic\ndeal: 56\nmoves: deal", "?deal=500006&rules=classic"]
)
def test_open_and_then_classic_returns_to_the_very_game(table, text):
    table.open(CLASSIC_WIN.query(0)).play(*CLASSIC_WIN.moves[:2])
    paste(table, text)
    table.expect_game(Game.parse(text))
    table.switch_to("All face up")
    expect(table.find("#rule-set")).to_have_text("All face up")
    table.reload().switch_to("Classic")
    expect(table.find("#rule-set")).to_have_text("Classic")
    table.expect_game(Game.parse(text))


@pytest.mark.parametrize(
    "way_out", ["New deal", thorough("Classic"), thorough("Daily deal"), thorough("a pasted deal")]
)
def test_leaving_a_game_offers_one_tap_back_until_the_player_moves_on(table, way_out):
    table.open("?deal=12").play(*OPEN_WIN.moves[:3])
    if way_out == "a pasted deal":
        paste(table, "7")
    elif way_out == "Classic":
        table.switch_to(way_out)
    else:
        choose(table, "Today's deal") if way_out == "Daily deal" else table.press(way_out)
    offer = table.find("#resume")
    expect(offer).to_contain_text("deal 12, All face up, 3 moves")
    left_for = table.find("#deal").text_content()
    table.press("New deal")
    expect(table.find("#deal")).not_to_have_text(left_for)
    table.reload().press("Resume")
    table.expect_game(game_after(OPEN_WIN, 3))
    table.press("New deal")
    expect(offer).to_be_visible()
    table.play("deal")
    expect(table.reload().find("#resume")).to_have_count(0)


@pytest.mark.thorough
def test_a_reload_keeps_the_offer_of_a_visit_unless_it_was_dismissed(table):
    table.open("?deal=1").play("7D")
    expect(table.open().reload().find("#resume")).to_contain_text("deal 1, All face up, 1 move")
    table.press("Dismiss")
    expect(table.reload().find("#resume")).to_have_count(0)


def test_games_are_reviewed_shared_deleted_and_restored(table):
    table.open(BLUNDER.query(0)).play(*BLUNDER.moves)
    paste(table, CLASSIC_12345)
    table.open("?deal=1").play("7D")
    assert listed(table) == [
        "Deal 1: All face up · 1 move · In play",
        "Your position: Classic · 0 moves · Unfinished",
        "Deal 3: All face up · 6 moves · Unfinished",
    ]
    act_on(table, "Deal 3", "Share")
    table.press("Copy link to the game so far")
    assert (
        Game.parse(table.page.get_by_label("Link").input_value()).moves == game_after(BLUNDER).moves
    )
    table.press("Close")
    act_on(table, "Your position", "Share")
    with table.page.expect_download() as download:
        table.press("Save this game as a file")
    assert str(Game.parse(download.value.path().read_text()).position) == CLASSIC_12345
    table.press("Close")

    act_on(table, "Deal 3", "Review")
    expect(table.find("#review")).to_contain_text("After move 5")
    table.press("Back to my game")
    act_on(table, "Deal 1", "Delete")
    expect(table.button("Restore")).to_be_focused()
    expect(table.find("#resume")).to_have_count(0)
    assert len(saved_games(table)) == 2
    table.press("Restore")
    table.press("Close")
    act_on(table, "Deal 3", "Delete")
    expect(table.find(".games")).to_contain_text("Deal 3 is deleted")
    assert [row.partition(":")[0] for row in listed(table.reload())] == ["Deal 1", "Your position"]
    assert game_field(table, "deal") != "3"


def test_all_that_the_first_release_stored_opens_whole(new_table, server):
    stored = json.loads((RELEASED / "storage.json").read_text(encoding="utf-8"))
    entries = [{"name": name, "value": value} for name, value in stored.items()]
    state = {"origins": [{"origin": server, "localStorage": entries}]}
    table = new_table(storage_state=state)
    table.page.clock.set_fixed_time("2026-12-28T12:00Z")
    table.open("?deal=1")
    expect(table.find("html")).to_have_attribute("data-large-print", "true")
    assert sorted(listed(table)) == [
        "Daily Dec 1: All face up · 1 move · Unfinished",
        "Deal 12: All face up · 49 moves · Won",
        "Deal 1: All face up · 2 moves · In play",
        "Deal 3: All face up · 2 moves · Opened, but not played",
        "Deal 48: Classic · 6 moves · Stuck",
        "Your position: Classic · 1 move · Unfinished",
    ]
    table.press("Redo")
    table.expect_game(Game.parse("deal: 1\nmoves: 7D 7C 5S"))
    assert figures(table)["Won"] == ["1", "50%"]
    act_on(table, "Your position", "Resume")
    table.expect_game(Game.parse(f"{CLASSIC_12345}moves: AD"))


@pytest.mark.thorough
def test_restart_keeps_the_won_game_and_each_line_says_where_it_parted(new_table):
    table, other = new_table().open("?deal=12"), new_table().open("?deal=1")
    play_quickly(table, OPEN_WIN.moves)
    table.press("Restart")
    table.play("5C", "deal")
    assert listed(table) == [
        "Deal 12: All face up · 2 moves · In play",
        "Deal 12: All face up · 49 moves · Won",
    ]
    send(table, other, "Imported 1 game")
    choose(other, "Games")
    parted = [r"from move 2, dealing the reserve \(.*\d:\d\d", r"from move 2, 7♣"]
    expect(other.find(".games li")).to_contain_text(list(map(re.compile, parted)))


@pytest.mark.thorough
def test_a_position_opened_twice_is_one_game(table):
    table.open("?deal=2")
    for text in (CLASSIC_12345, "1", CLASSIC_12345):
        paste(table, text)
    assert len(listed(table)) == 1


def test_a_long_list_of_games_comes_a_page_at_a_time(table):
    table.open("?deal=1").page.evaluate("""() => { for (let deal = 2; deal < 42; deal++)
        app.saves.save(createGame({ deal: `${deal}`, steps: ["deal"] }), "playing"); }""")
    choose(table, "Games")
    expect(table.button("Resume")).to_have_count(30)
    table.press("Show older games")
    expect(table.button("Resume")).to_have_count(40)
