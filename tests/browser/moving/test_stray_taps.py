"""Taps do what was meant: double taps, broad fingers, and holds."""

import pytest
from playwright.sync_api import expect

from harness.browser.lines import FIFTY_CARD_COLUMN, OPEN_WIN, PHONE, STUCK, TINY, Line
from harness.browser.table import deal_one, game_after, mouse_only_if_thorough
from harness.support import thorough

either_pointer = pytest.mark.parametrize("touch", [thorough(False), True], ids=["mouse", "touch"])


def deal_23(moves=""):
    return game_after(Line(23, "open", moves))


def is_at(table, selector, point):
    script = "([selector, x, y]) => !!document.elementFromPoint(x, y).closest(selector)"
    return table.frame.evaluate(script, [selector, *point])


def double_tap(table, point, *, second_lands_on):
    table.tap_at(*point)
    assert is_at(table, second_lands_on, point)
    table.tap_at(*point, after=0.12, clicks=2)


def head_of(table, card):
    box = table.card(card).bounding_box()
    return box["x"] + box["width"] / 3, box["y"] + 8


def test_a_double_or_triple_tap_does_not_play_the_card_it_uncovers(any_table):
    table = any_table.open("?deal=23")
    x, y = head_of(table, "6C")
    double_tap(table, (x, y), second_lands_on='[data-card="QD"]')
    table.tap_at(x - 2, y + 1, after=0.25, clicks=3)
    table.expect_game(deal_23("6C"))
    expect(table.notice).to_be_empty()


def test_a_finger_may_wobble_and_a_mouse_keeps_its_systems_pace(any_table):
    table = any_table.open("?deal=23")
    x, y = head_of(table, "6C")
    table.tap_at(x, y)
    if table.touch:
        table.tap_at(x + 11, y - 6, after=0.28)
    else:
        table.tap_at(x, y, after=0.6, clicks=2)
    table.expect_game(deal_23("6C"))


@mouse_only_if_thorough
def test_a_later_tap_at_the_same_place_counts(any_table):
    table = any_table.open("?deal=23")
    point = head_of(table, "6C")
    table.tap_at(*point)
    table.tap_at(*point, after=0.35)
    table.expect_game(deal_23("6C QD"))


@pytest.mark.parametrize("aim", ["middle", thorough("elsewhere")])
def test_a_quick_tap_that_is_aimed_counts(new_table, aim):
    table = new_table(PHONE, touch=True).open("?deal=23")
    x, y = head_of(table, "6C")
    table.tap_at(x, y)
    second = table.centre(table.card("QD")) if aim == "middle" else (x, y - 20)
    table.tap_at(*second, after=0.1)
    table.expect_game(deal_23("6C QD"))


@mouse_only_if_thorough
def test_quick_taps_on_one_button_all_count(any_table):
    table = any_table.open(OPEN_WIN.query(3))
    double_tap(table, table.centre(table.button("Undo")), second_lands_on="#tools")
    table.expect_game(game_after(OPEN_WIN, 1))


@either_pointer
@pytest.mark.parametrize("size", [TINY, thorough(PHONE)], ids=["tiny", "phone"])
def test_a_double_tap_on_finish_wins_and_does_nothing_else(new_table, size, touch):
    table = new_table(size, touch=touch, reduced_motion="reduce").open(OPEN_WIN.query(-2))
    table.button("Finish").wait_for()
    double_tap(table, table.centre(table.button("Finish")), second_lands_on="#stage")
    expect(table.find(".banner")).to_be_visible()
    table.expect_game(game_after(OPEN_WIN))


@either_pointer
@pytest.mark.parametrize(
    "button",
    [
        thorough("[data-reserve]"),
        thorough(".choice"),
        "#bars button",
        thorough(".banner button"),
        thorough("dialog button"),
    ],
)
def test_no_button_that_comes_under_a_double_tap_takes_its_second_half(new_table, button, touch):
    table = new_table(PHONE, touch=touch, reduced_motion="reduce")
    if button == ".choice":
        table.open(FIFTY_CARD_COLUMN.query(35)).card("KC").evaluate("(king) => king.click()")
    elif button == "dialog button":
        table.open("?deal=1").keys("?")
    else:
        queries = {"#bars button": STUCK.query(), ".banner button": OPEN_WIN.query()}
        table.open(queries.get(button, "?deal=1"))
    target = table.find(button).first
    point = table.centre(target)
    # Whatever the first tap was on goes away, and leaves the button under the second.
    target.evaluate("""(button) => {
        button.addEventListener("click", () => { window.clicks += 1; });
        window.clicks = 0;
        const cover = document.createElement("button");
        cover.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
        cover.onclick = () => cover.remove();
        (button.closest("dialog") ?? document.body).append(cover);
    }""")
    double_tap(table, point, second_lands_on=button)
    assert table.frame.evaluate("clicks") == 0
    table.tap_at(*point)
    table.frame.wait_for_function("() => clicks === 1")


@either_pointer
def test_a_double_tap_on_a_bars_button_leaves_the_card_behind_it(new_table, touch):
    table = new_table(TINY, touch=touch, reduced_motion="reduce").open(FIFTY_CARD_COLUMN.query())
    table.frame.evaluate("""async () => {
        app.messages.showBar("A bar");
        const bar = document.querySelector(".bar");
        const left = (selector) => document.querySelector(selector).getBoundingClientRect().x;
        bar.style.translate = `${left('[data-column="2"]') - left(".bar button")}px`;
    }""")
    double_tap(table, table.centre(table.button("Dismiss")), second_lands_on="[data-card]")
    table.expect_game(game_after(FIFTY_CARD_COLUMN))
    expect(table.notice).not_to_contain_text("of ")


def test_a_broad_finger_on_a_card_beside_the_reserve_plays_the_card(new_table):
    table = new_table(TINY, touch=True).open("?deal=65&rules=classic&moves=3H,AS")
    box = table.card("TD").bounding_box()
    table.tap_at(box["x"] + 6, box["y"] + 9, radius=16)
    table.expect_game(game_after(Line(65, "classic", "3H AS TD")))


@pytest.mark.parametrize(
    "button",
    [thorough("[data-reserve]"), thorough(".choice"), "#tools button", thorough(".bar button")],
)
def test_a_broad_finger_presses_a_button_only_when_it_is_on_it(new_table, button):
    table = new_table(TINY, touch=True, reduced_motion="reduce")
    table.open(STUCK.query() if button == ".bar button" else FIFTY_CARD_COLUMN.query(35))
    if button == ".choice":
        table.play("KC")
    target = table.find(button).first
    target.evaluate("""(button) => {
        window.clicks = 0;
        const count = (event) => { clicks += 1; event.stopPropagation(); };
        button.addEventListener("click", count, true);
    }""")
    box = target.bounding_box()
    if button == ".bar button":
        x = box["x"] + box["width"] / 2
        on, beside = (x, box["y"] + 2), (x, table.find(".bar").bounding_box()["y"] - 1)
    else:
        y = box["y"] + 15
        edge, out = (box["x"], -1) if "tools" in button else (box["x"] + box["width"], 1)
        on, beside = (edge - 2 * out, y), (edge + 4 * out, y)
    assert is_at(table, "#board", beside)
    table.tap_at(*on, radius=16)
    table.frame.wait_for_function("() => clicks === 1")
    table.tap_at(*beside, radius=16)
    assert table.frame.evaluate("clicks") == 1


def test_a_fan_leaves_the_held_cards_target_in_sight(new_table):
    table = new_table(TINY, touch=True, reduced_motion="reduce").open(FIFTY_CARD_COLUMN.query())
    table.hold(table.card("JH"))
    expect(table.find(".fanned")).to_have_count(1)
    target = table.find("[data-target]")
    expect(target).to_have_attribute("data-card", "QH")
    lefts = "(cards) => cards.map((card) => card.getBoundingClientRect().x)"
    assert target.bounding_box()["x"] not in table.find(".fanned > .card").evaluate_all(lefts)
    layer = "(element, part) => Number(getComputedStyle(element, part).zIndex)"
    assert target.evaluate(layer) > table.find("#board").evaluate(layer, "::after")


@mouse_only_if_thorough
def test_a_button_that_ends_the_game_takes_no_second_tap_meant_for_another(any_table):
    table = any_table.open(STUCK.query())
    point = table.centre(table.button("Rewind"))
    table.tap_at(*point)
    new_deal = table.find("#coach").get_by_role("button", name="New deal")
    slide = """(button, [x, y]) => { const box = button.getBoundingClientRect();
        button.style.translate = `${x - box.x - 20}px ${y - box.y - 20}px`; }"""
    new_deal.evaluate(slide, point)
    expect(table.find(".bar:visible")).to_have_count(1)
    table.tap_at(*point, after=0.6)
    table.expect_game(game_after(STUCK))
    table.tap_at(*point, after=1.5)
    expect(table.find("#deal")).not_to_have_text("Deal 48")


def test_a_long_look_does_not_move_the_card(new_table):
    table = new_table((390, 844), touch=True).open("?deal=1")
    table.hold(table.card("7C"))
    table.page.wait_for_timeout(700)
    table.release()
    table.expect_game(deal_one())


def test_a_double_click_does_not_move_the_card_it_uncovers(table):
    table.open(OPEN_WIN.query(0))
    game = game_after(OPEN_WIN, 0)
    for move in OPEN_WIN.moves[:5]:
        table.page.mouse.dblclick(*table.centre(table.card(move)))
        game.play(move)
        table.expect_game(game)
        expect(table.notice).to_be_empty()


def test_a_tap_that_closes_a_fan_does_not_deal_the_reserve_under_it(new_table):
    table = new_table((348, 261), touch=True).open(FIFTY_CARD_COLUMN.query(35))
    table.hold(table.card("QS"))
    expect(table.find(".fanned")).to_have_count(1)
    table.release()
    table.play("deal")
    expect(table.find(".fanned")).to_have_count(0)
    table.expect_game(game_after(FIFTY_CARD_COLUMN, 35))
