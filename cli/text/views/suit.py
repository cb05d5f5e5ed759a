"""The best play of one suit as text."""

from __future__ import annotations

from textwrap import wrap

from whistsolver.analysis.suit.best_play import SuitPlay
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text.figures import percent

_WIDTH = 96


def suit_text(play: SuitPlay, terminal: Terminal) -> list[str]:
    held, say = play.combination, terminal.say
    rows = [[say("Tricks"), say("Chance") if play.exact else say("Estimate"), say("Best line")]]
    for tricks, chance in reversed(list(play.chances.items())):
        line = terminal.write(play.lines.get(tricks, ""))
        first, *rest = wrap(line, _WIDTH - 22) or [""]
        rows += [[str(tricks), percent(chance, 1), first], *(["", "", more] for more in rest)]
    heading = say(
        "North has {north} and South {south}. Missing: {missing}.",
        north=held.north,
        south=held.south,
        missing=held.missing,
    )
    notes = [line for note in play.notes for line in wrap(terminal.write(note), _WIDTH)]
    return [heading, "", *columns(rows, ">><"), "", *notes]
