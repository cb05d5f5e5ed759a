"""One of today's players against the same player of another release.

python -m benchmarks.strength.against_release OLD_VENV/bin/python ours --time 0.02
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from benchmarks.peers.release_player import ReleasePlayer
from benchmarks.strength.matches import folder_option, match_options, run
from whistsolver import Card, Mode, Seat
from whistsolver.analysis import BidView, Player, SeatView
from whistsolver.analysis.arena.match import Entrant, Match
from whistsolver.analysis.players.players import BUILT_IN, Thinking
from whistsolver.cli.options import common as options
from whistsolver.games import DEFAULT_GAME, game_named


@dataclass(frozen=True)
class WithPartner:
    """The deal passes round, so North and East meet every place in the bidding and the play."""

    make: Callable[[Thinking], Player]
    partner: str | None
    thinking: Thinking

    def bid(self, view: BidView) -> Card | str:
        return self._in(view.seat).bid(view)

    def play(self, view: SeatView) -> Card:
        return self._in(view.seat).play(view)

    def _in(self, seat: Seat) -> Player:
        is_partner = self.partner and seat in (Seat.SOUTH, Seat.WEST)
        return (BUILT_IN[str(self.partner)] if is_partner else self.make)(self.thinking)


def todays(name: str, thinking: Thinking) -> Player:
    return BUILT_IN[name](thinking)


@click.command()
@click.argument("python")
@click.argument("player", type=click.Choice(["policy", "ours"]))
@click.option("--partner", type=click.Choice(list(BUILT_IN)), help="Today's, beside each.")
@click.option("--game", default=DEFAULT_GAME, show_default=True)
@click.option("--mode", type=options.MODE, help="spel or nollspel.  [default: both]")
@match_options
@folder_option
def main(
    python: str,
    player: str,
    partner: str | None,
    game: str,
    mode: Mode | None,
    deals: int,
    seconds: float,
    seed: int,
    threads: int | None,
    folder: Path | None,
) -> None:
    """Print the points a deal that today's PLAYER gains on the one that PYTHON has installed."""
    name = f"{player}+{partner}" if partner else player
    new = Entrant(name, partial(WithPartner, partial(todays, player), partner))
    old = Entrant(
        f"old {name}", partial(WithPartner, partial(ReleasePlayer, python, player), partner)
    )
    match = Match(new, old, game_named(game), mode, seconds=seconds, seed=seed)
    for series, margin in run(match, deals, threads, folder).margins.items():
        click.echo(f"{name}, {game}, {series}, {margin.deals} deals: {margin}")


if __name__ == "__main__":
    main()
