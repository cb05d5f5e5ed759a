# The layouts of two hidden hands that a bridge player imagines, as the play goes on.

cdef enum:
    MOST_IMAGINED = 256
    SMALL_RANKS = 0x00FF
    # So early, one small card in a hidden hand is as good as another.
    FEWEST_TRICKS_FOR_SMALL_CARDS = 7

ctypedef struct Imagined:
    Cards first  # what the first of the two hidden hands still holds
    int tricks  # a guess at the total of the side that is to play
    int times  # that it was drawn

ctypedef struct Imagination:
    unsigned hidden[2]
    Cards lacks[2]
    double odds[64]  # of each card being in the first hand
    uint64_t luck
    int count
    Imagined layouts[MOST_IMAGINED]

# How to deal the `cards` that either hand may hold. `ways[n][room]` weighs all the ways in which
# the first hand can have `room` of the first n.
ctypedef struct Shuffle:
    Cards settled
    int count
    int room
    unsigned cards[26]
    double ways[27][14]


cdef inline Cards still_held(const PlayState* state, unsigned seat) noexcept nogil:
    cdef Cards on_table = state.trick.after[state.place - 1].played if state.place else 0
    return state.trick.hand[(seat - state.trick.seat) & 3] & ~on_table


cdef inline Cards cards_out(const Imagination* mind, const PlayState* state) noexcept nogil:
    return still_held(state, mind.hidden[0]) | still_held(state, mind.hidden[1])


cdef void see_hidden_card(Imagination* mind, const PlayState* state, unsigned card) noexcept nogil:
    """Keep the layouts in which that hand could play the card, or one that is as good."""
    cdef Cards out = cards_out(mind, state), gone = cards_gone(&state.trick, state.place)
    cdef Cards hand, stand_in, first, walls = ~(out | gone) & lower_than(card)
    cdef Cards alike = run_from(highest(walls) + 1 if walls else card & 48, out, gone)
    cdef Cards small = SMALL_RANKS * LANE_ONES & whole_suit(card)
    cdef Cards led = suit_mask(state.trick.led) & ~whole_suit(card) if state.place else 0
    cdef bint is_first = seat_to_play(state) == mind.hidden[0]
    cdef int at, kept = 0
    if small & bit(card) and state.trick.left >= FEWEST_TRICKS_FOR_SMALL_CARDS:
        alike |= small
    for at in range(mind.count):
        first = mind.layouts[at].first
        hand = first if is_first else out ^ first
        stand_in = hand & bit(card) if hand & bit(card) else bottom_of(hand & alike)
        if stand_in and not hand & led:
            hand ^= stand_in
            mind.layouts[kept] = mind.layouts[at]
            mind.layouts[kept].first = hand if is_first else out ^ bit(card) ^ hand
            kept += 1
    mind.count = kept
    # Restricted choice: a hand with more such cards would less often have chosen this one.
    alike &= out ^ bit(card)
    cdef double less = (count_cards(alike) + 1.0) / (count_cards(alike) + 3)
    while alike:
        mind.odds[lowest(alike)] *= less if is_first else 1 / less
        alike &= alike - 1


cdef void start_shuffle(
    const Imagination* mind, const PlayState* state, Shuffle* shuffle
) noexcept nogil:
    cdef Cards out = cards_out(mind, state)
    cdef Cards lacks[2]
    cdef int hand, suit, room, count = 0
    for hand in range(2):
        lacks[hand] = mind.lacks[hand] & out
        for suit in range(4):
            if state.suits[suit].voids >> mind.hidden[hand] & 1:
                lacks[hand] |= out & suit_mask(suit)
    cdef Cards free = out & ~lacks[0] & ~lacks[1]
    shuffle.settled, shuffle.count = lacks[1], count_cards(free)
    shuffle.room = count_cards(still_held(state, mind.hidden[0])) - count_cards(lacks[1])
    memset(shuffle.ways, 0, sizeof(shuffle.ways))
    shuffle.ways[0][0] = 1
    while free:
        shuffle.cards[count], shuffle.ways[count + 1][0] = lowest(free), 1
        for room in range(1, shuffle.room + 1):
            shuffle.ways[count + 1][room] = (
                shuffle.ways[count][room] + mind.odds[lowest(free)] * shuffle.ways[count][room - 1]
            )
        free &= free - 1
        count += 1


cdef Cards first_hand_of(const Shuffle* shuffle, uint64_t* luck) noexcept nogil:
    cdef Cards first = shuffle.settled
    cdef int at, room = shuffle.room
    for at in range(shuffle.count - 1, -1, -1):
        if fraction(luck) * shuffle.ways[at + 1][room] >= shuffle.ways[at][room]:
            first |= bit(shuffle.cards[at])
            room -= 1
    return first


cdef int imagine(Imagination* mind, const PlayState* state, int most) noexcept nogil:
    """Bring up to `most` different layouts to the front, and return how many.

    Those that have fitted the play so far come first. More are dealt by the voids and the odds.
    """
    cdef Shuffle shuffle
    cdef Imagined* layouts = mind.layouts
    cdef int alike, count = 0, draws = 0
    start_shuffle(mind, state, &shuffle)
    while count < most and (count < mind.count or draws < MOST_IMAGINED):
        if count == mind.count:
            layouts[count] = Imagined(first_hand_of(&shuffle, &mind.luck), layouts[0].tricks, 1)
            mind.count += 1
        alike, draws = 0, draws + layouts[count].times
        while layouts[alike].first != layouts[count].first:
            alike += 1
        if alike == count:
            count += 1
        else:
            mind.count -= 1
            layouts[alike].times += layouts[count].times
            layouts[count] = layouts[mind.count]
    return count


cdef void lay_out(
    int rules, const Imagination* mind, const PlayState* state, Cards first, Trick* trick
) noexcept nogil:
    cdef PlayState imagined = state[0]
    cdef Cards hands[4]
    cdef unsigned seat
    for seat in range(4):
        hands[seat] = state.trick.hand[(seat - state.trick.seat) & 3]
    cdef Cards out = cards_out(mind, state)
    hands[mind.hidden[0]] = hands[mind.hidden[0]] & ~out | first
    hands[mind.hidden[1]] = hands[mind.hidden[1]] & ~out | out ^ first
    deal_into(rules, &imagined, hands)
    trick[0] = imagined.trick
