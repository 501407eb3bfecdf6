"""A real server with its log in view, for the tests and the benchmark."""

import http.client
import re
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from harness.support import PATIENCE_SECONDS, until

HARD_LOSS = "rules: classic\ndeal: 11358"


@dataclass
class Served:
    process: psutil.Popen
    client: httpx.Client
    errors: Path

    def state(self):
        return self.client.get("/api/coach").json()["state"]

    def ask(self, question, record):
        return self.client.post(f"/api/coach/{question}", content=record)

    def connect(self):
        address = self.client.base_url
        return http.client.HTTPConnection(address.host, address.port, timeout=PATIENCE_SECONDS)


@contextmanager
def served(*arguments, prelude=""):
    """Runs `scorpion` with these arguments on a free port, after the Python of `prelude`."""
    script = (
        "import signal, sys, webbrowser\n"
        # A shell's background job inherits a Ctrl-C that is ignored.
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from scorpion.web import network\n"
        "network.DEFAULT_PORT, webbrowser.open = 0, print\n"
        f"{prelude}\n"
        "from scorpion.cli import main\n"
        "main()"
    )
    with tempfile.TemporaryDirectory() as folder:
        output, errors = Path(folder, "output"), Path(folder, "errors")
        with output.open("w") as stdout, errors.open("w") as stderr:
            command = [sys.executable, "-c", script, *arguments]
            process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=stdout, stderr=stderr)

        def printed_address():
            assert process.poll() is None, errors.read_text()
            return re.search(r"(http://\S+) ", output.read_text())

        try:
            address = until(printed_address)[1]
            # The server may close an idle connection just as the client takes it up again.
            no_reuse = httpx.Limits(max_keepalive_connections=0)
            with httpx.Client(
                base_url=address, trust_env=False, timeout=PATIENCE_SECONDS, limits=no_reuse
            ) as client:
                yield Served(process, client, errors)
        finally:
            if process.poll() is None:
                process.kill()
            process.wait(PATIENCE_SECONDS)


def endless_server():
    """Its one worker would spend hours on a question of `unanswered`."""
    return served("serve", "--coach-workers", "1", "--coach-nodes", str(10**10))


@contextmanager
def unanswered(server, count, question="verdict"):
    """Connections that have each asked a question and not yet read the answer."""
    with ExitStack() as stack:
        connections = [stack.enter_context(closing(server.connect())) for _ in range(count)]
        for connection in connections:
            connection.request("POST", f"/api/coach/{question}", "two-suits deal 377")
        yield connections
