"""Labels that are not plain seats, and what is said about a slip."""

import pytest

from whistsolver import Deal, Hand, WhistError
from whistsolver.analysis.formats.text.typed import read_typed_boards
from whistsolver.deal import read_deal

DEAL = "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874"
SWEDISH = """\
N: sp D 7 2, hj E Kn 8 5, ru K, kl K D Kn 10 3
Ö: sp E K 8, hj 6 4 3, ru E 9 8 4 2, kl 6 5
S: sp Kn 9 4, hj K 7 2, ru Kn 10 7 5 3, kl E 2
V: sp 10 6 5 3, hj D 10 9, ru D 6, kl 9 8 7 4"""
IN_ROWS = SWEDISH.replace(": ", ":\n").replace(", ", "\n")
DOTTED = "N: Q72.AJ85.K.KQJT3\nE: AK8.643.A9842.65\nS: J94.K72.JT753.A2\nW: T653.QT9.Q6.9874"


def read(text):
    found = read_deal(text)
    return str(found.deal), [str(note) for note in found.notes]


def refusal(text):
    with pytest.raises(WhistError) as error:
        Deal.parse(text)
    return str(error.value)


@pytest.mark.parametrize("text", [SWEDISH, IN_ROWS, DOTTED], ids=["line", "rows", "dotted"])
@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        ("S:", "Jag:", "'Jag' is read as South, the only seat not named."),
        ("S:", "Me", "'Me' is read as South, the only seat not named."),
        ("S:", "Spelare 3:", "'Spelare 3' is read as South, the only seat not named."),
        ("S:", "Anna-Lena B.:", "'Anna-Lena B.' is read as South, the only seat not named."),
        ("N:", "Ada:", "'Ada' is read as North, the only seat not named."),
        ("W:", "Wset:", "'Wset' is read as West, the only seat not named."),
        ("W:", "Väst Anna:", "'Väst Anna' is read as West."),
        ("N:", "Bo (nord):", "'Bo (nord)' is read as North."),
    ],
)
def test_a_label_is_read_and_noted(text, old, new, note):
    assert read(text.replace("V:", "W:").replace(old, new)) == (DEAL, [note])


@pytest.mark.parametrize("label", ["S:", "Jag:", "Me:", "Syd Anna:"])
def test_a_card_typed_twice_is_found_under_any_label(label):
    text = SWEDISH.replace("S:", label).replace("hj K 7 2", "hj Kn 7 2")
    assert refusal(text) == "line 3: North and South both hold hjKn. It is also on line 1."


@pytest.mark.parametrize("place", range(4))
def test_a_short_hand_may_have_an_odd_label(place):
    lines = ["E: ♠43 ♥3", "S: ♠52 ♥4", "W: ♠K6 ♥5"]
    lines.insert(place, "Me: ♠AQ ♥2")
    deal, notes = read("\n".join([*lines, "Lead: ♠4"]))
    assert (deal, len(notes)) == ("N:AQ.2.. 43.3.. 52.4.. K6.5..", 1)


def test_a_heading_beside_another_may_be_odd():
    text = "North\n♠A\nWset     East\n♠K       ♠Q\nSouth\n♠J"
    assert read(text)[0] == "N:A... Q... J... K..."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SWEDISH.replace("S:", "Jag:").rsplit("\n", 1)[0], "line 3: 'Jag' is not a seat"),
        (SWEDISH.replace("S:", "Jag:").replace("N:", "Du:"), "line 1: 'Du' is not a seat"),
        (DOTTED + "\nAnna: J94.K72.JT753.A2", "line 5: 'Anna' is not a seat"),
        (SWEDISH.replace("ru D 6", "ru Q 6"), "line 4: West's hand: 'Q' in the diamonds of 'sp 10"),
        (IN_ROWS.replace("ru D 6", "ru q 6"), "line 19: West's hand: 'q' in the diamonds of 'ru q"),
        (DOTTED.replace("A2", "E2"), "line 3: South's hand: 'E' .* mixes English and Swedish"),
        ("N: ♠ Q\nE: ♠ 2\nS: ♠ E\nW: ♥ Q", "line 3: South's hand: 'E' .* mixes English and"),
        (SWEDISH.replace("K 7 2", "K z 2"), "line 3: South's hand: 'z' in the hearts of 'sp Kn"),
        (IN_ROWS.replace("hj K 7 2", "hj K 7 7"), "line 13: South's hand: hj7 is listed twice"),
        (IN_ROWS.replace("kl 6 5", "kl 6"), "line 7: The hands .* East has 12"),
        ("N: ♥10\nE: ♥2\nS: ♥10\nW: ♥3", "line 3: North and South both hold ♥10"),
    ],
)
def test_an_error_names_the_cause_its_line_and_the_text_as_typed(text, message):
    with pytest.raises(WhistError, match=message):
        Deal.parse(text)


def test_a_board_has_the_faults_line_and_the_notes():
    text = f"{DEAL.rsplit(' ', 1)[0]}\n\n{SWEDISH.replace('ru D 6', 'ru Q 6')}"
    first, second = read_typed_boards(enumerate(text.splitlines(), 1))
    assert list(map(str, first.notes)) == ["West's hand is not given, so it has the 13 cards left."]
    assert (second.line, second.error.line) == (3, 6)


@pytest.mark.parametrize(
    "line", ["Nice deal, K...", "Saved on 2024.03.05.12", "Best: ♠A ♥K", "Notes:"]
)
def test_other_text_is_no_hand(line):
    assert read(f"{line}\n{SWEDISH}\n{line}") == (DEAL, [])


def test_words_before_a_string_do_not_hide_it():
    assert read(f"Try this {DEAL}") == (DEAL, ["'Try this' before the deal is passed over."])


@pytest.mark.parametrize("text", [DEAL + ".", DOTTED + ".", DEAL.replace("T3 ", "T3. ")])
def test_a_dot_too_many_at_the_end_is_passed_over(text):
    assert read(text) == (DEAL, [])
    assert str(Hand.parse("T653.QT9.Q6.9874.")) == "T653.QT9.Q6.9874"


def test_the_other_hands_must_settle_which_dot_is_too_many():
    assert read("N:A.K..2. ...AKQ 234... ..432.")[0] == "N:A.K..2 ...AKQ 432... ..432."
    assert "a dot too many" in refusal("N:A.K..2. ...AKQ 234... ..543.")


@pytest.mark.parametrize("deal", [DEAL, DOTTED])
@pytest.mark.parametrize(
    "line",
    ["I held J94.K72.JT753.A2 and lost.", "Jag hade ♠J94 ♥K72 ♦JT753 ♣A2", "% J94.K72.JT753.A2"],
)
def test_a_hand_in_a_sentence_or_a_comment_beside_a_deal_is_noted(deal, line):
    note = "{!r}, on line {}, is not read as part of a deal."
    assert read(f"{line}\n{deal}") == (DEAL, [note.format(line, 1)])
    assert read(f"{deal}\n\n{line}") == (DEAL, [note.format(line, deal.count("\n") + 3)])


@pytest.mark.parametrize("label", ["Syd -", "Syd har", "Jag har", "Västs partner:"])
def test_a_hand_may_follow_a_dash_or_a_verb(label):
    text = SWEDISH.replace("S:", label)
    assert read(text)[0] == DEAL
    assert "South and West both hold sp5" in refusal(text.replace("Kn 9 4", "Kn 9 5"))


def test_a_dash_before_the_spades_is_a_void_only_where_suits_come_last():
    assert str(Hand.parse("- ♠AK ♥Q ♦32 ♣")) == "AK.Q.32."
    assert str(Hand.parse("-♠ AK♥ Q♦ 32♣")) == ".AK.Q.32"


@pytest.mark.parametrize("hand", ["J94 K72 JT753 AZ", "J94.K72.JT753"])
def test_a_damaged_hand_under_an_odd_label_is_not_replaced(hand):
    text = DOTTED.replace("S: J94.K72.JT753.A2", f"Me: {hand}")
    assert refusal(text).startswith("line 3: South's hand")


@pytest.mark.parametrize("label", ["West's partner", "Left of North"])
def test_a_seat_that_only_places_another_is_not_the_hands_own(label):
    assert read(DOTTED.replace("E:", f"{label}:"))[0] == DEAL


def test_the_play_after_three_hands_is_not_the_fourth():
    three = DOTTED.rpartition("\n")[0]
    assert read(f"{three}\nPlay: D4 D5 DQ DK C3 C5 CA C4 S4 S3 SQ SK")[0] == DEAL
