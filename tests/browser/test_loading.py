"""What loads before the board is playable, and what just after."""

import pytest
from playwright.sync_api import expect

from scorpion.web.site import build_site
from tests.browser.coach import ask, choose, hint
from tests.browser.lines import OPEN_WIN
from tests.browser.table import game_after
from tests.browser.weight import (
    MOST_BEFORE_PLAY,
    MOST_IN_ALL,
    files_before_play,
    files_for_play,
    gzip_bytes,
    wait_until_all_fetched,
)


@pytest.mark.parametrize("query", ["", "?rules=classic"])
def test_a_first_visit_plays_on_what_fits_the_budget(browser, table, query):
    needed = files_before_play(browser, table.address, query)
    assert gzip_bytes(needed) <= MOST_BEFORE_PLAY
    for name in build_site("server").keys() - needed:
        table.page.route(table.address + name, lambda route: None)
    table.open_first_screen(query).play("deal")
    expect(table.score("Moves")).to_have_text("1")


def test_all_files_fit_the_budget():
    assert gzip_bytes(files_for_play()) <= MOST_IN_ALL


def test_keeping_the_page_offline_waits_for_the_first_screen(table):
    table.page.add_init_script("""navigator.serviceWorker.register = async () => {
        document.title = document.querySelector("[data-status]") ? "after" : "before"; };""")
    release = table.hold_back("catalogue/open-first.bin")
    table.page.goto(table.address)
    release()
    expect(table.page).to_have_title("after")


def test_with_no_service_worker_a_network_cut_soon_after_loses_nothing(table):
    wait_until_all_fetched(table.open_first_screen(OPEN_WIN.query(4)))
    table.page.context.set_offline(True)
    game_after(OPEN_WIN, 4).play(hint(table))
    assert "simple" not in table.notice.text_content()
    expect(ask(table, "Can I still win?")).to_contain_text("Yes")
    for name, bar in (("Review", "#review"), ("Puzzles", "#puzzle"), ("Lesson", "#lesson")):
        choose(table, name)
        expect(table.find(bar)).to_be_visible()
    for name in ("Guide", "Calendar", "Settings", "Statistics", "Open or save a game"):
        choose(table, name)
        expect(table.frame.get_by_role("dialog", name=name)).to_be_visible()
        table.press("Close")
    choose(table, "Daily deal")
    expect(table.find("#deal")).to_have_attribute("data-kind", "daily")
    # Chromium asks for the icon again whenever the address changes.
    table.excuse("icon.svg")


def test_an_entry_chosen_early_waits_for_its_part_unless_the_player_moves_on(table):
    release_guide = table.hold_back("features/guide/panel.js")
    release_statistics = table.hold_back("features/stats/panel.js")
    choose(table.open_first_screen("?deal=1"), "Statistics")
    table.play("7C")
    release_statistics()
    table.page.evaluate("import('./features/stats/panel.js').then(() => {})")
    expect(table.find("dialog[open]")).to_have_count(0)
    choose(table, "Guide")
    release_guide()
    expect(table.frame.get_by_role("dialog", name="Guide")).to_be_visible()


def test_a_part_that_does_not_load_says_so_and_stops_no_play(table):
    for part in ("guide/panel.js", "coach/answers.js"):
        table.page.route(f"**/{part}", lambda route: route.abort())
    choose(table.open("?deal=1"), "Guide")
    expect(table.notice).to_contain_text("did not load, so reload the page")
    table.play(hint(table))
    expect(table.score("Moves")).to_have_text("1")
    table.excuse("ERR_FAILED")
