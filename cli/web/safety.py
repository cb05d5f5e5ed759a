"""What every request must pass before a route sees it, and the headers of every response."""

from __future__ import annotations

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import TYPE_CHECKING

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from whistsolver.language import Reader, phrase

from .questions import most_bytes
from .replies import ApiReply, Refusal, reader_for, refusal_of, too_large

if TYPE_CHECKING:
    from .lan import Lan

_LOOPBACK_NAMES = {"localhost", "127.0.0.1", "::1"}
# The key itself ends with the server. Until then it should outlast a phone's browser.
_COOKIE_SECONDS = 30 * 24 * 3600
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
    """Keeps other web sites from using the server through the browser of whoever runs it.

    With `lan`, it also keeps out other machines that lack the key.
    """

    def __init__(self, app: ASGIApp, host: str, lan: Lan | None = None) -> None:
        self._app, self._lan = app, lan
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
        limit = most_bytes(scope["path"])
        if self._lan and not _is_admitted(request, self._lan):
            cause = phrase(
                "Open the link that whist serve printed, or scan its QR code. "
                "It is new each time the server starts."
            )
            app = refusal(request, Refusal(403, cause))
        elif not self._knows(request.headers.get("host", "")):
            cause = phrase("This server does not answer to that name. Use the URL it printed.")
            app = refusal(request, Refusal(400, cause))
        elif scope["method"] not in ("GET", "HEAD") and _is_cross_origin(request.headers):
            cause = phrase("Requests from other web pages are refused.")
            app = refusal(request, Refusal(403, cause))
        elif self._lan and _key_in_link(request) is not None:
            app = _without_key(request, self._lan)
        elif (body := await _read_body(receive, limit)) is None:
            return
        elif len(body) > limit:
            app = refusal(request, too_large(limit))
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


def reader_of(request: Request) -> Reader:
    """The page asks for Swedish by a header of its own: a browser sends Accept-Language unasked."""
    return reader_for(request.headers.get("whist-language"))


def response_of(reply: ApiReply) -> Response:
    return Response(reply.content, reply.status, reply.headers, reply.media_type)


def refusal(request: Request, error: BaseException) -> Response:
    return response_of(refusal_of(error, reader_of(request)))


def is_from_this_computer(request: Request) -> bool:
    """By the connection's own address. Anyone can write a header."""
    return request.client is not None and request.client.host in ("127.0.0.1", "::1")


def _key_in_link(request: Request) -> str | None:
    is_page = request.scope["path"] == "/" and request.method in ("GET", "HEAD")
    return request.query_params.get("key") if is_page else None


def _is_admitted(request: Request, lan: Lan) -> bool:
    keys = (request.cookies.get(lan.cookie), _key_in_link(request))
    return is_from_this_computer(request) or any(map(lan.is_key, keys))


def _without_key(request: Request, lan: Lan) -> Response:
    """Moves the key from the address to a cookie, since people pass the page's address on."""
    rest = QueryParams([pair for pair in request.query_params.multi_items() if pair[0] != "key"])
    response = RedirectResponse(f"/?{rest}" if rest else "/", 303)
    if lan.is_key(_key_in_link(request)):
        # A strict cookie would be held back on the way from a camera's or a chat's link.
        response.set_cookie(lan.cookie, lan.key, _COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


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
