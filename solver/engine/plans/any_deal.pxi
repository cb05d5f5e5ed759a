# Double dummy for one layout after another, with one table for them all.

cdef inline void change_deal(Search* search) noexcept nogil:
    """Proofs hold in any deal, but what was worked out for a suit does not."""
    search.plans.deal += 1 << 22
    search.order.deal = search.plans.deal
    if not search.plans.deal:
        forget_plans(&search.plans)


cdef inline bint side_takes(
    int rules, Search* search, Trick* trick, int place, unsigned seat, int tricks
) noexcept nogil:
    """Whether this seat's side takes so many of the tricks that are left."""
    cdef bint leads = not (trick.seat ^ seat) & 1
    if not 0 < tricks <= trick.left:
        return tricks <= 0
    trick.need = tricks if leads else trick.left - tricks + 1
    return reaches(rules, search, trick, place, leads) == leads
