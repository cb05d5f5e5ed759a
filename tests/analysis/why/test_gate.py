"""A play that is named as a cause is necessary, and the other side cannot avoid it."""

import pytest

from tests.analysis.why.test_causes import NOLL, checked_findings, stated

SAME_ROUNDS = f"N:8.J.T9.8 K..8654. T..KQJ3. 62.4.72. leader=E played=D6 {NOLL}"
EQUALS = f"N:98.J2.AKQ6.K9 AKQ5.A8.T7.A5 .KT765.J8.J73 .Q943..QT8642 leader=N {NOLL}"
SAME_DISCARD = (
    f"N:.AQ973.QJT6.Q KT8.K52.8.A73 32.6.9754.964 9765.JT84..85 leader=E played=H2,H6,H4 {NOLL}"
)
LINK = "N:J9.T6.J5. .K9.AQ96. A32..K74. T875.QJ.. leader=S played=SA,S5,S9"

# The position, the costly card, and a fact that no sentence may state.
REFUTED = {
    "the queen can score after a best card too": (
        "N:3..AJ9875. KQ..K64.96 J95.85.Q.Q A86.J7..73 leader=E",
        "D4",
        "cheap=DQ",
    ),
    "the discard cannot be forced": (
        f"N:K.7632.A.J85 A.Q4.JT6.KQ7 Q.AKJ9.K5.T9 T9.T85.987.6 leader=W {NOLL}",
        "C6",
        "thrown=SA",
    ),
    "an equal is left behind": (EQUALS, "H2", "thrown=DK"),
    "both rounds are ours in both lines": (SAME_ROUNDS, "D3", "later=3"),
    "the ace can score in place of another trick": (
        "N:...AKQ K.9..T AT...J J95... leader=E played=H9",
        "CJ",
        "link=CJ",
    ),
    "the low hearts stay, and the same trick comes in both lines": (
        f"N:.AJ32.43.JT T6.K.T9.874 AQ8.4..6532 J.QT9.J.KQ9 leader=E {NOLL}",
        "C4",
        "suit=H",
    ),
    "the other card gets off lead too": (
        f"N:542.KJ.64.96 Q6.976.J5.J3 J.AQ.Q97.AQT T87.85.A3.87 leader=E {NOLL}",
        "C3",
        "late=H6",
    ),
    "the discard can be had after the worse card": (SAME_DISCARD, "HA", "thrown=C9"),
    "the heart can be thrown without the void": (
        f"N:T3.AQ.JT7.96 J.J653.4.QT4 AKQ9.842..87 876542..K.AJ leader=E played=D4 {NOLL}",
        "SA",
        "thrown=H8",
    ),
    "the player's ace can be thrown after either lead": (
        f"N:A42...QJ732 J76.7.7.T96 T9853.T.J8. Q..64.AK854 leader=N {NOLL}",
        "S2",
        "thrown=SA",
    ),
}


@pytest.mark.parametrize(("text", "card", "fact"), REFUTED.values(), ids=REFUTED)
def test_what_the_card_values_refute_is_not_said(text, card, fact):
    findings = checked_findings(text, card)
    assert findings
    assert fact not in stated(*(each for each in findings if each.theme))


def test_a_search_that_reaches_its_bound_claims_nothing(monkeypatch):
    assert checked_findings(LINK, "H9")[0].theme
    monkeypatch.setattr("whistsolver.analysis.why.steering.MOST_POSITIONS", 0)
    assert not any("link=H9" in stated(each) for each in checked_findings(LINK, "H9"))
