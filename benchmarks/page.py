"""The page's weight, the work of a tap, and memory over many games.

Run from the repository's root: python -m benchmarks.page
Exits with 1 if a target is missed.
"""

import json
import statistics
import sys

from playwright.sync_api import Browser

from tests.browser.harness import chromium, scorpion_server
from tests.browser.lines import CLASSIC_WIN, FIFTY_CARD_COLUMN, OPEN_WIN
from tests.browser.table import Table
from tests.browser.weight import (
    MOST_BEFORE_PLAY,
    MOST_IN_ALL,
    files_before_play,
    files_for_play,
    gzip_bytes,
)

MAX_MEDIAN_TAP_MS = 16.7
MAX_95TH_PERCENTILE_TAP_MS = 33
MAX_HEAP_GROWTH = 1.10

# Runs last in a tap's event, so that the event's time includes style and layout, and marks it.
FINISH_TAPS = """for (const type of ["pointerup", "click"]) addEventListener(type, ({ target }) => {
    if (Boolean(target.closest("[data-reserve]")) !== (type === "click")) return;
    document.body.getBoundingClientRect();
    console.timeStamp("tap");
});"""

# Whole games through the page's own actions, with a frame drawn every few moves.
PLAY_GAMES = """async ([count, deal, moves]) => {
    const { opener, session } = (await import("/main.js")).app;
    const { createGame } = await import("/core/game.js");
    for (let game = 0; game < count; game++) {
        opener.open(createGame({ deal, rules: "classic" }));
        for (const [i, move] of moves.entries()) {
            if (!session.play(move)) throw new Error(move);
            if (i === 25) await new Promise(requestAnimationFrame);
        }
    }
    await new Promise((done) => setTimeout(done, 3000));
}"""


def marked_durations(trace: list[dict]) -> list[float]:
    marks = [event["ts"] for event in trace if event["name"] == "TimeStamp"]
    return [
        event["tdur"] / 1000
        for event in trace
        if event["name"] == "EventDispatch"
        and any(event["ts"] <= mark <= event["ts"] + event.get("dur", 0) for mark in marks)
    ]


def tap_times(browser: Browser, address: str, slowdown: int) -> list[float]:
    """Milliseconds of the main thread's own time, which other programs disturb least."""
    times = []
    for line in (OPEN_WIN, CLASSIC_WIN, FIFTY_CARD_COLUMN):
        with browser.new_context(viewport={"width": 390, "height": 844}) as context:
            page = context.new_page()
            table = Table(page, address).open(line.query(0))
            table.wait_until_kept_offline()
            devtools = context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            page.evaluate(FINISH_TAPS)
            browser.start_tracing(page=page, categories=["devtools.timeline"])
            for move in line.moves:
                table.play(move)
                page.wait_for_timeout(100)
            times += marked_durations(json.loads(browser.stop_tracing())["traceEvents"])
    return sorted(times)


def memory(browser: Browser, address: str) -> list[dict[str, int]]:
    """Readings after 10 games, which warm the page up, and after 100 more."""
    readings = []
    with browser.new_context() as context:
        page = context.new_page()
        Table(page, address).open("?deal=1")
        devtools = context.new_cdp_session(page)
        for count in (10, 100):
            page.evaluate(PLAY_GAMES, [count, str(CLASSIC_WIN.deal), CLASSIC_WIN.moves])
            for _ in range(2):
                devtools.send("HeapProfiler.collectGarbage")
            counters = devtools.send("Memory.getDOMCounters")
            heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
            listeners = counters["jsEventListeners"]
            readings.append({"heap": heap, "nodes": counters["nodes"], "listeners": listeners})
    return readings


def main() -> int:
    met = []
    with scorpion_server() as address, chromium() as browser:
        for query in ("", "?rules=classic"):
            size = gzip_bytes(files_before_play(browser, address, query))
            print(f"before /{query} is playable: {size:,} bytes compressed")
            met.append(size <= MOST_BEFORE_PLAY)
        size = gzip_bytes(files_for_play())
        print(f"all files that playing needs: {size:,} bytes compressed")
        met.append(size <= MOST_IN_ALL)
        for slowdown in (1, 4):
            times = tap_times(browser, address, slowdown)
            median, high = statistics.median(times), times[int(len(times) * 0.95)]
            print(
                f"tap, CPU slowed {slowdown}x: median {median:.1f} ms, "
                f"95th percentile {high:.1f} ms, worst {times[-1]:.1f} ms ({len(times)} taps)"
            )
            met += [median <= MAX_MEDIAN_TAP_MS, high <= MAX_95TH_PERCENTILE_TAP_MS]
        early, late = memory(browser, address)
        print(f"memory after 10 games: {json.dumps(early)}\nafter 110 games: {json.dumps(late)}")
        met += [late[name] <= early[name] * MAX_HEAP_GROWTH for name in early]
    print("all targets met" if all(met) else "a target was missed")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
