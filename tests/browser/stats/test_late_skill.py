"""A skill that was not ready when the game ended."""

import re

from playwright.sync_api import expect

from harness.browser.lines import OPEN_WIN
from harness.browser.table import game_after
from tests.browser.records import play_quickly

NO_ANSWERS = "() => { app.gameOdds.skillIn = app.coach.askQuietly = () => new Promise(() => {}); }"
NONE_TO_SHOW = "() => { app.gameOdds.skillIn = () => new Promise(() => {}); }"


def end_unweighed(table, line, script):
    table.open(line.query(0)).page.evaluate(script)
    play_quickly(table, line.moves)
    table.expect_game(game_after(line))


def test_share_does_not_wait_for_it(table):
    end_unweighed(table, OPEN_WIN, NO_ANSWERS)
    table.press("Share")
    expect(table.find("textarea")).to_have_value(re.compile(r"no help\. http.*-49-none$"))


def test_a_stored_one_is_shared_without_working_it_out_again(table):
    end_unweighed(table, OPEN_WIN, NONE_TO_SHOW)
    table.page.wait_for_function("() => app.results.all()[0].skill")
    table.page.evaluate("app.opener.open(app.session.state.game)")
    table.press("Share")
    expect(table.find("textarea")).to_have_value(re.compile("-49-none-67$"))
