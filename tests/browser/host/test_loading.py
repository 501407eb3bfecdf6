"""The page starts, or says that it has not, whatever the host and the caches do."""

from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from scorpion.web.config import Colours, Config, Palette
from scorpion.web.export import export_site
from scorpion.web.site import INDEX, WORKER, build_site
from tests.browser.coach import ask, choose, hint
from tests.browser.harness import PlainFiles, static_host
from tests.browser.lines import OPEN_WIN
from tests.browser.table import game_after
from tests.browser.weight import MOST_IN_ALL, gzip_bytes
from tests.support import until

# As the release before the bundle wrote them.
RELEASED = Path(__file__).parents[1] / "released"
RED = "rgb(255, 0, 0)"
RENAMED = Config(name="Renamed", colours=Colours(light=Palette(accent="#f00")))
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((resume) => setTimeout(resume, 20));
}"""
# What Safari 15.4 lacks.
OLD_SAFARI = """delete AbortSignal.timeout; delete AbortSignal.any; delete Object.groupBy;
for (const name of ["with", "toSorted", "toReversed", "toSpliced"]) delete Array.prototype[name];
delete Promise.withResolvers; delete window.requestIdleCallback;"""


class RedirectsToIndex(PlainFiles):
    def send_head(self):
        path, mark, query = self.path.partition("?")
        if not path.endswith("/"):
            return super().send_head()
        self.send_response(302)
        self.send_header("Location", path + INDEX + mark + query)
        return self.end_headers()


class HasNoIndex(PlainFiles):
    def send_head(self):
        is_folder = self.path.partition("?")[0].endswith("/")
        return self.send_error(404) if is_folder else super().send_head()


def caching(*suffixes):
    class Caching(PlainFiles):
        def end_headers(self):
            kept = self.path.partition("?")[0].endswith(suffixes)
            self.send_header("Cache-Control", "max-age=600" if kept else "no-store")
            super().end_headers()

    return Caching


def test_all_files_fit_the_budget():
    assert gzip_bytes() <= MOST_IN_ALL


def test_a_first_visit_makes_few_requests(table):
    table.open().wait_until_all_fetched()
    # A headless browser leaves out the icon and the manifest, and this one the service worker.
    assert len({url for url in table.requests if url.startswith("http")}) + 3 <= 15


def test_keeping_the_page_offline_waits_for_the_first_screen(table):
    table.page.add_init_script("""navigator.serviceWorker.register = async () => {
        document.title = document.querySelector("[data-status]") ? "after" : "before"; };""")
    release = table.hold_back("catalogue/*.json")
    table.page.goto(table.address)
    release()
    expect(table.page).to_have_title("after")


def test_an_old_safari_with_no_service_worker_loses_nothing_to_a_network_cut(new_table):
    table = new_table(script=OLD_SAFARI).open(OPEN_WIN.query(4))
    table.wait_until_all_fetched()
    table.page.context.set_offline(True)
    game_after(OPEN_WIN, 4).play(hint(table))
    assert "simple" not in table.notice.text_content()
    expect(ask(table, "Can I still win?")).to_contain_text("Yes")
    for name, bar in (("Review", "#review"), ("Puzzles", "#puzzle"), ("Lesson", "#lesson")):
        choose(table, name)
        expect(table.find(bar)).to_be_visible()
    for name in ("How to play", "Daily deal", "Settings", "Statistics", "Games"):
        choose(table, name)
        expect(table.frame.get_by_role("dialog", name=name)).to_be_visible()
        table.press("Close")
    choose(table, "Today's deal")
    expect(table.find("#deal")).to_have_attribute("data-kind", "daily")
    # Chromium asks for the icon again whenever the address changes.
    table.excuse("/icon.")


def test_puzzles_that_do_not_load_say_so_and_are_fetched_again(table):
    table.page.route("**/*.txt", lambda route: route.abort())
    choose(table.open("?deal=1"), "Puzzles")
    expect(table.notice).to_contain_text("did not load")
    table.page.unroute_all()
    choose(table, "Puzzles")
    expect(table.find("#puzzle")).to_be_visible()
    table.excuse("ERR_FAILED")


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ("**/*.css", lambda route: route.abort()),
        ("**/*.css", lambda route: None),
        ("**/*.js", lambda route: route.abort()),
        ("**/app.*.js", lambda route: route.fulfill(body="?", content_type="text/javascript")),
        ("**/*.{js,css}", lambda route: route.abort()),
    ],
    ids=["styles fail", "styles stall", "scripts fail", "script is not understood", "all fails"],
)
def test_a_page_that_does_not_start_says_so_and_can_be_tried_again(table, files, fault):
    table.page.route(files, fault)
    table.page.goto(table.address + OPEN_WIN.query(3), wait_until="commit")
    expect(table.page.get_by_role("alert")).to_contain_text("has not started")
    again = table.page.get_by_role("link", name="Try again")
    expect(again).to_be_in_viewport()
    table.page.route(files, lambda route: route.continue_())
    again.click()
    table.ready().expect_game(game_after(OPEN_WIN, 3))
    expect(again).to_have_count(0)
    table.excuse("ERR_FAILED", "Unexpected token")


def test_a_hosts_own_style_sheet_that_stalls_does_not_keep_the_cards_away(publish, new_table):
    config = Config().model_copy(update={"stylesheet": "h1 { color: red }"})
    table = new_table(address=publish(build_site("static", config=config)))
    table.page.route("**/host/*.css", lambda route: None)
    table.page.goto(f"{table.address}?deal=12", wait_until="commit")
    table.ready().play("5C")
    table.expect_game(game_after(OPEN_WIN, 1))


@pytest.mark.parametrize(("files", "page"), [(RedirectsToIndex, ""), (HasNoIndex, INDEX)])
def test_the_page_is_kept_offline_however_the_host_serves_folders(new_table, exported, files, page):
    with static_host(exported, files) as host:
        table = new_table(address=f"{host}game/{page}", service_workers="allow").open("?deal=1")
        table.wait_until_kept_offline()
        table.open(OPEN_WIN.query(2))
    table.open(OPEN_WIN.query(3)).expect_game(game_after(OPEN_WIN, 3))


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
        table.page.wait_for_function("async () => (await caches.keys()).length === 1")
        table.page.close()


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


def test_a_cached_page_of_the_release_before_the_bundle_plays(publish, new_table):
    table = new_table(
        address=publish({**build_site("static"), INDEX: (RELEASED / INDEX).read_bytes()})
    )
    table.open(OPEN_WIN.query(2)).play(OPEN_WIN.moves[2])
    table.expect_game(game_after(OPEN_WIN, 3))
    table.excuse(".js", ".css", "icon.svg")


@pytest.mark.parametrize("late", [".css", INDEX])
def test_a_visit_in_the_middle_of_an_upload_keeps_nothing_of_it(publish, new_table, tmp_path, late):
    table = new_table(address=publish(), service_workers="allow").open("?deal=1")
    table.wait_until_kept_offline()
    old, new = build_site("static"), build_site("static", config=RENAMED)
    unfinished = {name: old.get(name, b"") for name in new if name.endswith(late)}
    export_site(tmp_path / "game", new | unfinished)
    table.page.evaluate(UPDATE)
    expect(table.reload().page).to_have_title("Scorpion Solitaire")
    table.page.evaluate(UPDATE)
    export_site(tmp_path / "game", new)
    table.page.reload(wait_until="commit")
    expect(table.page).to_have_title("Renamed")
    expect(table.find("h1")).to_have_css("color", RED)
    table.excuse("integrity")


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
