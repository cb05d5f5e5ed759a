"""What the advised card is sure to do in this trick."""

from __future__ import annotations

from whistsolver.analysis.advice.reason import Reason
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card, Hand
from whistsolver.language import Message, phrase
from whistsolver.position import Mode


def trick_reason(view: SeatView, card: Card) -> Reason | None:
    if not view.trick.cards:
        return None
    effect_of = _in_nollspel if view.contract.mode is Mode.NOLLSPEL else _in_spel
    trick, legal = view.trick, view.legal_cards
    winners = Hand.of(each for each in legal if trick.add(each).winner is trick.to_play)
    found = effect_of(view, card, dict(trick.plays)[trick.winner], winners)
    return Reason("trick", found[1], {"effect": found[0], "card": card}) if found else None


def _in_spel(view: SeatView, card: Card, best: Card, winners: Hand) -> tuple[str, Message] | None:
    trick, fields = view.trick, {"card": card, "best": best, "seat": view.trick.winner}
    if len(trick.cards) < 3:
        return None
    if trick.winner is trick.to_play.partner and not view.contract.game.is_solo:
        if winners and card not in winners:
            return "leaves", phrase("{seat}'s {best} already wins the trick for you.", **fields)
    elif winners and card == list(winners)[-1]:
        if len(winners) == 1:
            return "wins", phrase("{card} wins the trick.", **fields)
        return "wins", phrase("{card} is the lowest card that wins the trick.", **fields)
    return None


def _in_nollspel(
    view: SeatView, card: Card, best: Card, winners: Hand
) -> tuple[str, Message] | None:
    trick, fields = view.trick, {"card": card, "best": best, "suit": card.suit}
    alike = view.legal_cards.in_suit(card.suit)
    if card in winners:
        if len(trick.cards) == 3 and winners == view.legal_cards and card == next(iter(alike)):
            return "must-win", phrase(
                "You must take the trick, so you may as well be rid of {card}.", **fields
            )
    elif card == next(iter(alike - winners)):
        if card.suit is trick.led:
            return "ducks", phrase("{card} is your highest card that stays under {best}.", **fields)
        if len(alike) == 1:
            return "sheds", phrase("{card} rids you of your last {suit:one}.", **fields)
        return "sheds", phrase("{card} rids you of your highest {suit:one}.", **fields)
    return None
