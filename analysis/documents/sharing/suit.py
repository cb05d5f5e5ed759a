"""The best play of one suit as JSON."""

from __future__ import annotations

from whistsolver.analysis.suit.best_play import SuitPlay
from whistsolver.language import ENGLISH, Reader


def suit_json(play: SuitPlay, reader: Reader = ENGLISH) -> dict[str, object]:
    held = play.combination
    return {
        "north": str(held.north),
        "south": str(held.south),
        "missing": str(held.missing),
        "small_cards": list(str(held.small_cards)),
        "vacant": dict(zip("WE", held.vacant, strict=True)),
        "exact": play.exact,
        "chances": {str(tricks): chance for tricks, chance in play.chances.items()},
        "lines": {str(tricks): {"text": reader.write(line)} for tricks, line in play.lines.items()},
        "notes": list(map(reader.write, play.notes)),
    }
