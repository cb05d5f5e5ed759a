# The players that the policy meets in training, so that it does not rely on copies of itself.

cdef enum:
    LEARNER = 0
    UNSCHOOLED = 1  # the small network's move, but always the lowest card that will do
    CARELESS = 2  # the small network's move, with any of the touching cards, and some at random
    PLAIN = 3  # a few rules, and no foresight
    RANDOM = 4


cdef Cards plain_lead(int rules, const Sight* sight) noexcept nogil:
    cdef Cards held, best = 0
    cdef int suit, worth, most = -99
    cdef bint master
    for suit in range(4):
        held = sight.hand & suit_mask(suit)
        if not held:
            continue
        if rules & NOLLSPEL:
            worth = -count_in(sight.unseen & lower_than(lowest(held)), suit, 9)
            worth -= 9 * (held & -held > sight.unseen & suit_mask(suit))
            held = bottom_of(held)
        else:
            master = held > sight.unseen & suit_mask(suit)
            worth = count_in(held, suit, 9) + 3 * (opener_of(sight, suit) & 1)
            worth += 4 * (master and not is_opening(sight, suit)) - 3 * is_trumps(rules, suit)
            if master and not is_opening(sight, suit):
                held = top_of(held)
            elif held & top_of(held) >> 1 & honours():
                held = run_around(sight, highest(held))
            else:
                held = small_lead(sight, suit)
        if worth > most:
            best, most = held, worth
    return best


cdef Cards plain_discard(int rules, const Sight* sight) noexcept nogil:
    cdef Cards cards = sight.legal & ~trump_mask(rules)
    cdef int rank
    for rank in range(13):
        if cards & LANE_ONES << (12 - rank if rules & NOLLSPEL else rank):
            return bottom_of(cards & LANE_ONES << (12 - rank if rules & NOLLSPEL else rank))
    return bottom_of(sight.legal)


cdef unsigned plain_card(int rules, const Sight* sight) noexcept nogil:
    cdef Cards cards, winners = sight.legal & sight.beating, losers = sight.legal ^ winners
    if sight.place == 0:
        cards = plain_lead(rules, sight)
    elif sight.role == 4:
        cards = bottom_of(winners) if winners and sight.winner != 2 else plain_discard(rules, sight)
    elif rules & NOLLSPEL:
        cards = top_of(losers) if losers else top_of(winners) if sight.place == 3 else (
            bottom_of(winners)
        )
    elif not winners or sight.winner == 2 and (sight.place == 3 or bit(sight.best) & honours()):
        cards = bottom_of(sight.legal)
    elif sight.place == 3:
        cards = bottom_of(winners)
    elif sight.place == 2 or winners > sight.unseen & suit_mask(sight.led):
        cards = top_of(winners)
    else:
        cards = bottom_of(sight.legal)
    return card_of_run(rules, sight, run_around(sight, lowest(cards)))


cdef inline unsigned any_card(const Sight* sight) noexcept nogil:
    """It goes by the hand alone, so that the playouts of different moves share their luck."""
    cdef uint64_t ticket = (sight.hand ^ sight.hand >> 29) * 0x9E3779B97F4A7C15ULL >> 48
    return lowest(nth_best(sight.legal, 1 + (ticket * count_cards(sight.legal) >> 16)))


cdef inline unsigned sparring_card(
    int rules, const Row* policy, const PlayState* state, int style
) noexcept nogil:
    """A careless player's slips are left out, since they would only add noise to a playout."""
    cdef Sight sight
    cdef unsigned card
    if style == LEARNER or style == CARELESS:
        return quick_card(rules, policy, state)
    take_in(rules, state, &sight)
    if style == RANDOM:
        return any_card(&sight)
    if style == PLAIN:
        return plain_card(rules, &sight)
    card = quick_card(rules, policy, state)
    return lowest(run_around(&sight, card))
