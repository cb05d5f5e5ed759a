"""The routes for one seat at a table with real cards: what it knows, and advice."""

from __future__ import annotations

import sys
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, field

from whistsolver import Card, Seat, Suit, WhistError
from whistsolver.analysis import BidView, EarlierHand, SeatView, advise_bid, advise_card
from whistsolver.analysis.advice.cards.adviser import DEFAULT_SECONDS
from whistsolver.analysis.advice.whereabouts import estimate_whereabouts
from whistsolver.analysis.documents.advice import BidJson, HintJson, Whereabouts, hint_json
from whistsolver.analysis.documents.document import Document, Words, always, at, spread
from whistsolver.analysis.documents.shared import Pair, TricksJson
from whistsolver.analysis.knowledge.earlier import MOST_EARLIER_HANDS
from whistsolver.analysis.knowledge.from_deal import view_of_player
from whistsolver.analysis.knowledge.small_cards import as_remembered
from whistsolver.analysis.play.real_table import Fitted, RealTable
from whistsolver.analysis.review.hand_score import match_after, score_seen
from whistsolver.analysis.solving.setup import Setup
from whistsolver.cli.web.asking import Asker, Searched, Slot
from whistsolver.cli.web.models.requests import read_score, read_setup, read_signals, read_start
from whistsolver.cli.web.models.shared import (
    ContractModel,
    MomentModel,
    Played,
    SetupModel,
    ShownModel,
    TableModel,
    Text,
    Word,
    names,
    table_model,
)
from whistsolver.games.score import LOVE_ALL
from whistsolver.language import Reader, phrase

# A hint that asks for too long is cut short, and needs the rest of the limit to sum up.
_MOST_OF_THE_TIME_LIMIT = 0.8

Seconds = Annotated[float, Meta(gt=0, le=sys.float_info.max)]


class EarlierModel(SetupModel, kw_only=True):
    """A hand with all 52 cards `played`. Only `seats` still have the same players."""

    played: Played
    signals: Word | None = None
    seats: Annotated[list[Word], Meta(max_length=4)] = field(default_factory=lambda: names(Seat))


class SeatRequest(SetupModel, kw_only=True):
    """`hand` is the 13 cards as dealt, and `score` the game's score before this hand.

    With `unseen`, `leader` and `won` it is an ending, and `hand` the cards left at its start.

    Only /api/seat heeds `games`, those won in the rubber, and `keep_what_fits`, with which it
    answers for the bids and cards before one that cannot be. Only /api/hint and
    /api/whereabouts heed `earlier`, the hands that the same people played before, oldest first.

    With `table_names`, sentences call the other seats Left, Partner and Right.
    """

    seat: Word
    hand: Text
    played: Played = field(default_factory=list)
    score: Pair | None = None
    signals: Word | None = None
    unseen: Text | None = None
    leader: Word | None = None
    won: Pair | None = None
    voids: Text = ""
    games: Pair | None = None
    keep_what_fits: bool = False
    table_names: bool = False
    earlier: Annotated[list[EarlierModel], Meta(max_length=MOST_EARLIER_HANDS)] = field(
        default_factory=list
    )


class BidRequest(SeatRequest, kw_only=True):
    seed: Annotated[int, Meta(ge=0)] | None = None


class HintRequest(BidRequest, kw_only=True):
    seconds: Seconds = DEFAULT_SECONDS


class MomentHintRequest(MomentModel, kw_only=True):
    seed: Annotated[int, Meta(ge=0)] | None = None
    seconds: Seconds = DEFAULT_SECONDS


class EntriesModel(Document):
    """The `bids` and cards `played` that count, and in `misfit` why the next one does not.

    `possible` has the cards that could come next, given all that the asker knows. `small_cards`
    stand in for x's.
    """

    hand: list[str] = at("held")
    small_cards: list[str]
    possible: list[str]
    bids: list[str] = at("setup.bids")
    played: list[str]
    misfit: Words | None


class BiddingAnswer(EntriesModel):
    """`to_bid` shows the next card."""

    to_bid: str = at("showing.seat")
    shown: list[ShownModel] = at("showing.shown")
    contract: None = always(None)


class SeatAnswer(EntriesModel):
    """When the hand is over, `total` and `games` include it, and `winner` has won the match."""

    table: TableModel = spread()
    won: TricksJson = at("view.tricks_won")
    to_bid: None = always(None)
    contract: ContractModel = at("view.contract")
    voids: dict[str, list[str]]
    score: Pair | None
    game_winner: str | None
    total: Pair | None
    games: Pair | None
    winner: str | None
    next_dealer: str


class WhereaboutsAnswer(Document):
    """For each missing card, an estimate of each seat's chance of holding it."""

    whereabouts: Whereabouts


def seat(asked: SeatRequest, asker: Asker) -> BiddingAnswer | SeatAnswer:
    """Check what one seat has seen, and say which cards can come next."""
    return _followed(asked, _reader(asked, asker))


def whereabouts(asked: SeatRequest) -> Searched[WhereaboutsAnswer]:
    """Where the missing cards are, whoever is to play."""
    view = _view(asked)
    return Searched(lambda _: WhereaboutsAnswer(whereabouts=estimate_whereabouts(view)))


def bid(asked: BidRequest, asker: Asker) -> Searched[BidJson]:
    """Which card to show. Everyone picks before any is shown, so `bids` do not count."""
    view = _bid_view(asked)

    def work(slot: Slot) -> BidJson:
        advice = advise_bid(
            view,
            seed=asked.seed or 0,
            reasons=True,
            threads=slot.threads,
            on_progress=slot.check,
        )
        reader = replace(_reader(asked, asker), unnamed_cards=frozenset(view.small_cards))
        return BidJson(advice, reader, small_cards=view.small_cards)

    return Searched(work)


def hint(asked: HintRequest, asker: Asker) -> Searched[HintJson]:
    """Which card to play."""
    return _advise(_view(asked), asked, asker)


def hint_in_position(asked: MomentHintRequest, asker: Asker) -> Searched[HintJson]:
    """Which card to play, from what the player to move can see of a whole deal."""
    return _advise(_view_in(asked), asked, asker)


def _advise(
    view: SeatView, asked: HintRequest | MomentHintRequest, asker: Asker
) -> Searched[HintJson]:
    def work(slot: Slot) -> HintJson:
        advice = advise_card(
            view,
            seconds=min(asked.seconds, _MOST_OF_THE_TIME_LIMIT * slot.timeout),
            seed=asked.seed or 0,
            reasons=True,
            threads=slot.threads,
            memory_mb=slot.memory_mb,
            on_progress=lambda _: slot.check(),
        )
        reader = replace(_reader(asked, asker), unnamed_cards=view.unnamed_cards)
        return hint_json(advice, reader)

    return Searched(work)


def _reader(asked: SeatRequest | MomentModel, asker: Asker) -> Reader:
    if isinstance(asked, SeatRequest) and asked.table_names:
        return replace(asker.reader, place=Seat.parse(asked.seat).value)
    return asker.reader


def _setup(asked: SeatRequest) -> Setup:
    setup = read_setup(asked)
    # Bidding has no use for them, but a wrong word is best refused before the play.
    read_signals(asked.signals)
    if not (game := setup.game()).bids_are_cards:
        raise WhistError(
            phrase(
                "The page and its API follow a real table only in whist. For {game}, "
                "use the command whist hint --game {name}.",
                game=game,
                name=game.name,
            )
        )
    return setup


def _bid_view(asked: SeatRequest) -> BidView:
    return BidView.from_text(
        seat=asked.seat,
        hand=asked.hand,
        dealer=asked.dealer,
        game=_setup(asked).game(),
        score=read_score(asked.score),
    )


def _table(asked: SeatRequest) -> RealTable:
    setup, seat = _setup(asked), Seat.parse(asked.seat)
    won = read_score(asked.won)
    hand, played = as_remembered(asked.hand), tuple(map(Card.parse, asked.played))
    more = {
        "signals": read_signals(asked.signals),
        "unseen": as_remembered(asked.unseen) if asked.unseen else None,
        # Alone, it is that of a Moment which a program has sent along.
        "leader": asked.leader if asked.unseen or won else None,
        "won": (won.of(seat.side), won.of(seat.side.other)) if won else None,
        "voids": asked.voids or (),
    }
    dealer, score = Seat.parse(asked.dealer), read_score(asked.score)
    return RealTable(setup, dealer, seat, hand, played, score, more)


def _view(asked: SeatRequest) -> SeatView:
    earlier = (_earlier_hand(each, number) for number, each in enumerate(asked.earlier, 1))
    return replace(_table(asked).view, earlier=tuple(earlier))


def _view_in(asked: MomentModel) -> SeatView:
    start = read_start(asked)
    return view_of_player(start.position, start.contract, read_signals(asked.signals))


def _earlier_hand(given: EarlierModel, number: int) -> EarlierHand:
    try:
        contract = read_setup(given).required_contract(Seat.parse(given.dealer))
        hand = EarlierHand.from_play(contract, given.played, read_signals(given.signals))
        return hand.without({*Seat} - {*map(Seat.parse, given.seats)})
    except WhistError as error:
        raise WhistError(
            phrase("Earlier hand {number}: {error}", number=number, error=error)
        ) from None


def _followed(asked: SeatRequest, reader: Reader) -> BiddingAnswer | SeatAnswer:
    entered = _table(asked)
    table, misfit = entered.fitted() if asked.keep_what_fits else Fitted(entered)
    if table.showing:
        return BiddingAnswer(table, reader, misfit=misfit)
    view, voids = table.view, table.view.voids
    score, game_winner = score_seen(view)
    match = match_after(view, read_score(asked.games) or LOVE_ALL)
    return SeatAnswer(
        table,
        reader,
        misfit=misfit,
        table=table_model(view.tricks, len(view.hand)),
        voids={seat: [suit for suit in Suit if suit in voids[seat]] for seat in Seat},
        score=score,
        game_winner=game_winner,
        total=match and match.total,
        games=match and match.games,
        winner=match and match.winner,
        next_dealer=view.contract.game.next_dealer(view.contract.dealer),
    )
