# What has worked before in this deal. Playing the same cards in similar positions leads to
# the same positions, which the table then settles, so the move order leans on these cutoffs.

cdef enum:
    CUTOFF_BITS = 17
    CUTOFF_STATES = 64

# The cards that were the one to play, the last three times that they could have been.
ctypedef struct Record:
    Cards last[3]

# Cards are kept as 63 minus their number, so that zeros mean none.
ctypedef struct Cutoffs:
    uint8_t by_holding[1 << CUTOFF_BITS]
    uint8_t by_depth[14][4][4][4]
    Record record[4]

# Where one node finds its cutoffs.
ctypedef struct NodeCutoffs:
    uint8_t* by_holding
    uint8_t* by_depth
    Record* record

# And the cards that they favour.
ctypedef struct Leanings:
    Record record
    Cards usual
    Cards by_depth


cdef inline NodeCutoffs find_cutoffs(
    Cutoffs* cutoffs, const Trick* trick, int place, bint follows
) noexcept nogil:
    """A player who follows goes by how the suit lies, and any other by their own hand."""
    cdef NodeCutoffs found
    cdef uint64_t key = trick.hand[place] | <uint64_t>(place != 0) << 13
    if follows:
        key = (holding(trick.all, trick.led) << 10 | trick.after[place - 1].best << 4
               | trick.seat << 2 | place)
    found.by_holding = &cutoffs.by_holding[scramble(key) >> (64 - CUTOFF_BITS)]
    found.by_depth = &cutoffs.by_depth[trick.left][place][trick.seat][trick.led if place else 0]
    found.record = &cutoffs.record[(2 if place == 3 else 3) if follows else min(place, 1)]
    return found


cdef inline Cards usual_card(NodeCutoffs cutoffs) noexcept nogil:
    return bit(63) >> cutoffs.by_holding[0]


cdef inline void make_usual(NodeCutoffs cutoffs, unsigned card) noexcept nogil:
    cutoffs.by_holding[0] = 63 - card


cdef inline Leanings read_cutoffs(NodeCutoffs cutoffs, Cards legal) noexcept nogil:
    cdef Leanings leanings
    leanings.record = cutoffs.record[0]
    leanings.usual = usual_card(cutoffs) & legal
    leanings.by_depth = bit(63) >> cutoffs.by_depth[0]
    return leanings


cdef inline int cutoff_state(Leanings leanings, Cards run) noexcept nogil:
    return (
        ((leanings.record.last[0] & run) != 0)
        + 2 * ((leanings.record.last[1] & run) != 0)
        + 4 * ((leanings.record.last[2] & run) != 0)
        + 8 * ((leanings.usual & run) != 0)
        + 16 * ((leanings.by_depth & run) != 0)
        + 32 * (leanings.usual == 0)
    )


cdef inline void note_cutoff(NodeCutoffs cutoffs, Cards legal, Cards run) noexcept nogil:
    cdef Cards* last = cutoffs.record.last
    last[2] ^= (last[2] ^ last[1]) & legal
    last[1] ^= (last[1] ^ last[0]) & legal
    last[0] = (last[0] & ~legal) | run
    cutoffs.by_holding[0] = cutoffs.by_depth[0] = 63 - lowest(run)
