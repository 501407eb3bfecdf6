"""Addresses, links and saved games."""

import json
import re

import pytest
from playwright.sync_api import expect

from scorpion import Game
from tests.browser.coach import choose, game_field, paste
from tests.browser.harness import INSECURE_HOST
from tests.browser.lines import CLASSIC_WIN, OPEN_WIN
from tests.browser.records import (
    FULL_STORAGE,
    NO_STORAGE,
    saved_games,
)
from tests.browser.table import game_after
from tests.support import CLASSIC_12345


def test_the_bare_address_deals_afresh_and_offers_the_unfinished_game(table):
    table.open()
    first = re.fullmatch(r".*\?deal=(\d+)", table.page.url)[1]
    table.expect_game(Game.deal(first))
    expect(table.button("Resume")).to_have_count(0)
    table.open(OPEN_WIN.query(5)).open(CLASSIC_WIN.query()).open()
    fresh = re.fullmatch(r".*\?deal=(\d+)", table.page.url)[1]
    assert fresh not in (str(OPEN_WIN.deal), str(CLASSIC_WIN.deal))
    table.expect_game(Game.deal(fresh))
    table.press("Resume")
    table.expect_game(game_after(OPEN_WIN, 5))
    assert table.page.url == f"{table.address}?deal=12"


def test_a_reload_and_a_closed_tab_keep_moves_undo_and_redo(new_table):
    table = new_table().open(OPEN_WIN.query(2))
    table.play(*OPEN_WIN.moves[2:5])
    table.press("Undo")
    table.reload().expect_game(game_after(OPEN_WIN, 4))
    later = new_table(beside=table)
    table.page.close()
    later.open("?deal=12").press("Redo")
    later.expect_game(game_after(OPEN_WIN, 5))
    for _ in range(5):
        later.press("Undo")
    later.expect_game(game_after(OPEN_WIN, 0))


def test_a_link_with_moves_leaves_the_saved_game_within_reach(table):
    table.open("?deal=1&moves=7D,7C").open("?deal=1&moves=deal")
    table.expect_game(Game.parse("deal: 1\nmoves: deal"))
    table.press("Resume")
    table.expect_game(Game.parse("deal: 1\nmoves: 7D 7C"))


def test_links_are_read_in_any_case(table):
    table.open("?deal=0012&rules=OPEN&moves=5c,7c,8h,9s,9c,10s,ks-3")
    table.expect_game(game_after(OPEN_WIN, 7))


@pytest.mark.parametrize(
    "query",
    [
        "?deal=56&amp;rules=classic&amp;amp;moves=5D,8S",
        "?deal=56&#38;rules=classic&#x26;moves=5D,8S",
        "?Deal=56&RULE=Classic&move=5D&moves=8S).",
        "?from=mail?deal=56&variant=classic&mode=dark&moves=5D,8S,",
    ],
)
def test_a_link_that_a_mail_or_a_chat_has_mangled_keeps_its_game(table, query):
    table.open(query).expect_game(game_after(CLASSIC_WIN, 2))
    assert table.page.url.endswith("deal=56&rules=classic")
    table.play(CLASSIC_WIN.moves[2])
    table.reload().expect_game(game_after(CLASSIC_WIN, 3))


def test_a_bad_link_explains_itself_and_keeps_the_saved_game(table):
    table.open(OPEN_WIN.query(5))
    causes = {
        "?deal=0": "a deal number is",
        "?deal=-1": "a deal number is",
        "?deal=1e3": "not “1e3”",
        "?deal=1" + "0" * 20: "at most 20 digits",
        "?deal=<img src=x>": "<img src=x>",
        "?deal=12&rules=constructor": "the rules are open, classic, ",
        "?deal=12&deal=13": "deal= twice",
        "?deal=1#moves=7D": "after a #",
        "?moves=7D": "no deal number",
        "?deal=12&moves=5C,restart": "move 2, “restart”, is not a move",
        "?deal=12&moves=5C,5C": "move 2, 5C, is not legal",
        "?deal=12&moves=deal,deal": "reserve is empty",
        "?deal=12&moves=" + "5C," * 10_001: "more than 10000 moves",
    }
    for query, cause in causes.items():
        expect(table.open(query).find("#bad-link")).to_contain_text(cause)
        table.expect_game(game_after(OPEN_WIN, 5))


def test_a_bad_link_on_a_first_visit_deals_a_game(table):
    expect(table.open("?deal=x").find("#bad-link")).to_contain_text("fresh deal")
    table.press("Dismiss")
    expect(table.find("#bad-link")).to_have_count(0)
    expect(table.find("[data-card]")).to_have_count(49)


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["blocked", "full"])
def test_refused_storage_is_reported_and_play_goes_on(new_table, script):
    table = new_table(script=script).open("?deal=12")
    table.play(OPEN_WIN.moves[0])
    expect(table.find("#not-saving")).to_contain_text("not saving")
    table.play(*OPEN_WIN.moves[1:3])
    table.switch_to("Classic")
    table.switch_to("All face up")
    table.expect_game(game_after(OPEN_WIN, 3))
    table.press("Hint")
    expect(table.find("[data-hint]")).to_be_visible()
    expect(table.find("#not-saving")).to_be_visible()


def test_the_warning_goes_once_all_that_was_refused_is_saved(new_table):
    table = new_table(script=f"window.setItem = Storage.prototype.setItem; {FULL_STORAGE}")
    table.open("?deal=1").play("7D")
    table.switch_to("Classic")
    table.press("Dismiss")
    expect(table.find("#not-saving")).to_be_visible()
    table.page.evaluate("void (Storage.prototype.setItem = setItem)")
    table.play("deal")
    expect(table.find("#not-saving")).to_have_count(0)
    assert len(saved_games(table)) == 2


def test_lasting_storage_is_asked_for_once_there_is_a_game_to_keep(new_table):
    script = "window.asked = 0; StorageManager.prototype.persist = async () => ++asked;"
    table = new_table(script=script).open("?deal=1")
    assert table.page.evaluate("asked") == 0
    table.play("7D", "7C")
    assert table.page.evaluate("asked") == 1


def test_corrupt_storage_does_not_stop_play(table):
    table.open("?deal=12").play(*OPEN_WIN.moves[:3])
    ((key, good),) = saved_games(table).items()
    damage = [
        {"steps": ["KS"]},
        {"steps": [None, 7]},
        {"steps": "5C"},
        {"cursor": 99},
        {"cursor": "1"},
        {"elapsed": "long"},
        {"assists": 1},
        {"notes": None},
        {"rules": "wasp"},
        {"id": None},
        {"deal": None, "start": {"columns": [[]]}},
    ]
    texts = ["{", "null", "[]", json.dumps({**good, "version": 2})]
    texts += [json.dumps({**good, "value": {**good["value"], **change}}) for change in damage]
    # A page of the same origin with no game on it, which would save over the damage as it closed.
    table.page.route("**/blank", lambda route: route.fulfill(body="", content_type="text/html"))
    for text in texts:
        table.page.goto(table.address + "blank")
        table.page.evaluate(
            """([key, text]) => {
                localStorage.clear();
                for (const name of [key, "scorpion:setting:sound", "scorpion:setting:rules"])
                    localStorage.setItem(name, text);
            }""",
            [key, text],
        )
        table.open("?deal=12").play(OPEN_WIN.moves[0])
        table.expect_game(game_after(OPEN_WIN, 1))


@pytest.mark.parametrize("host", ["127.0.0.1", INSECURE_HOST])
def test_links_to_the_deal_and_the_game_are_copied(new_table, server, host):
    table = new_table(address=server.replace("127.0.0.1", host)).open(CLASSIC_WIN.query(14))
    assert table.page.evaluate("isSecureContext") == (host != INSECURE_HOST)
    table.press("Deal 56")
    field = table.frame.get_by_label("Deal number")
    for name, query in (
        ("Copy link to this deal", "?deal=56&rules=classic"),
        ("Copy link to the game so far", CLASSIC_WIN.query(14)),
    ):
        table.press(name)
        expect(table.find("dialog")).to_contain_text("Link copied")
        field.fill("")
        field.press("ControlOrMeta+v")
        expect(field).to_have_value(table.address + query)


def test_only_the_latest_games_are_kept_but_an_unfinished_one_outlasts_them(table):
    table.open("?deal=12").play(*OPEN_WIN.moves[:2])
    table.open("?deal=1").page.evaluate("""async () => {
        const { saves } = app;
        for (let deal = 2; deal < 230; deal++)
            saves.save(createGame({ deal: String(deal), steps: ["deal"] }), "playing");
    }""")
    table.open("?deal=2").open("?deal=12").expect_game(game_after(OPEN_WIN, 2))
    assert len(saved_games(table)) == 201


def test_help_before_the_first_move_is_remembered_but_is_no_game_to_resume(table):
    table.open("?deal=1").press("Hint")
    expect(table.find("[data-hint]")).to_be_visible()
    assert game_field(table.reload(), "assists") == ["hint"]
    expect(table.open().button("Resume")).to_have_count(0)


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


@pytest.mark.parametrize("script", [FULL_STORAGE, NO_STORAGE], ids=["full", "blocked"])
def test_a_change_of_language_loses_nothing_that_storage_has_refused(new_table, script):
    table = new_table(script=script).open("?deal=12")
    table.play("5C")
    paste(table, CLASSIC_12345)
    table.play("deal")
    game = Game.parse(f"{CLASSIC_12345}moves: deal")
    table.expect_game(game)
    before = table.columns()
    choose(table, "Settings")
    with table.page.expect_navigation(wait_until="load"):
        table.find("dialog").get_by_label("Language").select_option("de")
    expect(table.find("html")).to_have_attribute("lang", "de")
    assert table.ready().columns() == before
    assert table.page.evaluate("[app.saves.count(), app.results.all().length]") == [2, 2]
    expect(table.find("#not-saving")).to_be_visible()


def test_a_name_that_another_page_gave_the_window_stores_nothing(table):
    unsaved = [["setting:large-print", json.dumps({"version": 1, "value": True})]]
    table.open("?deal=1").page.evaluate(
        "(unsaved) => { window.name = JSON.stringify({ name: '', unsaved }); }", unsaved
    )
    expect(table.open("?deal=2").reload().find("html")).to_have_attribute(
        "data-large-print", "false"
    )
