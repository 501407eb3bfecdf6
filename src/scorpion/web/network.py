"""Sockets and addresses: taking the port, telling who has it, and naming it for a phone."""

import errno
import http.client
import ipaddress
import json
import os
import re
import socket

import ifaddr

from scorpion import ScorpionError

# Saved games belong to the page's address, so it must not change. These keys spell SCOR.
DEFAULT_PORT = 7267
LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = {"0.0.0.0": LOOPBACK, "::": "::1"}
ANSWER_SECONDS = 3
_VIRTUAL_ADAPTER = re.compile(r"^(docker|br-|bridge|veth|virbr|vmnet|u?tun)|Virtual")


class PortTakenError(ScorpionError):
    """Something already listens on the port."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    except OSError as error:
        raise ScorpionError(f"cannot listen on {host!r}: {error.strerror}") from error
    try:
        # On Windows this option would let two servers share the port.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except (OSError, TypeError, ValueError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortTakenError(
                f"another program is using port {port}; choose one with: scorpion serve --port P"
            ) from error
        cause = getattr(error, "strerror", None) or "not a host name"
        raise ScorpionError(f"cannot listen on {host!r}, port {port}: {cause}") from error
    return listener


def scorpion_answers(host: str, port: int) -> bool:
    """Whether what listens on this machine's port is a Scorpion server."""
    host = EVERY_INTERFACE.get(host, host)
    connection = http.client.HTTPConnection(host, port, timeout=ANSWER_SECONDS)
    try:
        connection.request("GET", "/api/about")
        about = json.loads(connection.getresponse().read(1000))
    except (OSError, ValueError, http.client.HTTPException):
        return False
    finally:
        connection.close()
    return isinstance(about, dict) and about.get("name") == "scorpion"


def page_url(host: str, port: int) -> str:
    host = EVERY_INTERFACE.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_address(host: str) -> str | None:
    """The address at which other devices reach a server bound to ``host``, if there is one."""
    candidates = _own_addresses() if host in EVERY_INTERFACE else [host]
    usable = [
        address
        for address in map(ipaddress.ip_address, candidates)
        if not (address.is_loopback or address.is_link_local)
    ]
    return str(min(usable, key=lambda address: not address.is_private)) if usable else None


def _own_addresses() -> list[str]:
    """In IPv4, with those of containers, tunnels and virtual machines last."""
    adapters = sorted(
        ifaddr.get_adapters(), key=lambda adapter: bool(_VIRTUAL_ADAPTER.search(adapter.nice_name))
    )
    return [each.ip for adapter in adapters for each in adapter.ips if isinstance(each.ip, str)]
