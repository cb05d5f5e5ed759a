"""The kinds of bad input. Each is a ValueError whose message says what to mend."""


class WhistError(ValueError):
    """Any input that the library cannot use."""


class NotationError(WhistError):
    """Text that does not name a card, seat, suit, hand or deal."""


class DealError(WhistError):
    """Cards that cannot make a deal: one is repeated, or the hands differ in length."""


class IllegalPlayError(WhistError):
    """A card that the player to move may not play."""


def quoted(text: object, limit: int = 40) -> str:
    """Quote users' text for a message: short, and with control characters escaped."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "...")
