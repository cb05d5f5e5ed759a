"""A moment in the play of a deal, with every card known."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from enum import Enum

from .cards import Card, Hand, Suit, parse_played
from .deal import Deal, TypedDeal, read_deal
from .errors import IllegalPlayError, NotationError, WhistError, quoted
from .language import ENGLISH, Message, Reader, joined, phrase
from .play_rules import PARTNERSHIPS, Duty, PlayRules, SoloRules
from .seats import BySeat, Seat, Tricks
from .small_cards import fitted
from .trick import Trick, split_into_tricks, tricks_by_seat

_NO_TRUMP_WORDS = ("", "N", "NT", "NONE", "SANG")
_SETTINGS = ("leader", "mode", "trump", "played")
_SOLO_SWITCHES = ("head_trick", "must_trump", "break_trumps", "trumps_broken")


class Mode(str, Enum):
    """What each side wants: many tricks in spel, few in nollspel."""

    SPEL = "spel"
    NOLLSPEL = "nollspel"

    @classmethod
    def parse(cls, text: Mode | str) -> Mode:
        """Read "spel" or "nollspel", which players also call "noll" or "pass"."""
        word = str(text).strip().lower()
        if word == "spel":
            return cls.SPEL
        if word in ("nollspel", "noll", "pass"):
            return cls.NOLLSPEL
        raise NotationError(
            phrase("{text} is not a mode. Use spel or nollspel.", text=quoted(text))
        )

    def __str__(self) -> str:
        return self.value


def parse_trump(text: Suit | str | None) -> Suit | None:
    """Read a trump suit, where None and "NT" mean no trumps."""
    if text is None or str(text).strip().upper() in _NO_TRUMP_WORDS:
        return None
    return Suit.parse(text)


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """A deal, its first leader, the mode, the trump suit, and the cards played since.

    Where the `rules` bar trump leads, `trumps_broken` says whether a trump was played before the
    deal starts. By default one was if the deal is an ending that lacks any of the thirteen.
    """

    deal: Deal
    leader: Seat
    mode: Mode = Mode.SPEL
    trump: Suit | None = None
    played: tuple[Card, ...] = ()
    rules: PlayRules = PARTNERSHIPS
    trumps_broken: bool | None = None
    finished_tricks: tuple[Trick, ...] = field(init=False, compare=False)
    trick: Trick = field(init=False, compare=False)
    _gone: Hand = field(init=False, compare=False)

    def __post_init__(self) -> None:
        played = self.played
        self._set(
            deal=Deal.parse(self.deal),
            leader=Seat.parse(self.leader),
            mode=Mode.parse(self.mode),
            trump=parse_trump(self.trump),
        )
        if isinstance(self.rules, SoloRules) and (not self.trump or self.mode is Mode.NOLLSPEL):
            raise WhistError(phrase("A declarer who plays alone has a trump suit, and plays spel."))
        if not self.trump or Duty.SPARE_TRUMPS not in self.rules.duties:
            self._set(trumps_broken=None)
        elif self.trumps_broken is None:
            self._set(trumps_broken=sum(len(hand.in_suit(self.trump)) for hand in self.deal) < 13)
        trick = Trick(self.leader, (), self.trump, self.rules, bool(self.trumps_broken))
        self._set(played=(), finished_tricks=(), trick=trick, _gone=Hand())
        for card in played:
            self._advance(Card.parse(card))

    @classmethod
    def from_pbn(
        cls,
        deal: Deal | str,
        leader: Seat | str = Seat.EAST,
        mode: Mode | str = Mode.SPEL,
        trump: Suit | str | None = None,
        played: Iterable[Card | str] | str = (),
        *,
        lang: str | None = None,
        rules: PlayRules = PARTNERSHIPS,
        trumps_broken: bool | None = None,
    ) -> Position:
        """Start from a deal in any notation. East leads by default, as when North has dealt."""
        given = parse_played(played, lang) if isinstance(played, str) else played
        typed = TypedDeal(deal) if isinstance(deal, Deal) else read_deal(deal, lang)
        leader, mode, trump = Seat.parse(leader), Mode.parse(mode), parse_trump(trump)
        cards = tuple(Card.parse(card, lang) for card in given)
        if typed.small_cards:
            tricks = split_into_tricks(leader, cards, trump, rules)
            typed = fitted(typed, (play for trick in tricks for play in trick.plays))
        return cls(typed.deal, leader, mode, trump, cards, rules, trumps_broken)

    @classmethod
    def parse(cls, text: str) -> Position:
        """Read what `str(position)` writes."""
        words = text.split()
        settings = dict(word.split("=", 1) for word in words if "=" in word)
        declarer = settings.pop("declarer", None)
        switches = {
            name: _yes_or_no(name, settings.pop(name))
            for name in _SOLO_SWITCHES
            if declarer and name in settings
        }
        for name in settings.keys() - {*_SETTINGS}:
            raise NotationError(
                phrase("{text} is not one of leader, mode, trump and played.", text=quoted(name))
            )
        broken = switches.pop("trumps_broken", None)
        rules = SoloRules(Seat.parse(declarer), **switches) if declarer else PARTNERSHIPS
        deal = " ".join(word for word in words if "=" not in word)
        return cls.from_pbn(deal, **settings, lang=None, rules=rules, trumps_broken=broken)

    @property
    def start(self) -> Position:
        """This position with every card taken back."""
        return replace(self, played=())

    @property
    def to_play(self) -> Seat:
        return self.trick.to_play

    @property
    def is_over(self) -> bool:
        return self.tricks_left == 0

    @property
    def tricks_left(self) -> int:
        """Tricks still to be won, the one in progress included."""
        return len(self.deal.north) - len(self.finished_tricks)

    @property
    def tricks_won(self) -> Tricks:
        rules, finished = self.rules, self.finished_tricks
        first = sum(rules.side_of(trick.winner) is rules.sides[0] for trick in finished)
        return rules.tricks(first, len(finished) - first)

    @property
    def tricks_by_seat(self) -> BySeat:
        return tricks_by_seat(self.finished_tricks)

    @property
    def legal_cards(self) -> Hand:
        return self.trick.legal_cards(self.hand(self.to_play))

    def hand(self, seat: Seat | str) -> Hand:
        """The cards that `seat` still holds."""
        return self.deal[Seat.parse(seat)] - self._gone

    def play(self, card: Card | str) -> Position:
        """The position after the player to move has played `card`."""
        following = copy(self)
        following._advance(Card.parse(card))
        return following

    def _set(self, **fields: object) -> None:
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def _advance(self, card: Card) -> None:
        """Play a card in place. Only for a position that no caller has seen yet."""
        if card not in self.legal_cards:
            raise IllegalPlayError(self._why_illegal(card))
        trick = self.trick.add(card)
        if trick.is_complete:
            self._set(finished_tricks=(*self.finished_tricks, trick))
            trick = trick.following()
        self._set(played=(*self.played, card), trick=trick, _gone=self._gone | Hand.of([card]))

    def _why_illegal(self, card: Card) -> Message:
        if self.is_over:
            return phrase("{card} cannot be played: the last trick is over.", card=card)
        seat, number = self.to_play, len(self.finished_tricks) + 1
        play = phrase("trick {number}: {seat} plays {card}", number=number, seat=seat, card=card)
        holder = self.deal.holder(card)
        if holder is None:
            return phrase("{play}, which is not in this deal.", play=play)
        if card in self._gone:
            return phrase("{play}, which has already been played.", play=play)
        if holder is not seat:
            return phrase("{play}, but {holder} holds that card.", play=play, holder=holder)
        fault = self.trick.fault_message(card, self.hand(seat))
        return phrase("{play} {fault}.", play=play, fault=fault)

    def __str__(self) -> str:
        text = f"{self.deal} leader={self.leader} mode={self.mode}"
        if self.trump:
            text += f" trump={self.trump}"
        if isinstance(self.rules, SoloRules):
            text += f" declarer={self.rules.declarer}"
            switches = vars(self.rules) | {"trumps_broken": self.trumps_broken}
            for name in _SOLO_SWITCHES:
                if switches[name] is not None:
                    text += f" {name}={'yes' if switches[name] else 'no'}"
        if self.played:
            text += " played=" + ",".join(map(str, self.played))
        return text

    def __repr__(self) -> str:
        return f"Position.parse('{self}')"

    def _repr_svg_(self) -> str:
        return position_svg(self)


def position_svg(
    position: Position,
    reader: Reader = ENGLISH,
    titles: Sequence[object] = (),
    names: Mapping[Seat, str] | None = None,
    values: Mapping[Card, Tricks] | None = None,
    small_cards: Collection[Card] = (),
) -> str:
    """With the trick in progress, and under each card of `values` the tricks of its side."""
    from .picture import CardValue, Drawing  # Few commands draw, so the rest do not wait for it.

    side = position.rules.side_of(position.to_play)
    own = {card: tricks.of(side) for card, tricks in (values or {}).items()}
    best = (min if position.mode is Mode.NOLLSPEL else max)(own.values(), default=None)
    notes: list[object] = []
    if position.finished_tricks:
        notes.append(phrase("Tricks so far: {tricks}.", tricks=position.tricks_won))
    if own:
        notes.append(
            phrase(
                "Under a card: the tricks in all for {side}, with best play. The best are framed.",
                side=side,
            )
        )
    drawing = Drawing(
        [position.hand(seat) for seat in Seat],
        reader,
        names or {},
        small_cards,
        None if position.is_over else position.to_play,
        position.trick.plays,
        {card: CardValue(tricks, tricks == best) for card, tricks in own.items()},
    )
    return drawing.svg([*titles, _situation(position)], notes)


def _situation(position: Position) -> object:
    sentences: list[object] = []
    if position.mode is Mode.NOLLSPEL or not position.trump:
        sentences.append(f"{position.mode.capitalize()}.")
    if position.trump:
        sentences.append(phrase("{suit!c} are trumps.", suit=position.trump))
    if position.trick.cards:
        sentences.append(phrase("{seat} to play.", seat=position.to_play))
    elif not position.is_over:
        sentences.append(phrase("{seat} to lead.", seat=position.to_play))
    return joined(sentences, " ")


def _yes_or_no(name: str, word: str) -> bool:
    if word not in ("yes", "no"):
        raise NotationError(
            phrase("{name} is yes or no, not {text}.", name=name, text=quoted(word))
        )
    return word == "yes"
