"""Small cards as x, and a play as it is noted down."""

import pytest

from whistsolver import Deal, DealError, NotationError, Position
from whistsolver.cards import parse_played, read_remembered
from whistsolver.deal import read_deal

DEAL = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"


def names(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize(
    ("text", "deal", "small"),
    [
        ("N:Axx... Kxx... QJx... T98...", "N:A52... K63... QJ4... T98...", "S6 S5 S4 S3 S2"),
        ("W:x... 2... .x.. x...", "N:2... .2.. 3... 4...", "S4 S3 H2"),
        ("N: sp E x\nÖ: hj Kn x\nS: ru xx\nV: kl D 2", "N:A2... .J2.. ..32. ...Q2", "S2 H2 D3 D2"),
        (DEAL.replace("9874", "xxxx"), DEAL, "C9 C8 C7 C4"),
        (DEAL.rsplit(" ", 1)[0].replace("Q72", "Q7x"), DEAL, "S2"),
    ],
)
def test_xs_are_the_lowest_cards_left_dealt_clockwise_from_north(text, deal, small):
    read = read_deal(text)
    assert (str(read.deal), names(read.small_cards)) == (deal, small)


def test_a_suit_has_only_thirteen_cards():
    with pytest.raises(DealError, match="spades have too many cards: 13 named, and 1 written"):
        Deal.parse(DEAL.replace("Q72.AJ85", "Q72x.AJ8"))


@pytest.mark.parametrize("text", ["AKx.Qxx..x", "♠AKx ♥Qxx ♣x", "sp E K x hj D x x kl x"])
def test_a_hand_tells_its_named_cards_and_counts_its_xs(text):
    named, small = read_remembered(text)
    assert (str(named), list(small.values())) == ("AK.Q..", [1, 2, 0, 1])


@pytest.mark.parametrize(
    "text",
    [
        "1. D4 5 Q K 2. C3 5 A 4",
        "1.d4-5-q-k, 2.c3-5-a-4",
        "♦ 4 5 Q K ♣ 3 5 A ♣ 4",
        "4♦ 5 Q K\n2. 3 ♣ 5 A 4",
        "ru4 5 D K kl3 5 E 4",
    ],
)
def test_a_rank_alone_follows_the_suit_led(text):
    assert names(parse_played(text)) == "D4 D5 DQ DK C3 C5 CA C4"
    assert names(Position.from_pbn(DEAL, played=text).played) == "D4 D5 DQ DK C3 C5 CA C4"


def test_a_discard_does_not_change_the_suit_led():
    assert names(parse_played("D4 S2 10 K")) == "D4 S2 DT DK"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1. D4 5 Q 2. C5", "Trick 2 cannot start after 3 cards"),
        ("D4 5 Q K 3. C5", "Trick 3 cannot start after 4 cards"),
        ("D4 5 Q K a", "'a' leads to trick 2, so it needs its suit"),
        ("D4 5 z", "'z' is not a card"),
        ("D4 x", "each card must be named"),
        ("♦4 D 5", "ambiguous"),
    ],
)
def test_a_play_that_would_need_a_guess_is_refused(text, message):
    with pytest.raises(NotationError, match=message):
        parse_played(text)


@pytest.mark.parametrize("mark", ".):")
def test_a_trick_number_may_end_in_another_mark(mark):
    played = parse_played(f"1{mark} D4 5 Q K 2{mark} C3 2")
    assert list(map(str, played)) == ["D4", "D5", "DQ", "DK", "C3", "C2"]
