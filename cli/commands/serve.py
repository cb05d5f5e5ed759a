"""`whist serve`: the card table in a browser."""

from __future__ import annotations

import sys
import webbrowser
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from threading import Thread

import click
from platformdirs import user_data_path

from whistsolver import WhistError
from whistsolver.cli.options import common as options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal.screen import Terminal, complain
from whistsolver.language import phrase

_WEB_EXTRA = ("fastapi", "uvicorn")


@click.command(
    epilog="""\b
Examples:
  whist serve
  whist serve --port 0 --no-open
  whist serve --memory 2048 --timeout 300"""
)
@options.number_option(
    "--port", least=0, most=65535, default=8013, help="The port, or 0 for any free one."
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="Where to listen. There is no login, so anyone who can reach it can use it.",
)
@options.memory_option
@click.option(
    "--timeout",
    type=options.SECONDS,
    default="120",
    show_default=True,
    help="The longest that one search may take.",
)
@options.number_option(
    "--searches", "count", most=64, default=2, help="The most searches that run at once."
)
@options.threads_option
@click.option(
    "--games-folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where games in progress are kept.  [default: in your data folder]",
)
@click.option(
    "--open/--no-open",
    "may_open",
    default=True,
    help="Open the page in a browser, when run from a terminal.  [default: open]",
)
@lang_option
def serve(
    port: int,
    host: str,
    memory_mb: int,
    timeout: float,
    count: int,
    threads: int | None,
    games_folder: Path | None,
    may_open: bool,
) -> None:
    """Serve a page on which to analyse deals, get hints, play the computer and review.

    It needs no network. Other programs can use its JSON API, which /openapi.json describes.
    Ctrl-C stops it.
    """
    if not all(map(find_spec, _WEB_EXTRA)):
        raise WhistError(
            phrase(
                "whist serve needs the web extra. "
                'In a clone of whistsolver, run: pip install ".[web]"'
            )
        )
    from whistsolver.cli.web.app import create_app
    from whistsolver.cli.web.searches import Searches
    from whistsolver.cli.web.server import Server, listen

    host = host.strip("[] ")
    if not host:
        # To a socket, no host means every address.
        raise usage_error(phrase("--host is empty. Give an address such as 127.0.0.1."))
    searches = Searches(count, memory_mb=memory_mb, timeout=timeout, threads=threads)
    app = create_app(searches, games_folder or user_data_path("whistsolver") / "games", host)
    with listen(host, port) as listener:
        address, port, *_ = listener.getsockname()
        if not ip_address(address).is_loopback:
            complain(
                phrase("Warning: there is no login, so anyone who can reach this port can use it.")
            )
        name = "localhost" if ip_address(address).is_unspecified else host
        url = f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"

        def announce() -> None:
            terminal = Terminal.detect()
            terminal.echo(terminal.say("The card table is at {url}", url=url))
            complain(phrase("Press Ctrl-C to stop."))
            if may_open and sys.stdout.isatty():
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        Server(app, searches, announce).run([listener])
