"""Positions from play, in which something is true of one line and yet is not the cause."""

import pytest

from tests.analysis.why.test_causes import NOLL, checked_findings, stated

OVERTAKE = (
    f"N:KT972..543.J8 Q.97654.KQ6.T 8653.A82.T7.Q J4.QJ.AJ982.K leader=W played=S4,S2,SQ {NOLL}"
)
SIDE_ISSUE = f"N:K.K3.AKQ. .T7.J.AT6 .AJ86.3.J .Q9542..Q leader=S {NOLL}"

# The position, the costly card, and a fact that no sentence may state.
BESIDE_THE_POINT = {
    "partner wins the trick in both lines": (
        f"N:.75.Q97.K9874 JT7.J8.K8.AQJ 83.KT9.JT4.32 .AQ6432.A.T65 leader=S played=S3 {NOLL}",
        "DA",
        "exit=H8",
    ),
    "overtaking on the last trick": (OVERTAKE, "S8", "number=10"),
    "thrown later in the other line": (
        f"N:QJT72.Q92.. 8654...T973 K.8654.9.K8 A93.J7..Q65 leader=S {NOLL}",
        "H6",
        "thrown=HQ",
    ),
    "thrown sooner in the other line": (
        f"N:JT7.5.9.T87 .QJ.65.K653 92.T984..J9 .K2.KT.AQ42 leader=S {NOLL}",
        "S2",
        "thrown=H9",
    ),
    "thrown without the void too": (
        f"N:..KJ986.T86 986.6.Q.J93 .QJ82.2.A75 Q.AKT94.75. leader=E played=S9 {NOLL}",
        "CA",
        "thrown=HQ",
    ),
    "thrown after the trick is won": (
        f"N:.T.K2.K QT84... 9..J9.Q ..QT43. leader=N {NOLL}",
        "D2",
        "thrown=D9",
    ),
    "any card goes under the ace": (
        f"N:.K4..KJ93 .AT8752.. .63..8654 .9.54.A72 leader=E played=H2 {NOLL}",
        "H3",
        "over=HA",
    ),
    "driven out as soon in both": (
        "N:AQ86..754.8 K942.93.J.9 T75..6.QJ62 J..Q982.AT7 leader=N",
        "C8",
        "stopper=CA",
    ),
    "the same hand opens the suit": (
        "N:T.98732.9.62 AJ54.K.T.AKQ 832.QJT.8.94 9.A65..JT875 leader=N",
        "D9",
        "leader=E",
    ),
    "the honour drops": (
        "N:QT.KT92.KJ2. A96.QJ7.T75. K75.5.AQ984. J842.A86.63. leader=N",
        "HT",
        "honour=DT",
    ),
    "a low lead costs as much": (
        "N:T2.96.J.8752 9653..KT.QJ3 AQJ74.Q875.. K8.JT4.98.96 leader=S",
        "HQ",
        "spent=HQ",
    ),
    "one trick of five": (
        "N:K8742.7532..9 AJ6.J84.92.T7 T.Q96.Q43.K83 Q95..AKJT876. leader=E",
        "C7",
        "honour=CT",
    ),
    "one trick in two suits": (
        "N:96..KJ.K86 QT..AQ9.J2 AK7..T6.97 J854...AQT leader=E",
        "D9",
        "thrown=S4",
    ),
    "the worse card wins the trick": (
        "N:..K.Q ...J9 ...A7 .9.7. leader=E played=CJ",
        "CA",
        "fewer=1",
    ),
    "any other suit will do": (
        "N:JT82.KJ86..K5 K75.T.93.AJ96 A643.AQ9..Q87 Q9.754.Q.T432 leader=E",
        "C6",
        "entry=CA",
    ),
    "another card gets across too": (
        "N:.Q63.K984.QJ6 975.JT52..KT9 T.K8.QT6.8543 .A974.AJ75.A7 leader=E played=S5,ST,H4",
        "D4",
        "entry=DQ",
    ),
    "partner can win the trick": (
        "N:9.74.K3.8 .Q3.T.AJ6 .K985..KT .J.AQJ9.5 leader=N played=S9",
        "DT",
        "winner=DK",
    ),
    "a lower card can be spent": (
        "N:9876.K87.74. KQJ.AQJ.T2.9 .T9652.KQ86. AT53.43.AJ9. leader=E played=C9,D6",
        "S3",
        "high=SA",
    ),
    "the nine is no top trick": (
        "N:JT83.T96..6 A96.KQJ.8.J .875..AK985 KQ7.A3..QT7 leader=W",
        "C7",
        "cards=S9",
    ),
    "the entry itself is gone": ("N:.85.J9.8 .K7.7.T6 .AJ..J73 .Q62..K9 leader=W", "CK", "link=C6"),
}


@pytest.mark.parametrize(("text", "card", "fact"), BESIDE_THE_POINT.values(), ids=BESIDE_THE_POINT)
def test_it_is_not_given_as_the_cause(text, card, fact):
    findings = checked_findings(text, card)
    assert findings
    assert not any(fact in stated(each) for each in findings)


@pytest.mark.parametrize(
    ("text", "card", "theme", "facts"),
    [
        (OVERTAKE, "S8", "rescue", "under=S7"),
        (SIDE_ISSUE, "D3", "no-discard", "seat=W thrown=CQ"),
        (
            "N:AQ7..QJ3.T 83..64.J87 K6..T.AQ94 JT95..9.K3 leader=E played=C7",
            "C4",
            "cash",
            "card=CA count=7",
        ),
        ("N:K.986.72.T54 974..A54.J87 JT.KQ.8.K963 ..KQJT963.AQ leader=E", "S4", "cash", "count=9"),
        (
            "N:Q9.Q76.Q. J752..T3. AK63.T..6 T.AKJ98.. leader=S played=C6,H8",
            "S9",
            None,
            "other=S9 cards=SQ",
        ),
    ],
)
def test_the_point_comes_first(text, card, theme, facts):
    findings = checked_findings(text, card)
    assert theme is None or str(findings[0].theme) == theme
    assert set(facts.split()) <= stated(*findings)
