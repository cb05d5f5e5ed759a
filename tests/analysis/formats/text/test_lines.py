import io

import pytest

from whistsolver.analysis.formats import FormatError
from whistsolver.analysis.formats.lines import read_lines

MARKED = ["\ufeff" + name for name in ("utf-8", "utf-16-le", "utf-16-be")]


def lines_of(text, encoding):
    mark = encoding[0] if encoding in MARKED else ""
    data = (mark + text).encode(encoding.removeprefix(mark))
    return [line.text for line in read_lines(io.BytesIO(data))]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", *MARKED])
@pytest.mark.parametrize(
    "text",
    [
        *("Ö", "Öst", "Väst: E.D..Kn", "Öst\xa0.Q..Q", "Nord;Öst;Syd;Väst", "å;;;;;;;;", "é"),
        *(
            "“Åsa” \u2013 kväll…",
            "Ö …",
            '"Ö"',
            "[Ö]",
            "%Ö",
            "€ä",
            "\xa0Ö",
            "½ Ö",
            "N:A... K... Q... J...",
        ),
    ],
)
def test_short_swedish_text_is_read_in_each_encoding(text, encoding):
    assert lines_of(text, encoding) == [text]
    assert lines_of(f"{text}\r\n{text}\n", encoding) == [text, text]


@pytest.mark.parametrize("encoding", ["utf-8", *MARKED])
@pytest.mark.parametrize("shift", range(4))
def test_no_character_is_cut_between_two_reads(encoding, shift):
    lines = ["♠" + "x" * shift, *["♠♥Ö🂡♦♣ä🂡"] * 9000]
    assert lines_of("\n".join(lines), encoding) == lines


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", *MARKED])
def test_the_first_swedish_letter_may_come_late(encoding):
    assert lines_of("North\n" * 30_000 + "Väst", encoding)[-2:] == ["North", "Väst"]


def test_a_byte_that_windows_1252_lacks_does_not_stop_the_file():
    assert [line.text for line in read_lines(io.BytesIO(b"\x81\nV\xe4st"))][1] == "Väst"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_is_refused_with_the_remedy(encoding):
    with pytest.raises(FormatError, match=r"line 1: .* in UTF-8"):
        lines_of("Väst", encoding)
