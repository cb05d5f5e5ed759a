# Sure tricks in a solo game. They hold whatever the duties force anyone to play, since they rest
# only on a leader's free choice of lead and on following suit. See docs/internals/search.md.

cdef inline int trumps_that_score(
    unsigned own, unsigned theirs, int wanted, Cards* ranks
) noexcept nogil:
    """Tricks that one hand's trumps bring its side, up to `wanted`.

    Each trump falls on a trick of its own, and each higher enemy trump beats at most one.
    """
    cdef int best = max(0, count13(own) - count13(theirs)), held = 0
    cdef unsigned card
    ranks[0] = 0
    while own and best < wanted:
        card = highest(own)
        own ^= 1U << card
        held += 1
        if held - count13(theirs >> card) > best:
            best += 1
            ranks[0] = this_and_higher(card)
    return best


cdef inline int sides_sure_trumps(
    const Trick* trick, bint of_declarer, int wanted, Cards* ranks
) noexcept nogil:
    cdef int place, tricks, best = 0, alone = place_of_seat_0(trick)
    cdef unsigned declarers = holding(trick.hand[alone], 0)
    cdef Cards named
    if of_declarer:
        return trumps_that_score(declarers, holding(trick.all, 0) ^ declarers, wanted, ranks)
    ranks[0] = 0
    for place in range(alone + 1, alone + 4):
        tricks = trumps_that_score(holding(trick.hand[place & 3], 0), declarers, wanted, &named)
        if tricks > best:
            best, ranks[0] = tricks, named
    return best


cdef inline int leaders_tops(const Trick* trick, unsigned suit) noexcept nogil:
    return count13(
        cards_above(holding(trick.hand[0], suit), holding(trick.all ^ trick.hand[0], suit))
    )


cdef inline int longest_other(const Trick* trick, unsigned suit) noexcept nogil:
    return max(length(trick, 1, suit), length(trick, 2, suit), length(trick, 3, suit))


cdef inline Cards name_leaders_tops(const Trick* trick, unsigned suit, int count) noexcept nogil:
    cdef Cards rest = trick.hand[0] & suit_mask(suit)
    if count == 0:
        return 0
    for _ in range(count - 1):
        rest ^= bit(highest(rest))
    return this_and_higher(highest(rest))


cdef inline Proof solo_leader_can_cash(const Trick* trick) noexcept nogil:
    """The side's sure trumps, and the leader's own top cards while nobody can ruff them."""
    cdef Cards ranks
    cdef int need = trick.need, rounds = longest_other(trick, 0), tricks, place
    cdef unsigned suit
    cdef int trumps = sides_sure_trumps(trick, trick.seat == 0, need, &ranks)
    if trumps >= need:
        return ranks | HOLDS
    cdef bint drawn = not trick.duties & SPARE_TRUMPS and leaders_tops(trick, 0) >= rounds
    if drawn:
        trumps, ranks = length(trick, 0, 0), name_leaders_tops(trick, 0, rounds)
    need -= trumps
    for suit in range(1, 4):
        if need <= 0:
            break
        tricks, rounds = leaders_tops(trick, suit), longest_other(trick, suit)
        if tricks >= rounds:
            tricks = length(trick, 0, suit)
        for place in range(1, 4):
            if length(trick, place, 0) and not drawn:
                tricks = min(tricks, length(trick, place, suit))
        ranks |= name_leaders_tops(trick, suit, min(tricks, need, rounds))
        need -= tricks
    return ranks | HOLDS if need <= 0 else UNKNOWN


cdef inline Proof settle_solo(const Trick* trick) noexcept nogil:
    cdef Cards ranks
    cdef int wanted = trick.left - trick.need + 1
    if sides_sure_trumps(trick, trick.seat != 0, wanted, &ranks) >= wanted:
        return ranks
    return solo_leader_can_cash(trick)
