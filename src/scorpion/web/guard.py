"""What every request must keep within, and what every response carries."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scorpion.web.policy import own_files

# Room for a link of 10,000 moves, and for a record of 1 MB.
MAX_ADDRESS_BYTES = 62_000
MAX_BODY_BYTES = 1_100_000

_SECURITY_HEADERS = {"Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff"}


class Guard:
    """Refuses an oversized request with its cause before any route sees it."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_SECURITY_HEADERS)
                policy = own_files(Headers(scope=scope).get("host", ""))
                headers.setdefault("Content-Security-Policy", policy)
            await send(message)

        if len(scope["path"]) + len(scope["query_string"]) > MAX_ADDRESS_BYTES:
            cause = f"the address is longer than {MAX_ADDRESS_BYTES:,} bytes"
            await JSONResponse({"detail": cause}, 414)(scope, receive, send_secured)
            return
        messages = await _read_body(scope, receive)
        if messages is None:
            cause = f"the request body is larger than {MAX_BODY_BYTES:,} bytes"
            await JSONResponse({"detail": cause}, 413)(scope, receive, send_secured)
            return
        if messages[-1]["type"] == "http.disconnect":
            return  # The client left before its request was whole.
        unread = iter(messages)

        async def replay() -> Message:
            return next(unread, None) or await receive()

        await self.app(scope, replay, send_secured)


async def _read_body(scope: Scope, receive: Receive) -> list[Message] | None:
    """The body's messages, or None if it is too large, whatever length it declares."""
    declared = Headers(scope=scope).get("content-length", "")
    if declared.isdecimal() and int(declared) > MAX_BODY_BYTES:
        return None
    messages, size = [], 0
    while True:
        message = await receive()
        messages.append(message)
        size += len(message.get("body", b""))
        if size > MAX_BODY_BYTES:
            return None
        if not message.get("more_body"):
            return messages
