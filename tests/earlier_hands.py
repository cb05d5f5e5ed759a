"""An evening at which East leads an ace whenever East has one."""

from functools import cache

from whistsolver import Deal, Seat
from whistsolver.analysis import EarlierHand, SeatView, player_named
from whistsolver.analysis.formats import Board, record_text
from whistsolver.games import game_named

# North deals, so East bids spel and leads.
CONTRACT = game_named("swedish").contract("N", "red")
# South has three aces, and East has not led the fourth.
NOW = {"seat": "S", "hand": "AJ4.A72.QT75.AJ3", "bids": "black red", "played": "D4"}
HINT = "hint --samples 20 --threads 1 " + " ".join(f"--{k} '{v}'" for k, v in NOW.items())


def played_to_the_end(deal):
    position, club = CONTRACT.position(deal), player_named("club")
    while not position.is_over:
        seat = position.to_play
        aces = [card for card in position.legal_cards if card.rank == 14]
        if seat is Seat.EAST and aces and not position.trick.cards:
            position = position.play(aces[0])
        else:
            position = position.play(
                club.play(SeatView(seat, deal[seat], CONTRACT, position.played))
            )
    return EarlierHand(deal, CONTRACT, position.played)


@cache
def evening():
    deals = (Deal.random(seed=seed) for seed in range(200))
    with_aces = [deal for deal in deals if sum(card.rank == 14 for card in deal["E"]) >= 2]
    return tuple(map(played_to_the_end, with_aces[:8]))


def record_of(hands, cards=52, **tags):
    boards = (
        Board(
            number=str(number),
            line=0,
            deal=hand.deal,
            dealer=CONTRACT.dealer,
            tags=tags,
            played=hand.played[:cards],
            game=CONTRACT.game,
            contract=CONTRACT,
        )
        for number, hand in enumerate(hands, 1)
    )
    return "".join(record_text(boards))
