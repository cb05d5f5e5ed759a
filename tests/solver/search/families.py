"""The positions that a proof is said to hold for, and the engine that makes it."""

from whistsolver import Deal, Hand, Position, Seat, Suit, engine
from whistsolver.search.question import Question


def searcher_at(position, table=None):
    question = Question(position)
    engine_rules = question.engine_rules
    table = table or engine.ProofTable(1 << 22)
    searcher = engine.Searcher(table, engine.move_order(engine_rules.kind), engine_rules.trump)
    question.put_to(searcher, int)
    return searcher


def shuffled_between(position, cuts, random):
    """Another member of the family: the owners are shuffled, but none across a cut.

    A named card has a cut below it.
    """
    hands = {seat: [] for seat in Seat}
    for suit in Suit:
        held = [(card, seat) for seat in Seat for card in position.hand(seat).in_suit(suit)]
        held.sort(key=lambda pair: -pair[0].rank)
        bands = [[]]
        for card, seat in held:
            bands[-1].append(seat)
            bands += [[]] * (cuts >> card.index & 1)
        owners = [seat for band in bands for seat in random.sample(band, len(band))]
        for (card, _), seat in zip(held, owners, strict=True):
            hands[seat].append(card)
    deal = Deal(*map(Hand.of, hands.values()))
    settings = position.mode, position.trump, (), position.rules, position.trick.trumps_broken
    return Position(deal, position.to_play, *settings)
