"""The daily deal, the win screen, and deals at the player's level."""

from datetime import datetime

from playwright.sync_api import expect

from tests.browser.coach import choose, game_field
from tests.browser.lines import winning_line
from tests.browser.records import (
    figures,
    file_of,
    import_file,
    open_statistics,
    play_quickly,
    result,
)

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; };"


def winning_moves(table):
    return winning_line(game_field(table, "deal"))


def win(table):
    play_quickly(table, winning_moves(table))
    expect(table.find(".banner")).to_contain_text("You won")
    return table.find(".banner")


def set_time(table, instant):
    table.page.clock.set_fixed_time(datetime.fromisoformat(instant))


def await_daily(table, day):
    expect(table.find("#deal")).to_contain_text(f"Daily Mar {day} · ")


def next_deal(table, button):
    before = table.find("#deal").inner_text()
    table.press(button)
    expect(table.find("#deal")).not_to_have_text(before)
    return table.find("#deal").inner_text().rpartition(" · ")[2]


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
    banner = win(table)
    expect(banner).to_contain_text("Daily streak2")
    expect(banner).to_contain_text(game_field(table, "notes")["grade"])
    expect(banner.locator(".record")).to_contain_text("streak")
    expect(daily).not_to_have_attribute("data-due", "")
    table.press("Share")
    shared = table.page.wait_for_function("() => window.shared").json_value()
    assert shared["text"].endswith("no help. Daily streak 2. Skill 100%. Can you beat that?")
    assert f"deal={game_field(table, 'deal')}" in shared["url"]
    assert "moves" not in shared["url"]

    table.press("Daily")
    expect(table.button("March 12")).to_be_disabled()
    table.press("March 9")
    await_daily(table, 9)
    win(table)
    choose(table, "Daily deal")
    for day in ("March 9, won late", "March 10, won", "March 11, won"):
        expect(table.button(day)).to_be_visible()
    expect(table.find("dialog")).to_contain_text("daily streak 2, best 2")


def test_the_streak_of_results_from_the_first_release_keeps_its_value(table):
    days = [result(n, daily=f"2026-02-0{n}", at=1_780_000_000_000 + n) for n in (1, 2, 3)]
    open_statistics(table.open("?deal=1"))
    import_file(table, file_of(*days), "3")
    table.press("Close")
    assert figures(table)["Daily streak"] == ["0", "best 3"]


def test_without_a_share_sheet_the_line_is_there_to_copy(new_table):
    table = new_table(script="delete Navigator.prototype.share").open("?deal=12")
    moves = len(winning_moves(table))
    win(table)
    table.press("Share")
    line = table.find("dialog textarea").input_value()
    assert line.startswith(f"Scorpion deal 12 (All face up): won in {moves} moves, ")


def test_deals_step_up_after_wins_without_help_and_down_after_losses(table):
    expect(table.open().find("#deal")).to_contain_text("easy")
    table.press("Hint")
    expect(table.find("[data-hint]")).to_have_count(1)
    grades = []
    for _ in range(4):
        win(table)
        grades.append(next_deal(table, "Play another"))
    grades.append(next_deal(table, "New deal"))
    for _ in range(2):
        table.play("deal")
        grades.append(next_deal(table, "New deal"))
    assert grades == ["easy", "medium", "hard", "expert", "expert", "hard", "medium"]
