# What a card says of the hand that it came from. No legal card is ever ruled out.
#
# A player first decides what to do, which the policy judges, and then picks one of the cards that
# do it, which the habits judge.

# How well these leads fit the habits, from 0 to 1.
cdef double BARE_HONOUR_AT_FIRST = 0.03, BARE_HONOUR_LATER = 0.4, LOW_FROM_SEQUENCE = 0.3
# A player who knows no habits mostly plays the lowest card that will do. Others fit this well.
cdef double NOT_THE_LOWEST = 0.35

ctypedef struct Reading:
    double chance  # that a sensible player would do this, but for slips
    double fit
    double unschooled_fit


cdef int move_meant(const Sight* sight, const Choices* usual, unsigned card) noexcept nogil:
    """An odd small card does the same as the usual small card of its suit."""
    cdef unsigned suit = suit_of(card)
    cdef Cards small = bottom_of(sight.legal & suit_mask(suit))
    cdef int move, meant = 0
    if sight.place == 0:
        small = small_lead(sight, suit)
    for move in range(usual.count):
        if usual.runs[move] & bit(card):
            return move
        meant = move if usual.runs[move] & small else meant
    return meant


cdef Reading read_card(
    int rules, const Row* policy, const PlayState* state, unsigned card, double spread
) noexcept nogil:
    """Without a policy, only the fits mean anything."""
    cdef Sight sight
    cdef Choices choices
    cdef double chances[13]
    cdef Reading reading = Reading(1, 1, 1)
    if legal_cards(rules, &state.trick, state.place) == bit(card):
        return reading
    take_in(rules, state, &sight)
    list_moves(rules, &sight, odd_cards(rules, &sight), &choices)
    cdef int move = move_meant(&sight, &choices, card)
    if policy and choices.count > 1:
        score_quickly(rules, policy, &sight, &choices)
        chances_of(&choices, spread, chances)
        reading.chance = chances[move]
    if rules & SOLO:
        reading.chance /= count_cards(choices.runs[move])
        return reading
    reading.unschooled_fit = 1 if card == lowest(choices.runs[move]) else NOT_THE_LOWEST
    if card != with_signal(rules, state, &sight, choices.cards[move]):
        reading.fit = 0
    elif sight.place == 0 and not rules & NOLLSPEL:
        if is_bare_honour(&sight, choices.runs[move]):
            reading.fit = BARE_HONOUR_LATER if sight.stage else BARE_HONOUR_AT_FIRST
        elif underleads_sequence(&sight, choices.runs[move]):
            reading.fit = LOW_FROM_SEQUENCE
    return reading
