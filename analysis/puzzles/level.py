"""How hard an ending is: its only-moves, and how unnatural the policy finds them."""

from __future__ import annotations

from bisect import bisect
from math import exp

from whistsolver import Hand, Position, Seat, Tricks
from whistsolver.analysis.knowledge.ending import Ending, unbid_spel
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.analysis.policy.card_play import policy_scores, public_play_in
from whistsolver.deal import TRICKS_IN_A_HAND
from whistsolver.games import Game, game_named, games_that

from .choices import Referee

LEVELS = range(1, 6)
# An only-move counts 1, and this much more if the policy would never find it.
_UNNATURAL = 2
# The least count of each level above the first.
_STEPS = (1.6, 3.0, 4.75, 7.5)
# A card that the policy thinks this many points worse seems about a third as natural.
_SPREAD = 0.08


def level_of(position: Position, referee: Referee) -> int:
    """It counts along the solution, against the most testing defence."""
    side, count = position.to_play.side, 0.0
    while position.tricks_left > 1 and count < _STEPS[-1]:
        if position.to_play.side is not side:
            position = position.play(referee.defence(position))
            continue
        choices = referee.choices(position)
        if choices.is_only_move:
            count += 1 + _UNNATURAL * unnaturalness(position, choices.right[0].run)
        position = position.play(choices.right[0].card)
    return LEVELS[bisect(_STEPS, count)]


def unnaturalness(position: Position, run: Hand) -> float:
    """From 0 for a run that the policy is sure to play, to 1."""
    view = view_in(position)
    scores = policy_scores(view, public_play_in(view))
    best = max(scores.values())
    weights = {each: exp((score - best) / _SPREAD) for each, score in scores.items()}
    return 1 - weights[run] / sum(weights.values())


def game_of(has_trumps: bool) -> Game:
    """With trumps, the first game in which they are turned up."""
    return game_named(games_that(lambda game: game.has_turn_up)[0]) if has_trumps else game_named()


def view_in(position: Position) -> SeatView:
    """What the seat to play knows of an ending, whose earlier tricks were shared evenly."""
    seat, deal, game = position.to_play, position.deal, game_of(bool(position.trump))
    dealer, gone = position.leader.right, TRICKS_IN_A_HAND - len(deal.north)
    contract = unbid_spel(game, dealer, position.mode) or game.contract(
        dealer, mode=position.mode, trump=position.trump
    )
    unseen = Hand(sum(deal[other].bits for other in Seat if other is not seat))
    ending = Ending(unseen, position.leader, Tricks(gone // 2, gone - gone // 2))
    return SeatView(seat, deal[seat], contract, position.played, ending=ending)
