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


def test_a_byte_that_windows_1252_lacks_is_an_old_macs():
    assert [line.text for line in read_lines(io.BytesIO(b"\x81sa\nV\x8ast"))] == ["Åsa", "Väst"]


@pytest.mark.parametrize("filler", [0, 8000])
@pytest.mark.parametrize(
    ("declared", "encoding", "name"),
    [
        ("windows-1254", "cp1254", "I\u015f\u0131k Şahin"),
        ("Windows-1254", "cp1254", "Ayşe Doğan"),
        ("ISO-8859-1", "latin_1", "Þórður Öberg"),
        ("ISO-8859-1", "utf-8", "Märta Lindén"),
        ("UTF-8", "cp1252", "Märta Lindén"),
    ],
)
def test_a_name_is_read_in_a_file_that_declares_its_encoding(declared, encoding, name, filler):
    lines = [f"%Content-type: text/x-pbn; charset={declared}", *['[Site "?"]'] * filler, name]
    assert lines_of("\n".join(lines), encoding) == lines


@pytest.mark.parametrize("encoding", ["mac_roman", "cp1252"])
@pytest.mark.parametrize(
    "names", [("Åsa Öberg", "Björn Ek"), ("Märta Lindén", "Håkan Åström"), ("François", "Göran")]
)
def test_names_that_an_old_mac_saved_are_read(names, encoding):
    lines = [f'[{seat} "{name}"]' for seat, name in zip(("North", "South"), names, strict=True)]
    assert lines_of("\r".join(lines), encoding) == lines


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_is_refused_with_the_remedy(encoding):
    with pytest.raises(FormatError, match=r"line 1: .* in UTF-8"):
        lines_of("Väst", encoding)


@pytest.mark.parametrize("start", ["Contract: 4♥ X by N", "♠ A K", "“Åsa”", "┌─┐"])
def test_sound_utf_8_is_never_taken_for_another_encoding(start):
    lines = [start, "N:AQ.2.. 43.3.. 52.4.. K6.5.."]
    assert lines_of("\n".join(lines), "utf-8") == lines
