"""The explanation of a card."""

from __future__ import annotations

from whistsolver.analysis.why.explain import Why
from whistsolver.analysis.why.line import BestLine
from whistsolver.language import Reader


def why_json(why: Why, reader: Reader) -> dict[str, object]:
    return {
        "card": str(why.card),
        "better": str(why.better),
        "cost": why.cost,
        "line": list(map(str, why.line.cards)),
        "swaps": [list(map(str, swap.cards)) for swap in why.swaps],
        "themes": list(map(str, why.themes)),
        "text": reader.write(why),
        "rival": why.rival and str(why.rival.card),
        "gain": why.gain,
        "verdict": reader.write(why.verdict),
        "reasons": [
            {
                "theme": reason.theme and str(reason.theme),
                "name": reason.theme and reader.write(reason.theme),
                "text": reader.write(reason.text),
                "cards": list(map(str, reason.cards)),
            }
            for reason in why.reasons
        ],
        "lines": list(map(_line_json, why.lines)),
        "last_trick": why.last_trick,
        "cut_short": why.cut_short,
    }


def _line_json(line: BestLine) -> dict[str, object]:
    return {
        "card": str(line.card),
        "line": list(map(str, line.cards)),
        "result": line.result._asdict(),
        "tricks": [
            {
                "number": trick.number,
                "leader": str(trick.leader),
                "plays": [{"seat": str(s), "card": str(card)} for s, card in trick.plays.items()],
                "winner": str(trick.winner),
            }
            for trick in line.tricks
        ],
    }
