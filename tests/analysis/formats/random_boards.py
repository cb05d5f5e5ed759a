"""Seeded boards of every game, made from the rules and not by any reader."""

from random import Random

from whistsolver import Deal, Mode, Position, Seat, Suit
from whistsolver.analysis.formats import Board
from whistsolver.games import game_named

GAMES = [("swedish", ""), ("minnesota", "game-to=7"), ("classic", ""), ("classic", "honours")]


def random_boards(count):
    generator = Random(5)
    for number in range(1, count + 1):
        game = game_named(*generator.choice(GAMES))
        deal, dealer = Deal.random(generator), generator.choice(list(Seat))
        contract = generator.choice(game.contracts(dealer=dealer, deal=deal))
        position = contract.position(deal)
        for _ in range(generator.choice([52, generator.randrange(52)])):
            position = position.play(generator.choice(list(position.legal_cards)))
        yield Board(
            number=str(number),
            line=0,
            deal=deal,
            dealer=dealer,
            played=position.played,
            leader=contract.leader,
            trump=contract.trump,
            game=game,
            contract=contract,
        )


def declared_boards(count):
    """Bridge and Batak after random auctions, with plays that are complete or cut short."""
    generator = Random(7)
    games = [("bridge", f"vulnerable={who}") for who in ("none", "ns", "ew", "both")]
    games += [("batak", rules) for rules in ("", "head-trick=no", "must-trump=no break-trumps=no")]
    for number in range(1, count + 1):
        game = game_named(*generator.choice(games))
        deal, dealer, bids = Deal.random(generator), generator.choice(list(Seat)), []
        while seat := game.to_bid(dealer, bids):
            calls = game.legal_bids(deal[seat], bids)
            bids.append(calls[0] if generator.random() < 0.6 else generator.choice(calls[:6]))
        contract = game.contract(dealer, bids)
        position = contract.position(deal)
        for _ in range(generator.choice([52, generator.randrange(52)]) * contract.is_played):
            position = position.play(generator.choice(list(position.legal_cards)))
        yield (
            position,
            Board(
                number=str(number),
                line=0,
                deal=deal,
                dealer=dealer,
                played=position.played,
                game=game,
                contract=contract,
            ),
        )


def stated_boards(count, sizes=(13, 13, 5, 2)):
    """Deals and endings with no bids, which say outright some of what bids would give."""
    generator = Random(9)

    def maybe(choices):
        return generator.choice(list(choices)) if generator.random() < 0.7 else None

    for number in range(1, count + 1):
        cards = generator.choice(sizes)
        deal, mode, leader = Deal.random(generator, cards=cards), maybe(Mode), maybe(Seat)
        trump = None if mode is Mode.NOLLSPEL else maybe(Suit)
        position = Position(deal, leader or Seat.NORTH, Mode.SPEL, trump)
        for _ in range(generator.choice([0, generator.randint(1, 4 * cards)]) * bool(leader)):
            position = position.play(generator.choice(list(position.legal_cards)))
        vulnerable = maybe(["None", "NS", "EW", "All"])
        yield Board(
            number=str(number),
            line=0,
            deal=deal,
            dealer=maybe(Seat),
            mode=mode,
            leader=leader,
            trump=trump,
            played=position.played,
            tags={"Vulnerable": vulnerable} if vulnerable else {},
        )
