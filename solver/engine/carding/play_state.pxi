# A hand as it is played card by card, with what every player remembers of it.

cdef enum:
    # How a seat last played a suit that was led.
    LED = 1
    WENT_OVER = 2
    UNDER_PARTNER = 3
    UNDER_OPPONENT = 4

    # What the table has agreed that a small card says.
    NO_SIGNALS = 0
    HIGH_ASKS = 1
    LOW_ASKS = 2

    JACK = 9
    QUEEN = 10
    KING = 11
    ACE = 12
    HONOURS_OF_A_SUIT = 0x1F00

ctypedef struct SuitMemory:
    uint8_t voids  # a bit for each seat
    uint8_t discards
    uint8_t opener  # one more than the seat that first led it, or 0
    uint8_t manner[4]
    uint8_t last_card[4]

# Who played what, and what the habits make of it.
ctypedef struct PlayRecord:
    Cards played_by[4]
    Cards shown[4]
    Cards promised[4]  # these two are likely, never certain
    Cards denied[4]
    Cards leads
    Cards discards
    Cards signal_cards
    int signals
    unsigned last_led  # one more than the suit of the latest lead, or 0

ctypedef struct PlayState:
    Trick trick
    PlayRecord record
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


cdef inline Cards honours() noexcept nogil:
    return HONOURS_OF_A_SUIT * LANE_ONES


cdef inline uint64_t next_luck(uint64_t* luck) noexcept nogil:
    """SplitMix64, whose numbers are good even from seeds that are much alike."""
    luck[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t mixed = (luck[0] ^ luck[0] >> 30) * 0xBF58476D1CE4E5B9ULL
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL
    return mixed ^ mixed >> 31


cdef inline double fraction(uint64_t* luck) noexcept nogil:
    return <int>(next_luck(luck) >> 33) / 2147483648.0


cdef inline bint may_signal(int rules, const PlayState* state, unsigned suit) noexcept nogil:
    """On partner's lead of an honour, and in a player's first discard."""
    cdef const Trick* trick = &state.trick
    if not state.record.signals or rules & NOLLSPEL or not state.place:
        return False
    if suit_mask(suit) & trump_mask(rules):
        return False
    if suit == trick.led:
        return state.place == 2 and trick.after[0].played & honours() != 0
    return not state.record.discards & state.record.played_by[seat_to_play(state)]


cdef inline void read_spel_card(PlayState* state, unsigned card) noexcept nogil:
    cdef const Trick* trick = &state.trick
    cdef unsigned seat = seat_to_play(state), place = state.place
    cdef Cards live = trick.all ^ (trick.after[place - 1].played if place else 0)
    cdef Cards beating, says = lower_than(card)
    cdef Cards next_up = bottom_of(live & higher_than(card)), next_down = top_of(live & says)
    if place == 0:
        if not bit(card) & honours():
            return
        # A king is from ace and king or from king and queen, and an ace is from neither.
        if card & 15 == ACE:
            says = bit(card - 1)
        elif card & 15 == KING:
            state.record.promised[seat] |= next_up | next_down
            says = 0
        else:
            state.record.promised[seat] |= next_down
            says = next_up
    else:
        beating = trick.after[place - 1].beating & whole_suit(card)
        if beating & bit(card):
            says = says & beating if place == 3 or suit_of(card) != trick.led else next_down
        elif place > 1 and suit_of(card) == trick.led and (
            trick.after[place - 1].winner != place ^ 2
        ):
            says |= beating
    state.record.denied[seat] |= says


cdef inline void read_nollspel_card(PlayState* state, unsigned card) noexcept nogil:
    cdef const Trick* trick = &state.trick
    cdef unsigned place = state.place
    cdef Cards live = trick.all ^ (trick.after[place - 1].played if place else 0)
    cdef Cards beating, says = bottom_of(live & higher_than(card))
    if place:
        beating = trick.after[place - 1].beating
        if not beating & bit(card):
            says = higher_than(card) & ~beating
        elif trick.after[place - 1].winner != place ^ 2:
            says |= whole_suit(card) & ~beating
        if place == 3 and beating & bit(card):
            says |= higher_than(card)
    state.record.denied[seat_to_play(state)] |= says


cdef inline void record_card(int rules, PlayState* state, unsigned card) noexcept nogil:
    cdef PlayRecord* record = &state.record
    cdef unsigned seat = seat_to_play(state)
    if may_signal(rules, state, suit_of(card)) and not bit(card) & honours():
        record.signal_cards |= bit(card)
    elif rules & NOLLSPEL:
        read_nollspel_card(state, card)
    else:
        read_spel_card(state, card)
    record.played_by[seat] |= bit(card)
    if state.place == 0:
        record.leads |= bit(card)
        record.last_led = suit_of(card) + 1
    elif suit_of(card) != state.trick.led:
        record.denied[seat] |= suit_mask(state.trick.led)
        record.discards |= bit(card) & ~trump_mask(rules)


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
    if not rules & SOLO:
        record_card(rules, state, card)
    put_run(rules, &state.trick, state.place, bit(card))
    state.place = (state.place + 1) & 3
    if state.place == 0:
        finished = state.trick
        start_next_trick(rules, &finished, finished.after[3].winner, &state.trick)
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
