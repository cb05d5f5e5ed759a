# One stored proof: who holds the named cards, and the answer for them.
#
# The cards still in play are packed together, a field for each suit, so that only their order
# counts. Two words spell each card's owner. In `odd`, an end mark follows the named cards. The
# lowest card of a suit is never named, since the suit lengths tell who has it.
#
#            a suit      a suit    a suit
#     odd    o o 1 0 0   1 0 0 0   o o 1      o: place 1 or 3 holds the card
#     far    f f 0 0 0   0 0 0 0   f f h      f: place 2 or 3 does; h: the answer
#
# Up to eight tricks fit in 32-bit words. A group is one cache line: the `odd` words of its
# entries, and then their `far` words.

ctypedef struct Group:
    uint64_t words[8]

ctypedef fused Word:
    uint32_t
    uint64_t

cdef enum:
    MOST_TRICKS_IN_NARROW_ENTRY = 8


cdef inline unsigned entries_in_group(int left) noexcept nogil:
    return 8 if left <= MOST_TRICKS_IN_NARROW_ENTRY else 4


cdef inline Packed pack_trick(const Trick* trick) noexcept nogil:
    return pack_owners(trick.hand[1] | trick.hand[3], trick.hand[2] | trick.hand[3], trick.all)


cdef inline Proof scan(const Word* first, unsigned count, const Trick* trick) noexcept nogil:
    """Look through a bucket, newest first, for an entry that covers the position."""
    cdef Packed packed = pack_trick(trick)
    cdef unsigned width = 32 // sizeof(Word), entry, hits
    cdef const Word* group = first + 2 * width * ((count - 1) // width)
    cdef unsigned bits_each = sizeof(Word) // 4
    cdef unsigned filled = (2U << (bits_each * ((count - 1) % width))) - 1
    cdef Word odd
    cdef Cards named
    prefetch(group - 2 * width)
    prefetch(group - 4 * width)
    while True:
        if Word is uint32_t:
            hits = match_narrow(group, packed) & filled
        else:
            hits = match_wide(group, packed) & filled
        if hits:
            entry = highest(hits) // bits_each
            odd = group[entry]
            named = unpack(~(odd ^ (odd - <Word>packed.field_starts)), trick.all)
            return these_and_higher(named) | (group[width + entry] & 1) * HOLDS
        if group == first:
            return UNKNOWN
        group -= 2 * width
        filled = 255


cdef inline void write_entry(
    Word* first, unsigned at, const Trick* trick, Proof proof
) noexcept nogil:
    cdef Packed packed = pack_trick(trick)
    cdef unsigned width = 32 // sizeof(Word)
    cdef uint64_t named = pack(proof, trick.all) & ~packed.field_starts
    cdef uint64_t end_marks = ((named | packed.field_starts | bit(4 * trick.left)) >> 1) & ~named
    cdef Word* entry = first + 2 * width * (at // width) + at % width
    entry[0] = (packed.odd & named) | end_marks
    entry[width] = (packed.far & named) | (proof & HOLDS != 0)
