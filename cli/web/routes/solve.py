"""The routes that solve a position with all four hands seen."""

from __future__ import annotations

from functools import partial
from typing import Literal

from whistsolver import Card, Tricks
from whistsolver.analysis.documents.document import Document, always
from whistsolver.analysis.documents.shared import ScoreJson, TricksJson
from whistsolver.analysis.documents.why import WhyJson
from whistsolver.analysis.solving.solution import value_cards
from whistsolver.analysis.solving.start import Start, remarks_on
from whistsolver.cli.web.asking import Asker, Searched, Slot, Streamed, Tell
from whistsolver.cli.web.models.requests import read_small_cards, read_start, topic_of
from whistsolver.cli.web.models.shared import MomentModel, RemarkModel, Text, Word
from whistsolver.position import position_svg


class ValueEvent(Document):
    """The result of best play after one card."""

    event: Literal["value"] = always("value")
    card: str
    tricks: TricksJson
    score: ScoreJson | None


class SolvedEvent(Document):
    event: Literal["done"] = always("done")
    tricks: TricksJson
    score: ScoreJson | None
    remarks: list[RemarkModel]
    best: list[str]


class BoundsModel(Document):
    at_least: TricksJson
    at_most: TricksJson


class UnsolvedEvent(Document):
    """What had been proved of each card when the time ran out."""

    event: Literal["stopped"] = always("stopped")
    cards: dict[str, BoundsModel]


class LineAnswer(Document):
    line: list[str]


class WhyRequest(MomentModel, kw_only=True):
    card: Word


class PictureRequest(MomentModel, kw_only=True):
    values: bool = False
    title: Text | None = None


class PictureAnswer(Document):
    svg: str


Event = ValueEvent | SolvedEvent | UnsolvedEvent


def solve(asked: MomentModel) -> Streamed[Event]:
    """The value of each legal card, as it is proved."""
    start = read_start(asked)
    return Streamed(partial(_solve, start), topic_of(start))


def line(asked: MomentModel) -> Searched[LineAnswer]:
    """One way to play the rest of the hand in which nobody errs."""
    start = read_start(asked)

    def work(slot: Slot) -> LineAnswer:
        cards = slot.solver.best_line(
            start.position, timeout=slot.deadline, declarer=start.declarer
        )
        return LineAnswer(line=cards)

    return Searched(work, topic_of(start))


def why(asked: WhyRequest, asker: Asker) -> Searched[WhyJson]:
    """What a card costs or achieves, and the reasons, with both lines to step through."""
    # Loaded late, since the first solution of a visit would wait for it.
    from whistsolver.analysis.why.explain import Why, explain_card

    start, card = read_start(asked), Card.parse(asked.card)

    def work(slot: Slot) -> Why:
        return explain_card(
            start.position,
            card,
            declarer=start.declarer,
            solver=slot.solver,
            timeout=slot.deadline,
            memory_mb=slot.memory_mb,
        )

    return Searched(lambda slot: WhyJson(work(slot), asker.reader), topic_of(start))


def picture(asked: PictureRequest, asker: Asker) -> PictureAnswer | Searched[PictureAnswer]:
    """The position as SVG, and with `values` each legal card's."""
    start = read_start(asked)

    def draw(values: dict[Card, Tricks] | None) -> PictureAnswer:
        titles, small = [asked.title] if asked.title else [], read_small_cards(asked)
        return PictureAnswer(
            svg=position_svg(start.position, asker.reader, titles, None, values, small)
        )

    def work(slot: Slot) -> PictureAnswer:
        return draw(slot.solver.card_values(start.position, timeout=slot.deadline))

    return Searched(work, topic_of(start)) if asked.values else draw(None)


def _solve(start: Start, slot: Slot, tell: Tell[Event]) -> None:
    told = set()

    def tell_value(card: Card, tricks: Tricks) -> None:
        told.add(card)
        tell(ValueEvent(card=card, tricks=tricks, score=start.score(tricks)))

    solution = value_cards(slot.solver, start.position, slot.deadline, tell_value)
    if solution.stop is None:
        said = remarks_on(start.contract, tricks := solution.tricks.at_least)
        tell(SolvedEvent(solution, tricks=tricks, score=start.score(tricks), remarks=said))
        return
    for card, bounds in solution.cards.items():
        if bounds.exact and card not in told:
            tell_value(card, bounds.exact)
    tell(UnsolvedEvent(solution))
