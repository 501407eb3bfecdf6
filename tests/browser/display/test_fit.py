"""The game at every screen size, tall columns included."""

import math
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from harness.browser.lines import (
    CLASSIC_WIN,
    FIFTY_CARD_COLUMN,
    MICE,
    OPEN_WIN,
    PHONE,
    SIZES,
    STUCK,
    TINY,
)
from harness.browser.table import game_after
from harness.support import by_default, thorough

OUT_OF_BOUNDS = """() => {
    const root = document.documentElement;
    const faults = root.scrollWidth > innerWidth || root.scrollHeight > innerHeight ? ["page"] : [];
    const parts = "button, button span, .pile, .card, .face, .bar, .banner, h1, dd, #notice p";
    for (const element of document.querySelectorAll(parts)) {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
            faults.push(element.outerHTML.slice(0, 80));
    }
    return faults;
}"""
# Measures the ink of each rank, not its line box.
STRIPS = """() => [...document.querySelectorAll("[data-card]:not([data-fold])")].map((card) => {
    const strip = card.getBoundingClientRect();
    const rank = card.querySelector(".face");
    const text = new Range();
    text.selectNode(rank.firstChild);
    const line = text.getBoundingClientRect();
    const sign = getComputedStyle(rank, "::after");
    const [size, right] = [parseFloat(sign.fontSize) * 0.8, strip.right - parseFloat(sign.right)];
    const top = strip.top + parseFloat(sign.top) + (parseFloat(sign.lineHeight) - size) / 2;
    const suit = { left: right - size, right, top, bottom: top + size };
    const beside = suit.left >= line.right - 1 && suit.right <= strip.right;
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `${getComputedStyle(rank).fontSize} ${getComputedStyle(rank).fontFamily}`;
    const ink = pen.measureText(rank.textContent);
    const baseline = (line.top + line.bottom + ink.fontBoundingBoxAscent
        - ink.fontBoundingBoxDescent) / 2;
    const hit = document.elementFromPoint(strip.x + strip.width / 2, strip.y + strip.height / 2);
    return {
        card: card.dataset.card,
        height: strip.height,
        rankHeight: ink.actualBoundingBoxAscent,
        readable: baseline - ink.actualBoundingBoxAscent >= strip.top - 1
            && baseline <= strip.bottom + 0.5 && (beside || card.matches(".stacked"))
            && suit.top >= strip.top - 0.5 && suit.bottom <= strip.bottom + 0.5,
        hit: hit === card,
    };
})"""


def every_size(usual):
    sizes = by_default(usual, of=SIZES)
    return pytest.mark.parametrize("size", sizes, ids=lambda size: "{}x{}".format(*size))


@every_size(usual=TINY)
@pytest.mark.parametrize(
    "aided", [thorough(False), True], ids=["plain, tall", "large, left-handed, wide"]
)
def test_every_state_fits_and_every_strip_can_be_read_and_hit(new_table, size, aided):
    settings = {"large-print": aided, "left-handed": aided}
    table = new_table(size, settings=settings, fonts="wide" if aided else "tall")
    queries = ["?deal=" + "9" * 20, CLASSIC_WIN.query(24), FIFTY_CARD_COLUMN.query(), STUCK.query()]
    queries += [MICE.query(0), MICE.query(), "?deal=1&rules=scorpion-ii"]
    for query in [*queries, "?deal=x", "", OPEN_WIN.query()]:
        table.open(query).page.evaluate("new Promise(requestAnimationFrame)")
        table.page.evaluate("new Promise(requestAnimationFrame)")
        assert table.page.evaluate(OUT_OF_BOUNDS) == [], query
        strips = table.page.evaluate(STRIPS)
        assert [s for s in strips if not (s["readable"] and s["hit"])] == [], query


@every_size(usual=PHONE)
def test_at_the_deal_ranks_are_legible_and_the_reserve_is_top_left(new_table, size):
    table = new_table(size).open("?deal=1")
    strips = table.page.evaluate(STRIPS)
    assert len(strips) == 49
    assert min(strip["rankHeight"] for strip in strips) >= 11
    reserve = table.find("[data-reserve]").bounding_box()
    for pile in table.find(".pile").all():
        assert pile.bounding_box()["x"] >= reserve["x"]
        assert pile.bounding_box()["y"] >= reserve["y"]
    if size != TINY:
        apart = math.dist(table.centre(table.button("Undo")), table.centre(table.button("Restart")))
        assert apart > 2 * table.button("Undo").bounding_box()["width"]


@every_size(usual=TINY)
def test_ten_columns_and_two_reserve_cards_are_legible_and_apart(new_table, size):
    table = new_table(size).open(MICE.query(0))
    strips = table.page.evaluate(STRIPS)
    assert len(strips) == 43
    assert min(strip["rankHeight"] for strip in strips) >= 11
    boxes = [table.column(number).bounding_box() for number in range(1, 11)]
    edges = [edge for box in boxes for edge in (box["x"], box["x"] + box["width"])]
    assert edges == sorted(edges)
    assert min(box["width"] for box in boxes) >= 24


def test_the_smallest_size_keeps_four_buttons_and_a_menu_with_the_rest(new_table):
    table = new_table(TINY, touch=True).open(OPEN_WIN.query(3))
    expect(table.find("#chrome button:visible")).to_have_text(
        ["Undo", "Hint", "Can I win?", "Menu"]
    )
    table.press("Menu")
    for name in ("Redo", "Restart", "New deal", "Daily", "Deal 12", "Rules: All face up"):
        expect(table.button(name)).to_be_visible()
    expect(table.score("Moves")).to_be_visible()
    table.press("Restart")
    assert table.columns() == new_table().open("?deal=12").columns()


def test_in_one_suit_and_large_print_two_move_buttons_share_the_row(new_table):
    table = new_table((320, 568), settings={"large-print": True, "move-buttons": True})
    buttons = table.open("?deal=1&rules=one-suit").find("#move-row button")
    expect(buttons.first).to_contain_text("to column")
    expect(buttons.nth(1)).to_be_in_viewport(ratio=0.95)


def test_a_game_is_won_by_touch_at_the_smallest_size(new_table):
    table = new_table(TINY, touch=True).open("?deal=12")
    table.play(*OPEN_WIN.moves)
    table.expect_game(game_after(OPEN_WIN))


def test_suited_sequences_fold_and_each_column_tightens_by_itself(table):
    table.open(FIFTY_CARD_COLUMN.query())
    expect(table.column(2).locator("[data-card]")).to_have_count(50)
    labels = table.find('[data-fold="label"] .face').all_inner_texts()
    dash = "\N{EN DASH}"
    assert [label.split(dash) for label in labels] == [
        ["Q", "4"], ["4", "A"], ["Q", "10"], ["10", "3"], ["10", "6"],
    ]  # fmt: skip
    heights = {strip["card"]: strip["height"] for strip in table.page.evaluate(STRIPS)}
    assert heights["KH"] > 1.3 * heights["KC"]


@pytest.mark.parametrize("touch", [thorough(False), True], ids=["mouse", "touch"])
def test_a_press_fans_a_thin_column_out_and_a_tap_there_moves(new_table, touch):
    table = new_table(TINY, touch=touch, reduced_motion="reduce").open(FIFTY_CARD_COLUMN.query())
    game = game_after(FIFTY_CARD_COLUMN)
    table.hold(table.card("JH"))
    expect(table.find(".fanned")).to_have_count(1)
    table.page.wait_for_timeout(100)
    table.release()
    table.expect_game(game)
    fanned = [strip for strip in table.page.evaluate(STRIPS) if strip["card"] not in ("KH", "QH")]
    assert all(s["hit"] and s["height"] >= 20 and s["rankHeight"] >= 11 for s in fanned)
    assert table.page.evaluate(OUT_OF_BOUNDS) == []
    table.play("JH")
    game.play("JH")
    table.expect_game(game)
    expect(table.find(".fanned")).to_have_count(0)


def test_a_notice_keeps_clear_of_every_tall_column(new_table):
    table = new_table((1280, 800), settings={"large-print": True})
    table.open(FIFTY_CARD_COLUMN.query(30)).keys("8", "d")
    expect(table.notice).to_contain_text("is in column")
    notice = table.notice.locator("p").bounding_box()
    assert table.column(2).bounding_box()["x"] - 30 < notice["x"]
    assert notice["x"] + notice["width"] <= table.column(7).bounding_box()["x"]


def test_a_phone_can_be_turned_and_its_safe_area_is_kept_clear(new_table):
    table = new_table((390, 844), touch=True).open(FIFTY_CARD_COLUMN.query())
    insets = {"left": 47, "right": 47, "bottom": 21, "top": 0}
    devtools = table.page.context.new_cdp_session(table.page)
    table.page.set_viewport_size({"width": 844, "height": 390})
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    expect(table.find("#stage")).to_have_js_property("offsetLeft", 47)
    table.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    for element in table.find(".pile, #tools button").all():
        box = element.bounding_box()
        assert 47 <= box["x"] <= 844 - 47 - box["width"]
        assert box["y"] + box["height"] <= 390 - 21
    table.play("JH")
    expect(table.score("Moves")).to_have_text("43")
    table.press("Menu")
    menu = table.find("dialog")
    menu.evaluate("(menu) => Promise.all(menu.getAnimations().map((it) => it.finished))")
    box = menu.bounding_box()
    assert 47 <= box["x"] <= 844 - 47 - box["width"]
    assert box["y"] + box["height"] <= 390 - 21


def test_a_tall_phone_gives_a_fresh_deal_strips_that_fit_a_finger(new_table):
    table = new_table((390, 844), touch=True, reduced_motion="reduce").open("?deal=1")
    tops = [table.card(card).bounding_box()["y"] for card in table.columns()[0]]
    assert min(lower - upper for upper, lower in pairwise(tops)) >= 44
