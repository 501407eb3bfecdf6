"""A loss stays a loss, a win is never dropped, and two browsers come to agree."""

import json

from playwright.sync_api import expect

from tests.browser.coach import choose
from tests.browser.lines import OPEN_WIN, Line, winning_line
from tests.browser.records import (
    FIGURES,
    act_on,
    figures,
    file_of,
    import_file,
    listed,
    open_statistics,
    play_quickly,
    result,
    stored,
)
from tests.browser.table import game_after
from tests.support import random_game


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


def exported(table):
    open_statistics(table)
    with table.page.expect_download() as download:
        table.press("Export")
    table.press("Close")
    return download.value.path().read_text(encoding="utf-8")


def send(sender, receiver, says):
    text = exported(sender)
    open_statistics(receiver)
    import_file(receiver, text, says)
    receiver.press("Close")


def test_two_browsers_that_exchange_files_agree(new_table):
    home, away, lost = new_table(), new_table(), lost_line()
    win(home, 1)
    play_quickly(home.open(lost.query(0)), lost.moves[:3])
    send(home, away.open("?deal=7"), "Imported 2 games")
    assert json.loads(exported(away))["version"] == 2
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
