# What a card must gain before the policy leaves ordinary play for it. 1024 is a point.
# Without this, self-play invents a language that no other partner speaks.

cdef enum:
    FOR_UNHABITUAL_CARD = 100
    FOR_LOW_FROM_SEQUENCE = 120
    FOR_BARE_HONOUR = 150
    FOR_SHORT_SEQUENCE = 120
    FOR_LEAVING_PARTNERS_SUIT = 50
    FOR_SECOND_HAND_HIGH = 30
    FOR_TAKING_PARTNERS_TRICK = 40
    FOR_BLOCKING = 30


cdef inline bint partner_has_won(const Sight* sight) noexcept nogil:
    return sight.winner == 2 and (
        sight.place == 3 or not sight.unseen & higher_than(sight.best)
    )


cdef inline Cards card_to_unblock(int rules, const Sight* sight) noexcept nogil:
    """At no trumps, the honour of two cards that is next to the king or queen that partner led."""
    cdef Cards held = sight.hand & suit_mask(sight.led)
    cdef Cards led = sight.record.leads & bit(sight.best)
    if rules & TRUMPS or sight.role != 2 or not holding(led, sight.led) & (3 << QUEEN):
        return 0
    if count_in(held, sight.led, 3) != 2 or sight.record.leads & suit_mask(sight.led) != led:
        return 0
    return top_of(held) & (led << 1 | led >> 1) & this_and_higher(16 * sight.led + QUEEN)


cdef inline bint underleads_sequence(const Sight* sight, Cards run) noexcept nogil:
    """Whether this opens a suit from below three touching cards headed by an honour."""
    cdef unsigned suit = suit_of(lowest(run))
    cdef Cards top = run_around(sight, highest(sight.hand & suit_mask(suit)))
    return is_opening(sight, suit) and top != run and top & honours() != 0 and count_cards(top) > 2


cdef inline bint is_bare_honour(const Sight* sight, Cards run) noexcept nogil:
    """Whether this opens a suit with an honour that touches no other card and may be beaten."""
    cdef unsigned card = lowest(run)
    return (
        run == bit(card) & honours() and is_opening(sight, suit_of(card))
        and sight.unseen & higher_than(card) != 0
    )


cdef inline bint is_short_sequence(int rules, const Sight* sight, Cards run) noexcept nogil:
    """At no trumps, KQ or less on top of a long suit. Partner would lose a trick by unblocking."""
    cdef unsigned top = highest(run)
    cdef Cards held = sight.hand & whole_suit(top)
    return (
        not rules & TRUMPS and is_opening(sight, suit_of(top)) and top == highest(held)
        and top & 15 != ACE and run & honours() != 0 and count_cards(run) == 2
        and count_cards(held) > 3
    )


cdef inline int maxim_cost(int rules, const Sight* sight, Cards run) noexcept nogil:
    cdef unsigned suit = suit_of(lowest(run))
    cdef Cards unblock, held = sight.hand & suit_mask(suit)
    if rules & (NOLLSPEL | SOLO):
        return 0
    cdef int cost = FOR_UNHABITUAL_CARD * (run & unhabitual_cards_in(sight, suit) != 0)
    if sight.place == 0:
        cost += FOR_LOW_FROM_SEQUENCE * underleads_sequence(sight, run)
        cost += FOR_BARE_HONOUR * (is_bare_honour(sight, run) and count_cards(held) > 2)
        cost += FOR_SHORT_SEQUENCE * is_short_sequence(rules, sight, run)
        return cost + FOR_LEAVING_PARTNERS_SUIT * (not is_return(sight, suit))
    unblock = card_to_unblock(rules, sight)
    if unblock:
        return FOR_BLOCKING * (not run & unblock)
    if partner_has_won(sight):
        return cost + FOR_TAKING_PARTNERS_TRICK * (run & sight.beating != 0)
    if sight.role == 1 and not bit(sight.best) & honours() and not run & bottom_of(held):
        cost += FOR_SECOND_HAND_HIGH * (sight.record.leads & suit_mask(suit) == bit(sight.best))
    return cost
