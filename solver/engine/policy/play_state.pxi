# A hand as it is played card by card, with what every player remembers of it.

cdef enum:
    # How a seat last played a suit that was led.
    LED = 1
    WENT_OVER = 2
    UNDER_PARTNER = 3
    UNDER_OPPONENT = 4

ctypedef struct SuitMemory:
    uint8_t voids  # a bit for each seat
    uint8_t discards
    uint8_t opener  # one more than the seat that first led it, or 0
    uint8_t manner[4]
    uint8_t last_card[4]

ctypedef struct PlayState:
    Trick trick
    int place  # of the player to move
    uint8_t won[4]
    int bid  # the tricks that the declarer of a solo game needs
    uint8_t calls[4]  # each seat was silent (0), passed (1) or won the bidding (2)
    SuitMemory suits[4]


cdef inline unsigned seat_to_play(const PlayState* state) noexcept nogil:
    return (state.trick.seat + state.place) & 3


cdef inline int first_sides_tricks(int rules, const PlayState* state) noexcept nogil:
    return state.won[0] + (0 if rules & SOLO else state.won[2])


cdef inline int outcome(int rules, const PlayState* state) noexcept nogil:
    """The first side's tricks. In a solo game, those of seats 0 to 2 as digits in base 14."""
    if rules & SOLO:
        return 196 * state.won[0] + 14 * state.won[1] + state.won[2]
    return first_sides_tricks(rules, state)


cdef inline void note_card(PlayState* state, unsigned card) noexcept nogil:
    cdef const Trick* trick = &state.trick
    cdef SuitMemory* memory = &state.suits[suit_of(card)]
    cdef unsigned seat = seat_to_play(state), place = state.place
    if place == 0:
        memory.opener = memory.opener if memory.opener else seat + 1
        memory.manner[seat] = LED
    elif suit_of(card) != trick.led:
        state.suits[trick.led].voids |= 1 << seat
        if suit_of(card) and trick.duties & MUST_TRUMP:
            state.suits[0].voids |= 1 << seat
        memory.discards |= 1 << seat
        return
    elif trick.after[place - 1].beating & bit(card):
        memory.manner[seat] = WENT_OVER
    else:
        memory.manner[seat] = UNDER_OPPONENT - (trick.after[place - 1].winner == place ^ 2)
    memory.last_card[seat] = card


cdef void play_card(int rules, PlayState* state, unsigned card) noexcept nogil:
    cdef Trick finished
    note_card(state, card)
    put_run(rules, &state.trick, state.place, bit(card))
    state.place = (state.place + 1) & 3
    if state.place == 0:
        finished = state.trick
        start_next_trick(rules, &finished, &state.trick)
        state.won[state.trick.seat] += 1


cdef void deal_into(int rules, PlayState* state, const Cards* dealt) noexcept nogil:
    """Give the cards still in play to other seats. `dealt` starts with seat 0's."""
    cdef Trick* trick = &state.trick
    cdef Cards on_table = trick.after[state.place - 1].played if state.place else 0
    cdef Cards hands[4]
    cdef int place
    for place in range(4):
        hands[place] = dealt[(trick.seat + place) & 3] & trick.all
    set_hands(trick, hands, trick.seat, trick.duties)
    for place in range(state.place):
        put_run(rules, trick, place, hands[place] & on_table)
