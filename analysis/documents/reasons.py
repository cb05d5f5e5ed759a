"""The reasons for advice, in a hint, a bid or a review."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated

from .document import Document, Words, at, itself, spread


def _fact_json(fact: object) -> object:
    if isinstance(fact, Mapping):
        return {name: _fact_json(each) for name, each in fact.items()}
    if isinstance(fact, tuple):
        return list(map(_fact_json, fact))
    return fact if isinstance(fact, int | float | None) else str(fact)


class ReasonJson(Document):
    """The other keys depend on `kind`, and hold what `text` says."""

    kind: str
    text: Words = at(itself)
    facts: Annotated[dict[str, object], _fact_json] = spread()
