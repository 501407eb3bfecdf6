"""What a visit fetches, and when."""

import gzip

from playwright.sync_api import Browser

from scorpion.web.branding import ART
from scorpion.web.site import INDEX, build_site
from tests.browser.table import Table

MOST_BEFORE_PLAY = 80_000
MOST_IN_ALL = 300_000

# The browser fetches these when it likes, and a headless one may not fetch them at all.
ALWAYS = {INDEX, "icon.svg", "manifest.webmanifest"}
ONLY_IN_A_FRAME = "features/host/"
NOTE_WHEN_PLAYABLE = """new MutationObserver(() => (window.playableAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-status"] });"""
FETCHED_BEFORE = """() => performance.getEntriesByType("resource")
    .filter(({ startTime }) => startTime <= playableAt)
    .map(({ name }) => new URL(name).pathname.slice(1))"""
HAS_FETCHED = """(names) => names.every((name) =>
    performance.getEntriesByName(new URL(name, location).href).length)"""


def gzip_bytes(names) -> int:
    files = build_site("server")
    return sum(len(gzip.compress(files[name])) for name in names)


def files_for_play() -> set[str]:
    return {name for name in build_site("server") if not name.startswith(ART)}


def wait_until_all_fetched(table: Table) -> None:
    names = files_for_play() - ALWAYS - {"service-worker.js"}
    needed = [name for name in names if not name.endswith("-first.bin")]
    needed = [name for name in needed if not name.startswith(ONLY_IN_A_FRAME)]
    table.page.wait_for_function(HAS_FETCHED, arg=needed)


def files_before_play(browser: Browser, address: str, query: str = "") -> set[str]:
    """The files that a first visit has asked for by the time its board takes a move."""
    with browser.new_context() as context:
        context.add_init_script(NOTE_WHEN_PLAYABLE)
        table = Table(context.new_page(), address).open_first_screen(query)
        # A fetch is listed only once it has ended.
        wait_until_all_fetched(table)
        return ALWAYS | set(table.page.evaluate(FETCHED_BEFORE))
