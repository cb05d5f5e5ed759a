# What Python sees of the work on many layouts at once. _portable.pyi documents it.

include "../policy/play_state.pxi"
include "../policy/policy.pxi"
include "../policy/playout.pxi"
include "../dealing/numbering.pxi"
include "../dealing/dealer.pxi"
include "deals.pxi"


cdef class Policy:
    cdef Row memory[2 * POLICY_ROWS + 1]
    cdef Row* rows
    cdef int rules

    def __cinit__(self, int rules, bytes weights):
        if <size_t>len(weights) != sizeof(Row) * policy_rows(rules):
            raise ValueError("The policy's weights do not fit this engine. Reinstall it.")
        self.rules = rules
        self.rows = <Row*>align_up(self.memory, sizeof(Row))
        memcpy(self.rows, <const char*>weights, len(weights))


cdef class PublicPlay:
    cdef Policy policy
    cdef int rules
    cdef unsigned trump
    cdef int columns[4]
    cdef PlayState start
    cdef PlayState now
    cdef int plays
    cdef unsigned played[52]

    def __cinit__(self, Policy policy not None, engine_rules, calls, int bid, played):
        self.policy = policy
        self.rules = policy.rules
        self.trump = engine_rules.trump or 0
        self.columns = [seat.value for seat in engine_rules.seats]
        self.start.trick.all = 0x1FFF * LANE_ONES
        self.start.trick.left = 13
        self.start.trick.seat = engine_rules.leader
        self.start.trick.duties = engine_rules.duties
        self.start.bid = bid
        self.start.calls = calls
        self.now = self.start
        for card in played:
            self.played[self.plays] = card ^ 16 * self.trump
            play_card(self.rules, &self.now, self.played[self.plays])
            self.plays += 1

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
        cdef Choices choices
        cdef double point = UNITS_PER_POINT
        state.trick.hand[state.place] = trumps_first(hand, self.trump) & state.trick.all
        weigh_moves(self.rules, self.policy.rows, &state, &choices)
        return [
            (trumps_first(choices.runs[move], self.trump), choices.scores[move] / point)
            for move in range(choices.count)
        ]

    def weigh(self, const Cards[:, ::1] deals, double spread, double slips, double[::1] weights):
        cdef PlayState state
        cdef Py_ssize_t row
        cdef unsigned asker = seat_to_play(&self.now)
        cdef int turn
        with nogil:
            for row in range(deals.shape[0]):
                state = self.start
                self.set_out(&state, &deals[row, 0])
                for turn in range(self.plays):
                    if seat_to_play(&state) != asker:
                        weights[row] *= chance_of_card(
                            self.rules, self.policy.rows, &state, self.played[turn], spread, slips
                        )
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
