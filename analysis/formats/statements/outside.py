"""Statements on lines outside a record, such as "Nollspel" above the tags of a PBN game."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from whistsolver import WhistError
from whistsolver.analysis.formats.board import Board
from whistsolver.analysis.formats.tags import UNKNOWN_VALUES
from whistsolver.language import phrase

from .obeying import with_statements
from .sentences import statements_in
from .words import Statement, facts_of, quotation

_MOST_NOTES = 4
_TERMS = {"mode", "leader", "lead", "trump", "dealer", "vulnerable"}

Lines = Iterable[tuple[int, str]]


def with_lines_outside(record: Board, own: Lines, near: Lines, lang: str | None) -> Board:
    """Its `own` lines may fill in what a record that was neither bid nor played leaves open.

    Any other statement that the record does not bear out gets a note.
    """
    surely, perhaps = _statements(own), _statements(near)
    if not (surely or perhaps):
        return record
    terms = _terms(record)
    is_open = not (record.contract or record.played or record.calls or record.error)
    obeyed: list[Statement] = []
    unused: list[Statement] = []
    for statement, is_own in [*((s, True) for s in surely), *((s, False) for s in perhaps)]:
        facts = _facts(statement, lang)
        if facts and facts.items() <= terms.items():
            continue
        is_fit = is_own and is_open and facts and facts.keys() <= _TERMS - terms.keys()
        (obeyed if is_fit else unused).append(statement)
    notes = (
        phrase(
            "{text}, on line {line}, stands outside the record, and is not used.",
            text=quotation(statement),
            line=statement.line,
        )
        for statement in unused[:_MOST_NOTES]
    )
    return with_statements(replace(record, notes=(*record.notes, *notes)), obeyed, lang)


def is_only_statements(lines: Lines) -> bool:
    return not any(statements_in(text, line)[1].strip() for line, text in lines)


def _statements(lines: Lines) -> list[Statement]:
    return [each for line, text in lines for each in statements_in(text, line)[0]]


def _facts(statement: Statement, lang: str | None) -> dict[str, object]:
    try:
        facts = facts_of(statement, lang) if statement.meaning else {}
    except WhistError:
        return {}
    return facts | ({"game": facts["game"].name} if "game" in facts else {})


def _terms(record: Board) -> dict[str, object]:
    """What the record itself settles, in the shape of `facts_of`."""
    contract = record.contract
    terms: dict[str, object] = {
        "game": record.game and record.game.name,
        "dealer": record.dealer,
        "leader": record.leader,
        "lead": next(iter(record.played), None),
        "mode": contract.mode if contract else record.mode,
        "trump": record.trump,
        "declarer": contract.bidder if contract else record.declarer,
    }
    terms = {name: value for name, value in terms.items() if value is not None}
    if contract or "trump" in record.said:
        terms["trump"] = record.trump
    for meaning in ("vulnerable", "contract"):
        if (value := record.tags.get(meaning.title(), "")) not in UNKNOWN_VALUES:
            terms[meaning] = _facts(Statement(meaning, value, 0, ""), None).get(meaning, value)
    return terms
