"""What a batch asks of each deal, and the row that answers it. See docs/reference/batches.md."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

import numpy as np

from whistsolver.analysis.solving.row_solver import NO_VALUE, Limits, solve_rows
from whistsolver.analysis.solving.tables import table_openings
from whistsolver.cards import ALL_CARDS, DECK, Hand, hand_text
from whistsolver.games import Game
from whistsolver.language import ENGLISH, Reader, phrase
from whistsolver.play_rules import PlayRules, SoloRules
from whistsolver.search.opening import Opening
from whistsolver.seats import Seat

FORMAT = 1
LONGEST_TEXT = 1000
# The keys that say which question a row answers.
IDENTITY = (
    *("index", "board", "deal", "game", "rules", "values"),
    *("mode", "trump", "leader", "declarer", "strains"),
)

Row = dict[str, Any]
Values = Literal["one", "cards", "table"]


class Item(NamedTuple):
    """A deal's `hands`, or the `error` that it has instead. A table needs no `opening`.

    `is_stated` is whether the input says outright how the deal is played.
    """

    number: int
    board: str | None = None
    hands: Sequence[int] = ()
    opening: Opening | None = None
    error: object = None
    is_stated: bool = False


@dataclass(frozen=True)
class Batch:
    """`strains` are those of a table, and the `reader` is whom an error row is worded for."""

    game: Game
    values: Values
    strains: tuple[str, ...]
    limits: Limits
    reader: Reader = ENGLISH

    def head(self, item: Item) -> Row:
        """The part of a row that is known before any search."""
        row: Row = {"index": item.number}
        if item.board is not None:
            row["board"] = item.board
        if item.hands:
            row["deal"] = "N:" + " ".join(map(hand_text, item.hands))
        return row | self._settings | _opening_keys(item.opening)

    def rows(self, items: Sequence[Item]) -> Iterator[Row]:
        by_opening: defaultdict[Opening | None, list[Item]] = defaultdict(list)
        for item in items:
            if item.error is None:
                by_opening[item.opening].append(item)
        answers: dict[int, Row] = {}
        for opening, alike in by_opening.items():
            deals = np.array([item.hands for item in alike], np.uint64)
            openings = [opening] if opening else list(self.cells.values())
            leads = ALL_CARDS if self.values == "cards" else Hand()
            found = solve_rows(deals, openings, leads, self.limits).tolist()
            for item, tricks in zip(alike, found, strict=True):
                answers[item.number] = self._answer(item, tricks)
        for item in items:
            answer = answers.get(item.number) or self._error(item.error)
            yield self.head(item) | answer | {"format": FORMAT}

    @cached_property
    def cells(self) -> dict[tuple[str, Seat], Opening]:
        return table_openings(self.game, self.strains)

    @property
    def answer_key(self) -> str:
        return f"{self.game.table_by}s" if self.values == "table" else "tricks"

    @cached_property
    def _settings(self) -> Row:
        settings = {"game": self.game.name, "rules": self.game.rules_text, "values": self.values}
        settings["strains"] = " ".join(self.strains) if self.values == "table" else ""
        return {key: value for key, value in settings.items() if value}

    def _error(self, cause: object) -> Row:
        return {"error": self.reader.write(cause)[:LONGEST_TEXT]}

    def _answer(self, item: Item, tricks: list[list[int]]) -> Row:
        total, (value, *after_leads) = item.hands[0].bit_count(), tricks[0]
        if value == NO_VALUE:
            seconds = self.limits.timeout
            cause = phrase("Timeout: not solved within {seconds:g} s.", seconds=seconds)
            return self._error(cause) | {"timeout": seconds}
        if item.opening is None:
            return {self.answer_key: self._table(tricks, total)}
        rules = item.opening.rules
        answer: Row = {"tricks": _by_side(rules, value, total)}
        if after_leads:
            answer["cards"] = {
                str(card): _by_side(rules, first, total)
                for card, first in zip(DECK, after_leads, strict=True)
                if first != NO_VALUE
            }
        return answer

    def _table(self, tricks: list[list[int]], total: int) -> Row:
        table: Row = {strain: {} for strain in self.strains}
        for ((strain, seat), opening), (first,) in zip(self.cells.items(), tricks, strict=True):
            both = opening.rules.tricks(first, total - first)
            by_leader = self.game.table_by == "leader"
            cell = both._asdict() if by_leader else both.of(opening.rules.side_of(seat))
            table[strain][str(seat)] = cell
        return table


@cache
def _by_side(rules: PlayRules, first: int, total: int) -> dict[str, int]:
    return rules.tricks(first, total - first)._asdict()


@cache
def _opening_keys(opening: Opening | None) -> Row:
    if opening is None:
        return {}
    leader, mode, trump, rules = opening
    keys: Row = {"mode": str(mode), "trump": trump and str(trump), "leader": str(leader)}
    return keys | ({"declarer": str(rules.declarer)} if isinstance(rules, SoloRules) else {})
