from dataclasses import replace
from io import StringIO

import pytest

from whistsolver.analysis.formats import reader, source
from whistsolver.analysis.solving.picking import deals_in


def test_a_deal_given_as_text_is_read_once(monkeypatch):
    readings, read_boards = [], reader.read_boards

    def counting(*given, **named):
        readings.append(given)
        return read_boards(*given, **named)

    monkeypatch.setattr(reader, "read_boards", counting)
    (dealt,) = deals_in(source.Source("N: A... .A.. ..A. ...A"), None, None, print)
    assert dealt.board is None
    assert len(readings) == 1


@pytest.mark.parametrize("as_list", [False, True])
@pytest.mark.parametrize("lang", [None, "en", "sv"])
@pytest.mark.parametrize(
    "text",
    [
        "N:A... .A.. ..A. ...A",
        "W:AQ.2.. 43.3.. 52.4.. K6.5..",
        "S:2QA... 543... 876... KJT...",
        "E:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 T653.QT9.Q6.9874",
        "N:A... A... ..A. ...A",
        "N:AK... .A.. ..A. ...A",
        "N:AA... .AK.. ..AK. ...AK",
        "N:A.... .A.. ..A. ...A",
        "N:Q72.AJ85.K.KQJT3 AK8.643.A9842.65 J94.K72.JT753.A2 ...",
    ],
)
def test_a_pbn_string_is_the_board_that_the_readers_would_give(text, lang, as_list):
    def seen(boards):
        return [(replace(board, error=None), str(board.error)) for board in boards]

    read = reader.read_boards(StringIO(text), lang, as_list=as_list)
    assert seen(source.Source(text, lang).boards(as_list=as_list)) == seen(read)
