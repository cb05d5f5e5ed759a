"""Plain ways to play one suit, which share nothing with the search: every plan, and a line's text.

A hand is a set of ranks, and a layout is the set of missing cards that West holds.
"""

import re
from functools import cache
from itertools import combinations, product
from math import comb

NAMES = re.findall(r"\w+", "two three four five six seven eight nine ten jack queen king ace")


def ranks(text):
    return frozenset("23456789TJQKA".index(letter) + 2 for letter in text)


def layouts(north, south, vacant):
    """The missing cards, and the chance of each of West's holdings."""
    missing = frozenset(range(2, 15)) - north - south
    others = sum(vacant) - len(missing)
    return missing, {
        frozenset(west): comb(others, vacant[0] - count) / comb(sum(vacant), vacant[0])
        for count in range(min(len(missing), vacant[0]) + 1)
        for west in combinations(missing, count)
    }


def plays(hand):
    return hand or {0}


def best_chance(north, south, tricks, vacant):
    """Card by card, with no two of the defenders' cards taken as alike."""
    missing, chances = layouts(north, south, vacant)

    def unbeaten(plans):
        return {plan for plan in plans if not any(plan < other for other in plans)}

    @cache
    def turn(north, south, gone, possible, need, order="", trick=()):
        if need <= 0 or need > max(len(north), len(south)) + bool(trick):
            return {possible if need <= 0 else frozenset()}
        if not trick and not order:
            if missing <= gone:
                return {possible if need <= max(len(north), len(south)) else frozenset()}
            orders = ["NESW"] * bool(north) + ["SWNE"] * bool(south)
            return unbeaten(
                {p for o in orders for p in turn(north, south, gone, possible, need, o)}
            )
        if not order:
            return turn(north, south, gone, possible, need - (max(trick) in trick[::2]))
        if order[0] in "NS":
            plans = set()
            hand = sorted(plays(north if order[0] == "N" else south))
            for card in {sum(other < card for other in missing): card for card in hand}.values():
                rest = north - {card}, south - {card}
                plans |= turn(*rest, gone, possible, need, order[1:], (*trick, card))
            return unbeaten(plans)
        plans = {possible}
        held = {west: (west if order[0] == "W" else missing - west) - gone for west in possible}
        for card in {card for hand in held.values() for card in plays(hand)}:
            may = frozenset(west for west in possible if card in plays(held[west]))
            after = turn(north, south, gone | {card}, may, need, order[1:], (*trick, card))
            plans = unbeaten({plan - (may - won) for plan, won in product(plans, after)})
        return plans

    plans = turn(north, south, frozenset(), frozenset(chances), tricks)
    return max(sum(chances[west] for west in plan) for plan in plans)


def chance_of_text(text, north, south, tricks, vacant):
    """Play as the English says, and as the notes under it do, against the best defence."""
    missing, chances = layouts(north, south, vacant)
    line = _line([_lower(part) for part in text.removesuffix(".").split(". ")])
    return sum(
        chance
        for west, chance in chances.items()
        if chance and _wins(line, {"N": north, "S": south, "W": west, "E": missing - west}, tricks)
    )


def _lower(text):
    return text[0].lower() + text[1:]


def _named(text):
    found = [NAMES.index(word) + 2 for word in re.findall(r"\w+", text) if word in NAMES]
    if text.endswith("or lower"):
        return range(2, found[0] + 1)
    return range(found[0], 15) if text.endswith("or higher") else found


def _line(clauses):
    """A line is its step, its branches as (test, line), and the line that otherwise follows."""
    if not clauses or clauses == ["play from the top"]:
        return None
    steps, branches, rest = [], [], clauses[1:]
    for step in clauses[0].removeprefix("otherwise ").split(", then "):
        if step.startswith("cash"):
            steps += [f"cash the {NAMES[rank - 2]}" for rank in _named(step)]
        else:
            rounds = re.fullmatch(r"duck (\d) rounds", step)
            steps += ["duck a round"] * int(rounds[1]) if rounds else [step]
    while rest and rest[0].startswith("if "):
        test, then, inner = re.fullmatch(
            r"if (.*? that trick), (.*?)(?: \((.*)\))?", rest[0]
        ).groups()
        branches.append((test, _line([then, *_outside_brackets(inner or "")])))
        rest = rest[1:]
    line = (steps[-1], branches, _line(rest))
    for step in reversed(steps[:-1]):
        line = (step, [], line)
    return line


def _outside_brackets(text):
    parts = []
    for part in filter(None, text.split("; ")):
        is_inside = parts and parts[-1].count("(") > parts[-1].count(")")
        parts.append(f"{parts.pop()}; {part}" if is_inside else part)
    return parts


def _fits(test, won, cards):
    if test.startswith("you"):
        return won == test.startswith("you win")
    if "falls" in test:
        return any(card in _named(test.split(" falls")[0]) for card in cards.values())
    parts = test.removesuffix(" to that trick").split(" and ")
    return all(cards[part[0]] in _named(part) for part in parts)


def _read_step(step, hands):
    """The leader, the lead, and third hand's card for each of second hand's."""
    main, *replies = step.split(", but play ")
    named = _named(main)
    if main == "duck a round":
        leader = "S" if hands["S"] else "N"
    elif main.startswith("lead low from"):
        leader = main.split()[3][0]
    else:
        (holder,) = (seat for seat in "NS" if named[0] in hands[seat])
        leader = "NS".replace(holder, "") if main.startswith("lead low") else holder
    other = hands["NS".replace(leader, "")]
    lead = min(hands[leader]) if "low" in main.split() or not named else named[0]
    low = min(plays(other))
    meant = named[-1] if " to " in main else low

    def third(second):
        for reply in replies:
            card, theirs = reply.split(" if ")
            if second in _named(theirs):
                return low if card == "low" else _named(card)[0]
        if main == "duck a round" or second < max(lead, meant):
            return meant
        return min((card for card in other if card > second), default=low)

    return leader, lead, third


def _wins(line, hands, need):
    own, theirs = hands["N"] | hands["S"], hands["W"] | hands["E"]
    longest = max(len(hands["N"]), len(hands["S"]))
    if need > longest or sum(card > max(plays(theirs)) for card in own) >= need:
        return need <= longest
    if line:
        return _wins_after(*line, hands, need)
    tops = {seat: max(hands[seat]) for seat in "NS" if hands[seat]}
    equals = [seat for seat in tops if not any(tops[seat] < card < max(own) for card in theirs)]
    shortest = min(len(hands[seat]) for seat in equals)
    return all(
        _wins_after(f"lead the {NAMES[tops[seat] - 2]}", [], None, hands, need)
        for seat in equals
        if len(hands[seat]) == shortest
    )


def _wins_after(step, branches, otherwise, hands, need):
    try:
        leader, lead, third = _read_step(step, hands)
    except ValueError:  # The line names a card that is gone.
        return False
    _, second_seat, partner, fourth_seat = "SWNE" if leader == "S" else "NESW"

    def holds(second, own, fourth):
        if own not in plays(hands[partner]):
            return False
        rest = {seat: hand - {lead, second, own, fourth} for seat, hand in hands.items()}
        won = max(lead, own) > max(second, fourth)
        if not (second and fourth):
            return _seeing(*(rest[seat] for seat in "NESW"), need - won)
        cards = {second_seat: second, fourth_seat: fourth}
        lines = [then for test, then in branches if _fits(test, won, cards)] or [otherwise]
        return all(_wins(then, rest, need - won) for then in lines)

    return all(
        any(
            all(holds(second, own, fourth) for fourth in plays(hands[fourth_seat]))
            for own in ([third(second)] if second else plays(hands[partner]))
        )
        for second in plays(hands[second_seat])
    )


@cache
def _seeing(north, east, south, west, need):
    if not 0 < need <= max(len(north), len(south)):
        return need <= 0

    def holds(*cards):
        rest = (hand - set(cards) for hand in (north, east, south, west))
        return _seeing(*rest, need - (max(cards) in cards[::2]))

    return any(
        all(
            any(all(holds(a, b, c, d) for d in plays(fourth)) for c in plays(third))
            for b in plays(second)
        )
        for first, second, third, fourth in ((north, east, south, west), (south, west, north, east))
        for a in first
    )
