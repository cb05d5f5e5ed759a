# The compiled half of train_policy.py. It includes the engine, so it learns with the very
# features and the very arithmetic that hints use.

from libc.math cimport sqrtf

include "core.pxi"
include "policy/play_state.pxi"
include "policy/policy.pxi"
include "policy/playout.pxi"

cdef enum:
    ROW_WIDTH = 32

WIDTH, UNITS = ROW_WIDTH, UNITS_PER_POINT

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


cdef inline void observe_store(Search* search, uint64_t key) noexcept nogil:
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
    Learner* learner, const PlayState* state, const Choices* choices, const double* errors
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
    take_in(learner.rules, state, &sight)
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


cdef double payoff(
    int rules, const PlayState* end, unsigned seat, const double* points
) noexcept nogil:
    """`points` has 14 numbers for each seat: its score by its own tricks, or by its side's."""
    cdef double total = 0
    cdef int other
    if not rules & SOLO:
        return (-1 if seat & 1 else 1) * points[first_sides_tricks(rules, end)]
    for other in range(4):
        total += points[14 * other + end.won[other]]
    return (4 * points[14 * seat + end.won[seat]] - total) / 3


cdef void try_every_move(
    Learner* learner, const PlayState* state, const Choices* choices, const double* points
) noexcept nogil:
    """Play each move out, and bring the differences in score nearer to those in points."""
    cdef PlayState after
    cdef double shares[13]
    cdef double errors[13]
    cdef double common = 0
    cdef int move
    chances_of(choices, LEARNING_SPREAD, shares)
    for move in range(choices.count):
        after = state[0]
        play_card(learner.rules, &after, lowest(choices.runs[move]))
        errors[move] = <double>choices.scores[move] / UNITS_PER_POINT
        play_to_end(learner.rules, learner.rows, &after)
        errors[move] -= payoff(learner.rules, &after, seat_to_play(state), points)
        shares[move] += LEARNING_SLIPS * (1.0 / choices.count - shares[move])
        common += shares[move] * errors[move]
    for move in range(choices.count):
        errors[move] = shares[move] * (errors[move] - common)
    learn_from(learner, state, choices, errors)


cdef unsigned draw_card(const Choices* choices, double luck) noexcept nogil:
    cdef double chances[13]
    cdef int move = 0
    chances_of(choices, PLAYING_SPREAD, chances)
    for move in range(choices.count):
        luck -= chances[move] + PLAYING_SLIPS * (1.0 / choices.count - chances[move])
        if luck < 0:
            break
    return lowest(choices.runs[move])


cdef void begin(
    int rules, PlayState* state, const Cards* deal, const uint8_t* calls
) noexcept nogil:
    """Seat 0 leads. In a solo game, its call is its bid."""
    memset(state, 0, sizeof(PlayState))
    memcpy(state.calls, calls, 4)
    state.bid = calls[0]
    set_hands(&state.trick, deal, 0, HEAD | MUST_TRUMP | SPARE_TRUMPS if rules & SOLO else 0)


def row_count(int rules):
    return policy_rows(rules)


def train(
    int rules, int16_t[:, ::1] rows, float[:, ::1] precise, float[::1] squares, float rate,
    const Cards[:, ::1] deals, const uint8_t[:, ::1] calls, const double[:, ::1] points,
    const double[:, ::1] luck,
):
    """Learn from every choice in these deals."""
    cdef Learner learner = Learner(
        rules, <Row*>&rows[0, 0], <Slope*>&precise[0, 0], &squares[0], rate
    )
    cdef PlayState state
    cdef Choices choices
    cdef Py_ssize_t deal, play
    with nogil:
        for deal in range(deals.shape[0]):
            begin(rules, &state, &deals[deal, 0], &calls[deal, 0])
            for play in range(48):
                weigh_moves(rules, learner.rows, &state, &choices)
                if choices.count > 1:
                    try_every_move(&learner, &state, &choices, &points[deal, 0])
                play_card(rules, &state, draw_card(&choices, luck[deal, play]))


def duel(
    int rules, const int16_t[:, ::1] one, const int16_t[:, ::1] other, const Cards[:, ::1] deals,
    const uint8_t[:, ::1] calls, const double[:, ::1] points,
):
    """The points a hand by which one policy beats another, with the sides swapped on each deal.

    In a solo game it takes each seat in turn, against three of the other.
    """
    cdef PlayState state
    cdef Choices choices
    cdef const int16_t* policy
    cdef Py_ssize_t deal
    cdef unsigned side, sides = 4 if rules & SOLO else 2
    cdef double total = 0
    with nogil:
        for deal in range(deals.shape[0]):
            for side in range(sides):
                begin(rules, &state, &deals[deal, 0], &calls[deal, 0])
                while state.trick.left:
                    policy = &one[0, 0] if seat_to_play(&state) % sides == side else &other[0, 0]
                    weigh_moves(rules, <const Row*>policy, &state, &choices)
                    play_card(rules, &state, lowest(choices.runs[favourite(&choices)]))
                total += payoff(rules, &state, side, &points[deal, 0])
    return total / (sides * deals.shape[0])
