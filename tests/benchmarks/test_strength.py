"""The model can be trained from nothing, and hints can be judged, on a few deals."""

import sys

import numpy as np
import pytest
from click.testing import CliRunner

from whistsolver.analysis import PlayerModel, SeatView, card_chances

pytest.importorskip("Cython")


def run(command, words, folder):
    words = [*words.split(), "--folder", str(folder)]
    result = CliRunner().invoke(command, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.fixture(scope="module", autouse=True)
def quick_compiler(tmp_path_factory):
    """Optimising would take longer than the work does."""
    from benchmarks.strength.judged import tables
    from benchmarks.training import compiling, train_policy, train_styles

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiling, "BUILD", tmp_path_factory.mktemp("build"))
        for module in (train_policy, train_styles, tables):
            patch.setattr(module, "COMPILER_FLAGS", ("-w", "-O1", "-UCYTHON_INLINE"))
        yield


def test_a_model_trained_from_nothing_expects_a_trick_to_be_won_cheaply(tmp_path):
    from benchmarks.training import train_policy, train_styles

    run(train_policy.main, "spel --deals 6000", tmp_path)
    run(train_styles.main, "spel --deals 6000", tmp_path)
    last = {"seat": "S", "hand": "AQ3.K72.JT753.A2", "dealer": "S", "played": "S4 S2 SJ"}
    chances = card_chances(SeatView.from_text(**last, bidder="N"), PlayerModel(tmp_path))
    assert chances["SQ"] > 0.55


def test_hints_are_scored_and_matched_at_every_table_and_a_stopped_run_goes_on(tmp_path):
    from benchmarks.strength.judged import __main__ as judged, fit_choice

    words = f"club kitchen veteran people a@0.01={sys.executable} b@0.01+={sys.executable}"
    table = run(judged.main, f"score {words} --deals 2", tmp_path)
    assert table.count("| a@0.01 | 4 |") == 4
    kept = tmp_path / "club-spel-0.jsonl"
    whole = kept.read_bytes()
    kept.write_bytes(whole[:-30])
    assert run(judged.main, f"score {words} --deals 2", tmp_path) == table
    assert kept.read_bytes() == whole
    match = f"match policy a@0.01={sys.executable} --deals 1 --mode spel-trumps"
    assert "| policy | a@0.01 | 1 |" in run(judged.main, match, tmp_path)
    assert "fits best" in run(fit_choice.main, "--deals 1", tmp_path)


def test_prices_average_what_the_true_deals_bring():
    from benchmarks.strength.judged.tables import Sitting

    misses = []
    for number in range(150):
        hand = Sitting("people", 5, number).deal("nollspel")
        cards = list(hand.play(lambda _: None))
        turn = next(
            at
            for at in range(20, 24)
            if hand.contract.position(hand.deal, cards[:at]).to_play is hand.asker
        )
        hand.judge.start(*hand.start)
        for card in cards[:turn]:
            hand.judge.play(card.index)
        (counts,) = hand.judge.price([cards[turn].index], 20, 25)
        taken = hand.contract.position(hand.deal, cards).tricks_won.ns
        misses.append(np.average(range(14), weights=counts) - taken)
    assert 0.3 < np.std(misses) < 2
    assert abs(np.mean(misses)) < 3 * np.std(misses) / len(misses) ** 0.5
