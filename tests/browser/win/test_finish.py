"""What needs no search: the catalogue's deals, and Finish."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from scorpion import Game
from tests.browser.coach import choose, game_field, paste, setting
from tests.browser.lines import CLASSIC_WIN, OPEN_WIN
from tests.browser.table import game_after
from tests.support import shipped_catalogue

LAST_SUIT = "rules: open\nreserve:\n1: KD QD JD TD 9D {}\n2: {}\n3: {}\n4:\n5:\n6:\n7:"


def grades(rules):
    return dict(shipped_catalogue(rules))


def deal_after(table, action):
    before = table.find("#deal").text_content()
    action()
    expect(table.find("#deal")).not_to_have_text(before)
    return int(game_field(table, "deal"))


def test_new_deals_are_winnable_and_of_the_grade_chosen(new_table):
    # A newcomer's welcome would take the place of the notice.
    table = new_table(settings={"welcomed": True})
    first = int(game_field(table.open(), "deal"))
    expect(table.notice).to_have_text(
        f"This deal is winnable. Difficulty: {grades('open')[first]}."
    )
    expect(table.reload().find("#deal")).to_have_attribute("data-kind", "winnable")
    table.play("deal")
    assert deal_after(table, lambda: table.switch_to("Classic")) in grades("classic")
    for grade in ("easy", "medium", "hard"):
        setting(table, "New deals", grade.title())
        assert grades("classic")[deal_after(table, lambda: table.press("New deal"))] == grade
    assert deal_after(table, lambda: table.switch_to("All face up")) == first
    setting(table, "New deals", "Any shuffle")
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
    assert deal_after(table, lambda: choose(table, "Today's deal")) == deals[0]
    assert game_field(table.reload(), "notes")["daily"] == date
    table.play("deal")
    table.switch_to("Classic")
    expect(table.find("#rule-set")).to_have_text("Classic")
    table.expect_game(Game.deal(deals[1], "classic"))
    table.switch_to("All face up")
    table.expect_game(Game.parse(f"deal: {deals[0]}\nmoves: deal"))


@pytest.mark.parametrize(
    "body",
    ["<html>A login page", '{"open": [1, 0, 0]}', f'{{"open": {[2] * 10_001}}}'],
    ids=range(3),
)
def test_a_catalogue_that_does_not_load_stops_no_play(table, body):
    table.page.route("**/*.json", lambda route: route.fulfill(body=body))
    expect(table.open().notice).to_contain_text("did not load")
    table.expect_game(Game.deal(game_field(table, "deal")))
    choose(table, "Today's deal")
    expect(table.notice).to_contain_text("no daily deal")
    table.page.unroute_all()
    assert deal_after(table, lambda: table.press("New deal")) in grades("open")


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


def test_finish_is_offered_for_the_first_game_on_the_table_too(table):
    table.open(OPEN_WIN.query(-2)).press("Finish")
    expect(table.find("[data-status]")).to_have_attribute("data-status", "won")


@pytest.mark.parametrize("line", [OPEN_WIN, CLASSIC_WIN], ids=["open", "classic"])
def test_a_plain_finish_wins_and_needs_every_card_in_sight(modules, line):
    script = """async ([deal, rules, steps]) => {
        const { obviousFinish } = await import("/engine/finish.js");
        const { createGame } = await import("/engine/game.js");
        return createGame({ deal, rules, steps }).positions.map(obviousFinish); }"""
    finishes = modules.evaluate(script, [str(line.deal), line.rules, line.moves])[:-1]
    assert finishes[-1]
    for played, finish in enumerate(finishes):
        if finish is not None:
            game = game_after(line, played)
            assert not game.position.reserve
            assert not any(game.position.face_down)
            for move in finish:
                game.play(move)
            assert game.status == "won"
