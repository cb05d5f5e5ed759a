import io
from itertools import islice
from random import Random

import pytest

from whistsolver import Seat
from whistsolver.analysis.formats import FormatError, read_boards
from whistsolver.analysis.formats.lines import read_lines
from whistsolver.analysis.formats.pbn.games import read_games
from whistsolver.analysis.formats.pbn.tokens import Tokenizer

ONE, TWO = "N:A... K... Q... J...", "N:.A.. .K.. .Q.. .J.."
FIRST = f'[Board "7"]\n[Dealer "S"]\n[Deal "{ONE}"]\n'
SECOND = f'[Board "8"]\n[Dealer "W"]\n[Deal "{TWO}"]\n'
BOTH = [("7", Seat.SOUTH, ONE), ("8", Seat.WEST, TWO)]


def boards(data):
    return list(read_boards(io.BytesIO(data if isinstance(data, bytes) else data.encode())))


def summary(data):
    return [(board.number, board.dealer, str(board.deal)) for board in boards(data)]


def games(text):
    return list(read_games(Tokenizer(read_lines(io.BytesIO(text.encode())))))


QUIRKS = {
    "a blank line between games": f"{FIRST}\n{SECOND}",
    "a space on the blank line": f"{FIRST} \n{SECOND}",
    "no line between games": FIRST + SECOND,
    "no line between games, deal last but one": f'{FIRST}[Result "9"]\n{SECOND}[Result "9"]',
    "a repeated header": f'% PBN 2.1\n{FIRST}\n% PBN 2.1 {{ [Board "1"]\n{SECOND}',
    "a repeated tag": f'{FIRST}[Dealer "N"]\n\n{SECOND}',
    "tags on one line": f"{FIRST.replace(chr(10), ' ')}\n\n{SECOND}",
    "a tag over several lines": FIRST.replace('[Dealer "S"]', '[\n Dealer\n"S"\n]') + SECOND,
    "spaces inside a value": FIRST.replace('"S"', '"S "') + SECOND,
    "lower-case names": FIRST.replace("Deal", "deal") + SECOND,
    "a blank line in a comment": FIRST.replace("[Dealer", "{\n\n}\n[Dealer") + SECOND,
    "a tag in a comment": f'{{[Board "1"]}} ; [Board "2"]\n{{\n[Board "3"]\n}}\n{FIRST}{SECOND}',
    "a nested comment": f"{FIRST}{{\nouter {{inner}}\n}}\n\n{SECOND}",
    "an unclosed comment": f"{FIRST}{{ never closed\n\n{SECOND}",
    "comment marks in a value": f'[Event "a;b {{c"]{FIRST}{SECOND}',
    "comment marks in a table": f'[Table "x"]\n1 "a {{" "[b"\n{FIRST}{SECOND}}}',
    "quotes that are not escaped": f'[Event "The "Big" Cup"] {FIRST}{SECOND}',
    "a value that ends in a backslash": f'[Site "C:\\"] {FIRST}{SECOND}',
    "a malformed tag of no importance": f"[Event oops\n{FIRST}{SECOND}",
    "a game with no deal": f'[Event "x"]\n\n{FIRST}{SECOND}',
    "a blank line after every line": f"{FIRST}\n{SECOND}".replace("\n", "\n\n"),
    "curled quotes": FIRST.replace(' "', " “").replace('"]', "”]") + SECOND,
    "a title, and prose between games": f"Last night\n\n{FIRST}\nand then\n\n{SECOND}",
    "a link in the header": f"% https://example.org/handviewer.html?n=SA\n{FIRST}{SECOND}",
    "colour codes": f"\x1b[1;31m{FIRST}\x1b[0m{SECOND}",
    "a first bracket that was not copied": FIRST[1:] + SECOND,
    "a DOS end-of-file mark": f"{FIRST}{SECOND}\x1a",
}


@pytest.mark.parametrize("text", QUIRKS.values(), ids=QUIRKS.keys())
def test_both_boards_are_read_despite(text):
    assert summary(text) == BOTH


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_common_encoding_and_line_end_is_read(encoding, line_end):
    text = f"{FIRST}\n{SECOND}".replace('"7"', '"7Ö"').replace("\n", line_end)
    found = boards(text.encode(encoding))
    assert [(board.number, board.line) for board in found] == [("7Ö", 3), ("8", 7)]


@pytest.mark.parametrize("shift", range(3))
def test_a_windows_line_end_counts_once_wherever_the_reads_fall(shift):
    (board,) = boards("%" * shift + "%\r\n" * 30_000 + FIRST)
    assert board.line == 30_003


def test_a_hash_copies_the_previous_game_and_two_hashes_carry_on():
    dealers = ['[Dealer "S"]', '[Dealer "#"]', "", '[Dealer "##W"]', "", "", '[Dealer "E"]', ""]
    text = "".join(f'{dealer}[Deal "{ONE}"]\n\n' for dealer in dealers)
    assert "".join(str(board.dealer or "-") for board in boards(text)) == "SS-WWWE-"


def test_a_board_without_a_number_gets_its_place_in_the_file():
    text = f'[Deal "{ONE}"]\n[Deal "{TWO}"]\n[Board "?"][Dealer ""]'
    assert summary(text) == [("1", None, ONE), ("2", None, TWO)]


def test_hidden_hands_give_no_deal_and_no_error():
    (board,) = boards('[Deal "N:A... - Q... -"]')
    assert (board.deal, board.error) == (None, None)


def test_three_full_hands_give_the_fourth():
    suit = "AKQJT98765432"
    (board,) = boards(f'[Deal "E:{suit}... - ..{suit}. ...{suit}"]')
    assert str(board.deal.south) == f".{suit}.."


def test_a_section_belongs_to_its_tag_and_escapes_are_undone():
    (game,) = games('[Event "a \\"b\\" \\\\"]\n[Play "W"]\nSK {why} H3\tS4 ; no\n*\n[Result "9"]')
    assert game.find("Event").value == 'a "b" \\'
    assert game.find("Play").section == [(3, "SK"), (3, "H3"), (3, "S4"), (4, "*")]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("K...", "A...", "line 3: North and East both hold SA"),
        ('J..."]', "J", "line 3: the tag is malformed"),
        ('"S"', '"Q"', "line 2: 'Q' is not a seat"),
    ],
)
def test_a_faulty_board_names_its_line_and_the_next_is_still_read(old, new, message):
    faulty, sound = boards(f"{FIRST.replace(old, new)}\n{SECOND}")
    assert (faulty.number, faulty.deal is None) == ("7", "line 3" in message)
    assert str(faulty.error).startswith(message)
    assert str(sound.deal) == TWO


def test_a_list_of_deal_strings_is_recognised():
    first, faulty, last = boards(f"\n{ONE}\n\nN:A...\n{TWO}")
    assert (str(first.deal), str(last.deal), last.number) == (ONE, TWO, "3")
    assert str(faulty.error).startswith("line 4: A deal needs four hands")


class Endless(io.RawIOBase):
    def __init__(self, text):
        self.data = text.encode()
        self.position = 0

    def readinto(self, buffer):
        start = self.position % len(self.data)
        repeats = len(buffer) // len(self.data) + 2
        buffer[:] = (self.data * repeats)[start : start + len(buffer)]
        self.position += len(buffer)
        assert self.position < 5_000_000, "the reader went on past its limits"
        return len(buffer)


def test_boards_come_before_the_file_ends():
    found = islice(read_boards(Endless(FIRST + "\n")), 3)
    assert [board.line for board in found] == [3, 7, 11]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\0", "line 1: this is binary data"),
        ("x", "line 1: a line may have at most"),
        (f'[Note "{"x" * 200}"]\n', "line 1: a game may have at most"),
    ],
    ids=["binary", "line", "game"],
)
def test_endless_input_is_refused(text, message):
    with pytest.raises(FormatError, match=message):
        next(read_boards(Endless(text)))


def test_a_damaged_file_gives_boards_or_errors_at_lines_that_exist():
    generator = Random(1)
    for _ in range(500):
        text = list(generator.choice(list(QUIRKS.values())))
        for _ in range(4):
            text[generator.randrange(len(text))] = generator.choice(["", *'[]{}";%#\\\n -:.'])
        lines = "".join(text).split("\n")
        for board in boards("\n".join(lines)):
            assert set("[]") & set(lines[board.line - 1])
            assert board.error is None or str(board.error).startswith("line ")
