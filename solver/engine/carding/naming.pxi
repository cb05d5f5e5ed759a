# Which habit a card follows. The numbers are those of `Habit` in habits.py.

cdef enum:
    NO_HABIT = 0
    TOP_OF_SEQUENCE
    TOP_OF_INNER_SEQUENCE
    KING_FROM_ACE_KING
    ACE_FROM_ACE_KING_ALONE
    LOWEST_OF_TOUCHING
    LOWEST_RUFF
    HIGHEST_OF_TOUCHING
    FOURTH_BEST
    LOWEST_OF_THREE
    HIGHER_OF_TWO
    RETURN_HIGHER_OF_TWO
    RETURN_FOURTH_BEST
    RETURN_LOWEST
    FOLLOW_LOW
    DISCARD_LOW
    UNBLOCK
    ASK_FOR_SUIT
    DECLINE_SUIT


cdef int habit_of_lead(const Sight* sight, Cards run, unsigned card) noexcept nogil:
    cdef unsigned suit = suit_of(card)
    cdef Cards held = sight.hand & suit_mask(suit)
    cdef Cards dealt = held | sight.record.played_by[sight.seat] & suit_mask(suit)
    cdef int count = count_cards(held)
    if run & honours() and run != bit(card):
        if card != highest(run):
            return KING_FROM_ACE_KING
        if card & 15 == ACE and run & bit(card - 1):
            return ACE_FROM_ACE_KING_ALONE
        return TOP_OF_SEQUENCE if card == highest(held) else TOP_OF_INNER_SEQUENCE
    if count == 1 or bit(card) != small_lead(sight, suit):
        return NO_HABIT
    cdef bint fourth = bit(card) == nth_best(dealt, 4)
    if is_return(sight, suit):
        if count == 2:
            return RETURN_HIGHER_OF_TWO
        return RETURN_FOURTH_BEST if fourth else RETURN_LOWEST
    if not is_opening(sight, suit):
        return NO_HABIT
    if count == 2:
        return HIGHER_OF_TWO
    return FOURTH_BEST if fourth else LOWEST_OF_THREE if count == 3 and held & honours() else 0


cdef int habit_of(
    int rules, const PlayState* state, const Sight* sight, Cards run, unsigned card
) noexcept nogil:
    cdef unsigned suit = suit_of(card)
    cdef Cards held = sight.hand & suit_mask(suit)
    cdef int among_touching = LOWEST_OF_TOUCHING if run != bit(card) else NO_HABIT
    if rules & SOLO or held == bit(card):
        return NO_HABIT
    if rules & NOLLSPEL:
        return HIGHEST_OF_TOUCHING if among_touching else NO_HABIT
    if sight.place == 0:
        return habit_of_lead(sight, run, card)
    if run & card_to_unblock(rules, sight):
        return UNBLOCK
    if suit != sight.led and run & sight.beating:
        return LOWEST_RUFF if among_touching else NO_HABIT
    if may_signal(rules, state, suit) and card == with_signal(rules, state, sight, lowest(held)):
        if not bit(card) & (honours() | sight.beating):
            # A player with no card to spare may be unable to say what they would.
            if (card != lowest(held)) == (sight.record.signals == HIGH_ASKS):
                return ASK_FOR_SUIT if wants_suit(sight, suit) else NO_HABIT
            return NO_HABIT if wants_suit(sight, suit) else DECLINE_SUIT
    if card != lowest(held) or run & sight.beating & ~idle_cards(sight, suit):
        return among_touching
    return FOLLOW_LOW if suit == sight.led else DISCARD_LOW
