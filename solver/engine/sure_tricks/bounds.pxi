# Tricks that a side is sure of in spel, found without searching. Each bound also names the top
# cards that it rests on. docs/internals/search.md argues why they are sound.

cdef inline Proof leader_can_cash(int rules, Plans* plans, const Trick* trick) noexcept nogil:
    """Can the leader's side take what it needs with top cards, long suits and sure trumps?"""
    cdef const Cashing* cashing[4]
    cdef const Cashing* plan
    cdef const TrumpPlan* trumps = NULL
    cdef Cards ranks = 0, trump_entry = 0
    cdef int need = trick.need, start = 0, here = 0, there = 0, entry = -1, ruffers = 0
    cdef int suit, second, first_suit = 0
    cdef bint is_next

    if rules & TRUMPS:
        trumps = known_trump_plan(plans, trick)
        if trumps.ours >= need:
            return name_sure_trumps(trick, 0, need) | HOLDS
        need -= trumps.before_cashing
        start, first_suit = trumps.start, 1
        ruffers = with_discards_put_off(trick, trumps.ruffers)
        trump_entry = trumps.entry
        if need <= 0:
            return <Proof>trumps.named | HOLDS

    for suit in range(first_suit, 4):
        plan = cashing[suit] = known_cashing(plans, trick, suit, ruffers)
        here += plan.tricks * (plan.owner == start)
        there += plan.tricks * (plan.owner != start)
        entry = max(entry, suit if (plan.owner != start) & plan.reachable else -1)
    if here + there * ((entry >= 0) | (trump_entry != 0)) < need:
        return UNKNOWN
    if rules & TRUMPS:
        # Past this many tricks in other suits, one of our hands would have to ruff.
        if need > trick.left - max(length(trick, 0, 0), length(trick, 2, 0)):
            return UNKNOWN
        ranks = trumps.named | (trump_entry if here < need and entry < 0 else 0)

    # Name the entry if it is needed, then the suits of the hand on lead, then its partner's.
    if here >= need:
        entry = -1
    elif entry >= 0:
        ranks |= name_winners(cashing[entry], entry, need - here)
        need -= min(<int>cashing[entry].tricks, need - here)
    for second in range(2):
        for suit in range(first_suit, 4):
            plan = cashing[suit]
            is_next = (suit != entry) & ((plan.owner != start) == second)
            if is_next & (plan.tricks != 0) & (need > 0):
                ranks |= name_winners(plan, suit, need)
                need -= plan.tricks
    return ranks | HOLDS


cdef inline Proof defence_must_score(int rules, Plans* plans, const Trick* trick) noexcept nogil:
    """Is the other side sure of so many tricks that the leader's side falls short?"""
    cdef int wanted = trick.left - trick.need + 1, suits = 0
    cdef Cards tops = 0, cards
    cdef unsigned suit
    if rules & TRUMPS:
        if known_trump_plan(plans, trick).theirs >= wanted:
            return name_sure_trumps(trick, 1, wanted)
        if wanted > 1 or (trick.hand[0] | trick.hand[2]) & suit_mask(0):
            return UNKNOWN
    if wanted > 4:
        return UNKNOWN

    # They hold the top card of every suit that can be led, so they win this trick. If one hand
    # holds all those cards, it then cashes the others.
    for suit in range(4):
        cards = trick.all & suit_mask(suit)
        tops |= bit(highest(cards | 1)) if length(trick, 0, suit) else 0
        suits += length(trick, 0, suit) != 0
    if tops & (trick.hand[0] | trick.hand[2]):
        return UNKNOWN
    if wanted == 1 or (suits >= wanted and not (tops & trick.hand[1] and tops & trick.hand[3])):
        return these_and_higher(tops)
    return UNKNOWN


cdef inline Proof settle_by_bounds(int rules, Plans* plans, const Trick* trick) noexcept nogil:
    if rules & NOLLSPEL:
        return UNKNOWN if rules & TRUMPS else settle_nollspel(trick)
    if rules & SOLO:
        return settle_solo(trick)
    cdef Proof proof = leader_can_cash(rules, plans, trick)
    return defence_must_score(rules, plans, trick) if proof == UNKNOWN else proof
