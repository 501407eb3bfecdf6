"""A stock Firefox, which Playwright cannot drive, over its own Marionette protocol.

Mozilla's client would bring in 18 packages and hold back psutil, for what is a few lines here.
"""

import json
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from harness.browser.fonts import USUAL, environment_with
from harness.support import PATIENCE_SECONDS, until
from tests.browser.webdriver import Driver, locator

PREFERENCES = {
    "marionette.port": 0,
    # With no names and no proxy, nothing is in reach but the test's own host.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def firefox_path() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


class Firefox(Driver):
    def __init__(self, connection: socket.socket):
        self._stream = connection.makefile("rwb")
        self._receive()
        self.command("NewSession")
        self.command("SetTimeouts", implicit=PATIENCE_SECONDS * 1000)

    def _receive(self):
        """A message is its length, a colon and JSON."""
        length = b""
        while (byte := self._stream.read(1)) != b":":
            assert byte, "Firefox has gone"
            length += byte
        return json.loads(self._stream.read(int(length)))

    def command(self, name, /, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None, f"{name} {parameters}: {error['message']}"
        return (result or {}).get("value")

    def evaluate(self, expression):
        return self.command("ExecuteScript", script=f"return {expression}", args=[])

    def _find(self, selector):
        """Waits for an element."""
        [element] = self.command("FindElement", **locator(selector)).values()
        return element

    def click(self, selector):
        self.command("ElementClick", id=self._find(selector))

    def attribute(self, selector, name):
        return self.command("GetElementAttribute", id=self._find(selector), name=name)

    def text(self, selector):
        return self.command("GetElementProperty", id=self._find(selector), name="textContent")


@contextmanager
def firefox(profile: Path) -> Iterator[Firefox]:
    """A headless Firefox that keeps its files in an empty folder."""
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    command = [firefox_path(), "--headless", "--marionette", "--no-remote", "--profile", profile]
    # The sandbox lets a page read fonts from here.
    fonts = profile / ".fonts"
    fonts.mkdir()
    environment = {
        **environment_with(USUAL, fonts),
        "HOME": str(profile),
        "MOZ_CRASHREPORTER_DISABLE": "1",
        "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",
    }
    port_file = profile / "MarionetteActivePort"
    with psutil.Popen(command, env=environment, stdin=subprocess.DEVNULL) as process:
        try:
            port = int(until(lambda: port_file.exists() and port_file.read_text()))
            with socket.create_connection(("127.0.0.1", port), 2 * PATIENCE_SECONDS) as connection:
                yield Firefox(connection)
        finally:
            for member in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
