"""Positions from play, with the point that an independent reader found (model-labelled)."""

import pytest

from tests.analysis.why.test_causes import NOLL, checked_findings, stated

# The position, the costly card, facts that must be stated, and themes that would be wrong.
POINTS = {
    "partner sheds the card that blocks the exit": (
        f"N:.8765..8 ..T.QJ93 QJ96...2 ..9.7654 leader=S {NOLL}",
        "C2",
        "thrown=C8 exit=C2 victim=W",
        "",
    ),
    "a winner is cashed before the exit": (
        f"N:..JT8752. T.QJT9.A. KJ..K4.K2 72..963.4 leader=E {NOLL}",
        "ST",
        "cards=DA exit=ST winner=DA",
        "exit-card",
    ),
    "the top diamonds go first": (
        f"N:.K75.8.T75 A..T5.A832 .96.632.Q9 ..KJ9.KJ64 leader=W {NOLL}",
        "C4",
        "cards=DK suits=D",
        "low-card",
    ),
    "the lead gives a discard": (
        f"N:963.97.9. K7542...A JT.QT.7.Q A8.AKJ5.. leader=S {NOLL}",
        "CQ",
        "seat=W thrown=SA",
        "right-suit",
    ),
    "the hand with a winner to cash takes the lead": (
        f"N:AQ...J986 T.QJT.T8. .963..QT7 .K7542..3 leader=W played=C3 {NOLL}",
        "C6",
        "seat=N cards=SA winner=SA",
        "",
    ),
    "a high card is an entry to the exit": (
        f"N:8542...J642 T9..QJ9.QT8 KQ763.J5..9 .98762.T86. leader=S played=C9 {NOLL}",
        "DT",
        "under=D9",
        "",
    ),
    "the opponents cannot afford to duck": (
        f"N:K843... T65...8 2..QJ.Q Q7.A6.. leader=S played=S2 {NOLL}",
        "SQ",
        "ducker=N exit=C8",
        "",
    ),
    "the cards that keep the low one cost as much": (
        f"N:.4.QJ92.A Q8762...K .8.T.J642 .T97..975 leader=W {NOLL}",
        "C5",
        "exit=H7",
        "low-card",
    ),
    "partner's ace can be thrown after either lead": (
        f"N:AQ4.K..J943 KT872..T.T5 3..K765.AQ2 J965...K876 leader=S {NOLL}",
        "S3",
        "exit=D7",
        "partner-sheds",
    ),
    "opening the suit is one trick of four": (
        f"N:.AQ96.QT. AKJ5...K5 .JT7.J.42 QT.84.K9. leader=W {NOLL}",
        "H4",
        "cards=DK exit=D9",
        "leave-suit",
    ),
    "the lead is ducked all round": (
        f"N:KT72.T.AQJ93. QJ4.KJ.8652.A A86.AQ.KT4.98 953..7.K76432 leader=W {NOLL}",
        "D7",
        "winner=D7",
        "safe-trick",
    ),
    "the card to get under is the opponent's": (
        f"N:..AKJ762. Q4.3.T84. 98..95.A7 AK7632... leader=N played=D2,D4 {NOLL}",
        "D5",
        "over=D8",
        "",
    ),
    "every club costs, so the queen is no entry": (
        "N:KT.T.743.A52 J9.J9.K8.QT6 4.Q.QJT5.K87 AQ75.4.A962. leader=E",
        "CQ",
        "suit=C",
        "entry",
    ),
    "an opponent has to open the suit, and the ace is no entry": (
        "N:K9...AT AQ...J5 J...Q97 .64..K8 leader=N",
        "CA",
        "suit=C leader=E",
        "entry",
    ),
    "four tricks from the top need no squeeze": (
        "N:J752... AQ...AT K8..Q9. ..J.KQ9 leader=W played=CK,S2",
        "CT",
        "cards=C9",
        "squeeze",
    ),
    "a small card is the way across": (
        "N:J84.T4..K A.A9..986 9.KQ6.6.7 KT.J732.. leader=S played=D6,H2",
        "H4",
        "other=H4 entry=HQ",
        "guard",
    ),
    "a small card that scores late is no winner to keep": (
        "N:Q87.K85..98 AT.J93..J75 KJ9.4..AQT6 .AQT76..K42 leader=S",
        "C6",
        "cheap=CJ",
        "keep-winner",
    ),
    "third hand finesses": (
        "N:7..AT2.82 ..K9.A764 ..J853.J9 8..Q764.T leader=S played=D3,D4",
        "DA",
        "victim=W honour=DQ",
        "",
    ),
    "partner's honour is bare": ("N:...KT ...J9 6...Q ...A7 leader=N", "CK", "bare=CQ", ""),
    "a blocked suit takes no finesse": (
        "N:AQ.K.6.95 96.97..QT KT5...A63 J874.5..J leader=S",
        "CA",
        "entry=CA cards=SK",
        "finesse",
    ),
    "cashing gives up the stopper": (
        "N:..T.Q964 J5..A75. K..Q6.K7 ..J4.JT8 leader=E",
        "DA",
        "suit=D cards=DQ",
        "",
    ),
}


@pytest.mark.parametrize(("text", "card", "facts", "wrong"), POINTS.values(), ids=POINTS)
def test_the_point_is_stated(text, card, facts, wrong):
    findings = checked_findings(text, card)
    assert set(facts.split()) <= stated(*findings)
    assert not {str(each.theme) for each in findings} & set(wrong.split())
