"""Small positions in which a theme is the point, and like ones in which it is not."""

import pytest

from tests.analysis.why.claims import Facts, check_finding, check_why, exact_values, solved_values
from whistsolver import Card, Position, Solver
from whistsolver.analysis import Theme, explain_card

SOLVER = Solver(1)
TRUMPS, NOLL = "trump=S", "mode=nollspel"

# The theme, the position, and the card that misses the point.
NAMED = [
    ("finesse", "N:AQ... 43... 52... K6... leader=S played=S2,S6", "SA"),
    ("finesse", "N:A32... 654... QJT... K87... leader=S played=SQ,S7", "SA"),
    ("finesse", "N:AQ.2.. 43.3.. 52.A.. K6.4.. leader=N", "SA"),
    ("lead-up", "N:K2.2.. Q.AK.. 43.3.. A65... leader=S", "H3"),
    ("unblock", "N:AQJ... 543... K2.2.. .AKQ.. leader=N played=SA,S3", "S2"),
    ("unblock", "N:AQJ... 543... K.32.. .AKQ.. leader=S played=SK,HQ", "SJ"),
    ("hold-up", "N:.43.AKQ. 54.A.54. A32.KQ.. KQJT.2.. leader=W played=SK,H3,S4", "SA"),
    ("duck", "N:A432... KQ.K3.. 65.A2.. JT.Q4.. leader=S played=S5,ST", "SA"),
    ("long-suit", "N:.5432.3. A.KQJ.A. 432.A.2. K.T98.4. leader=S", "D2"),
    ("entry", "N:.432.2. A.KQJ.. 432.A.. K.T98.. leader=S", "HA"),
    ("cash", "N:3.3.. .AK.. A.2.. 4.4.. leader=S", "H2"),
    ("guard", "N:AQ..A. K2.2.. 43.3.. 65.4.. leader=N played=DA", "S2"),
    ("throw-in", "N:54.3.. 76.4.. AQ.2.. K3.A.. leader=S", "SA"),
    ("squeeze", "N:AJ.K.. .43.2. 2.2.A. KQ.A.. leader=S", "S2"),
    ("draw-trumps", f"N:.32.4. .54.5. A.AK.. 2..32. leader=S {TRUMPS}", "HA"),
    ("ruff", f"N:K..2. .K.K. A.2.. .A.A. leader=S {TRUMPS}", "SA"),
    ("ruff", f"N:2..2. .K.K. .32.. A.A.. leader=W played=HA {TRUMPS}", "D2"),
    ("entry", "N:.A52.. KJ4... AQ.K.. 53.Q.. leader=S played=SA,S5", "HA"),
    ("lead-away", "N:32.2.. Q4.3.. K5.4.. A6.A.. leader=S", "S5"),
    ("play-high", "N:85...A7 ..A9.J9 ..K7.T6 ..J8.KQ leader=W played=DJ,C7", "D9"),
    ("keep-winner", "N:.J9.. .T7.. .Q.Q. 2..J. leader=W played=S2,H9,H7", "DQ"),
    ("play-low", "N:K2... Q4... A3... 65... leader=S played=SA,S5", "SK"),
    ("exit-card", f"N:72...A K85... Q.J..9 J9.5.. leader=N {NOLL}", "S2"),
    ("shed", f"N:3..2. 2..A. A.2.. 4..3. leader=W played=D3,D2,DA {NOLL}", "H2"),
    ("safe-trick", f"N:..KT.J4 T5..76. 96...92 AK..92. leader=W {NOLL}", "D2"),
    ("exit-card", f"N:QJ3... K.J5.. .KQ3.. 5.42.. leader=S {NOLL}", "H3"),
    ("remove-exit", f"N:JT98... .K983.. Q.5.K.A .Q..T98 leader=W {NOLL}", "CT"),
    ("right-leader", f"N:.K5.. 4.4.. 3.3.. J2... leader=S played=S3 {NOLL}", "SJ"),
    ("leave-suit", f"N:.65432.. 87.K7.4. KJ.A8.6. Q5.T9.9. leader=W {NOLL}", "S5"),
    ("low-card", f"N:.A..A7 .Q.K.J A.8.J. ...KT3 leader=W {NOLL}", "C3"),
    ("no-discard", f"N:T9..JT98. AQ74..63. .AK.K7.J8 62..A.963 leader=W {NOLL}", "S2"),
    ("exit", f"N:A8..T. 2...54 9..7.J .KQ..A leader=S {NOLL}", "D7"),
    ("keep-out", "N:..Q8.5 Q...98 J9..6. ..KJ9. leader=S", "SJ"),
    ("throw-in", "N:.Q8..9 K...J2 ...AQ7 .J..KT leader=S", "C7"),
    ("drive-out", "N:.43.43. A.KQ.A. KQ.A.2. 432.5.. leader=S", "D2"),
    ("leave-suit", "N:A...QJ3 ..T86.T ...K975 J9...A6 leader=N", "SA"),
    ("stay-under", f"N:4.3.. .54.. K2... 5.A.. leader=W played=S5,S4,H5 {NOLL}", "SK"),
    ("lead-low", f"N:654...T85 ..7.KJ432 Q8..K.Q76 T.AT42..9 leader=S {NOLL}", "C7"),
    ("exit", f"N:.32.. Q.4.. K2... .65.. leader=S {NOLL}", "SK"),
    ("cross", "N:KJ..5. 72.Q.. 3.52.. 4.K7.. leader=S", "H2"),
    ("drop", "N:Q94... T8.J.. A.Q7.. J3.T.. leader=S", "H7"),
    ("escape", "N:..54.A6 ..76.Q3 ..AQ.54 ..K3.K2 leader=N played=CA,C3,C4", "C2"),
    ("play-low", "N:.A82.. 2.74.. KT.Q.. 6.KT.. leader=W played=HT", "HA"),
    ("unblock", "N:8.4.K. .9.Q8. .5.A5. 97.7.. leader=N", "H4"),
    ("right-suit", "N:KT3..AK.2 ..9873.T9 98..QJ5.Q AQJ54...J leader=N", "S3"),
    ("rescue", f"N:.Q5.Q. J6..6. 5..T2. ..J43. leader=S played=S5 {NOLL}", "DJ"),
    ("shed", f"N:T.K.5. .A6.J. AQ7... .J.32. leader=S played=S7,D2,ST {NOLL}", "H6"),
    ("strand", f"N:.J.74. ..J52. 7...Q8 .K.K6. leader=N {NOLL}", "D4"),
    ("partner-sheds", f"N:T.K43.Q. J.98.J.A 53...JT9 8..T932. leader=S {NOLL}", "S5"),
]
# The theme, a position that looks like it, a card that matters there, and what differs.
MISSED = [
    ("finesse", "N:AQ... K.2.. 52... 64... leader=S played=S2,S4", "SQ", "the king is behind"),
    ("finesse", "N:AQ... 43... 52... K6... leader=S played=S2,SK", "SQ", "the king has appeared"),
    ("unblock", "N:A32... QJ4... K.A2.. .KQJ.. leader=S played=SK,HJ", "SA", "nothing to run"),
    ("lead-up", "N:K2.A.. AQ..A. 43.3.. J65... leader=S", "S3", "the ace is behind"),
    ("unblock", "N:A32... QJ4... K5.2.. .AKQ.. leader=N played=SA,S4", "SK", "it only crashes"),
    (
        "hold-up",
        "N:.432.. 5.A.2. A2.K.. KQJ... leader=W played=SK,H2,S5 trump=D",
        "S2",
        "the ace is ruffed next time",
    ),
    ("duck", "N:A432... K..AKQ. 65.A2.. QJT.4.. leader=S played=S5,ST", "S2", "East runs a suit"),
    ("long-suit", "N:.432.2. 5.AKQ.. A32.5.. K.T98.. leader=S", "H5", "it runs from the top"),
    ("cash", "N:54.3.. 76.4.. AQ.2.. K3.A.. leader=S", "SA", "the ace can wait"),
    ("guard", "N:.32.A. A.A..2 .K.2.A .4.3.4 leader=N played=DA", "SA", "the ace guards nothing"),
    ("throw-in", "N:54.3.. 76.4.. AQ.2.. K.AK.. leader=S", "H2", "West has a heart to cash"),
    ("squeeze", "N:AJ.K.. KQ.A.. 2.2.A. .43.2. leader=S", "S2", "East discards after North"),
    ("squeeze", "N:AJ.K.. .A3.2. 2.2.A. KQ.4.. leader=S", "S2", "the guards are split"),
    ("draw-trumps", f"N:K..2. 3.K.. A.2.. .A.A. leader=S {TRUMPS}", "SA", "East cannot ruff"),
    ("ruff", f"N:2..2. .K.K. .A2.. .Q.A. leader=S played=HA,HQ {TRUMPS}", "S2", "partner wins"),
    ("entry", "N:.A52.. K4.K.. AQJ... 53.Q.. leader=S played=SA,S5", "HA", "nothing to reach"),
    ("lead-away", "N:3.3.. .AK.. A.2.. 4.4.. leader=S", "H2", "no honour above the lead"),
    ("play-high", "N:AQ... 43... 52... K6... leader=S played=S2,S6", "SA", "low is enough"),
    ("keep-winner", "N:AQJ... 543... K2.2.. .AKQ.. leader=N played=SA,S3", "S2", "it blocks"),
    ("exit-card", f"N:3.J.. J2... 5.3.. .K5.. leader=S played=H3 {NOLL}", "HK", "it can duck now"),
    ("shed", f"N:Q4... 3..3. .2.4. ..AK. leader=S {NOLL}", "H2", "West beats the four"),
    ("safe-trick", f"N:J3.J.. KQ.5.. .KQ3.. 5.42.. leader=S {NOLL}", "HK", "the exit is drawn"),
    ("remove-exit", f"N:5.43.. J2.2.. KQ.5.. .AKQ.. leader=S {NOLL}", "SK", "West has no exit"),
    ("right-leader", f"N:4.5.. .K4.. 3.3.. J2... leader=S played=S3 {NOLL}", "SJ", "sides differ"),
    ("low-card", f"N:AQ.A.. 4.53.. 2.J2.. K5.Q.. leader=S {NOLL}", "H2", "it ducks nothing"),
    ("no-discard", f"N:QJ3... K.J5.. .KQ3.. 5.42.. leader=S {NOLL}", "H3", "only partner discards"),
    ("drive-out", "N:.432.. A..AK. KQ.A.. 43.5.. leader=S", "SK", "East then runs the diamonds"),
    ("leave-suit", "N:3.3.. .AK.. A.2.. 4.4.. leader=S", "H2", "East's hearts were high already"),
    ("stay-under", f"N:53... J2... .J3.. .K5.. leader=S played=H3 {NOLL}", "H5", "both cards win"),
    ("lead-low", f"N:QJ3... K.J5.. .KQ3.. 5.42.. leader=S {NOLL}", "H3", "the high card is right"),
    ("exit", f"N:QJ3... K.J5.. .KQ3.. 5.42.. leader=S {NOLL}", "H3", "it is too soon to exit"),
    ("cross", "N:AQ.2.. 43.3.. 52.A.. K6.4.. leader=N", "SA", "partner has nothing to run"),
    ("drop", "N:AQ... 43... 52... K6... leader=S played=S2,S6", "SA", "the king is guarded"),
    ("escape", "N:AQJ... 543... K2.2.. .AKQ.. leader=N played=SA,S3", "S2", "it only blocks"),
    ("play-low", "N:K2... Q4... A3... 65... leader=S played=S3,S5", "S2", "high is right"),
    ("right-suit", "N:32.2.. Q4.3.. K5.4.. A6.A.. leader=S", "S5", "hearts bring nothing"),
    ("rescue", f"N:4.3.. .54.. K2... 5.A.. leader=W played=S5,S4,H5 {NOLL}", "SK", "it just wins"),
    ("strand", f"N:3..2. 2..A. A.2.. 4..3. leader=W played=D3,D2,DA {NOLL}", "H2", "one trick"),
    ("partner-sheds", f"N:K6.4.. 4.92.. Q9.7.. J52... leader=W {NOLL}", "SJ", "no danger"),
    ("keep-out", "N:32.2.. Q4.3.. K5.4.. A6.A.. leader=S", "S5", "they have nothing to run"),
]


def explained(text, card):
    position, card = Position.parse(text), Card.parse(card)
    why = explain_card(position, card, solver=SOLVER)
    check_why(position, card, why, exact_values if position.tricks_left <= 4 else solved_values)
    return why


@pytest.mark.parametrize(("theme", "text", "card"), NAMED)
def test_a_theme_is_named_for_the_wrong_card_and_for_the_right_one(theme, text, card):
    why = explained(text, card)
    assert why.cost
    assert Theme(theme) in why.themes
    right = explained(text, why.better)
    # Beside another bad card, the right one may have another point.
    assert right.themes
    assert Theme(theme) in right.themes or right.rival.card != why.card


@pytest.mark.parametrize(("theme", "text", "card", "difference"), MISSED)
def test_a_near_miss_is_not_named(theme, text, card, difference):
    why = explained(text, card)
    assert why.cost
    assert Theme(theme) not in why.themes, difference


def test_every_theme_has_both():
    assert {row[0] for row in NAMED} == {row[0] for row in MISSED} == set(map(str, Theme))


WHOLE = "N:Q874.AJ84.J852.T J.KQ953.96.KJ542 A932.2.AKT743.63 KT65.T76.Q.AQ987 leader=E"


@pytest.mark.parametrize(
    ("text", "card", "theme", "suit", "named"),
    [
        ("N:.A.Q94. .QT3.T. J64.K.. Q97.9.. leader=S", "HK", "cross", "D", "HA DQ D9 D4"),
        (f"N:7652... .A62.3. 4..Q52. .KT3..K leader=S {NOLL}", "D2", "exit", None, "D2"),
        ("N:86.8..K2 Q.JT5..Q AT954... J.97..A6 leader=S", "SA", "drop", "S", "SQ SJ"),
        ("N:Q32... K65... AJT... 987... leader=N", "SQ", "finesse", "S", "SK"),
        (WHOLE, "H5", "cash", "C", "CA CQ CJ C8 C7"),
        (f"{WHOLE} played=H5,H2,HT,HJ,S4,SJ,SA,S5,S2", "S6", "cash", "C", "SK CA CQ"),
    ],
)
def test_the_first_theme_is_that_which_accounts_for_the_tricks(text, card, theme, suit, named):
    position = Position.parse(text)
    why = explain_card(position, card, swaps=False, solver=SOLVER)
    finding = why.findings[0]
    assert (finding.theme, finding.suit and str(finding.suit)) == (Theme(theme), suit)
    assert set(named.split()) <= set(map(str, finding.cards))
    for each in why.findings:
        check_finding(Facts(position, why, solved_values), each)
