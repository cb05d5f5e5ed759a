"""Runs inside the site's Python, which has no pytest, and says what it answers."""

import json

from tests.oracles import reference
from tests.paths import DATA
from whistsolver import Hand, Solver
from whistsolver.analysis import SeatView, advise_card, play_suit, to_json
from whistsolver.analysis.bench.timing import signature


def rows(name):
    return map(json.loads, (DATA / f"{name}.jsonl").read_text().splitlines())


def positions(name):
    solver = Solver(threads=1, memory_mb=64)
    for position, _, cards in reference(name):
        values = cards and {str(c): value.ns for c, value in solver.card_values(position).items()}
        yield {"ns": solver.tricks(position).ns, "cards": values}


def suits():
    for row in rows("suits"):
        yield to_json(play_suit(row["north"], row["south"], seconds=None))["chances"]


def endings():
    for row in rows("bridge-endings"):
        view = SeatView.from_text(
            **{name: row[name] for name in ("hand", "dummy", "unseen")},
            **dict.fromkeys(("bidder", "seat", "leader"), "S"),
            game="bridge",
            contract=f"1{row['trump'] or 'NT'}",
            won=(7 - row["need"], 6 - len(Hand.parse(row["hand"])) + row["need"]),
        )
        cards = advise_card(view, samples=100, threads=1, memory_mb=32).cards.items()
        yield {
            "chances": {str(card): outlook.win for card, outlook in cards},
            "seeing": {str(card): outlook.win_seeing for card, outlook in cards},
        }


def signatures():
    yield signature()
