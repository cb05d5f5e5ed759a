# One stored proof of nollspel: its cuts (search/cuts.pxi), and who holds the cards between them.
#
# The cards still in play are packed together, as in entries.pxi. An entry keeps the running parity
# of the two words that spell the owners. A position that it covers has the same parities at each
# cut, which vectors can test for a whole group. The few entries that pass are then counted out.
#
# One bucket serves every need. An entry's answer has a bit for each need that it leaves open, and
# the flag HOLDS. A group is one cache line, with each of these words for all its entries in turn.

cdef enum:
    CUTS_AT, ODD_AT, FAR_AT, ANSWER_AT, WORDS_IN_BANDED_ENTRY


cdef inline Word running_parity(Word bits) noexcept nogil:
    cdef unsigned step
    for step in range(5 if Word is uint32_t else 6):
        bits ^= bits << (1 << step)
    return bits


cdef inline bint same_bands(
    Packed own, uint64_t odd, uint64_t far, uint64_t tops
) noexcept nogil:
    """Whether each hand has as many cards in every band. `tops` marks the top card of each."""
    cdef uint64_t band, lowest_bands = tops ^ (tops - own.field_starts)
    # The suit lengths settle each suit's lowest band.
    cdef uint64_t differences = (own.odd ^ odd | own.far ^ far) & ~lowest_bands
    cdef unsigned at
    while differences:
        at = lowest(differences)
        band = (tops >> at) ^ ((tops >> at) - 1)
        if (
            count13(own.odd >> at & band) ^ count13(odd >> at & band)
            | count13(own.far >> at & band) ^ count13(far >> at & band)
            | count13((own.odd & own.far) >> at & band) ^ count13((odd & far) >> at & band)
        ):
            return False
        differences &= ~(band << at)
    return True


cdef inline Proof scan_bands(const Word* first, unsigned count, const Trick* trick) noexcept nogil:
    """Look through a bucket, newest first, for an entry that covers the position."""
    cdef Packed own = pack_trick(trick)
    cdef Word odd = running_parity(<Word>own.odd), far = running_parity(<Word>own.far)
    cdef unsigned width = sizeof(Group) // WORDS_IN_BANDED_ENTRY // sizeof(Word), hits
    cdef const Word* group = first + WORDS_IN_BANDED_ENTRY * width * ((count - 1) // width)
    cdef const Word* entry
    cdef unsigned filled = (2U << ((count - 1) % width)) - 1
    cdef unsigned need = 1 << trick.need
    cdef uint64_t cards = ones(4 * trick.left)
    prefetch(group - WORDS_IN_BANDED_ENTRY * width)
    prefetch(group - 2 * WORDS_IN_BANDED_ENTRY * width)
    while True:
        if Word is uint32_t:
            hits = match_parities(group, odd, far, need) & filled
        else:
            hits = filled & (
                (not (group[2] ^ odd | group[4] ^ far) & group[0] | group[6] & need)
                + 2 * (not (group[3] ^ odd | group[5] ^ far) & group[1] | group[7] & need)
            )
        while hits:
            entry = group + highest(hits)
            if same_bands(
                own,
                (entry[ODD_AT * width] ^ entry[ODD_AT * width] << 1) & cards,
                (entry[FAR_AT * width] ^ entry[FAR_AT * width] << 1) & cards,
                entry[CUTS_AT] | (own.field_starts | (cards + 1)) >> 1,
            ):
                return (
                    unpack(<uint64_t>entry[CUTS_AT] << 1, trick.all)
                    | entry[ANSWER_AT * width] & HOLDS
                )
            hits ^= 1U << highest(hits)
        if group == first:
            return UNKNOWN
        group -= WORDS_IN_BANDED_ENTRY * width
        filled = 255


cdef inline void write_bands(
    Word* first, unsigned at, const Trick* trick, Proof proof
) noexcept nogil:
    cdef Packed own = pack_trick(trick)
    cdef unsigned width = sizeof(Group) // WORDS_IN_BANDED_ENTRY // sizeof(Word)
    cdef Word* entry = first + WORDS_IN_BANDED_ENTRY * width * (at // width) + at % width
    entry[CUTS_AT] = pack(proof, trick.all) >> 1
    entry[ODD_AT * width] = running_parity(<Word>own.odd)
    entry[FAR_AT * width] = running_parity(<Word>own.far)
    entry[ANSWER_AT * width] = 2 * HOLDS - (2 << trick.need) if proof & HOLDS else ones(trick.need)
