# Tricks that a declarer on lead can cash however the cards that are `out` lie.

cdef enum:
    CASHING_TRIES = 60


cdef inline int top_tricks_in(Cards lead, Cards other, Cards out, Cards suit) noexcept nogil:
    """As if there were entries enough."""
    cdef int longest = max(count_cards(lead & suit), count_cards(other & suit))
    if not out & suit:
        return longest
    cdef int tops = count_cards((lead | other) & suit & -top_of(out & suit))
    return longest if tops >= count_cards(out & suit) else min(tops, longest)


cdef inline int top_tricks(Cards lead, Cards other, Cards out) noexcept nogil:
    cdef int suit, total = 0
    for suit in range(4):
        total += top_tricks_in(lead, other, out, suit_mask(suit))
    return total


cdef bint can_cash(
    Cards trumps, Cards lead, Cards other, Cards out, int need, int* tries
) noexcept nogil:
    """Each round is taken to draw only the lowest card that is out."""
    cdef Cards suit, held, facing, best, rest, spare, card
    cdef int lane
    cdef bint wins_here
    if need <= 0:
        return True
    tries[0] -= 1
    if tries[0] < 0 or top_tricks(lead, other, out) < need:
        return False
    for lane in range(1 if out & trumps else 4):
        suit = suit_mask(lane)
        held, facing = lead & suit, other & suit
        best, rest = top_of(out & suit), out ^ bottom_of(out & suit)
        wins_here = top_of(held) > max(best, bottom_of(facing))
        # High cards come first from the shorter hand, so that the suit is not blocked.
        if held and top_of(facing) > max(best, bottom_of(held)) and (
            count_cards(facing) <= count_cards(held) or not wins_here
        ):
            if can_cash(
                trumps, other ^ top_of(facing), lead ^ bottom_of(held), rest, need - 1, tries
            ):
                return True
        if not wins_here:
            continue
        spare = bottom_of(facing) if facing else lowest_of_each_suit(other & ~trumps)
        while spare:
            card = bottom_of(spare)
            spare ^= card
            if can_cash(trumps, lead ^ top_of(held), other ^ card, rest, need - 1, tries):
                return True
    return False


cdef inline bint is_cashable(
    int rules, Cards lead, Cards other, Cards out, int need
) noexcept nogil:
    cdef int tries = CASHING_TRIES
    return need <= count_cards(lead) and can_cash(trump_mask(rules), lead, other, out, need, &tries)
