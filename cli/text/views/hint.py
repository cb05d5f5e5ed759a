"""A hint as text."""

from __future__ import annotations

from whistsolver import Card, Seat
from whistsolver.analysis import Hint, SeatView
from whistsolver.analysis.advice.cards.explanation import Explanation, explain
from whistsolver.analysis.advice.cards.hint import Basis
from whistsolver.analysis.advice.cards.reasons.remarks import (
    ahead_remark,
    basis_sentences,
    guess_remark,
    seeing_legend,
)
from whistsolver.analysis.knowledge.ending import UnbidSpel
from whistsolver.analysis.policy.others import hands_to_learn_from
from whistsolver.analysis.solving.reading_notes import small_card_notes
from whistsolver.cli.terminal.screen import Terminal, columns
from whistsolver.cli.text.figures import (
    advice_table,
    aim_text,
    beats_text,
    decimal,
    difference,
    either,
    measure,
    outlook_cells,
    own_points_text,
    percent,
)
from whistsolver.cli.text.points import board_text
from whistsolver.language import Message, counted, phrase, phrase_in

from .why import paragraphs

_FIRST_REASONS = 2


def hint_text(
    view: SeatView, hint: Hint, terminal: Terminal, *, details: bool = False
) -> list[str]:
    facts, side = explain(view, hint), view.seat.side
    reasons = map(terminal.write, hint.reasons[: None if details else _FIRST_REASONS])
    lines = [_headline(view, hint, terminal), *reasons, *_ties(hint, facts, terminal)]
    notes = [*_legend(view, hint), *_shown(view), *_basis(view, hint, terminal, details)]
    notes += small_card_notes(view.small_cards, view.contract.mode)
    if view.earlier:
        notes.append(learned_from(len(hands_to_learn_from(view))))
    for part in (
        _plan(view, hint, terminal),
        _table(view, hint, facts, terminal, details),
        _voids(facts, terminal),
        _key_cards(view, hint, facts, terminal),
        [*map(terminal.write, _comparison(hint, facts))] if details else [],
        [*aim_text(view.score, side, terminal), *map(terminal.write, notes)],
    ):
        if part:
            lines += ["", *part]
    return lines


def learned_from(count: int) -> Message:
    return counted(
        "Learned from {count} earlier hand.", "Learned from {count} earlier hands.", count
    )


def _headline(view: SeatView, hint: Hint, terminal: Terminal) -> str:
    contract, seat, say = view.contract, view.trick.to_play, terminal.say
    if view.trick.cards:
        turn, verb = phrase("{seat} to play", seat=seat), phrase_in("advice", "Play")
    else:
        turn, verb = phrase("{seat} to lead", seat=seat), phrase_in("advice", "Lead")
    card = say("{card} from dummy", card=hint.best) if seat is contract.dummy else hint.best
    return say(
        "{contract}, trick {number}, {turn}. {verb} {card}.",
        contract=terminal.write(contract) + board_text(contract.game, terminal),
        number=view.trick_number,
        turn=turn,
        verb=terminal.bold(terminal.write(verb)),
        card=card,
    )


def _ties(hint: Hint, facts: Explanation, terminal: Terminal) -> list[str]:
    lines, say = [], terminal.say
    if facts.equals:
        cards = terminal.cards(facts.equals) if facts.rival else say("Every other card")
        if hint.exact and not hint.playouts:
            lines.append(say("{cards} did just as well on average.", cards=cards))
        else:
            lines.append(say("{cards} did just as well in every layout tried.", cards=cards))
    if close := [card for card in hint.cards if _is_close(card, hint)]:
        lines.append(
            say(
                "The sample is too small to tell {card} from {others}.",
                card=hint.best,
                others=terminal.cards(close),
            )
        )
    return [*lines, *map(terminal.write, filter(None, [ahead_remark(hint), guess_remark(hint)]))]


def _plan(view: SeatView, hint: Hint, terminal: Terminal) -> list[str]:
    if not hint.plan:
        return []
    from whistsolver.analysis.advice.cards.reasons.plan_words import plan_text

    return [line[2:] for line in paragraphs([plan_text(view, hint.plan)], terminal)]


def _is_close(card: Card, hint: Hint) -> bool:
    """Not so a card that gives the very same chance of game, and just scores less."""
    outlook = hint.cards[card]
    return card in hint.close and bool(outlook.behind or outlook.behind_error)


def _table(
    view: SeatView, hint: Hint, facts: Explanation, terminal: Terminal, details: bool
) -> list[str]:
    def verdict(card: Card) -> str:
        if card == hint.best:
            return terminal.good(terminal.say("advised"))
        if card in facts.equals:
            return terminal.say("equal")
        return terminal.say("close") if _is_close(card, hint) else ""

    rows, win = [], _win_title(view, hint, terminal)
    for cards in facts.groups:
        outlook = hint.cards[cards[0]]
        row = {
            terminal.say("Card"): terminal.cards(cards),
            terminal.say("Tricks"): decimal(outlook.tricks),
        }
        seeing = outlook.win_seeing if seeing_legend(hint) else None
        rows.append(row | outlook_cells(outlook, win, seeing) | {"": verdict(cards[0])})
        if not details:
            del rows[-1][terminal.say("Std error")]
    return advice_table(rows)


def _comparison(hint: Hint, facts: Explanation) -> list[Message]:
    best, rival = hint.best, facts.rival
    if rival is None:
        return []
    ours, next_best = hint.cards[best], hint.cards[rival]
    if not next_best.behind and not next_best.behind_error:
        gap = difference(ours.points - next_best.points, None)
        return [
            phrase(
                "{best} gives the same chance of game as {other}, and averages {gap} {order}.",
                best=best,
                other=rival,
                gap=gap,
                order=phrase("more") if ours.points > next_best.points else phrase("less"),
            )
        ]
    of_game = ours.game is not None
    error = None if hint.exact and not hint.playouts else next_best.behind_error
    gap, by = difference(next_best.behind, error, of_game=of_game), measure(of_game)
    if next_best.behind > 0:
        return [beats_text(best, rival, gap, of_game=of_game)]
    if next_best.behind == 0:
        return [
            phrase("{measure} {best} and {other} are level.", measure=by, best=best, other=rival)
        ]
    lines = [phrase("{measure} {other} is ahead by {gap}.", measure=by, other=rival, gap=gap)]
    if next_best.is_close:
        lines.append(phrase("That may be chance, and {best} is the more natural card.", best=best))
    return lines


def _voids(facts: Explanation, terminal: Terminal) -> list[str]:
    known = [
        terminal.say("{seat} has no {suits}.", seat=seat, suits=either(suits))
        for seat, suits in facts.voids.items()
    ]
    return [" ".join(known)] if known else []


def _key_cards(view: SeatView, hint: Hint, facts: Explanation, terminal: Terminal) -> list[str]:
    others = (view.contract.rules.after(view.seat, turns) for turns in (1, 2, 3))
    seats = [seat for seat in others if seat not in view.seen]
    rows = [[terminal.say("Likely holder"), *map(terminal.seat, seats)]]
    for card in facts.key_cards:
        rows.append([terminal.card(card), *(percent(hint.whereabouts[card][s]) for s in seats)])
    return columns(rows, "<" + ">" * len(seats)) if facts.key_cards else []


def _is_for_oneself(view: SeatView, hint: Hint) -> bool:
    """A search takes the three against a lone declarer for a team. Playouts keep them apart."""
    return view.contract.game.is_solo and hint.basis is not Basis.SEEING


def _win_title(view: SeatView, hint: Hint, terminal: Terminal) -> str | None:
    contract, say = view.contract, terminal.say
    if not contract.game.has_declarer:
        return say("Win hand")
    if _is_for_oneself(view, hint):
        return say("Ahead")
    if not contract.has_score or contract.bidder is None:
        return None
    side_of = contract.rules.side_of
    return say("Make it") if side_of(view.seat) is side_of(contract.bidder) else say("Beat it")


def _legend(view: SeatView, hint: Hint) -> list[Message]:
    contract, side = view.contract, view.contract.rules.side_of(view.seat)
    if contract.dummy:
        points = phrase("their duplicate score minus that of {other}", other=side.other)
    elif not contract.game.is_solo:
        points = phrase("their score minus that of {other}", other=side.other)
    elif view.seat is contract.bidder:
        points = phrase("the declarer's score")
    else:
        points = phrase("the declarer's score, negated")
    lines = [
        phrase("Tricks and chances are for {side}. Points are {points}.", side=side, points=points)
    ]
    if _is_for_oneself(view, hint):
        lines = [
            own_points_text(view.seat),
            phrase("Ahead is the chance of scoring more than that mean."),
        ]
    elif contract.game.is_solo:
        lines.append(
            phrase("The declarer is taken to be against the other three playing together.")
        )
    if contract.game.is_solo and not contract.has_score:
        lines.append(phrase("The bid is not given, so each trick is one point."))
    if isinstance(contract, UnbidSpel):
        lines.append(
            phrase(
                "No bids are given, so it is taken to be spel, and each trick over six is one "
                "point for either side. Give --bidder for the true score."
            )
        )
    if view.ending:
        won = {"ours": view.ending.won.of(side), "theirs": view.ending.won.of(side.other)}
        lines.append(
            phrase(
                "Tricks include the {ours}-{theirs} already won. "
                "Nothing is read into how they were played.",
                **won,
            )
        )
    return lines


def _shown(view: SeatView) -> list[Message]:
    """Repeats the ranges as they were read, so that a slip is noticed."""
    lines = [
        phrase("{seat} is taken to have been dealt {ranges}.", seat=seat, ranges=view.ranges[seat])
        for seat in Seat
        if str(view.ranges.get(seat, ""))
    ]
    if lines or view.ending or not view.contract.dummy:
        return lines
    return [phrase("Nothing is read into the auction. Say what it showed with --shows.")]


def _basis(view: SeatView, hint: Hint, terminal: Terminal, details: bool) -> list[Message]:
    legend = seeing_legend(hint) if _win_title(view, hint, terminal) else None
    lines = [*basis_sentences(hint), *filter(None, [legend])]
    if details and hint.samples:
        effective = round(hint.effective, 1)
        lines.append(
            counted(
                "With all cards seen, {count:,} layout was solved exactly and {estimated:,} by the "
                "estimator (effective number {effective}).",
                "With all cards seen, {count:,} layouts were solved exactly and {estimated:,} by "
                "the estimator (effective number {effective}).",
                hint.samples - hint.estimated,
                estimated=hint.estimated,
                effective=terminal.write(effective, ",.1f" if effective % 1 else ",.0f"),
            )
        )
    return lines
