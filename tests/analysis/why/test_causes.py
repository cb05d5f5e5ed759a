"""Positions from play, in which a card that merely differs between the lines is not the cause."""

import pytest

from tests.analysis.why.claims import Facts, check_sentence
from whistsolver import Position, Solver
from whistsolver.analysis import explain_card

SOLVER = Solver(1)
NOLL = "mode=nollspel"


def solved_values(position, side):
    """Most of these are too long for plain minimax."""
    return {card: tricks.of(side) for card, tricks in SOLVER.card_values(position).items()}


def checked_finding(text, card):
    position = Position.parse(text)
    why = explain_card(position, card, swaps=False, solver=SOLVER)
    for finding in why.findings:
        check_sentence(Facts(position, why, solved_values), finding.theme, finding.facts)
    return why.findings[0]


# The position, the card that misses the point, the theme, and some of its facts.
POINTS = [
    (f"N:J...Q ..98. Q.9.. ..4.8 leader=W {NOLL}", "D4", "exit", "card=C8 winner=N"),
    (f"N:3..J95. .T9..JT T..84.7 .3.76.8 leader=W {NOLL}", "C8", "exit", "card=D7 count=4"),
    (
        f"N:.7432..J5 63.T85.Q. AQ..K876. 97.QJ6.9. leader=W {NOLL}",
        "H6",
        "remove-exit",
        "card=D9 seat=S suit=D",
    ),
    (
        f"N:9...Q7632 Q875..76. 6.J..T985 JT.AQ..J4 leader=N {NOLL}",
        "S9",
        "remove-exit",
        "seat=W exit=C4",
    ),
    (
        f"N:..Q52.AJ .J.AJ7.Q T6542... 9.T42.8. leader=W {NOLL}",
        "HT",
        "lead-low",
        "card=D8 victim=N honour=DQ",
    ),
    (
        f"N:AK4.KT96.A. JT96.Q8.J8. Q73.754.QT. 852...KQT42 leader=S {NOLL}",
        "H5",
        "partner-sheds",
        "suit=S seat=N thrown=HK",
    ),
    (
        f"N:A42...QJ732 J76.7.7.T96 T9853.T.J8. Q..64.AK854 leader=N {NOLL}",
        "S2",
        "shed",
        "seat=N thrown=SA",
    ),
    (f"N:Q532.8..2 .KQJ7..J7 .AT9542.. 8.63.76.K leader=S {NOLL}", "H2", "low-card", "over=H3"),
    (
        f"N:..Q64.5432 QJT7.T98.. K82..753.9 A96..8.JT7 leader=E played=S7 {NOLL}",
        "S2",
        "low-card",
        "card=S8 over=S6",
    ),
    (
        f"N:98.A95432..T9 T5.KQJ76..QJ2 QJ..K862.K874 K74.T8.QJT97. leader=S {NOLL}",
        "D6",
        "low-card",
        "card=DK over=D7",
    ),
    (
        f"N:J86.T732.8.A T.K96.T.Q985 5.AJ854..T76 A97.Q.J732.J leader=W played=S7 {NOLL}",
        "S6",
        "safe-trick",
        "card=SJ exit=D8",
    ),
    (
        "N:T7432..9.T J95..K7.74 A8..QT.Q85 KQ..J.AKJ9 leader=W played=DJ,D9",
        "D7",
        "finesse",
        "card=DK leader=E honour=CQ",
    ),
    (
        "N:J982.75..AQ65 K3.AK32.T98.J Q764.Q964.3.T AT5.JT8.4.983 leader=N",
        "CA",
        "leave-suit",
        "other=CA",
    ),
    ("N:98.954.A. T65.76.5. QJ3..K8.8 AK..QJT9. leader=E", "H6", "throw-in", "victim=N"),
    (
        "N:.J6.AQT943.A3 93.AQT2..QJ82 K.K54.J87652. .987.K.KT9765 leader=S",
        "SK",
        "leave-suit",
        "other=SK",
    ),
    ("N:.9854.T8.7 J.JT62..86 .KQ..AQJ95 .A7.J97.KT leader=N", "D8", "guard", "honour=DT"),
    (
        f"N:.2.JT.QJ86 KQ.KJ.986. .75..K7532 .9864..T94 leader=S {NOLL}",
        "H5",
        "exit-card",
        "exit=H2",
    ),
    (
        f"N:6..AQT943.A3 AJ93.Q..QJ82 Q82..J87652. T..K.KT97654 leader=S {NOLL}",
        "S2",
        "low-card",
        "card=S8 other=S2",
    ),
    (f"N:964.A3.4. AT..AJ86. .Q.Q972.J .T8.KT3.3 leader=N {NOLL}", "H3", "right-leader", "wrong=S"),
    (
        f"N:A9.A8.AT83.J9 Q.KT7.KQ64.Q7 KJT876.965.9. .QJ432.J752.T leader=E {NOLL}",
        "C7",
        "partner-sheds",
        "card=CQ bare=CT",
    ),
    (f"N:..A7432. .J..A753 9..T5.98 .9..K642 leader=W {NOLL}", "H9", "strand", "seat=S count=5"),
]


@pytest.mark.parametrize(("text", "card", "theme", "facts"), POINTS)
def test_the_point_is_named(text, card, theme, facts):
    finding = checked_finding(text, card)
    assert str(finding.theme) == theme
    assert set(facts.split()) <= {f"{name}={fact}" for name, fact in finding.facts.items()}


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
        # North has as many spades as East.
        ("N:J985..QJ5.AJT KQT6.T2.A93.6 A4.87.K4.9853 73..T8762.KQ7 leader=W", "D6", "long-suit"),
    ],
)
def test_what_makes_no_difference_is_not_named(text, card, themes):
    assert str(checked_finding(text, card).theme) not in themes.split()
