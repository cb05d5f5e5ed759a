"""A play that is named as a cause is necessary, and the other side cannot avoid it."""

import pytest

from tests.analysis.why.test_causes import NOLL, checked_findings
from tests.analysis.why.test_false_causes import stated

RESERVE = f"N:7.T652..9 ..QJT3.AJ .AJ87..72 J.9.9.K83 leader=S played=C2 {NOLL}"
SAME_ROUNDS = f"N:8.J.T9.8 K..8654. T..KQJ3. 62.4.72. leader=E played=D6 {NOLL}"
EQUALS = f"N:98.J2.AKQ6.K9 AKQ5.A8.T7.A5 .KT765.J8.J73 .Q943..QT8642 leader=N {NOLL}"
LINK = "N:J9.T6.J5. .K9.AQ96. A32..K74. T875.QJ.. leader=S played=SA,S5,S9"

# The position, the costly card, and a fact that no sentence may state.
REFUTED = {
    "the queen can score after a best card too": (
        "N:3..AJ9875. KQ..K64.96 J95.85.Q.Q A86.J7..73 leader=E",
        "D4",
        "cheap=DQ",
    ),
    "the exit can be ducked": (RESERVE, "C3", "exit=H9"),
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
}


@pytest.mark.parametrize(("text", "card", "fact"), REFUTED.values(), ids=REFUTED)
def test_what_the_card_values_refute_is_not_said(text, card, fact):
    findings = checked_findings(text, card)
    assert findings
    assert not any(fact in stated(each) for each in findings)


@pytest.mark.parametrize(
    ("text", "card", "theme", "facts", "cards"),
    [
        (RESERVE, "C3", "exit-card", "low=C3 seat=W", "C7"),
        (SAME_ROUNDS, "D3", "exit-card", "low=D3 number=4", "DJ"),
        (
            f"N:43.876.Q96.A4 J7.KQT43..T98 Q96.A52.AJT2. KT.J9.K87543. leader=E {NOLL}",
            "S7",
            "right-leader",
            "seat=E suit=C wrong=W",
            "SJ",
        ),
    ],
)
def test_the_turn_with_one_good_card_or_suit_is_the_point(text, card, theme, facts, cards):
    first = checked_findings(text, card)[0]
    assert str(first.theme) == theme
    assert set(facts.split()) <= stated(first)
    assert set(cards.split()) <= set(map(str, first.cards))


def test_a_search_that_reaches_its_bound_claims_nothing(monkeypatch):
    assert checked_findings(LINK, "H9")[0].theme
    monkeypatch.setattr("whistsolver.analysis.why.steering.MOST_POSITIONS", 0)
    assert not any("link=H9" in stated(each) for each in checked_findings(LINK, "H9"))
