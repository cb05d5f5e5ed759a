"""A hint opens with what the card is for."""

import pytest

from whistsolver import Card
from whistsolver.analysis import SeatView, Theme, advise_card
from whistsolver.analysis.advice.cards.reasons.idea import idea_reason
from whistsolver.language import Reader

SPEL, NOLLSPEL = {"mode": "spel", "bidder": "E"}, {"mode": "nollspel"}
TRUMPS = {"game": "classic", "trump": "H", "dealer": "N"}
STRONG, MIXED = "A72.KQJ5.KQ3.A42", "AQ5.K9742.K3.862"


@pytest.mark.parametrize(
    ("contract", "seat", "hand", "played", "card", "than", "theme", "named"),
    [
        (SPEL, "S", STRONG, "SK", "S2", "SA", "hold-up", {"top": "SA"}),
        (SPEL, "N", STRONG, "S4 S5 SQ", "S2", "SA", "hold-up", {"top": "SA"}),
        (SPEL, "S", STRONG, "S4", "S2", "SA", "play-low", {"top": "SA"}),
        (TRUMPS, "S", STRONG, "SK", "S2", "SA", "play-low", {"top": "SA"}),
        (SPEL, "W", STRONG, "SK S3", "S2", "SA", None, {}),  # The king is partner's.
        (SPEL, "W", MIXED, "S2 S3", "SQ", "SA", "finesse", {"seat": "N", "top": "SA"}),
        (SPEL, "W", MIXED, "S2 D4", "SQ", "SA", None, {}),  # South has no king to catch.
        (SPEL, "W", MIXED, "S2 S3", "SA", "SQ", "play-high", {}),
        (SPEL, "W", MIXED, "D2 D4", "DK", "D3", "play-high", {}),
        (SPEL, "S", MIXED, "DQ", "DK", "D3", "play-high", {"led": "DQ"}),
        (SPEL, "E", MIXED, "", "H4", "SA", "long-suit", {"count": "5"}),
        (SPEL, "E", MIXED, "", "SA", "H4", "cash", {}),
        (TRUMPS, "E", MIXED, "", "SA", "H4", None, {}),  # It may be ruffed.
        (TRUMPS, "E", MIXED, "", "H4", "SA", "draw-trumps", {}),
        (SPEL, "E", MIXED, "", "C8", "D3", "lead-away", {"honour": "DK"}),
        (SPEL, "E", STRONG, "", "HK", "SA", "drive-out", {}),
        (SPEL, "S", "AQ532.K97432.K3.", "C2", "H2", "D3", "guard", {"top": "DK"}),
        (TRUMPS, "S", "AQ532.K97432.K3.", "C2", "H2", "D3", "ruff", {}),
        (NOLLSPEL, "E", MIXED, "", "H2", "SA", "exit", {}),
        (NOLLSPEL, "E", MIXED, "", "SA", "H2", "safe-trick", {"exit": "H2"}),
        (NOLLSPEL, "E", MIXED, "", "C8", "H2", "low-card", {"low": "C2"}),
        (NOLLSPEL, "E", "9.K97432.K43.862", "", "S9", "H2", "shed", {}),
    ],
)
def test_an_idea_is_named_only_where_the_card_has_it(
    contract, seat, hand, played, card, than, theme, named
):
    view = SeatView.from_text(seat=seat, hand=hand, played=played, **contract)
    reason = idea_reason(view, Card.parse(card), Card.parse(than))
    assert (reason and str(reason.facts["theme"])) == theme
    assert {name: str(reason.facts[name]) for name in named} == named
    assert not reason or Reader("sv").write(reason) != str(reason)


def test_a_hint_opens_with_the_idea():
    view = SeatView.from_text(seat="S", hand=STRONG, bids="C5 D3", played="SK")
    first, *_ = advise_card(view, samples=40, reasons=True).reasons
    assert (first.kind, first.facts["theme"]) == ("idea", Theme.HOLD_UP)


def test_with_a_score_a_card_gains_in_the_chance_of_game():
    """The finesse wins two tricks for one where East has the king, and nothing else differs."""
    ending = {"hand": "AQ...", "unseen": "K65432...", "played": "S2 S3", "won": (5, 6)}
    view = SeatView.from_text(seat="S", leader="N", score=(12, 12), **ending)
    reasons = advise_card(view, samples=100, plain=True, reasons=True).reasons
    (facts,) = (each.facts for each in reasons if each.kind == "layout")
    assert (facts["gain"], facts["game"], facts["game_otherwise"]) == pytest.approx((2, 1, 0))
