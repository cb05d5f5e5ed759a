# Dealing the layouts of a Numbering in proportion to the product of each card's odds in its hand.
#
# Adding up those products from the last card back gives each card's chance of each hand, for any
# room that the earlier cards leave.

cdef class TiltedDealer:
    cdef int count
    cdef int room[3]
    cdef unsigned cards[39]
    cdef double odds[39][3]
    # By card and by the room left in the first two hands: the chance of the first, and of either.
    cdef float first[39][14][14]
    cdef float either[39][14][14]

    def __cinit__(self, Numbering numbering not None, const double[:, ::1] odds):
        cdef double sums[2][15][15]  # by room plus one, so that no room leaves a zero
        cdef int group, hand, at
        cdef Cards cards
        self.room = numbering.room
        self.count = at = self.room[0] + self.room[1] + self.room[2]
        memset(sums, 0, sizeof(sums))
        sums[at & 1][1][1] = 1
        for group in range(numbering.groups - 1, -1, -1):
            cards = numbering.cards[group]
            while cards:
                at -= 1
                self.cards[at] = lowest(cards)
                cards &= cards - 1
                for hand in range(3):
                    self.odds[at][hand] = odds[hand, self.cards[at]] * (
                        numbering.most[group][hand] > 0
                    )
                self.add_up(
                    at, sums[~at & 1], sums[at & 1], NULL if cards else numbering.ways[group]
                )

    cdef void add_up(
        self, int at, const double[15][15] later, double[15][15] sums, const uint64_t (*ways)[14]
    ) noexcept:
        """At the start of a group, only the rooms that have `ways` count."""
        cdef double to_first, to_second, total
        cdef int one, two
        for one in range(self.room[0] + 1):
            for two in range(self.room[1] + 1):
                to_first = self.odds[at][0] * later[one][two + 1]
                to_second = self.odds[at][1] * later[one + 1][two]
                total = to_first + to_second + self.odds[at][2] * later[one + 1][two + 1]
                sums[one + 1][two + 1] = total if ways == NULL or ways[one][two] else 0
                if total:
                    self.first[at][one][two] = to_first / total
                    self.either[at][one][two] = (to_first + to_second) / total

    cdef double lay_out(self, uint64_t luck, Cards* hands) noexcept nogil:
        cdef int at, hand, one = self.room[0], two = self.room[1]
        cdef double product = 1
        cdef float share
        hands[0] = hands[1] = hands[2] = 0
        for at in range(self.count):
            luck = luck * 6364136223846793005ULL + 1442695040888963407ULL
            share = <float>(<int>(luck >> 40) / 16777216.0)
            hand = (share >= self.first[at][one][two]) + (share >= self.either[at][one][two])
            hands[hand] |= bit(self.cards[at])
            product *= self.odds[at][hand]
            one, two = one - (hand == 0), two - (hand == 1)
        return product

    def fill(self, const uint64_t[::1] luck, Cards[:, ::1] hands, double[::1] products):
        cdef Py_ssize_t row
        with nogil:
            for row in range(luck.shape[0]):
                products[row] = self.lay_out(luck[row], &hands[row, 0])
