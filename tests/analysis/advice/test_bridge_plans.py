"""Bridge hints that do not peek. The oracles here try every plan and every defence, unpruned."""

import json
import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from tests.paths import DATA
from whistsolver import Card, Hand, Seat, Side, Suit
from whistsolver.analysis import SeatView, advise_card
from whistsolver.analysis.advice.cards.bridge import declarer
from whistsolver.analysis.advice.cards.bridge.trades import Trades
from whistsolver.analysis.advice.cards.hint import Basis, HintInterrupted
from whistsolver.cards import DECK, parse_played

REFERENCE = [json.loads(line) for line in (DATA / "bridge-endings.jsonl").read_text().splitlines()]
SOUTH = {"game": "bridge", "bidder": "S", "seat": "S"}
TWO_WAY = {"hand": "K32.A..", "dummy": "AJT.2..", "unseen": "Q98765.KQ.."}
GRAND = SOUTH | {"contract": "7NT"}
TWO_GUESSES = {"hand": "K32.K32..", "dummy": "AJT.AJT..", "unseen": "Q98765.Q98765.."}


def ending(need, hand, dummy, unseen, trump=None, leader="S", seat="S"):
    left = len(Hand.parse(hand))
    won = (7 - need, 6 - left + need)
    return SeatView.from_text(
        **SOUTH | {"seat": seat, "contract": f"1{trump or 'NT'}"},
        hand=hand,
        dummy=dummy,
        unseen=unseen,
        leader=leader,
        won=won if seat == "S" else won[::-1],
    )


def hint_for(view, **options):
    return advise_card(view, **{"samples": 100, "threads": 1, "memory_mb": 32} | options)


def random_ending(luck, left):
    cards = luck.sample([card for card in DECK if card.suit.value < 3 and card.rank > 8], 4 * left)
    hands = Hand.of(cards[:left]), Hand.of(cards[left : 2 * left]), Hand.of(cards[2 * left :])
    need = luck.randint(left - 1, left)
    return ending(need, *hands, trump=luck.choice([None, "S", "H"]), leader=luck.choice("NS"))


def every_plan(view, first):
    """The sets of West's holdings that some plan makes the contract against, after `first`."""

    def hand(seat, west, gone):
        east = view.cards_out - west
        return {**view.seen, Seat.WEST: west, Seat.EAST: east}[seat] - gone

    @cache
    def after(trick, gone, need, wests, card):
        trick, gone = trick.add(card), gone | Hand.of([card])
        if trick.is_complete:
            trick, need = trick.following(), need - (trick.winner.side is Side.NS)
        if need <= 0 or need > len(view.hand) - len(gone) // 4:
            return {wests if need <= 0 else frozenset()}
        legal = {west: trick.legal_cards(hand(trick.to_play, west, gone)) for west in wests}
        plans = set() if trick.to_play.side is Side.NS else {wests}
        for card in {card for cards in legal.values() for card in cards}:
            fit = frozenset(west for west in wests if card in legal[west])
            later = after(trick, gone, need, fit, card)
            if trick.to_play.side is Side.NS:
                plans |= later
            else:
                plans = {plan - (fit - then) for plan in plans for then in later}
            plans = {plan for plan in plans if not any(plan < other for other in plans)}
        return plans

    wests = frozenset(map(Hand.of, combinations(view.cards_out, len(view.hand))))
    return after(view.trick, Hand(), 7 - view.tricks_won.ns, wests, first), len(wests)


@pytest.mark.parametrize("case", REFERENCE, ids=lambda case: case["hand"])
def test_an_ending_has_the_chances_of_the_reference(case):
    hint = hint_for(ending(*(case[key] for key in ("need", "hand", "dummy", "unseen", "trump"))))
    assert hint.exact
    assert case["chances"][str(hint.best)] == max(case["chances"].values())
    for card, outlook in hint.cards.items():
        assert outlook.win == pytest.approx(case["chances"][str(card)], abs=0.001)
        assert outlook.win_seeing == pytest.approx(case["seeing"][str(card)], abs=0.001)


def test_the_chances_are_those_of_trying_every_plan():
    luck, guesses = random.Random(3), set()
    for number in range(150):
        view = random_ending(luck, 3)
        for card, outlook in hint_for(view).cards.items():
            # Few random endings hold a guess, and the oracle is slow.
            if number < 5 or outlook.win < outlook.win_seeing:
                plans, layouts = every_plan(view, card)
                assert outlook.win == pytest.approx(max(map(len, plans)) / layouts), (view, card)
                guesses |= {view.contract.trump} if len(plans) > 1 else set()
    assert guesses > {None}


def test_a_plan_may_go_on_differently_after_two_touching_cards():
    # By `every_plan`, which takes some seconds. Taking them as one gives 38 and 51.
    cards = hint_for(ending(1, "Q2.2.K.", ".J.4.T6", "KJ6.3.2.AQ8", trump="S")).cards
    assert [70 * cards[Card.parse(each)].win for each in ("SQ", "S2")] == pytest.approx([40, 52])


def trade_among_random_plans(seed):
    luck = np.random.default_rng(seed)
    plans, weights = luck.random((luck.integers(2, 6), 9)) < 0.6, luck.integers(1, 4, 9) / 1
    musts = plans[0] & (luck.random(9) < seed % 2 * 0.3)
    deals = np.outer(luck.permutation(9), [1, 0, 0, 0]).astype(np.uint64)

    def can_win(some):
        return plans[:, np.isin(deals[:, 0], some[:, 0])].all(axis=1).any()

    made, is_best = Trades(deals, weights, musts, can_win, 999).best(plans[0], plans.any(axis=0))
    allowed = plans[plans[:, musts].all(axis=1)]
    assert can_win(deals[made | musts])
    assert made @ weights >= ((allowed if is_best else plans[:1]) @ weights).max()
    return is_best, (made != plans[0]).any()


def test_trades_call_a_plan_the_best_only_if_it_is():
    outcomes = Counter(map(trade_among_random_plans, range(200)))
    assert min(outcomes[True, True], outcomes[True, False], outcomes[False, False]) > 5


def worst_results(view):
    """For each layout, the declarer's tricks by following hints against the worst defence."""

    @cache
    def advised(played):
        return hint_for(replace(view, played=played)).best

    def worst(deal, trick, played, won):
        if trick.is_complete:
            trick, won = trick.following(), won + (trick.winner.side is Side.NS)
        cards = list(trick.legal_cards(deal[trick.to_play] - Hand.of(played)))
        if len(cards) > 1 and trick.to_play.side is Side.NS:
            cards = [advised(played)]
        return min((worst(deal, trick.add(c), (*played, c), won) for c in cards), default=won)

    return [worst(deal, view.trick, (), view.tricks_won.ns) for deal in view.layouts]


@pytest.mark.parametrize("case", [REFERENCE[n] for n in (0, 7, 8, 11)], ids=lambda c: c["hand"])
def test_following_the_hints_makes_the_contract_as_often_as_the_first_one_said(case):
    view = ending(*(case[key] for key in ("need", "hand", "dummy", "unseen", "trump")))
    tricks = worst_results(view)
    share = sum(each >= 7 for each in tricks) / len(tricks)
    assert share == pytest.approx(max(case["chances"].values()), abs=0.001)


def test_a_two_way_finesse_is_a_guess_and_so_is_an_overtrick():
    # Cashing the heart shows who has both of the others, and so has room for fewer spades.
    hint = hint_for(ending(4, **TWO_WAY))
    best = hint.cards[hint.best]
    assert (hint.best, hint.basis) == (Card.parse("HA"), Basis.BEST_PLAN)
    assert (best.win, best.win_seeing, best.error) == (pytest.approx(4 / 7), 1, 0)
    safe = hint_for(ending(3, **TWO_WAY))
    assert safe.cards[safe.best].win == 1
    assert safe.cards[safe.best].tricks == pytest.approx(7 + 4 / 7)
    assert hint_for(ending(4, **TWO_WAY), plain=True).cards[hint.best].win == 1


@pytest.mark.parametrize("seat", list(Seat))
def test_the_declarers_seat_makes_no_difference(seat):
    cards = {
        "hand": "K32.A..2",
        "dummy": "AJT.2..A",
        "unseen": "Q98765.KQ..KQ",
        "played": "CK CA CQ",
    }
    table = {"seat": seat, "bidder": seat, "leader": seat.after(1), "contract": "3NT", "won": "4-4"}
    view = SeatView.from_text(game="bridge", **cards, **table)
    (best,) = hint_for(view).cards.values()
    assert best.win_seeing == 1
    assert 0.5 < best.win < 0.6
    assert best.tricks == pytest.approx(8 + best.win)


def test_a_later_hint_keeps_to_the_plan_whatever_small_cards_the_defenders_choose():
    view = ending(4, **TWO_WAY)
    lines = ["HA HQ H2 HK S2 S5", "HA HK H2 HQ S2 S9", "HA HK H2 HQ S2 S7"]
    hints = [hint_for(replace(view, played=parse_played(line))) for line in lines]
    assert len({hint.best for hint in hints}) == 1
    assert [hint.cards[hint.best].win for hint in hints] == pytest.approx([0.5] * 3)


def test_so_it_does_where_the_ending_was_too_long_to_plan_from_its_start(monkeypatch):
    monkeypatch.setattr(declarer, "MOST_TRICKS", 4)
    view = ending(5, "K32.A..A", "AJT.2..2", "Q98765.KQ..KQ")
    lines = (f"CA CQ C2 CK HA HQ H2 HK S2 {card}" for card in ("S5", "S7", "S9"))
    hints = [hint_for(replace(view, played=parse_played(line))) for line in lines]
    assert len({hint.best for hint in hints}) == 1
    assert [hint.cards[hint.best].win for hint in hints] == pytest.approx([0.5] * 3, abs=0.01)


def test_the_plan_as_written_gets_its_chance():
    view = ending(4, **TWO_WAY)
    hint = hint_for(view, reasons=True)

    def is_made(step, hands, trick, won):
        assert step.seat is trick.to_play
        hands, trick = (
            hands | {step.seat: hands[step.seat].without(step.card)},
            trick.add(step.card),
        )
        if trick.is_complete:
            trick, won = trick.following(), won + (trick.winner.side is Side.NS)
        assert not step.is_cut
        if not step.then:
            return won >= 7
        if trick.to_play.side is Side.NS:
            return is_made(*step.then, hands, trick, won)
        for card in trick.legal_cards(hands[trick.to_play]):
            (then,) = (each for each in step.then if card in (each.card, *each.alike))
            names = {card: then.card, then.card: card}
            renamed = {seat: Hand.of(names.get(c, c) for c in hand) for seat, hand in hands.items()}
            if not is_made(then, renamed, trick, won):
                return False
        return True

    made = [
        is_made(hint.plan, dict(zip(Seat, deal, strict=True)), view.trick, 3)
        for deal in view.layouts
    ]
    assert sum(made) == 40
    assert hint.plan.win == pytest.approx(40 / 70)


def test_playouts_find_the_chance_of_the_best_plan_for_a_two_way_finesse(monkeypatch):
    monkeypatch.setattr(declarer, "MOST_TRICKS", 0)
    hint = hint_for(ending(4, **TWO_WAY), samples=3000)
    best = hint.cards[Card.parse("HA")]
    assert (hint.basis, hint.exact, best.win_seeing) == (Basis.GUESSES, False, 1)
    # A blind guess would have a half.
    assert best.win == pytest.approx(4 / 7, abs=0.03)


def test_a_whole_hand_with_a_two_way_finesse_counts_the_hands_first():
    hands = {"hand": "AJ32.AKQ.AKQ.AKQ", "dummy": "KT9.432.5432.432", "played": "H9 H2 H5 HA"}
    hint = hint_for(SeatView.from_text(**GRAND, **hands), samples=400)
    best = hint.cards[hint.best]
    # A blind finesse is about even, and a full count of the spades would give 64%.
    assert 0.5 < best.win < 0.64
    assert hint.best.suit is not Suit.SPADES
    assert best.win_seeing > 0.99


def test_thirteen_top_tricks_are_certain():
    view = SeatView.from_text(
        **GRAND, hand="AKQJ.AKQ.AKQ.AKQ", dummy="T98.432.5432.432", played="H9"
    )
    assert {(each.win, each.tricks) for each in hint_for(view).cards.values()} == {(1, 13)}


def test_a_defender_has_to_guess_which_ace_to_keep():
    # South may have the king and either two. Of six layouts East then loses one by guessing.
    view = ending(3, "A.A.2.", "...432", "2.2.AK43.", seat="E")
    played = tuple(map(Card.parse, ("DA", "D3", "C2")))
    hint = hint_for(replace(view, played=played), samples=300)
    best = hint.cards[hint.best]
    assert hint.basis is Basis.GUESSES
    assert 0.05 < best.win_seeing - best.win < 0.3


@pytest.mark.parametrize("asker", ["declarer", "defender"])
def test_a_seed_gives_the_same_hint_on_any_number_of_threads(asker):
    view = ending(6, **TWO_GUESSES)
    if asker == "defender":
        view = SeatView.from_text(**SOUTH | {"seat": "W"}, contract="4H", hand="KQJ4.872.T642.A5")
    one, three = (hint_for(view, samples=4, seed=5, threads=n, memory_mb=128) for n in (1, 3))
    assert one == three


def test_too_many_plans_give_a_labelled_estimate():
    view = ending(3, ".Q.Q4.A2", "J7.83..9", "Q98.T.T86.K84", trump="S")
    planned = hint_for(view)
    view = ending(5, ".J5.K97.K", "97.6..QJ8", "J863.943.64.A74")
    played = hint_for(view, samples=4, memory_mb=1)
    assert (planned.basis, planned.exact) == (Basis.GOOD_PLAN, False)
    assert (played.basis, played.exact) == (Basis.GUESSES, False)
    assert all(each.win <= each.win_seeing for each in planned.cards.values())


def test_ctrl_c_stops_the_search_for_plans():
    calls = []

    def interrupt(_):
        calls.append(None)
        if len(calls) > 8:
            raise KeyboardInterrupt

    with pytest.raises(HintInterrupted):
        hint_for(ending(6, **TWO_GUESSES), samples=1000, on_progress=interrupt)
    assert len(calls) == 9
