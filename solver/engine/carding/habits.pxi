# How club players choose among cards. Every rule goes by what the player can see.
#
# An honour is a ten or better. A solo game has no partners, and so no habits.


cdef inline Cards nth_best(Cards cards, int nth) noexcept nogil:
    while nth > 1:
        cards ^= top_of(cards)
        nth -= 1
    return top_of(cards)


cdef inline Cards small_cards(const Sight* sight, unsigned suit, int above) noexcept nogil:
    """Own cards of a suit that are no honours, and have so many unseen cards above them."""
    cdef Cards limit = nth_best(sight.unseen & suit_mask(suit), above)
    return sight.hand & suit_mask(suit) & ~honours() & (limit - 1 if limit else 0)


cdef inline bint is_opening(const Sight* sight, unsigned suit) noexcept nogil:
    return not sight.suits[suit].opener


cdef inline bint is_return(const Sight* sight, unsigned suit) noexcept nogil:
    """Whether partner opened the suit, and this player has yet to lead it."""
    cdef const PlayRecord* record = sight.record
    return opener_of(sight, suit) == 3 and not (
        record.leads & record.played_by[sight.seat] & suit_mask(suit)
    )


cdef inline Cards small_lead(const Sight* sight, unsigned suit) noexcept nogil:
    """To open or return a suit: the higher of two, else the fourth best, else the lowest."""
    cdef Cards held = sight.hand & suit_mask(suit)
    if not (is_opening(sight, suit) or is_return(sight, suit)):
        return bottom_of(held)
    if count_in(held, suit, 3) == 2:
        return top_of(held)
    cdef Cards dealt = held | sight.record.played_by[sight.seat] & suit_mask(suit)
    cdef Cards fourth = nth_best(dealt, 4) & held
    return fourth if fourth else bottom_of(held)


cdef inline unsigned honour_lead(const Sight* sight, Cards run) noexcept nogil:
    """The top one. From ace and king the king, unless they are alone."""
    cdef unsigned top = highest(run)
    if top & 15 == ACE and run & bit(top - 1) and count_in(sight.hand, suit_of(top), 3) > 2:
        return top - 1
    return top


cdef inline unsigned card_of_run(int rules, const Sight* sight, Cards run) noexcept nogil:
    """Which of these touching cards to play, signals aside."""
    if rules & NOLLSPEL:
        return highest(run)
    if sight.place or rules & SOLO or not run & (run - 1):
        return lowest(run)
    if run & honours():
        return honour_lead(sight, run)
    cdef Cards usual = run & small_lead(sight, suit_of(lowest(run)))
    return lowest(usual if usual else run)


cdef inline Cards idle_cards(const Sight* sight, unsigned suit) noexcept nogil:
    """The small cards of a suit that a player would follow or discard with no wish to win."""
    cdef Cards small = small_cards(sight, suit, 1)
    if sight.place == 1 and suit == sight.led:
        return small & ~sight.beating | small_cards(sight, suit, 3)
    return small & ~sight.beating


cdef inline Cards unhabitual_cards_in(const Sight* sight, unsigned suit) noexcept nogil:
    cdef Cards small, usual, held = sight.legal & suit_mask(suit)
    if not held & (held - 1):
        return 0
    if sight.place:
        return idle_cards(sight, suit) & ~run_from(lowest(held), held, sight.gone)
    if not (is_opening(sight, suit) or is_return(sight, suit)):
        return 0
    small, usual = small_cards(sight, suit, 2), small_lead(sight, suit)
    if not small & usual:
        return 0
    # The nine of T9 goes with the ten.
    return small & ~run_around(sight, lowest(usual)) & ~run_around(sight, 16 * suit + JACK - 1)


cdef inline Cards run_around(const Sight* sight, unsigned card) noexcept nogil:
    """The legal cards that touch this one, and itself if it is legal."""
    cdef Cards walls = ~(sight.legal | sight.gone) & lower_than(card)
    if not (sight.legal | sight.gone) & bit(card):
        return 0
    return run_from(highest(walls) + 1 if walls else card & 48, sight.legal, sight.gone)


cdef inline Cards unhabitual_cards(int rules, const Sight* sight) noexcept nogil:
    """The runs of small cards that the habits pass over for another small card of the suit."""
    cdef Cards unhabitual = 0
    cdef unsigned suit
    if rules & (NOLLSPEL | SOLO):
        return 0
    if 0 < sight.role < 4:
        return unhabitual_cards_in(sight, sight.led)
    for suit in range(4):
        unhabitual |= unhabitual_cards_in(sight, suit)
    return unhabitual


cdef inline bint wants_suit(const Sight* sight, unsigned suit) noexcept nogil:
    """Partner's suit, with the jack or better. Another, with one of its two best cards."""
    cdef Cards held = sight.hand & suit_mask(suit)
    if suit == sight.led:
        return holding(held, suit) >> JACK != 0
    return held >= nth_best(held | sight.unseen & suit_mask(suit), 2)


cdef inline unsigned with_signal(
    int rules, const PlayState* state, const Sight* sight, unsigned card
) noexcept nogil:
    """The card to play in place of the lowest of a suit, where signals are agreed."""
    cdef unsigned suit = suit_of(card)
    if not may_signal(rules, state, suit) or sight.hand & lower_than(card):
        return card
    if wants_suit(sight, suit) != (sight.record.signals == HIGH_ASKS):
        return card
    # A card could win a trick if the player can outlast those above it.
    cdef Cards spare = small_cards(sight, suit, count_in(sight.hand, suit, 13)) & ~sight.beating
    return highest(spare) if spare else card
