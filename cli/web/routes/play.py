"""/api/play: a game against the computer, with the client as South."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field, StrictInt

from whistsolver import Seat, WhistError
from whistsolver.analysis.documents.advice import bid_json, hint_json
from whistsolver.analysis.play.computer_game import HUMAN, ComputerGame, Level, Phase
from whistsolver.analysis.play.moves import (
    advance,
    bid_advice,
    card_advice,
    human_move,
    needs_search,
)
from whistsolver.analysis.play.saved_game import finished_text
from whistsolver.cli.web.language import reader_of
from whistsolver.cli.web.models.play_state import ListedGame, State, listed_game, state_of
from whistsolver.cli.web.models.requests import read_signals
from whistsolver.cli.web.models.shared import ErrorModel, Text, Word
from whistsolver.cli.web.play_store import ID_PATTERN, Seen, Stale, Store, StoreError
from whistsolver.cli.web.searches import Searches, Slot
from whistsolver.games import DEFAULT_GAME, game_named
from whistsolver.language import phrase

MOST_LISTED = 30


class NewGame(BaseModel):
    """With an `id` of the client's choosing, a request that is sent twice starts one game."""

    id: Annotated[str, Field(pattern=ID_PATTERN)] | None = None
    game: Word = DEFAULT_GAME
    rules: Text = ""
    level: Word = "medium"
    signals: Word | None = None


class Advance(BaseModel):
    """`move` and `version` are those of the state which the client last saw."""

    move: StrictInt
    version: Word | None = None

    @property
    def seen(self) -> Seen:
        return Seen(self.move, self.version)


class Move(Advance):
    """A `call` in an open auction, or the suit that ends it, and otherwise a `card`."""

    card: Word | None = None
    call: Word | None = None


class Forgetting(Advance):
    """Without a `seat`, all four are forgotten."""

    seat: Word | None = None


class UnfinishedGames(BaseModel):
    games: list[ListedGame]


class StaleModel(BaseModel):
    error: str
    state: State


_MAY_BE_STALE: dict[int | str, dict[str, Any]] = {409: {"model": StaleModel}}


class _StoreRoute(APIRoute):
    """A route that answers the store's failures."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def answer(request: Request) -> Response:
            try:
                return await handle(request)
            except Stale as stale:
                body = StaleModel(
                    error=reader_of(request).write(stale),
                    state=state_of(stale.game_id, stale.computer_game, stale.can_redo),
                )
                return JSONResponse(body.model_dump(mode="json"), 409)
            except StoreError as error:
                return JSONResponse({"error": reader_of(request).write(error)}, error.status)

        return answer


def router(searches: Searches, folder: Path) -> APIRouter:
    """The routes, for games that are kept in `folder`."""
    routes = APIRouter(
        prefix="/api/play",
        tags=["play"],
        route_class=_StoreRoute,
        responses={"4XX": {"model": ErrorModel}},
    )
    store = Store(folder)

    def commit(game_id: str, seen: Seen, computer_game: ComputerGame) -> State:
        store.replace(game_id, seen, computer_game)
        return state_of(game_id, computer_game)

    @routes.get("")
    def unfinished_games() -> UnfinishedGames:
        """The games that are not over, the latest first."""
        found = islice(store.unfinished(), MOST_LISTED)
        return UnfinishedGames(games=[listed_game(*each) for each in found])

    @routes.post("")
    def new_game(body: NewGame) -> State:
        """Start a game. Its id is all that is needed to play it."""
        computer_game = ComputerGame.start(
            game_named(body.game, body.rules),
            Level.parse(body.level),
            signals=read_signals(body.signals),
        )
        return game_state(store.add(computer_game, body.id))

    @routes.get("/{game_id}")
    def game_state(game_id: str) -> State:
        return state_of(game_id, store.load(game_id), store.can_redo(game_id))

    @routes.post("/{game_id}/move", responses=_MAY_BE_STALE)
    def make_move(game_id: str, body: Move) -> State:
        """Make South's call, or pick or play South's card."""
        computer_game = store.load(game_id, body.seen)
        computer_game.check_turn()
        choice = body.call if computer_game.legal_calls else body.card
        if not choice and computer_game.legal_calls:
            raise WhistError(phrase("This move needs a call."))
        if not choice:
            raise WhistError(phrase("This move needs a card."))
        return commit(game_id, body.seen, human_move(computer_game, choice))

    @routes.post("/{game_id}/advance", responses=_MAY_BE_STALE)
    async def advance_game(game_id: str, body: Advance, request: Request) -> State:
        """Make one of the computer's calls or plays or, when the hand is over, deal the next."""
        computer_game = await run_in_threadpool(store.load, game_id, body.seen)

        def think(slot: Slot) -> ComputerGame:
            return advance(computer_game, slot.threads, slot.memory_mb, lambda _: slot.check())

        if await run_in_threadpool(needs_search, computer_game):
            following = await searches.run(request, think)
        else:
            following = await run_in_threadpool(advance, computer_game)
        return await run_in_threadpool(commit, game_id, body.seen, following)

    @routes.post("/{game_id}/undo", responses=_MAY_BE_STALE)
    def undo_move(game_id: str, body: Advance) -> State:
        """Go back to South's last choice, even into the hand before."""
        return state_of(game_id, store.undo(game_id, body.seen), can_redo=True)

    @routes.post("/{game_id}/redo", responses=_MAY_BE_STALE)
    def redo_move(game_id: str, body: Advance) -> State:
        """Take back an undo, with the same replies from the computer."""
        return state_of(game_id, store.redo(game_id, body.seen), store.can_redo(game_id))

    @routes.post("/{game_id}/forget", responses=_MAY_BE_STALE)
    def forget_hands(game_id: str, body: Forgetting) -> State:
        """Make hints and the computer forget how a seat has played the finished hands."""
        seats = list(Seat) if body.seat is None else [Seat.parse(body.seat)]
        return commit(game_id, body.seen, store.load(game_id, body.seen).forget(seats))

    @routes.post("/{game_id}/remove")
    def remove_game(game_id: str) -> UnfinishedGames:
        """Take a game off the list, until it is restored."""
        store.remove(game_id)
        return unfinished_games()

    @routes.post("/{game_id}/restore")
    def restore_game(game_id: str) -> UnfinishedGames:
        store.restore(game_id)
        return unfinished_games()

    @routes.post("/{game_id}/hint")
    async def game_hint(game_id: str, request: Request) -> dict[str, Any]:
        """Advice for South, as from /api/bid or /api/hint, or in Batak on what to call."""
        await request.body()
        computer_game = await run_in_threadpool(store.load, game_id)
        computer_game.check_turn()

        def advise(slot: Slot) -> dict[str, object]:
            if computer_game.phase is Phase.BID:
                advice = bid_advice(computer_game, slot.threads, slot.check)
                return bid_json(advice, reader_of(request))
            hint = card_advice(computer_game, slot.threads, slot.memory_mb, lambda _: slot.check())
            return hint_json(computer_game.seat_view(HUMAN), hint, reader_of(request))

        return await searches.run(request, advise)

    @routes.get("/{game_id}/record", response_class=Response)
    def game_record(game_id: str) -> Response:
        """The finished hands, as PBN."""
        return Response(
            finished_text(store.load(game_id)),
            media_type="text/x-pbn; charset=utf-8",
            headers={"Content-Disposition": 'attachment; filename="whist-game.pbn"'},
        )

    return routes
