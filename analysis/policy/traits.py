"""Things that anyone can see a player do. They put into words what the styles have learned."""

from __future__ import annotations

from enum import Enum

from whistsolver.language import Reader, phrase


class Trait(Enum):
    """The order is that of the engine's styles/traits.pxi."""

    LEADS_ACES = "leads-aces"
    LEADS_WINNERS = "leads-winners"
    LEADS_LONGEST = "leads-longest"
    LEADS_SHORTEST = "leads-shortest"
    LEADS_LOWEST = "leads-lowest"
    RETURNS_SUIT = "returns-suit"
    TAKES_TRICKS = "takes-tricks"
    THIRD_HAND_HIGH = "third-hand-high"
    DUCKS_HIGH = "ducks-high"
    DISCARDS_HIGHEST = "discards-highest"
    DISCARDS_LOWEST = "discards-lowest"
    HIGHEST_OF_EQUALS = "highest-of-equals"
    LOWEST_OF_EQUALS = "lowest-of-equals"

    def in_words(self, reader: Reader, form: str = "") -> str:
        """What follows the player's name."""
        words = {
            Trait.LEADS_ACES: phrase("leads aces early"),
            Trait.LEADS_WINNERS: phrase("cashes winners at once"),
            Trait.LEADS_LONGEST: phrase("leads from the longest suit"),
            Trait.LEADS_SHORTEST: phrase("leads from the shortest suit"),
            Trait.LEADS_LOWEST: phrase("leads the lowest card in the hand"),
            Trait.RETURNS_SUIT: phrase("returns partner's suit"),
            Trait.TAKES_TRICKS: phrase("beats an opponent's card when able"),
            Trait.THIRD_HAND_HIGH: phrase("plays third hand high"),
            Trait.DUCKS_HIGH: phrase("ducks as high as possible"),
            Trait.DISCARDS_HIGHEST: phrase("discards the highest card in the hand"),
            Trait.DISCARDS_LOWEST: phrase("discards the lowest card in the hand"),
            Trait.HIGHEST_OF_EQUALS: phrase("plays the highest of equal cards"),
            Trait.LOWEST_OF_EQUALS: phrase("plays the lowest of equal cards"),
        }
        return reader.write(words[self])
