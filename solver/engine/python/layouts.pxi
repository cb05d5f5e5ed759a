# What Python sees of the work on many layouts at once. _portable.pyi documents it.

include "../hidden_play.pxi"
include "../policy/reading.pxi"
include "../dealing/numbering.pxi"
include "../dealing/tilted.pxi"
include "../dealing/dealer.pxi"
include "carding.pxi"
include "deals.pxi"


cdef class Policy:
    cdef readonly object header
    cdef Row memory[2 * POLICY_ROWS + 1]
    cdef Row* rows
    cdef Layer* large
    cdef int rules

    def __cinit__(self, header, bytes weights not None):
        self.header, self.rules = header, header.kind
        cdef size_t i, small = policy_rows(self.rules), large = LARGE_ROWS
        if self.rules & SOLO:
            large = 0
        if (
            header.small != (small, sizeof(Row) // sizeof(int16_t))
            or header.large != (large, WIDE)
            or <size_t>len(weights) != sizeof(Row) * small + sizeof(int16_t) * WIDE * large
        ):
            raise ValueError("The policy's weights do not fit this engine. Reinstall it.")
        self.rows = <Row*>align_up(self.memory, sizeof(Row))
        memcpy(self.rows, <const char*>weights, sizeof(Row) * small)
        self.large = <Layer*>malloc(sizeof(Layer) * (large + 1))
        if not self.large:
            raise MemoryError
        cdef const int16_t* rounded = <const int16_t*>(<const char*>weights + sizeof(Row) * small)
        for i in range(large * WIDE):
            (<float*>self.large)[i] = <float>rounded[i] / UNITS_PER_POINT

    def __dealloc__(self):
        free(self.large)


cdef class PublicPlay(Carding):
    cdef Policy policy

    def __init__(
        self, Policy policy not None, engine_rules, calls, int bid, shown, signals, played
    ):
        if policy.rules != engine_rules.kind:
            raise ValueError("The policy is for other rules.")
        self.policy = policy
        self.start.bid = bid
        self.start.calls = calls
        self.start.record.shown = [
            trumps_first(shown[seat.value], engine_rules.trump or 0) for seat in engine_rules.seats
        ]
        super().__init__(engine_rules, 0x1FFF * LANE_ONES, signals, played)

    cdef void set_out(self, PlayState* state, const Cards* dealt) noexcept nogil:
        cdef Cards hands[4]
        cdef int seat
        for seat in range(4):
            hands[seat] = trumps_first(dealt[self.columns[seat]], self.trump)
        deal_into(self.rules, state, hands)

    cdef int finish(self, PlayState state, int card) noexcept nogil:
        if card >= 0:
            play_card(self.rules, &state, card ^ 16 * self.trump)
        return play_to_end(self.rules, self.policy.rows, &state)

    def scores(self, Cards hand):
        cdef PlayState state = self.now
        cdef Sight sight
        cdef Choices choices
        cdef Thought thought
        cdef double point = UNITS_PER_POINT
        self.give_hand(&state, hand)
        take_in(self.rules, &state, &sight)
        list_moves(self.rules, &sight, 0, &choices)
        if choices.count > 1 and self.rules & SOLO:
            score_quickly(self.rules, self.policy.rows, &sight, &choices)
        elif choices.count > 1:
            score_carefully(self.rules, self.policy.large, &sight, &choices, &thought)
            add_signals(self.rules, &state, &sight, &choices)
        return [
            (trumps_first(choices.runs[move], self.trump), choices.scores[move] / point)
            for move in range(choices.count)
        ]

    def quick_card(self, Cards hand):
        cdef PlayState state = self.now
        self.give_hand(&state, hand)
        return quick_card(self.rules, self.policy.rows, &state) ^ 16 * self.trump

    def weigh(
        self, const Cards[:, ::1] deals, int seat, double trust, double spread, double slips,
        double[::1] chances, double[:, ::1] fits,
    ):
        cdef const Row* policy = NULL if chances is None else self.policy.rows
        cdef PlayState state = self.start
        cdef Reading reading
        cdef Py_ssize_t row
        cdef int turn, legal
        with nogil:
            for turn in range(self.plays):
                for row in range(deals.shape[0] * (self.columns[seat_to_play(&state)] == seat)):
                    self.give_hand(&state, deals[row, seat])
                    reading = read_card(self.rules, policy, &state, self.played[turn], spread)
                    fits[0, row] *= 1 - trust * (1 - reading.fit)
                    fits[1, row] *= reading.unschooled_fit
                    if policy:
                        legal = count_cards(legal_cards(self.rules, &state.trick, state.place))
                        chances[row] *= (1 - slips) * reading.chance + slips / legal
                play_card(self.rules, &state, self.played[turn])

    def play_out(self, const Cards[:, ::1] deals, const int8_t[::1] cards, int16_t[:, ::1] ends):
        cdef PlayState state
        cdef Py_ssize_t row, column
        with nogil:
            for row in range(deals.shape[0]):
                state = self.now
                self.set_out(&state, &deals[row, 0])
                for column in range(cards.shape[0]):
                    ends[row, column] = self.finish(state, cards[column])


cdef class LayoutSearcher(Searcher):
    def solve(
        self, PublicPlay play not None, const Cards[:, ::1] deals, const int8_t[::1] cards, breadth,
        uint64_t most_nodes, check, int16_t[:, ::1] tricks,
    ):
        cdef Py_ssize_t row = 0
        cdef int left
        memset(self.search.breadth, 0, sizeof(self.search.breadth))
        for left in range(len(breadth)):
            self.search.breadth[left] = breadth[left]
        self.check = check
        self.last_node = self.search.nodes + most_nodes if most_nodes else 0
        self.search.stopped = False
        with nogil:
            while row < deals.shape[0] and self.solve_layout(
                play, &deals[row, 0], &cards[0], cards.shape[0], &tricks[row, 0]
            ):
                row += 1
        self.raise_error()
        return row

    cdef bint solve_layout(
        self, PublicPlay play, const Cards* dealt, const int8_t* cards, int count, int16_t* tricks
    ) noexcept nogil:
        cdef PlayState state = play.now
        cdef int column, won = first_sides_tricks(play.rules, &state)
        play.set_out(&state, dealt)
        cdef int gains = play.finish(state, -1) // (196 if play.rules & SOLO else 1) - won
        gains = as_firsts(play.rules, &state.trick, gains)
        self.forget()
        enter_table(&self.search.writer)
        for column in range(count):
            put_run(play.rules, &state.trick, state.place, bit(cards[column] ^ 16 * play.trump))
            gains = value_from(play.rules, &self.search, &state.trick, state.place + 1, gains)
            tricks[column] = won + as_firsts(play.rules, &state.trick, gains)
        leave_table(&self.search.writer)
        return not self.search.stopped
