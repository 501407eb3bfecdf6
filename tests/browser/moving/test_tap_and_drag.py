"""Tapping, dragging and being refused."""

import time

import pytest
from playwright.sync_api import expect

from harness.browser.lines import CLASSIC_WIN, FIFTY_CARD_COLUMN, OPEN_WIN, STUCK, Line
from harness.browser.table import deal_one, game_after, mouse_only_if_thorough
from harness.support import thorough
from scorpion import Game


def test_one_tap_moves_one_block(any_table):
    any_table.open("?deal=1").play("7C")
    any_table.expect_game(deal_one("7C"))


def test_a_drag_carries_the_block_and_drops_it(any_table):
    table = any_table.open("?deal=1")
    destination, top_before = table.centre(table.card("8C")), table.centre(table.card("6S"))
    table.hold(table.card("7C"))
    table.slide_to(*destination)
    expect(table.find(".carried")).to_have_count(7)
    assert table.centre(table.card("6S"))[0] < top_before[0] - 50
    expect(table.card("8C")).to_have_attribute("data-target", "")
    table.release()
    table.expect_game(deal_one("7C"))


def test_a_drag_let_go_at_home_or_cancelled_changes_nothing(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    home = table.centre(table.card("7C"))
    table.drag("7C", table.card("6S"))
    table.hold(table.card("7C"))
    table.slide_to(*table.centre(table.card("8C")))
    table.fingers("Cancel")
    expect(table.find(".carried")).to_have_count(0)
    table.expect_game(deal_one())
    assert table.centre(table.card("7C")) == home
    expect(table.notice).to_be_empty()


def test_a_drag_never_scrolls_zooms_or_selects(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    table.hold(table.card("8D"))
    table.slide_to(200, 10)
    table.release()
    seen = "[scrollX, scrollY, visualViewport.scale, String(getSelection())]"
    assert table.page.evaluate(seen) == [0, 0, 1, ""]


@pytest.mark.parametrize(
    ("query", "card", "onto", "why"),
    [
        ("?deal=1", "7C", '[data-card="8D"]', "Wrong suit"),
        thorough("?deal=1", "7C", '[data-card="TC"]', "Wrong rank"),
        thorough("?deal=1", "KH", '[data-card="QS"]', "only to an empty column"),
        thorough("?deal=1", "AS", '[data-slot="1"]', "by themselves"),
        ("?deal=1&moves=7C", "8D", '[data-column="7"]', "Only a King"),
        thorough(STUCK.query(), "9S", '[data-card="AD"]', "No card can go on an Ace"),
        ("?deal=1", "8H", None, "which has other cards on it"),
        thorough("?deal=1", "5H", None, "still face down"),
        thorough("?deal=1", "2C", None, "same column"),
        thorough("?deal=1", "KH", None, "an empty column, and there is none"),
        thorough("?deal=1&moves=7C", "7C", None, "already on"),
    ],
)
def test_a_refused_move_changes_nothing_and_says_why(table, query, card, onto, why):
    before = table.open(query).columns()
    if onto:
        table.drag(card, table.find(onto))
    else:
        table.tap(table.card(card))
    expect(table.notice).to_contain_text(why)
    assert table.columns() == before


def test_a_king_asks_while_the_reserve_can_tell_the_columns_apart(any_table):
    table = any_table.open(FIFTY_CARD_COLUMN.query(35))
    game = game_after(FIFTY_CARD_COLUMN, 35)
    table.tap(table.card("KC"))
    expect(table.find(".choice")).to_have_text(["2", "4", "5", "7"])
    table.expect_game(game)
    table.tap(table.column(5))
    game.play("KC-5")
    table.expect_game(game)
    expect(table.find(".choice")).to_have_count(0)


def test_the_kings_question_can_be_dropped(table):
    table.open(FIFTY_CARD_COLUMN.query(35)).tap(table.card("KC"))
    expect(table.find(".choice")).to_have_count(4)
    table.page.keyboard.press("Escape")
    expect(table.find(".choice")).to_have_count(0)
    table.expect_game(game_after(FIFTY_CARD_COLUMN, 35))


@pytest.mark.parametrize(
    ("line", "move"),
    [(Line(104, "open", "9S AH"), "KC-4"), thorough(FIFTY_CARD_COLUMN, "KD-1")],
    ids=["columns 4 to 7", "reserve spent"],
)
def test_a_king_does_not_ask_when_the_columns_are_alike(table, line, move):
    game = game_after(line)
    assert game.position.columns.count(()) > 1
    table.open(line.query()).tap(table.card(move[:2]))
    game.play(move)
    table.expect_game(game)


@mouse_only_if_thorough
def test_the_reserve_deals_once_and_undo_takes_it_back(any_table):
    table = any_table.open("?deal=1")
    table.play("deal", "deal")
    table.expect_game(deal_one("deal"))
    table.press("Undo")
    table.expect_game(deal_one())


@pytest.mark.thorough
@pytest.mark.parametrize("line", [OPEN_WIN, CLASSIC_WIN], ids=["open", "classic"])
def test_a_whole_game_of_quick_taps_is_won(any_table, line):
    table = any_table.open(line.query(0))
    table.page.emulate_media(reduced_motion="no-preference")
    # Slowed a hundredfold, every tap lands during the animations of those before it.
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    table.play(*line.moves[:10])
    assert table.page.evaluate("document.getAnimations().length") > 0
    table.play(*line.moves[10:])
    table.expect_game(game_after(line))
    expect(table.find(".banner")).to_contain_text(f"Moves{len(line.moves)}")
    expect(table.score("Runs")).to_have_text("4/4")
    expect(table.score("Progress")).to_have_text("52/52")
    expect(table.find("[data-slot] > .card")).to_have_count(52)


def test_overlapping_taps_of_two_thumbs_are_both_played(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    first, second = (*table.centre(table.card("7D")), 0), (*table.centre(table.card("JS")), 1)
    table.fingers("Start", first)
    table.fingers("Start", first, second)
    table.fingers("End", first)
    table.fingers("End")
    table.expect_game(deal_one("7D", "JS"))


def test_a_click_without_a_pointer_moves_a_card(table):
    table.open("?deal=1").card("7C").evaluate("(card) => card.click()")
    table.expect_game(deal_one("7C"))


def test_a_button_tapped_straight_after_a_quick_drag_is_not_lost(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    hint, (x, y) = table.centre(table.button("Hint")), table.centre(table.card("7D"))
    devtools = table.page.context.new_cdp_session(table.page)
    # The events carry their own times, so that the drag is quick however slow the machine is.
    start, flick = time.time(), [("Move", (x, y + 60 * step)) for step in range(1, 7)]
    touches = [("Start", (x, y)), *flick, ("End", None), ("Start", hint), ("End", None)]
    for step, (phase, point) in enumerate(touches):
        points = [{"x": point[0], "y": point[1]}] if point else []
        event = {"type": f"touch{phase}", "touchPoints": points, "timestamp": start + step / 60}
        devtools.send("Input.dispatchTouchEvent", event)
    expect(table.find("[data-hint]")).to_be_visible()


@pytest.mark.parametrize("way", ["Escape", thorough("right")])
def test_escape_or_a_right_click_cancels_a_drag(table, way):
    table.open("?deal=1").hold(table.card("7C"))
    table.slide_to(*table.centre(table.card("8C")))
    expect(table.find(".carried")).to_have_count(7)
    table.keys(way) if way == "Escape" else table.page.mouse.down(button=way)
    expect(table.find(".carried")).to_have_count(0)
    table.release()
    table.expect_game(Game.deal(1))


def test_the_board_is_pinched_in_and_out_and_no_card_moves(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    x, y = table.centre(table.card("4C"))
    for spreads, zoomed in ((range(20, 150, 10), "> 1.5"), (range(150, 0, -10), "< 1.1")):
        table.fingers("Start", (x, y - spreads[0], 0), (x, y + spreads[0], 1))
        for spread in spreads:
            table.fingers("Move", (x, y - spread, 0), (x, y + spread, 1))
        table.fingers("End")
        table.page.wait_for_function(f"() => visualViewport.scale {zoomed}")
    table.expect_game(Game.deal(1))
