"""`whist serve`: the card table in a browser."""

from __future__ import annotations

import io
import sys
import webbrowser
from importlib.util import find_spec
from ipaddress import ip_address
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource
from platformdirs import user_data_path

from whistsolver import WhistError
from whistsolver.cli.options import common as options
from whistsolver.cli.options.language import lang_option
from whistsolver.cli.options.usage import usage_error
from whistsolver.cli.terminal.screen import Terminal, complain
from whistsolver.language import phrase

if TYPE_CHECKING:
    from whistsolver.cli.web.lan import Lan

_WEB_EXTRA = ("msgspec", "starlette", "uvicorn", "ifaddr", "segno")


@click.command(
    epilog="""\b
Examples:
  whist serve
  whist serve --lan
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
    help="Where to listen. Other machines need the key in the printed link, as with --lan.",
)
@click.option(
    "--lan",
    "on_lan",
    is_flag=True,
    help="Also serve phones on the local network that come by the printed link or its QR code.",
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
    on_lan: bool,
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
    if on_lan:
        if click.get_current_context().get_parameter_source("host") is not ParameterSource.DEFAULT:
            raise usage_error(phrase("Give --lan or --host, not both."))
        host = "0.0.0.0"
    searches = Searches(count, memory_mb=memory_mb, timeout=timeout, threads=threads)
    folder = games_folder or user_data_path("whistsolver") / "games"
    with listen(host, port) as listener:
        address, port, *_ = listener.getsockname()
        if is_everywhere := ip_address(address).is_unspecified:
            host = address
        # What the page has stored in the browser belongs to this name.
        name = "127.0.0.1" if on_lan else "localhost" if is_everywhere else host
        url = f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"
        lan = None
        if not ip_address(address).is_loopback:
            from whistsolver.cli.web.lan import Lan

            lan = Lan(port, host)
            # Through a container's port, or at one chosen address, the owner too comes from afar.
            url = url if on_lan else lan.link(name)

        def announce() -> None:
            terminal = Terminal.detect()
            terminal.echo(terminal.say("The card table is at {url}", url=url))
            if lan:
                _invite(lan, terminal)
            complain(phrase("Press Ctrl-C to stop."))
            if may_open and sys.stdout.isatty():
                # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        Server(create_app(searches, folder, host, lan), searches, announce).run([listener])


def _invite(lan: Lan, terminal: Terminal) -> None:
    say, links = terminal.say, lan.links()
    if not links:
        complain(phrase("Warning: this computer seems to be on no network."))
        link = lan.link("127.0.0.1")
        terminal.echo(say("Once it is, put its address into this link: {link}", link=link))
        return
    lines = [say("On a phone on the same network, open {link}", link=links[0])]
    if terminal.symbols:
        lan.qr_code(links[0]).terminal(drawing := io.StringIO(), compact=True)
        # The blocks are the light squares, whatever the terminal's own colours.
        lines += [
            click.style(row, fg="bright_white", bg="black") if terminal.colour else row
            for row in drawing.getvalue().splitlines()
        ]
    lines += [say("If that does not open, try {link}", link=link) for link in links[1:]]
    terminal.echo(*lines, say("Anyone on the network who has the link can use the card table."))
