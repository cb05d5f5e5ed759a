"""What every game must be able to do. To check a new one, add its name to NAMES."""

import io
from dataclasses import dataclass, replace
from random import Random

import pytest

from tests.computer_games import moments, quick_computer, start  # noqa: F401
from whistsolver import Card, Hand, Mode, NotationError, Seat, Solver, Suit, Tricks, WhistError
from whistsolver.analysis import (
    BidView,
    SeatView,
    advise_bid,
    advise_card,
    player_named,
    review_play,
)
from whistsolver.analysis.arena.match import Match
from whistsolver.analysis.arena.run import play_match
from whistsolver.analysis.formats import Board, read_boards, record_text
from whistsolver.analysis.play.computer_game import HUMAN, Phase
from whistsolver.analysis.play.moves import bid_advice
from whistsolver.analysis.play.saved_game import read_computer_game, saved_text
from whistsolver.games import GAME_NAMES, Score, ScoreSheet, game_named, games_that
from whistsolver.games.bridge.rules import Bridge
from whistsolver.games.swedish import SwedishWhist
from whistsolver.language import ENGLISH


@dataclass(frozen=True)
class TripleWhist(SwedishWhist):
    """A beaten spel costs three points a trick, game is ten, and the deal passes to the right."""

    name = "triple"
    title = "triple whist"

    game_to: int = 10
    defeat_rate: int = 3

    def next_dealer(self, dealer):
        return dealer.right


NAMES = [*GAME_NAMES, "triple"]
DEALER = Seat.WEST
every_game = pytest.mark.parametrize("name", NAMES)
with_players = pytest.mark.parametrize("name", [n for n in NAMES if game_named(n).has_players])


def random_hand(name, cards, seed=1):
    """A deal, the contract after random bids, and the position after so many random cards."""
    game, generator = game_named(name), Random(seed)
    deal, turn_up = game.deal(DEALER, generator)
    bids = [turn_up] if turn_up else []
    while seat := game.to_bid(DEALER, bids):
        calls = list(deal[seat]) if game.bids_are_cards else game.legal_bids(deal[seat], bids)
        bids.append(generator.choice(calls))
    contract = game.contract(DEALER, bids, deal)
    position = contract.position(deal)
    for _ in range(cards):
        position = position.play(generator.choice(list(position.legal_cards)))
    return deal, contract, position


def by_minimax(position):
    if position.is_over:
        return position.tricks_won
    side = position.rules.side_of(position.to_play)
    pick = max if position.mode is Mode.SPEL else min
    ends = (by_minimax(position.play(card)) for card in position.legal_cards)
    return pick(ends, key=lambda tricks: tricks.of(side))


@every_game
def test_a_seed_deals_the_whole_pack(name):
    game = game_named(name)
    deal, turn_up = game.deal(DEALER, 1)
    assert [len(deal[seat]) for seat in Seat] == [13] * 4
    assert len({card for seat in Seat for card in deal[seat]}) == 52
    assert game.deal(DEALER, 1) == (deal, turn_up) != game.deal(DEALER, 2)
    assert turn_up in deal[DEALER] if game.has_turn_up else turn_up is None


@every_game
@pytest.mark.parametrize("seed", range(5))
def test_legal_bids_end_in_one_of_its_contracts(name, seed):
    deal, contract, _ = random_hand(name, 0, seed)
    game = contract.game

    def terms(each):
        return each.mode, each.trump, each.leader, each.bidder, each.name

    assert terms(contract) in map(terms, game.contracts(DEALER, deal))
    assert (contract.mode, contract.trump) in game.strains.values()
    assert game.contract(DEALER, contract.bids_text, deal) == contract
    assert ENGLISH.write(contract) == str(contract)


@every_game
def test_a_hand_is_played_to_the_end_and_scored(name):
    _, contract, end = random_hand(name, 52)
    assert end.is_over
    assert sum(end.tricks_by_seat) == 13
    (entry,) = ScoreSheet(contract.game).add(contract, end.tricks_by_seat).entries
    assert len(entry.score) == len(contract.game.scorers)
    assert entry.total == entry.score
    assert any(entry.score)


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_an_ending_is_solved_as_by_minimax(name, seed):
    _, _, position = random_hand(name, 40, seed)
    expected = {card: by_minimax(position.play(card)) for card in position.legal_cards}
    assert Solver().card_values(position) == expected


@every_game
def test_a_hint_weighs_every_legal_card(name):
    deal, contract, position = random_hand(name, 32)
    seat = contract.player_of(position.to_play)
    dummy = deal[contract.dummy] if contract.dummy else None
    hint = advise_card(
        SeatView(seat, deal[seat], contract, position.played, dummy=dummy), samples=4, threads=1
    )
    assert set(hint.cards) == set(position.legal_cards)


@every_game
def test_a_review_finds_what_each_card_cost(name):
    _, contract, end = random_hand(name, 52)
    review = review_play(end, contract)
    assert review.tricks == end.tricks_won
    assert review.score == contract.score(end.tricks_won)
    assert tuple(verdict.card for verdict in review.plays) == end.played
    for place in range(40, 52):
        before = contract.position(end.start.deal, end.played[:place])
        after = before.play(end.played[place])
        assert review.plays[place].lost == abs(by_minimax(before)[0] - by_minimax(after)[0])


@every_game
@pytest.mark.parametrize("cards", [0, 22, 52])
def test_a_record_is_read_back(name, cards):
    deal, contract, position = random_hand(name, cards)
    game, played = contract.game, position.played
    board = Board(
        number="1", line=0, deal=deal, dealer=DEALER, played=played, game=game, contract=contract
    )
    (read,) = read_boards(io.BytesIO("".join(record_text([board])).encode()))
    assert read.error is None
    assert (read.game, read.deal, read.contract, read.played) == (game, deal, contract, played)


@with_players
def test_a_whole_game_is_played_saved_and_resumed(name):
    *earlier, last = moments(start(name, "game-to=5", level="medium"))
    assert last.sheet.winner in last.game.scorers
    for moment in (*earlier[::23], last):
        assert read_computer_game(io.BytesIO(saved_text(moment).encode())) == moment


@with_players
def test_there_is_advice_on_each_bid(name):
    states = moments(start(name))
    turn = next(each for each in states if each.to_act is HUMAN)
    assert (turn.phase is Phase.BID) == bool(turn.game.to_bid(DEALER))
    if turn.phase is Phase.BID:
        assert bid_advice(turn).call in turn.bid_view(HUMAN).legal_bids


@with_players
def test_equal_players_draw_a_match(name):
    game, results = game_named(name), []
    match = Match("rule-of-thumb", "rule-of-thumb", game, bidding=bool(game.to_bid(DEALER)))
    play_match(replace(match, bidding=False), 1, workers=1, on_deal=results.append)
    assert len(results) == len(match.modes)
    play_match(match, 1, workers=1, on_deal=results.append)
    assert {result.points for result in results} == {0}


HAND = "5432.432.432.432"


def test_the_variant_has_its_own_rules():
    spel = game_named("triple").contract(bidder="N")
    assert spel.score(Tricks(5, 8)) == Score(0, 6)
    states = moments(start("triple"))
    first, second = next(each for each in states if len(each.rounds) == 2).rounds
    assert second.dealer is first.dealer.right


def test_the_variants_hints_read_the_bids():
    def aces_with_west(bids):
        view = SeatView.from_text(game="triple", seat="E", hand=HAND, bids=bids)
        whereabouts = advise_card(view, samples=200, threads=1).whereabouts
        return sum(whereabouts[Card(suit, 14)][Seat.WEST] for suit in Suit)

    # Unread, either would leave West a third of the four.
    assert aces_with_west("black red") < 1.25
    assert aces_with_west("black black red") > 1.6


def test_the_variant_plays_to_the_score():
    def chance(score):
        view = SeatView.from_text(game="triple", seat="E", hand=HAND, bids="red", score=score)
        hint = advise_card(view, samples=20, threads=1)
        return hint.cards[hint.best].game

    assert 0 <= chance((9, 0)) < chance((0, 9)) < 1
    view = BidView.from_text(game="triple", seat="E", hand=HAND, score=(0, 9))
    advice = advise_bid(view, samples=200, threads=1)
    assert advice.call == "black"
    assert advice.calls["black"].game > 0.5


def test_the_variant_is_not_offered_to_users():
    assert GAME_NAMES == ("swedish", "classic", "bridge", "batak", "minnesota")
    assert games_that(lambda game: game.bids_are_cards) == ["swedish", "classic"]
    assert type(game_named("minnesota")) is SwedishWhist
    with pytest.raises(NotationError, match=r"batak, minnesota\.$"):
        game_named("double")


def test_a_game_without_a_policy_is_refused_in_words():
    class Rubber(Bridge):
        name = title = "rubber"
        has_players, games_to_win = True, 2

    game, hand = Rubber(game_to=100), Hand.parse(HAND)
    with pytest.raises(WhistError, match="does not bid in rubber"):
        start("rubber")
    for player in ("policy", "rule-of-thumb"):
        with pytest.raises(WhistError, match="no advice on bidding in rubber"):
            player_named(player).bid(BidView(Seat.NORTH, hand, Seat.NORTH, game))
    view = SeatView(Seat.EAST, hand, game.contract(bids="1C AP"), score=Score(0, 0))
    with pytest.raises(WhistError, match="Leave the score out"):
        advise_card(view, samples=1)
