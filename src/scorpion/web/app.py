"""The HTTP server for the page and the API of docs/api.md. It keeps no state."""

import asyncio
import gzip
import hashlib
import socket
from collections.abc import Awaitable, Callable
from types import FrameType

import uvicorn
from fastapi import FastAPI, Request, Response

from scorpion import __version__
from scorpion.web.coach_routes import coach_routes
from scorpion.web.guard import Guard
from scorpion.web.policy import FOR_WORKER
from scorpion.web.pool import CoachLimits, Pool
from scorpion.web.site import COACH_WORKER, HASHED, INDEX, media_type

GRACE_SECONDS = 2
_MAX_REQUEST_HEAD_BYTES = 128 * 1024


class Server(uvicorn.Server):
    """Stops by hanging up on the clients that remain, which ends their requests quietly.

    Uvicorn would cancel the requests instead, and print a traceback for each.
    """

    def __init__(self, app: FastAPI) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            server_header=False,
            h11_max_incomplete_event_size=_MAX_REQUEST_HEAD_BYTES,
        )
        super().__init__(config)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if self.should_exit:
            asyncio.get_running_loop().call_soon_threadsafe(self._hang_up)
        else:
            super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def create_app(files: dict[str, bytes], coach: CoachLimits | None) -> FastAPI:
    """The application that serves these files and, given limits, answers the coach's questions."""
    # FastAPI's documentation pages load scripts from another host.
    app = FastAPI(openapi_url=None, docs_url=None, redoc_url=None, redirect_slashes=False)
    app.add_middleware(Guard)
    app.include_router(coach_routes(Pool(coach) if coach else None))
    about = {"name": "scorpion", "version": __version__}

    @app.get("/api/about")
    async def describe() -> dict[str, str]:
        return about

    for name, content in files.items():
        route = _file_route(name, content)
        app.add_route(f"/{name}", route)
        if name == INDEX:
            app.add_route("/", route)
    return app


def _file_route(name: str, content: bytes) -> Callable[[Request], Awaitable[Response]]:
    compressed = gzip.compress(content, mtime=0)
    tag = f'W/"{hashlib.sha256(content).hexdigest()[:16]}"'
    headers = {
        # A sandboxed frame has no origin, so even its own files are cross-origin to it.
        "Access-Control-Allow-Origin": "*",
        "Cache-Control": "max-age=31536000, immutable" if HASHED.search(name) else "no-cache",
        "Content-Type": media_type(name),
        "ETag": tag,
        "Vary": "Accept-Encoding",
    }
    if HASHED.sub(".js", name) == COACH_WORKER:
        headers["Content-Security-Policy"] = FOR_WORKER

    async def send_file(request: Request) -> Response:
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(compressed, headers={**headers, "Content-Encoding": "gzip"})
        return Response(content, headers=headers)

    return send_file
