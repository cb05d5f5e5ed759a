"""The picture of whatever a user has: a board, a deal, a position or a solution."""

from __future__ import annotations

from whistsolver import Deal, Position, Seat, WhistError
from whistsolver.analysis.formats import Board
from whistsolver.analysis.formats.tags import UNKNOWN_VALUES, players_in
from whistsolver.analysis.solving.solution import Solution
from whistsolver.deal import TypedDeal, read_deal
from whistsolver.language import Reader, joined, phrase
from whistsolver.notation.typed_text import check_language
from whistsolver.picture import deal_svg
from whistsolver.position import position_svg

_LONGEST_TITLE = 120


def to_svg(
    subject: Board | Deal | Position | Solution, *, board: Board | None = None, lang: str = "en"
) -> str:
    """A solution has the value of each card. The title and the players come from `board`."""
    check_language(lang)
    reader = Reader(lang)
    if isinstance(subject, Board):
        if subject.deal is None:
            raise subject.error or WhistError(phrase("This board does not show all four hands."))
        titles = [*titles_of(subject), *_terms(subject)]
        return deal_svg(subject.deal, reader, titles, players_of(subject), subject.small_cards)
    titles, names = (titles_of(board), players_of(board)) if board else ([], {})
    small = board.small_cards if board else ()
    if isinstance(subject, Solution):
        small = small or subject.small_cards
        return position_svg(subject.position, reader, titles, names, subject.values, small)
    if isinstance(subject, Position):
        return position_svg(subject, reader, titles, names, small_cards=small)
    typed = TypedDeal(subject, (), small) if isinstance(subject, Deal) else read_deal(subject)
    return deal_svg(typed.deal, reader, titles, names, typed.small_cards)


def players_of(board: Board) -> dict[Seat, str]:
    return {seat: name[:_LONGEST_TITLE] for seat, name in players_in(board.tags).items()}


def titles_of(board: Board) -> list[object]:
    """The event and the board. A deal that was only typed has neither."""
    if board.is_typed and not board.dealer:
        return []
    number = board.number[:_LONGEST_TITLE]
    if board.dealer:
        title = phrase("Board {board}, dealt by {dealer}", board=number, dealer=board.dealer)
    else:
        title = phrase("Board {board}", board=number)
    return [event, title] if (event := _tag(board, "Event")) else [title]


def _terms(board: Board) -> list[object]:
    terms: list[object] = [board.contract] if board.contract else []
    if board.trump and not board.contract:
        terms.append(phrase("{suit!c} are trumps", suit=board.trump))
    if board.leader:
        terms.append(phrase("{seat} leads", seat=board.leader))
    return [joined(terms, ". ")] if terms else []


def _tag(board: Board, name: str) -> str:
    text = board.tags.get(name, "").strip()
    return "" if text in UNKNOWN_VALUES else text[:_LONGEST_TITLE]
