"""The page against an earlier release's: a first visit, a tap, and memory over many games.

Run: python -m benchmarks.page. Name `visit`, `taps` or `memory` to run only those.
Both are served as static exports, and take turns.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.page_taps import taps
from benchmarks.page_visit import visit
from benchmarks.released import ROOT, source_of
from harness.browser.launching import chromium, static_host
from harness.browser.lines import CLASSIC_WIN
from harness.browser.table import Table

RELEASE = "cf109fb"
MOST_GROWTH = 1.10

# Whole games through the page's own actions, with a frame drawn in each.
PLAY_GAMES = """async ([count, deal, moves]) => {
    const { opener, session } = app;
    for (let game = 0; game < count; game++) {
        opener.open(createGame({ deal, rules: "classic" }));
        for (const [i, move] of moves.entries()) {
            if (!session.play(move)) throw new Error(move);
            if (i === 25) await new Promise(requestAnimationFrame);
        }
    }
    await new Promise((done) => setTimeout(done, 3000));
}"""


def memory(browser: Browser, _old: Path, new: Path) -> bool:
    """This checkout alone: after 10 games, which warm the page up, and after 100 more."""
    readings = []
    with static_host(new) as address, browser.new_context() as context:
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
    early, late = readings
    print(f"memory after 10 games: {json.dumps(early)}\nafter 110 games: {json.dumps(late)}")
    return all(late[name] <= early[name] * MOST_GROWTH for name in early)


def export(source: Path, folder: Path) -> Path:
    command = [sys.executable, "-P", "-m", "scorpion", "export", str(folder)]
    environment = {**os.environ, "PYTHONPATH": str(source)}
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return folder


def main() -> None:
    known = {part.__name__: part for part in (visit, taps, memory)}
    names = sys.argv[1:] or list(known)
    if not known.keys() >= set(names):
        sys.exit(f"The parts are: {', '.join(known)}")
    with tempfile.TemporaryDirectory() as sites, source_of(RELEASE) as source:
        old, new = export(source, Path(sites, RELEASE)), export(ROOT / "src", Path(sites, "now"))
        with chromium() as browser:
            met = [known[name](browser, old, new) for name in names]
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
