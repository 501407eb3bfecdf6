"""Cards in flight, and reduced motion."""

import pytest
from playwright.sync_api import expect

from harness.browser.lines import CLASSIC_WIN
from harness.browser.table import deal_one
from harness.support import thorough, until

NAMES = "(cards) => cards.map((it) => it.dataset.card)"
HOLD_ANIMATIONS = """() => { const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        animation.pause();
        return animation;
    }; }"""
RECORD_ANIMATIONS = """window.animated = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
        const pile = this.closest("[data-slot]") ? "slot" : "column";
        animated.push(`${pile} ${Object.keys(frames)[0]}`);
        return animate.call(this, frames, options);
    };"""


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


@pytest.mark.parametrize("motion", ["no-preference", thorough("reduce")])
def test_flips_runs_and_the_win_are_animated_unless_motion_is_reduced(new_table, motion):
    table = new_table(script=RECORD_ANIMATIONS, reduced_motion=motion)
    table.open(CLASSIC_WIN.query(-14)).play(*CLASSIC_WIN.moves[-14:])
    expect(table.find(".dancer")).to_have_count(52)
    animated = set(table.page.evaluate("animated"))
    wheel = table.find(".dancer").first.evaluate("(spoke) => getComputedStyle(spoke).animationName")
    if motion == "reduce":
        assert (animated, wheel) == (set(), "none")
    else:
        assert {"column transform", "column scale", "slot transform"} <= animated
        assert wheel == "spread"
