"""Themes of a game with trumps."""

from __future__ import annotations

from whistsolver import Seat
from whistsolver.analysis.why.contrast import Contrast
from whistsolver.analysis.why.finding import Finding, Theme, found
from whistsolver.analysis.why.line import BestLine, LineTrick
from whistsolver.language import phrase


def draw_trumps(pair: Contrast) -> Finding | None:
    """A trump lead takes a trump from an opponent who otherwise gains a trick by ruffing."""
    good, trump = pair.good, pair.position.trump
    if not pair.is_lead or pair.in_one_suit or good.card.suit is not trump:
        return None
    if pair.more(pair.them, good.card.suit) >= 0:
        return None
    for seat in pair.them:
        ruffs = _ruffs(pair.bad, (seat,))
        ruffs_anyway = any(t.plays[seat].suit is trump is not t.suit for t in good.tricks)
        if ruffs and good.first.plays[seat].suit is trump and not ruffs_anyway:
            text = phrase(
                "{card} draws a trump from {seat}, who then gets no ruff. After {other}, {seat} "
                "ruffs a {suit:one} with {trump} at trick {number}.",
                card=good.card,
                seat=seat,
                other=pair.bad.card,
                suit=ruffs[0].suit,
                trump=ruffs[0].card,
                number=ruffs[0].number,
            )
            return found(Theme.DRAW_TRUMPS, text, ruffs[0], suit=trump)
    return None


def ruff(pair: Contrast) -> Finding | None:
    """The card ruffs, or leads or shortens a suit for a ruff, and our trumps take more tricks."""
    good, bad, trump = pair.good, pair.bad, pair.position.trump
    if trump is None or pair.in_one_suit or pair.more(pair.us, trump) <= 0:
        return None
    ruffs = _ruffs(good, pair.us)
    if len(ruffs) <= len(_ruffs(bad, pair.us)):
        return None
    trick = ruffs[0]
    fields = {"card": good.card, "seat": trick.winner, "trump": trick.card, "suit": trick.suit}
    if trick.card == good.card:
        text = phrase("{card} wins this trick by ruffing.", card=good.card)
    elif trick.suit is not good.card.suit:
        return None
    elif trick is good.first:
        text = phrase("{card} lets {seat}, who has no {suit}, ruff with {trump}.", **fields)
    elif any(each.suit is trick.suit for each in _ruffs(bad, (trick.winner,))):
        return None
    elif good.first.plays[trick.winner].suit is trick.suit:
        text = phrase(
            "{card} shortens {seat}'s {suit}, and {seat} ruffs one with {trump} at trick {number}.",
            number=trick.number,
            **fields,
        )
    else:
        return None
    return found(Theme.RUFF, text, trick, suit=trump)


def _ruffs(line: BestLine, seats: tuple[Seat, ...]) -> list[LineTrick]:
    """The last trick is left out: a trump that wins it is just the card that remains."""
    return [trick for trick in line.tricks[:-1] if trick.is_ruffed and trick.winner in seats]
