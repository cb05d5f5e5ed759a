"""A line in words: the few steps that matter most, in the order of play."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from whistsolver import Card
from whistsolver.analysis.why.finding import Finding
from whistsolver.analysis.why.line import LineTrick
from whistsolver.language import Message, joined, phrase

_WORTH_TELLING = 3


class PlanStep(NamedTuple):
    """What happens from one trick to another. The `riders` are clauses that follow the `text`.

    The text lacks its field `when`, which depends on the steps that are told before it.
    """

    first: LineTrick
    last: LineTrick
    weight: int
    text: Message
    riders: tuple[Message, ...] = ()
    is_outcome: bool = False


def story(opening: Message, steps: Iterable[PlanStep], most: int) -> Finding | None:
    weighty = sorted((s for s in steps if s.weight >= _WORTH_TELLING), key=lambda s: -s.weight)
    sentences, reached = [], 0
    for step in sorted(weighty[:most], key=lambda each: (each.is_outcome, each.first.number)):
        later = phrase("Then") if step.first.number <= reached + 1 else phrase("Later,")
        if step.is_outcome and step.first.number < reached:
            later = phrase("In that line")
        sentences.append(sentence(_dated(step.text, later if reached else opening), step.riders))
        reached = max(reached, step.last.number)
    return Finding(joined(sentences, " "), reached) if reached else None


def after(card: Card) -> Message:
    return phrase("After {card},", card=card)


def sentence(text: Message, riders: Iterable[Message] = ()) -> Message:
    return phrase("{clauses}.", clauses=joined((text, *riders)))


def _dated(text: Message, when: Message) -> Message:
    inner = text.fields.get("step")
    field = {"step": _dated(inner, when)} if isinstance(inner, Message) else {"when": when}
    return replace(text, fields={**text.fields, **field})
