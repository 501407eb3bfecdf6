"""The start, the display, the buttons, the panels, motion and sound."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorpion import Game
from tests.browser.coach import choose
from tests.browser.lines import CLASSIC_WIN, OPEN_WIN, STUCK
from tests.browser.table import WCAG_22_AA, game_after
from tests.support import CLASSIC_12345

BUTTONS = ["Undo", "Redo", "Hint", "Restart", "New deal"]

RECORD_ANIMATIONS = """window.animated = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
        const pile = this.closest("[data-slot]") ? "slot" : "column";
        animated.push(`${pile} ${Object.keys(frames)[0]}`);
        return animate.call(this, frames, options);
    };"""
COUNT_SOUNDS = """window.sounds = 0;
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode) sounds++;
        return connect.call(this, to);
    };"""
# As Safari's: it starts only inside a tap or a key, and a phone call interrupts it.
STRICT_AUDIO = """window.AudioContext = class extends AudioContext {
        state = "suspended";
        constructor() {
            super();
            Object.assign(window, { audio: this, madeIn: window.event?.type });
        }
        become(state) {
            this.state = state;
            this.dispatchEvent(new Event("statechange"));
        }
        async resume() {
            const inGesture = window.event?.isTrusted && navigator.userActivation.isActive;
            if (inGesture && !window.onCall && this.state !== "closed") this.become("running");
        }
    };"""
TWO_FRAMES = """new Promise((done) =>
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"""


def test_a_clean_start_loads_only_its_own_files(new_table):
    table = new_table(service_workers="allow", newcomer=True).open()
    table.wait_until_kept_offline()
    own = re.escape(table.address) + r"([\w/.-]+\.(js|css|svg|json|txt|woff|wasm|webmanifest))?"
    own += "|blob:.*"
    assert [url for url in table.requests if not re.fullmatch(own, url)] == []
    icon = table.find("link[rel=icon]").get_attribute("href")
    assert table.page.request.get(table.address + icon).ok
    expect(table.find("img, canvas, audio, dialog")).to_have_count(0)
    expect(table.find(".bar:visible")).to_have_id("welcome")
    expect(table.find("[data-card] > .front")).to_have_count(49)


def test_the_table_and_its_display(table):
    table.open("?deal=12345&rules=classic").expect_game(Game.deal(12345, "classic"))
    expect(table.find("[data-slot]")).to_have_count(4)
    expect(table.find("#scores dd")).to_have_text(["0/4", "0/52", "0", "0:00"])
    for name in BUTTONS:
        expect(table.frame.get_by_role("button", name=name)).to_have_count(1)
    title, deal = table.find("h1").bounding_box(), table.button("Deal 12345").bounding_box()
    assert deal["x"] == title["x"]
    assert deal["y"] >= title["y"] + title["height"] - 1


def test_the_document_never_names_a_face_down_card(table):
    table.open("?deal=12345&rules=classic&moves=AD").press("Undo")
    expect(table.find(".front .back")).to_have_count(0)
    hidden = [*re.findall(r"<(..)>", CLASSIC_12345), "5S", "7D", "QS"]
    markup = table.find("[data-status]").inner_html()
    assert [card for card in hidden if re.search(rf"\b{card}\b", markup)] == []
    backs = table.find(".card:not([data-card])").evaluate_all(
        """(cards) => cards.map((card) => card.outerHTML.replace(/ (style|class)="[^"]*"/g, ""))"""
    )
    assert len(backs) == len(hidden)
    assert len(set(backs)) == 1


def test_the_clock_runs_from_the_first_move_and_stops_while_hidden(table):
    table.page.clock.install(time=0)
    table.open("?deal=1").page.clock.pause_at(3600)
    expect(table.score("Time")).to_have_text("0:00")
    table.play("7C")
    table.page.clock.fast_forward(65_000)
    expect(table.score("Time")).to_have_text("1:05")
    table.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    table.page.clock.fast_forward(60_000)
    expect(table.score("Time")).to_have_text("1:05")
    expect(table.reload().score("Time")).to_have_text("1:05")


def test_undo_and_redo_walk_a_whole_game(table):
    table.open(CLASSIC_WIN.query())
    game = game_after(CLASSIC_WIN)
    for name, step in (("Undo", game.undo), ("Redo", game.redo)):
        where = table.centre(table.button(name))
        for _ in CLASSIC_WIN.moves:
            table.page.mouse.click(*where)
            step()
            table.expect_game(game)
        expect(table.button(name)).to_be_disabled()
    expect(table.score("Runs")).to_have_text("4/4")


def test_restart_can_be_undone_even_after_more_moves_and_a_reload(table):
    table.open(OPEN_WIN.query(30)).press("Restart")
    table.expect_game(game_after(OPEN_WIN, 0))
    table.play(OPEN_WIN.moves[0])
    table.reload().press("Undo")
    table.press("Undo")
    table.expect_game(game_after(OPEN_WIN, 30))


def test_new_deal_keeps_the_rules_and_shows_its_number(table):
    table.open(CLASSIC_WIN.query(3)).press("New deal")
    expect(table.score("Moves")).to_have_text("0")
    number = re.fullmatch(r"Deal (\d+) · easy", table.find("#deal").inner_text())[1]
    assert table.page.url == f"{table.address}?deal={number}&rules=classic"
    table.expect_game(Game.deal(number, "classic"))


def test_hints_mark_legal_moves_to_the_end_of_a_game(table):
    table.open("?deal=30")
    game = Game.deal(30)
    while game.status == "playing":
        table.press("Hint")
        move = table.find("[data-hint]").get_attribute("data-hint")
        if move != "deal":
            expect(table.find("[data-hint]")).to_have_attribute("data-card", move[:2])
        game.play(move)
        table.play(move)
        table.expect_game(game)
        expect(table.find("[data-hint]")).to_have_count(0)
        assert len(game.moves) < 100


def test_a_deal_with_no_move_but_the_reserve_is_not_stuck(table):
    table.open("?deal=8284").press("Hint")
    expect(table.find("[data-reserve][data-hint]")).to_be_visible()
    expect(table.find("[data-status]")).to_have_attribute("data-status", "playing")
    expect(table.find("#no-moves")).to_have_count(0)


def test_the_no_moves_bar_comes_and_goes_with_the_status(any_table):
    table = any_table.open(STUCK.query(-1))
    bar = table.find("#no-moves")
    expect(bar).to_have_count(0)
    table.play(STUCK.moves[-1])
    table.expect_game(game_after(STUCK))
    expect(bar.get_by_role("button")).to_have_text(
        ["Undo", "Why?", "Rewind", "New deal", "Restart"]
    )
    for name, moves_left, back in (("Undo", -1, "Redo"), ("Restart", 0, "Undo")):
        bar.get_by_role("button", name=name).click()
        table.expect_game(game_after(STUCK, moves_left))
        expect(bar).to_have_count(0)
        table.press(back)
    bar.get_by_role("button", name="New deal").click()
    expect(bar).to_have_count(0)
    expect(table.find("#deal")).not_to_have_text("Deal 48")


def test_another_rule_set_keeps_the_deal_and_is_remembered(table):
    table.open("?deal=1&moves=7C").switch_to("Classic")
    table.expect_game(Game.deal(1, "classic"))
    expect(table.find("#rule-set")).to_have_text("Classic")
    table.switch_to("All face up")
    expect(table.score("Moves")).to_have_text("1")
    table.switch_to("Classic")
    assert "rules=classic" in table.open().page.url
    assert "rules" not in table.open("?deal=2").page.url


def test_the_guide_opens_at_the_rules_and_closes(any_table):
    choose(any_table.open("?deal=1"), "How to play")
    guide = any_table.frame.get_by_role("dialog", name="How to play")
    expect(guide).to_contain_text("Only a King, with what lies on it, enters an empty column")
    any_table.press("Close")
    expect(any_table.find("dialog")).to_have_count(0)


def test_a_typed_deal_number_is_checked_and_dealt(table):
    table.open("?deal=1").press("Deal 1")
    field = table.frame.get_by_label("Deal number")
    field.fill("1" + "0" * 20)
    field.press("Enter")
    expect(table.frame.get_by_role("alert")).to_contain_text("at most 20 digits")
    field.fill("9" * 20)
    field.press("Enter")
    table.expect_game(Game.deal("9" * 20))
    expect(table.find("dialog")).to_have_count(0)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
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


def test_sounds_are_synthesised_and_the_mute_is_remembered(new_table):
    table = new_table(script=COUNT_SOUNDS).open("?deal=1")
    table.play("7C")
    table.page.wait_for_function("() => sounds > 0")
    choose(table, "Settings")
    table.frame.get_by_role("switch", name="Sound").uncheck()
    table.reload().play("7D")
    table.page.evaluate(TWO_FRAMES)
    expect(table.score("Moves")).to_have_text("2")
    assert table.page.evaluate("sounds") == 0


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_sound_starts_inside_the_tap_and_comes_back_from_any_state(new_table, touch):
    table = new_table(touch=touch, script=COUNT_SOUNDS + STRICT_AUDIO)
    page = table.open("?deal=12").page
    assert page.evaluate("window.audio") is None
    for count, state in enumerate([None, "interrupted", "suspended", "closed"], start=1):
        if state:
            page.evaluate("(state) => audio.become(state)", state)
        table.play(OPEN_WIN.moves[count - 1])
        page.wait_for_function("(count) => sounds === count", arg=count)
        assert page.evaluate("madeIn") in ("pointerdown", "pointerup")


def test_sounds_do_not_pile_up_during_an_interruption(new_table):
    table = new_table(script=COUNT_SOUNDS + STRICT_AUDIO + "window.onCall = true;")
    table.open("?deal=12").play(*OPEN_WIN.moves[:3])
    table.page.evaluate(TWO_FRAMES)
    table.page.evaluate("audio.become('running')")
    assert table.page.evaluate("sounds") == 1


def test_every_setting_reaches_a_second_tab(new_table):
    first = new_table().open("?deal=1")
    second = new_table(beside=first).open("?deal=2")
    for table in (first, second):
        choose(table, "Settings")
        expect(table.frame.get_by_label("Theme")).to_be_visible()
    switches = [table.frame.get_by_role("switch").all() for table in (first, second)]
    assert len(switches[0]) >= 6
    for here, there in zip(*switches, strict=True):
        here.click()
        expect(there).to_be_checked(checked=here.is_checked())
    first.frame.get_by_label("Theme").select_option("dark")
    expect(second.frame.get_by_label("Theme")).to_have_value("dark")
    expect(second.find("html")).to_have_attribute("data-scheme", "dark")
    expect(second.find("html")).to_have_attribute("data-large-print", "true")
    expect(second.find("#move-row")).to_be_attached()


@pytest.mark.parametrize(
    ("query", "buttons"),
    [
        (CLASSIC_WIN.query(24), ["Hint"]),
        (STUCK.query(), []),
        (OPEN_WIN.query(), []),
        ("?deal=1", ["Menu"]),
        ("?deal=1", ["Menu", "How to play"]),
        ("?deal=1", ["Deal 1"]),
    ],
    ids=["board", "stuck", "won", "menu", "guide", "deal"],
)
def test_axe_finds_no_violation(new_table, query, buttons):
    table = new_table(reduced_motion="reduce").open(query)
    for name in buttons:
        table.press(name)
    results = Axe().run(table.page, options=WCAG_22_AA)
    assert results.violations_count == 0, results.generate_report()
