# Things that anyone can see a player do, to say in words what has been learned of them.
# The numbers are those of `Trait` in analysis/policy/traits.py.

cdef enum:
    LEADS_ACES, LEADS_WINNERS, LEADS_LONGEST, LEADS_SHORTEST, LEADS_LOWEST, RETURNS_SUIT
    TAKES_TRICKS, THIRD_HAND_HIGH, DUCKS_HIGH, DISCARDS_HIGHEST, DISCARDS_LOWEST
    HIGHEST_OF_EQUALS, LOWEST_OF_EQUALS
    TRAITS


cdef inline Cards extreme_rank(Cards cards, bint top) noexcept nogil:
    cdef unsigned ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & 0x1FFF
    return cards & LANE_ONES << (highest(ranks) if top else lowest(ranks))


cdef Cards suits_by_length(Cards hand, int sign) noexcept nogil:
    """The cards of the longest suits or, with a sign of -1, of the shortest."""
    cdef Cards found = 0
    cdef int suit, size, most = INT_MIN
    for suit in range(4):
        size = sign * count_in(hand, suit, 13)
        if size and size >= most:
            found, most = (found if size == most else 0) | hand & suit_mask(suit), size
    return found


cdef Cards leads_in_keeping(int rules, const Sight* sight, int trait) noexcept nogil:
    cdef Cards held, found = 0
    cdef unsigned suit
    if trait == LEADS_LONGEST or trait == LEADS_SHORTEST:
        return suits_by_length(sight.hand, 1 if trait == LEADS_LONGEST else -1)
    if trait == LEADS_LOWEST:
        return extreme_rank(sight.hand, False)
    for suit in range(4 * (not rules & NOLLSPEL)):
        held = sight.hand & suit_mask(suit)
        if trait == LEADS_ACES:
            found |= held & bit(16 * suit + ACE)
        elif trait == LEADS_WINNERS and held > sight.unseen & suit_mask(suit):
            found |= run_around(sight, highest(held))
        elif trait == RETURNS_SUIT and is_return(sight, suit):
            found |= held
    return found


cdef Cards cards_in_keeping(int rules, const Sight* sight, int trait, unsigned card) noexcept nogil:
    """What a player with the trait would play, or none where it does not come into it."""
    cdef Cards run = run_around(sight, card), ducks = sight.legal & ~sight.beating
    if trait >= HIGHEST_OF_EQUALS:
        if run == bit(card) or (sight.place == 0 and not rules & NOLLSPEL):
            return 0
        return top_of(run) if trait == HIGHEST_OF_EQUALS else bottom_of(run)
    if sight.place == 0:
        return leads_in_keeping(rules, sight, trait)
    if sight.role == 4:
        if bit(card) & sight.beating or trait < DISCARDS_HIGHEST:
            return 0
        return extreme_rank(ducks, trait == DISCARDS_HIGHEST)
    if rules & NOLLSPEL:
        return run_around(sight, highest(ducks)) if trait == DUCKS_HIGH and ducks else 0
    if trait == TAKES_TRICKS and sight.winner != 2:
        return sight.legal ^ ducks
    if trait == THIRD_HAND_HIGH and sight.place == 2 and sight.legal != ducks:
        return run_around(sight, highest(sight.legal))
    return 0
