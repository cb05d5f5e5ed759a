"""A line of play in a player's words."""

from __future__ import annotations

from whistsolver.language import Message, all_of, any_of, joined, phrase, phrase_in
from whistsolver.language.message import Joined
from whistsolver.seats import Seat

from .combination import Combination
from .line import SuitLine, SuitStep, TrickTest, Verb

_RANK_NAMES = (
    phrase("the two"),
    phrase("the three"),
    phrase("the four"),
    phrase("the five"),
    phrase("the six"),
    phrase("the seven"),
    phrase("the eight"),
    phrase("the nine"),
    phrase("the ten"),
    phrase("the jack"),
    phrase("the queen"),
    phrase("the king"),
    phrase("the ace"),
)
UNSAID = phrase(
    "If a defender plays higher than the card that you meant to play, beat it as cheaply as you "
    "can. Cash your winners once they are enough. Where a line ends, play from the top, with the "
    "short hand's high cards first. When a defender shows out, you know where every card is."
)


def winners_text(combination: Combination, tricks: int) -> Joined:
    """For tricks that are there to be taken."""
    if tricks > 1:
        return line_text(combination, None)
    best = max(combination.north + combination.south)
    return joined([_sentence(phrase("cash {cards}", cards=_name(best)))])


def line_text(combination: Combination, line: SuitLine | None) -> Joined:
    return joined(_Wording(combination).sentences(line), " ")


class _Wording:
    def __init__(self, combination: Combination) -> None:
        self._runs, self._missing = combination.runs, combination.missing

    def sentences(self, line: SuitLine | None) -> list[Message]:
        return [_sentence(clause) for clause in self._clauses(line)]

    def _clauses(self, line: SuitLine | None) -> list[Message]:
        """The steps up to the first that has branches, then each branch, and what is left."""
        if line is None:
            return [phrase("play from the top")]
        steps = [line.step]
        while line.otherwise and not line.branches:
            line = line.otherwise
            steps.append(line.step)
        clauses = [self._steps(steps, keep_last_apart=bool(line.branches))]
        for test, then in line.branches:
            first, *rest = self._clauses(then)
            if rest:
                first = phrase("{steps} ({branches})", steps=first, branches=joined(rest, "; "))
            clauses.append(phrase("if {test}, {line}", test=self._test(test), line=first))
        if line.otherwise:
            first, *rest = self._clauses(line.otherwise)
            clauses += [phrase("otherwise {line}", line=first), *rest]
        return clauses

    def _steps(self, steps: list[SuitStep], *, keep_last_apart: bool) -> Message:
        alike = 0
        for step in steps[: len(steps) - keep_last_apart]:
            if step.verb is not steps[0].verb or step.replies:
                break
            alike += 1
        if alike > 1 and steps[0].verb is Verb.CASH:
            first = phrase("cash {cards}", cards=all_of(_name(step.lead) for step in steps[:alike]))
        elif alike > 1 and steps[0].verb is Verb.DUCK:
            first = phrase("duck {count} rounds", count=alike)
        else:
            first, alike = self._step(steps[0]), 1
        if rest := steps[alike:]:
            then = self._steps(rest, keep_last_apart=keep_last_apart)
            return phrase("{first}, then {last}", first=first, last=then)
        return first

    def _step(self, step: SuitStep) -> Message:
        words, second = _plain_step(step), step.leader.left
        for reply in step.replies:
            words = phrase(
                "{step}, but play {card} if {seat} plays {cards}",
                step=words,
                card=_name(reply.rank),
                seat=second,
                cards=self._cards(reply.runs),
            )
        return words

    def _test(self, test: TrickTest) -> Message:
        if test.won is not None:
            return phrase("you win that trick") if test.won else phrase("you lose that trick")
        if test.either:
            return phrase("{cards} falls on that trick", cards=self._cards(test.either))
        plays = (
            phrase("{seat} plays {cards}", seat=seat, cards=self._cards(runs))
            for seat, runs in ((Seat.WEST, test.west), (Seat.EAST, test.east))
            if runs
        )
        return phrase("{plays} to that trick", plays=all_of(plays))

    def _cards(self, runs: frozenset[int]) -> object:
        ranks = tuple(sorted((rank for run in runs for rank in self._runs[run]), reverse=True))
        if len(ranks) > 2 and ranks == self._missing[-len(ranks) :]:
            return phrase("{card} or lower", card=_name(ranks[0]))
        if len(ranks) > 2 and ranks == self._missing[: len(ranks)]:
            return phrase("{card} or higher", card=_name(ranks[-1]))
        return any_of(map(_name, ranks))


def _plain_step(step: SuitStep) -> Message:
    lead, third = _name(step.lead), _name(step.third)
    if step.verb is Verb.DUCK:
        return phrase("duck a round")
    if step.verb is Verb.CASH:
        return phrase("cash {cards}", cards=lead)
    if step.verb is Verb.RUN:
        return phrase("run {card}", card=lead)
    if step.third:
        return phrase("lead {card} to {third}", card=lead, third=third)
    if step.lead:
        return phrase("lead {card}", card=lead)
    return phrase(
        "lead low from {seat} and just cover {second}'s card",
        seat=step.leader,
        second=step.leader.left,
    )


def _name(rank: int | None) -> Message:
    return _RANK_NAMES[rank - 2] if rank else phrase_in("card", "low")


def _sentence(clause: Message) -> Message:
    return phrase("{clause!c}.", clause=clause)
