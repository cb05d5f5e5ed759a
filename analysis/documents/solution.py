"""A solution."""

from __future__ import annotations

from whistsolver.analysis.solving.solution import Solution
from whistsolver.analysis.solving.start import PassedOut
from whistsolver.games.game import board_rules
from whistsolver.games.score import LOVE_ALL
from whistsolver.language import ENGLISH, Reader

from .shared import bounds_json, contract_json, score_json, tricks_json
from .why import why_json


def solution_json(solution: Solution | PassedOut, reader: Reader = ENGLISH) -> dict[str, object]:
    if isinstance(solution, PassedOut):
        return _passed_out_json(solution)
    position, contract = solution.position, solution.contract
    bidder = solution.declarer or (contract.bidder if contract else None)
    document: dict[str, object] = {
        "game": solution.game.name,
        "mode": str(position.mode),
        "trump": position.trump and str(position.trump),
        "bidder": bidder and str(bidder),
        "leader": str(position.leader),
        "to_play": None if position.is_over else str(position.to_play),
        "tricks": tricks_json(solution.tricks),
        "cards": {str(card): tricks_json(bounds) for card, bounds in solution.cards.items()},
        "score": score_json(solution.score(solution.tricks)),
        "scores": {str(c): score_json(solution.score(b)) for c, b in solution.cards.items()},
        "best": list(map(str, solution.best)),
        "line": list(map(str, solution.line)),
        **board_rules(solution.game),
    }
    if solution.game.has_declarer:
        name = contract.name if contract and contract.has_score else None
        document |= {"contract": name, "declarer": document["bidder"]}
    if position.trumps_broken is not None:
        document["trumps_broken"] = position.trumps_broken
    if solution.asked:
        document["why"] = solution.why and why_json(solution.why, reader)
    if solution.stop is not None:
        document["bounds"] = {
            "tricks": bounds_json(solution.tricks),
            "cards": {str(card): bounds_json(bounds) for card, bounds in solution.cards.items()},
        }
    return document


def _passed_out_json(passed: PassedOut) -> dict[str, object]:
    game = passed.contract.game
    return {
        "game": game.name,
        **contract_json(passed.contract),
        "to_play": None,
        "tricks": None,
        "cards": {},
        "score": score_json(LOVE_ALL),
        "scores": {},
        "best": [],
        "line": [],
        **board_rules(game),
    }
