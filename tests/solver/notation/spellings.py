"""Writes deals in the ways that people do, without the code under test."""

from random import Random

SEATS = {
    "letters": ["N", "E", "S", "W"],
    "words": ["North", "East", "South", "West"],
    "swedish": ["Nord", "Öst", "Syd", "Väst"],
    "swedish letters": ["N", "Ö", "S", "V"],
}
SUITS = {
    "symbols": list("♠♥♦♣"),
    "outlined": list("♤♡♢♧"),
    "phone": [symbol + "\ufe0f" for symbol in "♠♥♦♣"],
    "letters": list("SHDC"),
    "words": ["Spades", "Hearts", "Diamonds", "Clubs"],
    "swedish": ["sp", "hj", "ru", "kl"],
}
SWEDISH = {"A": "E", "Q": "D", "J": "Kn", "T": "10"}


def shuffled_hands(generator, cards=13):
    """For each seat, four strings of ranks. Some deals are sorted a little, to give voids."""
    deck = [(suit, rank) for suit in range(4) for rank in "AKQJT98765432"]
    skew = generator.choice([0, 0.3])
    deck.sort(key=lambda card: generator.random() + skew * card[0])
    hands = [set(deck[seat * 13 :][:cards]) for seat in range(4)]
    generator.shuffle(hands)
    return [
        ["".join(rank for rank in "AKQJT98765432" if (suit, rank) in hand) for suit in range(4)]
        for hand in hands
    ]


def pbn(hands):
    return "N:" + " ".join(".".join(hand) for hand in hands)


class Writer:
    """One person's habits, picked at random."""

    def __init__(self, seed):
        self.random = Random(seed)
        pick = self.random.choice
        self.seats = SEATS[pick(list(SEATS))]
        self.suits = SUITS[pick(list(SUITS))]
        swedish = [] if self.suits[2] == "D" else [SWEDISH]
        self.ranks = pick([{}, {"T": "10"}, *swedish])
        self.gap, self.void = pick(["", " "]), pick(["", "-", "\u2014"])
        self.comma, self.colon = pick([" ", ", "]), pick([" ", ": "])
        self.case = pick([str, str, str.lower, str.upper])
        self.title = pick(["", "Last night's hand\n\n", "Klubbkväll 2024-03-05\n", "Test\n"])

    def holding(self, ranks, gap):
        return gap.join(self.ranks.get(rank, rank) for rank in ranks) or self.void

    def named_holdings(self, hand):
        return [
            f"{suit} {self.holding(ranks, self.gap)}"
            for suit, ranks in zip(self.suits, hand, strict=True)
        ]

    def dotted(self, hand):
        return ".".join(self.holding(ranks, "") for ranks in hand)

    def by_suit(self, hand):
        return self.comma.join(self.named_holdings(hand))

    def in_rows(self, hand):
        return "\n" + "\n".join(self.named_holdings(hand)) + "\n"

    def by_card(self, hand):
        order = self.random.choice([1, -1]) if len(self.suits[0]) < 3 else 1
        cards = [
            "".join([suit, self.holding(rank, "")][::order])
            for suit, ranks in zip(self.suits, hand, strict=True)
            for rank in ranks
        ]
        self.random.shuffle(cards)
        return self.comma.join(cards)

    def string(self, hands):
        first, count = self.random.randrange(4), self.random.choice([3, 4])
        written = (self.dotted(hands[(first + steps) % 4]) for steps in range(count))
        return f"{self.seats[first]}:{self.comma.join(written)}"

    def listed(self, hands):
        write = self.random.choice([self.dotted, self.by_suit, self.in_rows, self.by_card])
        seats = self.random.sample(range(4), self.random.choice([3, 4]))
        return "\n".join(self.seats[seat] + self.colon + write(hands[seat]) for seat in seats)

    def compass(self, hands):
        named = self.random.choice([True, False])
        north, east, south, west = (
            [seat] * named + self.named_holdings(hand)
            for seat, hand in zip(self.seats, hands, strict=True)
        )
        middle = [left.ljust(44) + right for left, right in zip(west, east, strict=True)]
        top, bottom = ([" " * 22 + row for row in hand] for hand in (north, south))
        return "\n".join(top + middle + bottom)

    def write(self, layout, hands):
        return self.case(self.title + getattr(self, layout)(hands))
