# What Python sees of the work on many layouts at once. _portable.pyi documents it.

include "../hidden_play.pxi"
include "../styles/traits.pxi"
include "../plans/sampled.pxi"
include "../dealing/numbering.pxi"
include "../dealing/tilted.pxi"
include "../dealing/dealer.pxi"
include "carding.pxi"
include "company.pxi"
include "own_choices.pxi"
include "bridge.pxi"
include "suit.pxi"
include "deals.pxi"


cdef class Policy:
    cdef readonly object header
    cdef Model model
    cdef void* memory

    def __cinit__(self, header, bytes weights not None, bytes styles not None):
        cdef int rules = header.kind
        cdef size_t i, small = policy_rows(rules), large = LARGE_ROWS, style_rows = STYLE_ROWS
        if rules & SOLO:
            large = style_rows = 0
        if (
            header.small != (small, sizeof(Row) // sizeof(int16_t))
            or header.large != (large, WIDE)
            or <size_t>len(weights) != sizeof(Row) * small + sizeof(int16_t) * WIDE * large
            or <size_t>len(styles) != sizeof(Row) * style_rows
        ):
            raise ValueError("The policy's weights do not fit this engine. Reinstall it.")
        self.memory = malloc(sizeof(Row) * (small + style_rows + 1) + sizeof(Layer) * large)
        if not self.memory:
            raise MemoryError
        cdef Row* rows = <Row*>align_up(self.memory, sizeof(Row))
        cdef float* precise = <float*>(rows + small + style_rows)
        cdef const int16_t* rounded = <const int16_t*>(<const char*>weights + sizeof(Row) * small)
        memcpy(rows, <const char*>weights, sizeof(Row) * small)
        memcpy(rows + small, <const char*>styles, sizeof(Row) * style_rows)
        for i in range(large * WIDE):
            precise[i] = <float>rounded[i] / UNITS_PER_POINT
        self.header, self.model = header, Model(rules, rows, <Layer*>precise, rows + small)

    def __dealloc__(self):
        free(self.memory)


cdef class PublicPlay(Carding):
    cdef Policy policy

    def __init__(
        self, Policy policy not None, engine_rules, calls, int bid, shown, signals, played
    ):
        if policy.model.rules != engine_rules.kind:
            raise ValueError("The policy is for other rules.")
        self.policy = policy
        self.start.bid = bid
        self.start.calls = calls
        self.start.record.shown = [
            trumps_first(shown[seat.value], engine_rules.trump or 0) for seat in engine_rules.seats
        ]
        super().__init__(engine_rules, 0x1FFF * LANE_ONES, signals, played)

    cdef inline void in_engine_order(self, const Cards* dealt, Cards* hands) noexcept nogil:
        cdef int seat
        for seat in range(4):
            hands[seat] = trumps_first(dealt[self.columns[seat]], self.trump)

    cdef void set_out(self, PlayState* state, const Cards* dealt) noexcept nogil:
        cdef Cards hands[4]
        self.in_engine_order(dealt, hands)
        deal_into(self.rules, state, hands)

    cdef Freedom freedom_of(self, holdings, const Cards[::1] deal) except *:
        cdef Freedom freedom
        cdef Cards known, lacks, needs
        cdef int seat
        freedom.count = freedom.movable = 0
        for seat in range(4):
            known, lacks, needs = holdings[self.columns[seat]]
            freedom.lacks[seat] = trumps_first(lacks, self.trump)
            freedom.needs[seat] = trumps_first(needs, self.trump)
            if deal[self.columns[seat]] != known and freedom.count < 3:
                freedom.movable |= trumps_first(deal[self.columns[seat]] ^ known, self.trump)
                freedom.seats[freedom.count] = seat
                freedom.count += 1
        if freedom.count < 2:
            raise ValueError("There are no hidden cards to exchange.")
        return freedom

    cdef int finish(self, PlayState state, int card) noexcept nogil:
        if card >= 0:
            play_card(self.rules, &state, card ^ 16 * self.trump)
        return play_to_end(self.rules, self.policy.model.small, &state)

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
            score_quickly(self.rules, self.policy.model.small, &sight, &choices)
        elif choices.count > 1:
            score_carefully(self.rules, self.policy.model.large, &sight, &choices, &thought)
            add_signals(self.rules, &state, &sight, &choices)
        return [
            (trumps_first(choices.runs[move], self.trump), choices.scores[move] / point)
            for move in range(choices.count)
        ]

    def quick_card(self, Cards hand):
        cdef PlayState state = self.now
        self.give_hand(&state, hand)
        return quick_card(self.rules, self.policy.model.small, &state) ^ 16 * self.trump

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
        self.allow_nodes(most_nodes)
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
        start_afresh(&self.search)
        enter_table(&self.search.writer)
        for column in range(count):
            put_run(play.rules, &state.trick, state.place, bit(cards[column] ^ 16 * play.trump))
            gains = value_from(play.rules, &self.search, &state.trick, state.place + 1, gains)
            tricks[column] = won + as_firsts(play.rules, &state.trick, gains)
        leave_table(&self.search.writer)
        return not self.search.stopped
