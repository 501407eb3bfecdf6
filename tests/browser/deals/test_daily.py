"""The daily deal: its date, its streak, its calendar and its link."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from harness.browser.coach import ask, choose, deal_after, game_field
from harness.browser.lines import winning_line
from harness.support import shipped_catalogue, thorough
from scorpion import Game, solve
from tests.browser.records import (
    FIGURES,
    figures,
    file_of,
    having,
    import_file,
    open_statistics,
    play_quickly,
    result,
    win_this_deal,
    winning_moves,
)

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; };"


def set_time(table, instant):
    table.page.clock.set_fixed_time(datetime.fromisoformat(instant))


def await_daily(table, day):
    expect(table.find("#deal")).to_contain_text(f"Daily Mar {day} · ")


def test_a_daily_streak_is_kept_across_midnight_and_a_late_win_adds_nothing(offline):
    table = offline("?deal=1", timezone_id="UTC", script=SHARE_SHEET)
    daily = table.find("#daily")
    set_time(table, "2027-03-10T23:50Z")
    table.reload().press("Daily")
    await_daily(table, 10)
    first, *rest = winning_moves(table)
    play_quickly(table, [first])
    set_time(table, "2027-03-11T00:10Z")
    play_quickly(table, rest)
    expect(table.find(".banner")).to_contain_text("Daily streak1")

    expect(daily).to_have_attribute("data-due", "")
    table.press("Daily")
    await_daily(table, 11)
    # On a clock that stands, the two wins would be in no order.
    set_time(table, "2027-03-11T00:20Z")
    banner = win_this_deal(table)
    expect(banner).to_contain_text("Daily streak2")
    expect(banner).to_contain_text(game_field(table, "notes")["grade"])
    expect(banner.locator(".record")).to_contain_text("streak")
    expect(daily).not_to_have_attribute("data-due", "")
    expect(banner).to_contain_text("Skill100%")
    table.press("Share")
    shared = table.page.wait_for_function("() => window.shared").json_value()
    assert shared["text"].endswith("no help. Daily streak 2. Skill 100%. Can you beat that?")
    assert f"deal={game_field(table, 'deal')}" in shared["url"]
    assert "moves" not in shared["url"]

    table.press("Daily")
    expect(table.button("March 12")).to_be_disabled()
    table.press("March 9")
    await_daily(table, 9)
    win_this_deal(table)
    choose(table, "Daily deal")
    for day in ("March 9, won on a later day", "March 10, won", "March 11, won"):
        expect(table.button(day)).to_be_visible()
    expect(table.find("dialog")).to_contain_text("daily streak 2, best 2")


def test_the_streak_of_results_from_the_first_release_keeps_its_value(table):
    days = [result(n, daily=f"2026-02-0{n}", at=1_780_000_000_000 + n) for n in (1, 2, 3)]
    open_statistics(table.open("?deal=1"))
    import_file(table, file_of(*days), "3")
    table.press("Close")
    assert figures(table)["Daily streak"] == ["0", "best 3"]


@pytest.mark.thorough
def test_a_won_daily_deal_starts_the_daily_streak(table):
    table.page.clock.set_fixed_time("2027-03-01T12:00:00")
    table.open("?deal=1").press("Menu")
    table.press("Daily deal")
    table.press("Play today's deal")
    expect(table.find("#deal")).not_to_have_text("Deal 1")
    game = Game.deal(table.page.url.partition("deal=")[2])
    play_quickly(table, [str(move) for move in solve(game.position).moves])
    panel = open_statistics(table)
    assert panel.evaluate(FIGURES)["Daily streak"] == ["1", "best 1"]
    expect(panel.locator("li")).to_contain_text("Won Daily Mar 1")


def shared_text(table):
    return table.page.wait_for_function("() => window.shared?.text").json_value()


def open_shared_daily(new_table, now, day="&daily=2026-01-10"):
    """The link to the daily deal of 10 January 2026."""
    table = new_table(timezone_id="UTC", script="navigator.share = async (it) => { shared = it; };")
    table.page.clock.set_fixed_time(datetime.fromisoformat(now))
    table.open(f"?deal={shipped_catalogue('open')[9].number}{day}")
    expect(table.find("#deal")).to_contain_text("Daily Jan 10")
    return table


@pytest.mark.parametrize("now", ["2026-01-09T12:00Z", thorough("2026-01-10T12:00Z")])
def test_the_daily_deal_of_today_or_of_a_zone_ahead_needs_only_its_number(new_table, now):
    assert game_field(open_shared_daily(new_table, now, day=""), "notes")["daily"] == "2026-01-10"


@pytest.mark.parametrize("day", [thorough(""), "&daily=2026-05-29", thorough("&daily=soon")])
def test_a_deal_that_was_once_the_daily_is_just_a_deal(table, day):
    table.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-01T12:00Z"))
    table.open(f"?deal=501158&rules=classic{day}")
    table.page.evaluate("app.dealer.daily('classic', '2026-12-01')")
    play_quickly(table, winning_line(501158, "classic"))
    expect(table.find(".banner")).to_contain_text("Deal 501158")
    expect(table.find(".banner")).not_to_contain_text("later day")


@pytest.mark.parametrize(
    ("now", "banner", "shared", "day"),
    [
        thorough("2026-01-10T12:00Z", "Daily streak1", "no help.", "January 10, won"),
        thorough("2026-01-09T12:00Z", "Daily streak1", "no help.", "January 10, won"),
        ("2026-01-12T12:00Z", "Won on a later day", "later day.", "January 10, won on a later day"),
    ],
)
def test_a_shared_daily_link_is_the_daily_deal(new_table, now, banner, shared, day):
    table = open_shared_daily(new_table, now)
    play_quickly(table, winning_line(game_field(table, "deal")))
    expect(table.find(".banner")).to_contain_text(banner)
    expect(table.find(".banner")).not_to_contain_text("Streak")
    expect(table.find(".banner")).to_contain_text("%")
    table.press("Share")
    assert f"{shared} Skill" in shared_text(table)
    assert "&daily=2026-01-10&beat=" in table.page.evaluate("shared.url")
    choose(table, "Daily deal")
    expect(table.button(day)).to_be_visible()


@pytest.mark.thorough
def test_a_win_by_show_me_is_shared_as_such(new_table):
    table = open_shared_daily(new_table, "2026-01-10T12:00Z")
    expect(ask(table, "Show me")).to_contain_text("Move 1 of")
    table.press("Dismiss")
    play_quickly(table, winning_line(game_field(table, "deal")))
    table.press("Share")
    assert "with the help of Show me" in shared_text(table)


@pytest.mark.parametrize(
    ("instant", "zone", "date", "deals"),
    [
        ("2026-01-01T03:00Z", "America/Los_Angeles", "2025-12-31", (519264, 580731)),
        thorough("2026-01-01T03:00Z", "UTC", "2026-01-01", (500003, 500006)),
        thorough("2045-07-01T13:00Z", "Pacific/Auckland", "2045-07-02", (513650, 557031)),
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


@pytest.mark.thorough
def test_a_month_of_daily_deals_earns_a_trophy_with_its_last_day(table):
    table.page.clock.set_fixed_time(datetime(2027, 3, 10, 12, tzinfo=UTC))
    days = [result(day, daily=f"2027-02-{day:02}") for day in range(1, 29)]
    table.open("?deal=12")
    for won, trophies in ((days[:-1], 0), ([{**days[-1], "late": True}], 1)):
        open_statistics(table)
        import_file(table, file_of(*won), "Imported")
        table.press("Close")
        choose(table, "Daily deal")
        expect(table.find(".trophy")).to_have_count(0)
        table.press("Earlier month")
        expect(table.find(".trophy")).to_have_count(trophies)
        table.press("Close")


def test_the_win_that_completes_a_month_shows_its_trophy(new_table):
    days = [result(day, daily=f"2027-02-{day:02}") for day in range(1, 27)]
    table = new_table(script=having(*days), timezone_id="UTC")
    for day, trophies in ((27, []), (28, ["Trophy: you won every daily deal of February 2027."])):
        set_time(table, f"2027-02-{day}T12:00Z")
        table.open("?deal=1").press("Daily")
        expect(table.find("#deal")).to_contain_text(f"Daily Feb {day}")
        expect(win_this_deal(table).locator(".trophy")).to_have_text(trophies)
