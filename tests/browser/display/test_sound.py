"""Sounds, the mute, and browsers that interrupt them."""

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose
from harness.browser.lines import OPEN_WIN
from harness.support import thorough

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


@pytest.mark.parametrize("touch", [thorough(False), True], ids=["mouse", "touch"])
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
