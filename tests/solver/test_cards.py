import pytest
from hypothesis import given, settings, strategies as st

from whistsolver import Card, DealError, Hand, NotationError, Seat, Side, Suit

NAMES = [suit + rank for suit in "SHDC" for rank in "AKQJT98765432"]
card_sets = st.sets(st.sampled_from(NAMES))
seeded = settings(derandomize=True, max_examples=50, deadline=None, database=None)


@pytest.mark.parametrize("text", ["HT", "TH", "h10", "10h", "♥T", " ht "])
def test_a_card_is_read_in_any_common_spelling(text):
    assert Card.parse(text) == Card(Suit.HEARTS, 10)


def test_every_card_prints_as_it_is_read():
    assert [str(Card.parse(name)) for name in NAMES] == NAMES


@pytest.mark.parametrize("text", ["", "S", "S1", "S11", "XA", "SS", "AA", "SAK"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(NotationError, match="is not a card"):
        Card.parse(text)


@pytest.mark.parametrize("rank", [1, 15])
def test_ranks_run_from_two_to_the_ace(rank):
    with pytest.raises(NotationError):
        Card(Suit.SPADES, rank)


def test_a_message_quotes_bad_text_briefly_and_without_control_characters():
    with pytest.raises(NotationError) as caught:
        Card.parse("\x1b[2J" + "x" * 10_000)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 200


def test_a_hand_prints_with_ranks_descending():
    assert str(Hand.parse("4ka.9q10.-.2356j78")) == "AK4.QT9..J876532"


@pytest.mark.parametrize(
    ("text", "error", "message"),
    [
        ("AK.Q.J", NotationError, "four suits"),
        ("AK.Qz..", NotationError, "'z' in the hearts of 'AK.Qz..'"),
        ("AK.Qx..", NotationError, "each card must be named"),
        ("AK..Q7..", NotationError, "a dot too many"),
        ("AK..77.", DealError, "D7 is listed twice"),
    ],
)
def test_a_bad_hand_is_refused_with_the_cause(text, error, message):
    with pytest.raises(error, match=message):
        Hand.parse(text)


@seeded
@given(card_sets)
def test_a_hand_lists_its_cards_in_written_order_and_reads_back(names):
    hand = Hand.of(names)
    assert [str(card) for card in hand] == [name for name in NAMES if name in names]
    assert len(hand) == len(names)
    assert Hand.parse(str(hand)) == hand


@seeded
@given(card_sets, card_sets)
def test_hands_combine_like_sets(one, other):
    assert Hand.of(one) | Hand.of(other) == Hand.of(one | other)
    assert Hand.of(one) & Hand.of(other) == Hand.of(one & other)
    assert Hand.of(one) - Hand.of(other) == Hand.of(one - other)


def test_play_goes_clockwise_and_partners_sit_opposite():
    assert [str(seat.left) for seat in Seat] == ["E", "S", "W", "N"]
    assert [str(seat.partner) for seat in Seat] == ["S", "W", "N", "E"]
    assert [seat.side for seat in Seat] == [Side.NS, Side.EW, Side.NS, Side.EW]
