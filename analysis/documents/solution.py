"""A solution."""

from __future__ import annotations

from whistsolver import Seat
from whistsolver.analysis.solving.solution import Solution
from whistsolver.analysis.solving.start import PassedOut
from whistsolver.games.score import LOVE_ALL
from whistsolver.language import ENGLISH, Reader

from .document import Document, always, at, itself, spread
from .shared import BoardRulesJson, BoundsJson, ContractJson, ProvedJson, ScoreJson
from .why import WhyJson


def _bidder(solution: Solution) -> Seat | None:
    return solution.declarer or (solution.contract.bidder if solution.contract else None)


class CardBoundsJson(Document):
    tricks: BoundsJson
    cards: dict[str, BoundsJson]


class SolutionJson(Document):
    game: str = at("game.name")
    mode: str = at("position.mode")
    trump: str | None = at("position.trump")
    bidder: str | None = at(_bidder)
    leader: str = at("position.leader")
    to_play: str | None = at(lambda s: None if s.position.is_over else s.position.to_play)
    tricks: ProvedJson
    cards: dict[str, ProvedJson]
    score: ScoreJson | None = at(lambda s: s.score(s.tricks))
    scores: dict[str, ScoreJson | None] = at(lambda s: {c: s.score(s.cards[c]) for c in s.cards})
    best: list[str]
    line: list[str]
    rules: BoardRulesJson = spread("game")
    contract: str | None = at(
        lambda s: s.contract.name if s.contract and s.contract.has_score else None,
        when="game.has_declarer",
    )
    declarer: str | None = at(_bidder, when="game.has_declarer")
    trumps_broken: bool = at(
        "position.trumps_broken", when=lambda s: s.position.trumps_broken is not None
    )
    why: WhyJson | None = at(when="asked")
    bounds: CardBoundsJson = at(itself, when="stop")


class PassedOutJson(Document):
    game: str = at("contract.game.name")
    contract: ContractJson = spread()
    to_play: None = always(None)
    tricks: None = always(None)
    cards: dict[str, ProvedJson] = always({})
    score: ScoreJson = always(LOVE_ALL)
    scores: dict[str, ScoreJson] = always({})
    best: list[str] = always([])
    line: list[str] = always([])
    rules: BoardRulesJson = spread("contract.game")


def solution_json(solution: Solution | PassedOut, reader: Reader = ENGLISH) -> Document:
    return (PassedOutJson if isinstance(solution, PassedOut) else SolutionJson)(solution, reader)
