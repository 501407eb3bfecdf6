"""Files reach the player even in a frame whose sandbox drops downloads."""

import html
import json

import pytest
from playwright.sync_api import expect

from scorpion import Game
from tests.browser.coach import OWN_GAME, choose
from tests.browser.host.test_offline import embed

SELECTED = """() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
}"""


def framed(table, folder, sandbox):
    source = html.escape(f"{table.address}?deal=1")
    frame = f'<iframe sandbox="{sandbox}" width="348" height="261" src="{source}"></iframe>'
    embed(table, folder, frame)
    table.play("7C")


def offered_text(table, button):
    table.press(button)
    expect(table.frame.get_by_text("downloads are blocked here")).to_be_in_viewport(ratio=0.95)
    expect(table.button("Copy")).to_be_in_viewport(ratio=0.95)
    return table.frame.evaluate(SELECTED)


@pytest.mark.parametrize("sandbox", ["allow-scripts", "allow-scripts allow-same-origin"])
def test_a_blocked_download_is_told_and_its_text_selected(table, tmp_path, sandbox):
    table.excuse("Download is disallowed")
    framed(table, tmp_path, sandbox)
    choose(table, "Statistics")
    offered_text(table, "Export")
    assert json.loads(offered_text(table, "Export"))["games"][0]["steps"] == ["7C"]
    table.press("Copy")
    expect(table.frame.get_by_text("Text copied.")).to_be_in_viewport(ratio=0.95)
    table.press("Close")
    choose(table, OWN_GAME)
    record = offered_text(table, "Save this game as a file")
    assert Game.parse(record).positions == Game.parse("deal: 1\nmoves: 7C").positions


def test_the_documented_sandbox_value_lets_a_file_through(table, tmp_path):
    framed(table, tmp_path, "allow-scripts allow-downloads")
    choose(table, "Statistics")
    with table.page.expect_download() as download:
        table.press("Export")
    assert json.loads(download.value.path().read_text())["games"][0]["steps"] == ["7C"]


def test_outside_a_frame_the_file_is_all(table):
    choose(table.open("?deal=1"), "Statistics")
    with table.page.expect_download():
        table.press("Export")
    expect(table.find("dialog textarea")).to_have_count(0)
