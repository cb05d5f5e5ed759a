# How the two networks learn from the error in each move's score.

from libc.math cimport sqrtf

cdef enum:
    ROW_WIDTH = 32
    # In training the large network also guesses, for each suit and each other seat, its length
    # and whether it has the three most telling unseen cards. That teaches it to read the play.
    GUESSES = 12
    TRAINED_ROWS = LARGE_ROWS + GUESSES

cdef float GUESS_WEIGHT = 0.08

ctypedef struct Slope:
    float unit[ROW_WIDTH]

ctypedef struct Small:
    Row* rows
    Slope* precise  # the rows before rounding
    float* squares  # of each row's slopes so far
    float rate

ctypedef struct Large:
    Layer* rows
    Layer* slopes
    Layer* means  # of the slopes
    Layer* squares
    float rate


cdef void descend(
    Small* small, int first_row, const int* rows, int count, Slope slope
) noexcept nogil:
    """One step of Adagrad, with a step size for each row."""
    cdef float step, square = 0
    cdef int i, row, unit
    for unit in range(ROW_WIDTH):
        square += slope.unit[unit] * slope.unit[unit] / ROW_WIDTH
    for i in range(count):
        row = first_row + rows[i]
        small.squares[row] += square
        step = small.rate * UNITS_PER_POINT / sqrtf(small.squares[row])
        for unit in range(ROW_WIDTH):
            small.precise[row].unit[unit] -= step * slope.unit[unit]
        for unit in range(ROW_WIDTH):
            small.rows[row].weight[unit] = <int16_t>small.precise[row].unit[unit]


cdef void teach_small(
    int rules, Small* small, const Sight* sight, const Choices* choices, const double* errors
) noexcept nogil:
    cdef Sums situation, in_suit, sums
    cdef Row total
    cdef Slope slope, suit_slope, whole_slope
    cdef int shared[MOST_ROWS]
    cdef int suited[MOST_ROWS]
    cdef int own[MOST_ROWS]
    cdef int shared_count, suited_count, own_count, unit, move = 0
    cdef int first_row = ROW_BLOCK * sight.role
    cdef unsigned suit
    cdef float error
    cdef const Row* block = small.rows + first_row
    memset(&whole_slope, 0, sizeof(Slope))
    shared_count = situation_rows(rules, sight, shared)
    situation = add_rows(no_sums(), block, shared, shared_count)
    while move < choices.count:
        suit = suit_of(choices.cards[move])
        suited_count = suit_rows(rules, sight, suit, suited)
        in_suit = add_rows(situation, block, suited, suited_count)
        memset(&suit_slope, 0, sizeof(Slope))
        while move < choices.count and choices.runs[move] & suit_mask(suit):
            own_count = move_rows(rules, sight, choices.runs[move], own)
            sums, error = add_rows(in_suit, block, own, own_count), errors[move]
            memcpy(&total, &sums, sizeof(Row))
            for unit in range(ROW_WIDTH):
                slope.unit[unit] = (error if 2 * unit < ROW_WIDTH else -error) * (
                    total.weight[unit] > 0
                )
                suit_slope.unit[unit] += slope.unit[unit]
                whole_slope.unit[unit] += slope.unit[unit]
            descend(small, first_row, own, own_count, slope)
            move += 1
        descend(small, first_row, suited, suited_count, suit_slope)
    descend(small, first_row, shared, shared_count, whole_slope)


cdef inline void add_times(Layer* sums, float factor, const Layer* layer) noexcept nogil:
    cdef int unit
    for unit in range(WIDE):
        sums.unit[unit] += factor * layer.unit[unit]


cdef inline void keep_active(Layer* slope, const Layer* layer) noexcept nogil:
    cdef int unit
    cdef float zero = 0
    for unit in range(WIDE):
        slope.unit[unit] = slope.unit[unit] if layer.unit[unit] > zero else zero


cdef void back_to_features(Layer* slopes, const Features* features, Layer slope) noexcept nogil:
    cdef int feature
    for feature in range(features.count):
        add_times(slopes + features.rows[feature], 1, &slope)


cdef void back_to_layer(
    Large* large, int first_row, const Layer* layer, Layer slope, Layer* layers_slope
) noexcept nogil:
    cdef uint64_t active = active_units(layer)
    cdef int unit
    while active:
        unit, active = lowest(active), active & (active - 1)
        layers_slope.unit[unit] += dot(large.rows + first_row + unit, &slope)
        add_times(large.slopes + first_row + unit, layer.unit[unit], &slope)


cdef void guess_holders(
    int rules, Large* large, const PlayState* state, const Sight* sight, unsigned suit,
    const Layer* layer, Layer* slope,
) noexcept nogil:
    cdef Cards card, held, left, unseen = sight.unseen & suit_mask(suit)
    cdef int other, depth, row
    cdef float truth, error
    for other in range(3):
        held, left = state.trick.hand[(state.place + 1 + other) & 3] & unseen, unseen
        truth = (count_in(held, suit, 13) - count_in(unseen, suit, 13) / 3.0) / 2
        for depth in range(4):
            row = LARGE_ROWS + 4 * other + depth
            error = GUESS_WEIGHT * (dot(layer, large.rows + row) - truth)
            add_times(slope, error, large.rows + row)
            add_times(large.slopes + row, error, layer)
            if not left:
                break
            card = bottom_of(left) if rules & NOLLSPEL else top_of(left)
            left ^= card
            truth = (held & card != 0) - 1 / 3.0


cdef void teach_large(
    int rules, Large* large, const PlayState* state, const Sight* sight, const Choices* choices,
    const Thought* thought, const double* errors,
) noexcept nogil:
    cdef Layer in_suit[4]
    cdef Layer none, verdict, slope, shared, picture, pooled
    cdef unsigned suit, suits = 0
    cdef int move
    cdef float error
    memset(&none, 0, sizeof(Layer))
    memset(in_suit, 0, sizeof(in_suit))
    shared = picture = pooled = none
    for move in range(choices.count):
        error, suit = errors[move], suit_of(choices.cards[move])
        if not error:
            continue
        verdict = slope = none
        add_times(large.slopes + VERDICT_TO_SCORE, error, &thought.verdicts[move])
        add_times(large.slopes + MOVE_TO_SCORE, error, &thought.moves[move])
        add_times(&verdict, error, large.rows + VERDICT_TO_SCORE)
        keep_active(&verdict, &thought.verdicts[move])
        add_times(large.slopes + VERDICT_BIAS, 1, &verdict)
        add_times(&slope, error, large.rows + MOVE_TO_SCORE)
        back_to_layer(large, MOVE_TO_VERDICT, &thought.moves[move], verdict, &slope)
        keep_active(&slope, &thought.moves[move])
        back_to_features(large.slopes, &thought.of_move[move], slope)
        add_times(&in_suit[suit], 1, &slope)
        add_times(&shared, 1, &slope)
        suits |= 1 << suit
    back_to_features(large.slopes + FOR_MOVES, &thought.of_standing, shared)
    back_to_layer(large, PICTURE_TO_MOVE, &thought.picture, shared, &picture)
    back_to_features(large.slopes + FOR_PICTURE, &thought.of_standing, picture)
    back_to_layer(large, SUITS_TO_PICTURE, &thought.pooled, picture, &pooled)
    for suit in range(4):
        slope = pooled
        if suits >> suit & 1:
            back_to_layer(large, SUIT_TO_MOVE, &thought.suits[suit], in_suit[suit], &slope)
            guess_holders(rules, large, state, sight, suit, &thought.suits[suit], &slope)
        keep_active(&slope, &thought.suits[suit])
        back_to_features(large.slopes, &thought.of_suit[suit], slope)


cdef void step_large(Large* large, float decay) noexcept nogil:
    """One step of Adam with weight decay, from the slopes gathered since the last."""
    cdef float* weights = <float*>large.rows
    cdef float* slopes = <float*>large.slopes
    cdef float* means = <float*>large.means
    cdef float* squares = <float*>large.squares
    # The floor keeps a rare row from being thrown about by its first few hands.
    cdef float quick = 0.1, slow = 0.002, floor = 0.001
    cdef float rate = large.rate, kept = 1 - rate * decay
    cdef int i
    for i in range(TRAINED_ROWS * WIDE):
        means[i] += quick * (slopes[i] - means[i])
        squares[i] += slow * (slopes[i] * slopes[i] - squares[i])
        weights[i] = kept * weights[i] - rate * means[i] / sqrtf(squares[i] + floor)
        slopes[i] = 0
