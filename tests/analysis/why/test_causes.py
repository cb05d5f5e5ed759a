"""Positions from play, in which a card that merely differs between the lines is not the cause."""

import pytest

from tests.analysis.why.claims import Facts, check_finding, solved_values
from whistsolver import Position, Solver
from whistsolver.analysis import explain_card
from whistsolver.analysis.why.finding import cards_in
from whistsolver.language import Message
from whistsolver.language.message import Joined

SOLVER = Solver(1)
NOLL = "mode=nollspel"


def checked_findings(text, card):
    position = Position.parse(text)
    why = explain_card(position, card, swaps=False, solver=SOLVER)
    for finding in why.findings:
        check_finding(Facts(position, why, solved_values), finding)
    return why.findings


def stated(*findings):
    """Each fact of each clause as name=fact, and of a list each card."""

    def walk(name, fact):
        if isinstance(fact, Message):
            return {each for field in fact.fields.items() for each in walk(*field)}
        if isinstance(fact, Joined):
            return {each for item in fact.items for each in walk(name, item)}
        return {f"{name}={each}" for each in list(cards_in(fact)) or [fact]}

    return {each for finding in findings for each in walk("", finding.text)}


# The position, the card that misses the point, its theme if any, and some of the facts.
POINTS = [
    (
        f"N:.AT.QT94. KJT9..J2. .J..JT984 A.64.K8.Q leader=S played=CJ,CQ {NOLL}",
        "HA",
        "rescue",
        "other=HA",
    ),
    (
        f"N:...JT9 3..54. .T64.. .52.8. leader=W {NOLL}",
        "H2",
        "low-card",
        "other=H2 winner=H5 exit=H2",
    ),
    (
        f"N:...KQT52 T8.QT..J .2.AQT.7 .A.J9.93 leader=N {NOLL}",
        "C2",
        "low-card",
        "other=C2 winner=CQ",
    ),
    (
        f"N:..Q64.5432 QJT7.T98.. K82..753.9 A96..8.JT7 leader=E played=S7 {NOLL}",
        "S2",
        "low-card",
        "other=S2 winner=S8",
    ),
    (f"N:Q532.8..2 .KQJ7..J7 .AT9542.. 8.63.76.K leader=S {NOLL}", "H2", "low-card", "over=H3"),
    (
        f"N:T9..KJ.T64 Q5...QJ852 .T9.AQ3.97 87..T987.3 leader=E {NOLL}",
        "S5",
        None,
        "exit=S9 seat=E winner=SQ",
    ),
    (f"N:..QJT7. .T.86.T 4.7.93. .J85.K. leader=W {NOLL}", "H5", None, "cards=DK exit=D6 victim=N"),
    (
        f"N:9...Q7632 Q875..76. 6.J..T985 JT.AQ..J4 leader=N {NOLL}",
        "S9",
        "remove-exit",
        "seat=W suits=C exit=C4",
    ),
    (
        f"N:T.T9.73. Q9.KJ.Q. 7432.6.. ..KJ542. leader=E {NOLL}",
        "DQ",
        None,
        "cards=HK exit=D2 victim=N",
    ),
    (f"N:3..J95. .T9..JT T..84.7 .3.76.8 leader=W {NOLL}", "C8", None, "exit=D7 thrown=D8 count=4"),
    (f"N:J...Q ..98. Q.9.. ..4.8 leader=W {NOLL}", "D4", None, "thrown=D9 thrown=CQ"),
    (
        f"N:9..A43.T 76..652. ..T97.65 .J9..J87 leader=S played=C6 {NOLL}",
        "CJ",
        "stay-under",
        "winner=CT wrong=W",
    ),
    (
        f"N:A9.A8.AT83.J9 Q.KT7.KQ64.Q7 KJT876.965.9. .QJ432.J752.T leader=E {NOLL}",
        "C7",
        "exit-card",
        "cards=CQ exit=C7",
    ),
    (
        f"N:J86.T732.8.A T.K96.T.Q985 5.AJ854..T76 A97.Q.J732.J leader=W played=S7 {NOLL}",
        "S6",
        "low-card",
        "card=SJ lows=S8 lows=S6",
    ),
    (
        f"N:Q987.T9.Q.J AKT..A.K962 J6.7.8.T543 .KQ.KT.AQ87 leader=S {NOLL}",
        "H7",
        "safe-trick",
        "cards=CJ victim=N winner=CJ",
    ),
    (
        f"N:J..2.AJ97 ..JT.QT82 865..AKQ. .QT.987.5 leader=W played=C5,C7 {NOLL}",
        "C2",
        "right-leader",
        "exit=DJ",
    ),
    (f"N:964.A3.4. AT..AJ86. .Q.Q972.J .T8.KT3.3 leader=N {NOLL}", "H3", None, "bare=HQ"),
    (
        f"N:.54.K. ..Q86. ..T7.T 8..J9. leader=S {NOLL}",
        "D7",
        "partner-sheds",
        "thrown=DK exit=D7 bare=DK",
    ),
    (
        f"N:85.T9..7 9.J7.95. Q.Q82..J KT742... leader=E played=H7,H2 {NOLL}",
        "SK",
        "right-leader",
        "other=SK",
    ),
    (
        f"N:.Q9864.AK.4 AT9.A..KQT6 .KJ3.T54.97 K2.T752..J8 leader=N played=C4,C6,C7 {NOLL}",
        "CJ",
        "rescue",
        "under=CT seat=E",
    ),
    (
        f"N:52..KQJ72. J8763...KT T94.9853.. .KJT7.9.J9 leader=W played=D9,D7 {NOLL}",
        "CK",
        "shed",
        "suit=S",
    ),
    (
        f"N:T.K43.Q. J.98.J.A 53...JT9 8..T932. leader=S {NOLL}",
        "S5",
        "partner-sheds",
        "seat=N thrown=DQ",
    ),
    (
        "N:T7432..9.T J95..K7.74 A8..QT.Q85 KQ..J.AKJ9 leader=W played=DJ,D9",
        "D7",
        "finesse",
        "card=DK leader=E honour=CQ",
    ),
    ("N:652..4.942 KJ..T87.T7 AQ9...J863 T74..3.AKQ leader=N", "C2", "finesse", "honour=SK low=SQ"),
    ("N:6.K8.J.QJ983 QJ.4.Q652.T6 85.J97.A8.A7 .AT6.97.K542 leader=N", "HK", "long-suit", "suit=C"),
    ("N:...964 ..J.KQ ..Q87. ..A94. leader=S", "D7", "keep-out", "entry=DJ"),
    (
        "N:J982.75..AQ65 K3.AK32.T98.J Q764.Q964.3.T AT5.JT8.4.983 leader=N",
        "CA",
        None,
        "other=CA cards=C9",
    ),
    ("N:98.954.A. T65.76.5. QJ3..K8.8 AK..QJT9. leader=E", "H6", "throw-in", "victim=N"),
    (
        "N:.J.KJ.QJ8 9..AQ8.K4 .72.632.5 7..T75.96 leader=S played=H2,D5,HJ",
        "C4",
        None,
        "other=C4 leader=N suit=D",
    ),
    ("N:..J.QJ ..A98. .7.Q.5 .3..A4 leader=W", "H3", "throw-in", "card=CA victim=S"),
    (
        "N:.J6.AQT943.A3 93.AQT2..QJ82 K.K54.J87652. .987.K.KT9765 leader=S",
        "SK",
        "leave-suit",
        "other=SK",
    ),
    (
        "N:J9.T6.J5. .K9.AQ96. A32..K74. T875.QJ.. leader=S played=SA,S5,S9",
        "H9",
        "entry",
        "other=H9 entry=HJ",
    ),
    (
        "N:J9.5.K52.65 65.AQ.T3.Q9 Q4.KT74.Q9. .J9.AJ8764. leader=E played=CQ",
        "S4",
        "play-low",
        "high=SQ",
    ),
    (
        "N:65.J643.. J.8..KT75 94.95..Q9 K8.AKQT.. leader=S played=S4",
        "SK",
        None,
        "cards=SJ beater=SK",
    ),
    ("N:K9...982 .86..T64 4...AKJ7 ..J7.Q53 leader=N played=SK,C4,S4", "C3", "guard", "honour=CQ"),
    ("N:T7.JT.. .Q3.3.6 .86..J7 K8.9.T. leader=N", "S7", None, "suit=S cards=S8"),
    ("N:2..87.3 Q7..K.7 JT9..T. ..AQJ9. leader=W", "DQ", "unblock", "card=DA bare=DK"),
    ("N:..5.953 ..J9.A8 .98.Q.J ...KQ76 leader=N played=C3", "C8", "unblock", "card=CA seat=W"),
    ("N:.QT..9 .K8.Q. .A.86. .J6..7 leader=W played=HJ,HQ", "HK", "play-low", "stopper=HA"),
    ("N:...QT .97.. .J..8 ...J9 leader=W played=C9", "CQ", "play-low", "winner=CT"),
    ("N:J.93.. A52... KT9... Q7..5. leader=E played=S2", "S9", "play-high", "card=SK"),
    ("N:..KQT8. .Q.9.J7 .9.J62. .T.A5.9 leader=S played=D2", "D5", "cash", "card=DA count=4"),
    ("N:J6..AK7. 8..53.K8 ..J862.A ..QT9.T9 leader=S", "D2", "cash", "card=CA partner=N"),
    ("N:.KT765.A9. .Q84.T854. A.9.KQJ76. JT83.AJ.3. leader=S", "DK", "unblock", "block=DA"),
    ("N:J..JT9. .T.A8.9 98...QT .8..J84 leader=S", "S8", "unblock", "block=SJ freed=S9"),
    ("N:.Q..QT97 QJ.J..83 T98.8..A .KT..KJ6 leader=N", "HQ", None, "leader=W at_lead=4"),
    (
        "N:.AQ94.AKJT9.5 T7.T5.Q65.K74 .K82.842.AT82 .J763.7.QJ963 leader=E played=ST",
        "H2",
        "finesse",
        "finessed=HJ",
    ),
    (
        f"N:8...J872 .J86.Q.Q ...K9654 .T.T.AT3 leader=S played=C6 {NOLL}",
        "C3",
        "shed",
        "partners=CQ",
    ),
    (
        f"N:32.6.J9. AJT74... 96..AT.2 KQ85..K. leader=S played=S6 {NOLL}",
        "S5",
        "safe-trick",
        "seat=W",
    ),
    (
        f"N:.T3.T95. AJ.8.KJ. ..A86.T7 .K965.7. leader=E played=H8,DA {NOLL}",
        "HK",
        None,
        "dropped=HT",
    ),
    (
        f"N:K6..AK8.765 97543..954. QJT2.T.J76. A8..Q32.KQT leader=N {NOLL}",
        "S6",
        "low-card",
        "other=S6",
    ),
    (
        f"N:JT9...JT .J9.Q.Q9 ..JT9.86 .A.3.432 leader=E played=HJ,C8,HA {NOLL}",
        "CJ",
        "exit-card",
        "suit=C",
    ),
    (
        "N:.9.QT.AKT8 .JT5.53.54 9.A87..QJ3 .Q.AKJ98.9 leader=S played=S9,D8",
        "C8",
        "keep-winner",
        "suit=C",
    ),
    (
        f"N:.8..KQJT9 .J965.K7. J.Q4.T9.5 .T732.AJ. leader=S {NOLL}",
        "H4",
        "right-leader",
        "seat=S wrong=N",
    ),
]


@pytest.mark.parametrize(("text", "card", "theme", "facts"), POINTS)
def test_the_point_is_named(text, card, theme, facts):
    findings = checked_findings(text, card)
    assert theme is None or str(findings[0].theme) == theme
    assert set(facts.split()) <= stated(*findings)


@pytest.mark.parametrize(
    ("text", "card", "themes"),
    [
        # North does as well by discarding S7 or DK as CA.
        (
            f"N:87.J9.K975.A6 Q52.AT7.Q64.Q 9.85432.AT32. T64.KQ6.J8.T3 leader=S {NOLL}",
            "D3",
            "partner-sheds",
        ),
        # Both lines knock out DA, and D2 is as good as DQ.
        (
            "N:AQ653..943.53 K9.J7.Q52.974 J7.T954.AJ.AQ T84..KT876.K8 leader=E",
            "HJ",
            "long-suit drive-out unblock",
        ),
        # Both lines lead a diamond to the king.
        ("N:J6..AK7. 8..53.K8 ..J862.A ..QT9.T9 leader=S", "D2", "leave-suit"),
        # East's diamonds take no trick in either line.
        ("N:QT..A6.7 ..87.K98 3..T.JT5 864..J9. leader=N played=SQ", "D7", "guard"),
        # D8 is as good as a club.
        ("N:..KQ8.KQJ ..T97.AT8 K..J.9654 AQ986...7 leader=N", "DK", "leave-suit"),
        # East can beat S5 in both lines.
        (f"N:..K9.975 J874.8.. QT95..T. 6.QJ96.. leader=S {NOLL}", "DT", "exit"),
        # The spades are solid but for the ace, wherever it lies.
        ("N:86..J6.QJ Q9..KQ.T6 A74..943. KJT..AT8. leader=E", "CT", "lead-up"),
        # The jack drops.
        ("N:.Q98.6. .K7.J8. ..AKQT. .AJT.9. leader=N", "H8", "finesse"),
        # The diamonds run only if South parts with a guard.
        ("N:8.J973.7. AK.T.AT8. 9.A85.K4. QJ6.KQ4.. leader=W", "HK", "cash"),
        # C7 is as good an exit as C8.
        (f"N:.JT.4.87 .432..AQ T9.8.T9. ...KJT96 leader=N {NOLL}", "C8", "exit-card"),
        # East's CK has to win in both lines.
        (f"N:JT3..T.987 74.KT.Q.K5 K85.AJ..QJ AQ962.9..6 leader=S {NOLL}", "S5", "remove-exit"),
        # South's S6 goes under S9 in both lines.
        (
            f"N:2.8652.AKT.84 .K.74.AKJT632 T6.AT.Q982.Q9 98.J9.J653.75 leader=N {NOLL}",
            "S2",
            "exit-card low-card",
        ),
        # North has as many spades as East.
        ("N:J985..QJ5.AJT KQT6.T2.A93.6 A4.87.K4.9853 73..T8762.KQ7 leader=W", "D6", "long-suit"),
        # South's ace wins the spade.
        (
            f"N:84.87.T763.T6 J..KJ9.KJ8732 AT962..AQ85.4 3.AQT93.42.95 leader=N {NOLL}",
            "H8",
            "shed",
        ),
        # C7 is led to partner.
        (f"N:8.43..A7 ..2.Q643 73..8.J9 ..J.T852 leader=N {NOLL}", "C7", "low-card exit-card"),
        # HQ is cashed for the discards, and H5 is an exit at once too.
        (f"N:987..AQ. 3.82.83. .Q5.972. J.JT96.. leader=S {NOLL}", "H5", "exit-card low-card"),
        # West's discard does the harm.
        (f"N:8.T.K76. .QJ9..K2 J7..Q94. K4..T85. leader=N {NOLL}", "HT", "stay-under"),
        # West's spades are all equals.
        (
            f"N:..JT9872. .A83..JT2 2.J9.K6.7 KJT9.5..5 leader=S {NOLL}",
            "D6",
            "no-discard leave-suit",
        ),
        # DT is as good as D5.
        (
            f"N:9.J3.KQ32.QJ AKQ852...972 J7643..7.K65 T.8.T954.843 leader=W {NOLL}",
            "C4",
            "lead-low",
        ),
        # DT is no winner to cash.
        ("N:.4.QJT63.7 87.AQ3.9.5 .K98.A4.Q9 .J6.K875.K leader=W played=D5", "D3", "cash"),
        # East gets in to play spades in both lines.
        ("N:43.A5.QT8.KQ3 K97.QT87.A.84 .KJ642.95.JT2 .93.K64.A9765 leader=S", "D9", "keep-out"),
        # It is North-South who play the hearts.
        ("N:A7.K3.964. J.T764.A7. .AJ5.J853. 8.Q98.KQT. leader=N played=SA,SJ", "H5", "guard"),
        # HA is led in the line, and overtakes nothing.
        (
            "N:K9.KT.K9.J864 QJ.8765..AKT3 5.AJ43.AT4.97 .Q92.QJ52.Q52 leader=W "
            f"played=H2,HK,H8 {NOLL}",
            "HA",
            "right-leader",
        ),
        # CJ overtakes as well.
        (f"N:...KJ7652 7.9765.3. KQ.QT8..9 T9.J..T84 leader=S played=H8,HJ {NOLL}", "CK", "rescue"),
        # To finesse CT would cost a trick.
        ("N:..A64.Q954 T.6.73.KT7 ..KQJT5.J8 J84..98.A6 leader=E played=H6,D5", "C6", "finesse"),
        # West leads to the same ending in both lines.
        ("N:.K92..A432 T86.86..98 ..Q92.Q765 .AQ.T7.KJT leader=W played=CJ", "CA", "throw-in"),
        # West has to overtake.
        ("N:J6..QT. ..J.T52 T...KQ7 Q..A96. leader=E played=DJ,ST", "D6", "keep-winner"),
    ],
)
def test_what_makes_no_difference_is_not_named(text, card, themes):
    assert not {str(each.theme) for each in checked_findings(text, card)} & set(themes.split())
