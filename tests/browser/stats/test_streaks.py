"""A loss ends a streak until that game is won, unless its deal was unwinnable."""

import pytest
from playwright.sync_api import expect

from harness.browser.lines import CLASSIC_WIN, STUCK, lost_line, winning_line
from harness.browser.table import assert_accessible, game_after
from scorpion import solve
from tests.browser.records import (
    FIGURES,
    act_on,
    figures,
    file_of,
    import_file,
    open_statistics,
    play_quickly,
    result,
    win_deals,
)


@pytest.mark.thorough
def test_a_loss_counts_until_that_game_is_won(table):
    lost = lost_line()
    win_deals(table, 1, 2)
    play_quickly(table.open(lost.query(0)), lost.moves)
    assert figures(table.reload())["Streak"] == ["2", "best 2"]

    table.open("?deal=7").open(lost.query(0)).press("Undo")
    assert (figures(table)["Streak"], figures(table)["Won"]) == (["0", "best 2"], ["2", "67%"])
    win_deals(table, 4, 10)
    act_on(table, f"Deal {lost.deal}", "Review")
    expect(table.find("#review")).to_contain_text("could no longer win")
    table.press("Back to my game")
    assert (figures(table)["Streak"], figures(table)["Won"]) == (["2", "best 2"], ["4", "80%"])

    line = winning_line(lost.deal)
    table.open(f"?deal={lost.deal}&moves={','.join(line[:-1])}").play(line[-1])
    assert figures(table)["Streak"] == ["2", "best 2"]
    table.open(lost.query(0)).press("Restart")
    play_quickly(table, line)
    assert (figures(table)["Streak"], figures(table)["Won"]) == (["5", "best 5"], ["6", "100%"])


@pytest.mark.thorough
def test_an_unwinnable_deal_left_by_the_address_bar_breaks_no_streak_on_the_win_screen(table):
    win_deals(table, 1)
    table.open("?deal=7").play("deal")
    win_deals(table, 2)
    expect(table.find(".banner")).to_contain_text("Streak2")
    assert figures(table)["Streak"][0] == "2"


def test_streaks_and_records(new_table):
    table = new_table((348, 261), timezone_id="Pacific/Auckland")
    table.page.clock.set_fixed_time("2027-03-01T12:00:00Z")  # 2 March there
    panel = open_statistics(table.open("?deal=1"))
    days = ["02-20", "02-21", "02-22", "02-28", "03-01"]
    history = [result(i, daily=f"2027-{day}") for i, day in enumerate(days)]
    history += [
        result(5, "stuck", winnable=True),
        result(6, moves=55, elapsed=61_000),
        result(7, "playing", winnable=False),
        result(8, moves=50, assists=["verdict", "<b>hint</b>"]),
        result(9, "playing", deal="1006", winnable=True),
        result(10, "stuck", assists=["link"], winnable=True),
        result(11, moves=40, elapsed=9000, assists=["solution"]),
        result(12, "playing", deal="9" * 20, winnable=True),
        result(13, "stuck", rules="classic"),
    ]
    import_file(table, file_of(*history), "Imported 14 games")
    assert panel.evaluate(FIGURES) == {
        "Played": ["13", "1 in play"],
        "Won": ["8", "73%"],
        "Streak": ["3", "best 5"],
        "Daily streak": ["2", "best 3"],
        "Your best": ["Without help", "With help"],
        "Wins": ["6", "2"],
        "Best time": ["1:01", "5:00"],
    }
    expect(panel).to_contain_text("with the coach, <b>hint</b>")
    expect(panel.locator("li", has_text="Deal 1007").locator("b")).to_have_text("Unfinished")
    assert_accessible(table)
    table.press("Close")
    table.page.clock.set_fixed_time("2027-03-02T12:00:00Z")
    assert figures(table)["Daily streak"] == ["0", "best 3"]


@pytest.mark.thorough
def test_an_unwinnable_deal_spares_the_streak_once_it_is_left(new_table):
    assert solve(game_after(STUCK, 0).position).verdict == "unwinnable"
    table = new_table().open("?deal=56&rules=classic")
    play_quickly(table, CLASSIC_WIN.moves)
    play_quickly(table.open("?deal=48&rules=classic"), STUCK.moves)
    outcomes = open_statistics(table).locator("li b")
    table.page.wait_for_function(
        "() => Object.values(localStorage).some((text) => text.includes('\"winnable\":false'))",
    )
    expect(outcomes).to_have_text(["Stuck", "Won"])
    panel = open_statistics(table.open("?deal=1&rules=classic"))
    expect(outcomes).to_have_text(["Could not be won", "Won"])
    assert panel.evaluate(FIGURES)["Streak"] == ["1", "best 1"]
    table.press("Review Deal 48")
    expect(table.find("#review")).to_contain_text("could not be won from the start")
    table.expect_game(game_after(STUCK))
