# The rules of thumb of a club player: the habits, a memory for every card, and no foresight.


cdef inline int above(const Sight* sight, Cards card) noexcept nogil:
    return count_in(sight.unseen & higher_than(lowest(card)), suit_of(lowest(card)), 13)


cdef inline int below(const Sight* sight, Cards card) noexcept nogil:
    return count_in(sight.unseen & lower_than(lowest(card)), suit_of(lowest(card)), 13)


cdef inline bint may_hold(const Sight* sight, int steps, unsigned suit) noexcept nogil:
    """Whether left (1), partner (2) or right (3) may still hold the suit."""
    return sight.unseen & suit_mask(suit) != 0 and not voids_in(sight, suit) >> (steps - 1) & 1


cdef inline bint ruffs(int rules, const Sight* sight, int steps, unsigned suit) noexcept nogil:
    return rules & TRUMPS != 0 and not may_hold(sight, steps, suit) and may_hold(sight, steps, 0)


cdef inline int high_card_points(Cards cards, unsigned suit) noexcept nogil:
    cdef unsigned top = holding(cards, suit) >> JACK
    return (top & 1) + (top & 2) + 3 * (top >> 2 & 1) + (top >> 1 & 4)


cdef inline bint guards_honour(const Sight* sight, unsigned suit) noexcept nogil:
    """Whether the player has just enough cards below their best to outlast those above it."""
    cdef Cards held = sight.hand & suit_mask(suit), top = top_of(held)
    return count_in(held, suit, 13) == above(sight, top) + 1 and top & honours() != 0


cdef inline int exposure(const Sight* sight, unsigned suit) noexcept nogil:
    """In nollspel, how short the player is of low cards to hide behind."""
    cdef Cards held = sight.hand & suit_mask(suit), top = top_of(held)
    cdef int lower = 0, exposed = -13
    while held and below(sight, top):
        exposed = max(exposed, below(sight, held) - 2 * lower)
        held, lower = held & (held - 1), lower + 1
    return exposed


cdef inline int partners_wish(const Sight* sight, unsigned suit) noexcept nogil:
    """1 if partner has asked for the suit, -1 if partner has signalled against it."""
    cdef int signal = signal_from(sight, 2, suit)
    return signal - 2 if signal else 0


cdef Cards club_card_to_lead(int rules, const Sight* sight, unsigned suit) noexcept nogil:
    """The top of a sequence, even below a higher card, or a winner that should not wait."""
    cdef Cards held = sight.hand & suit_mask(suit)
    cdef Cards top = run_around(sight, highest(held)), inner
    if top & honours() and top & (top - 1) and not is_short_sequence(rules, sight, top):
        return top
    if not above(sight, top) and (rules & TRUMPS or not is_opening(sight, suit)):
        return top
    if held != top and is_opening(sight, suit) and count_cards(held) > 3:
        inner = run_around(sight, highest(held ^ top))
        if inner & honours() and inner & (inner - 1):
            return inner
    return small_lead(sight, suit)


cdef int club_worth_of_lead(int rules, const Sight* sight, unsigned suit) noexcept nogil:
    cdef Cards held = sight.hand & suit_mask(suit), top = run_around(sight, highest(held))
    cdef int own = count_cards(held), out = count_in(sight.unseen, suit, 13)
    cdef int masters = 0 if above(sight, top) else count_cards(top), opener = opener_of(sight, suit)
    cdef bint followed = may_hold(sight, 1, suit) or may_hold(sight, 3, suit)
    if is_trumps(rules, suit):
        return 9000 if followed and (own > 2 and 2 * own > out or opener == 3) else -9000
    cdef int worth = 100 * (own + 2 * (opener == 1) - 2 * (opener == 2 or opener == 4))
    worth += 20 * count_cards(held & honours()) + (highest(held) & 15)
    if ruffs(rules, sight, 1, suit) or ruffs(rules, sight, 3, suit):
        return worth - 4000
    if masters and (not followed or 2 * masters >= out):
        return worth + 6000
    if ruffs(rules, sight, 2, suit):
        return worth + 4000
    if may_hold(sight, 2, suit) and (opener == 3 or partners_wish(sight, suit) > 0):
        return worth + 2000
    return worth + 250 * partners_wish(sight, suit)


cdef Cards club_follow(int rules, const Sight* sight) noexcept nogil:
    cdef Cards winners = sight.legal & sight.beating, low = bottom_of(sight.legal)
    cdef Cards best = bit(sight.best), unblock = card_to_unblock(rules, sight)
    if unblock:
        return unblock
    if not winners:
        return low
    if sight.place == 3 or not may_hold(sight, 1, sight.led):
        return low if sight.winner == 2 else bottom_of(winners)
    cdef Cards high = run_around(sight, highest(winners))
    cdef int gain = above(sight, best) - above(sight, high)
    if sight.place == 2:
        # Third hand high, unless partner's card is as good, or an honour worth running.
        if sight.winner == 2 and (gain == 0 or gain == 1 and sight.best & 15 >= JACK):
            return low
        return high
    # Second hand low, but cover an honour, and take a trick that may not come again.
    if not above(sight, high) and (
        rules & TRUMPS or high & (high - 1) or sight.record.leads & whole_suit(sight.best) != best
    ):
        return high
    return bottom_of(winners) if sight.best & 15 >= JACK else low


cdef int club_worth_of_discard(int rules, const Sight* sight, unsigned suit) noexcept nogil:
    """Keep trumps, then winners, then the guards of an honour."""
    cdef Cards held = sight.hand & suit_mask(suit)
    return -(
        400 * is_trumps(rules, suit) + 200 * (not above(sight, held))
        + 100 * guards_honour(sight, suit) + 4 * (opener_of(sight, suit) & 1)
        + <int>(lowest(held) & 15)
    )


cdef int club_worth_of_nollspel_lead(const Sight* sight, unsigned suit) noexcept nogil:
    """A low card that an opponent must beat, from a short suit to make room for discards."""
    cdef Cards held = sight.hand & suit_mask(suit)
    cdef int followers = may_hold(sight, 1, suit) + may_hold(sight, 3, suit)
    return -(
        9000 * (not followers or not above(sight, held)) + 100 * count_cards(held) - 300 * followers
        + 600 * below(sight, held) // max(count_in(sight.unseen, suit, 13), 1)
    )


cdef Cards club_nollspel_follow(const Sight* sight) noexcept nogil:
    """Duck with the highest card that can. If the trick is ours anyway, shed the highest."""
    cdef Cards duck = top_of(sight.legal & ~sight.beating)
    if duck and sight.winner != 2:
        return duck
    cdef Cards ours = bit(sight.best) if duck else bottom_of(sight.legal)
    if sight.place < 3 and may_hold(sight, 1, sight.led):
        if above(sight, ours) > below(sight, ours):
            return duck if duck else ours
    return top_of(sight.legal)


cdef int club_worth_of_nollspel_discard(const Sight* sight, unsigned suit) noexcept nogil:
    """The suit with the fewest low cards to hide behind."""
    return 16 * exposure(sight, suit) + <int>(highest(sight.hand & suit_mask(suit)) & 15)


cdef unsigned club_suit(int rules, const Sight* sight) noexcept nogil:
    """The suit to lead or to discard from."""
    cdef unsigned suit, best = 0
    cdef int worth, most = INT_MIN
    for suit in range(4):
        if not sight.hand & suit_mask(suit):
            continue
        if rules & NOLLSPEL and sight.place:
            worth = club_worth_of_nollspel_discard(sight, suit)
        elif rules & NOLLSPEL:
            worth = club_worth_of_nollspel_lead(sight, suit)
        elif sight.place:
            worth = club_worth_of_discard(rules, sight, suit)
        else:
            worth = club_worth_of_lead(rules, sight, suit)
        if worth > most:
            best, most = suit, worth
    return best


cdef Cards club_choice(int rules, const Sight* sight) noexcept nogil:
    if 0 < sight.role < 4:
        return club_nollspel_follow(sight) if rules & NOLLSPEL else club_follow(rules, sight)
    cdef unsigned suit = club_suit(rules, sight)
    cdef Cards held = sight.hand & suit_mask(suit), winners = sight.hand & sight.beating
    if rules & NOLLSPEL:
        return top_of(held) if sight.place else bottom_of(held)
    if sight.place:
        return bottom_of(winners if winners and not partner_has_won(sight) else held)
    if suit and ruffs(rules, sight, 2, suit) and above(sight, top_of(held)):
        return bottom_of(held)
    return club_card_to_lead(rules, sight, suit)


cdef unsigned club_card(int rules, const PlayState* state) noexcept nogil:
    cdef Sight sight
    take_in(rules, state, &sight)
    cdef Cards run = run_around(&sight, lowest(club_choice(rules, &sight)))
    return with_signal(rules, state, &sight, card_of_run(rules, &sight, run))
