"""A plan in a player's words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from whistsolver.analysis.advice.cards.plan import Step
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card, Hand
from whistsolver.language import Message, all_of, any_of, joined, phrase

from .plan_outline import Deed, Detour, OwnCard, Sighting, outline_of


def plan_text(view: SeatView, plan: Step) -> Message:
    if not plan.then and not plan.is_cut:
        if plan.win:
            return phrase("After {card} the contract is made.", card=plan.card)
        return phrase("No plan was found that makes the contract.")
    outline = outline_of(view, plan)
    *first, last = _clauses(view, outline.cards)
    line = phrase("{first}, then {last}", first=joined(first), last=last) if first else last
    sentences = [phrase("{line!c}.", line=line), *_detours(outline.detours)]
    unknown = [_sighting(each.sighting) for each in outline.detours if each.card is None]
    if unknown and outline.is_whole:
        sentences.append(phrase("If {event}, ask again.", event=any_of(unknown)))
    elif unknown:
        sentences.append(phrase("Ask again after that, or if {event}.", event=any_of(unknown)))
    elif not outline.is_whole:
        sentences.append(phrase("Ask again after that."))
    return phrase("The plan: {steps}", steps=joined(sentences, " "))


def _clauses(view: SeatView, cards: Sequence[OwnCard]) -> Iterator[Message]:
    """One for each trick, but winners that are cashed in a row share one."""
    tricks, gone = list[Message | Card](), Hand.of(view.played)
    if following := [own.card for own in cards[: _first_lead(cards)]]:
        yield phrase("play {cards}", cards=all_of(following))
    for place, own in enumerate(cards):
        if own.is_lead:
            third = next((each for each in cards[place + 1 : place + 2] if not each.is_lead), None)
            held = view.seen[third.seat] - gone if third else Hand()
            tricks.append(_trick(view, own, third and third.card, held))
        gone |= Hand.of([own.card])
    for is_cashed, run in groupby(tricks, lambda each: isinstance(each, Card)):
        if is_cashed:
            yield phrase("cash {cards}", cards=all_of(run))
        else:
            yield from (each for each in run if isinstance(each, Message))


def _first_lead(cards: Sequence[OwnCard]) -> int:
    return next((place for place, own in enumerate(cards) if own.is_lead), len(cards))


def _trick(view: SeatView, lead: OwnCard, third: Card | None, held: Hand) -> Message | Card:
    """A lead, and the `third` card from the cards `held` opposite. A plain winner is just that."""
    card, trump = lead.card, view.contract.trump
    out, own = list(lead.out.in_suit(card.suit)), list(held.in_suit(card.suit))
    may_be_ruffed = bool(trump and trump is not card.suit and lead.out.in_suit(trump))
    is_winner = not may_be_ruffed and all(each.rank < card.rank for each in out)
    fields = {"card": card, "other": third}
    if third is None or (third.rank < card.rank and own[-1:] == [third]):
        if is_winner and (third or not view.dummy or view.seat is not view.contract.bidder):
            return card
        if third and _is_finesse(card, out, own):
            return phrase("lead {card} and let it run", **fields)
        return phrase("lead {card}", **fields)
    if third.suit is card.suit:
        if third.rank < card.rank:
            return phrase("lead {card} and put {other} under it", **fields)
        if _is_finesse(third, out, own):
            return phrase("lead {card} and finesse {other}", **fields)
        return phrase("lead {card} to {other}", **fields)
    if third.suit is trump:
        return phrase("ruff {card} with {other}", **fields)
    if is_winner:
        return phrase("throw {other} on {card}", **fields)
    return phrase("lead {card} and discard {other}", **fields)


def _is_finesse(card: Card, out: Sequence[Card], own: Sequence[Card]) -> bool:
    """Whether an honour is out above `card` and under one that is kept, and few others beat it."""
    above = [each for each in out if each.rank > card.rank]
    return bool(0 < len(above) <= 2 and own and own[0].rank > above[-1].rank >= 10)


def _detours(detours: Sequence[Detour]) -> Iterator[Message]:
    answers: dict[tuple[Card, Card], list[Message]] = {}
    for sighting, usual, card in detours:
        if card:
            answers.setdefault((usual, card), []).append(_sighting(sighting))
    for (usual, card), events in answers.items():
        fields = {"event": any_of(events), "usual": usual, "card": card}
        yield phrase("If {event}, play {card} instead of {usual}.", **fields)


def _sighting(sighting: Sighting) -> Message:
    seat, suit, cards = sighting.seat or phrase("anyone"), sighting.suit, any_of(sighting.cards)
    match sighting.deed:
        case Deed.PLAYS:
            return phrase("{seat} plays {cards}", seat=seat, cards=cards)
        case Deed.SHOWS_OUT:
            return phrase("{seat} shows out in {suit}", seat=seat, suit=suit)
        case Deed.DISCARDS:
            return phrase("{seat} discards a {suit:one}", seat=seat, suit=suit)
        case Deed.TAKES_THE_LEAD:
            return phrase("you lose the lead")
