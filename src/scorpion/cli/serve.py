"""`scorpion`, `scorpion serve` and `scorpion export`."""

import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from scorpion import ScorpionError
from scorpion.limits import LARGEST_LIMIT
from scorpion.web import network
from scorpion.web.pool import DEFAULT_MEMORY_MB, DEFAULT_NODES, PAGE_NODES, CoachLimits

# The site and its server are imported where they are used, so that the other commands start fast.
if TYPE_CHECKING:
    from scorpion.web.config import Config

ConfigFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A TOML file with the site's name, look and extras."),
]


def open_game() -> None:
    """Serve the game and open it in the browser."""
    limits = CoachLimits.within(DEFAULT_MEMORY_MB, DEFAULT_NODES)
    _run(network.LOOPBACK, network.DEFAULT_PORT, limits, PAGE_NODES, None, open_browser=True)


def serve(
    host: Annotated[
        str, typer.Option(help="Address to listen on; 0.0.0.0 lets a phone on your network play.")
    ] = network.LOOPBACK,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="Saved games belong to the port; 0 picks any.")
    ] = network.DEFAULT_PORT,
    coach: Annotated[
        bool, typer.Option(help="Give hints, verdicts and reviews, in the page and the API.")
    ] = True,
    coach_workers: Annotated[
        int | None, typer.Option(min=1, help="The API's workers; by default, as many as fit.")
    ] = None,
    coach_nodes: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=LARGEST_LIMIT,
            help=f"Node budget for each question; by default {PAGE_NODES:,} in the page "
            f"and {DEFAULT_NODES:,} in the API.",
        ),
    ] = None,
    coach_memory_mb: Annotated[
        int, typer.Option(max=LARGEST_LIMIT, help="Memory cap for the API's workers together.")
    ] = DEFAULT_MEMORY_MB,
    config: ConfigFile = None,
) -> None:
    """Serve the game without opening a browser."""
    from scorpion.web.config import read_config

    chosen = read_config(config) if config else None
    limits, page_nodes = None, 0
    if coach and (chosen is None or chosen.extras.coach):
        limits = CoachLimits.within(coach_memory_mb, coach_nodes or DEFAULT_NODES, coach_workers)
        page_nodes = coach_nodes or PAGE_NODES
    _run(host, port, limits, page_nodes, chosen, open_browser=False)


def export(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A folder, or one file if it ends in .html.")
    ],
    config: ConfigFile = None,
) -> None:
    """Write the game as one file that opens with a double click, or as a site for any web host."""
    from scorpion.web.config import read_config
    from scorpion.web.export import export_file, export_site
    from scorpion.web.site import build_file, build_site

    chosen = read_config(config) if config else None
    if path.name.lower().endswith(".html"):
        export_file(path, build_file(chosen))
        print(f"Wrote {path}. Open it to play, or send it to anyone.")
    else:
        print(f"Wrote {export_site(path, build_site('static', config=chosen))} files to {path}")


def _run(
    host: str,
    port: int,
    coach: CoachLimits | None,
    page_nodes: int,
    config: "Config | None",
    *,
    open_browser: bool,
) -> None:
    if not host.strip():
        raise ScorpionError("--host is empty; give an address such as 127.0.0.1 or 0.0.0.0")
    try:
        listener = network.listen(host, port)
    except network.PortTakenError:
        if not network.scorpion_answers(host, port):
            raise
        if host in network.EVERY_INTERFACE or config:
            raise ScorpionError(
                f"Scorpion is already running on port {port}; "
                "stop it first, or choose another --port"
            ) from None
        _join_running(host, port, open_browser=open_browser)
        return

    from scorpion.web.app import Server, create_app
    from scorpion.web.site import build_site

    with listener:
        files = build_site("server", coach_nodes=page_nodes, config=config)
        server = Server(create_app(files, coach))
        address, port = listener.getsockname()[:2]
        url = network.page_url(address, port)
        print(f"Scorpion is at {url} (Ctrl-C stops it)")
        _print_phone_address(address, port)
        sys.stdout.flush()
        if open_browser:
            # A text-mode browser would block; the socket already queues its request.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.run([listener])


def _join_running(host: str, port: int, *, open_browser: bool) -> None:
    url = network.page_url(host, port)
    print(f"Scorpion is already running at {url}")
    if open_browser:
        webbrowser.open(url)


def _print_phone_address(host: str, port: int) -> None:
    address = network.lan_address(host)
    if address is None:
        if host in network.EVERY_INTERFACE:
            print("This machine has no address on a local network.")
        return
    import segno

    url = network.page_url(address, port)
    print(f"On a phone on the same network, open {url}")
    has_blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(url, micro=False).terminal(compact=has_blocks, border=2)
