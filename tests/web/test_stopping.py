import signal
import socket
import sys
from contextlib import closing, contextmanager

import pytest

from harness.server import endless_server, served, unanswered
from harness.support import COMPILE_SECONDS, PATIENCE_SECONDS, until
from scorpion.web.pool import MOST_WAITING

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@contextmanager
def half_an_upload(server, path="/api/parse"):
    with closing(server.connect()) as connection:
        connection.putrequest("POST", path)
        connection.putheader("Content-Length", "1000")
        connection.putheader("Expect", "100-continue")
        connection.endheaders()
        # The server says this once it is waiting for the body.
        assert b"100 Continue" in connection.sock.recv(1000)
        connection.send(b"deal: 1\n")
        yield connection


def interrupt(server):
    """Press Ctrl-C, and give the exit code and what the server wrote to standard error."""
    server.process.send_signal(signal.SIGINT)
    return server.process.wait(PATIENCE_SECONDS), server.errors.read_text()


def is_listening(server):
    address = server.client.base_url
    with socket.socket() as probe:
        return probe.connect_ex((address.host, address.port)) == 0


@pytest.mark.parametrize("path", ["/api/parse", "/api/coach/hint"])
def test_a_client_that_leaves_mid_upload_goes_unremarked(path):
    with served("serve") as server:
        with half_an_upload(server, path):
            pass
        assert interrupt(server) == (130, "")


@pytest.mark.parametrize("question", ["verdict", "review"])
def test_ctrl_c_stops_a_busy_server_in_silence(question):
    with (
        endless_server() as server,
        unanswered(server, MOST_WAITING + 1, question),
        half_an_upload(server),
    ):
        until(lambda: server.state() == "busy")
        assert interrupt(server) == (130, "")


def test_a_request_may_finish_after_ctrl_c_and_a_second_ctrl_c_cuts_the_rest_off():
    long_grace = f"from scorpion.web import app; app.GRACE_SECONDS = {COMPILE_SECONDS}"
    with (
        served("serve", prelude=long_grace) as server,
        half_an_upload(server) as finishing,
        half_an_upload(server),
    ):
        server.process.send_signal(signal.SIGINT)
        until(lambda: not is_listening(server))
        finishing.send(b"\n" * (1000 - len(b"deal: 1\n")))
        assert finishing.getresponse().status == 200
        assert interrupt(server) == (130, "")
