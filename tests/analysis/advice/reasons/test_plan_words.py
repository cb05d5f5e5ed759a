"""A plan's words say what its tree does."""

import random

import pytest

from whistsolver import Card, Hand, Seat, Suit
from whistsolver.analysis import SeatView, advise_card
from whistsolver.analysis.advice.cards.plan import Step
from whistsolver.analysis.advice.cards.reasons.plan_outline import Deed, outline_of
from whistsolver.analysis.advice.cards.reasons.plan_words import plan_text
from whistsolver.cards import ALL_CARDS
from whistsolver.language import Reader


def ending(hand, dummy, unseen, contract="3NT", spare=0, **more):
    """South leads, and may lose `spare` tricks."""
    left = len(Hand.parse(hand))
    ours = 6 + int(contract[0]) - left + spare
    cards = {"hand": hand, "dummy": dummy, "unseen": unseen, "won": (ours, 13 - left - ours)}
    terms = {"game": "bridge", "contract": contract, "bidder": "S", "seat": "S", "leader": "S"}
    return SeatView.from_text(**terms | cards | more)


def line(plays, *then, chance=1):
    """From such as "S:HA W:HK/HQ". A last word "..." cuts it."""
    first, _, rest = plays.partition(" ")
    card, *alike = map(Card.parse, first[2:].split("/"))
    later = () if rest == "..." else (line(rest, *then),) if rest else then
    return Step(Seat.parse(first[0]), card, chance, 0.5, later, tuple(alike), rest == "...")


TWO_WAY = ending("K32.A..", "AJT.2..", "Q98765.KQ..")
CASHED = "S:HA W:HK/HQ N:H2 E:HQ S:SK W:S5/S6 N:ST E:S6/S7 S:S2"


def test_a_finesse_is_named_with_the_card_that_makes_it_needless():
    low, queen = line("W:S7/S8 N:SJ E:S8/S9 N:SA"), line("W:SQ N:SA E:S8 N:SJ", chance=0.5)
    text = plan_text(TWO_WAY, line(CASHED, low, queen))
    assert str(text) == (
        "The plan: Cash HA and SK, then lead S2 and finesse SJ. "
        "If West plays SQ, play SA instead of SJ."
    )
    assert "maska med spKn. Om Väst lägger spD" in Reader("sv").write(text)


def test_nothing_is_said_of_what_is_not_written_out():
    tree = line("S:SK", line("W:S5 N:ST E:S6 S:HA W:HK ..."), line("W:HK ...", chance=0.2))
    assert str(plan_text(TWO_WAY, tree)) == (
        "The plan: Cash SK, then lead HA. Ask again after that, or if West shows out in spades."
    )


def test_a_card_that_may_have_changed_places_is_not_named_alone():
    view = ending("K32.A..", "AJT.2..", "Q9876.KQJ..")
    low, high = line("W:S7 N:ST E:S8 S:S2 ..."), line("W:HQ N:SA E:S8 N:SJ ...", chance=0.5)
    text = str(plan_text(view, line("S:HA W:HK/HQ/HJ N:H2 E:S6 S:SK", low, high)))
    assert "HQ" not in text
    assert "If West shows out in spades, play SA instead of ST." in text


@pytest.mark.parametrize(
    ("contract", "plays", "words"),
    [
        ("3NT", "S:HA W:HK N:H2", "Cash HA."),
        ("4S", "S:HA W:HK N:H2", "Lead HA."),  # It may be ruffed.
        ("3NT", "S:DA W:DK N:H2", "Throw H2 on DA."),
        ("4S", "S:DA W:DK N:S3", "Ruff DA with S3."),
        ("3NT", "S:S2 W:S5 N:SA", "Lead S2 to SA."),
        ("3NT", "S:SJ W:S5 N:S3", "Lead SJ and let it run."),
        ("3NT", "S:SJ W:S5 N:ST", "Lead SJ and put ST under it."),
    ],
)
def test_a_trick_is_called_what_a_player_would_call_it(contract, plays, words):
    view = ending("J2.A.A.", "AT3.2..", "Q98765.K.K.", contract)
    assert str(plan_text(view, line(plays))) == f"The plan: {words}"


@pytest.mark.parametrize(
    ("win", "words"),
    [(1, "After HA the contract is made."), (0, "No plan was found that makes the contract.")],
)
def test_a_result_that_is_settled_needs_no_plan(win, words):
    assert str(plan_text(TWO_WAY, Step(Seat.SOUTH, Card.parse("HA"), 1, win))) == words


def has_happened(sighting, view, plays):
    """From the cards really played, each with its seat and its trick."""
    theirs = [
        (card, trick)
        for seat, card, trick in plays
        if seat not in view.seen and sighting.seat in (None, seat)
    ]
    off_suit = [(card, trick) for card, trick in theirs if card.suit is not trick.led]
    return {
        Deed.PLAYS: any(card in sighting.cards for card, _ in theirs),
        Deed.SHOWS_OUT: any(trick.led is sighting.suit for _, trick in off_suit),
        Deed.DISCARDS: any(card.suit is sighting.suit for card, _ in off_suit),
        Deed.TAKES_THE_LEAD: any(t.is_complete and t.winner not in view.seen for *_, t in plays),
    }[sighting.deed]


def follow(view, outline, step, plays=(), names=None):
    """Go by the outline down every branch. Counts the cards that it named, all rightly."""
    names = names or {}
    trick = plays[-1][2] if plays else view.trick
    trick = trick.following() if trick.is_complete else trick
    count = sum(seat in view.seen for seat, *_ in plays)
    if count == len(outline.cards):
        return 0
    applying = [each for each in outline.detours if has_happened(each.sighting, view, plays)]
    usual = outline.cards[count].card
    if step.seat in view.seen and (now := [d for d in applying if d.usual == usual or not d.card]):
        assert {each.card for each in now} <= {None, step.card}
        return 0
    if step.seat in view.seen:
        assert (step.seat, step.card) == outline.cards[count][:2]
    named = step.seat in view.seen
    for written in (step.card, *step.alike):
        card = names.get(written, written)
        swapped = names | {written: names.get(step.card, step.card), step.card: card}
        later = (*plays, (step.seat, card, trick.add(card)))
        named += sum(follow(view, outline, each, later, swapped) for each in step.then)
        if step.is_cut and count + (step.seat in view.seen) < len(outline.cards):
            assert any(has_happened(each.sighting, view, later) for each in outline.detours)
    return named


def test_whoever_goes_by_the_words_plays_the_cards_of_the_real_plan():
    chance, lengths, detours = random.Random(1), [], 0
    pack = [card for card in ALL_CARDS if card.rank > 7 and card.suit is not Suit.CLUBS]
    for number in range(30):
        cards = sorted(chance.sample(pack, 16), key=lambda card: card.rank + 9 * chance.random())
        hands = (Hand.of(part) for part in (cards[8::2], cards[9::2], cards[:8]))
        view = ending(*hands, ("3NT", "4S")[number % 2], spare=int(number % 3 == 0))
        if plan := advise_card(view, samples=100, reasons=True, threads=1, memory_mb=32).plan:
            outline = outline_of(view, plan)
            assert follow(view, outline, plan) >= len(outline.cards)
            lengths.append(len(outline.cards))
            detours += len(outline.detours)
    assert sum(length >= 4 for length in lengths) >= 5
    assert detours >= 5
