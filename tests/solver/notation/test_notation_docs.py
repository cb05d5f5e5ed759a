import doctest

from tests.test_docs import blocks
from whistsolver import Deal, Hand

PAGE = "docs/notation.md"


def test_the_examples_are_one_hand_and_one_deal():
    hands, *deals = blocks(PAGE, "text")
    assert {str(Hand.parse(line)) for line in hands.splitlines()} == {"AK4.QT9..J876532"}
    assert {str(Deal.parse(text)) for text in deals} == {"N:AQ.2.. 43.3.. 52.4.. K6.5.."}


def test_the_python_examples_give_what_they_show():
    source = "".join(blocks(PAGE, "pycon"))
    examples = doctest.DocTestParser().get_doctest(source, {}, PAGE, PAGE, 0)
    assert doctest.DocTestRunner().run(examples) == (0, len(examples.examples))
