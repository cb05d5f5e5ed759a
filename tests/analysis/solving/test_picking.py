from whistsolver.analysis.formats import source
from whistsolver.analysis.solving.picking import deals_in


def test_a_deal_given_as_text_is_read_once(monkeypatch):
    readings, read_boards = [], source.read_boards

    def counting(*given, **named):
        readings.append(given)
        return read_boards(*given, **named)

    monkeypatch.setattr(source, "read_boards", counting)
    (dealt,) = deals_in(source.Source("N:A... .A.. ..A. ...A"), None, None, print)
    assert dealt.board is None
    assert len(readings) == 1
