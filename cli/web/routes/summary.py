"""The routes that sum up many hands, and that deal one of them again.

Each hand is a request of its own, so that a season neither holds a slot for long nor loses what
has been judged when it is stopped.
"""

from __future__ import annotations

from collections import OrderedDict
from hashlib import sha256
from threading import Lock
from typing import Annotated

from msgspec import Meta, Struct

from whistsolver import Seat, WhistError
from whistsolver.analysis.documents.document import (
    Document,
)
from whistsolver.analysis.documents.review import SummaryJson
from whistsolver.analysis.play.computer_game import Level
from whistsolver.analysis.play.replay import is_replay, played_again
from whistsolver.analysis.review.report import review_start
from whistsolver.analysis.review.summary import JudgedHand, by_game, judged_hand
from whistsolver.cli.web.asking import Asker, Searched, Slot
from whistsolver.cli.web.models.play_state import state_of
from whistsolver.cli.web.models.requests import read_signals, read_start
from whistsolver.cli.web.models.shared import MomentModel, Word
from whistsolver.cli.web.play_store import GameId, Store, StoreError
from whistsolver.cli.web.replies import encoded
from whistsolver.language import phrase

# Their keys must fit in one request.
MOST_HANDS = 3000
_MOST_GAMES = 1000

# A key is a digest of all that its hand's verdicts rest on, so every asker can share them.
_judged: OrderedDict[str, JudgedHand | None] = OrderedDict()
_lock = Lock()


class SavedHand(Document):
    """`saved` is when its game was last played."""

    moment: MomentModel
    saved: str


class SavedHands(Document):
    hands: list[SavedHand]


class HandRequest(MomentModel, kw_only=True):
    seats: Annotated[list[Word], Meta(min_length=1, max_length=4)]


class HandKey(Document):
    key: str


class SummaryRequest(Struct):
    keys: Annotated[list[Word], Meta(max_length=MOST_HANDS)]


class SummaryAnswer(Document):
    """One for each game. A hand's key is its `board`."""

    summaries: list[SummaryJson]


class AgainRequest(MomentModel, kw_only=True):
    """With `bids_again`, that seat starts from the bidding. `id` is as for a new game."""

    id: GameId | None = None
    level: Word = "medium"
    bids_again: Word | None = None


class AgainAnswer(Document):
    id: str


def saved_hands(asker: Asker) -> SavedHands:
    """The finished hands of the saved games, the oldest first. One played again is left out."""
    hands = [
        SavedHand(moment=line["moment"], saved=when.isoformat())
        for game_id, game, when in reversed([*Store(asker.folder).saved(_MOST_GAMES)])
        for line in state_of(game_id, game)["sheet"][is_replay(game) :]
    ]
    return SavedHands(hands=hands)


def judge_hand(asked: HandRequest) -> HandKey | Searched[HandKey]:
    """Judge the `seats` in one hand, and keep that under a key for as long as there is room."""
    key = sha256(encoded(asked)).hexdigest()[:16]

    def work(slot: Slot) -> HandKey:
        start, seats = read_start(asked), set(map(Seat.parse, asked.seats))
        report = review_start(
            slot.solver,
            start,
            None,
            slot.deadline,
            slot.memory_mb,
            lambda: None,
            signals=read_signals(asked.signals),
            why_mb=slot.memory_mb,
            seats=seats,
            exact_bids=False,
        )
        if report.stop:
            raise report.stop
        hand = judged_hand(report, seats, key)
        with _lock:
            _judged[key] = hand
            if len(_judged) > 2 * MOST_HANDS:
                _judged.popitem(last=False)
        return HandKey(key=key)

    with _lock:
        if key not in _judged:
            return Searched(work)
        _judged.move_to_end(key)
    return HandKey(key=key)


def summary(asked: SummaryRequest, asker: Asker) -> SummaryAnswer:
    """The summary of hands that have been judged, in the order given."""
    with _lock:
        if not _judged.keys() >= set(asked.keys):
            raise WhistError(phrase("The server no longer has these hands. Reload the page."))
        hands = [*filter(None, map(_judged.get, asked.keys))]
    return SummaryAnswer((by_game(hands),), asker.reader)


def play_again(asked: AgainRequest, asker: Asker) -> AgainAnswer:
    """Start a game against the computer at this moment, with whoever is to play as South."""
    start, level = read_start(asked), Level.parse(asked.level)
    bidder = Seat.parse(asked.bids_again) if asked.bids_again else None
    signals = read_signals(asked.signals)
    game = played_again(start.position, start.contract, level, signals, bidder)
    try:
        return AgainAnswer(id=Store(asker.folder).add(game, asked.id))
    except StoreError as error:
        raise WhistError(error) from None
