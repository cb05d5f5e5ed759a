# Tricks that a side is sure of in spel, found without searching. Each bound also names the top
# cards that it rests on. docs/architecture.md argues why they are sound.

# How the leader's side can cash one suit from the top.
ctypedef struct Cashing:
    int tricks
    Cards winners  # our cards above all of theirs
    int named  # how many of them the plan rests on
    int owner  # the place that holds the lead afterwards, 0 or 2
    bint shared  # the winners lie in both hands


cdef inline Cards top_cards_of(Cards ours, Cards theirs) noexcept nogil:
    """The cards of `ours` that no card of `theirs` outranks."""
    theirs |= theirs >> 1 & 0x7FFF * LANE_ONES
    theirs |= theirs >> 2 & 0x3FFF * LANE_ONES
    theirs |= theirs >> 4 & 0x0FFF * LANE_ONES
    theirs |= theirs >> 8 & 0x00FF * LANE_ONES
    return ours & ~theirs


cdef inline void plan_cashing(
    const Trick* trick, unsigned suit, Cards winners, Cashing* plan
) noexcept nogil:
    """Plan a suit in which the leader's side has winners, as if nobody could ruff."""
    cdef int tops = count13(holding(winners, suit))
    cdef int theirs = max(length(trick, 1, suit), length(trick, 3, suit)), own, other, rounds
    cdef Cards partners = trick.hand[2] & winners, short_hand
    cdef bint partner_longer

    plan.winners = winners
    plan.named = tops
    plan.shared = (partners != 0) & (partners != winners)
    partner_longer = length(trick, 2, suit) >= length(trick, 0, suit)
    plan.owner = 2 * (partner_longer if plan.shared else partners != 0)
    own = length(trick, plan.owner, suit)
    other = length(trick, plan.owner ^ 2, suit)

    # Shared winners: the short hand's go first, and its last card crosses to the long hand.
    short_hand = trick.hand[plan.owner ^ 2] & suit_mask(suit)
    if plan.shared & (short_hand & ~winners == 0):
        if trick.hand[plan.owner] & winners < short_hand & -short_hand:
            # Blocked: no card of the long hand can overtake.
            plan.owner ^= 2
            plan.tricks = plan.named = other
            plan.shared = False
            return
        tops -= 1
    rounds = max(theirs, other)
    plan.tricks = own if tops >= rounds else min(tops, own)
    if not plan.shared:
        plan.named = min(tops, max(rounds, 1))


cdef inline void stop_before_ruff(const Trick* trick, unsigned suit, Cashing* plan) noexcept nogil:
    """Cut a plan down to the rounds in which every opponent who has trumps must follow."""
    cdef int place, rounds = plan.tricks
    cdef Cards unbroken
    for place in range(1, 4, 2):
        rounds = min(rounds, length(trick, place, suit) if length(trick, place, 0) else 13)
    if plan.shared & (rounds < plan.tricks):
        # That could leave the lead in either hand, so fall back on one hand's unbroken top cards.
        plan.owner = 2 * (trick.hand[2] & plan.winners > trick.hand[0] & plan.winners)
        unbroken = top_cards_of(plan.winners, trick.hand[plan.owner ^ 2])
        plan.named = count13(holding(unbroken, suit))
        plan.shared = False
        rounds = min(rounds, plan.named)
    plan.tricks = rounds


cdef inline Cards name_winners(const Cashing* plan, int wanted) noexcept nogil:
    """Name no more of a suit than it takes for `wanted` tricks."""
    cdef int named = plan.named if plan.shared else min(plan.named, plan.tricks, wanted)
    cdef Cards winners = plan.winners
    for _ in range(count13(holding(winners, suit_of(lowest(winners)))) - named):
        winners &= winners - 1
    return these_and_higher(winners)


cdef inline int sure_trumps(
    const Trick* trick, int place, int wanted, Cards* ranks
) noexcept nogil:
    """Tricks that one hand's trumps bring its side, however the play goes, up to `wanted`.

    Each trump falls on a trick of its own, and each higher enemy trump beats at most one.
    """
    cdef unsigned mine = holding(trick.hand[place], 0), card
    cdef unsigned theirs = holding(trick.hand[place ^ 1] | trick.hand[place ^ 3], 0)
    cdef int best = max(0, length(trick, place, 0) - count13(theirs)), held = 0, tricks
    ranks[0] = 0
    while mine and best < wanted:
        card = highest(mine)
        mine ^= 1U << card
        held += 1
        tricks = held - count13(theirs >> card)
        ranks[0] = this_and_higher(card) if tricks > best else ranks[0]
        best = max(best, tricks)
    return best


cdef inline int sides_sure_trumps(
    const Trick* trick, int place, int wanted, Cards* ranks
) noexcept nogil:
    cdef Cards partners_ranks
    cdef int tricks = sure_trumps(trick, place, wanted, ranks), partners
    if tricks < wanted and length(trick, place ^ 2, 0) > tricks:
        partners = sure_trumps(trick, place ^ 2, wanted, &partners_ranks)
        if partners > tricks:
            ranks[0] = partners_ranks
            return partners
    return tricks


cdef inline int most_cashable(int rules, const Trick* trick, Cards winners) noexcept nogil:
    """A quick ceiling on what the plans can bring, which spares most of the planning."""
    cdef int total = 0, longest, tops, theirs
    cdef bint runs
    cdef unsigned suit
    for suit in range(4):
        longest = max(length(trick, 0, suit), length(trick, 2, suit))
        theirs = max(length(trick, 1, suit), length(trick, 3, suit))
        tops = count13(holding(winners, suit))
        runs = (tops >= theirs) | (trump_mask(rules) & suit_mask(suit) != 0)
        total += longest if runs else min(tops, longest)
    return total


cdef inline Proof leader_can_cash(int rules, const Trick* trick) noexcept nogil:
    """Can the leader's side take what it needs with top cards, long suits and sure trumps?"""
    cdef Cashing plans[4]
    cdef Cashing* plan
    cdef Cards theirs = trick.hand[1] | trick.hand[3], ranks = 0, trump_entry = 0, rest
    cdef Cards winners = top_cards_of(trick.all ^ theirs, theirs)
    cdef int need = trick.need, start = 0, here = 0, there = 0, entry = -1, second, trumps
    cdef unsigned suit, usable = 0
    cdef bint ruffs = False
    if most_cashable(rules, trick, winners) < need:
        return UNKNOWN

    if rules & TRUMPS:
        trumps = max(length(trick, 0, 0), length(trick, 2, 0))
        need -= sides_sure_trumps(trick, 0, need, &ranks)
        if need <= 0:
            return ranks | HOLDS
        ruffs = theirs & suit_mask(0) != 0
        if ruffs and winners & suit_mask(0) and length(trick, 0, 0):
            plan = &plans[0]
            plan_cashing(trick, 0, winners & suit_mask(0), plan)
            if plan.tricks == trumps >= max(length(trick, 1, 0), length(trick, 3, 0)):
                ruffs = False
                start = plan.owner
                ranks = name_winners(plan, trumps)
                need = trick.need - trumps
            elif trick.hand[2] & bit(highest(plan.winners)):
                trump_entry = this_and_higher(highest(plan.winners))
        # Past this many tricks in other suits, one of our hands would have to ruff.
        if need > trick.left - trumps:
            return UNKNOWN

    rest = lowest_of_each_suit(winners) & ~trump_mask(rules)
    while rest:
        suit = suit_of(lowest(rest))
        rest &= rest - 1
        plan = &plans[suit]
        plan_cashing(trick, suit, winners & suit_mask(suit), plan)
        if ruffs:
            stop_before_ruff(trick, suit, plan)
        usable |= <unsigned>(plan.tricks != 0) << suit
        here += plan.tricks * (plan.owner == start)
        there += plan.tricks * (plan.owner != start)
        if (plan.owner != start) & (plan.tricks != 0) & (length(trick, start, suit) != 0):
            entry = suit

    if here < need:
        if here + there < need or (entry < 0 and not trump_entry):
            return UNKNOWN
        if entry < 0:
            ranks |= trump_entry
        else:
            ranks |= name_winners(&plans[entry], need - here)
            need -= min(plans[entry].tricks, need - here)
            usable ^= 1U << entry

    # The hand on lead cashes first, and then its partner.
    for second in range(2):
        rest = usable
        while rest and need > 0:
            plan = &plans[lowest(rest)]
            rest &= rest - 1
            if (plan.owner != start) == second:
                ranks |= name_winners(plan, need)
                need -= plan.tricks
    return ranks | HOLDS


cdef inline Proof defence_must_score(int rules, const Trick* trick) noexcept nogil:
    """Is the other side sure of so many tricks that the leader's side falls short?"""
    cdef int wanted = trick.left - trick.need + 1, suits = 0
    cdef Cards ranks = 0, tops = 0, cards
    cdef unsigned suit
    if rules & TRUMPS:
        if (max(length(trick, 1, 0), length(trick, 3, 0)) >= wanted
                and sides_sure_trumps(trick, 1, wanted, &ranks) >= wanted):
            return ranks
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


cdef inline Proof settle_by_bounds(int rules, const Trick* trick) noexcept nogil:
    if rules & NOLLSPEL:
        return UNKNOWN
    cdef Proof proof = leader_can_cash(rules, trick)
    return defence_must_score(rules, trick) if proof == UNKNOWN else proof
