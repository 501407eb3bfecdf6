"""What a player asks of any solitaire: a speed, a screen that stays on, their keys and fonts."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import ask, choose, setting
from harness.browser.lines import OPEN_WIN, PHONE
from harness.browser.table import game_after
from harness.support import until
from scorpion import Game

WAKE_LOCK = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
} } });"""
DURATIONS = """window.durations = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (frames, options) {
    durations.push(options.duration);
    return animate.call(this, frames, options);
};"""


def test_the_screen_stays_on_while_show_me_plays_and_no_longer(new_table):
    table = new_table(script=WAKE_LOCK, settings={"speed": "fast"}).open("?deal=12")

    def expect_locks(*released):
        until(lambda: table.page.evaluate("locks.map((it) => it.released)") == list(released))

    ask(table, "Show me")
    until(lambda: int(table.score("Moves").text_content()) > 2)
    expect_locks(False)
    table.find("#coach").get_by_role("button", name="Pause").click()
    expect_locks(True)
    table.button("Resume").press("Enter")
    expect_locks(True, False)
    table.press("Undo")
    expect_locks(True, True)


@pytest.mark.parametrize(("speed", "pace"), [("Slow", 2), ("Normal", 1), ("Fast", 0.5)])
def test_one_setting_paces_the_cards_the_marks_and_show_me(new_table, speed, pace):
    table = new_table(script=DURATIONS, reduced_motion="no-preference")
    table.page.clock.install()
    setting(table.open("?deal=12"), "Speed", speed)
    table.page.evaluate("durations.length = 0; app.session.play('5C')")
    until(lambda: 250 * pace in table.page.evaluate("durations"))
    table.press("Hint")
    mark = "(it) => getComputedStyle(it, '::after').animationDuration"
    assert table.find("[data-hint]").evaluate(mark) == f"{0.9 * pace}s"

    expect(ask(table, "Show me")).to_contain_text("Move")
    table.page.clock.pause_at(table.page.evaluate("Date.now() / 1000") + 60)
    before = table.page.evaluate("app.session.state.game.cursor")
    table.page.clock.run_for(8900)
    assert table.page.evaluate("app.session.state.game.cursor") - before == 8 / pace


@pytest.mark.parametrize("size", [PHONE, (1280, 800)])
def test_text_follows_the_browsers_font_size(new_table, size):
    def heights(font_size):
        table = new_table(size, font_size=font_size).open("?deal=12")
        choose(table, "How to play")
        return table.find("dialog p").first.evaluate("(it) => getComputedStyle(it).fontSize")

    assert (heights(16), heights(24)) == ("15px", "22.5px")


def test_azertys_digits_need_no_shift(table):
    table.open("?deal=1&moves=deal")
    devtools = table.page.context.new_cdp_session(table.page)
    for digit, sign in zip("123456789", "&é\"'(-è_ç", strict=True):
        devtools.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "key": sign, "code": f"Digit{digit}"}
        )
        table.keys("h")
        expect(table.card(f"{digit.replace('1', 'T')}H")).to_be_focused()


@pytest.mark.parametrize(
    ("locale", "first"), [("sv-SE", "M"), ("en-US", "S"), ("he-IL", "S"), ("en-GB", "M")]
)
def test_the_week_starts_on_the_readers_first_day(new_table, locale, first):
    table = new_table(locale=locale).open("?deal=1")
    choose(table, "Daily deal")
    expect(table.find(".days small").first).to_have_text(first)


@pytest.mark.parametrize(("language", "scale"), [("en", "none"), ("ar", "-1 1")])
def test_undo_and_redo_point_the_way_that_text_runs(table, language, scale):
    icons = table.open(f"?deal=1&lang={language}").find("#tools .icon")
    scales = icons.evaluate_all("(all) => all.map((it) => getComputedStyle(it).scale)")
    assert scales[:3] == [scale, scale, "none"]


def test_a_card_that_is_dropped_off_the_table_goes_back(any_table):
    table = any_table.open("?deal=12")
    x, y = table.centre(table.card("6C"))
    for height in (table.centre(table.find("#heading"))[1], table.page.viewport_size["height"] + 9):
        table.hold(table.card("5C"))
        table.slide_to(x, height)
        table.release()
        table.expect_game(Game.deal(12))
    table.hold(table.card("5C"))
    table.slide_to(x, y)
    table.release()
    table.expect_game(game_after(OPEN_WIN, 1))
