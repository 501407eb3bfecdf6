"""The game in another site's frame, whose sandbox may refuse storage or downloads."""

import html
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.coach import BLUNDER, OWN_GAME, ask, choose, hint
from harness.browser.launching import static_host
from harness.browser.lines import OPEN_WIN
from harness.browser.table import game_after
from harness.support import thorough
from scorpion import Game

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


@pytest.mark.parametrize("sandbox", ["allow-scripts", thorough("allow-scripts allow-same-origin")])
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


def test_a_puzzle_leaves_the_history_of_the_page_around_it_alone(table, tmp_path):
    framed(table, tmp_path, "allow-scripts allow-same-origin")
    entries = table.page.evaluate("history.length")
    choose(table, "Puzzles")
    table.press("Back to my game")
    expect(table.score("Moves")).to_have_text("1")
    assert table.page.evaluate("history.length") == entries


def test_outside_a_frame_the_file_is_all(table):
    choose(table.open("?deal=1"), "Statistics")
    with table.page.expect_download():
        table.press("Export")
    expect(table.find("dialog textarea")).to_have_count(0)


def embed(table, folder, markup):
    """Opens the game inside an owner's page, which is on another origin."""
    (folder / "index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{markup}')
    with static_host(folder) as host:
        owner = host.replace("127.0.0.1", "localhost")
        table.page.goto(f"{owner}?deal=12&moves=5C")
    table.frame = table.page.query_selector("iframe").content_frame()
    table.ready()
    return owner


def test_the_documented_snippet_passes_the_deal_in_and_links_out(table, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "hosting.md").read_text(encoding="utf-8")
    snippet = re.search(r"```html\n(.*?)```", manual, re.DOTALL)[1]
    owner = embed(table, tmp_path, snippet.replace("https://example.com/scorpion/", table.address))
    table.play("7C")
    table.expect_game(game_after(OPEN_WIN, 2))
    table.press("Deal 12")
    table.press("Copy link to the game so far")
    expect(table.frame.get_by_label("Link")).to_have_value(f"{owner}?deal=12&moves=5C,7C")


def test_a_sandboxed_frame_with_no_storage_or_clipboard_plays(new_table, server, tmp_path):
    table = new_table(script="document.execCommand = () => false;")
    source = html.escape(f"{server}?deal=12")
    frame = f'<iframe sandbox="allow-scripts" width="860" height="640" src="{source}"></iframe>'
    embed(table, tmp_path, frame)
    table.play(*OPEN_WIN.moves[:8])
    table.expect_game(game_after(OPEN_WIN, 8))
    table.press("Deal 12")
    table.press("Copy link to this deal")
    expect(table.find("dialog")).to_contain_text("Copying is blocked")
    expect(table.frame.get_by_label("Link")).to_have_value(f"{server}?deal=12")
    # Chromium logs its own refusal of the clipboard.
    table.excuse("lipboard")


@pytest.mark.thorough
def test_a_sandboxed_frame_has_the_whole_coach(table, server, tmp_path):
    source = html.escape(server + BLUNDER.query())
    frame = f'<iframe sandbox="allow-scripts" width="860" height="640" src="{source}"></iframe>'
    embed(table, tmp_path, frame)
    expect(ask(table, "Can I win?")).to_contain_text("No. After move 5")
    ask(table, "Review")
    expect(table.find("#review")).to_be_visible()
    table.play("JD")
    table.press("Play on from here")
    game = game_after(BLUNDER, 4)
    game.play("JD")
    game.play(hint(table))
    assert "only a guess" not in table.notice.text_content()


@pytest.mark.parametrize("share", [thorough("https://example.com/"), "javascript:alert(1)"])
def test_only_a_framing_page_can_redirect_shared_links(table, share):
    table.open(f"?deal=1&share={share}").press("Deal 1")
    expect(table.frame.get_by_label("Link")).to_have_value(f"{table.address}?deal=1")
