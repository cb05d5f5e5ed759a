"""All that is said of a card, in positions where a false or a lesser cause lies close by."""

import pytest

from tests.analysis.why.test_causes import NOLL, checked_findings

# The position, the costly card, and for each sentence its theme and some of its facts.
TOLD = [
    # SA is a stopper, and no entry: CQ is that.
    (
        "N:A...QJ3 ..T86.T ...K975 J9...A6 leader=N",
        "SA",
        ["leave-suit spent=SA", "drive-out stopper=CA"],
    ),
    # West has no entry but a heart.
    (
        "N:.84.4.K3 ..975.A7 .T9..QT9 .KQJ..J5 leader=S",
        "HT",
        ["drive-out stopper=CA", "keep-out seat=W suit=H"],
    ),
    # The fourth club is a winner, whatever South holds.
    (
        "N:54.J63.T98.Q6 J7.T975.5.AJT KQ.KQ.43.9873 .A84.AK7.K542 leader=E played=SJ,SQ",
        "C2",
        ["keep-winner suit=C count=4"],
    ),
    # North is not squeezed, since C9 and C8 are equals.
    ("N:...98 ..Q.7 ..8.J ...Q3 leader=S", "D8", ["drive-out stopper=CQ"]),
    # West's exit is drawn.
    (
        f"N:K94...862 T72.JT.2. .64..AQJT .9832.9.4 leader=E {NOLL}",
        "S2",
        ["crash", "None seat=W exit=C4 leader=N", "None seat=E count=4"],
    ),
    # Two high cards on one trick are one trick of the four.
    (
        f"N:K3..KJ94. QT75...52 8.KJ.853. .T.QT762. leader=N {NOLL}",
        "S3",
        ["exit-card low=S3", "strand seat=E count=5"],
    ),
    # The cards that keep C2 cost as much, and CA is thrown in both lines.
    (
        f"N:.54.KT875.T73 A.AT9.J9.AJ92 K4.QJ72.4.K86 J9.K863.A.Q54 leader=E {NOLL}",
        "C2",
        ["leave-suit leader=S suit=C"],
    ),
    # The good line does not show it, since North does not duck there.
    (
        f"N:.KQ92..7 4.T8.JT. A832...J .J76.54. leader=E played=S4,S3 {NOLL}",
        "HJ",
        ["rescue other=HJ under=HT exit=H6"],
    ),
    # The clubs have to come from West.
    (
        f"N:.T5.Q743.J95 9.AQ.T965.A8 .98763..KQT3 .KJ42.K.7642 leader=E {NOLL}",
        "C8",
        ["right-leader seat=W suit=C", "None leader=W suit=C opener=E"],
    ),
    # North wins two clubs either way, and the trick is in diamonds.
    (
        f"N:..AT84.KJ2 ..QJ76.Q86 T.AQ.K932. .K42.5.753 leader=N {NOLL}",
        "C2",
        ["exit-card low=C2", "None leader=E suit=D opener=N"],
    ),
    # South wins the fourth trick in both lines.
    (
        f"N:32.8.KJ. J..T965. .T9..T98 9.QJ.Q.4 leader=N played=S3,SJ {NOLL}",
        "HT",
        ["shed winner=C8"],
    ),
    # West puts the ten under the queen.
    (
        f"N:Q.K87.AT732. 742..K64.KQJ J95.QJ96.Q9. T.T2.J85.A87 leader=N played=H8,DK {NOLL}",
        "HQ",
        ["no-discard seat=W thrown=HT"],
    ),
    # A bare ace takes no finesse.
    (
        "N:A92.7.84.KQT5 QT5.83.A2.J96 643.T.KT753.A KJ87.Q.QJ96.3 leader=N",
        "S2",
        ["unblock bare=CA entry=SA"],
    ),
    # Every card but DK costs, so the heart guard is beside the point.
    (
        "N:.Q974..A87 .K85.K.932 Q..A98532. 984.63.QT. leader=W played=S4,C7",
        "H5",
        ["unblock card=DK seat=E"],
    ),
    # The other spades keep S3, and cost as much. It is too early to name a later discard.
    (
        f"N:AJ75..Q9.54 T2.T85.JT3. 964.Q9.874. Q83.KJ7.K.K leader=W {NOLL}",
        "S3",
        ["strand seat=N count=5"],
    ),
    # West's one exit is taken first.
    (f"N:.T.K.J9 .A865.. ...Q865 JT..J.T leader=N {NOLL}", "HT", ["remove-exit seat=W suit=D"]),
    # East covers the exit until the discard.
    (
        f"N:.Q74.K6.T9 T.JT952.J. KQ4.83..K8 87.K6.43.J leader=N {NOLL}",
        "CT",
        ["exit card=D6", "None seat=E thrown=DJ"],
    ),
    # That DK is spent is no second cause: the low diamonds cost as much.
    ("N:.K9.Q.T64 .AQ4.K97. .J87.JT8. .T5..QJ75 leader=E", "DK", ["throw-in victim=N"]),
]


@pytest.mark.parametrize(("text", "card", "sentences"), TOLD)
def test_the_cause_is_told_and_nothing_else(text, card, sentences):
    findings = checked_findings(text, card)
    assert [str(each.theme) for each in findings] == [each.split()[0] for each in sentences]
    for finding, sentence in zip(findings, sentences, strict=True):
        assert set(sentence.split()[1:]) <= {
            f"{name}={fact}" for name, fact in finding.facts.items()
        }
