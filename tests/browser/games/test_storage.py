"""Saved games, and storage that is refused, full or corrupt."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose, game_field, paste
from harness.browser.lines import OPEN_WIN
from harness.browser.table import game_after
from harness.support import CLASSIC_12345, thorough
from scorpion import Game
from tests.browser.records import FULL_STORAGE, NO_STORAGE, saved_games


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


@pytest.mark.parametrize("script", [NO_STORAGE, thorough(FULL_STORAGE)], ids=["blocked", "full"])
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


@pytest.mark.thorough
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


@pytest.mark.thorough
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


@pytest.mark.thorough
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


def test_a_tapped_move_is_drawn_first_and_saved_even_if_the_tab_closes(new_table):
    table = new_table().open("?deal=12")
    other = new_table(beside=table).open("?deal=1")
    # No frame ever comes, so only the closing can save it.
    table.page.evaluate("() => { IntersectionObserver.prototype.observe = () => {}; }")
    table.tap(table.card("5C"))
    assert table.columns() == [list(map(str, c)) for c in game_after(OPEN_WIN, 1).position.columns]
    assert saved_games(table) == {}
    table.page.goto("about:blank")
    other.page.wait_for_function("() => Object.keys(localStorage).join().includes(':game:')")
    assert [game["value"]["steps"] for game in saved_games(other).values()] == [["5C"]]
