"""The reasons for advice, in a hint, a bid or a review."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypedDict, cast

from whistsolver.analysis.advice.reason import Reason
from whistsolver.language import Reader


class ReasonJson(TypedDict):
    """The other keys depend on `kind`, and hold what `text` says."""

    kind: str
    text: str


def reasons_json(reasons: Iterable[Reason], reader: Reader) -> list[ReasonJson]:
    return [
        cast(ReasonJson, {"kind": each.kind, "text": reader.write(each), **_facts_json(each.facts)})
        for each in reasons
    ]


def _facts_json(facts: Mapping[str, object]) -> dict[str, object]:
    def value(fact: object) -> object:
        if isinstance(fact, Mapping):
            return _facts_json(fact)
        if isinstance(fact, tuple):
            return list(map(value, fact))
        return fact if isinstance(fact, int | float | None) else str(fact)

    return {name: value(fact) for name, fact in facts.items()}
