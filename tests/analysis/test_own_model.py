"""Matches, simulations, bids and reviews from Python, under a model of one's own."""

import shutil

import pytest

from tests.cli.running import whist_json
from tests.earlier_hands import CONTRACT, evening
from whistsolver import WhistError
from whistsolver.analysis import (
    BidView,
    PlayerModel,
    advise_bid,
    advise_call,
    player_named,
    review_luck,
    review_play,
    run_match,
    run_simulation,
    to_json,
)
from whistsolver.analysis.policy.model import WEIGHTS
from whistsolver.engine.policy_file import policy_bytes, read_policy

HAND = "AK8.643.A9842.65"
MATCH = {"deals": 3, "mode": "spel", "samples": 1}


@pytest.fixture(scope="module")
def untrained(tmp_path_factory):
    """Networks whose weights are all 0."""
    folder = shutil.copytree(WEIGHTS, tmp_path_factory.mktemp("model") / "weights")
    for path in folder.glob("*.bin"):
        header, weights = read_policy(path)
        path.write_bytes(policy_bytes(header, bytes(len(weights))))
    return PlayerModel(folder)


class OneHandOnly:
    hand = None

    def bid(self, view):
        return min(view.hand)

    def play(self, view):
        self.hand = self.hand or view.hand
        assert self.hand == view.hand
        return min(view.legal_cards)


def test_a_match_is_the_commands():
    printed = whist_json("arena policy club --deals 3 --mode spel --samples 1 --threads 1")
    found = to_json(run_match("policy", "club", **MATCH))
    assert found["settings"] == printed["settings"]
    assert found["results"]["spel"]["points"] == printed["results"]["spel"]["points"]


def test_each_seat_gets_a_player_of_its_own():
    margin = run_match(OneHandOnly(), OneHandOnly, **MATCH).margins["spel"]
    assert (margin.deals, margin.points) == (3, 0)
    with pytest.raises(WhistError, match="no method bid"):
        run_match(object(), "club", **MATCH)


def test_the_model_reaches_the_workers(untrained):
    as_object = run_match(player_named("policy", model=untrained), "club", **MATCH).margins
    assert run_match("policy", "club", model=untrained, threads=2, **MATCH).margins == as_object
    assert run_match("policy", "club", **MATCH).margins != as_object


def test_a_match_file_resumes_under_its_own_model_alone(untrained, tmp_path):
    models = [PlayerModel(), untrained, PlayerModel(alike=0)]
    for number, model in enumerate(models):
        kept = {"deals": 1, "mode": "spel", "out": tmp_path / f"{number}.jsonl"}
        first = run_match("club", "club", model=model, **kept)
        assert run_match("club", "club", model=model, **kept).margins == first.margins
        for other in set(models) - {model}:
            with pytest.raises(WhistError, match="another match: model is"):
                run_match("club", "club", model=other, **kept)
    with pytest.raises(WhistError, match="by name"):
        run_match(player_named("policy", model=untrained), "club", out=tmp_path / "new.jsonl")


def test_deals_of_the_edition_before_still_count(tmp_path):
    kept = {"deals": 1, "mode": "spel", "out": tmp_path / "old.jsonl"}
    run_match("rule-of-thumb", "club", **kept)
    header, deal = kept["out"].read_text().splitlines()
    kept["out"].write_text(f"{header}\n{deal.rpartition(' ')[0]} 3}}\n")
    assert run_match("rule-of-thumb", "club", **kept).outdated == 1


def test_a_simulation_is_the_commands_and_hides_cards_by_the_model(untrained):
    asked = {"seat": "E", "hand": HAND, "mode": "spel", "leads": True, "threads": 1}
    ours, other = (to_json(run_simulation(2, **asked, model=m)) for m in (PlayerModel(), untrained))
    printed = whist_json(f"simulate --seat E --hand {HAND} --mode spel --leads --deals 2")
    for part in ("results", "hidden"):
        assert ours[part]["spel"]["points"]["mean"] == printed[part]["spel"]["points"]["mean"]
    assert other["results"] == ours["results"]
    assert other["hidden"] != ours["hidden"]


@pytest.mark.parametrize(("advise", "game"), [(advise_bid, "swedish"), (advise_call, "batak")])
def test_bids_are_played_out_by_the_model(untrained, advise, game):
    view = BidView.from_text(seat="W", hand=HAND, game=game)
    assert advise(view, samples=20, model=untrained).calls != advise(view, samples=20).calls


def test_luck_is_judged_by_the_model(untrained):
    hand = evening()[0]
    review = review_play(CONTRACT.position(hand.deal, hand.played[:5]))
    ours = review_luck(review, CONTRACT, threads=1)
    assert ours
    assert review_luck(review, CONTRACT, threads=1, model=untrained) != ours
