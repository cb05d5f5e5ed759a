# From yes-or-no answers to a number of tricks.

from libc.math cimport rint

cdef enum:
    # With fewer, the relaxed game's failures cost more than its proofs save.
    FEWEST_TRICKS_RELAXED = 10
    # Making the free side discard is worth a try only where the real game would be long.
    FEWEST_NODES_FOR_SQUEEZES = 100_000


cdef int first_guess(int rules, const Trick* trick) noexcept nogil:
    """A rough count of the leading side's gains, from its cards. It affects only speed."""
    cdef Cards ours = trick.hand[0] | trick.hand[2], theirs = trick.all ^ ours
    cdef Cards alone = trick.hand[place_of_seat_0(trick)]
    cdef int rank, more, ranks = 0, points = 0
    cdef double edge
    if rules & SOLO:
        more = <int>rint(
            cards_of_rank(alone, 12) + cards_of_rank(alone, 11) + count13(holding(alone, 0)) / 2.0
        )
        return trick.left - more if trick.seat else more
    for rank in range(13):
        more = cards_of_rank(ours, rank) - cards_of_rank(theirs, rank)
        ranks += more * rank
        points += more * max(rank - 8, 0)
    if rules & NOLLSPEL:
        edge = -ranks / 35.0
    elif rules & TRUMPS:
        edge = points / 5.0 + (count13(holding(ours, 0)) - count13(holding(theirs, 0))) / 2.0
    else:
        edge = points / 4.0
    return <int>rint(trick.left / 2.0 + edge + 0.25)


cdef inline bint may_relax(int rules, const Search* search, const Trick* trick) noexcept nogil:
    return (
        not rules & (NOLLSPEL | SOLO) and trick.left >= FEWEST_TRICKS_RELAXED
        and not is_relaxed(rules, trick) and not search.breadth[trick.left][0]
    )


cdef Proof prove_relaxed(
    int rules, Search* search, Trick* trick, int place, bint holds, bint puts_off
) noexcept nogil:
    """Try to prove this answer with the other side free. UNKNOWN if that fails."""
    cdef int earlier
    trick.free_side, trick.puts_off = OTHERS_FREE if holds else LEADERS_FREE, puts_off
    # The cards already on the table are what they are.
    for earlier in range(holds, place, 2):
        trick.floors[earlier >> 1] = trick.after[earlier].played & trick.hand[earlier]
    cdef Proof proof = resume(rules, search, trick, place)
    proof = proof if is_proved(trick, proof) else UNKNOWN
    trick.free_side = NEITHER_FREE
    return proof


cdef Proof prove_either(
    int rules, Search* search, Trick* trick, int place, bint puts_off
) noexcept nogil:
    """The same for both answers, the likely one first."""
    cdef bint likely = (search.loser ^ trick.seat) & 1
    cdef Proof proof = prove_relaxed(rules, search, trick, place, likely, puts_off)
    if proof == UNKNOWN:
        proof = prove_relaxed(rules, search, trick, place, not likely, puts_off)
        search.loser ^= proof != UNKNOWN
    return proof


cdef bint reaches(int rules, Search* search, Trick* trick, int place, bint likely) noexcept nogil:
    """Answer the trick's question, in the smallest game that settles it."""
    cdef Proof proof = UNKNOWN
    cdef uint64_t nodes_before = search.nodes
    search.loser = trick.seat ^ likely
    if may_relax(rules, search, trick):
        proof = prove_either(rules, search, trick, place, True)
        # The table makes later failures cheap, so one long failure counts for the whole deal.
        if proof == UNKNOWN and search.nodes - nodes_before > FEWEST_NODES_FOR_SQUEEZES:
            search.seeks_squeezes = True
        if proof == UNKNOWN and search.seeks_squeezes:
            proof = prove_either(rules, search, trick, place, False)
    if proof == UNKNOWN:
        proof = resume(rules, search, trick, place)
    return proof & HOLDS != 0


cdef int value_from(int rules, Search* search, Trick* trick, int place, int guess) noexcept nogil:
    """The tricks that the leader's side gains, found by steps from a guess."""
    cdef int low = 0, high = trick.left
    while low < high and not search.stopped:
        trick.need = min(max(guess, low + 1), high)
        if reaches(rules, search, trick, place, trick.need <= guess):
            low = trick.need
        else:
            high = trick.need - 1
    return low


cdef inline int as_firsts(int rules, const Trick* trick, int gains) noexcept nogil:
    """Turn the leading side's gains into the tricks of seat 0's side, or back again."""
    return gains if leaders_side_gains(rules, trick, place_of_seat_0(trick)) else trick.left - gains
