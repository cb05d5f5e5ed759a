# One stored answer of the relaxed game (search/relaxed.pxi). A proof there also holds wherever the
# free side's cards are lower, so it is matched by how the prover's cards *stand*, not by owners.
#
# A suit has a word, with a column of bits for each of the prover's cards, the highest first:
#
#     a b   1 1 0   1 0      a, b: which of the prover's hands holds it
#           '---'   '-'      a 1 for each card of the one free hand that is above it, and the other
#
# A proof keeps the bits that its named columns lack, and covers a position that has none of them.
# A failure keeps the bits of its named cards, and covers a position that has them all. That is
# rough, but a failure proves nothing. Four bits above the columns count the suit's unnamed cards.
# One bucket serves every need.

ctypedef struct Standing:
    uint64_t suits[4]

cdef enum:
    COLUMN_BITS = 56  # the most that a suit needs: 7 cards of the prover's, and 6 others
    FAILURE_BIT = 63  # in the first word
    NEED_BITS = 60  # in the second

# For each width of a column, a bit where each one starts.
cdef uint64_t COLUMN_STARTS[16]
COLUMN_STARTS[:] = [sum([1 << at for at in range(0, COLUMN_BITS, w or 1)]) for w in range(16)]


cdef inline uint64_t column_of(const Trick* trick, unsigned suit, Cards above) noexcept nogil:
    cdef int first = trick.free_side - LEADERS_FREE
    cdef uint64_t one = ones(count13(holding(above & trick.hand[first], suit)))
    cdef uint64_t other = ones(count13(holding(above & trick.hand[first + 2], suit)))
    return (one | other << length(trick, first, suit)) << 2


cdef uint64_t columns_of(const Trick* trick, unsigned suit) noexcept nogil:
    cdef Cards provers = trick.all & ~free_cards(trick) & suit_mask(suit)
    cdef unsigned card, width = 2 + count13(holding(free_cards(trick), suit))
    cdef uint64_t columns = 0
    while provers:
        card, provers = lowest(provers), provers & (provers - 1)
        columns = columns << width | column_of(trick, suit, higher_than(card))
        columns |= 1 + ((trick.hand[0] | trick.hand[1]) >> card & 1)
    return columns


cdef inline Standing standing_of(Plans* plans, const Trick* trick) noexcept nogil:
    cdef Standing standing
    cdef KnownColumns* known
    cdef uint32_t key
    cdef unsigned suit
    for suit in range(4):
        key = plan_key(trick, suit, trick.free_side) | plans.deal
        known = &plans.columns[suit][scramble(key) >> (64 - PLAN_BITS)]
        if known.key != key:
            known.key, known.columns, plans.has_columns = key, columns_of(trick, suit), True
        standing.suits[suit] = known.columns
    return standing


cdef inline Proof scan_standings(
    const Standing* first, unsigned count, Plans* plans, const Trick* trick
) noexcept nogil:
    """Look through a bucket, newest first, for an entry that covers the position."""
    cdef Standing own = standing_of(plans, trick)
    cdef const Standing* entry = first + count
    cdef uint64_t turned, clashes
    cdef int holds, more
    cdef unsigned suit
    while entry != first:
        entry -= 1
        turned, clashes = -(entry.suits[0] >> FAILURE_BIT), 0
        for suit in range(4):
            clashes |= entry.suits[suit] & (own.suits[suit] ^ turned)
        if not clashes & ones(COLUMN_BITS):
            holds = (trick.free_side == OTHERS_FREE) ^ (turned & 1)
            more = trick.need - <int>(entry.suits[1] >> NEED_BITS)
            if (more if holds else -more) <= 0:
                return names_in(entry, trick, turned) | HOLDS * <Proof>holds
    return UNKNOWN


cdef inline Cards names_in(const Standing* entry, const Trick* trick, Cards failed) noexcept nogil:
    cdef Cards among = trick.all & (~free_cards(trick) | failed), named = 0
    cdef unsigned suit
    for suit in range(4):
        named |= <Cards>nth_lowest(
            holding(among, suit), entry.suits[suit] >> COLUMN_BITS & 15
        ) << (16 * suit)
    return these_and_higher(named)


cdef inline void write_standing(
    Standing* entry, Plans* plans, const Trick* trick, Proof proof
) noexcept nogil:
    cdef Standing own = standing_of(plans, trick)
    cdef Cards provers = trick.all & ~free_cards(trick)
    cdef bint proved = is_proved(trick, proof)
    cdef unsigned suit, width
    cdef uint64_t named, kept, starts
    for suit in range(4):
        width = 2 + count13(holding(free_cards(trick), suit))
        named = ones(width * count13(holding(proof & provers, suit)))
        if proved:
            kept = named & ~own.suits[suit]
        else:
            starts = COLUMN_STARTS[width]
            kept = own.suits[suit] & (starts * column_of(trick, suit, proof) | 3 * starts & named)
        entry.suits[suit] = kept | <uint64_t>count13(
            holding((provers if proved else trick.all) & ~proof, suit)
        ) << COLUMN_BITS
    entry.suits[0] |= <uint64_t>(not proved) << FAILURE_BIT
    entry.suits[1] |= <uint64_t>trick.need << NEED_BITS
