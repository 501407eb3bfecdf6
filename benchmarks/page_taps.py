"""The time from a tap to the frame that shows it, on a slow phone. A part of benchmarks.page.

The clock is Chromium's Event Timing: from the finger's lifting to the presentation of the next
frame, in steps of 8 ms. A page could beat that by drawing later, so a tap counts only if its card
was in its new place, or the reserve dealt, when that frame was made.
"""

import statistics
from pathlib import Path

from playwright.sync_api import Browser

from harness.browser.launching import static_host
from harness.browser.lines import CLASSIC_WIN, FIFTY_CARD_COLUMN, OPEN_WIN, Line
from harness.browser.table import Table, game_after

SLOWDOWN, MOST_TIME = 4, 0.7
# Long enough for the cards to come to rest, and for two taps not to be a double tap.
PAUSE_MS = 700
# Any sooner, a tap on the last move's destination would do nothing.
SAME_COLUMN_MS = 900
# Event Timing reports nothing shorter.
SHORTEST_MS = 16

WATCH_TAPS = """(shortest) => {
    const board = () => [...document.querySelectorAll("[data-column]")].map((column) =>
        [...column.querySelectorAll("[data-card]")].map((card) => card.dataset.card)).join("/");
    const events = [];
    new PerformanceObserver((list) => events.push(...list.getEntries()))
        .observe({ type: "event", durationThreshold: shortest });
    const presses = [];
    let press;
    addEventListener("pointerdown", ({ timeStamp }) => {
        presses.push(press = { began: timeStamp, before: board(), shown: false });
    }, true);
    addEventListener("pointerup", ({ timeStamp }) => { press.lifted = timeStamp; }, true);
    // An observer of sizes is told after every animation callback of a frame, and before its paint.
    const frame = new ResizeObserver(() => {
        press.shown = board() !== press.before;
        frame.disconnect();
    });
    for (const type of ["pointerup", "click"]) {
        addEventListener(type, () => press.shown || frame.observe(document.documentElement), true);
    }
    // Read at the end, as an entry may come long after its frame.
    window.readPresses = () => presses.map(({ began, lifted, shown }, i) => {
        const ends = events
            .filter(({ name }) => name === "pointerup" || name === "click")
            .filter(({ startTime: at }) => at >= began && at < (presses[i + 1]?.began ?? Infinity))
            .map(({ startTime, duration }) => startTime + duration - lifted);
        return [shown, Math.max(shortest, ...ends)];
    });
}"""


def tap_times(browser: Browser, site: Path, line: Line) -> list[float]:
    with (
        static_host(site) as address,
        browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True) as context,
    ):
        page = context.new_page()
        table = Table(page, address, touch=True)
        page.goto(address + line.query(0))
        page.wait_for_selector("[data-status]")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.wait_for_timeout(2000)
        page.evaluate(WATCH_TAPS, SHORTEST_MS)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for played, move in enumerate(line.moves):
            card, _, column = move.partition("-")
            both = {card, line.moves[played - 1].partition("-")[0]}
            if any(
                both <= set(map(str, cards)) for cards in game_after(line, played).position.columns
            ):
                page.wait_for_timeout(SAME_COLUMN_MS)
            if column:
                table.drag(card, table.column(column))
            else:
                table.tap(table.find("[data-reserve]") if move == "deal" else table.card(card))
            page.wait_for_timeout(PAUSE_MS)
        page.wait_for_timeout(2000)
        presses = page.evaluate("readPresses()")
    times = []
    for move, (shown, milliseconds) in zip(line.moves, presses, strict=True):
        if "-" not in move:
            assert shown, f"{site.name}: the frame after {move} did not show it"
            times.append(milliseconds)
    return times


def taps(browser: Browser, old: Path, new: Path) -> bool:
    times: dict[Path, list[float]] = {old: [], new: []}
    for line in (OPEN_WIN, CLASSIC_WIN, FIFTY_CARD_COLUMN):
        for site in times:
            times[site] += tap_times(browser, site, line)
    figures = []
    for site, each in times.items():
        median, high = statistics.median(each), statistics.quantiles(each, n=10)[-1]
        print(
            f"tap, {site.name}: median {median:.0f} ms, 90th percentile {high:.0f} ms "
            f"({len(each)} taps)"
        )
        figures.append((median, high))
    ratios = [now / before for before, now in zip(*figures, strict=True)]
    print("tap: {:.2f} of the median, {:.2f} of the 90th percentile".format(*ratios))
    return max(ratios) <= MOST_TIME
