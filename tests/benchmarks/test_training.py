"""Each trainer learns from a few deals, and writes what the product can load."""

import json
from functools import partial
from itertools import islice

import numpy as np
import pytest
from click.testing import CliRunner

from whistsolver import engine


def run(trainer, *words):
    result = CliRunner().invoke(trainer.main, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def trained_beside_shipped(trainer, deals, tmp_path, monkeypatch):
    shipped = json.loads(trainer.MODEL_PATH.read_text("utf-8"))
    monkeypatch.setattr(trainer, "MODEL_PATH", tmp_path / "model.json")
    run(trainer, "--deals", deals)
    trained = json.loads(trainer.MODEL_PATH.read_text("utf-8"))
    assert trained.keys() == shipped.keys()
    return trained["weights"], shipped["weights"]


def likeness(one, other):
    return np.corrcoef(np.ravel(one), np.ravel(other))[0, 1]


def test_the_swedish_bids_are_learned_again(tmp_path, monkeypatch):
    from benchmarks.training import train_bids

    every_variant = train_bids.all_results
    monkeypatch.setattr(train_bids, "all_results", lambda deals: islice(every_variant(deals), 1))
    monkeypatch.setattr(train_bids, "ROUNDS", 1)
    trained, shipped = trained_beside_shipped(train_bids, "10000", tmp_path, monkeypatch)
    (variant,) = trained
    assert likeness(trained[variant], shipped[variant]) > 0.3


def test_the_bids_of_batak_are_learned_again(tmp_path, monkeypatch):
    from benchmarks.training import train_batak_bids

    assert likeness(*trained_beside_shipped(train_batak_bids, "1000", tmp_path, monkeypatch)) > 0.3


def test_a_move_order_is_learned_that_searches_fewer_nodes(tmp_path, monkeypatch):
    pytest.importorskip("Cython")
    from benchmarks.training import compiling, tune_order

    monkeypatch.setattr(compiling, "BUILD", tmp_path)
    # Optimising would take longer than the training does.
    trainer = compiling.compile_trainer("order_trainer", "-O0", "-UCYTHON_INLINE")
    monkeypatch.setattr(tune_order, "compile_trainer", lambda _: trainer)
    monkeypatch.setattr(tune_order, "ENGINE", tmp_path)
    monkeypatch.setattr(tune_order, "ROUNDS", {"spel": [(7, 3000)]})
    untrained = tune_order.Tuner(trainer, tune_order.RULES["spel"], seed=1)
    nodes = partial(tune_order.Tuner.mean_nodes, cards=7, count=20)
    monkeypatch.setattr(tune_order.Tuner, "mean_nodes", lambda tuner, *_: nodes(tuner))
    (folder := tmp_path / "move_order" / "weights").mkdir(parents=True)
    run(tune_order, "spel")

    weights = engine.read_weights(folder / "spel.bin")
    engine.MoveOrder(engine.Kind.SPEL, weights)
    before = nodes(untrained)
    untrained.weights = np.frombuffer(weights, "<i2") / tune_order.FIXED_POINT
    assert nodes(untrained) < 0.7 * before
