"""What reasons add to the time of a hint, and whether a layout's condition holds on new layouts.

    python -m benchmarks.speed.reasons

Positions come from random deals played by the policy, at any trick where there is a choice. Times
are CPU time on one thread. Each condition from a sample is measured again on the layouts of a
second hint, with another seed.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

import click
import numpy as np

from whistsolver import Card, Deal, Hand, Seat, Suit
from whistsolver.analysis import Hint, SeatView
from whistsolver.analysis.advice.cards.adviser import Adviser
from whistsolver.analysis.advice.cards.reasons.find import with_reasons
from whistsolver.analysis.advice.cards.reasons.gains import Gains
from whistsolver.analysis.advice.cards.reasons.odds import Holds
from whistsolver.analysis.advice.method import OURS
from whistsolver.analysis.policy.card_play import policy_card, policy_scores, public_play_in
from whistsolver.games import game_named

CONTRACTS = (
    game_named().contract(mode="spel", bidder="E"),
    game_named().contract(mode="nollspel"),
    game_named("classic").contract(trump="H"),
    game_named("bridge").contract(contract="3NT", bidder="S"),
    game_named("batak").contract(contract="5S", bidder="N"),
)


def views(seed: int) -> Iterator[SeatView]:
    generator = Random(seed)
    while True:
        for contract in CONTRACTS:
            position, choices = contract.position(deal := Deal.random(generator)), []
            for _ in range(48):
                seat, played = contract.player_of(position.to_play), position.played
                dummy = deal[contract.dummy] if contract.dummy and played else None
                view = SeatView(seat, deal[seat], contract, played, dummy=dummy)
                public_play = public_play_in(view)
                choices += [view] * (len(policy_scores(view, public_play)) > 1)
                position = position.play(policy_card(view, public_play))
            yield generator.choice(choices)


def gains_again(view: SeatView, hint: Hint, seconds: float) -> tuple[float, float]:
    """The gain with the first reason's condition and without it, on other layouts."""
    facts, adviser = hint.reasons[0].facts, Adviser(view, OURS)
    adviser.advise(seconds, None, 1)
    seat, than, card, suit, lengths = map(facts.get, ("seat", "than", "card", "suit", "lengths"))
    assert isinstance(seat, Seat)
    assert isinstance(than, Card)
    if isinstance(card, Card):
        holds = Holds(seat, Hand.of([card]))
    else:
        assert isinstance(suit, Suit)
        assert isinstance(lengths, tuple)
        holds = Holds(seat, view.cards_out.in_suit(suit), *lengths)
    deals, weights, points, _ = Gains.of(adviser.evidence, hint.best, than)
    so = holds.is_so(deals)
    then, otherwise = (float(np.average(points[s], weights=weights[s])) for s in (so, ~so))
    return then, otherwise


@click.command(help=__doc__)
@click.option("--hints", default=100, show_default=True)
@click.option("--time", "seconds", default=2.0, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(hints: int, seconds: float, seed: int) -> None:
    times, layouts, held = [], 0, []
    for _, view in zip(range(hints), views(seed), strict=False):
        started, adviser = process_time(), Adviser(view, OURS)
        hint = adviser.advise(seconds, None, 0)
        advised = process_time()
        hint = with_reasons(view, hint, adviser.evidence)
        times.append((advised - started, process_time() - advised))
        layouts += (is_layout := hint.reasons[0].kind == "layout")
        if is_layout and not hint.exact:
            then, otherwise = gains_again(view, hint, seconds)
            held.append(then > max(otherwise, 0))
    thinking, added = np.array(times).T
    shares = added / thinking
    click.echo(f"{hints} hints: reasons add {added.sum() / thinking.sum():.1%} in all.")
    click.echo(f"Median {median(added) * 1000:.1f} ms, most {added.max() * 1000:.1f} ms.")
    for share, own in sorted(zip(shares, thinking, strict=True))[-5:]:
        click.echo(f"  {share:.0%} of a hint of {own * 1000:.1f} ms")
    click.echo(f"{layouts} had a condition. Of {len(held)} from samples, {sum(held)} held again.")


if __name__ == "__main__":
    main()
