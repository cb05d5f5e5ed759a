"""A player of another release of whistsolver, which runs in a process of its own.

That process runs this file, and so uses nothing but what every release makes public. It reads a
JSON question a line, and answers each with a card or a call.
"""

from __future__ import annotations

import json
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from whistsolver import Card
from whistsolver.analysis import BidView, SeatView, player_named
from whistsolver.games import game_named

if TYPE_CHECKING:
    from whistsolver.analysis.players.players import Thinking


@dataclass(frozen=True)
class ReleasePlayer:
    """The player `name` of the release that the interpreter `python` has installed."""

    python: str
    name: str
    thinking: Thinking

    def bid(self, view: BidView) -> Card | str:
        answer = self._ask(view, view.game, dealer=str(view.dealer), bids=view.bids)
        return Card.parse(answer) if view.game.bids_are_cards else answer

    def play(self, view: SeatView) -> Card:
        if len(view.legal_cards) == 1:
            return next(iter(view.legal_cards))
        contract, played = view.contract, list(map(str, view.played))
        known = {"dealer": str(contract.dealer), "bids": contract.bids_text, "played": played}
        return Card.parse(self._ask(view, contract.game, **known))

    def _ask(self, view: BidView | SeatView, game: Any, **known: object) -> str:
        thinking, process = self.thinking, _process(self.python)
        question = {
            "player": self.name,
            "budget": {key: getattr(thinking, key) for key in ("seconds", "samples", "seed")},
            "game": [game.name, game.rules_text],
            "view": {"seat": str(view.seat), "hand": str(view.hand), **known},
        }
        print(json.dumps(question), file=process.stdin, flush=True)
        return process.stdout.readline().strip()


@cache
def _process(python: str) -> Any:
    pipe = subprocess.PIPE
    return subprocess.Popen([python, __file__], stdin=pipe, stdout=pipe, text=True)


def answer(question: dict[str, Any]) -> object:
    player = player_named(question["player"], **question["budget"])
    known = question["view"] | {"game": game_named(*question["game"])}
    if "played" in known:
        return player.play(SeatView.from_text(**known))
    return player.bid(BidView.from_text(**known))


if __name__ == "__main__":
    for line in sys.stdin:
        print(answer(json.loads(line)), flush=True)
