"""Listening on a port, and stopping promptly."""

from __future__ import annotations

import errno
import os
import socket
from collections.abc import Callable

import uvicorn
from starlette.applications import Starlette

from whistsolver import WhistError
from whistsolver.errors import quoted
from whistsolver.language import phrase
from whistsolver.language.system import cause_of

from .searches import Searches

_SECONDS_TO_FINISH = 2


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise WhistError(
                phrase(
                    "Port {port} is in use. Give another --port, or --port 0 for any free one.",
                    port=port,
                )
            ) from None
        raise WhistError(
            phrase(
                "Cannot listen on {host}, port {port}: {cause}.",
                host=quoted(host),
                port=port,
                cause=_cause(error),
            )
        ) from None
    # Otherwise each small answer waits some 40 ms behind its own headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _cause(error: Exception) -> object:
    # A name that cannot be looked up has a code that is none of the system's own.
    if isinstance(error, OSError) and error.errno and error.errno in errno.errorcode:
        return cause_of(OSError(error.errno, os.strerror(error.errno)))
    return phrase("Name or service not known")


class Server(uvicorn.Server):
    """Says when it is ready, and ends its searches before it waits for their requests."""

    def __init__(self, app: Starlette, searches: Searches, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            ws="none",
            lifespan="off",
            proxy_headers=False,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        super().__init__(config)
        self._searches, self._on_ready = searches, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._searches.close()
        await super().shutdown(sockets)
