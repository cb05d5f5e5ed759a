"""The explanation of one card: its cost, the two lines, the theme and what it hinges on."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from whistsolver import Card, Mode, Position, Seat, Solver, Tricks
from whistsolver.language import Message, Reader, counted, phrase
from whistsolver.search.deadline import Deadline, Timeout
from whistsolver.search.habits import habitual_cards_in

from .best_play import BestPlay
from .contrast import Contrast, Pairs, merit
from .finding import Finding, Theme
from .line import BestLine
from .nollspel.telling import told_in_nollspel
from .spel.choice import told_in_spel
from .swaps import Swap, find_swap, swap_finding
from .what_if import WHAT_IF_MB, OutOfWork, WhatIf

# How many equally good cards are compared with the one asked about, in search of a theme.
MOST_RIVALS = 3
CUT_SHORT = phrase("The search for reasons was cut short, so there may be more to say.")


@dataclass(frozen=True, slots=True)
class Why:
    """A card's `line` beside that of a `rival`: a best card, or for a best card the next best.

    There is no rival where all cards give the same. `verdict` compares the two results, and
    `findings` say why they differ. `str` gives it all in English.
    """

    line: BestLine
    rival: BestLine | None
    verdict: Message
    findings: tuple[Finding, ...] = ()
    swaps: tuple[Swap, ...] = ()
    cut_short: bool = False

    @property
    def card(self) -> Card:
        return self.line.card

    @property
    def better(self) -> Card:
        """A best card, which is `card` itself if that costs nothing."""
        return self.rival.card if self.rival and self.cost else self.card

    @property
    def cost(self) -> int:
        return max(-self._lead, 0)

    @property
    def gain(self) -> int:
        """The tricks by which a best card beats the next best."""
        return max(self._lead, 0)

    @property
    def themes(self) -> tuple[Theme, ...]:
        return tuple(finding.theme for finding in self.findings if finding.theme)

    @property
    def lines(self) -> tuple[BestLine, ...]:
        return (self.line, self.rival) if self.rival else (self.line,)

    @property
    def last_trick(self) -> int:
        """The number of the last trick that matters. Without findings, all of them may."""
        cited = max((finding.last_trick for finding in self.findings), default=0)
        return cited or self.line.tricks[-1].number

    @property
    def reasons(self) -> list[Finding]:
        """The sentences that follow the verdict."""
        return [*self.findings, *[Finding(CUT_SHORT)] * self.cut_short]

    def in_words(self, reader: Reader, form: str = "") -> str:
        return " ".join(map(reader.write, [self.verdict, *self.reasons]))

    def __str__(self) -> str:
        return self.in_words(Reader())

    def __repr__(self) -> str:
        return f"Why: {self}"

    @property
    def _lead(self) -> int:
        position, rival = self.line.position, self.rival or self.line
        return merit(position, self.line.result) - merit(position, rival.result)


def explain_card(
    position: Position,
    card: Card | str,
    *,
    swaps: bool = True,
    declarer: Seat | None = None,
    solver: Solver | None = None,
    timeout: Timeout = None,
    memory_mb: int = WHAT_IF_MB,
) -> Why:
    """Say why a card is worse than the best, or better than the next best, with all hands seen.

    Without `swaps` it is much quicker, and the themes are the same. `declarer` is as in
    `Solver.best_line`. `memory_mb` is for the altered deals, beside the solver's own tables.
    """
    card = Card.parse(card)
    position.play(card)  # An illegal card is refused before any search.
    searcher, deadline = solver or Solver(), Deadline(timeout)
    values = searcher.card_values(position, timeout=deadline)

    best_play, rivals = (
        BestPlay(position, searcher, deadline, declarer),
        _rivals(position, card, values, declarer),
    )
    if not rivals:
        return Why(best_play.line(card), None, _no_choice(position, card, values))
    is_best = merit(position, values[card]) > merit(position, values[rivals[0]])
    what_if = WhatIf(searcher, deadline, memory_mb)

    def pairs_with(rival: Card) -> Pairs:
        good, bad = (card, rival) if is_best else (rival, card)
        return cache(lambda way: Contrast(*best_play.pair(good, bad, way), what_if))

    compared = [pairs_with(rival) for rival in rivals[:MOST_RIVALS]]
    told = told_in_nollspel if position.mode is Mode.NOLLSPEL else told_in_spel
    pair, findings = compared[0](0), list[Finding]()
    with suppress(OutOfWork):
        pair, findings = told(compared, values, best_play)
    swap = find_swap(pair, [each for each in findings if each.theme]) if swaps else None
    if swap:
        findings.append(swap_finding(pair, swap))
    return Why(
        pair.good if is_best else pair.bad,
        pair.bad if is_best else pair.good,
        _verdict(pair, is_best),
        tuple(findings),
        (swap,) if swap else (),
        what_if.ran_out,
    )


def _rivals(
    position: Position, card: Card, values: Mapping[Card, Tricks], declarer: Seat | None
) -> list[Card]:
    """The best cards among those of another value, one of each run, and its own suit first."""
    merits = {each: merit(position, tricks) for each, tricks in values.items()}
    wanted = max(set(merits.values()) - {merits[card]}, default=None)
    habitual = (each.card for each in habitual_cards_in(position, declarer))
    rivals = [each for each in habitual if merits[each] == wanted]
    return sorted(rivals, key=lambda each: each.suit is not card.suit)


def _no_choice(position: Position, card: Card, values: Mapping[Card, Tricks]) -> Message:
    if len(values) == 1:
        return phrase(
            "{card} is the only card that {seat} may play.", card=card, seat=position.to_play
        )
    side = position.rules.side_of(position.to_play)
    return counted(
        "It makes no difference: every card gives {side} {count} trick.",
        "It makes no difference: every card gives {side} {count} tricks.",
        values[card].of(side),
        side=side,
    )


def _verdict(pair: Contrast, is_best: bool) -> Message:
    good, bad = (line.result.of(pair.side) for line in (pair.good, pair.bad))
    fields: dict[str, object] = {"side": pair.side, "card": pair.bad.card, "better": pair.good.card}
    if is_best:
        return counted(
            "No card is better than {better}. It gives {side} {count} trick, against {bad} "
            "after {card}.",
            "No card is better than {better}. It gives {side} {count} tricks, against {bad} "
            "after {card}.",
            good,
            bad=bad,
            **fields,
        )
    fields |= {"good": good, "bad": bad}
    if pair.position.mode is Mode.NOLLSPEL:
        return counted(
            "{card} takes {count} extra trick: {bad} for {side}, against {good} after {better}.",
            "{card} takes {count} extra tricks: {bad} for {side}, against {good} after {better}.",
            bad - good,
            **fields,
        )
    return counted(
        "{card} costs {count} trick: {bad} for {side}, against {good} after {better}.",
        "{card} costs {count} tricks: {bad} for {side}, against {good} after {better}.",
        good - bad,
        **fields,
    )
