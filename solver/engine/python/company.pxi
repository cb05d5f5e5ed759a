# What Python sees of the other players. _portable.pyi documents it.

from libc.math cimport pow
from libc.stdlib cimport calloc

cdef enum:
    # Late in a hand the same few holdings come again and again.
    REMEMBERED_BITS = 11

ctypedef struct Remembered:
    Cards dealt
    Fit fit


cdef class Others:
    cdef Company company
    cdef PublicPlay play
    cdef double power

    def __init__(
        self, PublicPlay play not None, seats, const float[:, :, :, ::1] shares,
        const double[:, ::1] earlier, kinds, double alike, double power,
    ):
        cdef PlayState state = play.start
        cdef Other* other
        cdef int seat, turn
        if tuple(shares.shape)[:4] != (4, PARTS, STYLES, KINDS) or earlier.size != 4 * KINDS:
            raise ValueError("The styles do not fit this engine. Reinstall it.")
        self.play, self.power = play, power
        self.company.model, self.company.kinds, self.company.alike = play.policy.model, kinds, alike
        for seat in range(4):
            other = &self.company.seats[seat]
            other.is_read = play.columns[seat] in seats
            memcpy(other.shares, &shares[play.columns[seat], 0, 0, 0], sizeof(other.shares))
            memcpy(other.earlier, &earlier[play.columns[seat], 0], sizeof(other.earlier))
        for turn in range(play.plays):
            other = &self.company.seats[seat_to_play(&state)]
            other.before[other.plays], other.cards[other.plays] = state, play.played[turn]
            other.plays += 1
            play_card(play.rules, &state, play.played[turn])

    cdef inline void read(
        self, Remembered* memory, int seats, const Cards* hands, Fit* fits
    ) noexcept nogil:
        """A hand holds its seat's played cards, so the seats can share the memory."""
        cdef Remembered* slot
        cdef int seat
        for seat in range(4):
            if seats >> seat & 1 and self.company.seats[seat].is_read:
                slot = memory + (hands[seat] * 0x9E3779B97F4A7C15ULL >> (64 - REMEMBERED_BITS))
                if slot.dealt != hands[seat]:
                    read_seat(&self.company, seat, hands[seat], &slot.fit)
                    slot.dealt = hands[seat] if self.company.seats[seat].plays else 0
                fits[seat] = slot.fit

    cdef inline double chance(self, const Fit* fits) noexcept nogil:
        cdef double ways[KINDS + 1]
        cdef double chance = chance_of_table(&self.company, fits, ways)
        return chance if self.power == 1 else pow(chance, self.power)

    cdef Remembered* new_memory(self) except NULL:
        cdef Remembered* memory = <Remembered*>calloc(1 << REMEMBERED_BITS, sizeof(Remembered))
        if not memory:
            raise MemoryError
        return memory

    def weigh(self, const Cards[:, ::1] deals, double[::1] chances, double[:, ::1] by_seat=None):
        cdef Remembered* memory = self.new_memory()
        cdef Cards hands[4]
        cdef Fit fits[4]
        cdef Py_ssize_t row
        cdef int seat, seats = 0 if by_seat is None else 4
        with nogil:
            for row in range(deals.shape[0]):
                self.play.in_engine_order(&deals[row, 0], hands)
                self.read(memory, 15, hands, fits)
                chances[row] = self.chance(fits)
                for seat in range(seats):
                    by_seat[self.play.columns[seat], row] = (
                        pow(chance_of_seat(&self.company, &fits[seat]), self.power)
                        if self.company.seats[seat].is_read else 1
                    )
        free(memory)

    def exchange(
        self, holdings, const double[:, ::1] odds, int steps, Cards[:, ::1] chains,
        uint64_t[::1] luck, Cards[:, :, :] found,
    ):
        cdef Freedom freedom = self.play.freedom_of(holdings, chains[0])
        cdef Remembered* memory = self.new_memory()
        cdef Cards hands[4]
        cdef Fit fits[4]
        cdef Py_ssize_t chain, turn
        cdef int seat
        with nogil:
            for chain in range(chains.shape[0]):
                self.play.in_engine_order(&chains[chain, 0], hands)
                self.read(memory, 15, hands, fits)
                for turn in range(found.shape[0]):
                    self.walk(&freedom, &odds[0, 0], steps, memory, hands, fits, &luck[chain])
                    for seat in range(4):
                        chains[chain, self.play.columns[seat]] = trumps_first(
                            hands[seat], self.play.trump
                        )
                    for seat in range(4):
                        found[turn, chain, seat] = chains[chain, seat]
        free(memory)

    cdef void walk(
        self, const Freedom* freedom, const double* odds, int steps, Remembered* memory,
        Cards* hands, Fit* fits, uint64_t* luck,
    ) noexcept nogil:
        """Metropolis' rule: take an exchange as often as it keeps the chance of the play."""
        cdef Cards tried[4]
        cdef Fit tried_fits[4]
        cdef const double* own
        cdef double gain, tried_chance, chance = self.chance(fits)
        cdef int _, seat, changed, turned = 16 * self.play.trump
        for _ in range(steps):
            memcpy(tried, hands, sizeof(tried))
            changed = exchange_cards(freedom, tried, luck)
            if not changed:
                continue
            memcpy(tried_fits, fits, sizeof(tried_fits))
            self.read(memory, changed, tried, tried_fits)
            gain = tried_chance = self.chance(tried_fits)
            for seat in range(4):
                if changed >> seat & 1:
                    own = odds + 64 * self.play.columns[seat]
                    gain *= own[lowest(tried[seat] & ~hands[seat]) ^ turned]
                    gain /= own[lowest(hands[seat] & ~tried[seat]) ^ turned]
            if fraction(luck) * chance < gain:
                memcpy(hands, tried, sizeof(tried))
                memcpy(fits, tried_fits, sizeof(tried_fits))
                chance = tried_chance

    def play_out(
        self, const Cards[:, ::1] deals, const uint64_t[::1] luck, const int8_t[::1] cards,
        plans, int16_t[:, ::1] ends,
    ):
        cdef const Plan* by_card[13]
        cdef PlayState start, state
        cdef Manner manners[4]
        cdef Cards hands[4]
        cdef Py_ssize_t row, column
        cdef int rules = self.play.rules
        memset(manners, 0, sizeof(manners))
        for column in range(cards.shape[0]):
            by_card[column] = &(<OwnPlan?>plans[column]).plan if plans else NULL
        with nogil:
            for row in range(deals.shape[0]):
                self.play.in_engine_order(&deals[row, 0], hands)
                if not rules & SOLO:
                    draw_manners(&self.company, hands, luck[row], manners)
                start = self.play.now
                deal_into(rules, &start, hands)
                for column in range(cards.shape[0]):
                    state = start
                    play_card(rules, &state, cards[column] ^ 16 * self.play.trump)
                    ends[row, column] = play_by_plan(
                        &self.company.model, by_card[column], 1, &state, manners, luck[row]
                    )

    def styles_shown(self, int column, Cards dealt, float[:, ::1] fits):
        cdef int seat = list(self.play.columns).index(column)
        dealt = trumps_first(dealt, self.play.trump)
        read_styles(&self.company.model, &self.company.seats[seat], dealt, <ByStyle*>&fits[0, 0])

    def traits_shown(self, int column, const Cards[:] hands, uint8_t[:, :, ::1] counts):
        cdef const Other* other = &self.company.seats[<int>list(self.play.columns).index(column)]
        cdef PlayState state
        cdef Sight sight
        cdef Cards keeping
        cdef Py_ssize_t row
        cdef int turn, trait, rules = self.play.rules
        for row in range(hands.shape[0]):
            for turn in range(other.plays):
                state = other.before[turn]
                self.play.give_hand(&state, hands[row])
                take_in(rules, &state, &sight)
                for trait in range(min(TRAITS, counts.shape[1])):
                    keeping = cards_in_keeping(rules, &sight, trait, other.cards[turn])
                    if keeping and keeping != sight.legal:
                        counts[row, trait, 0 if keeping & bit(other.cards[turn]) else 1] += 1
