"""A loss stays a loss, a win is never dropped, and two browsers come to agree."""

import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.coach import ask, choose, game_field, paste
from tests.browser.lines import OPEN_WIN, Line, winning_line
from tests.browser.records import (
    FIGURES,
    act_on,
    exported,
    figures,
    file_of,
    import_file,
    listed,
    open_statistics,
    play_quickly,
    result,
    saved_games,
    send,
    stored,
)
from tests.browser.table import game_after
from tests.browser.workers import Workers
from tests.support import CLASSIC_12345, random_game, shipped_catalogue


def lost_line():
    """A game of a winnable deal that ends stuck."""
    games = (random_game(deal, "open") for deal in (3, 5, 6, 8, 9))
    game = next(game for game in games if game.status == "stuck")
    return Line(game.number, "open", " ".join(map(str, game.moves)))


def win(table, *deals):
    for deal in deals:
        play_quickly(table.open(f"?deal={deal}"), winning_line(deal))


def test_a_loss_counts_until_that_game_is_won(table):
    lost = lost_line()
    win(table, 1, 2)
    play_quickly(table.open(lost.query(0)), lost.moves)
    assert figures(table.reload())["Streak"] == ["2", "best 2"]

    table.open("?deal=7").open(lost.query(0)).press("Undo")
    assert (figures(table)["Streak"], figures(table)["Won"]) == (["0", "best 2"], ["2", "67%"])
    win(table, 4, 10)
    act_on(table, f"Deal {lost.deal}", "Review")
    expect(table.find("#review")).to_contain_text("lost the win")
    table.press("Back to my game")
    assert (figures(table)["Streak"], figures(table)["Won"]) == (["2", "best 2"], ["4", "80%"])

    line = winning_line(lost.deal)
    table.open(f"?deal={lost.deal}&moves={','.join(line[:-1])}").play(line[-1])
    assert figures(table)["Streak"] == ["2", "best 2"]
    table.open(lost.query(0)).press("Restart")
    play_quickly(table, line)
    assert (figures(table)["Streak"], figures(table)["Won"]) == (["5", "best 5"], ["6", "100%"])


def test_a_deal_known_to_be_unwinnable_does_not_lower_the_win_rate(table):
    panel = open_statistics(table.open("?deal=1"))
    history = [result(0), result(1, "stuck", winnable=False), result(2, "stuck", winnable=True)]
    import_file(table, file_of(*history), "Imported 3 games")
    assert (panel.evaluate(FIGURES)["Played"][0], panel.evaluate(FIGURES)["Won"]) == (
        "3",
        ["1", "50%"],
    )


def test_a_win_is_stored_with_the_press_of_finish(new_table):
    table = new_table().open("?deal=12")
    play_quickly(table, OPEN_WIN.moves[:-2])
    table.press("Dismiss")
    table.play(OPEN_WIN.moves[-2])
    expect(table.button("Finish")).to_have_count(0)
    later = new_table(beside=table)
    choose(table, "Finish")
    table.page.close()
    assert figures(later.open("?deal=1"))["Wins"] == ["1", "0"]
    later.open("?deal=12").press("Undo")
    expect(later.score("Moves")).to_have_text("48")


def test_two_browsers_that_exchange_files_agree(new_table):
    home, away, lost = new_table(), new_table(), lost_line()
    win(home, 1)
    play_quickly(home.open(lost.query(0)), lost.moves[:3])
    send(home, away.open("?deal=7"), "Imported 2 games")
    assert json.loads(exported(away))["version"] == 3
    older = exported(home)
    play_quickly(home, lost.moves[3:])
    send(home, away, "Imported 1 game")
    away.open(lost.query(0)).expect_game(game_after(lost))
    open_statistics(away)
    import_file(away, older, "nothing new")

    # One game goes on in both, and parts.
    play_quickly(home.open("?deal=12"), OPEN_WIN.moves[:2])
    send(home, away.open("?deal=7"), "Imported")
    play_quickly(home, OPEN_WIN.moves[2:6])
    away.open("?deal=12").play("deal")
    send(home.open("?deal=7"), away.open("?deal=7"), "Imported")
    send(away, home, "Imported")
    send(home, away, "nothing new")
    assert stored(home) == stored(away)
    assert figures(home) == figures(away)
    assert listed(home) == listed(away)
    assert len(listed(home)) == 4


def test_a_loss_stays_when_back_returns_to_its_game(table):
    lost = lost_line()
    win(table, 1)
    play_quickly(table.open(lost.query(0)), lost.moves)
    assert figures(table.open())["Won"] == ["1", "50%"]
    table.page.go_back()
    table.ready().expect_game(game_after(lost))
    assert figures(table)["Won"] == ["1", "50%"]


def test_a_game_going_on_each_of_two_devices_is_in_play_on_both(new_table):
    home, away = new_table(), new_table()
    win(home, 1)
    home.open("?deal=12").play("5C")
    away.open("?deal=3").play("AH")
    send(away, home, "Imported")
    shown = figures(home)
    assert (shown["Played"], shown["Streak"]) == (["3", "2 in play"], ["1", "best 1"])
    home.open("?deal=2").play("deal")
    assert figures(home)["Streak"] == ["0", "best 1"]


def test_an_unwinnable_deal_left_by_the_address_bar_breaks_no_streak_on_the_win_screen(table):
    win(table, 1)
    table.open("?deal=7").play("deal")
    win(table, 2)
    expect(table.find(".banner")).to_contain_text("Streak2")
    assert figures(table)["Streak"][0] == "2"


def test_leaving_an_unwinnable_deal_keeps_the_level(table):
    win(table, 1)
    table.open("?deal=7").play("deal")
    table.press("New deal")
    expect(table.find("#deal")).to_contain_text("medium")


def test_a_record_is_announced_once_with_the_figures_that_are_stored(table):
    win(table, 1, 2)
    banner = table.find(".banner")
    expect(banner).to_contain_text("New record")
    expect(banner).to_contain_text("%")
    shown = banner.locator("dl").inner_text()
    table.press("Undo")
    table.page.evaluate("app.session.state.game.elapsed += 60_000")
    table.press("Redo")
    expect(banner.locator("dl")).to_have_text(shown, use_inner_text=True)
    expect(banner).not_to_contain_text("New record")


def test_only_all_wins_read_a_hundred_percent_and_a_reset_can_be_undone(table):
    panel = open_statistics(table.open("?deal=1"))
    import_file(
        table, file_of(result(0, "stuck", winnable=True), *map(result, range(1, 200))), "200"
    )
    assert panel.evaluate(FIGURES)["Won"] == ["199", "99%"]
    table.press("Reset statistics")
    expect(panel).to_contain_text("No games yet")
    win(table, 1)
    assert figures(table)["Won"] == ["1", "100%"]
    open_statistics(table)
    table.press("Undo the reset")
    assert panel.evaluate(FIGURES)["Won"] == ["200", "99%"]


def test_the_clock_stands_while_no_move_is_left(table):
    lost = lost_line()
    table.page.clock.install()
    play_quickly(table.open(lost.query(0)), lost.moves)
    shown = table.score("Time").inner_text()
    table.page.clock.run_for(5000)
    assert table.score("Time").inner_text() == shown


def test_one_worker_learns_every_unknown_verdict(table):
    workers = Workers(table)
    open_statistics(table.open("?deal=1"))
    import_file(table, file_of(*(result(number, "stuck") for number in range(20))), "20")
    table.page.wait_for_function("() => workers.all[1]?.ended")
    assert workers.ended == [False, True]
    assert '"winnable":null' not in "".join(stored(table).values())


def test_a_deleted_game_stays_deleted_when_another_tab_closes(new_table):
    first = new_table().open("?deal=12")
    first.play("5C")
    second = new_table(beside=first).open("?deal=1")
    act_on(second, "Deal 12", "Delete")
    first.page.wait_for_function("() => !Object.keys(localStorage).join().includes(':game:')")
    first.page.goto("about:blank")
    assert saved_games(second) == {}


def test_restart_keeps_the_won_game_and_each_line_says_where_it_parted(new_table):
    table, other = new_table().open("?deal=12"), new_table().open("?deal=1")
    play_quickly(table, OPEN_WIN.moves)
    table.press("Restart")
    table.play("5C", "deal")
    assert listed(table) == [
        "Deal 12: All face up · 2 moves · In play",
        "Deal 12: All face up · 49 moves · Won",
    ]
    send(table, other, "Imported 1 game")
    choose(other, "Games")
    parted = [r"at move 2, with the reserve, on .*\d:\d\d", r"at move 2, with 7♣"]
    expect(other.find(".games li")).to_contain_text(list(map(re.compile, parted)))


def test_a_position_opened_twice_is_one_game(table):
    table.open("?deal=2")
    for text in (CLASSIC_12345, "1", CLASSIC_12345):
        paste(table, text)
    assert len(listed(table)) == 1


def test_a_long_list_of_games_comes_a_page_at_a_time(table):
    table.open("?deal=1").page.evaluate("""() => { for (let deal = 2; deal < 42; deal++)
        app.saves.save(createGame({ deal: `${deal}`, steps: ["deal"] }), "playing"); }""")
    choose(table, "Games")
    expect(table.button("Resume")).to_have_count(30)
    table.press("Show older games")
    expect(table.button("Resume")).to_have_count(40)


def shared_text(table):
    return table.page.wait_for_function("() => window.shared?.text").json_value()


def open_shared_daily(new_table, now, day="&daily=2026-01-10"):
    """The link to the daily deal of 10 January 2026."""
    table = new_table(timezone_id="UTC", script="navigator.share = async (it) => { shared = it; };")
    table.page.clock.set_fixed_time(datetime.fromisoformat(now))
    table.open(f"?deal={shipped_catalogue('open')[9].number}{day}")
    expect(table.find("#deal")).to_contain_text("Daily Jan 10")
    return table


@pytest.mark.parametrize("now", ["2026-01-09T12:00Z", "2026-01-10T12:00Z"])
def test_the_daily_deal_of_today_or_of_a_zone_ahead_needs_only_its_number(new_table, now):
    assert game_field(open_shared_daily(new_table, now, day=""), "notes")["daily"] == "2026-01-10"


@pytest.mark.parametrize("day", ["", "&daily=2026-05-29", "&daily=soon"])
def test_a_deal_that_was_once_the_daily_is_just_a_deal(table, day):
    table.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-01T12:00Z"))
    table.open(f"?deal=501158&rules=classic{day}")
    table.page.evaluate("app.dealer.daily('classic', '2026-12-01')")
    play_quickly(table, winning_line(501158, "classic"))
    expect(table.find(".banner")).to_contain_text("Deal 501158")
    expect(table.find(".banner")).not_to_contain_text("late")


@pytest.mark.parametrize(
    ("now", "banner", "shared", "day"),
    [
        ("2026-01-10T12:00Z", "Daily streak1", "no help.", "January 10, won"),
        ("2026-01-09T12:00Z", "Daily streak1", "no help.", "January 10, won"),
        ("2026-01-12T12:00Z", "Won late", "Won late.", "January 10, won late"),
    ],
)
def test_a_shared_daily_link_is_the_daily_deal(new_table, now, banner, shared, day):
    table = open_shared_daily(new_table, now)
    play_quickly(table, winning_line(game_field(table, "deal")))
    expect(table.find(".banner")).to_contain_text(banner)
    expect(table.find(".banner")).not_to_contain_text("Streak")
    table.press("Share")
    assert f"{shared} Skill" in shared_text(table)
    assert "&daily=2026-01-10&beat=" in table.page.evaluate("shared.url")
    choose(table, "Daily deal")
    expect(table.button(day)).to_be_visible()


def test_a_win_by_show_me_is_shared_as_such(new_table):
    table = open_shared_daily(new_table, "2026-01-10T12:00Z")
    expect(ask(table, "Show me")).to_contain_text("Move 1 of")
    table.press("Dismiss")
    play_quickly(table, winning_line(game_field(table, "deal")))
    table.press("Share")
    assert "with the help of Show me" in shared_text(table)


def test_a_link_to_a_won_game_claims_nothing_for_the_player(table):
    banner = table.open(OPEN_WIN.query()).find(".banner")
    expect(banner.locator("h2")).to_have_text("This game was won")
    expect(banner.locator("button")).to_have_text(["New deal", "Review"])
    expect(banner).not_to_contain_text("0:00")


def test_a_win_keeps_its_streak_on_its_screen_after_a_later_loss(table):
    lost = lost_line()
    win(table, 1, 2)
    play_quickly(table.open(lost.query(0)), lost.moves)
    expect(table.open("?deal=2").find(".banner")).to_contain_text("Streak2")
