"""/api/play: a game against the computer, with the client as South."""

from __future__ import annotations

from itertools import islice
from typing import ClassVar

from msgspec import Struct

from whistsolver import Seat, WhistError
from whistsolver.analysis.documents.advice import (
    BidJson,
    CallJson,
    HintJson,
    bid_json,
    hint_json,
)
from whistsolver.analysis.documents.document import (
    Document,
)
from whistsolver.analysis.play.computer_game import ComputerGame, Level, Phase
from whistsolver.analysis.play.moves import (
    advance,
    bid_advice,
    card_advice,
    human_move,
    needs_search,
)
from whistsolver.analysis.play.saved_game import finished_text
from whistsolver.cli.web.asking import Asker, Searched, Slot
from whistsolver.cli.web.models.play_state import ListedGame, State, state_of
from whistsolver.cli.web.models.requests import read_signals
from whistsolver.cli.web.models.shared import Text, Word
from whistsolver.cli.web.play_store import GameId, Seen, Store
from whistsolver.cli.web.replies import ApiReply
from whistsolver.games import DEFAULT_GAME, game_named
from whistsolver.language import phrase

MOST_LISTED = 30


class NewGame(Struct):
    """With an `id` of the client's choosing, a request that is sent twice starts one game."""

    id: GameId | None = None
    game: Word = DEFAULT_GAME
    rules: Text = ""
    level: Word = "medium"
    signals: Word | None = None


class Advance(Struct):
    """`move` and `version` are those of the state which the client last saw."""

    is_strict: ClassVar[bool] = True

    move: int
    version: Word | None = None

    @property
    def seen(self) -> Seen:
        return Seen(self.move, self.version)


class Move(Advance, kw_only=True):
    """A `call` in an open auction, or the suit that ends it, and otherwise a `card`."""

    card: Word | None = None
    call: Word | None = None


class Forgetting(Advance, kw_only=True):
    """Without a `seat`, all four are forgotten."""

    seat: Word | None = None


class UnfinishedGames(Document):
    games: list[ListedGame]


def unfinished_games(asker: Asker) -> UnfinishedGames:
    """The games that are not over, the latest first."""
    found = islice(Store(asker.folder).unfinished(), MOST_LISTED)
    return UnfinishedGames(
        games=[ListedGame(game, id=name, saved=when) for name, game, when in found]
    )


def new_game(asked: NewGame, asker: Asker) -> State:
    """Start a game. Its id is all that is needed to play it."""
    computer_game = ComputerGame.start(
        game_named(asked.game, asked.rules),
        Level.parse(asked.level),
        signals=read_signals(asked.signals),
    )
    return game_state(Store(asker.folder).add(computer_game, asked.id), asker)


def game_state(game_id: str, asker: Asker) -> State:
    store = Store(asker.folder)
    return state_of(game_id, store.load(game_id), store.can_redo(game_id))


def make_move(game_id: str, asked: Move, asker: Asker) -> State:
    """Make South's call, or pick or play South's card."""
    computer_game = Store(asker.folder).load(game_id, asked.seen)
    computer_game.check_turn()
    choice = asked.call if computer_game.legal_calls else asked.card
    if not choice and computer_game.legal_calls:
        raise WhistError(phrase("This move needs a call."))
    if not choice:
        raise WhistError(phrase("This move needs a card."))
    return _commit(asker, game_id, asked.seen, human_move(computer_game, choice))


def advance_game(game_id: str, asked: Advance, asker: Asker) -> State | Searched[State]:
    """Make one of the computer's calls or plays or, when the hand is over, deal the next."""
    computer_game = Store(asker.folder).load(game_id, asked.seen)

    def think(slot: Slot) -> State:
        following = advance(computer_game, slot.threads, slot.memory_mb, lambda _: slot.check())
        return _commit(asker, game_id, asked.seen, following)

    if needs_search(computer_game):
        return Searched(think)
    return _commit(asker, game_id, asked.seen, advance(computer_game))


def undo_move(game_id: str, asked: Advance, asker: Asker) -> State:
    """Go back to South's last choice, even into the hand before."""
    return state_of(game_id, Store(asker.folder).undo(game_id, asked.seen), can_redo=True)


def redo_move(game_id: str, asked: Advance, asker: Asker) -> State:
    """Take back an undo, with the same replies from the computer."""
    store = Store(asker.folder)
    return state_of(game_id, store.redo(game_id, asked.seen), store.can_redo(game_id))


def forget_hands(game_id: str, asked: Forgetting, asker: Asker) -> State:
    """Make hints and the computer forget how a seat has played the finished hands."""
    seats = list(Seat) if asked.seat is None else [Seat.parse(asked.seat)]
    return _commit(
        asker, game_id, asked.seen, Store(asker.folder).load(game_id, asked.seen).forget(seats)
    )


def remove_game(game_id: str, asker: Asker) -> UnfinishedGames:
    """Take a game off the list, until it is restored."""
    Store(asker.folder).remove(game_id)
    return unfinished_games(asker)


def restore_game(game_id: str, asker: Asker) -> UnfinishedGames:
    Store(asker.folder).restore(game_id)
    return unfinished_games(asker)


def game_hint(game_id: str, asker: Asker) -> Searched[HintJson | BidJson | CallJson]:
    """Advice for South, as from /api/bid or /api/hint, or in Batak on what to call."""
    computer_game = Store(asker.folder).load(game_id)
    computer_game.check_turn()

    def advise(slot: Slot) -> HintJson | BidJson | CallJson:
        if computer_game.phase is Phase.BID:
            advice = bid_advice(computer_game, slot.threads, slot.check)
            return bid_json(advice, asker.reader)
        hint = card_advice(computer_game, slot.threads, slot.memory_mb, lambda _: slot.check())
        return hint_json(hint, asker.reader)

    return Searched(advise)


def game_record(game_id: str, asker: Asker) -> ApiReply:
    """The finished hands, as PBN."""
    text = finished_text(Store(asker.folder).load(game_id))
    headers = {"Content-Disposition": 'attachment; filename="whist-game.pbn"'}
    return ApiReply(200, "text/x-pbn; charset=utf-8", text.encode(), headers)


def _commit(asker: Asker, game_id: str, seen: Seen, computer_game: ComputerGame) -> State:
    Store(asker.folder).replace(game_id, seen, computer_game)
    return state_of(game_id, computer_game)
