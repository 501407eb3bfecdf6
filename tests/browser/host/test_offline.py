"""Offline, on a static host, across releases and in another site's frame."""

import html
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from scorpion import Game
from scorpion.coach.answers import QUESTIONS
from scorpion.coach.module import Budget
from scorpion.web.config import Config
from scorpion.web.export import export_site
from scorpion.web.site import build_site
from tests.browser.coach import BLUNDER, UNLUCKY, ask, hint, setting, win_by_hints
from tests.browser.harness import scorpion_server, static_host
from tests.browser.lines import OPEN_WIN
from tests.browser.table import game_after
from tests.support import RULE_NAMES, shipped_catalogue

HAS_SERVER = "document.documentElement.dataset.host === 'server'"


def test_with_the_server_gone_a_reload_works_and_the_game_is_won(new_table):
    with scorpion_server() as address:
        table = new_table(address=address, service_workers="allow").open(OPEN_WIN.query(20))
        assert table.page.evaluate(HAS_SERVER) is True
        table.wait_until_kept_offline()
    table.page.context.set_offline(True)
    table.reload().play(*OPEN_WIN.moves[20:])
    table.expect_game(game_after(OPEN_WIN))
    expect(table.open("index.html?deal=5").find("#deal")).to_have_text("Deal 5")


def test_the_export_plays_under_any_path_and_can_be_installed(new_table, tmp_path):
    export_site(tmp_path / "my games" / "scorpion")
    with static_host(tmp_path) as host:
        table = new_table(address=f"{host}my%20games/scorpion/", service_workers="allow")
        table.open("?deal=12").play(*OPEN_WIN.moves[:3])
        assert table.page.evaluate(HAS_SERVER) is False
        table.wait_until_kept_offline()
        devtools = table.page.context.new_cdp_session(table.page)
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        manifest = devtools.send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["startUrl"] == table.address
    assert all(url.startswith((table.address, "blob:")) for url in table.requests)
    table.reload().expect_game(game_after(OPEN_WIN, 3))


@pytest.fixture
def stranded(new_table, tmp_path):
    """A phone that has seen the export, whose host has since stopped."""
    export_site(tmp_path / "games" / "scorpion")
    with static_host(tmp_path) as host:
        address = f"{host}games/scorpion/"
        table = new_table((390, 844), touch=True, address=address, service_workers="allow")
        table.open("?deal=1").wait_until_kept_offline()
    table.page.context.set_offline(True)
    return table


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_with_the_host_stopped_hints_win_a_hard_deal(stranded, rules):
    deal = next(number for number, grade in shipped_catalogue(rules) if grade == "hard")
    win_by_hints(stranded.open(f"?deal={deal}&rules={rules}"), Game.deal(deal, rules))


def test_with_the_host_stopped_a_game_is_lost_reviewed_rewound_and_won(stranded):
    table = stranded.open(BLUNDER.query(0))
    table.play(*BLUNDER.moves)
    ask(table, "Review")
    expect(table.find("#review")).to_contain_text("Move 5")
    table.press("Back to my game")
    expect(ask(table, "Can I still win?")).to_contain_text("No. Move 5")
    table.press("Rewind")
    table.expect_game(game_after(BLUNDER, 4))
    win_by_hints(table, game_after(BLUNDER, 4))


def test_with_the_host_stopped_the_fair_player_hints_and_tells_bad_luck(stranded):
    ask(stranded.open(UNLUCKY.query()), "Review")
    expect(stranded.find("#review")).to_contain_text("Bad luck. Move")
    setting(stranded.open(UNLUCKY.query(3)), "Hints", "Fair")
    assert hint(stranded) == QUESTIONS["fair-hint"](game_after(UNLUCKY, 3), Budget())["move"]


def test_a_new_release_is_picked_up_without_losing_the_game(new_table, tmp_path):
    site = tmp_path / "site"
    export_site(site)
    with static_host(site) as host:
        table = new_table(address=host, service_workers="allow").open(OPEN_WIN.query(5))
        table.wait_until_kept_offline()

        for release in ("second", "third"):
            export_site(site, build_site("static", config=Config(name=release)))
            if release == "second":
                table.page.reload(wait_until="commit")
            else:
                # In the middle of play the page asks first.
                table.ready().press("Hint")
                table.page.evaluate("navigator.serviceWorker.ready.then((r) => void r.update())")
                expect(table.button("Reload")).to_be_visible()
                table.play(OPEN_WIN.moves[5])
                table.press("Undo")
                table.press("Reload")
            expect(table.page).to_have_title(release)
            table.ready().expect_game(game_after(OPEN_WIN, 5))
        assert len(table.page.evaluate("caches.keys()")) == 1
        table.page.close()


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


def test_a_sandboxed_frame_has_the_whole_coach(table, server, tmp_path):
    source = html.escape(server + BLUNDER.query())
    frame = f'<iframe sandbox="allow-scripts" width="860" height="640" src="{source}"></iframe>'
    embed(table, tmp_path, frame)
    expect(ask(table, "Can I still win?")).to_contain_text("No. Move 5")
    ask(table, "Review")
    table.press("Retry")
    table.play("JD")
    table.press("Play on from here")
    game = game_after(BLUNDER, 4)
    game.play("JD")
    game.play(hint(table))
    assert "simple" not in table.notice.text_content()


@pytest.mark.parametrize("share", ["https://example.com/", "javascript:alert(1)"])
def test_only_a_framing_page_can_redirect_shared_links(table, share):
    table.open(f"?deal=1&share={share}").press("Deal 1")
    expect(table.frame.get_by_label("Link")).to_have_value(f"{table.address}?deal=1")
