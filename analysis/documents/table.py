"""A deal's table, by leader or by declarer."""

from __future__ import annotations

from collections.abc import Callable

from whistsolver import Bounds, Seat
from whistsolver.analysis.solving.deal_table import DealTable, outcome_if_known
from whistsolver.games import Contract
from whistsolver.games.game import board_rules

from .shared import bounds_json, contract_json, score_json, tricks_json


def declarers_json(table: DealTable) -> dict[str, object]:
    def cells(view: Callable[[int, int], object]) -> dict[str, object]:
        return {
            strain: {str(seat): view(*table.own_tricks(strain, seat)) for seat in Seat}
            for strain in table.values
        }

    par, own = table.par, table.contract
    document: dict[str, object] = {
        "game": table.game.name,
        "dealer": str(table.dealer),
        **board_rules(table.game),
        "declarers": cells(lambda low, high: low if low == high else None),
        "par": {"ns": par.ns} if par else None,
        "par_contracts": [_contract_json(table, each) for each in par.contracts] if par else [],
        "contract": _contract_json(table, own) | {"result": table.result} if own else None,
    }
    if table.stop is not None:
        document["bounds"] = {"declarers": cells(lambda low, high: [low, high])}
    return document


def _contract_json(table: DealTable, contract: Contract) -> dict[str, object]:
    outcome = outcome_if_known(table, contract)
    return contract_json(contract) | {
        "tricks": outcome.tricks._asdict() if outcome and contract.is_played else None,
        "score": score_json(outcome.score) if outcome and contract.has_score else None,
    }


def table_json(table: DealTable) -> dict[str, object]:
    if table.game.has_declarer:
        return declarers_json(table)

    def cells(view: Callable[[Bounds], object]) -> dict[str, object]:
        return {
            strain: {str(seat): view(bounds) for seat, bounds in by_seat.items()}
            for strain, by_seat in table.values.items()
        }

    document: dict[str, object] = {
        "game": table.game.name,
        "dealer": str(table.dealer),
        "leaders": cells(tricks_json),
        "outcomes": [
            contract_json(outcome.contract)
            | {"tricks": outcome.tricks._asdict(), "score": outcome.score._asdict()}
            for outcome in table.outcomes
        ],
        "bids": [
            {
                "seat": str(choice.seat),
                "best": choice.best,
                "scores": {call: score._asdict() for call, score in choice.scores.items()},
            }
            for choice in table.choices
        ],
    }
    if table.stop is not None:
        document["bounds"] = {"leaders": cells(bounds_json)}
    return document
