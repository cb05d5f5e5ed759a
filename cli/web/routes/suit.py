"""The route that finds the best play of one suit."""

from __future__ import annotations

from msgspec import Struct

from whistsolver.analysis.documents.sharing.suit import SuitJson
from whistsolver.analysis.suit.best_play import DEFAULT_SECONDS, SuitPlay, play_suit
from whistsolver.analysis.suit.combination import FULL_HAND
from whistsolver.cli.web.asking import Asker, Searched, Slot
from whistsolver.cli.web.models.shared import Word


class VacantModel(Struct, frozen=True):
    W: int = FULL_HAND
    E: int = FULL_HAND


class SuitRequest(Struct):
    north: Word
    south: Word
    vacant: VacantModel = VacantModel()
    lang: Word | None = None


def suit(asked: SuitRequest, asker: Asker) -> Searched[SuitJson]:
    """The best chance of each number of tricks in one suit, and the line for it."""

    def work(slot: Slot) -> SuitPlay:
        return play_suit(
            asked.north,
            asked.south,
            vacant=(asked.vacant.W, asked.vacant.E),
            # An estimate needs some time too.
            seconds=min(DEFAULT_SECONDS, slot.timeout / 2),
            memory_mb=slot.memory_mb,
            lang=asked.lang,
            on_check=slot.check,
        )

    return Searched(lambda slot: SuitJson(work(slot), asker.reader))
