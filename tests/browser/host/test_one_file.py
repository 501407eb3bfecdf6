"""The game as one file: from a disk with no network, or uploaded."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import aside, ask, choose, paste
from harness.browser.launching import static_host
from harness.browser.lines import OPEN_WIN
from harness.browser.table import game_after
from scorpion import Game
from scorpion.web.config import Config
from scorpion.web.site import build_file
from scorpion.words import languages, translations


@pytest.fixture
def from_disk(new_table, tmp_path):
    def open_file(query="", config=None, **options):
        (path := tmp_path / "my game.html").write_bytes(build_file(config))
        return new_table(address=path.as_uri(), offline=True, **options).open(query)

    return open_file


def tap(table, card, moves):
    table.tap(table.card(card))
    expect(table.score("Moves")).to_have_text(str(moves))


def shared_text(table):
    return table.find("dialog textarea").input_value()


def test_it_deals_coaches_has_puzzles_and_keeps_its_game(from_disk):
    table = from_disk()
    expect(table.find("#deal")).to_have_text(re.compile(r"Deal \d+ · easy"))
    aside(table, "Puzzles")
    tap(table.open("?deal=12"), "5C", 1)
    expect(ask(table, "Can I win?")).to_contain_text("Yes")
    table.open().press("Resume")
    table.expect_game(game_after(OPEN_WIN, 1))
    outside = [
        url for url in table.requests if not url.startswith((table.address, "blob:", "data:"))
    ]
    assert outside == []


def test_it_has_every_language(from_disk):
    table = from_disk("?deal=12")
    choose(table, "Settings")
    table.frame.get_by_label("Language").select_option(label="Русский")
    expect(table.find("html")).to_have_attribute("lang", "ru")
    for code in languages():
        expect(table.open(f"?lang={code}").page).to_have_title(translations("site-title")[code])


def test_what_would_be_a_link_is_text_that_opens_the_game(from_disk):
    table = from_disk("?deal=56&rules=classic&moves=5D")
    table.press("Deal 56")
    table.press("Copy the game so far as text")
    so_far = shared_text(table)
    table.press("Copy this deal as text")
    dealt = shared_text(table)
    table.open("?puzzle=12").find("#puzzle").wait_for()
    table.press("Share")
    puzzle = shared_text(table)
    tap(table.open(OPEN_WIN.query(-1)), OPEN_WIN.moves[-1], len(OPEN_WIN.moves))
    table.press("Share")
    won = shared_text(table)

    assert Game.parse(so_far).positions == Game.parse("classic\ndeal: 56\nmoves: 5D").positions
    assert Game.parse(dealt).positions == Game.deal(56, "classic").positions
    assert Game.parse(won).positions == Game.deal(12).positions
    for text in (so_far, puzzle, won):
        assert "file:" not in text
        table.page.evaluate("localStorage.clear()")
        paste(table.open("?deal=1"), text)
        table.expect_game(Game.parse(text))


def test_a_hosts_name_and_styles_stay_what_they_are(from_disk):
    name = "</script>{{host}}<!--"
    sheet = 'h1 { color: #f00 }\r\nh1::after { content: "</style>100% é" }'
    table = from_disk(config=Config(name=name).model_copy(update={"stylesheet": sheet}))
    expect(table.find("h1")).to_have_text(name)
    expect(table.find("h1")).to_have_css("color", "rgb(255, 0, 0)")
    after = table.find("h1").evaluate("(it) => getComputedStyle(it, '::after').content")
    assert after == '"</style>100% é"'


def test_uploaded_with_other_line_ends_it_plays_and_gives_links(new_table, tmp_path):
    (tmp_path / "game.html").write_bytes(build_file().replace(b"\n", b"\r\n"))
    with static_host(tmp_path) as host:
        table = new_table(address=f"{host}game.html", service_workers="allow").open("?deal=12")
        expect(ask(table, "Can I win?")).to_contain_text("Yes")
        table.press("Deal 12")
        expect(table.frame.get_by_label("Link")).to_have_value(f"{host}game.html?deal=12")


def test_a_folders_page_from_a_disk_says_what_to_do(table, exported):
    table.page.goto((exported / "game/index.html").as_uri())
    alert = table.page.get_by_role("alert")
    expect(alert).to_have_text(
        re.compile("^This page works only on a web site"), use_inner_text=True
    )
    expect(alert.locator("kbd")).to_have_text("scorpion export game.html")
    expect(alert.get_by_text("connection")).to_be_hidden()
    table.excuse("CORS", "ERR_FAILED")
