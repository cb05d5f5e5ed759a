import io
import zipfile

import pytest

from tests.analysis.formats.samples import DEAL, RECORD, one_board
from tests.cli.running import refusal

HANDS = [hand.split(".") for hand in DEAL[2:].split()]
BRI = "".join(
    f"{13 * suit + 'AKQJT98765432'.index(rank) + 1:02}"
    for hand in HANDS[:3]
    for suit, ranks in enumerate(hand)
    for rank in ranks
).encode()
RBN = "T Club night\nB 1\nH N:" + ":".join(DEAL[2:].split()[:3]) + ":\nA NZ:1CPPP\n"


def dge(signs):
    return b"".join(
        bytes([signs[suit]]) + hand[suit].encode() for hand in HANDS for suit in range(4)
    )


def archive(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as opened:
        for name, content in files.items():
            opened.writestr(name, content)
    return data.getvalue()


FILES = [
    (archive({"[Content_Types].xml": "<a>\n</a>", "xl/workbook.xml": ""}), ".xlsx", "CSV"),
    (archive({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), ".ods", "CSV"),
    (archive({"word/document.xml": ""}), ".docx", "plain text"),
    (archive({"deals.pbn": RECORD}), "zip archive", "PBN"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls", "CSV"),
    (b"%PDF-1.7\n", "PDF", "plain text"),
    (BRI + b" " * 32 + bytes(18), ".bri", "PBN"),
    (dge(b"\x06\x03\x04\x05") + bytes(60), ".dge", "PBN"),
    (BRI + dge(b"\xaa\xa9\xa8\xa7") + b"YN1  1 1  ", ".dup", "PBN"),
    (RBN.encode(), "RBN", "PBN"),
    (b"% RBN 3.1\nB 1\n", "RBN", "PBN"),
]


@pytest.mark.parametrize(("data", "kind", "remedy"), FILES, ids=[file[1] for file in FILES])
def test_a_refusal_names_the_kind_of_file_and_what_to_save_it_as(data, kind, remedy):
    what, _, advice = refusal("show -", stdin=data).partition("Save")
    assert kind in what
    assert remedy in advice


def test_a_record_may_quote_rbn():
    assert str(one_board(f"{{\n{RBN}}}\n{RECORD}").deal) == DEAL
