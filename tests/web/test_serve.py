import queue
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import httpx
import ifaddr
import pytest
import segno
import uvicorn

from harness.browser.launching import scorpion_server, static_host
from harness.support import PATIENCE_SECONDS, assert_refused, scorpion_command
from scorpion import ScorpionError
from scorpion.cli import serve
from scorpion.web import network


@pytest.fixture
def opened(monkeypatch):
    """The addresses handed to the browser."""
    addresses = queue.Queue()
    monkeypatch.setattr(serve.webbrowser, "open", addresses.put)
    return addresses


@pytest.fixture
def no_loop(monkeypatch):
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)


@pytest.mark.usefixtures("no_loop")
def test_the_bare_command_opens_the_browser_at_the_address_it_prints(opened, monkeypatch, capsys):
    monkeypatch.setattr(network, "DEFAULT_PORT", 0)
    serve.open_game()
    address = opened.get(timeout=PATIENCE_SECONDS)
    assert address.startswith("http://127.0.0.1:")
    assert capsys.readouterr().out == f"Scorpion is at {address} (Ctrl-C stops it)\n"


def test_a_running_scorpion_is_opened_instead_of_a_second(opened, monkeypatch, capsys):
    monkeypatch.setattr(network, "ANSWER_SECONDS", PATIENCE_SECONDS)
    with scorpion_server(coach=False) as address:
        monkeypatch.setattr(network, "DEFAULT_PORT", urlsplit(address).port)
        serve.open_game()
        serve.serve(port=urlsplit(address).port)
    assert list(opened.queue) == [address]
    assert capsys.readouterr().out == 2 * f"Scorpion is already running at {address}\n"


def test_a_configuration_is_served_and_never_passed_over_for_a_running_scorpion(tmp_path):
    config = tmp_path / "site.toml"
    config.write_text('name = "Harbour"\nextras.coach = false')
    with scorpion_server("--config", str(config)) as address:
        page = httpx.get(address, trust_env=False, timeout=PATIENCE_SECONDS).text
        second = scorpion_command("serve", "--port", urlsplit(address).port, "--config", config)
    assert "<title>Harbour</title>" in page
    assert 'data-coach-nodes="0"' in page
    assert_refused(second, f"port {urlsplit(address).port}")


def test_another_program_on_the_port_is_named_as_the_cause(tmp_path):
    with static_host(tmp_path) as address:
        port = urlsplit(address).port
        assert_refused(
            scorpion_command("serve", "--port", port), f"another program is using port {port}"
        )


def test_bad_options_are_refused():
    assert_refused(scorpion_command("serve", "--port", 70000), "--port")
    assert_refused(scorpion_command("serve", "--host", ""), "--host is empty")


def test_an_address_that_cannot_be_bound_is_refused(monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(socket.socket, "bind", refuse)
    with pytest.raises(ScorpionError, match=r"cannot listen on .* port 80: Permission denied"):
        network.listen("127.0.0.1", 80)


@pytest.mark.usefixtures("no_loop")
def test_a_phone_is_given_the_address_and_its_qr_code(monkeypatch, capsys):
    listener = network.listen("127.0.0.1", 0)
    url = f"http://192.168.1.20:{listener.getsockname()[1]}/"
    monkeypatch.setattr(network, "listen", lambda *_: listener)
    monkeypatch.setattr(network, "lan_address", lambda _: "192.168.1.20")
    serve.serve(host="0.0.0.0")
    printed = capsys.readouterr().out
    segno.make(url, micro=False).terminal(compact=True, border=2)
    assert printed.endswith(f"open {url}\n{capsys.readouterr().out}")


@pytest.mark.parametrize(
    ("host", "adapters", "expected"),
    [
        ("0.0.0.0", {"lo": "127.0.0.1", "en0": "169.254.3.3", "en1": "10.0.0.5"}, "10.0.0.5"),
        ("0.0.0.0", {"tailscale0": "100.64.0.7", "eth0": "10.0.0.5"}, "10.0.0.5"),
        ("0.0.0.0", {"docker0": "172.17.0.1", "wlan0": "10.0.0.5"}, "10.0.0.5"),
        ("0.0.0.0", {"Hyper-V Virtual Ethernet": "172.20.0.1", "Wi-Fi": "10.0.0.5"}, "10.0.0.5"),
        ("0.0.0.0", {"lo": "127.0.0.1", "eth0": ("fd00::5", 0, 0)}, None),
        ("10.0.0.9", {"eth0": "10.0.0.5"}, "10.0.0.9"),
        ("127.0.0.1", {"eth0": "10.0.0.5"}, None),
    ],
)
def test_the_lan_address_is_one_a_phone_can_reach(monkeypatch, host, adapters, expected):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert network.lan_address(host) == expected


def test_this_machine_knows_its_loopback_address():
    assert "127.0.0.1" in network._own_addresses()


def test_other_commands_do_not_wait_for_the_web_framework():
    framework = {"fastapi", "pydantic", "uvicorn"}
    check = f"import sys, scorpion.cli; print(sorted({framework} & set(sys.modules)))"
    command = [sys.executable, "-c", check]
    assert subprocess.check_output(command, text=True, timeout=PATIENCE_SECONDS).strip() == "[]"
