from tests.test_docs import blocks
from whistsolver import Deal, Hand


def test_the_reference_shows_one_hand_and_one_deal():
    hands, *deals = blocks("docs/reference/notation.md", "text")
    assert {str(Hand.parse(line)) for line in hands.splitlines()} == {"AK4.QT9..J876532"}
    assert {str(Deal.parse(text)) for text in deals} == {"N:AQ.2.. 43.3.. 52.4.. K6.5.."}


def test_the_guide_shows_one_hand():
    [hands] = blocks("docs/guide/start.md", "text")
    assert {str(Hand.parse(line)) for line in hands.splitlines()} == {"J94.K72.JT753.A2"}


def test_the_guides_three_hands_give_the_fourth():
    [text] = blocks("docs/guide/review.md", "text")
    assert str(Deal.parse(text)).endswith(" T653.QT9.Q6.9874")
