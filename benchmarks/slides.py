"""The time to tell whether slides lead anywhere. Run: python -m benchmarks.slides"""

import sys
import time

from harness.browser.launching import chromium, static_host
from harness.several_targets import COUNTLESS_SLIDES, among_slides
from harness.support import SEVERAL_TARGETS
from scorpion import Position
from scorpion.engine.reversible import leads_nowhere
from scorpion.web.site import PAGE

DEALS, MOST_MS = range(1, 201), 50
IN_THE_PAGE = """async (texts) => {
    const { readGame } = await import("/engine/record-reader.js");
    const { statusOf } = await import("/engine/status.js");
    return texts.map((text) => {
        const [[position], start] = [readGame(text).positions, performance.now()];
        statusOf(position);
        return performance.now() - start;
    });
}"""


def in_python(position: Position) -> float:
    start = time.process_time()
    leads_nowhere(position)
    return 1000 * (time.process_time() - start)


def in_the_page(positions: list[Position]) -> list[float]:
    with chromium() as browser, static_host(PAGE) as address:
        page = browser.new_page()
        page.goto(address + "icon.svg")
        return page.evaluate(IN_THE_PAGE, list(map(str, positions)))


if __name__ == "__main__":
    positions = [COUNTLESS_SLIDES.position]
    positions += [each for rules in SEVERAL_TARGETS for each in among_slides(rules, DEALS)]
    slowest = {"Python": max(map(in_python, positions)), "page": max(in_the_page(positions))}
    for side, milliseconds in slowest.items():
        print(f"{side}: at most {milliseconds:.1f} ms, over {len(positions)} positions")
    sys.exit(0 if max(slowest.values()) <= MOST_MS else "A target was missed.")
