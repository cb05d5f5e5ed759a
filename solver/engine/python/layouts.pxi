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


cdef class Scene:
    cdef Policy policy
    cdef int rules
    cdef unsigned trump
    cdef int columns[4]
    cdef Course start
    cdef Course now
    cdef int plays
    cdef unsigned played[52]

    def __cinit__(self, Policy policy not None, terms, calls, int bid, played):
        self.policy = policy
        self.rules = policy.rules
        self.trump = terms.trump or 0
        self.columns = [seat.value for seat in terms.seats]
        self.start.trick.all = 0x1FFF * LANE_ONES
        self.start.trick.left = 13
        self.start.trick.seat = terms.leader
        self.start.trick.duties = terms.duties
        self.start.bid = bid
        self.start.calls = calls
        self.now = self.start
        for card in played:
            self.played[self.plays] = card ^ 16 * self.trump
            play_card(self.rules, &self.now, self.played[self.plays])
            self.plays += 1

    cdef void set_out(self, Course* course, const Cards* dealt) noexcept nogil:
        cdef Cards hands[4]
        cdef int seat
        for seat in range(4):
            hands[seat] = trumps_first(dealt[self.columns[seat]], self.trump)
        deal_into(self.rules, course, hands)

    cdef int finish(self, Course course, int card) noexcept nogil:
        if card >= 0:
            play_card(self.rules, &course, card ^ 16 * self.trump)
        return play_to_end(self.rules, self.policy.rows, &course)

    def scores(self, Cards hand):
        cdef Course course = self.now
        cdef Choices choices
        cdef double point = UNITS_PER_POINT
        course.trick.hand[course.place] = trumps_first(hand, self.trump) & course.trick.all
        weigh_moves(self.rules, self.policy.rows, &course, &choices)
        return [
            (trumps_first(choices.runs[move], self.trump), choices.scores[move] / point)
            for move in range(choices.count)
        ]

    def weigh(self, const Cards[:, ::1] deals, double spread, double slips, double[::1] weights):
        cdef Course course
        cdef Py_ssize_t row
        cdef unsigned asker = seat_to_play(&self.now)
        cdef int play
        with nogil:
            for row in range(deals.shape[0]):
                course = self.start
                self.set_out(&course, &deals[row, 0])
                for play in range(self.plays):
                    if seat_to_play(&course) != asker:
                        weights[row] *= chance_of_card(
                            self.rules, self.policy.rows, &course, self.played[play], spread, slips
                        )
                    play_card(self.rules, &course, self.played[play])

    def play_out(self, const Cards[:, ::1] deals, const int8_t[::1] cards, int16_t[:, ::1] ends):
        cdef Course course
        cdef Py_ssize_t row, column
        with nogil:
            for row in range(deals.shape[0]):
                course = self.now
                self.set_out(&course, &deals[row, 0])
                for column in range(cards.shape[0]):
                    ends[row, column] = self.finish(course, cards[column])


cdef class LayoutSearcher(Searcher):
    def solve(
        self, Scene scene not None, const Cards[:, ::1] deals, const int8_t[::1] cards, breadth,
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
                scene, &deals[row, 0], &cards[0], cards.shape[0], &tricks[row, 0]
            ):
                row += 1
        self.raise_error()
        return row

    cdef bint solve_layout(
        self, Scene scene, const Cards* dealt, const int8_t* cards, int count, int16_t* tricks
    ) noexcept nogil:
        cdef Course course = scene.now
        cdef int column, won = first_sides_tricks(scene.rules, &course)
        scene.set_out(&course, dealt)
        cdef int gains = scene.finish(course, -1) // (196 if scene.rules & SOLO else 1) - won
        gains = as_firsts(scene.rules, &course.trick, gains)
        self.forget()
        enter_table(&self.search.writer)
        for column in range(count):
            put_run(scene.rules, &course.trick, course.place, bit(cards[column] ^ 16 * scene.trump))
            gains = value_from(scene.rules, &self.search, &course.trick, course.place + 1, gains)
            tricks[column] = won + as_firsts(scene.rules, &course.trick, gains)
        leave_table(&self.search.writer)
        return not self.search.stopped
