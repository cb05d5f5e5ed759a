import io
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.computer_games import auction, moments, quick_computer, start  # noqa: F401
from tests.paths import DATA
from whistsolver import Deal, Hand, IllegalPlayError, Seat, Suit, WhistError
from whistsolver.analysis.play.computer_game import HUMAN, Level, Phase
from whistsolver.analysis.play.moves import (
    STRENGTHS,
    Strength,
    advance,
    bid_advice,
    card_advice,
    human_move,
    needs_search,
)
from whistsolver.analysis.play.saved_game import SavedGameError, read_computer_game, saved_text

SAMPLE = DATA / "saved-batak-format-1.pbn"
N, E, S, W = Seat
NEXT = {N: W, W: S, S: E, E: N}


def reread(text):
    return read_computer_game(io.BytesIO(text.encode()))


def tricks_taken(hand):
    """Counted from the cards alone, by the rule book."""
    taken, seat = Counter(), hand.contract.bidder
    for start_of_trick in range(0, 52, 4):
        cards = hand.played[start_of_trick : start_of_trick + 4]
        for card in cards:
            assert card in hand.deal[seat]
            seat = NEXT[seat]
        trumps = [card for card in cards if card.suit is hand.contract.trump]
        rivals = trumps or [card for card in cards if card.suit is cards[0].suit]
        seat = hand.deal.holder(max(rivals, key=lambda card: card.rank))
        taken[seat] += 1
    return taken


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_whole_game_is_scored_by_the_rule_book(level):
    *_, end = moments(start("batak", "game-to=15", level=level))
    total, dealer = Counter(), end.rounds[0].dealer
    for hand in end.rounds:
        best = max(total.values(), default=0)
        assert best < 15 or list(total.values()).count(best) > 1
        assert hand.dealer is dealer
        dealer = NEXT[dealer]
        assert hand.contract.calls[0][0] is dealer
        bids = [(int(call), seat) for seat, call in hand.contract.calls if call != "pass"]
        bid, declarer = bids[-1] if bids else (4, dealer)
        assert hand.contract.bidder is declarer
        taken = tricks_taken(hand)
        for seat in Seat:
            total[seat] += taken[seat] if taken[seat] >= (bid if seat is declarer else 1) else -bid
    assert end.standing == tuple(total[seat] for seat in Seat)
    assert total[end.sheet.winner] == max(total.values()) >= 15


def with_unseen_cards_moved(computer_game, seat, random):
    """The same calls and plays, from a deal that `seat` cannot tell from the real one."""
    hand = computer_game.round
    while True:
        one, other = random.sample([each for each in Seat if each is not seat], 2)
        cards = {each: set(hand.deal[each]) for each in Seat}
        number = random.randint(1, 6)
        swapped = {card for s in (one, other) for card in random.sample([*hand.held(s)], number)}
        cards[one] ^= swapped
        cards[other] ^= swapped
        twin = replace(hand, deal=Deal(*(Hand.of(cards[each]) for each in Seat)))
        with suppress(IllegalPlayError):
            twin = twin.with_play(hand.played) if hand.contract else twin
            return replace(computer_game, rounds=(twin,))


@pytest.mark.parametrize("level", list(Level))
def test_no_computer_player_and_no_hint_sees_a_hidden_card(level):
    random, asked = Random(0), set()
    for computer_game in moments(start("batak", level=level)):
        if len(computer_game.round.played) == 16:
            break
        twin = with_unseen_cards_moved(computer_game, computer_game.to_act, random)
        asked.add((computer_game.phase, computer_game.to_act))
        if computer_game.to_act is HUMAN:
            advice = bid_advice if computer_game.phase is Phase.BID else card_advice
            assert advice(twin) == advice(computer_game)
        else:
            real, other = advance(computer_game).round, advance(twin).round
            assert (real.bids, real.played) == (other.bids, other.played)
    assert len(asked) == 8


def test_north_is_no_partner_and_plays_at_the_chosen_level(monkeypatch):
    monkeypatch.setitem(STRENGTHS, "partner", Strength("ours", samples=1))
    computer_game = auction("pass", "pass", "5", "pass", "S")
    assert (computer_game.partner, computer_game.to_act, start().partner) == (None, N, N)
    assert not needs_search(computer_game)
    assert needs_search(replace(computer_game, level=Level.HARD))


def test_each_call_is_a_move_and_the_winner_names_trumps_and_leads():
    computer_game = auction("5", "6", "pass", "p")
    assert computer_game.calls == ((S, "5"), (E, "6"), (N, "pass"), (W, "pass"))
    assert computer_game.legal_calls == ("pass", "7", "8", "9", "10", "11", "12", "13")
    assert (computer_game.moves, computer_game.legal_cards, computer_game.names_trumps) == (
        5,
        Hand(),
        False,
    )
    computer_game = human_move(computer_game, "7")
    assert (computer_game.to_act, computer_game.legal_calls) == (E, ())
    computer_game = computer_game.call("pass")
    assert computer_game.names_trumps
    computer_game = human_move(computer_game, "hearts")
    assert (computer_game.phase, computer_game.to_act, computer_game.moves) == (Phase.PLAY, S, 8)
    assert (computer_game.round.contract.tricks_bid, computer_game.round.position.trump) == (
        7,
        Suit.HEARTS,
    )


@pytest.mark.parametrize(
    ("calls", "call", "message"),
    [
        ((), "4", "a bid is from 5 to 13"),
        ((), "H", "trumps are named when the auction is over"),
        ((), "SA", "not a call"),
        ((), "5 pass", "not a call"),
        (("5", "7", "pass", "pass"), "7", "must be higher than the last, 7"),
        (("5", "pass", "pass", "pass"), "6", "What remains is to name trumps"),
        (("13",), "pass", "What remains is to name trumps"),
        (("5",), "6", "It is East's turn"),
    ],
)
def test_an_illegal_call_is_refused_with_the_rule(calls, call, message):
    with pytest.raises(WhistError, match=message):
        human_move(auction(*calls), call)


def test_calls_and_secret_picks_each_belong_to_their_own_game():
    with pytest.raises(WhistError, match="the bids are cards"):
        start().call("pass")
    with pytest.raises(WhistError, match="the bids are calls"):
        auction().bid({})
    with pytest.raises(WhistError, match="The bidding is over"):
        auction("13", "S").call("H")


def test_undo_goes_back_through_every_card_and_call_into_the_hand_before():
    *earlier, computer_game = islice(moments(auction()), 75)
    choices = [at for at in earlier if at.legal_calls or len(at.legal_cards) > 1]
    assert {len(at.rounds) for at in choices if at.legal_calls} == {1, 2}
    for choice in reversed(choices):
        computer_game = computer_game.undo()
        assert computer_game == choice
    with pytest.raises(WhistError, match="nothing to undo"):
        computer_game.undo()


def test_undo_takes_back_the_trumps_and_then_the_bid():
    computer_game = auction("5", "pass", "pass", "pass", "C").undo()
    assert computer_game == auction("5", "pass", "pass", "pass")
    assert computer_game.undo() == auction()


def test_a_game_saved_after_any_call_or_in_any_phase_opens_as_it_was():
    phases = set()
    for computer_game in moments(auction("5", rules="game-to=9 must-trump=no")):
        if len(computer_game.round.played) in (0, 1, 4, 51, 52):
            phases.add(computer_game.phase)
            assert reread(saved_text(computer_game)) == computer_game
    assert phases == set(Phase)


def test_the_sample_saved_game_opens_in_the_middle_of_its_auction():
    computer_game = reread(SAMPLE.read_text(encoding="utf-8"))
    assert [len(hand.played) for hand in computer_game.rounds] == [52, 0]
    assert str(computer_game.rounds[0].contract) == "West declares 5 with hearts as trumps"
    assert (computer_game.calls, computer_game.to_act) == (((W, "5"), (S, "pass"), (E, "pass")), N)
    assert (computer_game.level, computer_game.game.game_to) == (Level.MEDIUM, 31)
    assert start("batak", seed=computer_game.seed).round.deal == computer_game.rounds[0].deal


@pytest.mark.parametrize(
    ("calls", "old", "new", "message"),
    [
        (("5", "6"), '"5 6"', '"5 5"', "in the Calls tag: call 2: .* must be higher"),
        (("5", "6"), '"5 6"', '"5"', "2 moves, but its Moves tag says 3"),
        (("13", "S"), '"13 S"', '"13S by S"', "must have every call"),
        ((), '"batak"', '"bridge"', "does not bid"),
    ],
)
def test_a_damaged_auction_is_refused(calls, old, new, message):
    with pytest.raises(SavedGameError, match=message):
        reread(saved_text(auction(*calls)).replace(old, new))
