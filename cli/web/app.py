"""The application: the API's routes and the page's files, behind the guard."""

from __future__ import annotations

import mimetypes
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles

from whistsolver.cli.web.models.shared import ErrorModel

from .errors import explain_errors
from .routes import (
    deals as deal_routes,
    lan as lan_routes,
    play as play_routes,
    puzzle as puzzle_routes,
    review as review_routes,
    seat as seat_routes,
    solve as solve_routes,
    suit as suit_routes,
    summary as summary_routes,
    table as table_routes,
)
from .safety import Guard
from .searches import Searches

if TYPE_CHECKING:
    from .lan import Lan

STATIC = Path(__file__).with_name("static")
# Windows takes these from its registry, where .js may be text/plain, which no browser will run.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
}


def create_app(
    searches: Searches, folder: Path, host: str = "127.0.0.1", lan: Lan | None = None
) -> FastAPI:
    """`folder` is where games are kept, and `host` the name or address that is listened on.

    With `lan`, other machines need its key.
    """
    app = FastAPI(
        title="whistsolver",
        version=version("whistsolver"),
        # These two pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        responses={
            "4XX": {"model": ErrorModel, "description": "Bad input"},
            503: {"model": ErrorModel, "description": "Busy, or out of time"},
        },
    )
    app.add_middleware(Guard, host=host, lan=lan)
    explain_errors(app)
    app.include_router(deal_routes.router)
    app.include_router(lan_routes.router(lan))
    searching = solve_routes, table_routes, review_routes, seat_routes, puzzle_routes, suit_routes
    for module in searching:
        app.include_router(module.router(searches))
    app.include_router(play_routes.router(searches, folder))
    app.include_router(summary_routes.router(searches, folder))

    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    files = StaticFiles(directory=STATIC)
    app.mount("/static", files)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    return app
