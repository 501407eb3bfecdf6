"""WebKitGTK, which has Safari's engine, over plain W3C WebDriver."""

import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from harness.browser.fonts import USUAL, environment_with
from harness.support import PATIENCE_SECONDS, until
from tests.browser.webdriver import Driver, locator


def webkit_path() -> Path | None:
    """The browser, if its driver and a virtual screen are here too."""
    found = next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None)
    return found if all(map(shutil.which, ("WebKitWebDriver", "xvfb-run"))) else None


class WebKit(Driver):
    def __init__(self, client: httpx.Client):
        self._client, self._session = client, "session"
        options = {"binary": str(webkit_path()), "args": ["--automation"]}
        wanted = {
            "webkitgtk:browserOptions": options,
            "timeouts": {"implicit": PATIENCE_SECONDS * 1000},
        }
        self._session += "/" + self.command("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def command(self, path, /, **parameters):
        reply = self._client.post(f"{self._session}/{path}".rstrip("/"), json=parameters)
        assert reply.is_success, f"{path} {parameters}: {reply.text}"
        return reply.json()["value"]

    def open(self, url):
        self.command("url", url=url)

    def evaluate(self, expression, *arguments):
        return self.command("execute/sync", script=f"return {expression}", args=arguments)

    def find(self, selector):
        """Waits for an element."""
        return self.command("element", **locator(selector))

    def click(self, selector):
        [element] = self.find(selector).values()
        self.command(f"element/{element}/click")

    def text(self, selector):
        return self.evaluate("arguments[0].textContent", self.find(selector))


@contextmanager
def webkit(home: Path) -> Iterator[WebKit]:
    """A browser on a screen of its own, which keeps its files in an empty folder."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = {
        **environment_with(USUAL, home),
        "HOME": str(home),
        "no_proxy": "*",
        "NO_AT_BRIDGE": "1",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    address, patience = f"http://127.0.0.1:{port}/", 2 * PATIENCE_SECONDS
    with (
        psutil.Popen(command, env=environment) as process,
        httpx.Client(base_url=address, timeout=patience, trust_env=False) as client,
    ):

        def answers():
            with suppress(httpx.TransportError):
                return client.get("status").is_success

        try:
            until(answers)
            yield WebKit(client)
        finally:
            # Once its driver has ended, xvfb-run clears its screen away.
            for member in process.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    member.terminate()
