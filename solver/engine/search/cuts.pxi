# What a proof of nollspel rests on. Low cards win tricks there, so naming each winner and all the
# cards above it would name nearly all. Instead a proof *cuts* each suit into bands, and holds
# wherever each hand has as many cards in each band. A bit of the proof is a cut just below that
# rank. docs/internals/search.md has the argument.

cdef inline Proof with_deciding_cut(const Trick* trick, Proof proof) noexcept nogil:
    """Keep the winner above the cards that it beat, if possible by a cut that is there already."""
    cdef const Play* end = &trick.after[3]
    cdef Cards best = bit(end.best), above_beaten = 2 * top_of(beaten_in_suit(trick))
    cdef Cards next_card = bottom_of((trick.all ^ end.played) & higher_than(end.best))
    # Once the winner is gone, a cut below the next card may as well lie below the winner.
    cdef Cards change = choose_by(-<Cards>(proof & next_card != 0), next_card | best, above_beaten)
    return proof ^ change & -<Cards>((above_beaten != 0) & (not proof & (2 * best - above_beaten)))


cdef inline Proof on_live_cards(const Trick* trick, Proof proof) noexcept nogil:
    """Move each cut up to the next card in play. One with no card on either side is dropped."""
    cdef Cards gone = trick.all ^ 0x1FFF * LANE_ONES
    cdef Cards cuts = ((proof & gone) + gone | proof) & trick.all
    return cuts & ~lowest_of_each_suit(trick.all) | proof & HOLDS


cdef inline Cards band_around(Cards run, Proof proof) noexcept nogil:
    """From the cut below a run to the cut above it."""
    cdef Cards cuts = proof & 0x1FFF * LANE_ONES | LANE_ONES | LANE_ONES << 13
    return bottom_of(cuts & -2 * top_of(run)) - top_of(cuts & (2 * bottom_of(run) - 1))
