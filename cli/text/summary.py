"""How well each player played, as text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from whistsolver import Seat
from whistsolver.analysis.review.summary import FEW_HANDS, PlayerSummary, Weakness
from whistsolver.analysis.review.verdict import unit_of
from whistsolver.analysis.why.finding import Theme
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.cli.text.views.why import paragraphs
from whistsolver.errors import printable
from whistsolver.language import counted, joined, phrase

_THEMES_FOR_EACH_OF_SEVERAL = 3


def summaries_text(
    summaries: Mapping[Seat | str, Sequence[PlayerSummary]], terminal: Terminal
) -> list[str]:
    games = {each.game.name for own in summaries.values() for each in own}
    named = [
        (_name(who, each if len(games) > 1 else None, terminal), each)
        for who, own in summaries.items()
        for each in own
    ]
    if not named:
        return []
    say, most_hands = terminal.say, max(len(summary.hands) for _, summary in named)
    rows = [
        ["", say("Hands"), say("Mistakes"), say("Points lost a hand"), say("Luck"), say("Level")]
    ]
    rows += (_row(name, summary, terminal) for name, summary in named)
    lines = terminal.table(rows, "<>>>><")
    if most_hands == 1:
        return lines
    notes = [phrase("Luck is what the deals were worth, in points a hand. ± is a standard error.")]
    if most_hands < FEW_HANDS:
        notes.append(phrase("So few hands give only a rough level."))
    lines += map(terminal.write, notes)
    for name, summary in named:
        weaknesses = summary.weaknesses[: _THEMES_FOR_EACH_OF_SEVERAL if len(named) > 1 else None]
        if weaknesses:
            lines += ["", terminal.bold(say("What to practise: {name}", name=name))]
        for weakness in weaknesses:
            lines += _weakness(weakness, summary, terminal)
        themes = [each.topic for each in weaknesses if isinstance(each.topic, Theme)]
        if themes and len(named) == 1:
            lines += ["", say("For puzzles: whist puzzle --theme {theme}", theme=str(themes[0]))]
    return lines


def _name(who: Seat | str, in_game: PlayerSummary | None, terminal: Terminal) -> str:
    name = terminal.seat(who) if isinstance(who, Seat) else terminal.write(printable(who))
    return f"{name} ({terminal.write(in_game.game)})" if in_game else name


def _row(name: str, summary: PlayerSummary, terminal: Terminal) -> list[str]:
    digits = 2 if unit_of(summary.game) == 1 else 0

    def figure(value: float, sign: str = "") -> str:
        return terminal.write(round(value, digits) + 0.0, f"{sign}.{digits}f")

    return [
        name,
        str(len(summary.hands)),
        terminal.say("{some} of {all}", some=summary.mistakes, all=summary.decisions),
        f"{figure(summary.cost)} ± {figure(summary.error)}",
        figure(summary.luck, "+"),
        terminal.write(summary.level),
    ]


def _weakness(weakness: Weakness, summary: PlayerSummary, terminal: Terminal) -> list[str]:
    hand = summary.hands[weakness.place]
    title = counted(
        "{theme}: {count} mistake, {points:.1f} points.",
        "{theme}: {count} mistakes, {points:.1f} points.",
        weakness.mistakes,
        theme=weakness.topic,
        points=weakness.cost,
    )
    board = phrase("Board {board}", board=printable(hand.board or "1")[:40])
    where = joined([printable(hand.file), board]) if hand.file else board
    worst = phrase("{where}. {mistake}", where=where, mistake=weakness.worst.headline)
    return [terminal.write(title), *paragraphs([worst], terminal)]
