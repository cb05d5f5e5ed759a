"""From what a request says to the library's setups and positions."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace

from whistsolver import Card, Deal, Seat
from whistsolver.analysis.knowledge.score import check_score
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.start import Dealt, Play, Start, start_to_explore
from whistsolver.games import Score
from whistsolver.games.game import board_rules
from whistsolver.search.natural_card import Signals

from .shared import MomentModel, Pair, SetupModel


def read_setup(asked: SetupModel) -> Setup:
    fields = asked.model_dump(include={"game", "rules", "bids", "mode", "bidder", "trump"})
    # Here "NT" is one more way to name no trump suit, and forbids none.
    return replace(Setup.from_text(**fields), no_trumps=False)


def read_start(asked: MomentModel) -> Start:
    setup, dealt = read_setup(asked), Dealt(Deal.parse(asked.deal), Seat.parse(asked.dealer))
    game = setup.game().with_tags({"Vulnerable": asked.vulnerable or ""})
    rules = [setup.rules, *(f"{name}={word}" for name, word in board_rules(game).items())]
    leader = Seat.parse(asked.leader) if asked.leader else None
    start = start_to_explore(
        dealt,
        replace(setup, rules=" ".join(rules), contract_name=asked.contract),
        Play(leader, tuple(map(Card.parse, asked.played))),
    )
    check_score(start.game, standing := read_score(asked.standing))
    return replace(start, standing=standing) if standing else start


def read_score(pair: Pair | None) -> Score | None:
    return Score(pair.ns, pair.ew) if pair else None


def read_signals(word: str | None) -> Signals:
    return Signals.parse(word) if word else Signals.NONE


def topic_of(start: Start) -> Hashable:
    """What the positions that can share a solver's proofs have in common."""
    return start.position.deal, start.position.mode, start.position.trump
