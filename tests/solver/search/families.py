"""The positions that a proof is said to hold for, and the engine that makes it."""

from whistsolver import Deal, Hand, Position, Seat, Suit, engine
from whistsolver.search.question import Question


def searcher_at(position):
    question = Question(position)
    engine_rules = question.engine_rules
    searcher = engine.Searcher(
        engine.ProofTable(1 << 22), engine.move_order(engine_rules.kind), engine_rules.trump
    )
    question.put_to(searcher, int)
    return searcher


def with_low_cards_shuffled(position, named, random):
    """Another member of the family: the same lengths, and the same owners of the named cards."""
    hands = {seat: [] for seat in Seat}
    for suit, kept in zip(Suit, named, strict=True):
        held = [(card, seat) for seat in Seat for card in position.hand(seat).in_suit(suit)]
        held.sort(key=lambda pair: -pair[0].rank)
        owners = [seat for _, seat in held]
        owners[kept:] = random.sample(owners[kept:], len(owners[kept:]))
        for (card, _), seat in zip(held, owners, strict=True):
            hands[seat].append(card)
    deal = Deal(*map(Hand.of, hands.values()))
    settings = position.mode, position.trump, (), position.rules, position.trick.trumps_broken
    return Position(deal, position.to_play, *settings)
