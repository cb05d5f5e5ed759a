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
# rough, but a failure proves nothing. One bucket serves every need.
#
# A word's top byte counts the suit's unnamed cards in its low half. The first word has the need in
# the other half, and the second the mark of a failure. The suit lengths tell if 32 bits are enough.

ctypedef struct Standing:
    uint64_t suits[4]

cdef enum:
    COLUMN_BITS = 56  # the most that a suit needs: 7 cards of the prover's, and 6 others
    NARROW_COLUMN_BITS = 24
    WIDE_BIT = 63  # set beside a position's columns, if they need more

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
    cdef uint64_t is_wide = width * count13(holding(provers, suit)) > NARROW_COLUMN_BITS
    while provers:
        card, provers = lowest(provers), provers & (provers - 1)
        columns = columns << width | column_of(trick, suit, higher_than(card))
        columns |= 1 + ((trick.hand[0] | trick.hand[1]) >> card & 1)
    return columns | is_wide << WIDE_BIT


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


cdef inline bint is_wide(Standing own) noexcept nogil:
    return (own.suits[0] | own.suits[1] | own.suits[2] | own.suits[3]) >> WIDE_BIT


cdef inline unsigned plain_entry_bytes(const Trick* trick) noexcept nogil:
    return 8 if trick.left <= MOST_TRICKS_IN_NARROW_ENTRY else 16


cdef inline Proof find_standing(
    const Group* first, unsigned count, Plans* plans, const Trick* trick
) noexcept nogil:
    cdef Standing own = standing_of(plans, trick)
    cdef const char* end = <const char*>first + count * plain_entry_bytes(trick)
    if is_wide(own):
        return scan_standings(<const uint64_t*>first, <const uint64_t*>end, own, trick)
    return scan_standings(<const uint32_t*>first, <const uint32_t*>end, own, trick)


cdef inline Proof scan_standings(
    const Word* first, const Word* entry, Standing own, const Trick* trick
) noexcept nogil:
    """Look through a bucket, newest first, for an entry that covers the position."""
    cdef unsigned suit, bits = 8 * sizeof(Word)
    cdef Word turned, clashes
    cdef int holds, more
    while entry != first:
        entry -= 4
        turned, clashes = -(entry[1] >> (bits - 1)), 0
        for suit in range(4):
            clashes |= entry[suit] & (<Word>own.suits[suit] ^ turned)
        if not <Word>(clashes << 8):
            holds = (trick.free_side == OTHERS_FREE) ^ (turned & 1)
            more = trick.need - <int>(entry[0] >> (bits - 4))
            if (more if holds else -more) <= 0:
                return names_in(entry, trick, -<Cards>(turned & 1)) | HOLDS * <Proof>holds
    return UNKNOWN


cdef inline Cards names_in(const Word* entry, const Trick* trick, Cards failed) noexcept nogil:
    cdef Cards among = trick.all & (~free_cards(trick) | failed), named = 0
    cdef unsigned suit
    for suit in range(4):
        named |= <Cards>nth_lowest(
            holding(among, suit), entry[suit] >> (8 * sizeof(Word) - 8) & 15
        ) << (16 * suit)
    return these_and_higher(named)


cdef inline unsigned add_standing(
    Group* first, unsigned count, Plans* plans, const Trick* trick, Proof proof
) noexcept nogil:
    """Return the room that it takes, in plain entries."""
    cdef Standing own = standing_of(plans, trick)
    cdef char* end = <char*>first + count * plain_entry_bytes(trick)
    if is_wide(own):
        write_standing(<uint64_t*>end, own, trick, proof)
    else:
        write_standing(<uint32_t*>end, own, trick, proof)
    return (32 if is_wide(own) else 16) // plain_entry_bytes(trick)


cdef inline void write_standing(
    Word* entry, Standing own, const Trick* trick, Proof proof
) noexcept nogil:
    cdef Cards provers = trick.all & ~free_cards(trick)
    cdef bint proved = is_proved(trick, proof)
    cdef unsigned suit, width, bits = 8 * sizeof(Word)
    cdef uint64_t named, kept, starts
    for suit in range(4):
        width = 2 + count13(holding(free_cards(trick), suit))
        named = ones(width * count13(holding(proof & provers, suit)))
        if proved:
            kept = named & ~own.suits[suit]
        else:
            starts = COLUMN_STARTS[width]
            kept = own.suits[suit] & (starts * column_of(trick, suit, proof) | 3 * starts & named)
        entry[suit] = kept & ones(COLUMN_BITS) | <Word>count13(
            holding((provers if proved else trick.all) & ~proof, suit)
        ) << (bits - 8)
    entry[0] |= <Word>trick.need << (bits - 4)
    entry[1] |= <Word>(not proved) << (bits - 1)
