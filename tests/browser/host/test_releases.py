"""A new release reaches the player whole, whatever the caches do."""

import pytest
from playwright.sync_api import Error, expect

from harness.browser.coach import aside, ask
from harness.browser.launching import PlainFiles, RedirectsToIndex, static_host
from harness.browser.lines import OPEN_WIN
from harness.browser.table import game_after
from harness.support import until
from scorpion.web.config import Colours, Config, Palette
from scorpion.web.export import export_site
from scorpion.web.site import INDEX, WORKER, build_site
from tests.browser import RELEASED

RED = "rgb(255, 0, 0)"
RENAMED = Config(name="Renamed", colours=Colours(light=Palette(accent="#f00")))
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((resume) => setTimeout(resume, 20));
}"""


def caching(*suffixes):
    class Caching(PlainFiles):
        def end_headers(self):
            kept = self.path.partition("?")[0].endswith(suffixes)
            self.send_header("Cache-Control", "max-age=600" if kept else "no-store")
            super().end_headers()

    return Caching


@pytest.mark.thorough
def test_a_player_whom_the_old_worker_shut_out_gets_back_in(new_table, tmp_path):
    old = b'self.RELEASE = {"version": "1", "files": ["./"]};' + (RELEASED / WORKER).read_bytes()
    export_site(tmp_path, {**build_site("static"), WORKER: old})
    with static_host(tmp_path, RedirectsToIndex) as host:
        table = new_table(address=host, service_workers="allow").open("?deal=12")
        table.wait_until_kept_offline()
        table.play("5C")

        def opens():
            try:
                return table.open("?deal=12")
            except Error:
                table.page.wait_for_timeout(1500)

        assert not opens()
        export_site(tmp_path)
        until(opens, seconds=60)
        table.expect_game(game_after(OPEN_WIN, 1))
        table.page.close()


@pytest.mark.thorough
@pytest.mark.parametrize("cached", [(".js", ".css"), ("/", ".html")], ids=["files", "page"])
def test_with_no_service_worker_a_cache_cannot_mix_two_releases(new_table, tmp_path, cached):
    export_site(tmp_path)
    with static_host(tmp_path, caching(*cached)) as host:
        table = new_table(address=host).open("?deal=12")
        table.play("5C")
        table.wait_until_all_fetched()
        table.page.goto("about:blank")
        export_site(tmp_path, build_site("static", config=RENAMED))
        table.page.goto(f"{host}?deal=12")
        expect(table.page).to_have_title("Renamed")
        expect(table.find("h1")).to_have_css("color", RED)
        table.expect_game(game_after(OPEN_WIN, 1))
        table.excuse(".css")
        table.page.close()


@pytest.mark.thorough
def test_a_cached_page_of_the_release_before_the_bundle_plays(publish, new_table):
    table = new_table(
        address=publish({**build_site("static"), INDEX: (RELEASED / INDEX).read_bytes()})
    )
    table.open(OPEN_WIN.query(2)).play(OPEN_WIN.moves[2])
    table.expect_game(game_after(OPEN_WIN, 3))
    table.excuse(".js", ".css", "icon.svg")


@pytest.mark.thorough
@pytest.mark.parametrize("late", [".css", INDEX])
def test_a_visit_in_the_middle_of_an_upload_keeps_nothing_of_it(publish, new_table, tmp_path, late):
    table = new_table(address=publish(), service_workers="allow").open("?deal=1")
    table.wait_until_kept_offline()
    old, new = build_site("static"), build_site("static", config=RENAMED)
    half = {name: content[: len(content) // 2] for name, content in new.items()}
    unfinished = {name: old.get(name, half[name]) for name in new if name.endswith(late)}
    export_site(tmp_path / "game", new | unfinished)
    table.page.evaluate(UPDATE)
    expect(table.reload().page).to_have_title("Scorpion Solitaire")
    table.page.evaluate(UPDATE)
    export_site(tmp_path / "game", new)
    table.page.reload(wait_until="commit")
    expect(table.page).to_have_title("Renamed")
    expect(table.find("h1")).to_have_css("color", RED)


def altered(files):
    """As by Git for Windows, a minifier, and a network that recompresses pictures."""
    changed = {}
    for name, content in files.items():
        if name.endswith(".svg"):
            content = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
        elif name.startswith("host/"):
            content = b"h1{color:red}"
        elif not name.endswith((".wasm", ".woff", ".png", ".jpg")):
            content = content.replace(b"\n", b"\r\n") + b" "
        changed[name] = content
    return changed


def test_a_release_whose_files_were_altered_arrives_and_is_kept(new_table, tmp_path):
    config = Config(name="Renamed").model_copy(update={"stylesheet": "h1 {\r\n  color: red;\r\n}"})
    export_site(tmp_path)
    with static_host(tmp_path) as host:
        returning = new_table(address=host, service_workers="allow").open("?deal=1")
        returning.wait_until_kept_offline()
        export_site(tmp_path, altered(build_site("static", config=config)))
        returning.page.reload(wait_until="commit")
        expect(returning.page).to_have_title("Renamed")
        newcomer = new_table(address=host, service_workers="allow").open("?deal=1")
        newcomer.wait_until_kept_offline()
    for table in (returning, newcomer):
        expect(table.open("?deal=12").find("h1")).to_have_css("color", RED)
        expect(ask(table, "Can I win?")).to_contain_text("Yes")
        aside(table, "Puzzles")


def test_a_file_that_was_kept_a_little_short_is_mended(publish, new_table, tmp_path):
    files = build_site("static", config=RENAMED)
    [styles] = [name for name in files if name.endswith(".css")]
    table = new_table(
        address=publish(files | {styles: files[styles][:-99]}), service_workers="allow"
    )
    table.open("?deal=1").wait_until_kept_offline()
    expect(table.find("h1")).not_to_have_css("color", RED)
    export_site(tmp_path / "game", files)
    until(lambda: table.reload().find("h1").evaluate("(it) => getComputedStyle(it).color") == RED)


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_a_page_that_comes_to_the_front_looks_for_a_release(publish, new_table, tmp_path, workers):
    table = new_table(address=publish(), service_workers=workers).open("?deal=12")
    if workers == "allow":
        table.wait_until_kept_offline()
    table.play("5C")
    export_site(tmp_path / "game", build_site("static", config=RENAMED))
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    table.press("Reload")
    expect(table.page).to_have_title("Renamed")
    table.ready().expect_game(game_after(OPEN_WIN, 1))


def test_a_new_release_does_not_end_a_frames_pause(publish, new_table, tmp_path):
    table = new_table(address=publish(), service_workers="allow").open("?deal=1")
    table.wait_until_kept_offline()
    (tmp_path / INDEX).write_text('<link rel="icon" href="data:,"><iframe src="game/"></iframe>')
    table.page.goto(table.address.removesuffix("game/"))
    table.frame = table.page.frames[1]
    table.ready().page.evaluate("frames[0].postMessage({ target: 'scorpion', type: 'pause' })")
    expect(table.find(".paused")).to_be_visible()
    export_site(tmp_path / "game", build_site("static", config=RENAMED))
    table.frame.evaluate(UPDATE)
    expect(table.find("#new-version")).to_be_attached()
    expect(table.find(".paused")).to_be_visible()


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
