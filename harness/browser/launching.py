"""A real server and a real Chromium, for the tests, the benchmark and the pictures."""

import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from scorpion.kernel import MODULE
from scorpion.web.site import INDEX

"""What earlier versions left with their players.

`index.html` and `service-worker.js` are from the release before the bundle. `storage.json` and
`statistics.json` are from commit 3caebdf, and the other two from one browser at commit db61952.
"""


@contextmanager
def scorpion_server(*options: str, coach: bool = True) -> Iterator[str]:
    """Runs `scorpion serve` on a free port and gives its address."""
    command = [sys.executable, "-m", "scorpion", "serve", "--port", "0", *options]
    command.append("--coach" if coach else "--no-coach")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, "the server did not start"
            yield address[0]
        finally:
            process.terminate()


class PlainFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def send_head(self):
        # File times are in whole seconds, too coarse for a test that publishes twice.
        del self.headers["If-Modified-Since"]
        return super().send_head()


class _StaticHost(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def static_host(folder: Path, files: type[PlainFiles] = PlainFiles) -> Iterator[str]:
    """Serves a folder as a plain web host would, and gives its address."""
    with _StaticHost(("127.0.0.1", 0), partial(files, directory=str(folder))) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


# Browsers trust loopback as they do HTTPS. Under this name it is plain HTTP, as on a home network.
INSECURE_HOST = "scorpion.test"


@contextmanager
def chromium_launcher() -> Iterator[Callable[..., Browser]]:
    """Launches the Chromium on PATH, or else Playwright's, which is installed on first use."""
    # The headless shell opens a profile with a third of the work.
    names = ["chromium-headless-shell"]
    # Ubuntu's is a snap, which chooses its own fonts.
    if not Path("/snap/bin/chromium").exists():
        names += ["chromium", "chromium-browser"]
    names += ["google-chrome", "google-chrome-stable"]
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        if path is None:
            # Even if it is there, another worker may be unpacking it. The installer waits for that.
            missing = not Path(playwright.chromium.executable_path).exists()
            install = [sys.executable, "-m", "playwright", "install", "chromium"]
            subprocess.run(install, check=missing)
        arguments = [f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1", "--no-proxy-server"]
        yield partial(playwright.chromium.launch, executable_path=path, args=arguments)


@contextmanager
def chromium() -> Iterator[Browser]:
    """A Chromium with the machine's fonts."""
    with chromium_launcher() as launch, launch() as browser:
        yield browser


def sending(header: str, value: str) -> type[PlainFiles]:
    class Sending(PlainFiles):
        def end_headers(self) -> None:
            self.send_header(header, value)
            super().end_headers()

    return Sending


class RedirectsToIndex(PlainFiles):
    def send_head(self):
        path, mark, query = self.path.partition("?")
        if not path.endswith("/"):
            return super().send_head()
        self.send_response(302)
        self.send_header("Location", path + INDEX + mark + query)
        return self.end_headers()


def open_modules(page: Page, source_host: str) -> Page:
    """Makes it an empty page that can import the source's modules, if they make no words."""
    page.route(source_host, lambda route: route.fulfill(body="", content_type="text/html"))
    page.route("**/kernel.wasm", lambda route: route.fulfill(path=MODULE))
    page.goto(source_host)
    return page
