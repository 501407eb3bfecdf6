"""The kernel in Chromium: against native code, behind Hint and Review, and on a hard position.

Run: python -m benchmarks.wasm. Name `speed`, `hints`, `odds`, `memory` or `several` for only those.
"""

import statistics
import sys
import threading
import time
from contextlib import suppress
from itertools import product

import numba
import numpy as np
import psutil

from benchmarks.judge import fairly, game_by
from harness.browser.coach import choose, paste, setting
from harness.browser.launching import chromium, scorpion_server, static_host
from harness.browser.table import Table
from harness.support import RULE_NAMES, shipped_catalogue
from scorpion import Position
from scorpion.coach.module import request
from scorpion.kernel import MODULE, exports
from scorpion.kernel.coach.workspace import WORKSPACE
from scorpion.web.pool import PAGE_NODES
from scorpion.web.site import PAGE

DEALS, BATCH, ROUNDS, GAMES, SLOWDOWN = 2000, 200, 10, 2, 4
HINT_TARGET_MS = 1000
ODDS_GAMES, ODDS_TARGET_SECONDS = 5, 3
PHONE = {"width": 390, "height": 844}
MOST_MB, LONGEST_FRAME_MS = 64, 100
HARD_POSITION = """rules: classic
reserve: 3D 3C KH
1: <TC> <9H> <4D> JS QC 5D 7S
2: <QS> <TH> <AS> 4S QD 5H 5C
3: <AH> <5S> <2C> KS 6H 6S JC
4: <2S> <7H> <8C> 4H TD 3H JD
5: TS 8H 8S 3S 9S 9D 6C
6: 7C KD AC JH KC 6D 7D
7: 9C AD 4C QH 2H 2D 8D"""

SOLVE_ALL = """async (requests) => {
    const files = JSON.parse(document.documentElement.dataset.files);
    const bytes = await (await fetch(files["coach/kernel.wasm"])).arrayBuffer();
    const { memory, solve, work } = (await WebAssembly.instantiate(bytes)).instance.exports;
    memory.grow(256);
    const mail = new Float64Array(memory.buffer, work.value);
    window.solveAll = ([first, end]) => {
        const started = performance.now();
        for (const request of requests.slice(first, end)) { mail.set(request); solve(); }
        return (performance.now() - started) / 1000;
    };
}"""

# Chromium slows only the page's own thread, so the worker's time is noted to be multiplied.
WATCH_WORKERS = """window.workerMs = 0;
const NativeBlob = Blob;
const timing = `const post = self.postMessage.bind(self); let began;
    addEventListener("message", () => { began = performance.now(); });
    self.postMessage = (reply) => { post({ spent: performance.now() - began }); post(reply); };`;
window.Blob = function (parts, options) {
    const isScript = options?.type === "text/javascript";
    return new NativeBlob(isScript ? [timing, ...parts] : parts, options);
};
window.Worker = class extends Worker {
    constructor(address) {
        super(address);
        this.addEventListener("message", (event) => {
            if (event.data.spent === undefined) return;
            workerMs += event.data.spent;
            event.stopImmediatePropagation();
        });
    }
};"""

# From the press of Hint to the mark on the board, for each move of one game.
FOLLOW_HINTS = """async (slowdown) => {
    const board = document.querySelector("[data-status]"), times = [];
    const hint = [...document.querySelectorAll("button")].find((b) => b.textContent === "Hint");
    const onlySlides = () => document.body.textContent.includes("No useful moves left");
    while (board.dataset.status === "playing" && !onlySlides()) {
        const [started, earlier] = [performance.now(), workerMs];
        const marked = await new Promise((found) => {
            const watch = new MutationObserver(() => {
                const element = board.querySelector("[data-hint]");
                if (element) { watch.disconnect(); found(element); }
            });
            watch.observe(board, { subtree: true, attributeFilter: ["data-hint"] });
            hint.click();
        });
        times.push(performance.now() - started + (slowdown - 1) * (workerMs - earlier));
        marked.click();
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    }
    return [board.dataset.status, times];
}"""

WEIGH_GAME = """async ([record, nodes]) => {
    const { createCoach } = await import("/coach/index.js");
    const { playthroughOf } = await import("/engine/game.js");
    const { readGame } = await import("/engine/record-reader.js");
    const coach = (window.coach ??= createCoach({ nodes }));
    const game = playthroughOf(readGame(record));
    await coach.ask("story", game, null, { winnable: true });
}"""

WATCH_FRAMES = """() => {
    let last = performance.now();
    window.longestFrame = 0;
    const frame = () => {
        longestFrame = Math.max(longestFrame, performance.now() - last);
        last = performance.now();
        requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""


@numba.njit
def solve_natively(workspaces, table, requests):
    work = workspaces[0]
    for mail in requests:
        work.mail[: len(mail)] = mail
        exports.solve(workspaces, table)


def speed(browser, address):
    page, workspaces, met = browser.new_page(), np.zeros(1, WORKSPACE), True
    table = np.empty((2**20, 2), np.int64)
    Table(page, address).open("?deal=1")
    for rules in RULE_NAMES:
        deals = (Position.deal(number, rules) for number in range(1, DEALS + 1))
        requests = np.array([[PAGE_NODES, len(table), 0, *request(deal)] for deal in deals], float)
        page.evaluate(SOLVE_ALL, requests.tolist())
        # Each batch counts with its best time, which other programs have disturbed least.
        native, browser_side = np.full((2, DEALS // BATCH), np.inf)
        for _, (batch, first) in product(range(ROUNDS), enumerate(range(0, DEALS, BATCH))):
            started = time.perf_counter()
            solve_natively(workspaces, table, requests[first : first + BATCH])
            native[batch] = min(native[batch], time.perf_counter() - started)
            seconds = page.evaluate("solveAll", [first, first + BATCH])
            browser_side[batch] = min(browser_side[batch], seconds)
        ratio = browser_side.sum() / native.sum()
        print(f"{rules}: WebAssembly takes {ratio:.2f} times as long as native code")
        met &= ratio <= 1.5
    page.close()
    return met


def hints(browser, address):
    met = True
    for kind in ("May peek", "No peeking"):
        with browser.new_context(viewport=PHONE, reduced_motion="reduce") as context:
            context.add_init_script(WATCH_WORKERS)
            table = Table(context.new_page(), address).open("?deal=1")
            setting(table, "Hints", kind)
            devtools = context.new_cdp_session(table.page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            times = [ms for rules in RULE_NAMES for ms in hint_times(table, rules, GAMES)]
        high = statistics.quantiles(times, n=100)[98]
        print(
            f"{kind}: {len(times):,} hints, median {statistics.median(times):.0f} ms, "
            f"99th percentile {high:.0f} ms, worst {max(times):.0f} ms"
        )
        met &= high < HINT_TARGET_MS
    return met


def hint_times(table, rules, wins):
    """Of every hint until enough games are won, those of the lost games included."""
    entries, won = iter(shipped_catalogue(rules)), 0
    while won < wins:
        paste(table, f"?deal={next(entries).number}&rules={rules}")
        status, times = table.page.evaluate(FOLLOW_HINTS, SLOWDOWN)
        won += status == "won"
        yield from times


def odds(browser, _):
    """The whole review of a game by the fair player, on a deal that is known to be winnable."""
    met = True
    with static_host(PAGE) as source, browser.new_context() as context:
        page = context.new_page()
        page.route(source, lambda route: route.fulfill(body="", content_type="text/html"))
        page.route("**/kernel.wasm", lambda route: route.fulfill(path=MODULE))
        page.goto(source)
        page.evaluate(WEIGH_GAME, ["deal: 1", PAGE_NODES])
        for rules in RULE_NAMES:
            numbers = [entry.number for entry in shipped_catalogue(rules)[:ODDS_GAMES]]
            times = [seconds_to_weigh(page, game_by(fairly, n, rules)) for n in numbers]
            waited, worked = np.median(times, axis=0)
            print(
                f"{rules}: the odds of a median game take {waited:.1f} s ({worked:.1f} s of"
                f" processor time), and of the slowest {max(times)[0]:.1f} s",
                flush=True,
            )
            met &= waited <= ODDS_TARGET_SECONDS
    return met


def seconds_to_weigh(page, game):
    def clocks():
        return np.array([time.perf_counter(), sum(sum(r.cpu_times()[:2]) for r in renderers())])

    started = clocks()
    page.evaluate(WEIGH_GAME, [str(game), PAGE_NODES])
    return tuple(clocks() - started)


def renderers():
    children = psutil.Process().children(recursive=True)
    return [child for child in children if "--type=renderer" in " ".join(child.cmdline())]


def renderers_mb():
    return sum(renderer.memory_full_info().uss for renderer in renderers()) / 1e6


def memory(browser, address, position=HARD_POSITION):
    """All that the browser's pages grow by, from a page with no coach to the peak of a search."""
    with scorpion_server(coach=False) as plain, browser.new_context() as context:
        table = Table(context.new_page(), plain).open("?deal=1")
        paste(table, position)
        table.press("Menu")
        table.page.wait_for_timeout(2000)
        without = renderers_mb()
    with browser.new_context() as context:
        table = Table(context.new_page(), address).open("?deal=1")
        paste(table, position)
        table.page.wait_for_timeout(2000)
        readings, done = [], threading.Event()

        def weigh():
            while not done.wait(0.1):
                with suppress(psutil.NoSuchProcess):  # An earlier page's may just have ended.
                    readings.append(renderers_mb())

        choose(table, "Can I win?")
        table.page.evaluate(WATCH_FRAMES)
        scales = threading.Thread(target=weigh)
        scales.start()
        answer = "#coach:has(.primary), #coach:has-text('Yes'), #coach:has-text('ran out of time')"
        table.find(answer).wait_for(timeout=120_000)
        done.set()
        scales.join()
        longest = table.page.evaluate("longestFrame")
    grown = max(readings) - without
    print(f"hard position: {grown:.0f} MB at the peak, and the longest frame took {longest:.0f} ms")
    return grown < MOST_MB and longest < LONGEST_FRAME_MS


def several(browser, address):
    """The same for a hard position with several targets."""
    return memory(browser, address, "?deal=377&rules=two-suits")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, hints, odds, memory, several)}
    with scorpion_server(coach=True) as served, chromium() as instance:
        met = [parts[name](instance, served) for name in sys.argv[1:] or parts]
    sys.exit(0 if all(met) else "A target was missed.")
