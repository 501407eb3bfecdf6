"""What needs no search: the catalogue's deals, Finish, one's own game, and the coach's absence."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from scorpion import Game
from scorpion.web.export import export_site
from tests.browser.coach import choose, game_field, hint, setting
from tests.browser.harness import static_host
from tests.browser.lines import CLASSIC_WIN, OPEN_WIN
from tests.browser.table import game_after
from tests.support import shipped_catalogue

OWN_GAME = "Open or save a game"
LAST_SUIT = "rules: open\nreserve:\n1: KD QD JD TD 9D {}\n2: {}\n3: {}\n4:\n5:\n6:\n7:"


def grades(rules):
    return dict(shipped_catalogue(rules))


def deal_after(table, action):
    before = table.find("#deal").text_content()
    action()
    expect(table.find("#deal")).not_to_have_text(before)
    return int(game_field(table, "deal"))


def paste(table, text):
    choose(table, OWN_GAME)
    table.find("textarea").fill(text)
    table.press("Play this")
    expect(table.find("dialog:not(:has(.problem:not(:empty)))")).to_have_count(0)


def test_new_deals_are_winnable_and_of_the_grade_chosen(table):
    first = int(game_field(table.open(), "deal"))
    expect(table.notice).to_have_text(
        f"This deal is winnable. Difficulty: {grades('open')[first]}."
    )
    expect(table.reload().find("#deal")).to_have_attribute("data-kind", "winnable")
    table.play("deal")
    assert deal_after(table, lambda: table.press("Classic")) in grades("classic")
    for grade in ("easy", "medium", "hard"):
        setting(table, "New deals", grade.title())
        assert grades("classic")[deal_after(table, lambda: table.press("New deal"))] == grade
    assert deal_after(table, lambda: table.press("Open")) == first
    setting(table, "New deals", "Any deal")
    deal_after(table, lambda: table.press("New deal"))
    assert game_field(table, "notes") == {}
    expect(table.notice).to_be_empty()


@pytest.mark.parametrize(
    ("instant", "zone", "date", "deals"),
    [
        ("2026-01-01T03:00Z", "America/Los_Angeles", "2025-12-31", (519264, 580731)),
        ("2026-01-01T03:00Z", "UTC", "2026-01-01", (500003, 500006)),
        ("2045-07-01T13:00Z", "Pacific/Auckland", "2045-07-02", (513650, 557031)),
    ],
)
def test_the_daily_deal_follows_the_local_date_for_ever(new_table, instant, zone, date, deals):
    table = new_table(timezone_id=zone)
    table.page.clock.set_fixed_time(datetime.fromisoformat(instant))
    table.open("?deal=1")
    assert deal_after(table, lambda: choose(table, "Daily deal")) == deals[0]
    assert game_field(table.reload(), "notes")["daily"] == date
    table.play("deal")
    table.press("Classic")
    expect(table.button("Classic")).to_have_attribute("aria-pressed", "true")
    table.expect_game(Game.deal(deals[1], "classic"))
    table.press("Open")
    table.expect_game(Game.parse(f"deal: {deals[0]}\nmoves: deal"))


@pytest.mark.parametrize("body", [b"<html>A login page", b"\x01\x00\x00", b"\x02" + bytes(10_000)])
def test_a_catalogue_that_does_not_load_stops_no_play(table, body):
    table.page.route("**/*.bin", lambda route: route.fulfill(body=body))
    expect(table.open().notice).to_contain_text("did not load")
    table.expect_game(Game.deal(game_field(table, "deal")))
    choose(table, "Daily deal")
    expect(table.notice).to_contain_text("no daily deal")
    table.page.unroute_all()
    assert deal_after(table, lambda: table.press("New deal")) in grades("open")


def test_the_static_export_deals_offline_and_puts_the_coach_away(new_table, tmp_path):
    export_site(tmp_path / "game")
    with static_host(tmp_path) as host:
        table = new_table(address=f"{host}game/", service_workers="allow").open("?deal=1")
        table.wait_until_kept_offline()
        Game.deal(1).play(hint(table))
        expect(table.notice).to_contain_text("A simple hint: this copy of the game has no coach")
        choose(table, OWN_GAME)
        expect(table.find("dialog")).to_contain_text("needs a Scorpion server")
        table.press("Close")
    assert [url for url in table.requests if "api/" in url] == []
    table.page.context.set_offline(True)
    assert deal_after(table, lambda: table.press("New deal")) in grades("open")


def test_a_coach_turned_off_is_put_away_with_a_word_of_why(table):
    table.open("?deal=1").press("Menu")
    expect(table.button("Can I still win?").or_(table.button("Review"))).to_have_count(0)
    table.press("Where is the coach?")
    expect(table.find("#coach")).to_contain_text("turned off")
    table.press("Menu")
    expect(table.page.get_by_label("Sound")).to_be_visible()
    for label in ("Hints", "Say after every move"):
        expect(table.page.get_by_label(label)).to_be_hidden()


def test_finish_is_offered_only_for_a_plain_rest_and_is_no_assist(table):
    # Winnable, but 6D loses it.
    tricky = LAST_SUIT.format("6D", "8D 5D 7D", "AD 3D 2D 4D")
    paste(table.open("?deal=1"), tricky)
    table.expect_game(Game.parse(tricky))
    expect(table.button("Finish")).to_have_count(0)
    paste(table, LAST_SUIT.format("", "2D AD 8D 7D", "4D 3D 6D 5D"))
    table.press("Finish")
    expect(table.find("[data-status]")).to_have_attribute("data-status", "won")
    assert game_field(table, "assists") == []


@pytest.mark.parametrize("line", [OPEN_WIN, CLASSIC_WIN], ids=["open", "classic"])
def test_a_plain_finish_wins_and_needs_every_card_in_sight(table, line):
    script = """async () => { const { plainFinish } = await import("./features/coach/plain.js");
        return (await import("./core/session.js")).state.game.positions.map(plainFinish); }"""
    finishes = table.open(line.query()).page.evaluate(script)[:-1]
    assert finishes[-1]
    for played, finish in enumerate(finishes):
        if finish is not None:
            game = game_after(line, played)
            assert not game.position.reserve
            assert not any(game.position.face_down)
            for move in finish:
                game.play(move)
            assert game.status == "won"


def test_a_pasted_position_is_played_saved_and_opened_again(table, tmp_path):
    paste(table.open("?deal=1"), str(Game.deal(12345, "classic").position).lower())
    table.expect_game(Game.deal(12345, "classic"))
    table.play("AD")
    choose(table, OWN_GAME)
    with table.page.expect_download() as download:
        table.press("Save this game as a file")
    text = download.value.path().read_text()
    game = Game.parse("rules: classic\ndeal: 12345\nmoves: AD")
    assert Game.parse(text).positions == game.positions
    (tmp_path / "game.txt").write_text(text, encoding="utf-16")
    choose(table.open("?deal=1"), OWN_GAME)
    with table.page.expect_file_chooser() as chooser:
        table.press("Open a file")
    chooser.value.set_files(tmp_path / "game.txt")
    table.expect_game(game)


def test_bad_text_is_refused_with_its_cause_and_nothing_is_lost(table):
    text = "deal: 1\nmoves: 7D <b>9X</b>"
    paste(table.open(OPEN_WIN.query(3)), text)
    problem = table.find("dialog .problem")
    expect(problem).to_contain_text("line 2")
    expect(problem).to_contain_text("<b>9X</b>")
    assert all("422" in logged or logged.endswith("api/parse") for logged in table.problems)
    table.problems.clear()
    huge = {"name": "film.txt", "mimeType": "text/plain", "buffer": bytes(2**21)}
    table.find("input[type=file]").set_input_files(huge)
    expect(problem).to_contain_text("larger than 1 MB")
    table.press("Close")
    table.expect_game(game_after(OPEN_WIN, 3))
    choose(table, OWN_GAME)
    expect(table.find("textarea")).to_have_value(text)
