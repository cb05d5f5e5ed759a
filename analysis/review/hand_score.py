"""The score of one hand, from as little as the score depends on."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from whistsolver import BySeat, Seat, Side, Suit, Tricks, WhistError
from whistsolver.analysis.formats.result import counted_tricks, parse_tricks_by_seat, tricks_for
from whistsolver.analysis.solving.setup import Setup
from whistsolver.deal import TRICKS_IN_A_HAND
from whistsolver.errors import quoted
from whistsolver.games import Contract, Score
from whistsolver.games.score import LOVE_ALL, Points
from whistsolver.language import phrase

if TYPE_CHECKING:
    from whistsolver.analysis.knowledge.view import SeatView


@dataclass(frozen=True, slots=True)
class ScoredHand:
    """Unless it `is_named`, the contract is just one of several that score alike.

    A deal that was passed out has no `tricks`.
    """

    contract: Contract
    tricks: Tricks | None
    points: Points
    is_named: bool = True


class MatchScore(NamedTuple):
    """The points in the game, the games won, and who has won the whole match."""

    total: Score
    games: Score
    winner: Side | None


def score_hand(
    setup: Setup,
    dealer: Seat,
    ns_tricks: int | None,
    taken: str | None,
    ns_honours: int | None = None,
    standing: Score | None = None,
) -> ScoredHand:
    """`taken` is the bidder's tricks as text, or each seat's where they play for themselves."""
    game = setup.game()
    tricks = None if ns_tricks is None else Tricks(ns_tricks, TRICKS_IN_A_HAND - ns_tricks)
    if game.bids_are_cards:
        if taken is not None:
            tricks = _bidders_tricks(setup.required_contract(dealer), taken)
        if tricks is None:
            raise WhistError(phrase("Give {@ns_tricks} to score one hand, or a FILE."))
        return _by_side(setup, dealer, tricks, ns_honours, standing or LOVE_ALL)
    if ns_honours is not None or standing is not None:
        raise WhistError(phrase("{@ns_honours} and {@score} do not count in {game}.", game=game))
    if game.is_solo:
        return _by_seat(setup, dealer, taken)
    contract = setup.required_contract(dealer)
    if not contract.is_played:
        return ScoredHand(contract, None, LOVE_ALL)
    tricks = tricks if taken is None else _bidders_tricks(contract, taken)
    if tricks is None:
        raise WhistError(phrase("Give the declarer's {@tricks}, or {@ns_tricks}."))
    return ScoredHand(contract, tricks, contract.score(tricks))


def score_seen(view: SeatView) -> tuple[Score | None, Side | None]:
    """The score of a hand that a seat has followed to its end, and who has won the game by it."""
    contract, before = view.contract, view.score or LOVE_ALL
    if view.tricks_left:
        return None, None
    # By now every card has been seen, so honours can be counted too.
    score = contract.score(view.tricks_won, next(iter(view.layouts)), before)
    winners = (side for side in Side if before.plus(score).of(side) >= contract.game.game_to)
    return score, next(winners, None)


def match_after(view: SeatView, games: Score) -> MatchScore | None:
    """Where the game or rubber stands after that hand, given the `games` won before it."""
    game = view.contract.game
    if not all(0 <= won < game.games_to_win for won in games):
        raise WhistError(
            phrase(
                "In {game} the match is over when a side has won {games}, "
                "so the games cannot stand at {score}.",
                game=game,
                games=game.games_to_win,
                score=games,
            )
        )
    score, winner = score_seen(view)
    if score is None:
        return None
    games = games.plus(Score(*(int(side is winner) for side in Side)))
    is_over = winner is not None and games.of(winner) == game.games_to_win
    return MatchScore((view.score or LOVE_ALL).plus(score), games, winner if is_over else None)


def _bidders_tricks(contract: Contract, text: str) -> Tricks:
    if contract.bidder is None:
        raise WhistError(phrase("{@tricks} are the bidder's, and nobody bid. Give {@ns_tricks}."))
    tricks = counted_tricks(text.strip(), contract)
    if tricks is None:
        raise WhistError(
            phrase("{@tricks} is a number from 0 to 13, not {text}.", text=quoted(text))
        )
    if not 0 <= tricks <= TRICKS_IN_A_HAND:
        raise WhistError(
            phrase(
                "{@tricks} is a number from 0 to 13, and {text} means {tricks}.",
                text=quoted(text),
                tricks=tricks,
            )
        )
    return tricks_for(contract, tricks)


def _by_seat(setup: Setup, dealer: Seat, text: str | None) -> ScoredHand:
    if text is None:
        raise WhistError(phrase('Give each seat\'s tricks, as in {@tricks} "N 6 E 4 S 0 W 3".'))
    taken: BySeat = parse_tricks_by_seat(text)
    contract = _in_any_trumps(setup, dealer)
    if not contract.has_score:
        raise WhistError(phrase("The score depends on the bid. Give {@contract} 7, or {@bids}."))
    return ScoredHand(contract, contract.rules.by_side(taken), contract.settle(taken))


def _in_any_trumps(setup: Setup, dealer: Seat) -> Contract:
    """The trump suit may be left unsaid, since the score does not depend on it."""
    with suppress(WhistError):
        return replace(setup, trump=setup.trump or Suit.SPADES).required_contract(dealer)
    return setup.required_contract(dealer)


def _by_side(
    setup: Setup, dealer: Seat, tricks: Tricks, honours: int | None, standing: Score
) -> ScoredHand:
    game, named = setup.game(), setup.contract(dealer)
    if max(standing) >= game.game_to:
        raise WhistError(
            phrase(
                "At {ns}-{ew} a game to {target} is over.",
                **standing._asdict(),
                target=game.game_to,
            )
        )
    contracts = [named] if named else setup.candidates(game, dealer)
    # What is left unsaid, such as the trump suit, is asked for only if the score depends on it.
    if len({contract.score(tricks) for contract in contracts}) != 1:
        if not setup.mode and not setup.trump:
            raise WhistError(phrase("Give {@bids}, or {@bidder}, or {@mode} nollspel."))
        contracts = [setup.required_contract(dealer)]
    contract = contracts[0]
    if honours is not None:
        contract = contract.with_honours(honours)
    elif contract.counts_honours:
        raise WhistError(phrase("Honours count, so give {@ns_honours}."))
    return ScoredHand(contract, tricks, contract.score(tricks, standing=standing), bool(named))
