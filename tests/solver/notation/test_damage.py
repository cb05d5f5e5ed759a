"""A deal that is damaged in one place is never read as another deal in silence."""

import re
from random import Random

import pytest

from tests.solver.notation.spellings import SEATS, Writer, pbn, shuffled_hands
from whistsolver import WhistError
from whistsolver.deal import read_deal

STRAYS = [*"AKQJTDE1029xXnsewövhcz.,:;-()#%/|?* \t\n♠♥♦♣ß\x00", "Kn", "10", "\x1b["]
LABELS = ["Jag", "Me", "Partner", "Anna", "Ada", "Wset", "Nrod", "Est", "Sd", "Dummy", "1", "?"]
NAMES = {name.upper(): seat for names in SEATS.values() for seat, name in enumerate(names)}
NAMES |= {"O": 1, "OST": 1}
SEAT_NAME = rf"(?i)(?<![\w.])(?:{'|'.join(NAMES)})(?![\w.])"
PIECES = {"character": r"(?s).", "word": r"\S+\s*", "line": r".*\n"}


def damaged(text, generator):
    unit = generator.choice([*PIECES, "character", "label"])
    if unit == "label" and (labels := list(re.finditer(SEAT_NAME, text))):
        label, other = generator.choice(labels), generator.choice(LABELS)
        new = generator.choice([other, f"{label[0]} {other}", f"{other} {label[0]}", ""])
        return text[: label.start()] + new + text[label.end() :]
    spans = [piece.span() for piece in re.finditer(PIECES.get(unit, "."), text + "\n")]
    place = generator.randrange(len(spans))
    (start, end), (_, after) = spans[place], spans[min(place + 1, len(spans) - 1)]
    text += "\n"
    piece, following = text[start:end], text[end:after]
    stray = generator.choice(STRAYS) + {"word": " ", "line": "\n"}.get(unit, "")
    new = generator.choice(
        [
            following,
            stray + following,
            stray + piece + following,
            following + piece,
            piece * 2 + following,
        ]
    )
    return text[:start] + new + text[after:]


def is_another_deal_written_well(text, slip):
    """No reader can know that a seat's name, or the order of unnamed hands, was not meant."""

    def parts(text):
        return sorted(re.findall(r"[^\s,:]+", re.sub(SEAT_NAME, "@", text).upper()))

    return parts(text) == parts(slip)


def misreadings(layout, seeds):
    for seed in seeds:
        generator = Random(seed)
        hands = shuffled_hands(generator)
        text = Writer(seed).write(layout, hands)
        slip = damaged(text, generator)
        try:
            read = read_deal(slip)
        except WhistError:
            continue
        if str(read.deal) == pbn(hands):
            continue
        has_same_hands = sorted(map(str, read.deal)) == sorted(".".join(hand) for hand in hands)
        is_meant = has_same_hands and is_another_deal_written_well(text, slip)
        if not (read.notes or read.small_cards or is_meant):
            yield seed, text, slip


@pytest.mark.parametrize("layout", ["string", "listed", "compass"])
def test_damage_gives_the_same_deal_a_note_or_an_error(layout):
    assert not list(misreadings(layout, range(300)))
