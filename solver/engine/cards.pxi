# Sets of cards, and the position at the start of a trick.
#
# A set has a 16-bit lane for each suit; trumps, if any, have lane 0. Ranks are relative: the
# best card left in a suit is the top bit of its lane, and the gaps close after every trick.
#
#     bit   15 14 13 12 11 10  9  8  7  6  5  4  3   2  1  0
#            A  K  Q  J  T  9  8  7  6  5  4  3  2   spare        a whole suit
#            K  9  4  .  .  .  .  .  .  .  .  .  .                three cards left
#
# Seats are relative too: place 0 leads to the trick, and place 3 plays last.

ctypedef uint64_t Cards

ctypedef struct Trick:
    Cards hand[4]  # by place, as they were before the lead
    Cards all
    Cards odd  # places 1 and 3
    Cards far  # places 2 and 3
    uint64_t shape  # suit lengths: a lane for each suit, four bits in it for each place
    int left  # tricks to play, this one included
    int need  # how many of them the leader's side is asked to gain

    # The cards on the table. Entry i describes the trick once place i has played.
    int led
    int card[4]
    int best[4]
    int winner[4]
    Cards played[4]

    # For habits.pxi: the leader and the cards, named as they were when the search began.
    int seat
    const Trick* before
    Cards dealt_hand[4]
    uint64_t dealt_ranks[4]  # four bits for each bit of a lane


cdef inline Cards bit(int card) noexcept nogil:
    return <Cards>1 << card


cdef inline int suit_of(int card) noexcept nogil:
    return card >> 4


cdef inline Cards suit_mask(int suit) noexcept nogil:
    return <Cards>0xFFF8 << (16 * suit)


cdef inline Cards lower_than(int card) noexcept nogil:
    return bit(card) - (<Cards>8 << (card & 48))


cdef inline Cards this_and_higher(int card) noexcept nogil:
    return (<Cards>0x10000 << (card & 48)) - bit(card)


cdef inline Cards higher_than(int card) noexcept nogil:
    return this_and_higher(card) - bit(card)


cdef inline unsigned holding(Cards cards, int suit) noexcept nogil:
    return (cards >> (16 * suit)) & 0xFFFF


cdef inline Cards top_cards(int suit, int count) noexcept nogil:
    return <Cards>((0xFFFF0000U >> count) & 0xFFFF) << (16 * suit)


cdef inline int length(const Trick* trick, int place, int suit) noexcept nogil:
    return (trick.shape >> (16 * suit + 4 * place)) & 15


cdef inline void set_owners(Trick* trick, Cards cards, Cards odd, Cards far) noexcept nogil:
    trick.all = cards
    trick.odd = odd
    trick.far = far
    trick.hand[0] = cards & ~(odd | far)
    trick.hand[1] = odd & ~far
    trick.hand[2] = far & ~odd
    trick.hand[3] = odd & far


cdef inline void gather_trick(const Trick* trick, Trick* following) noexcept nogil:
    """Set out the position after a complete trick, as seen from its winner."""
    cdef Cards rest = trick.played[3], lower
    cdef Cards cards = trick.all & ~rest, odd = trick.odd & ~rest, far = trick.far & ~rest
    cdef uint64_t shape = trick.shape, wrapped
    cdef int place, winner = trick.winner[3]

    for place in range(4):
        # Adding the lower cards to themselves moves them up into the gap.
        lower = lower_than(lowest(rest))
        rest &= rest - 1
        cards += cards & lower
        odd += odd & lower
        far += far & lower
        shape -= <uint64_t>1 << ((trick.card[place] & 48) + 4 * place)

    # Subtract the winner's place from every owner, in two-bit arithmetic.
    odd ^= cards & -<Cards>(winner & 1)
    far ^= (odd & -<Cards>(winner & 1)) ^ (cards & -<Cards>(winner >> 1))
    set_owners(following, cards, odd, far)

    wrapped = (LANE_ONES << (4 * winner)) - LANE_ONES
    following.shape = (shape & ~wrapped) >> (4 * winner) | (shape & wrapped) << (16 - 4 * winner)
    following.left = trick.left - 1
    following.before = trick
    following.seat = (trick.seat + winner) & 3


cdef inline Cards ranks_before_trick(const Trick* trick, Cards ranks) noexcept nogil:
    """Reopen the gaps of a complete trick in the top cards `ranks` of the next position."""
    cdef Cards rest = trick.played[3]
    cdef int card
    for _ in range(4):
        card = highest(rest)
        rest ^= bit(card)
        ranks |= (ranks & (lower_than(card) | bit(card))) >> 1
    return ranks


cdef void set_hands(Trick* trick, const Cards* hands) noexcept nogil:
    """Start a trick from four hands in relative ranks, the leader's first."""
    cdef int place, suit
    set_owners(
        trick, hands[0] | hands[1] | hands[2] | hands[3], hands[1] | hands[3], hands[2] | hands[3]
    )
    trick.before = NULL
    trick.shape = 0
    trick.left = trick.seat = 0
    for place in range(4):
        trick.dealt_hand[place] = hands[place]
    for suit in range(4):
        trick.dealt_ranks[suit] = 0xFEDCBA9876543210ULL
        trick.left += count16(holding(hands[0], suit))
        for place in range(4):
            trick.shape |= <uint64_t>count16(holding(hands[place], suit)) << (16 * suit + 4 * place)
