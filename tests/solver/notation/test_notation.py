from contextlib import suppress
from random import Random

import pytest

from tests.solver.notation.spellings import Writer, pbn, shuffled_hands
from whistsolver import Card, Deal, Hand, NotationError, Position, Seat, Solver, Suit, WhistError
from whistsolver.cards import parse_cards

LAYOUTS = ["string", "listed", "compass"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_deal_reads_back_however_it_is_written(layout):
    for seed in range(200):
        hands = shuffled_hands(Random(seed))
        text = Writer(seed).write(layout, hands)
        assert str(Deal.parse(text)) == pbn(hands), text


@pytest.mark.parametrize("style", ["dotted", "by_suit", "in_rows", "by_card"])
def test_a_hand_reads_back_however_it_is_written(style):
    for seed in range(200):
        writer, hand = Writer(seed), shuffled_hands(Random(seed))[0]
        text = writer.case(getattr(writer, style)(hand))
        assert str(Hand.parse(text)) == ".".join(hand), text


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_slip_gives_a_message_or_the_same_hands(layout):
    for seed in range(150):
        generator = Random(seed)
        hands = shuffled_hands(generator)
        text = Writer(seed).write(layout, hands)
        place = generator.randrange(len(text))
        slip = generator.choice(["", "\n", "\x00", "\x1b[", "ß", *"x.:-1( "])
        with suppress(WhistError):
            deal = Deal.parse(text[:place] + slip + text[place + 1 :])
            # A slip in a seat's name or a suit's may move cards, but never changes their number.
            assert [len(hand) for hand in deal] == [13] * 4


@pytest.mark.parametrize("piece", [" ", "S ", ".", "N:", "♠A", "(", "A", "N\n", "\tx", "1", "E "])
@pytest.mark.parametrize("count", [2_400, 200_000])
def test_endless_repetition_is_refused(piece, count):
    for parse in (Deal.parse, Card.parse):
        with pytest.raises(WhistError):
            parse("N: ♠ " + piece * count + "?")


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("S4, 2s;h10", "S4 S2 HT"),
        ("♠ 4 ♥\ufe0f A", "S4 HA"),
        ("KD DK", "DK DK"),
        ("spE hjKn ruD kl10", "SA HJ DQ CT"),
        ("D♦ ♦D", "DQ DQ"),
        ("", ""),
    ],
)
def test_a_list_of_cards_keeps_its_order(text, cards):
    assert [str(card) for card in parse_cards(text)] == cards.split()


def test_seats_and_suits_have_swedish_names():
    assert [Seat.parse(name) for name in ["nord", "O\u0308st", "Syd", "v"]] == list(Seat)
    assert [Suit.parse(name) for name in ["sp", "hjärter", "ru", "Klöver"]] == list(Suit)


def test_a_bare_d_needs_a_language_or_more_text():
    with pytest.raises(NotationError, match=r"ambiguous.*Give lang en or lang sv"):
        Hand.parse("S K D 5")
    assert str(Hand.parse("S K D 5", lang="en")) == "K..5."
    assert str(Hand.parse("S K D 5", lang="sv")) == "KQ5..."
    assert str(Hand.parse("S K D 5 C 2")) == "K..5.2"
    assert str(Hand.parse("S E K D 5")) == "AKQ5..."


@pytest.mark.parametrize(
    ("text", "hand"),
    [("SA HJ52", "A.J52.."), ("spA hj52", "A.52.."), ("hj Q5", ".Q5.."), ("HJ", ".J..")],
)
def test_other_suits_decide_what_hj_means(text, hand):
    assert str(Hand.parse(text)) == hand


def test_hj_alone_is_ambiguous():
    with pytest.raises(NotationError, match="hjärter"):
        Hand.parse("hj52")


def test_other_hands_decide_what_d_means():
    assert str(Deal.parse("N: S K D 5\nE: SQ2\nS: S43\nW: S76")) == "N:K..5. Q2... 43... 76..."


def test_kd_is_not_taken_for_a_diamond_in_swedish():
    with pytest.raises(NotationError, match="ambiguous"):
        Card.parse("KD", lang="sv")


@pytest.mark.parametrize("text", ["S E4 H D5 R 32 K 954", "A K Q J", "SA KH Q2D", "♠ A\nK 4"])
def test_a_hand_that_would_need_a_guess_is_refused(text):
    with pytest.raises(NotationError):
        Hand.parse(text)


def test_a_printed_diagram_may_have_notes_and_a_rose():
    text = """
    Board 7          ♠ A
    Dealer: West     ♥ 2
    Vul: None        ♦ -
                     ♣ -
    ♠ K        +-----+      ♠ Q
    ♥ 3        |  N  |      ♥ 4
    ♦ -        | W E |      ♦ -
    ♣ -        |  S  |      ♣ -
                     ♠ J
                     ♥ 5
                     ♦ -
                     ♣ -
    """
    assert str(Deal.parse(text)) == "N:A.2.. Q.4.. J.5.. K.3.."


def test_two_deals_are_not_taken_for_one():
    with pytest.raises(NotationError, match="more than one deal"):
        Deal.parse("N:A... K... Q... J...\nN:2... K... Q... J...")


def test_a_position_is_read_in_swedish():
    position = Position.from_pbn("V:E... D... Kn... 10...", "Väst", played="spE", lang="sv")
    assert str(position) == "N:Q... J... T... A... leader=W mode=spel played=SA"


def test_by_leader_takes_a_language():
    deal, solver = "N:E... D... Kn... 10...", Solver(threads=1)
    assert set(solver.by_leader(deal, lang="sv").values()) == {(1, 0)}
    with pytest.raises(NotationError):
        solver.by_leader(deal, lang="en")


def test_an_unknown_language_is_refused():
    with pytest.raises(NotationError, match="en or sv"):
        Deal.parse("N:A... K... Q... J...", lang="de")
