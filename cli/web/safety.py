"""What every request must pass before a route sees it, and the headers of every response."""

from __future__ import annotations

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whistsolver.language import phrase

from .errors import refusal

MOST_BYTES = 64 << 10
MOST_FILE_BYTES = 2 << 20

_LOOPBACK_NAMES = {"localhost", "127.0.0.1", "::1"}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """Keeps other web sites from using the server through the browser of whoever runs it."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app = app
        address = _address(host)
        self._on_every_address = address is not None and address.is_unspecified
        self._names = _LOOPBACK_NAMES | {host.lower()}
        if self._on_every_address:
            own = socket.gethostname().lower()
            self._names |= {own, own.partition(".")[0] + ".local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The page's modules have no version in their names, so an upgrade must be seen.
                caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"
                MutableHeaders(scope=message).update(_HEADERS | {"Cache-Control": caching})
            await send(message)

        request, app = Request(scope), self._app
        limit = MOST_FILE_BYTES if scope["path"] == "/api/read" else MOST_BYTES
        if not self._knows(request.headers.get("host", "")):
            cause = phrase("This server does not answer to that name. Use the URL it printed.")
            app = refusal(request, 400, cause)
        elif scope["method"] not in ("GET", "HEAD") and _is_cross_origin(request.headers):
            app = refusal(request, 403, phrase("Requests from other web pages are refused."))
        elif (body := await _read_body(receive, limit)) is None:
            return
        elif len(body) > limit:
            cause = phrase("This is too large. The limit is {size:,} kB.", size=limit >> 10)
            app = refusal(request, 413, cause)
        else:
            receive = _replaying(body, receive)
        await app(scope, receive, send_with_headers)

    def _knows(self, host: str) -> bool:
        match = _HOST.fullmatch(host.lower())
        if match is None:
            return False
        name = match[1] or match[2]
        # A site can point its own name at this server, but a bare address is nobody else's.
        return name in self._names or (self._on_every_address and _address(name) is not None)


def _address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _is_cross_origin(headers: Headers) -> bool:
    """A browser sends at least one of these two headers, and other programs send neither."""
    if headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        return True
    origin = headers.get("origin")
    return origin is not None and origin.lower().partition("://")[2] != headers["host"].lower()


async def _read_body(receive: Receive, limit: int) -> bytes | None:
    """The body, or enough to pass the limit, whatever length it claims. None if the client left."""
    body = bytearray()
    while len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if not message.get("more_body"):
            break
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body, "more_body": False}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
