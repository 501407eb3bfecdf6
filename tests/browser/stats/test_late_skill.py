"""A skill that was not ready when the game ended."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import paste
from harness.browser.lines import OPEN_WIN, STUCK
from harness.browser.table import game_after
from harness.support import run_of
from tests.browser.records import open_statistics, play_quickly

# The coach as the statistics see it: each question waits in `asked` for the test to answer it.
STAND_IN = """() => { window.asked = [];
    app.gameOdds.skillIn = ({ deal, cursor }) =>
        new Promise((answer) => asked.push({ deal, cursor, answer })); }"""
ASKED = "asked.map(({ deal, cursor }) => [Number(deal), cursor])"


def end_unweighed(table, line):
    table.open(line.query(0)).page.evaluate(STAND_IN)
    play_quickly(table, line.moves)
    table.expect_game(game_after(line))


def test_share_does_not_wait_for_it(table):
    end_unweighed(table, OPEN_WIN)
    table.press("Share")
    expect(table.find("textarea")).to_have_value(re.compile(r"no help\. http.*-49-none$"))


def test_a_stored_one_is_shared_without_working_it_out_again(table):
    end_unweighed(table, OPEN_WIN)
    table.page.evaluate("asked.forEach(({ answer }) => answer(41))")
    table.page.evaluate("app.opener.open(app.session.state.game)")
    table.press("Share")
    expect(table.find("textarea")).to_have_value(re.compile("-49-none-41$"))


def test_a_later_visit_works_it_out_though_the_win_was_taken_back(table):
    end_unweighed(table, OPEN_WIN)
    table.page.evaluate("app.session.jumpTo(0)")
    table.open("?deal=1").page.wait_for_function("() => app.results.all()[0].skill")
    expect(open_statistics(table)).to_contain_text("Your last game: 67%.")


def test_statistics_tries_each_once_and_one_at_a_time(table):
    end_unweighed(table, STUCK)
    table.page.evaluate(f"app.opener.openGiven({{ deal: '{OPEN_WIN.deal}' }})")
    table.page.wait_for_function("() => asked.length > 2")
    play_quickly(table, OPEN_WIN.moves)
    table.page.evaluate("window.late = asked[2]; asked.length = 0")

    panel = open_statistics(table)
    table.page.wait_for_timeout(200)
    assert table.page.evaluate(ASKED) == []
    table.page.evaluate("late.answer(undefined)")
    table.page.wait_for_function("() => asked.length")
    table.page.evaluate("asked[0].answer(41)")
    expect(panel).to_contain_text("Your last game: 41%.")
    table.press("Close")
    open_statistics(table)
    table.page.wait_for_timeout(200)
    assert table.page.evaluate(ASKED) == [[OPEN_WIN.deal, len(OPEN_WIN.moves)]]


@pytest.mark.thorough
def test_a_game_with_help_gets_none_later(table):
    table.open("?deal=12").page.evaluate("app.session.noteAssist('hint')")
    end_unweighed(table, OPEN_WIN)
    table.page.evaluate("asked.length = 0")
    open_statistics(table)
    table.page.wait_for_timeout(200)
    assert table.page.evaluate(ASKED) == []


def test_a_pasted_position_adds_nothing_to_the_chart(table):
    paste(table.open("?deal=1"), f"1: {run_of('S', 'K', '2')}\n2: AS\n3:\n4:\n5:\n6:\n7:\n")
    play_quickly(table, ["AS"])
    expect(table.find(".banner")).to_contain_text("Skill100%")
    expect(open_statistics(table).locator(".skills")).to_have_count(0)
