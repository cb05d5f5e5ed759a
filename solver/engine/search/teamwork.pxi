# Threads that search the same question share it out by marking the moves they are working on.
# A mark only changes the order of moves, so one that is lost or mistaken does no harm.

cdef enum:
    FEWEST_TRICKS_SHARED = 7


cdef inline uint64_t move_mark(const Trick* trick, int place) noexcept nogil:
    cdef uint64_t held = trick.all ^ trick.after[place].played
    return scramble((held ^ held >> 31) + scramble(trick.all + 4 * trick.need + trick.seat))


cdef inline bint claim(Table* table, const Trick* trick, int place) noexcept nogil:
    """Mark the move just made. Return False if another thread has marked it."""
    cdef uint64_t mark = move_mark(trick, place)
    cdef uint64_t* where = &table.claims[mark >> (64 - CLAIM_BITS)]
    if atomic_load(where) == mark:
        return False
    atomic_store(where, mark)
    return True


cdef inline void release(Table* table, const Trick* trick, int place) noexcept nogil:
    atomic_store(&table.claims[move_mark(trick, place) >> (64 - CLAIM_BITS)], 0)
