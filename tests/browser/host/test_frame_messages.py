"""The example page, on another origin than the game that it frames."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.coach import choose
from harness.browser.launching import static_host
from harness.browser.lines import OPEN_WIN, STUCK
from harness.several_targets import SLIDES_TO_THE_END
from scorpion.web.network import DEFAULT_PORT, LOOPBACK, page_url

EXAMPLE = Path(__file__).parents[3] / "examples" / "frame.html"
WITH_STORAGE = "allow-scripts allow-same-origin allow-downloads"
LISTEN = """window.heard = [];
addEventListener("message", ({ data }) => heard.push(data));
window.sounds = 0;
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when) { sounds++; start.call(this, when); };"""


@pytest.fixture
def host(tmp_path):
    with static_host(tmp_path) as address:
        yield address


@pytest.fixture
def framed(host, new_table, server, tmp_path):
    def open_example(query, sandbox="allow-scripts"):
        page = EXAMPLE.read_text(encoding="utf-8")
        assert page_url(LOOPBACK, DEFAULT_PORT) in page
        assert WITH_STORAGE in page
        page = page.replace(page_url(LOOPBACK, DEFAULT_PORT), server)
        (tmp_path / "index.html").write_text(page.replace(WITH_STORAGE, sandbox))
        table = new_table((1000, 1000), script=LISTEN, reduced_motion="reduce")
        # A browser may refuse storage to a frame on another site, but not on another port.
        parent = host if sandbox == WITH_STORAGE else host.replace("127.0.0.1", "localhost")
        table.page.goto(parent + query)
        expect(table.page.get_by_role("log")).to_have_text("ready")
        table.frame = table.page.query_selector("iframe").content_frame()
        return table.ready()

    return open_example


def deliver(table):
    """Messages between two windows keep their order, so this waits for all that were sent."""
    table.page.evaluate("document.querySelector('iframe').contentWindow.postMessage('last', '*')")
    table.frame.wait_for_function("() => heard.includes('last')")
    table.frame.evaluate("heard.length = 0; parent.postMessage('last', '*')")
    table.page.wait_for_function("() => heard.includes('last')")
    return table.page.evaluate("heard.splice(0).filter((data) => data !== 'last')")


def types_heard(table):
    return [message["type"] for message in deliver(table)]


def reload_frame(table):
    with table.frame.expect_navigation():
        table.frame.evaluate("setTimeout(() => location.reload())")
    table.ready()


def command(table, *types):
    for kind in types:
        table.page.locator(f"button[value={kind}]").click()
    deliver(table)


def test_a_game_whose_slides_lead_nowhere_is_reported_as_stuck(framed):
    *moves, last = map(str, SLIDES_TO_THE_END.moves)
    table = framed(f"?deal=22379&rules=one-suit&moves={','.join(moves)}")
    table.frame.evaluate("(move) => app.session.play(move)", last)
    assert types_heard(table) == ["ready", "started", "stuck"]


@pytest.mark.thorough
def test_a_frame_with_no_storage_keeps_its_game_through_a_change_of_language(framed):
    table = framed("?deal=12")
    table.play("5C")
    before = table.columns()
    choose(table, "Settings")
    table.find("dialog").get_by_label("Language").select_option("de")
    expect(table.find("html")).to_have_attribute("lang", "de")
    assert table.ready().columns() == before


def test_a_sandboxed_game_is_reported_from_its_first_move_to_its_last(framed):
    table = framed(STUCK.query(0))
    assert deliver(table) == [{"source": "scorpion", "version": 1, "type": "ready"}]
    table.play(*STUCK.moves)
    started, stuck = deliver(table)
    game = {"source": "scorpion", "version": 1, "rules": "classic", "deal": "48", "assisted": False}
    assert started == {**game, "type": "started", "moves": 1, "seconds": 0}
    assert isinstance(stuck.pop("seconds"), int)
    assert stuck == {**game, "type": "stuck", "moves": 6}
    expect(table.page.get_by_role("log")).to_contain_text("stuck: classic deal 48, move 6")


@pytest.mark.thorough
@pytest.mark.parametrize("sandbox", ["allow-scripts", WITH_STORAGE])
def test_a_win_is_reported_once(framed, sandbox):
    table = framed(OPEN_WIN.query(-2), sandbox)
    choose(table, "Finish")
    _, started, won = deliver(table)
    assert (started["type"], won["type"], won["assisted"]) == ("started", "won", True)
    for name in ("Undo", "Redo", "Undo", "Undo"):
        table.press(name)
    if sandbox == WITH_STORAGE:
        reload_frame(table)
    choose(table, "Finish")
    expect(table.find("[data-status=won]")).to_be_attached()
    assert set(types_heard(table)) <= {"ready"}


@pytest.mark.thorough
def test_a_link_that_was_already_won_is_never_reported(framed):
    table = framed(OPEN_WIN.query(), WITH_STORAGE)
    for name in ("Undo", "Redo", "Undo", "Undo"):
        table.press(name)
    table.play(OPEN_WIN.moves[-2])
    reload_frame(table)
    table.play(OPEN_WIN.moves[-1])
    expect(table.find("[data-status=won]")).to_be_attached()
    assert types_heard(table) == ["ready", "ready"]


def test_the_parent_pauses_mutes_and_deals(framed):
    table = framed(OPEN_WIN.query(0))
    table.press("Menu")
    command(table, "pause", "resume", "pause", "pause")
    expect(table.find("dialog[open]")).to_have_attribute("aria-label", "Paused")
    expect(table.find("#board")).to_have_css("opacity", "0")
    command(table, "resume", "mute")
    expect(table.find("#board")).to_have_css("opacity", "1")
    table.play(OPEN_WIN.moves[0])
    command(table, "unmute")
    assert table.frame.evaluate("sounds") == 0
    table.play(OPEN_WIN.moves[1])
    table.frame.wait_for_function("() => sounds > 0")
    command(table, "pause", "new-deal")
    expect(table.find("#deal")).not_to_have_text("Deal 12")
    expect(table.find("dialog")).to_have_count(0)


def test_the_parents_commands_leave_the_focus_where_it_is(framed):
    table = framed("?deal=1")
    table.press("Hint")
    for kind, panels in (("pause", 1), ("resume", 0), ("pause", 1), ("new-deal", 0)):
        command(table, kind)
        expect(table.find("dialog")).to_have_count(panels)
        deliver(table)
        assert table.page.evaluate("document.activeElement.value") == kind
    table.press("Hint")
    table.page.evaluate("frames[0].postMessage({ target: 'scorpion', type: 'pause' }, '*')")
    expect(table.button("Resume")).to_be_focused()


def test_only_the_parents_commands_count(framed):
    table = framed("?deal=1")
    table.frame.evaluate("postMessage({ target: 'scorpion', type: 'new-deal' }, '*')")
    table.frame.wait_for_function("() => heard.length")
    for stray in (None, {"type": "new-deal"}, {"target": "scorpion", "type": "constructor"}):
        table.page.evaluate("(data) => frames[0].postMessage(data, '*')", stray)
    command(table, "pause")
    expect(table.button("Resume")).to_be_visible()
    expect(table.find("#deal")).to_have_text("Deal 1")
