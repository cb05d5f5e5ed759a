# Tricks that a side is sure of in spel, found without searching. Each bound also names the top
# cards that it rests on. docs/architecture.md argues why they are sound.

# How the leader's side can cash one suit from the top.
ctypedef struct Cashing:
    int tricks
    int named  # top cards that this rests on
    int owner  # the place that holds the lead afterwards, 0 or 2
    bint shared  # the winners lie in both hands
    bint reachable  # the owner's partner can start it


cdef inline void plan_cashing(const Trick* trick, int suit, Cashing* plan) noexcept nogil:
    """Plan a suit whose top card the leader's side holds, as if nobody could ruff."""
    cdef int tops = 15 - highest(holding(~(trick.all ^ trick.odd), suit))
    cdef unsigned winners = (0xFFFF0000U >> tops) & 0xFFFF
    cdef unsigned partners = holding(trick.hand[2], suit) & winners, short_hand
    cdef int theirs = max(length(trick, 1, suit), length(trick, 3, suit)), own, other, rounds

    plan.shared = partners != 0 and partners != winners
    if plan.shared:
        plan.owner = 2 if length(trick, 2, suit) >= length(trick, 0, suit) else 0
    else:
        plan.owner = 2 if partners else 0
    own = length(trick, plan.owner, suit)
    other = length(trick, plan.owner ^ 2, suit)
    plan.reachable = other != 0
    plan.named = tops

    if plan.shared:
        # The short hand's winners go first, and its last card crosses to the long hand.
        short_hand = holding(trick.hand[plan.owner ^ 2], suit)
        if not short_hand & ~winners:
            if holding(trick.hand[plan.owner], suit) < short_hand & -short_hand:
                # Blocked: no card of the long hand can overtake.
                plan.owner ^= 2
                plan.tricks = plan.named = other
                plan.shared = False
                return
            tops -= 1
    rounds = max(theirs, other)
    if tops >= rounds:
        plan.tricks = own
        if not plan.shared:
            plan.named = max(rounds, 1)
    else:
        plan.tricks = min(tops, own)


cdef inline void stop_before_ruff(const Trick* trick, int suit, Cashing* plan) noexcept nogil:
    """Cut a plan down to the rounds in which every opponent who has trumps must follow."""
    cdef int place, rounds = plan.tricks
    for place in range(1, 4, 2):
        if length(trick, place, 0):
            rounds = min(rounds, length(trick, place, suit))
    if plan.shared and rounds < plan.tricks:
        # That could leave the lead in either hand, so fall back on one hand's unbroken top cards.
        plan.owner = 2 if holding(trick.hand[2], suit) >> 15 else 0
        plan.named = 15 - highest(holding(~trick.hand[plan.owner], suit))
        plan.shared = False
        rounds = min(rounds, plan.named)
    plan.tricks = rounds


cdef inline int sure_trumps(
    const Trick* trick, int place, int wanted, Cards* ranks
) noexcept nogil:
    """Tricks that one hand's trumps bring its side, however the play goes, up to `wanted`.

    Each trump falls on a trick of its own, and each higher enemy trump beats at most one.
    """
    cdef unsigned mine = holding(trick.hand[place], 0)
    cdef unsigned theirs = holding(trick.hand[place ^ 1] | trick.hand[place ^ 3], 0)
    cdef int best = max(0, length(trick, place, 0) - count16(theirs)), held = 0, card, tricks
    ranks[0] = 0
    while mine and best < wanted:
        card = highest(mine)
        mine ^= 1U << card
        held += 1
        tricks = held - count16(theirs >> card)
        if tricks > best:
            best = tricks
            ranks[0] = this_and_higher(card)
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


cdef inline bint leader_can_cash(int rules, const Trick* trick, Proof* proof) noexcept nogil:
    """Can the leader's side take what it needs with top cards, long suits and sure trumps?"""
    cdef Cashing plans[4]
    cdef Cashing* plan
    cdef Cards ranks = 0, entry_ranks = 0, ours = trick.all ^ trick.odd
    cdef Cards rest = ours & (LANE_ONES << 15) & ~trump_mask(rules), usable = 0
    cdef int need = trick.need, start = 0, here = 0, there = 0, entry = -1, suit, place, trumps
    cdef bint ruffs = False

    if rules & TRUMPS:
        trumps = max(length(trick, 0, 0), length(trick, 2, 0))
        need -= sides_sure_trumps(trick, 0, need, &ranks)
        if need <= 0:
            proof[0] = ranks | HOLDS
            return True
        ruffs = (trick.odd & suit_mask(0)) != 0
        if ruffs and ours & bit(15):
            plan = &plans[0]
            plan_cashing(trick, 0, plan)
            if plan.owner == 0 or plan.reachable:
                if plan.tricks == trumps >= max(length(trick, 1, 0), length(trick, 3, 0)):
                    ruffs = False
                    start = plan.owner
                    ranks = top_cards(0, plan.named)
                    need = trick.need - trumps
                elif trick.hand[2] & bit(15) and length(trick, 0, 0):
                    entry_ranks = bit(15)
        # Past this many tricks in other suits, one of our hands would have to ruff.
        if need > trick.left - trumps:
            return False

    while rest:
        suit = suit_of(lowest(rest))
        rest &= rest - 1
        plan = &plans[suit]
        plan_cashing(trick, suit, plan)
        if ruffs:
            stop_before_ruff(trick, suit, plan)
            if plan.tricks == 0:
                continue
        usable |= bit(suit)
        if plan.owner == start:
            here += plan.tricks
        else:
            there += plan.tricks
            if plan.reachable:
                entry = suit

    if here >= need:
        entry = -1
    elif here + there < need or (entry < 0 and not entry_ranks):
        return False
    elif entry < 0:
        ranks |= entry_ranks

    # Name no more cards than the tricks needed: first the entry, then this hand, then the other.
    if entry >= 0:
        ranks |= name_winners(&plans[entry], entry, need - here)
        need -= min(plans[entry].tricks, need - here)
        usable ^= bit(entry)
    for place in range(2):
        rest = usable
        while rest and need > 0:
            suit = lowest(rest)
            rest &= rest - 1
            if (plans[suit].owner != start) == place:
                ranks |= name_winners(&plans[suit], suit, need)
                need -= plans[suit].tricks
    proof[0] = ranks | HOLDS
    return True


cdef inline Cards name_winners(const Cashing* plan, int suit, int wanted) noexcept nogil:
    if plan.shared:
        return top_cards(suit, plan.named)
    return top_cards(suit, min(plan.named, plan.tricks, wanted))


cdef inline bint defence_must_score(int rules, const Trick* trick, Proof* proof) noexcept nogil:
    """Is the other side sure of so many tricks that the leader's side falls short?"""
    cdef int wanted = trick.left - trick.need + 1, suit
    cdef Cards tops = 0
    if rules & TRUMPS:
        if sides_sure_trumps(trick, 1, wanted, proof) >= wanted:
            return True
        if trick.hand[2] & suit_mask(0) or trick.hand[0] & suit_mask(0):
            return False
    # They hold the top card of every suit that can be led, so they win this trick. If one hand
    # holds all those cards, it then cashes the others.
    for suit in range(4):
        if length(trick, 0, suit):
            tops |= top_cards(suit, 1)
    if tops & ~trick.odd:
        return False
    proof[0] = tops
    if wanted == 1:
        return True
    return (not rules & TRUMPS and (not tops & trick.far or not tops & ~trick.far)
            and <int>(((tops >> 15) * LANE_ONES) >> 48) >= wanted)


cdef inline bint settled_by_bounds(int rules, const Trick* trick, Proof* proof) noexcept nogil:
    if rules & NOLLSPEL:
        return False
    return leader_can_cash(rules, trick, proof) or defence_must_score(rules, trick, proof)
