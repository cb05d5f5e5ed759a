# One trick that a side cannot escape in nollspel without trumps. A hand is *stuck* in a suit when
# both opponents can play under its lowest card. docs/internals/search.md has the argument.

cdef inline Cards ranks_ducked_by(Cards hand) noexcept nogil:
    return these_and_higher(hand) | 0x1FFF * LANE_ONES ^ suits_in(hand)


cdef inline Cards name_one(const Trick* trick, Cards cards) noexcept nogil:
    """Name whichever of these cards has fewest above it."""
    cdef int above, best = INT_MAX
    cdef unsigned card
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        above = count13(holding(trick.all, suit_of(card)) >> (card & 15))
        best = min(best, 64 * above + <int>card)
    return this_and_higher(best & 63)


cdef inline Proof leader_has_exit(const Trick* trick) noexcept nogil:
    """Does the leader hold a suit in which an opponent is stuck?"""
    cdef Cards stuck = lowest_of_each_suit(trick.hand[1]) | lowest_of_each_suit(trick.hand[3])
    stuck &= these_and_higher(trick.hand[0]) & ranks_ducked_by(trick.hand[2])
    return name_one(trick, stuck) | HOLDS if stuck else UNKNOWN


cdef inline Proof leaders_take_one(const Trick* trick) noexcept nogil:
    """Whatever is led, can the opponents duck it, or win it in a hand that has an exit?"""
    cdef Cards ducked = ranks_ducked_by(trick.hand[1]) & ranks_ducked_by(trick.hand[3])
    cdef Cards partners = lowest_of_each_suit(trick.hand[2]), leads = suits_in(trick.hand[0])
    cdef Cards stuck = (lowest_of_each_suit(trick.hand[0]) | partners) & ducked, exits = stuck
    if leads & ~suits_in(trick.hand[2]):
        # Partner may get to discard a single card.
        exits &= trick.hand[0] | suits_in(trick.hand[2] ^ partners)
    cdef Cards lefts = exits & suits_in(trick.hand[1]), rights = exits & suits_in(trick.hand[3])
    if lefts & rights:
        return name_one(trick, lefts & rights)

    # A hand with no exit must not win: its partner overtakes it, or the leaders are stuck.
    cdef Cards trapped = (0 if lefts else trick.hand[1]) | (0 if rights else trick.hand[3])
    cdef Cards spare = (trick.hand[1] | trick.hand[3]) ^ trapped
    cdef Cards rescues = stuck | spare & these_and_higher(trapped)
    leads &= suits_in(trapped)
    if leads & ~suits_in(rescues):
        return UNKNOWN
    cdef Cards names = (name_one(trick, lefts) if lefts else 0) | (
        name_one(trick, rights) if rights else 0
    )
    rescues &= leads
    while rescues:
        names |= this_and_higher(highest(rescues))
        rescues &= ~whole_suit(highest(rescues))
    return names


cdef inline Proof settle_nollspel(const Trick* trick) noexcept nogil:
    if trick.need == trick.left:
        return leaders_take_one(trick)
    return leader_has_exit(trick) if trick.need == 1 else UNKNOWN
