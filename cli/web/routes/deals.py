"""The routes that need no search: the games, reading deals, and the state of a position."""

from __future__ import annotations

from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Annotated, cast

from msgspec import Meta, Struct

from whistsolver import Deal, Mode, Seat, WhistError
from whistsolver.analysis.documents.document import Document, Words, at, spread
from whistsolver.analysis.documents.shared import ScoreJson, Seats, barred_cards
from whistsolver.analysis.formats import Board, read_boards
from whistsolver.analysis.formats.result import RULING
from whistsolver.analysis.formats.source import no_deal_in
from whistsolver.analysis.formats.tags import signals_of
from whistsolver.analysis.knowledge.small_cards import as_remembered, with_small_cards
from whistsolver.analysis.review.record_scores import Standings
from whistsolver.analysis.review.report import Claim
from whistsolver.analysis.solving.reading_notes import reading_notes
from whistsolver.analysis.solving.start import remarks_on
from whistsolver.cli.web.asking import Asker
from whistsolver.cli.web.models.requests import read_small_cards, read_start, what_fits
from whistsolver.cli.web.models.shared import (
    ContractModel,
    MomentModel,
    RemarkModel,
    TableModel,
    Text,
    Word,
    name_of,
    names,
    signals_name,
    table_model,
)
from whistsolver.errors import printable
from whistsolver.games import GAMES, Game, game_named
from whistsolver.games.house_rules import HouseRule
from whistsolver.language import Reader, phrase
from whistsolver.notation.typed_text import check_language
from whistsolver.search.habits import Signals
from whistsolver.small_cards import remembered_text

MOST_BOARDS = 500
_LONGEST_TITLE = 200


class RuleModel(Document):
    """A house rule. Without `choices`, it is a number of points."""

    name: str
    default: str
    choices: list[str] | None


class GameModel(Document):
    """`play` says that /api/play takes this game, and `hint` that the routes for one seat do.

    `implies` has, for a choice such as "book=8", the defaults of other rules that it changes.
    """

    name: str
    play: bool = at("has_players")
    hint: bool = at("bids_are_cards")
    bids_are_cards: bool
    has_turn_up: bool
    has_dummy: bool
    has_declarer: bool
    is_solo: bool
    games_to_win: int
    rules: list[RuleModel]
    presets: dict[str, str]
    implies: dict[str, dict[str, str]]


class GamesAnswer(Document):
    games: list[GameModel]


class BoardModel(Document):
    """A board with an `error` keeps its `moment`, up to the fault, if the deal is sound.

    `notes` say what was assumed in reading it. Where several records are of one board, `table`
    counts them from 1.
    """

    number: str
    table: int | None
    title: str
    players: dict[str, str]
    contract: ContractModel | None
    error: Words | None
    moment: MomentModel | None
    notes: list[Words]
    small_cards: list[str]


class ReadQuery(Struct):
    lang: str | None = None
    use_columns: bool = True


class ReadAnswer(Document):
    """`truncated` says that the file has more boards than these."""

    boards: list[BoardModel]
    truncated: bool


class CardsRequest(Struct):
    text: Text
    lang: Word | None = None


class CardsAnswer(Document):
    """`small_cards` are those of the `cards` that were chosen for x's."""

    cards: list[str]
    small_cards: list[str]


class RandomRequest(Struct):
    seed: Annotated[int, Meta(ge=0)] | None = None


class RandomAnswer(Document):
    deal: str


class PositionAnswer(Document):
    """`barred` names the rule that forbids each other card of the hand to play.

    `sides` has each seat's key in a count of tricks, and `length` is the tricks in the deal.
    `misfit` says why a card was not kept. `small_cards` only stand in for the deal's x's.
    `seen` are the hands that whoever picks the next card can see, their own first.
    """

    table: TableModel = spread()
    game: str = at("game.name")
    length: Annotated[int, len] = at("position.deal.north")
    vulnerable: str | None = at(lambda start: start.game.tags.get("Vulnerable"))
    sides: dict[str, str]
    barred: Annotated[dict[str, str], barred_cards] = at("position")
    deal: str = at("position.deal")
    hands: dict[str, list[str]] = at(lambda start: {s: start.position.hand(s) for s in Seat})
    legal: list[str] = at("position.legal_cards")
    mode: str = at("position.mode")
    trump: str | None = at("position.trump")
    leader: str = at("position.leader")
    contract: ContractModel | None
    score: ScoreJson | None = at("final_score")
    remarks: list[RemarkModel] = at(lambda s: remarks_on(s.contract, s.position.tricks_won))
    seen: list[str]
    misfit: Words | None
    small_cards: list[str]


def games() -> GamesAnswer:
    """The games and their house rules."""
    every = map(game_named, GAMES)
    return GamesAnswer(games=[GameModel(g, rules=_rules(g), implies=_implied(g)) for g in every])


def read(content: bytes, query: ReadQuery, asker: Asker) -> ReadAnswer:
    """Read the bytes of a file, or pasted text, in any supported format."""
    return _read(content, query.lang or None, query.use_columns, asker.reader)


def cards(asked: CardsRequest) -> CardsAnswer:
    """Read one hand as typed."""
    check_language(asked.lang)
    (hand,), small = with_small_cards([({None}, as_remembered(asked.text, asked.lang))])
    return CardsAnswer(cards=hand, small_cards=small)


def random(asked: RandomRequest | None) -> RandomAnswer:
    """Deal at random."""
    return RandomAnswer(deal=Deal.random(asked.seed if asked else None))


def position(asked: MomentModel, asker: Asker) -> PositionAnswer:
    """Check a moment, and give the hands, the tricks and the legal cards."""
    asked, misfit = what_fits(asked) if asked.keep_what_fits else (asked, None)
    start = read_start(asked)
    now, terms = start.position, start.contract
    seen = terms and not now.is_over and [terms.player_of(now.to_play), now.played and terms.dummy]
    return PositionAnswer(
        start,
        asker.reader,
        table=table_model([*now.finished_tricks, now.trick], len(now.deal.north)),
        sides={seat: str(now.rules.side_of(seat)).lower() for seat in Seat},
        seen=filter(None, seen or ()),
        misfit=misfit,
        small_cards=read_small_cards(asked),
    )


def _rules(game: Game) -> Iterator[RuleModel]:
    for rule in game.house_rules:
        yield RuleModel((rule.name, rule.word(getattr(game, rule.field)), rule.choices or None))


def _implied(game: Game) -> dict[str, dict[str, str]]:
    def changed_by(rule: HouseRule, word: str) -> dict[str, str]:
        after = game.with_rules(f"{rule.name}={word}")
        return {
            other.name: other.word(getattr(after, other.field))
            for other in game.house_rules
            if other is not rule and getattr(after, other.field) != getattr(game, other.field)
        }

    return {
        f"{rule.name}={word}": changed
        for rule in game.house_rules
        for word in rule.choices or ()
        if (changed := changed_by(rule, word))
    }


def _read(content: bytes, lang: str | None, use_columns: bool, reader: Reader) -> ReadAnswer:
    check_language(lang)
    boards = list(
        islice(read_boards(BytesIO(content), lang, use_columns=use_columns), MOST_BOARDS + 1)
    )
    if not boards:
        raise no_deal_in(phrase("this text"))
    is_one_line = len(content.splitlines()) == 1
    models = [_board_model(board, is_one_line, reader) for board in boards[:MOST_BOARDS]]
    tables: dict[str, list[BoardModel]] = {}
    standings = Standings()
    for model, board in zip(models, boards, strict=False):
        standings.note(board)
        tables.setdefault(model["number"].lstrip("0"), []).append(model)
        if model["moment"] and (standing := standings.before(board)):
            model["moment"].standing = standing._asdict()
    for records in tables.values():
        for table, model in enumerate(records, 1):
            model["table"] = table if len(records) > 1 else None
    return ReadAnswer(boards=models, truncated=len(boards) > MOST_BOARDS)


def _board_model(board: Board, is_one_line: bool, reader: Reader) -> BoardModel:
    fault: object = board.error and (board.error.cause if is_one_line else board.error)
    if not fault and board.deal is None:
        fault = phrase("This board does not show all four hands.")
    if not fault and board.played and board.game and not (board.contract or board.mode):
        fault = phrase("The record has no bids, so its contract is not known.")
    claim, signals = None, Signals.NONE
    try:
        claim = Claim.of(board)
        signals = signals_of(board)
    except WhistError as error:
        fault = fault or error
    return BoardModel(
        board,
        reader,
        number=_on_one_line(board.number),
        table=None,
        title=_title(board),
        players=_players(board),
        error=fault or None,
        moment=_moment(board, claim, signals),
        # The mode may yet be changed, so the warning about nollspel is always due.
        notes=reading_notes(board, Mode.NOLLSPEL),
    )


def _on_one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def _known(board: Board, tag: str) -> str:
    value = _on_one_line(board.tags.get(tag, ""))
    return value[:_LONGEST_TITLE] if value.strip("?#-") else ""


def _players(board: Board) -> dict[str, str]:
    return {str(seat): name for seat in Seat if (name := _known(board, seat.full_name))}


def _title(board: Board) -> str:
    parts = _known(board, "Event"), _known(board, "Site"), ", ".join(_players(board).values())
    return " · ".join(filter(None, parts))[:_LONGEST_TITLE]


def _moment(board: Board, claim: Claim | None, signals: Signals) -> MomentModel | None:
    if board.deal is None:
        return None
    moment = MomentModel(
        deal=remembered_text(board.deal, board.small_cards),
        dealer=str(board.dealer or Seat.NORTH),
        mode=name_of(board.mode),
        trump=name_of(board.trump),
        leader=name_of(board.leader),
        played=names(board.played),
        result=board.result,
        taken=cast(Seats, claim.by_seat._asdict()) if claim and claim.by_seat else None,
        ruling=board.tags.get("Result", "").startswith(RULING),
        signals=signals_name(signals),
    )
    if game := board.game:
        moment.game, moment.rules = game.name, game.rules_text
        moment.vulnerable = game.tags.get("Vulnerable")
    elif "vulnerable" in board.said:
        moment.vulnerable = board.tags.get("Vulnerable")
    if contract := board.contract:
        moment.bids, moment.mode = contract.bids_text, str(contract.mode)
        moment.bidder, moment.trump = name_of(contract.bidder), name_of(contract.trump)
    elif board.declarer and board.game and board.game.has_declarer:
        moment.bidder = name_of(board.declarer)
    return moment
