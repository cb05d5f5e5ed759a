"""The routes for one seat at a table with real cards: what it knows, and advice."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from whistsolver import Card, Hand, Seat, Suit, WhistError
from whistsolver.analysis import BidView, SeatView, advise_bid, advise_card
from whistsolver.analysis.advice.cards.adviser import DEFAULT_SECONDS
from whistsolver.analysis.documents.advice import bid_json, hint_json
from whistsolver.analysis.knowledge.possible import next_to_show, possible_plays
from whistsolver.analysis.knowledge.score import check_score
from whistsolver.analysis.review.hand_score import score_seen
from whistsolver.analysis.solving.setup import Setup
from whistsolver.cli.web.language import reader_of
from whistsolver.cli.web.models.advice import BidModel, HintModel
from whistsolver.cli.web.models.requests import read_setup, read_signals
from whistsolver.cli.web.models.shared import (
    ContractModel,
    Pair,
    Played,
    SetupModel,
    ShownModel,
    TableModel,
    Text,
    Word,
    contract_model,
    name_of,
    names,
    shown_models,
    table_fields,
)
from whistsolver.cli.web.searches import Searches, Slot
from whistsolver.games import Score
from whistsolver.language import phrase

# A hint that asks for too long is cut short, and needs the rest of the limit to sum up.
_MOST_OF_THE_TIME_LIMIT = 0.8


class SeatRequest(SetupModel):
    """`hand` is the 13 cards as dealt, and `score` the game's score before this hand."""

    seat: Word
    hand: Text
    played: Played = Field(default=[])
    score: Pair | None = None
    signals: Word | None = None


class BidRequest(SeatRequest):
    seed: Annotated[int, Field(ge=0)] | None = None


class HintRequest(BidRequest):
    seconds: float = Field(default=DEFAULT_SECONDS, gt=0, allow_inf_nan=False)


class BiddingAnswer(BaseModel):
    """`to_bid` shows the next card, which is one of `possible`."""

    to_bid: str
    shown: list[ShownModel]
    possible: list[str]
    contract: None = None


class SeatAnswer(TableModel):
    """`possible` has the cards that `to_play` could play, given all that the asker knows."""

    to_bid: None = None
    contract: ContractModel
    hand: list[str]
    possible: list[str]
    voids: dict[str, list[str]]
    score: Pair | None
    game_winner: str | None


def router(searches: Searches) -> APIRouter:
    routes = APIRouter(prefix="/api")

    @routes.post("/seat")
    def seat(asked: SeatRequest) -> BiddingAnswer | SeatAnswer:
        """Check what one seat has seen, and say which cards can come next."""
        return _bidding(asked) or _playing(_view(asked))

    @routes.post("/bid")
    async def bid(asked: BidRequest, request: Request) -> BidModel:
        """Which card to show. Everyone picks before any is shown, so `bids` do not count."""
        view = await run_in_threadpool(_bid_view, asked)

        def work(slot: Slot) -> BidModel:
            advice = advise_bid(
                view,
                seed=asked.seed or 0,
                reasons=True,
                threads=slot.threads,
                on_progress=slot.check,
            )
            return BidModel.model_validate(bid_json(advice, reader_of(request)))

        return await searches.run(request, work)

    @routes.post("/hint")
    async def hint(asked: HintRequest, request: Request) -> HintModel:
        """Which card to play."""
        view = await run_in_threadpool(_view, asked)

        def work(slot: Slot) -> HintModel:
            advice = advise_card(
                view,
                seconds=min(asked.seconds, _MOST_OF_THE_TIME_LIMIT * searches.timeout),
                seed=asked.seed or 0,
                reasons=True,
                threads=slot.threads,
                memory_mb=slot.memory_mb,
                on_progress=lambda _: slot.check(),
            )
            return HintModel.model_validate(hint_json(view, advice, reader_of(request)))

        return await searches.run(request, work)

    return routes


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


def _standing(asked: SeatRequest) -> Score | None:
    return Score(asked.score.ns, asked.score.ew) if asked.score else None


def _bid_view(asked: SeatRequest) -> BidView:
    return BidView.from_text(
        seat=asked.seat,
        hand=asked.hand,
        dealer=asked.dealer,
        game=_setup(asked).game(),
        score=_standing(asked),
    )


def _view(asked: SeatRequest) -> SeatView:
    contract = _setup(asked).required_contract(Seat.parse(asked.dealer))
    played = tuple(map(Card.parse, asked.played))
    return SeatView(
        Seat.parse(asked.seat),
        Hand.parse(asked.hand),
        contract,
        played,
        _standing(asked),
        signals=read_signals(asked.signals),
    )


def _bidding(asked: SeatRequest) -> BiddingAnswer | None:
    setup = _setup(asked)
    if asked.played or setup.mode or setup.bidder or setup.trump:
        return None
    dealer, seat = Seat.parse(asked.dealer), Seat.parse(asked.seat)
    check_score(setup.game(), _standing(asked))
    showing = next_to_show(setup.game(), dealer, setup.bids, seat, Hand.parse(asked.hand))
    if showing is None:
        return None
    return BiddingAnswer(
        to_bid=str(showing.seat),
        shown=shown_models(showing.shown),
        possible=names(showing.possible),
    )


def _playing(view: SeatView) -> SeatAnswer:
    table, voids = table_fields(view.tricks), view.voids
    score, winner = score_seen(view)
    return SeatAnswer(
        **table,
        contract=contract_model(view.contract),
        hand=names(view.hand - Hand.of(view.played)),
        possible=names(possible_plays(view)),
        voids={str(seat): names(suit for suit in Suit if suit in voids[seat]) for seat in Seat},
        score=score and Pair.of(score),
        game_winner=name_of(winner),
    )
