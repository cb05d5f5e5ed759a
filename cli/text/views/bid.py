"""Advice on a bid as text."""

from __future__ import annotations

from whistsolver.analysis import BidAdvice, BidView, CallAdvice
from whistsolver.analysis.solving.reading_notes import small_card_notes
from whistsolver.cards import ALL_CARDS
from whistsolver.cli.terminal.screen import Terminal
from whistsolver.cli.text.figures import (
    advice_table,
    aim_text,
    beats_text,
    difference,
    outlook_cells,
    percent,
    signed,
)
from whistsolver.games.bids import spoken
from whistsolver.language import Message, counted, phrase, phrase_in

from .call import call_text


def bid_text(view: BidView, advice: BidAdvice | CallAdvice, terminal: Terminal) -> list[str]:
    notes = map(terminal.write, small_card_notes(view.small_cards, view.mode_after_passes))
    if isinstance(advice, CallAdvice):
        return [*call_text(view, advice, terminal), *notes]
    passing, _ = view.game.legal_bids(ALL_CARDS)
    side, say = view.seat.side, terminal.say
    lines = [
        say(
            "{seat} to bid. {advice}: {card}, which {meaning}.",
            seat=view.seat,
            advice=terminal.bold(say("Show {colour}", colour=spoken(advice.call))),
            card=advice.show,
            meaning=phrase_in("card", "passes") if advice.call == passing else phrase("bids spel"),
        ),
        *map(terminal.write, advice.reasons),
        "",
        *_table(advice, passing, terminal),
        "",
        terminal.write(_comparison(advice)),
    ]
    if advice.calls[passing].show:
        lines.append(terminal.write(_nollspel(view, advice)))
    basis = counted("{count:,} layout played out", "{count:,} layouts played out", advice.samples)
    if view.seat is not view.dealer.left:
        basis = phrase("{basis}, given that everyone before you passes", basis=basis)
    return [
        *lines,
        "",
        *aim_text(view.score, side, terminal),
        say(
            "Chances are for {side}. Points are their score minus that of {other}.",
            side=side,
            other=side.other,
        ),
        say("The figures are estimates, from {basis}.", basis=basis),
        *notes,
    ]


def _comparison(advice: BidAdvice) -> Message:
    (other,) = advice.calls.keys() - {advice.call}
    if advice.is_forced:
        return phrase(
            "The hand has no {colour} card, so there is no choice of colour.", colour=spoken(other)
        )
    of_game = advice.calls[other].game is not None
    gap = difference(advice.margin, advice.margin_error, of_game=of_game)
    if advice.is_close:
        return phrase("It is too close to tell: the colours differ by {gap}.", gap=gap)
    return beats_text(spoken(advice.call), spoken(other), gap, of_game=of_game)


def _table(advice: BidAdvice, passing: str, terminal: Terminal) -> list[str]:
    rows, say = [], terminal.say
    for call in sorted(advice.calls, key=lambda call: call != advice.call):
        outlook, meaning = advice.calls[call], say("pass") if call == passing else "spel"
        row = {
            say("Colour"): f"{terminal.write(spoken(call))} ({meaning})",
            say("Card"): terminal.write(outlook.show or phrase_in("card", "none")),
        }
        remark = terminal.good(say("advised")) if call == advice.call else ""
        rows.append(row | outlook_cells(outlook, say("Win hand")) | {"": remark})
    return advice_table(rows)


def _nollspel(view: BidView, advice: BidAdvice) -> Message:
    points = signed(advice.nollspel_points)
    if view.seat is view.dealer:
        return phrase(
            "You bid last, so a pass makes it nollspel, where this hand averages {points} points.",
            points=points,
        )
    return phrase(
        "After a pass there is a {chance} chance of nollspel, "
        "where this hand averages {points} points.",
        chance=percent(advice.nollspel),
        points=points,
    )
