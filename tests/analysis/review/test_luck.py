import pytest

from tests.cli.running import whist, whist_json
from whistsolver import Card, Deal, Position, SearchTimeout, Tricks
from whistsolver.analysis import LuckVerdict, review_luck, review_play
from whistsolver.analysis.advice.cards.adviser import Adviser
from whistsolver.games import game_named

CONTRACT = game_named().contract("N", "red")
# East cashes eleven tricks and is left with SA and S2. The ace is a sure trick if led, but the two
# loses to South's bare king, and South has a diamond to cash.
SURE = "N:T987.432.432.432 A2.AKQJ.AKQ.AKQJ K.T9876.JT98.T98 QJ6543.5.765.765"
CASHED = (
    "HA H6 H5 H2 HK H7 S3 H3 HQ H8 S4 H4 HJ H9 S5 S7 DA D8 D5 D2 DK D9 D6 D3 DQ DT D7 D4 "
    "CA C8 C5 C2 CK C9 C6 C3 CQ CT C7 C4 CJ HT S6 S8"
)
# Here East has cashed SA, and is left with the last club and S2. West happens to have both top
# spades, so S2 loses nothing, though nothing but the club is sure of a trick.
GETS_AWAY = CASHED.replace("CJ HT S6 S8", "SA SK S6 S8") + " S2"
S2 = Card.parse("S2")


def verdicts(deal, played, contract=CONTRACT, leader="E", **options):
    review = review_play(Position.from_pbn(deal, leader, played=played), contract)
    return review, review_luck(review, contract, threads=1, seats="E", **options)


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr("whistsolver.analysis.review.luck.SAMPLES", (1, 3, 10))
    monkeypatch.setattr("whistsolver.analysis.review.report.review_bids", lambda *_, **__: ())


def test_throwing_away_a_sure_trick_is_a_mistake_even_if_it_loses_nothing():
    review, luck = verdicts(SURE, GETS_AWAY)
    assert review.plays[-1].lost == 0
    verdict = luck[S2]
    assert (str(verdict.advised), verdict.kind) == ("CJ", "mistake")
    (compared,) = (each for each in verdict.reasons if "than" in each.facts)
    assert compared.facts["than"] == S2
    assert verdict.reasons_for(S2) == verdict.reasons
    # East led to every trick, and always had two suits to choose from.
    assert luck.keys() == {play.card for play in review.plays[::4]}


def test_the_rival_is_chosen_on_some_layouts_and_measured_on_others(monkeypatch):
    looks, advise = [], Adviser.advise

    def noted(adviser, seconds, samples, seed):
        hint = advise(adviser, seconds, samples, seed)
        looks.append((seed, hint))
        return hint

    monkeypatch.setattr(Adviser, "advise", noted)
    # West throws away the queen of spades, with small ones to spare.
    review = review_play(Position.from_pbn(SURE, "E", played="HA H6 H5 H2 HK H7 SQ"), CONTRACT)
    (verdict,) = review_luck(review, CONTRACT, threads=1, seats="W").values()
    *choosing, (seed, measured) = looks
    assert seed not in {each for each, _ in choosing}
    assert verdict.advised == choosing[-1][1].best
    assert len(measured.cards) < len(choosing[-1][1].cards)
    gap = measured.cards[verdict.advised].points - measured.cards[Card.parse("SQ")].points
    assert verdict.cost == pytest.approx(gap)


def test_bad_luck_is_not_explained_by_the_merits_of_another_card():
    ace, king = Card.parse("SA"), Card.parse("SK")
    verdict = LuckVerdict(ace, 0, 0, ("a reason",))
    assert (verdict.reasons_for(ace), verdict.reasons_for(king)) == (("a reason",), ())


def test_the_reasons_reach_the_terminal_the_lesson_and_json():
    line = f"review '{SURE}' --bids red --played '{GETS_AWAY}' --threads 1 --seat E"
    document = whist_json(line)
    reasons = document["boards"][0]["plays"][-1]["verdict"]["reasons"]
    (compared,) = (reason["text"] for reason in reasons if reason.get("than") == "S2")
    assert any(compared in lesson["text"] for lesson in document["boards"][0]["lessons"])
    assert "Trick 12, as East saw it: " in whist(line, "--full").stdout


def test_the_verdict_does_not_depend_on_the_hidden_cards():
    moved = SURE.replace("T987.", "J987.").replace("QJ6543", "QT6543")
    assert verdicts(SURE, f"{CASHED} S2")[1][S2] == verdicts(moved, f"{CASHED} S2")[1][S2]


@pytest.mark.parametrize(
    ("cost", "error", "kind"),
    [
        (0, 0, "bad luck"),
        (-0.02, 0.05, "bad luck"),
        (0.09, 0, "bad luck"),
        (0.15, 0.1, "bad luck"),
        (0.21, 0.1, "mistake"),
        (1, 0.6, "unclear"),
    ],
)
def test_a_mistake_is_both_sure_and_large_enough_to_matter(cost, error, kind):
    assert LuckVerdict(Card.parse("SA"), cost, error).kind == kind


def test_an_ending_has_no_verdicts():
    review, luck = verdicts(Deal.parse("N:K6... AQ... 43... 52..."), "SQ S3 S2 S6")
    assert (review.tricks, luck) == (Tricks(0, 2), {})


def test_a_leader_whom_the_contract_does_not_name_leaves_no_verdicts():
    review, luck = verdicts(SURE, f"{CASHED} S2", game_named().contract("E", "red"))
    assert review.plays[-1].lost
    assert luck == {}


def test_the_timeout_stops_it():
    with pytest.raises(SearchTimeout):
        verdicts(SURE, f"{CASHED} S2", timeout=0)
