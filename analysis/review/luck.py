"""Was a card a mistake, on what its player could know?

The best of several noisy cards always looks too good. So the rival of the card played is chosen on
some layouts, and the two are then compared on others. How many those are is settled before they
are seen, since stopping at a welcome figure would bend it too.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from whistsolver.analysis.advice.belief import STANDARD_ERRORS
from whistsolver.analysis.advice.cards.adviser import Adviser
from whistsolver.analysis.advice.cards.evidence import Evidence
from whistsolver.analysis.advice.cards.hint import Hint
from whistsolver.analysis.advice.cards.reasons.find import with_reasons
from whistsolver.analysis.advice.method import OURS, Method
from whistsolver.analysis.knowledge.from_deal import follows_from, view_of_player
from whistsolver.analysis.knowledge.signals import check_signals
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.players.players import has_choice
from whistsolver.analysis.policy.model import OUR_MODEL, PlayerModel
from whistsolver.cards import Card
from whistsolver.games import Contract
from whistsolver.search.deadline import Deadline, Timeout
from whistsolver.search.habits import Signals
from whistsolver.search.limits import DEFAULT_MEMORY_MB
from whistsolver.seats import Seat

from .exact import PlayVerdict, Review
from .verdict import MARGIN, LuckVerdict, unit_of

# The samples of a first look, of a closer one, and of a doubtful card's comparison with its rival.
# They and the seeds are fixed, so that a record always gets the same verdicts.
SAMPLES = (5, 14, 40)
# Bridge's playouts are slow, so they wait until so few tricks are left. Before that, each layout
# is searched with all hands seen.
_BRIDGE_TRICKS_PLAYED_OUT = 6


def review_luck(
    review: Review,
    contract: Contract,
    *,
    seats: Collection[Seat | str] = tuple(Seat),
    signals: Signals | str = Signals.NONE,
    threads: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    timeout: Timeout = None,
    on_play: Callable[[PlayVerdict], object] | None = None,
    model: PlayerModel = OUR_MODEL,
) -> dict[Card, LuckVerdict]:
    """Judge each real choice of `seats`, from what its player had seen and the table's `signals`.

    There are no verdicts for an ending, or for a play that `contract` cannot have led to.
    `on_play` is called after every play, judged or not.
    """
    check_signals(contract.game, signals := Signals.parse(signals))
    judge = CardJudge(threads, memory_mb, Deadline(timeout), model)
    verdicts = {}
    for play, verdict in judge.plays(review, contract, set(map(Seat.parse, seats)), signals):
        if verdict:
            verdicts[play.card] = verdict
        if on_play:
            on_play(play)
    return verdicts


class CardJudge:
    def __init__(
        self,
        threads: int | None,
        memory_mb: int,
        deadline: Deadline,
        model: PlayerModel = OUR_MODEL,
    ) -> None:
        self._threads, self._memory_mb = threads, memory_mb
        self._deadline, self._model = deadline, model

    def plays(
        self, review: Review, contract: Contract, seats: Collection[Seat], signals: Signals
    ) -> Iterator[tuple[PlayVerdict, LuckVerdict | None]]:
        """Every play, with a verdict if it was a real choice by one of `seats`."""
        end = review.position
        if not (contract.has_score and follows_from(end, contract)):
            return
        for place, play in enumerate(review.plays):
            verdict = None
            if contract.player_of(play.seat) in seats:
                view = view_of_player(replace(end, played=end.played[:place]), contract, signals)
                verdict = self.card(view, play) if play.lost or has_choice(view) else None
            yield play, verdict

    def card(self, view: SeatView, play: PlayVerdict) -> LuckVerdict:
        card, unit = play.card, unit_of(view.contract.game)
        first, closer, most = SAMPLES[0], SAMPLES[len(SAMPLES) // 2], SAMPLES[-1]
        hint, evidence = self._look(view, first, seed=0)
        if _is_doubtful(hint, card, unit):
            hint, evidence = self._look(view, closer, seed=1)
        rival, cost, error = hint.best, 0.0, 0.0
        if _is_advised(hint, evidence, card):
            rival = card
        elif hint.exact:
            cost = hint.cards[card].behind
        else:
            samples = most if _is_doubtful(hint, card, unit) else closer
            both, of_both = self._look(view, samples, seed=2, among=(card, rival))
            cost = round(both.cards[card].behind - both.cards[rival].behind, 9)
            error = max(both.cards[each].behind_error for each in (card, rival))
            if both.best == rival:
                hint, evidence = both, of_both
        verdict = LuckVerdict(rival, cost, error, has_lost=play.lost > 0, unit=unit)
        if verdict.kind == "good" or rival != hint.best:
            return verdict
        than = play.better[0] if rival == card else card
        return replace(verdict, reasons=with_reasons(view, hint, evidence, than).reasons)

    def _look(
        self, view: SeatView, samples: int, seed: int, among: Collection[Card] = ()
    ) -> tuple[Hint, Evidence]:
        self._deadline.check()
        limits = self._threads, self._memory_mb, lambda _: self._deadline.check()
        adviser = Adviser(view, _method(view), *limits, self._model, among)
        return adviser.advise(None, samples, seed), adviser.evidence


def _method(view: SeatView) -> Method:
    if view.contract.dummy and view.tricks_left > _BRIDGE_TRICKS_PLAYED_OUT:
        return replace(OURS, plays_out=False)
    return replace(OURS, searches=False)


def _is_advised(hint: Hint, evidence: Evidence, card: Card) -> bool:
    """Touching cards are one choice."""
    return any(card in move.run and hint.best in move.run for move in evidence.moves)


def _is_doubtful(hint: Hint, card: Card, unit: int) -> bool:
    """Whether these layouts leave open if the card is a mistake."""
    outlook = hint.cards[card]
    return abs(outlook.behind - MARGIN * unit) < STANDARD_ERRORS * outlook.behind_error
