"""What can be said briefly of a plan: its main line, and the events that lead off it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import reduce
from operator import or_
from typing import NamedTuple

from whistsolver.analysis.advice.cards.plan import Step
from whistsolver.analysis.knowledge.view import SeatView
from whistsolver.cards import Card, Hand, Suit
from whistsolver.seats import Seat
from whistsolver.trick import Trick

# More than this is not read at a table.
_MOST_TRICKS, _MOST_DETOURS, _MOST_UNANSWERED, _MOST_NAMED = 5, 5, 2, 2
# The main line must keep this share of the play at each of our cards.
_LEAST_SHARE = 0.25


class Deed(Enum):
    """Of two that tell the same, the first is the plainer."""

    TAKES_THE_LEAD = auto()
    SHOWS_OUT = auto()
    PLAYS = auto()
    DISCARDS = auto()


class Sighting(NamedTuple):
    """What a `seat`, or with None any other player, does with one of `cards` or in a `suit`."""

    deed: Deed
    seat: Seat | None = None
    suit: Suit | None = None
    cards: Hand = Hand()


class Detour(NamedTuple):
    """After `sighting`, `card` takes the place of `usual`. With None the outline ends at once."""

    sighting: Sighting
    usual: Card
    card: Card | None


class OwnCard(NamedTuple):
    """A card of the main line. `out` are the unseen cards that may still be held by then."""

    seat: Seat
    card: Card
    is_lead: bool
    out: Hand


class Outline(NamedTuple):
    """The plan plays `cards` in turn, until a detour applies or the result is settled."""

    cards: tuple[OwnCard, ...]
    detours: tuple[Detour, ...]
    is_whole: bool


class _Course(NamedTuple):
    """One way to our `next` card, which is None if it is not known or answers another's lead."""

    weight: float
    trick: Trick
    sightings: tuple[Sighting, ...]
    out: Hand
    next: Step | None

    @property
    def card(self) -> Card | None:
        return self.next.card if self.next else None

    def has_seen(self, sighting: Sighting) -> bool | None:
        """None if that depends on which of some touching cards was played."""
        kind = sighting.deed, sighting.suit
        own = [
            each.cards
            for each in self.sightings
            if (each.deed, each.suit) == kind and sighting.seat in (None, each.seat)
        ]
        if any(not cards - sighting.cards for cards in own):
            return True
        return None if any(cards & sighting.cards for cards in own) else False


def outline_of(view: SeatView, plan: Step) -> Outline:
    courses = [_Course(1, view.trick, (), view.cards_out, plan)]
    cards, detours = list[OwnCard](), list[Detour]()
    tricks = int(bool(view.trick.cards))
    while courses:
        is_lead = not courses[0].trick.cards
        tricks += is_lead
        if cards and tricks == view.tricks_left:
            break  # The last trick plays itself.
        for usual in _by_weight(courses) if tricks <= _MOST_TRICKS else ():
            found = _detours(courses, usual.card)
            if found is not None and not _are_too_many(_merged([*detours, *found])):
                break
        else:
            return Outline(tuple(cards), tuple(detours), is_whole=False)
        detours = _merged([*detours, *found])
        courses = [c for c in courses if not any(c.has_seen(each.sighting) for each in found)]
        cards.append(OwnCard(usual.seat, usual.card, is_lead, _union(c.out for c in courses)))
        courses = [later for each in courses if each.next for later in _on(view, each, each.next)]
    return Outline(tuple(cards), tuple(detours), is_whole=True)


def _on(view: SeatView, course: _Course, step: Step) -> Iterator[_Course]:
    """Every course from `step` to our next card, but for those that settle the result."""
    sightings, trick = course.sightings, course.trick.add(step.card)
    if not _is_ours(view, step.seat):
        sightings += tuple(_sightings(course, step))
    course = course._replace(sightings=sightings, out=course.out - Hand.of([step.card]), next=None)
    course = course._replace(trick=trick.following() if trick.is_complete else trick)
    if not step.then and not step.is_cut:
        return
    if trick.is_complete and not _is_ours(view, trick.winner):
        yield course._replace(sightings=(*sightings, Sighting(Deed.TAKES_THE_LEAD)))
    elif step.is_cut:
        yield course
    elif _is_ours(view, course.trick.to_play):
        yield course._replace(next=step.then[0])
    else:
        whole = sum(each.chance for each in step.then)
        for each in step.then:
            yield from _on(view, course._replace(weight=course.weight * each.chance / whole), each)


def _sightings(course: _Course, step: Step) -> Iterator[Sighting]:
    # A card may have changed places with any that an earlier step stood for.
    cards = Hand.of([step.card, *step.alike])
    cards |= _union(each.cards for each in course.sightings if each.cards & cards)
    yield Sighting(Deed.PLAYS, step.seat, cards=cards)
    if course.trick.led not in (None, step.card.suit):
        yield Sighting(Deed.SHOWS_OUT, step.seat, course.trick.led)
        if step.card.suit is not course.trick.trump:
            yield Sighting(Deed.DISCARDS, step.seat, step.card.suit)


def _by_weight(courses: Sequence[_Course]) -> list[Step]:
    """A step for each card that we play next in some course, the commonest first."""
    steps = {course.card: course.next for course in courses if course.next}
    weights = {card: sum(c.weight for c in courses if c.card == card) for card in steps}
    return sorted(steps.values(), key=lambda step: -weights[step.card])


def _detours(courses: Sequence[_Course], usual: Card) -> list[Detour] | None:
    """Sightings that between them cover every course with another card, if a few do."""
    places = _places(courses)
    left = {place for place, course in enumerate(courses) if course.card != usual}
    kept, found = set(range(len(courses))), list[Detour]()

    def weight(chosen: Iterable[int]) -> float:
        return sum(courses[place].weight for place in chosen)

    def answer(sighting: Sighting) -> Card | None:
        card, *others = {courses[place].card for place in places[sighting]}
        return None if others else card

    def merit(sighting: Sighting) -> tuple[bool, float]:
        own = places[sighting]
        return bool(answer(sighting)), round(weight(own & left) - weight(own & kept - left), 9)

    while left:
        best = max((each for each in places if places[each] & left), key=merit, default=None)
        if best is None or len(found) == 2 * _MOST_DETOURS:
            return None
        found.append(Detour(best, usual, answer(best)))
        left, kept = left - places[best], kept - places[best]
    return found if weight(kept) >= _LEAST_SHARE * weight(range(len(courses))) else None


def _merged(detours: Sequence[Detour]) -> list[Detour]:
    """What holds of both defenders is said once, of anyone."""
    alike: dict[object, Detour] = {}
    for each in detours:
        of_anyone = each.sighting._replace(seat=None)
        first = alike.setdefault(key := (of_anyone, each.card and each[1:]), each)
        if first.sighting != each.sighting:
            alike[key] = first._replace(sighting=of_anyone)
    ends = {each.sighting for each in alike.values() if each.card is None}
    return [each for each in alike.values() if each.card is None or each.sighting not in ends]


def _are_too_many(detours: Sequence[Detour]) -> bool:
    unanswered = sum(each.card is None for each in detours)
    return len(detours) > _MOST_DETOURS or unanswered > _MOST_UNANSWERED


def _places(courses: Sequence[_Course]) -> dict[Sighting, set[int]]:
    """Each sighting that can be named and told for sure, with the courses that have it."""
    seen = dict.fromkeys(each for course in courses for each in course.sightings)
    named = [each for each in seen if len(each.cards) <= _MOST_NAMED]
    named += dict.fromkeys(each._replace(seat=None) for each in named)
    places = {}
    for sighting in sorted(named, key=lambda each: each.deed.value):
        if None not in (answers := [course.has_seen(sighting) for course in courses]):
            places[sighting] = {place for place, is_so in enumerate(answers) if is_so}
    return places


def _is_ours(view: SeatView, seat: Seat) -> bool:
    return view.contract.player_of(seat) is view.seat


def _union(hands: Iterable[Hand]) -> Hand:
    return reduce(or_, hands, Hand())
