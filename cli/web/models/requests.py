"""From what a request says to the library's setups and positions."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace

from msgspec import structs

from whistsolver import Card, Seat
from whistsolver.analysis.documents.shared import (
    Pair,
)
from whistsolver.analysis.formats import Board
from whistsolver.analysis.knowledge.score import check_score
from whistsolver.analysis.solving.setup import Setup
from whistsolver.analysis.solving.small_cards import fitting_play
from whistsolver.analysis.solving.start import Dealt, Play, Start, as_far_as_legal, start_to_explore
from whistsolver.deal import read_deal
from whistsolver.errors import IllegalPlayError
from whistsolver.games import Score
from whistsolver.games.game import board_rules
from whistsolver.search.habits import Signals

from .shared import MomentModel, SetupModel


def read_setup(asked: SetupModel) -> Setup:
    fields = {
        name: getattr(asked, name) for name in SetupModel.__struct_fields__ if name != "dealer"
    }
    # Here "NT" is one more way to name no trump suit, and forbids none.
    return replace(Setup.from_text(**fields), no_trumps=False)


def read_start(asked: MomentModel) -> Start:
    dealt, setup, play = _read_moment(asked)
    start = start_to_explore(dealt, setup, play)
    check_score(start.game, standing := read_score(asked.standing))
    return replace(start, standing=standing) if standing else start


def what_fits(asked: MomentModel) -> tuple[MomentModel, IllegalPlayError | None]:
    """The moment before the first card that cannot be played, and why that cannot."""
    dealt, setup, play = _read_moment(asked)
    unplayed = start_to_explore(dealt, setup, replace(play, played=()))
    start, misfit = as_far_as_legal(unplayed, play.played)
    return structs.replace(asked, played=asked.played[: len(start.position.played)]), misfit


def read_small_cards(asked: MomentModel) -> tuple[Card, ...]:
    """The cards of the moment's deal that only stand in for x's."""
    record = _read_moment(asked)[0].record
    return record.small_cards if record else ()


def _read_moment(asked: MomentModel) -> tuple[Dealt, Setup, Play]:
    setup, (deal, _, small, left_out) = read_setup(asked), read_deal(asked.deal)
    record = Board(number="", line=0, deal=deal, small_cards=small, left_out=left_out)
    dealt = Dealt(deal, Seat.parse(asked.dealer), record=record if small else None)
    game = setup.game().with_tags({"Vulnerable": asked.vulnerable or ""})
    rules = [setup.rules, *(f"{name}={word}" for name, word in board_rules(game).items())]
    leader = Seat.parse(asked.leader) if asked.leader else None
    setup = replace(setup, rules=" ".join(rules), contract_name=asked.contract)
    play = Play(leader, tuple(map(Card.parse, asked.played)))
    return fitting_play(dealt, setup, play, start_to_explore), setup, play


def read_score(pair: Pair | None) -> Score | None:
    return Score(pair["ns"], pair["ew"]) if pair else None


def read_signals(word: str | None) -> Signals:
    return Signals.parse(word) if word else Signals.NONE


def topic_of(start: Start) -> Hashable:
    """What the positions that can share a solver's proofs have in common."""
    return start.position.deal, start.position.mode, start.position.trump
