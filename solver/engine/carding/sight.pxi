# All that a player is told. No other hand can be read from it.

ctypedef struct Sight:
    Cards hand
    Cards unseen
    Cards legal
    Cards gone
    Cards beating
    Cards likely[3]  # the unseen cards that left, partner and right may well hold
    const SuitMemory* suits
    const PlayRecord* record
    unsigned seat
    unsigned best  # the card that is winning the trick
    unsigned led
    int place
    int winner  # seats from here, or 0 on lead
    int stage
    int score
    int calls
    int role  # the place, or 4 for a player who cannot follow; 5 more for a solo defender


cdef inline void take_in_standing(int rules, const PlayState* state, Sight* sight) noexcept nogil:
    cdef unsigned seat = sight.seat
    cdef int other, ours, wanted, to_spare
    sight.stage = 13 - state.trick.left
    if rules & SOLO:
        wanted = state.bid - state.won[0]
        to_spare = min(max(state.trick.left - wanted + 1, 0), 9)
        sight.score = (
            16 * min(<int>state.won[seat], 3) + 2 * min(max(wanted, 0), 7)
            + (state.trick.duties & SPARE_TRUMPS != 0)
        )
        sight.role += 5 * (seat != 0)
        sight.calls = 20 * seat + 2 * to_spare + ((seat + sight.winner) & 3 == 0)
        return
    ours = state.won[seat] + state.won[seat ^ 2]
    sight.score = 8 * min(ours, 7) + min(sight.stage - ours, 7)
    sight.calls = 0
    for other in range(4):
        sight.calls = 3 * sight.calls + state.calls[(seat + other) & 3]


cdef inline void place_unseen_cards(Sight* sight) noexcept nogil:
    cdef const PlayRecord* record = sight.record
    cdef Cards promised = 0, shown = 0
    cdef unsigned other, seat
    for other in range(3):
        seat = (sight.seat + 1 + other) & 3
        promised |= record.promised[seat] & ~record.denied[seat]
        shown |= record.shown[seat]
    for other in range(3):
        seat = (sight.seat + 1 + other) & 3
        sight.likely[other] = record.shown[seat] | (
            (record.promised[seat] | ~promised) & ~record.denied[seat] & ~shown
        )


cdef inline void take_in(int rules, const PlayState* state, Sight* sight) noexcept nogil:
    cdef const Trick* trick = &state.trick
    cdef int place = state.place
    sight.hand = trick.hand[place]
    sight.unseen = trick.all ^ sight.hand
    sight.legal = legal_cards(rules, trick, place)
    sight.gone = cards_gone(trick, place)
    sight.suits = &state.suits[0]
    sight.record = &state.record
    sight.seat = seat_to_play(state)
    sight.place = place
    sight.beating = sight.best = sight.led = sight.winner = sight.role = 0
    if place:
        sight.unseen ^= trick.after[place - 1].played
        sight.beating = trick.after[place - 1].beating
        sight.best = trick.after[place - 1].best
        sight.led = trick.led
        sight.winner = (trick.after[place - 1].winner - place) & 3
        sight.role = place if sight.legal & suit_mask(trick.led) else 4
    take_in_standing(rules, state, sight)
    place_unseen_cards(sight)


cdef inline int count_in(Cards cards, unsigned suit, int most) noexcept nogil:
    return min(count13(holding(cards, suit)), most)


cdef inline int part_of(const Sight* sight) noexcept nogil:
    """Whether the player leads (0), follows suit (1) or cannot follow (2)."""
    return (sight.place != 0) + (sight.role % 5 == 4)


cdef inline int from_here(const Sight* sight, unsigned seats) noexcept nogil:
    """Turn a bit for each seat so that this player's comes first."""
    return ((seats | seats << 4) >> sight.seat) & 15


cdef inline int voids_in(const Sight* sight, unsigned suit) noexcept nogil:
    return from_here(sight, sight.suits[suit].voids) >> 1


cdef inline int opener_of(const Sight* sight, unsigned suit) noexcept nogil:
    cdef unsigned opener = sight.suits[suit].opener
    return 1 + ((opener - 1 - sight.seat) & 3) if opener else 0


cdef inline int holders_of(const Sight* sight, Cards card) noexcept nogil:
    """A bit for each other seat that may well hold this card."""
    return (
        (sight.likely[0] & card != 0) + 2 * (sight.likely[1] & card != 0)
        + 4 * (sight.likely[2] & card != 0)
    )


cdef inline int signal_from(const Sight* sight, int steps, unsigned suit) noexcept nogil:
    """0 for no signal in this suit; else from 1, against it, to 3, asking for it."""
    cdef const PlayRecord* record = sight.record
    cdef Cards card = record.signal_cards & record.played_by[(sight.seat + steps) & 3]
    if not card & suit_mask(suit):
        return 0
    cdef int below = count_in(sight.unseen & lower_than(lowest(card & suit_mask(suit))), suit, 2)
    return 1 + below if record.signals == HIGH_ASKS else 3 - below
