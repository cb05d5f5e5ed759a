# The compiled half of train_policy.py. It includes the engine, so it learns with the very
# features and the very arithmetic that hints use.

from libc.math cimport sqrtf

include "core.pxi"
include "course.pxi"
include "policy.pxi"
include "playout.pxi"

cdef enum:
    ROW_WIDTH = 32

ROWS, WIDTH, UNITS = POLICY_ROWS, ROW_WIDTH, UNITS_PER_POINT

# Moves count in proportion to how often a careless player would choose them.
cdef double LEARNING_SPREAD = 0.25, LEARNING_SLIPS = 0.1
cdef double PLAYING_SPREAD = 0.06, PLAYING_SLIPS = 0.02

ctypedef struct Slope:
    float unit[ROW_WIDTH]

ctypedef struct Learner:
    int rules
    Row* rows
    Slope* precise  # the rows before rounding
    float* squares  # of each row's slopes so far
    float rate


cdef void poll(Search* search) noexcept nogil:
    pass


cdef inline void observe_node(int rules, Search* search, Trick* trick, int place) noexcept nogil:
    pass


cdef inline void observe_store(Search* search, const Trick* trick) noexcept nogil:
    pass


cdef void descend(
    Learner* learner, int first_row, const int* rows, int count, Slope slope
) noexcept nogil:
    """One step of Adagrad, with a step size for each row."""
    cdef float step, square = 0
    cdef int i, row, unit
    for unit in range(ROW_WIDTH):
        square += slope.unit[unit] * slope.unit[unit] / ROW_WIDTH
    for i in range(count):
        row = first_row + rows[i]
        learner.squares[row] += square
        step = learner.rate * UNITS_PER_POINT / sqrtf(learner.squares[row])
        for unit in range(ROW_WIDTH):
            learner.precise[row].unit[unit] -= step * slope.unit[unit]
        for unit in range(ROW_WIDTH):
            learner.rows[row].weight[unit] = <int16_t>learner.precise[row].unit[unit]


cdef void learn_from(
    Learner* learner, const Course* course, const Choices* choices, const double* errors
) noexcept nogil:
    cdef Sight sight
    cdef Sums situation, in_suit, sums
    cdef Row total
    cdef Slope slope, suit_slope, whole_slope
    cdef int shared[MOST_ROWS]
    cdef int suited[MOST_ROWS]
    cdef int own[MOST_ROWS]
    cdef int shared_count, suited_count, own_count, unit, move = 0
    cdef unsigned suit
    cdef float error
    take_in(course, &sight)
    cdef const Row* block = learner.rows + sight.first_row
    memset(&whole_slope, 0, sizeof(Slope))
    shared_count = situation_rows(learner.rules, &sight, shared)
    situation = add_rows(no_sums(), block, shared, shared_count)
    while move < choices.count:
        suit = suit_of(lowest(choices.runs[move]))
        suited_count = suit_rows(learner.rules, &sight, suit, suited)
        in_suit = add_rows(situation, block, suited, suited_count)
        memset(&suit_slope, 0, sizeof(Slope))
        while move < choices.count and choices.runs[move] & suit_mask(suit):
            own_count = move_rows(learner.rules, &sight, choices.runs[move], own)
            sums, error = add_rows(in_suit, block, own, own_count), errors[move]
            memcpy(&total, &sums, sizeof(Row))
            for unit in range(ROW_WIDTH):
                slope.unit[unit] = (error if 2 * unit < ROW_WIDTH else -error) * (
                    total.weight[unit] > 0
                )
                suit_slope.unit[unit] += slope.unit[unit]
                whole_slope.unit[unit] += slope.unit[unit]
            descend(learner, sight.first_row, own, own_count, slope)
            move += 1
        descend(learner, sight.first_row, suited, suited_count, suit_slope)
    descend(learner, sight.first_row, shared, shared_count, whole_slope)


cdef void try_every_move(
    Learner* learner, const Course* course, const Choices* choices, const double* points
) noexcept nogil:
    """Play each move out, and bring the differences in score nearer to those in points."""
    cdef Course after
    cdef double shares[13]
    cdef double errors[13]
    cdef double common = 0, sign = -1 if seat_to_play(course) & 1 else 1
    cdef int move
    chances_of(choices, LEARNING_SPREAD, shares)
    for move in range(choices.count):
        after = course[0]
        play_card(learner.rules, &after, lowest(choices.runs[move]))
        errors[move] = <double>choices.scores[move] / UNITS_PER_POINT
        errors[move] -= sign * points[play_to_end(learner.rules, learner.rows, &after)]
        shares[move] += LEARNING_SLIPS * (1.0 / choices.count - shares[move])
        common += shares[move] * errors[move]
    for move in range(choices.count):
        errors[move] = shares[move] * (errors[move] - common)
    learn_from(learner, course, choices, errors)


cdef unsigned draw_card(const Choices* choices, double luck) noexcept nogil:
    cdef double chances[13]
    cdef int move = 0
    chances_of(choices, PLAYING_SPREAD, chances)
    for move in range(choices.count):
        luck -= chances[move] + PLAYING_SLIPS * (1.0 / choices.count - chances[move])
        if luck < 0:
            break
    return lowest(choices.runs[move])


cdef void begin(Course* course, const Cards* deal, const uint8_t* calls) noexcept nogil:
    """North leads."""
    memset(course, 0, sizeof(Course))
    memcpy(course.calls, calls, 4)
    set_hands(&course.trick, deal, 0)


def train(
    int rules, int16_t[:, ::1] rows, float[:, ::1] precise, float[::1] squares, float rate,
    const Cards[:, ::1] deals, const uint8_t[:, ::1] calls, const double[:, ::1] points,
    const double[:, ::1] luck,
):
    """Learn from every choice in these deals. `points` are North-South's, by their tricks."""
    cdef Learner learner = Learner(
        rules, <Row*>&rows[0, 0], <Slope*>&precise[0, 0], &squares[0], rate
    )
    cdef Course course
    cdef Choices choices
    cdef Py_ssize_t deal, play
    with nogil:
        for deal in range(deals.shape[0]):
            begin(&course, &deals[deal, 0], &calls[deal, 0])
            for play in range(48):
                weigh_moves(rules, learner.rows, &course, &choices)
                if choices.count > 1:
                    try_every_move(&learner, &course, &choices, &points[deal, 0])
                play_card(rules, &course, draw_card(&choices, luck[deal, play]))


def duel(
    int rules, const int16_t[:, ::1] one, const int16_t[:, ::1] other, const Cards[:, ::1] deals,
    const uint8_t[:, ::1] calls, const double[:, ::1] points,
):
    """The points a hand by which one policy beats another, with the sides swapped on each deal."""
    cdef Course course
    cdef Choices choices
    cdef const int16_t* policy
    cdef Py_ssize_t deal
    cdef unsigned side
    cdef double total = 0
    with nogil:
        for deal in range(deals.shape[0]):
            for side in range(2):
                begin(&course, &deals[deal, 0], &calls[deal, 0])
                while course.trick.left:
                    policy = &one[0, 0] if seat_to_play(&course) & 1 == side else &other[0, 0]
                    weigh_moves(rules, <const Row*>policy, &course, &choices)
                    play_card(rules, &course, lowest(choices.runs[favourite(&choices)]))
                total += (-1 if side else 1) * points[deal, course.won[0]]
    return total / (2 * deals.shape[0])
