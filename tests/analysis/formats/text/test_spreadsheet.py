import csv
import io
import json
from random import Random

import pytest

from tests.analysis.formats.samples import DEAL, boards
from tests.cli.running import whist, whist_json
from whistsolver import Deal, Mode, Seat, Suit
from whistsolver.analysis.formats import FormatError, read_boards

HANDS = dict(zip("nesw", DEAL[2:].split(), strict=True))
SWEDISH = str.maketrans({"A": "E", "Q": "D", "J": "Kn", "T": "10"})
SEATS = "North,East,South,West"
SETTINGS = f"Bricka,Dealer,Leader,Mode,Trumf,{SEATS}"


def sheet(text):
    return text.replace("|", "\n").format(D=DEAL, **HANDS)


def read(text, **options):
    return list(read_boards(io.BytesIO(sheet(text).encode()), **options))


def deals(text, **options):
    return [board.deal and str(board.deal) for board in read(text, **options)]


@pytest.mark.parametrize("as_list", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        SEATS + "|,{e},{s},{w}",
        SEATS + "|{n},{e},-,{w}",
        "North,East,South|{n},{e},{s}",
        '"Name, first",' + SEATS + "|Anna,{n},{e},{s},{w}",
        "Score, %;North;East;South;West|52;{n};{e};{s};{w}",
        "Name," + SEATS + '|"Berg, Anna",{n},{e},{s},{w}',
        "Score;North;East;South;West|52,5;{n};{e};{s};{w}",
        "Note," + SEATS + '|"one, ♠A|two",{n},{e},{s},{w}',
        'deal,note|{D},"one||two"',
        "2026;Club night;|id;deal;note|1;{D};",
        "2026;Club night;|id;layout;note|1;{D};",
        "Deal;;|;;|id;deal;note|1;{D};|;;",
        "sep=;|North;East;South;West|{n};{e};{s};{w}",
        "West hand,North hand,South hand,East hand|{w},{n},{s},{e}",
        "Väst;Syd;Öst;Nord|{w};{s};{e};{n}",
        "Västs hand\tSyds kort\tHand Ö\tNordhand|{w}\t{s}\t{e}\t{n}",
        "hand_w,North's hand,S,EastHand|{w},{n},{s},{e}",
        "North,North hand,East hand,South hand,West hand|Anna,{n},{e},{s},{w}",
        SEATS + ",Deal|Anna,Bo,Ed,Ted,{D}",
        "Deal," + SEATS + "|7,{n},{e},{s},{w}",
        "West North East South|{w} {n} {e} {s}",
        SEATS + "|♠Q72 ♥AJ85 ♦K ♣KQJ103,{e},S J94 H K72 D JT753 C A2,{w}",
        'id,deal|1,"N:{n}, {e}, {s}, {w}"',
        'id,deal|1,"North: {n}|East: {e}|South: {s}|West: {w}"',
        "link,deal|https://example.org/handviewer.html?n=SA,{D}",
        "id,deal|#N/A,{D}",
        "7;52,5;{D}",
        '{{"id": 7, "deal": "{D}"}}',
    ],
)
def test_the_one_deal_is_read(text, as_list):
    assert deals(text, as_list=as_list) == [DEAL]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,deal|#N/A,#N/A|2,{D}", "line 2: '#N/A,#N/A' is not a deal"),
        ("id,deal|first,none|2,{D}", "line 2: 'first,none' is not a deal"),
        ("id,layout|first,none|2,{D}", "line 2: 'first,none' is not a deal"),
        ("deal|#N/A|{D}", "line 2: '#N/A' is not a deal"),
        ("deal|none|{D}", "line 2: 'none' is not a deal"),
        ("id,deal|1,{D}\tmore|2,{D}", "^line 2: "),
        (SEATS + "|{n},,,{w}|{n},{e},{s},{w}", "^line 2: A deal needs four hands"),
        ("1,NULL|2,{D}", "line 1: '1,NULL' is not a deal"),
        ("id,deal|1,{n} {e} {s} {w}|2,{D}", "the hands have no seat"),
        ("id,a,b|1,{D},E:{n} {e} {s} {w}|2,{D},", "two different deals"),
        (SEATS + ",deal|{e},{s},{w},{n},{D}|,,,,{D}", "two different deals"),
        ('id,deal|"1,{D}|2,{D}', "line 2: a quote"),
        ('deal,note|{D},"open|{D},shut"', "line 2: a quote"),
        (SEATS + "|{e},{s},{w}|{n},{e},{s},{w}", "3 cells, but there are 4 headings"),
        (SEATS + "|,{n},{e},{s},{w}|{n},{e},{s},{w}", "5 cells, but there are 4 headings"),
        (SEATS + "|#REF!,{e},{s},{w}|{n},{e},{s},{w}", "column 'North': '#REF!' is not a hand"),
        (f"id,{SEATS}" + "|{n},{e},{s},{w},|2,{n},{e},{s},{w}", "column 'id': .* is a hand"),
    ],
)
def test_a_faulty_row_keeps_its_place(text, message):
    faulty, sound = read(text, as_list=True)
    assert (faulty.deal, sound.number, str(sound.deal)) == (None, "2", DEAL)
    with pytest.raises(FormatError, match=message):
        raise faulty.error


def test_two_columns_for_one_seat_are_refused():
    with pytest.raises(FormatError, match="line 1: the columns 'North' and 'Nord' mean the same"):
        read(SEATS + ",Nord|{n},{e},{s},{w},{e}")


def test_joined_files_each_go_by_their_own_headings():
    text = SEATS + "|{n},{e},{s},{w}|" + SEATS + "|{n},{e},{s},{w}|W,S,E,N|{w},{s},{e},{n}"
    assert deals(text) == [DEAL] * 3


def test_captions_and_an_auction_make_no_spreadsheet():
    (board,) = read("West\tNorth\tEast\tSouth|1H\tPass\tPass\tPass|Board 3, dealer West, {D}")
    assert (board.number, board.dealer, str(board.deal)) == ("3", Seat.WEST, DEAL)


def test_the_columns_may_be_left_unread():
    text = SETTINGS + "|7,W,S,noll,H,,,,|8,W,S,noll,H,{n},{e},{s},{w}"
    _, second = read(text, use_columns=False)
    assert (second.notes, second.number) == ((), "2")
    assert (second.dealer, second.leader, second.mode, second.trump) == (None,) * 4


def test_the_columns_are_read():
    rows = ["7.0,Väst,S,noll,hj", ",,,,NT", "9,X,S,spel,H", "10,N,S,#N/A,H", "11,N,S,spel,H,x"]
    text = SETTINGS + "".join(f"|{row},{{n}},{{e}},{{s}},{{w}}" for row in rows)
    full, empty, *faulty = read(text)
    assert [(b.number, b.dealer, b.leader, b.mode, b.trump, b.notes) for b in (full, empty)] == [
        ("7", Seat.WEST, Seat.SOUTH, Mode.NOLLSPEL, Suit.HEARTS, ()),
        ("2", None, None, None, None, ()),
    ]
    assert [str(board.error)[:24] for board in faulty] == [
        *("line 4: column 'Dealer':", "line 5: column 'Mode': '", "line 6: the row has 10 c")
    ]
    assert [board.number for board in faulty[:2]] == ["9", "10"]


def test_a_hand_that_is_left_out_stays_at_its_seat_and_is_told_of():
    text = sheet(SEATS + "|,{e},{s},{w}")
    assert whist_json("solve -", stdin=text)["tricks"]["ns"] == 9
    assert "North's hand is not given" in str(boards(text)[0].notes[0])


def test_each_row_of_a_batch_starts_as_its_columns_say():
    starts = [("S", "spel", None), ("S", "nollspel", None), ("W", "spel", None), ("W", "spel", "H")]
    text = "deal,leader,mode,trump\n" + "".join(
        f"N:AQ... 43... 52... K6...,{leader},{mode},{trump or ''}\n"
        for leader, mode, trump in starts
    )
    rows = map(json.loads, whist("batch -", stdin=text).stdout.splitlines())
    assert [(row["leader"], row["mode"], row["trump"]) for row in rows] == starts


AWKWARD = [
    *("", "Berg, Anna", "52,5", "a;b", "a\tb", "a|b", 'say "hi"', '"', "one\ntwo", "one\r\n\r\n"),
    *("#N/A", "#7", "=1+1", "North", "Öst", "1.2.2026", " padded ", "wait...", "'", "N: Anna"),
]
NAMES = [
    ("North", "East", "South", "West"),
    ("N", "E", "S", "W"),
    ("nord", "öst", "syd", "väst"),
    ("North hand", "East hand", "South hand", "West hand"),
]


@pytest.mark.parametrize("seed", range(300))
def test_random_deals_come_back_from_any_dialect(seed):
    random = Random(seed)
    wanted = [Deal.random(random, cards=random.choice([2, 13, 13])) for _ in range(4)]
    seats, deal_name = random.choice(NAMES), random.choice(["deal", "Giv", "PBN", None, None, None])
    others = random.sample(["id", "Name, first", "Score, %", "a;b", "two\nlines", ""], seed % 4)
    headings = [*([deal_name] if deal_name else seats), *others]
    random.shuffle(headings)
    text = io.StringIO()
    writer = csv.writer(
        text,
        delimiter=random.choice(",;\t|"),
        quoting=random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
        lineterminator=random.choice(["\n", "\r\n"]),
    )
    writer.writerows([["2026", "Club night", ""], []][: random.randrange(3)])
    writer.writerow(headings)
    for deal in wanted:
        hands = [str(hand).translate(SWEDISH if seats[0] == "nord" else {}) for hand in deal]
        cells = {deal_name: str(deal), **dict(zip(seats, hands, strict=True))}
        writer.writerow([cells.get(name) or random.choice(AWKWARD) for name in headings])
    data = text.getvalue().encode(random.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    assert [board.deal for board in boards(data)] == wanted, text.getvalue()


def test_rows_are_read_as_they_are_asked_for():
    stream = io.BytesIO(sheet("id,deal" + "|1,{D}" * 20_000).encode())
    assert str(next(read_boards(stream)).deal) == DEAL
    assert stream.tell() < len(stream.getvalue()) / 5


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("North,East,South|{n},{e},{s}|East,South,West|{e},{s},{w}", [DEAL, DEAL]),
        (SEATS + "|{n},{e},{s},{w}|Me,West,North,East|{s},{w},{n},{e}", [DEAL, None]),
        (SEATS + "|{n},{e},{s},{w}|id,deal|1,{D}", [DEAL, DEAL]),
        ("Dealer,Leader,Declarer,Winner,deal|N,E,S,W,none|N,E,S,W,{D}", [None, DEAL]),
        (SEATS + "|Q72 AJ85 K KQJT3,AK8 643 A9842 65,J94 K72 JT753 A2,T653 QT9 Q6 9874", [DEAL]),
        ('id,deal|1,"[Deal ""{D}""]"', [DEAL]),
    ],
)
def test_headings_are_told_from_rows(text, expected):
    assert deals(text) == expected


def test_a_failed_formula_in_a_lone_column_is_no_hand():
    first, second = read("deal|#N/A|{D}")
    assert "'#N/A' is not a deal" in str(first.error)
    assert str(second.deal) == DEAL


@pytest.mark.parametrize("text", ["deal,id|# {D},1|{D},2", "deal,id|{D},2|# {D},1"])
def test_a_comment_that_holds_a_deal_is_noted(text):
    [board] = read(text)
    assert "is not read as part of a deal" in str(board.notes[0])


@pytest.mark.parametrize("as_list", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "id,deal|# 1,{D}|2,{D}",
        "id,deal|1,{D}|# 2,{D}",
        "# id;deal|# 1;{D}|# 2;{D}",
        "# 1,{D}|# 2,{D}",
        f"Name,{SEATS}" + "|# one,{n},{e},{s},{w}" * 2,
    ],
)
def test_a_label_may_start_like_a_comment(text, as_list):
    assert deals(text, as_list=as_list) == [DEAL, DEAL]


@pytest.mark.parametrize(
    "text",
    [
        'note,deal|"see|[Event ""Club""]|there",{D}|x,{D}',
        'deal,note|{D},x|{D},"see|% PBN 2.1"',
        'id,deal|1,"[Event ""Club""]|[Deal ""{D}""]"|2,{D}',
    ],
)
def test_a_quoted_cell_may_have_a_line_like_a_tag(text):
    assert deals(text) == [DEAL, DEAL]


@pytest.mark.parametrize("quote", ["", '"'])
@pytest.mark.parametrize("before", ["", "|{D},short"])
def test_a_cell_past_the_limit_costs_its_row(before, quote):
    long = quote + "word " * 30_000 + quote
    *_, faulty, sound = read("deal,note" + before + "|{D}," + long + "|{D},short")
    assert "a cell may have at most 131,072 characters" in str(faulty.error)
    assert str(sound.deal) == DEAL
