"""Tapping, dragging, pointing and being refused."""

import time

import pytest
from playwright.sync_api import expect

from scorpion import Game
from tests.browser.lines import CLASSIC_WIN, FIFTY_CARD_COLUMN, OPEN_WIN, STUCK, Line
from tests.browser.table import game_after
from tests.support import until

NAMES = "(cards) => cards.map((it) => it.dataset.card)"
HOLD_ANIMATIONS = """() => { const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        animation.pause();
        return animation;
    }; }"""


def deal_one(*moves):
    return Game.parse(f"deal: 1\nmoves: {' '.join(moves)}")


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


def test_only_cards_that_lie_open_carry_a_picture(table):
    table.page.emulate_media(reduced_motion="no-preference")
    pictured = table.open("?deal=1").find("[data-card]:has(.art)")
    for step in (lambda: table.play("7D"), lambda: table.press("Undo")):
        step()
        exposed = [column[-1] for column in table.columns()]
        until(lambda exposed=exposed: pictured.evaluate_all(NAMES) == exposed, seconds=30)
    table.hold(table.card(exposed[0]))
    table.slide_to(*table.centre(table.column(4)))
    expect(pictured).to_have_count(8)
    table.release()
    expect(pictured).to_have_count(7)
    expect(table.find(".flight")).to_have_count(0)


def test_a_block_flies_as_one_element_and_every_face_lands(table):
    table.page.emulate_media(reduced_motion="no-preference")
    table.open("?deal=1").page.wait_for_function("!document.querySelector('.flight')")
    table.page.evaluate(HOLD_ANIMATIONS)
    table.play("7C")
    expect(table.find(".flight")).to_have_count(1)
    expect(table.find(".flight > .card")).to_have_count(7)
    table.press("Undo")
    table.play("7D")
    table.page.evaluate("document.getAnimations().forEach((it) => it.finish())")
    expect(table.find(".flight")).to_have_count(0)
    table.expect_game(deal_one("7D"))
    expect(table.find(".pile > .card > .face")).to_have_count(52)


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
        ("?deal=1", "7C", '[data-card="TC"]', "Wrong rank"),
        ("?deal=1", "KH", '[data-card="QS"]', "only to an empty column"),
        ("?deal=1", "AS", '[data-slot="1"]', "by itself"),
        ("?deal=1&moves=7C", "8D", '[data-column="7"]', "Only a King"),
        (STUCK.query(), "9S", '[data-card="AD"]', "Nothing lands on an Ace"),
        ("?deal=1", "8H", None, "which is covered"),
        ("?deal=1", "5H", None, "not showing"),
        ("?deal=1", "2C", None, "same column"),
        ("?deal=1", "KH", None, "needs an empty column"),
        ("?deal=1&moves=7C", "7C", None, "already on"),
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
    [(Line(104, "open", "9S AH"), "KC-4"), (FIFTY_CARD_COLUMN, "KD-1")],
    ids=["columns 4 to 7", "reserve spent"],
)
def test_a_king_does_not_ask_when_the_columns_are_alike(table, line, move):
    game = game_after(line)
    assert game.position.columns.count(()) > 1
    table.open(line.query()).tap(table.card(move[:2]))
    game.play(move)
    table.expect_game(game)


def test_pointing_or_holding_lights_the_target_and_the_follower(any_table):
    table = any_table.open("?deal=1")
    if table.touch:
        table.hold(table.card("8H"))
    else:
        table.card("8H").hover()
    expect(table.find("[data-target]")).to_have_attribute("data-card", "9H")
    expect(table.find("[data-follower]")).to_have_attribute("data-card", "7H")
    paper = "(card) => getComputedStyle(card.firstChild).backgroundColor"
    assert len({table.card(card).evaluate(paper) for card in ("9H", "7H", "5H")}) == 3
    table.fingers("Cancel") if table.touch else table.page.mouse.move(1, 1)
    expect(table.find("[data-target], [data-follower]")).to_have_count(0)


def test_a_long_look_does_not_move_the_card(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    table.hold(table.card("7C"))
    table.page.wait_for_timeout(700)
    table.release()
    table.expect_game(deal_one())


def test_a_face_down_target_is_not_given_away(table):
    table.open("?deal=12345&rules=classic").card("8H").hover()
    expect(table.find("[data-target]")).to_have_count(0)
    table.card("TC").hover()
    expect(table.find("[data-target]")).to_have_attribute("data-card", "JC")
    expect(table.find("[data-follower]")).to_have_count(0)


def test_the_reserve_deals_once_and_undo_takes_it_back(any_table):
    table = any_table.open("?deal=1")
    table.play("deal", "deal")
    table.expect_game(deal_one("deal"))
    table.press("Undo")
    table.expect_game(deal_one())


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


def test_a_double_click_does_not_move_the_card_it_uncovers(table):
    table.open(OPEN_WIN.query(0))
    game = game_after(OPEN_WIN, 0)
    for move in OPEN_WIN.moves[:5]:
        table.page.mouse.dblclick(*table.centre(table.card(move)))
        game.play(move)
        table.expect_game(game)
        expect(table.notice).to_be_empty()


def test_overlapping_taps_of_two_thumbs_are_both_played(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    first, second = (*table.centre(table.card("7D")), 0), (*table.centre(table.card("JS")), 1)
    table.fingers("Start", first)
    table.fingers("Start", first, second)
    table.fingers("End", first)
    table.fingers("End")
    table.expect_game(deal_one("7D", "JS"))


def test_a_tap_that_closes_a_fan_does_not_deal_the_reserve_under_it(new_table):
    table = new_table((348, 261), touch=True).open(FIFTY_CARD_COLUMN.query(35))
    table.hold(table.card("QS"))
    expect(table.find(".fanned")).to_have_count(1)
    table.release()
    table.play("deal")
    expect(table.find(".fanned")).to_have_count(0)
    table.expect_game(game_after(FIFTY_CARD_COLUMN, 35))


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


def test_a_slots_watermark_is_hidden_by_its_run(table):
    table.open(OPEN_WIN.query(len(OPEN_WIN.moves)))
    expect(table.find("[data-slot] .watermark")).to_have_count(4)
    expect(table.find("[data-slot] .watermark:visible")).to_have_count(0)
