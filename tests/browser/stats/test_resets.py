"""Resetting the statistics, and undoing that."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose
from tests.browser import RELEASED
from tests.browser.records import (
    FIGURES,
    figures,
    file_of,
    import_file,
    open_statistics,
    result,
    send,
    tiles,
    turn_to,
    win_deals,
)


@pytest.mark.thorough
def test_only_all_wins_read_a_hundred_percent_and_a_reset_can_be_undone(table):
    panel = open_statistics(table.open("?deal=1"))
    import_file(
        table, file_of(result(0, "stuck", winnable=True), *map(result, range(1, 200))), "200"
    )
    assert panel.evaluate(FIGURES)["Won"] == ["199", "99%"]
    table.press("Reset statistics")
    expect(panel).to_contain_text("No games yet")
    win_deals(table, 1)
    assert figures(table)["Won"] == ["1", "100%"]
    open_statistics(table)
    table.press("Undo the reset")
    assert panel.evaluate(FIGURES)["Won"] == ["200", "99%"]


@pytest.mark.thorough
def test_a_reset_spares_other_rule_sets_the_stars_and_the_game_in_hand(new_table):
    table, other = new_table(timezone_id="UTC"), new_table().open("?deal=1")
    table.page.clock.set_fixed_time(datetime(2027, 3, 10, 12, tzinfo=UTC))
    table.open("?deal=12").play("5C")
    panel = open_statistics(table)
    history = file_of(result(0, daily="2027-03-10"), result(1), result(2, rules="classic"))
    import_file(table, history, "Imported 3 games")
    table.button("Reset statistics").focus()
    table.keys("Enter")
    expect(panel.get_by_role("status")).to_contain_text("The count for All face up starts again")
    expect(table.button("Undo the reset")).to_be_focused()
    assert tiles(table)["Played"] == ["1", "1 in play"]
    assert turn_to(table, "classic")
    assert tiles(table)["Won"] == ["1", "100%"]
    table.press("Close")
    expect(table.find("#daily")).to_have_attribute("title", "Today's deal is won")
    choose(table, "Daily deal")
    expect(table.button("March 10, won")).to_be_visible()
    table.press("Close")
    send(
        table,
        other,
        "Imported 2 games. Games left out of the statistics, because you reset them: 2.",
    )


def test_older_games_that_are_imported_after_a_reset_are_shown(table):
    open_statistics(table.open("?deal=1"))
    import_file(table, file_of(result(100)), "Imported 1 game")
    table.press("Reset statistics")
    import_file(table, file_of(*map(result, range(8))), "Imported 8 games")
    assert tiles(table)["Played"][0] == "8"


def test_stored_results_and_resets_keep_the_figures_that_their_release_showed(new_table):
    kept = (RELEASED / "storage-with-devices.json").read_text(encoding="utf-8")
    table = new_table(
        script=f"if (!localStorage['scorpion:device']) Object.assign(localStorage, {kept});"
    )
    for _ in range(2):
        shown = figures(table.open("?deal=3"))
        assert (shown["Played"][0], shown["Won"], shown["Streak"]) == (
            "6",
            ["2", "50%"],
            ["1", "best 1"],
        )
    panel = open_statistics(table)
    states = ["Stuck", "Won", "In play", "Unfinished", "Won", "Unfinished"]
    expect(panel.locator("li b")).to_have_text(states)
    table.press("Undo the reset")
    assert tiles(table)["Played"][0] == "7"
    assert turn_to(table, "classic")
    assert tiles(table)["Played"][0] == "1"
