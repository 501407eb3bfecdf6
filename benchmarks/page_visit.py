"""A first visit on a slow line, until the menu is open. A part of benchmarks.page."""

import gzip
import statistics
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from harness.browser.launching import PlainFiles, static_host
from harness.browser.weight import MOST_IN_ALL, gzip_bytes

ROUND_TRIP_SECONDS, BYTES_A_SECOND, PACKET = 0.15, 1_600_000 / 8, 1460
PAIRS = 5
MOST_TIME, MOST_REQUESTS = 0.4, 15
QUIET_SECONDS = 2

# Presses Menu as soon as there is one, and notes the frame after its entries are shown.
OPEN_MENU = """window.menuOpened = new Promise(async (resolve) => {
    const shown = async (name) => {
        for (;;) {
            const button = [...document.querySelectorAll("button")].find((each) =>
                each.textContent.trim() === name && each.checkVisibility());
            if (button && document.querySelector("[data-status]")) return button;
            await new Promise(requestAnimationFrame);
        }
    };
    (await shown("Menu")).click();
    await shown("Settings");
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
});"""


def slow_line(site: Path, requests: list[float]) -> type[PlainFiles]:
    """The host is slowed, since the browser's own throttle would pass over a service worker."""
    files = [path for path in site.rglob("*") if path.is_file()]
    bodies = {f"/{p.relative_to(site).as_posix()}": gzip.compress(p.read_bytes()) for p in files}
    wire = threading.Lock()
    free_at = 0.0

    def wait_for_wire(size: int) -> None:
        nonlocal free_at
        with wire:
            free_at = sent_at = max(free_at, time.monotonic()) + size / BYTES_A_SECOND
        time.sleep(max(0, sent_at - time.monotonic()))

    class SlowFiles(PlainFiles):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:  # noqa: N802
            requests.append(time.monotonic())
            path = urlsplit(self.path).path
            path += "index.html" if path.endswith("/") else ""
            time.sleep(ROUND_TRIP_SECONDS)
            if (body := bodies.get(path)) is None:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            # As GitHub Pages does.
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for start in range(0, len(body), PACKET):
                packet = body[start : start + PACKET]
                wait_for_wire(len(packet))
                self.wfile.write(packet)

    return SlowFiles


def first_visit(browser: Browser, site: Path) -> tuple[float, int, int]:
    """Seconds and requests until the menu is open, and requests until the line falls quiet."""
    requests: list[float] = []
    with (
        static_host(site, slow_line(site, requests)) as address,
        browser.new_context(viewport={"width": 390, "height": 844}) as context,
    ):
        context.add_init_script(OPEN_MENU)
        page = context.new_page()
        page.goto(address, wait_until="commit")
        seconds = (
            page.wait_for_function("() => window.menuOpened", timeout=60_000).json_value() / 1000
        )
        until_open = sum(asked - requests[0] <= seconds for asked in requests)
        while time.monotonic() - requests[-1] < QUIET_SECONDS:
            page.wait_for_timeout(200)
    return seconds, until_open, len(requests)


def visit(browser: Browser, old: Path, new: Path) -> bool:
    pairs = [[first_visit(browser, site) for site in (old, new)] for _ in range(PAIRS)]
    for site, visits in zip((old, new), zip(*pairs, strict=True), strict=True):
        seconds, until_open, in_all = map(statistics.median, zip(*visits, strict=True))
        print(
            f"first visit, {site.name}: the menu is open after {seconds:.2f} s and {until_open} "
            f"requests; {in_all} requests in all, with those for playing offline"
        )
    ratio = statistics.median(now[0] / before[0] for before, now in pairs)
    requests, size = max(now[1] for _, now in pairs), gzip_bytes()
    print(f"first visit: {ratio:.2f} of the time; all files are {size:,} bytes gzipped")
    return ratio <= MOST_TIME and requests <= MOST_REQUESTS and size < MOST_IN_ALL
