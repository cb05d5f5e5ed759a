# Sets of cards, and one trick in the search.
#
# A set has a 16-bit lane for each suit. Trumps, if any, have lane 0.
#
#     bit   15 14 13   12 11 10  9  8  7  6  5  4  3  2  1  0
#             spare     A  K  Q  J  T  9  8  7  6  5  4  3  2
#
# Players go by their place in the trick: place 0 leads, and place 3 plays last.

ctypedef uint64_t Cards

# What a search returns: the top cards whose ranks it rests on, and these flags in spare bits.
ctypedef uint64_t Proof

cdef enum:
    HOLDS = 1 << 15
    UNKNOWN = 1 << 14

cdef enum:
    NEITHER_FREE, LEADERS_FREE, OTHERS_FREE

# The table once some place has played.
ctypedef struct Play:
    Cards played
    Cards beating  # the cards that would take the trick from here
    uint64_t shape  # of the cards still held
    unsigned best
    unsigned winner

ctypedef struct Trick:
    Cards hand[4]  # as they were before the lead
    Cards all
    uint64_t shape  # suit lengths: a lane for each place, four bits in it for each suit
    int left  # tricks to play, this one included
    int need  # how many of them the leader's side is asked to gain
    unsigned seat  # the leader's
    unsigned led
    unsigned duties  # in a solo game: see rules.pxi
    # In the relaxed game (search/relaxed.pxi). The pairs are for the two free hands, in order.
    int free_side
    bint puts_off  # whether it may put off its discards
    Cards floors[2]  # the card that this hand's is taken to be above
    Cards ceilings[2]  # the cards that the last proof took to be above it
    Play after[4]


cdef inline Cards bit(unsigned card) noexcept nogil:
    return <Cards>1 << card


cdef inline uint64_t ones(unsigned count) noexcept nogil:
    return bit(count) - 1


cdef inline unsigned suit_of(unsigned card) noexcept nogil:
    return card >> 4


cdef inline Cards suit_mask(unsigned suit) noexcept nogil:
    return <Cards>0x1FFF << (16 * suit)


cdef inline Cards whole_suit(unsigned card) noexcept nogil:
    return <Cards>0x1FFF << (card & 48)


cdef inline Cards lower_than(unsigned card) noexcept nogil:
    return whole_suit(card) & (bit(card) - 1)


cdef inline Cards this_and_higher(unsigned card) noexcept nogil:
    return whole_suit(card) & (~<Cards>0 << card)


cdef inline Cards higher_than(unsigned card) noexcept nogil:
    return whole_suit(card) & (~<Cards>1 << card)


cdef inline Cards bottom_of(Cards cards) noexcept nogil:
    return cards & -cards


cdef inline Cards top_of(Cards cards) noexcept nogil:
    return bit(highest(cards | 1)) & cards


cdef inline Cards lowest_of_each_suit(Cards cards) noexcept nogil:
    return cards & ((LANE_ONES << 13) - cards)


cdef inline Cards these_and_higher(Cards cards) noexcept nogil:
    return (cards | ((LANE_ONES << 13) - cards)) & (0x1FFF * LANE_ONES)


cdef inline Cards suits_in(Cards cards) noexcept nogil:
    """Every rank of each suit that has any of these cards."""
    cdef Cards marks = cards + 0x1FFF * LANE_ONES & LANE_ONES << 13
    return marks - (marks >> 13)


cdef inline unsigned holding(Cards cards, unsigned suit) noexcept nogil:
    return (cards >> (16 * suit)) & 0xFFFF


cdef inline int cards_of_rank(Cards cards, int rank) noexcept nogil:
    """Ranks count from the two, which is 0."""
    return ((cards >> rank & LANE_ONES) * LANE_ONES) >> 48


cdef inline Cards trumps_first(Cards cards, unsigned trump) noexcept nogil:
    """Move the trumps to lane 0, or back again."""
    cdef Cards moved = 0
    cdef unsigned suit
    for suit in range(4):
        moved |= <Cards>holding(cards, suit) << (16 * (suit ^ trump))
    return moved


cdef inline int length(const Trick* trick, unsigned place, unsigned suit) noexcept nogil:
    return (trick.shape >> (16 * place + 4 * suit)) & 15


cdef inline int cards_in_lane(uint64_t shape, unsigned place) noexcept nogil:
    return ((shape >> (16 * place) & 0xFFFF) * 0x1111 >> 12) & 15


cdef inline uint64_t scramble(uint64_t word) noexcept nogil:
    return word * 0x9E3779B97F4A7C15ULL


cdef inline Cards implied_cards(const Trick* trick) noexcept nogil:
    """The bottom cards of each suit that lie in one hand. Suit lengths and the rest fix them."""
    cdef Cards others, implied = 0
    cdef int place
    for place in range(4):
        others = (trick.all ^ trick.hand[place]) | LANE_ONES << 13
        implied |= trick.hand[place] & (others - LANE_ONES)
    return implied


cdef inline void gather_trick(const Trick* trick, unsigned winner, Trick* following) noexcept nogil:
    """Set out the position after a complete trick, as seen from its winner."""
    cdef const Play* end = &trick.after[3]
    cdef unsigned place
    for place in range(4):
        following.hand[place] = trick.hand[(winner + place) & 3] & ~end.played
    following.all = trick.all ^ end.played
    following.shape = end.shape >> (16 * winner) | end.shape << (-16 * winner & 63)
    following.seat = (trick.seat + winner) & 3
    following.left = trick.left - 1


cdef void set_hands(
    Trick* trick, const Cards* hands, unsigned seat, unsigned duties
) noexcept nogil:
    """Start a trick from four hands, the leader's first."""
    cdef unsigned place, suit
    memset(trick, 0, sizeof(Trick))
    trick.seat = seat
    trick.duties = duties
    for place in range(4):
        trick.hand[place] = hands[place]
        trick.all |= hands[place]
        for suit in range(4):
            trick.shape |= <uint64_t>count13(holding(hands[place], suit)) << (16 * place + 4 * suit)
    for suit in range(4):
        trick.left += length(trick, 0, suit)
