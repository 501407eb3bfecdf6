"""The page starts with few requests, or says that it has not."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.coach import aside, choose
from harness.browser.lines import OPEN_WIN
from harness.browser.table import game_after
from harness.browser.weight import MOST_IN_ALL, gzip_bytes
from harness.support import thorough
from scorpion.web.config import Config
from scorpion.web.site import build_site


def test_all_files_fit_the_budget():
    assert gzip_bytes() <= MOST_IN_ALL


def test_a_first_visit_makes_few_requests(table):
    table.open().wait_until_all_fetched()
    # A headless browser leaves out the icon and the manifest, and this one the service worker.
    assert len({url for url in table.requests if url.startswith("http")}) + 3 <= 15


def test_puzzles_that_do_not_load_say_so_and_are_fetched_again(table):
    table.page.route("**/*.txt", lambda route: route.abort())
    choose(table.open("?deal=1"), "Puzzles")
    expect(table.notice).to_contain_text("did not load")
    table.page.unroute_all()
    aside(table, "Puzzles")
    table.excuse("ERR_FAILED")


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        thorough("**/*.css", lambda route: route.abort()),
        thorough("**/*.css", lambda route: None),
        ("**/*.js", lambda route: route.abort()),
        thorough(
            "**/app.*.js", lambda route: route.fulfill(body="?", content_type="text/javascript")
        ),
        thorough("**/*.{js,css}", lambda route: route.abort()),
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


def test_an_export_confines_itself_to_its_own_site(publish, new_table, server):
    table = new_table(address=publish()).open("?deal=1")
    refused = table.page.evaluate(
        """async (other) => {
            const script = Object.assign(document.createElement("script"), { text: "ran = 1" });
            document.body.append(script);
            return ["ran" in window, await fetch(other).then(() => "fetched", () => "refused")];
        }""",
        server,
    )
    assert refused == [False, "refused"]
    table.excuse("Content Security Policy")
