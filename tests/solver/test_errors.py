import pickle

import pytest

from whistsolver import Card, Deal, Hand, Position, Seat, WhistError
from whistsolver.language import Reader
from whistsolver.play_rules import SoloRules

ENDING = "N:.Q2.. .J3.. A.4.. K.5.."


@pytest.mark.parametrize(
    ("attempt", "english", "swedish"),
    [
        (lambda: Card.parse("ZZ"), "'ZZ' is not a card.", "'ZZ' är inget kort."),
        (lambda: Hand.parse("♥A2 ♥43"), "lists the hearts twice.", "tar upp hjärter två gånger."),
        (
            lambda: Deal.parse("N:A... .J.. K... .J.."),
            "East and West both hold HJ.",
            "Både Öst och Väst har hjKn.",
        ),
        (
            lambda: Deal.parse("N:A... QQ... K... J..."),
            "East's hand: SQ is listed twice.",
            "Östs hand: spD står med två gånger.",
        ),
        (
            lambda: Deal.parse("N:A... QT..."),
            "North has 1. East has 2. The fourth",
            "Nord har 1. Öst har 2. Den fjärde",
        ),
        (
            lambda: Position.from_pbn(ENDING, "E", played="HJ SA"),
            "trick 1: South plays SA but still holds a heart (H4), and hearts were led.",
            "stick 1: Syd spelar spE men har kvar en hjärter (hj4), och hjärter spelades ut.",
        ),
        (
            lambda: Position.from_pbn(
                ENDING, "E", trump="C", played="HJ H2", rules=SoloRules(Seat.EAST)
            ),
            "North plays H2 but can beat HJ with HQ (the rule: head the trick).",
            "Nord spelar hj2 men kan sticka över hjKn med hjD (regeln: sticktvång).",
        ),
    ],
)
def test_an_error_reads_in_both_languages_even_from_another_process(attempt, english, swedish):
    with pytest.raises(WhistError) as caught:
        attempt()
    error = pickle.loads(pickle.dumps(caught.value))
    assert type(error) is caught.type
    assert english in str(error)
    assert swedish in Reader("sv").write(error)
