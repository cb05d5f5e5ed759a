"""Judged positions: a decision from each of many deals, with the true price of every card."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import trange

from benchmarks.peers.adviser import view_of
from benchmarks.strength.judged.tables import MODES, Question, Sitting
from whistsolver import Seat
from whistsolver.analysis.policy.card_play import habitual_cards_of, policy_card, public_play_in

Row = dict[str, Any]
LAYOUTS, EXCHANGES = 240, 25
# Advisers mostly differ over cards that are close, where the prices' own noise would hide the gap.
LAYOUTS_IN_A_DISPUTE = 4800
EARLIER_HANDS = 6


class _Reached(Exception):
    pass


def rows_in(path: Path, count: int, make: Callable[[int], Row]) -> list[Row]:
    """The first `count` rows of a file. Those that it lacks are made, and added one by one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        file.seek(0)
        # A line that was cut short is made again.
        whole = file.read().rpartition(b"\n")
        file.truncate(len(whole[0] + whole[1]))
        rows = [json.loads(line) for line in whole[0].splitlines()]
        for number in trange(len(rows), count, desc=path.stem, leave=False, disable=None):
            rows.append(make(number))
            file.write(json.dumps(rows[-1]).encode() + b"\n")
            file.flush()
    return rows[:count]


def judged_position(table: str, mode: str, seed: int, number: int, layouts: int = LAYOUTS) -> Row:
    """One of the asker's real choices, as the policy meets them. It stands for all `choices`."""
    sitting, earlier = Sitting(table, seed, number), []
    hand = sitting.deal(mode)
    for _ in range(EARLIER_HANDS):
        before = sitting.deal(*(MODES[:2] if mode in MODES[:2] else [mode]))
        earlier.append(before.question(list(before.play(lambda _: None))))
    questions: list[Question] = []
    list(hand.play(questions.append))
    question = questions[sitting.luck.integers(len(questions))]

    def stop_there(asked: Question) -> None:
        if asked == question:
            raise _Reached

    with suppress(_Reached):
        list(hand.play(stop_there))
    view = view_of(question)
    moves = habitual_cards_of(view, public_play := public_play_in(view))
    counts = hand.judge.price([move.card.index for move in moves], layouts, EXCHANGES)
    points = np.array([hand.points(tricks) for tricks in range(14)])
    prices = np.array(counts) @ np.stack([points, points > 0], axis=1) / layouts
    return {
        "question": question,
        "earlier": earlier,
        "choices": len(questions),
        "policy": str(policy_card(view, public_play)),
        "prices": {
            str(card): price
            for move, price in zip(moves, prices.tolist(), strict=True)
            for card in move.run
        },
        "holders": {
            str(card): str(seat) for seat in Seat for card in hand.deal[seat] & view.cards_out
        },
    }


def judged_positions(folder: Path, table: str, mode: str, seed: int, count: int) -> list[Row]:
    path = folder / f"{table}-{mode}-{seed}.jsonl"
    return rows_in(path, count, lambda number: judged_position(table, mode, seed, number))


def priced_closely(folder: Path, table: str, mode: str, seed: int, number: int) -> Row:
    path = folder / "disputes" / f"{table}-{mode}-{seed}-{number}.jsonl"
    price = partial(judged_position, table, mode, seed, number, LAYOUTS_IN_A_DISPUTE)
    return rows_in(path, 1, lambda _: price())[0]
