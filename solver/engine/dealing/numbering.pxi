# Numbering the ways to share unseen cards among three hands.
#
# The cards come in groups, and all cards of a group may go to the same hands. Counting the ways
# to finish from each group on turns a number into a layout.

cdef enum:
    MOST_GROUPS = 16

cdef uint64_t BINOMIAL[40][14]


cdef void fill_binomials() noexcept nogil:
    cdef int cards, taken
    for cards in range(40):
        BINOMIAL[cards][0] = 1
        for taken in range(1, min(cards, 13) + 1):
            BINOMIAL[cards][taken] = BINOMIAL[cards - 1][taken - 1] + BINOMIAL[cards - 1][taken]


fill_binomials()


cdef class Numbering:
    cdef int groups
    cdef Cards cards[MOST_GROUPS]
    cdef int size[MOST_GROUPS]
    cdef int most[MOST_GROUPS][3]
    cdef int room[3]
    # By group, and by the room left in the first two hands.
    cdef uint64_t ways[MOST_GROUPS + 1][14][14]
    cdef readonly uint64_t count

    def __cinit__(self, room, groups, int halfway, room_at_halfway):
        cdef int group, first, second, third, hand, left = 0
        self.room = room
        self.groups = len(groups)
        self.ways[self.groups][0][0] = 1
        for group in range(self.groups - 1, -1, -1):
            self.cards[group], allowed = groups[group]
            self.size[group] = count_cards(self.cards[group])
            left += self.size[group]
            for hand in range(3):
                self.most[group][hand] = self.size[group] if allowed[hand] else 0
            for first in range(self.room[0] + 1):
                for second in range(self.room[1] + 1):
                    third = left - first - second
                    if 0 <= third <= self.room[2] and (
                        group != halfway
                        or (first in room_at_halfway[0] and second in room_at_halfway[1]
                            and third in room_at_halfway[2])
                    ):
                        self.ways[group][first][second] = self.count_splits(group, first, second)
        self.count = self.ways[0][self.room[0]][self.room[1]]

    cdef inline uint64_t ways_to_split(self, int group, int one, int two) noexcept nogil:
        cdef int size = self.size[group]
        if not 0 <= size - one - two <= self.most[group][2]:
            return 0
        return BINOMIAL[size][one] * BINOMIAL[size - one][two]

    cdef uint64_t count_splits(self, int group, int first, int second) noexcept nogil:
        cdef uint64_t total = 0
        cdef int one, two
        for one in range(min(first, self.most[group][0]) + 1):
            for two in range(min(second, self.most[group][1]) + 1):
                total += (
                    self.ways_to_split(group, one, two)
                    * self.ways[group + 1][first - one][second - two]
                )
        return total

    cdef uint64_t find_split(
        self, int group, const int* room, uint64_t number, int* lengths
    ) noexcept nogil:
        """Set the lengths that this number gives a group. Return its number among their layouts."""
        cdef uint64_t layouts
        cdef int one, two
        for one in range(min(room[0], self.most[group][0]) + 1):
            for two in range(min(room[1], self.most[group][1]) + 1):
                layouts = (
                    self.ways_to_split(group, one, two)
                    * self.ways[group + 1][room[0] - one][room[1] - two]
                )
                if number < layouts:
                    lengths[0], lengths[1], lengths[2] = one, two, self.size[group] - one - two
                    return number
                number -= layouts
        return 0

    cdef void lay_out(self, uint64_t number, Cards* hands) noexcept nogil:
        cdef int room[3]
        cdef int lengths[3]
        cdef uint64_t ways
        cdef int group, hand
        for hand in range(3):
            hands[hand], room[hand], lengths[hand] = 0, self.room[hand], 0
        for group in range(self.groups):
            number = self.find_split(group, room, number, lengths)
            ways = self.ways_to_split(group, lengths[0], lengths[1])
            for hand in range(3):
                room[hand] -= lengths[hand]
            share_out(self.cards[group], lengths, ways, number % ways, hands)
            number //= ways

    def fill(self, const uint64_t[::1] numbers, Cards[:, ::1] hands):
        cdef Py_ssize_t row
        with nogil:
            for row in range(numbers.shape[0]):
                self.lay_out(numbers[row], &hands[row, 0])


cdef inline void share_out(
    Cards cards, int* owed, uint64_t ways, uint64_t way, Cards* hands
) noexcept nogil:
    """Deal in way number `way`. A hand gets a card in proportion to the cards that it is owed."""
    cdef uint64_t to_first, to_second, left = owed[0] + owed[1] + owed[2]
    cdef int hand
    while cards:
        to_first, to_second = ways * owed[0] // left, ways * owed[1] // left
        hand = (way >= to_first) + (way >= to_first + to_second)
        way -= (hand > 0) * to_first + (hand > 1) * to_second
        ways = to_first if hand == 0 else to_second if hand == 1 else ways - to_first - to_second
        hands[hand] |= cards & -cards
        owed[hand] -= 1
        cards &= cards - 1
        left -= 1
