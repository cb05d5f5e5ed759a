# Dealing at random within limits on suit lengths and strength, exactly uniformly.
#
# Counting the deals that follow from each split of a suit makes the lengths come out right at
# once. A shape ties a hand's suits together, so with shapes the count goes hand by hand instead.
# A deal whose strengths do not fit is thrown away whole.

cdef enum:
    HIGH_CARD_POINTS = 0
    ACES = 1
    MOST_SHAPES = 560  # the ways to split 13 cards among four suits

ctypedef struct Span:
    int least
    int most


cdef inline uint64_t next_random(uint64_t* state) noexcept nogil:
    """SplitMix64 (Steele, Lea and Flood)."""
    state[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t word = (state[0] ^ state[0] >> 30) * 0xBF58476D1CE4E5B9ULL
    word = (word ^ word >> 27) * 0x94D049BB133111EBULL
    return word ^ word >> 31


cdef inline bint within(Span span, int number) noexcept nogil:
    return span.least <= number <= span.most


cdef inline void share_at_random(
    uint64_t* state, Cards cards, int* owed, Cards* hands
) noexcept nogil:
    """A hand gets a card in proportion to the cards that it is owed."""
    cdef uint64_t left = owed[0] + owed[1] + owed[2] + owed[3]
    cdef int seat, ticket
    while cards:
        ticket = ((next_random(state) >> 8) * left) >> 56
        seat = (
            (ticket >= owed[0]) + (ticket >= owed[0] + owed[1])
            + (ticket >= owed[0] + owed[1] + owed[2])
        )
        hands[seat] |= cards & -cards
        owed[seat] -= 1
        cards &= cards - 1
        left -= 1


cdef class Dealer:
    cdef Cards known[4]
    cdef Cards unknown
    cdef int room[4]
    cdef int size[4]
    cdef Span more[4][4]  # by suit and seat: how many of the unknown cards
    cdef Span strength[4][2]
    cdef bint any_shape
    cdef bint by_hand
    cdef int shape_count[4]
    cdef int shapes[4][MOST_SHAPES][4]  # by seat: how many of the unknown cards of each suit
    # By suit, and by the room left in the first three hands; or, `by_hand`, by seat and by the
    # cards left in the first three suits. They are too large for 64 bits.
    cdef double ways[5][14][14][14]
    cdef readonly double shaped

    def __cinit__(self, known, lengths, strengths, shapes=None):
        cdef int seat, suit, held, measure
        self.known = known
        self.unknown = 0x1FFF * LANE_ONES ^ <Cards>sum(known)
        self.any_shape = all(span == (0, 13) for spans in lengths for span in spans)
        for seat in range(4):
            self.room[seat] = 13 - count_cards(self.known[seat])
            for measure in range(2):
                least, most = strengths[seat][measure]
                self.strength[seat][measure] = Span(least, most)
            for suit in range(4):
                held = count13(holding(self.known[seat], suit))
                least, most = lengths[seat][suit]
                self.more[suit][seat] = Span(max(least - held, 0), most - held)
        self.by_hand = shapes is not None
        if self.by_hand:
            for seat in range(4):
                self.allow_shapes(seat, shapes[seat])
            self.count_ways_by_hand()
        else:
            self.count_ways()

    cdef allow_shapes(self, int seat, shapes):
        cdef int suit
        for shape in shapes[:MOST_SHAPES]:
            more = [shape[suit] - count13(holding(self.known[seat], suit)) for suit in range(4)]
            if all([within(self.more[suit][seat], more[suit]) for suit in range(4)]):
                self.shapes[seat][self.shape_count[seat]] = more
                self.shape_count[seat] += 1

    cdef void count_ways_by_hand(self) noexcept nogil:
        cdef int left[4]
        cdef int seat, suit, first, second, third, shape, cards = 0
        for suit in range(4):
            self.size[suit] = count13(holding(self.unknown, suit))
        self.ways[4][0][0][0] = 1
        for seat in range(3, -1, -1):
            cards += self.room[seat]
            for first in range(self.size[0] + 1):
                for second in range(self.size[1] + 1):
                    for third in range(self.size[2] + 1):
                        left[0], left[1], left[2] = first, second, third
                        left[3] = cards - first - second - third
                        if 0 <= left[3] <= self.size[3]:
                            self.ways[seat][first][second][third] = self.walk_shapes(
                                seat, left, 1e300, &shape
                            )
        self.shaped = self.ways[0][self.size[0]][self.size[1]][self.size[2]]

    cdef double walk_shapes(
        self, int seat, const int* left, double until, int* chosen
    ) noexcept nogil:
        """Add up the deals that each shape of a hand leads to, and stop once past `until`."""
        cdef const int* more
        cdef int shape
        cdef uint64_t hands
        cdef double deals, total = 0
        for shape in range(self.shape_count[seat]):
            more = self.shapes[seat][shape]
            hands = (
                BINOMIAL[left[0]][more[0]] * BINOMIAL[left[1]][more[1]]
                * BINOMIAL[left[2]][more[2]] * BINOMIAL[left[3]][more[3]]
            )
            if hands:
                deals = self.ways[seat + 1][left[0] - more[0]][left[1] - more[1]][left[2] - more[2]]
                if deals:
                    chosen[0] = shape
                    total += deals * <double>hands
                    if total > until:
                        break
        return total

    cdef void share_by_hand(self, uint64_t* state, Cards* hands) noexcept nogil:
        cdef int left[4]
        cdef int splits[4][4]
        cdef int seat, suit, shape = 0
        cdef double share
        for suit in range(4):
            left[suit] = self.size[suit]
        for seat in range(4):
            share = (next_random(state) >> 11) / 9007199254740992.0
            self.walk_shapes(seat, left, share * self.ways[seat][left[0]][left[1]][left[2]], &shape)
            for suit in range(4):
                splits[suit][seat] = self.shapes[seat][shape][suit]
                left[suit] -= splits[suit][seat]
        for suit in range(4):
            share_at_random(state, self.unknown & suit_mask(suit), splits[suit], hands)

    cdef void count_ways(self) noexcept nogil:
        cdef int room[4]
        cdef int split[4]
        cdef int suit, first, second, third, left = 0
        self.ways[4][0][0][0] = 1
        for suit in range(3, -1, -1):
            self.size[suit] = count13(holding(self.unknown, suit))
            left += self.size[suit]
            for first in range(self.room[0] + 1):
                for second in range(self.room[1] + 1):
                    for third in range(self.room[2] + 1):
                        room[0], room[1], room[2] = first, second, third
                        room[3] = left - first - second - third
                        if 0 <= room[3] <= self.room[3]:
                            self.ways[suit][first][second][third] = self.walk_splits(
                                suit, room, 1e300, split
                            )
        self.shaped = self.ways[0][self.room[0]][self.room[1]][self.room[2]]

    cdef double walk_splits(
        self, int suit, const int* room, double until, int* split
    ) noexcept nogil:
        """Add up the deals that each split of a suit leads to, and stop once past `until`."""
        cdef const Span* more = self.more[suit]
        cdef int one, two, three, four, size = self.size[suit]
        cdef double deals, total = 0
        for one in range(more[0].least, min(more[0].most, room[0], size) + 1):
            for two in range(more[1].least, min(more[1].most, room[1], size - one) + 1):
                for three in range(more[2].least, min(more[2].most, room[2], size - one - two) + 1):
                    four = size - one - two - three
                    deals = self.ways[suit + 1][room[0] - one][room[1] - two][room[2] - three]
                    if deals and within(more[3], four):
                        split[0], split[1], split[2], split[3] = one, two, three, four
                        total += deals * <double>(
                            BINOMIAL[size][one] * BINOMIAL[size - one][two]
                            * BINOMIAL[three + four][three]
                        )
                        if total > until:
                            return total
        return total

    cdef bint try_deal(self, uint64_t* state, Cards* hands) noexcept nogil:
        cdef int room[4]
        cdef int split[4]
        cdef int seat, suit, aces, points
        cdef double share
        for seat in range(4):
            hands[seat], room[seat] = self.known[seat], self.room[seat]
        if self.by_hand:
            self.share_by_hand(state, hands)
        elif self.any_shape:
            share_at_random(state, self.unknown, room, hands)
        else:
            for suit in range(4):
                share = (next_random(state) >> 11) / 9007199254740992.0
                self.walk_splits(
                    suit, room, share * self.ways[suit][room[0]][room[1]][room[2]], split
                )
                for seat in range(4):
                    room[seat] -= split[seat]
                share_at_random(state, self.unknown & suit_mask(suit), split, hands)
        for seat in range(4):
            aces = cards_of_rank(hands[seat], 12)
            points = (
                4 * aces + 3 * cards_of_rank(hands[seat], 11)
                + 2 * cards_of_rank(hands[seat], 10) + cards_of_rank(hands[seat], 9)
            )
            if not (within(self.strength[seat][HIGH_CARD_POINTS], points)
                    and within(self.strength[seat][ACES], aces)):
                return False
        return True

    def fill(self, uint64_t seed, uint64_t first, uint64_t most_tries, Cards[:, ::1] deals):
        cdef Py_ssize_t row
        cdef uint64_t state, tries = 0, total = 0, stream = next_random(&seed)
        with nogil:
            for row in range(deals.shape[0]):
                state = stream ^ (first + row)
                state, tries = next_random(&state), 1
                while tries <= most_tries and not self.try_deal(&state, &deals[row, 0]):
                    tries += 1
                total += tries
                if tries > most_tries:
                    break
        return total if tries <= most_tries else 0

    def hits(self, uint64_t tries):
        cdef Cards hands[4]
        cdef uint64_t state = tries, found = 0
        with nogil:
            for _ in range(tries):
                found += self.try_deal(&state, hands)
        return found
