# The large network, which makes the choice itself. The small one learns from it.
#
# Each suit is summed up by itself, the four are pooled into a picture of the hand, and each move
# is scored from its suit, that picture and its own features. All weights are rows of one width:
# a feature adds its row, and a unit of a layer adds its row times its value.

cdef extern from "layers.h" nogil:
    enum: WIDE "WS_WIDE"
    ctypedef struct Layer "ws_layer":
        float unit[WIDE]
    uint64_t active_units "ws_active" (const Layer* layer)
    void add_picked "ws_add_picked" (Layer* sums, const Layer* rows, const int* picked, int count)
    void add_layer "ws_add_layer" (Layer* sums, const Layer* rows, const Layer* layer)
    float dot "ws_dot" (const Layer* one, const Layer* other)

cdef enum:
    MOST_SUIT_ROWS = 40

    # Rows for a suit. Trumps have a second block.
    S_CARD = 0
    S_TOP = S_CARD + 13 * 12
    S_BOTTOM = S_TOP + 128
    S_LENGTH = S_BOTTOM + 64
    S_VOIDS = S_LENGTH + 8 * 14
    S_ROLE = S_VOIDS + 40
    S_STAGE = S_ROLE + 10
    S_CALLS = S_STAGE + 13
    S_SEAT = S_CALLS + 81
    # Within those, for each seat.
    S_COUNTS = 0
    S_LED = S_COUNTS + 60
    S_LAST = S_LED + 13
    S_DISCARD = S_LAST + 52
    S_SHOWN = S_DISCARD + 13
    S_SIGNAL = S_SHOWN + 26
    SEAT_BLOCK = S_SIGNAL + 4
    SUIT_BLOCK = S_SEAT + 4 * SEAT_BLOCK

    # The small network's rows for the standing come twice: for the picture, and for the moves.
    STANDING_BLOCK = EACH_END + 5
    FOR_PICTURE = 2 * SUIT_BLOCK
    FOR_MOVES = FOR_PICTURE + STANDING_BLOCK

    # Its rows for a move come once for each role, with a few more.
    M_HOLDERS = ROW_BLOCK - MOVE_ABOVE
    M_HABIT = M_HOLDERS + 64
    MOVE_BLOCK = M_HABIT + 26
    MOVES = FOR_MOVES + STANDING_BLOCK

    SUITS_TO_PICTURE = MOVES + 5 * MOVE_BLOCK
    PICTURE_TO_MOVE = SUITS_TO_PICTURE + WIDE
    SUIT_TO_MOVE = PICTURE_TO_MOVE + WIDE
    MOVE_TO_VERDICT = SUIT_TO_MOVE + WIDE
    VERDICT_BIAS = MOVE_TO_VERDICT + WIDE
    MOVE_TO_SCORE = VERDICT_BIAS + 1
    VERDICT_TO_SCORE = MOVE_TO_SCORE + 1
    LARGE_ROWS = VERDICT_TO_SCORE + 1

ctypedef struct Features:
    int count
    int rows[MOST_SUIT_ROWS]

# Every step on the way to the scores, which training retraces.
ctypedef struct Thought:
    Layer suits[4]
    Layer pooled
    Layer picture
    Layer moves[13]
    Layer verdicts[13]
    Features of_suit[4]
    Features of_standing
    Features of_move[13]


cdef inline void note(Features* features, int row) noexcept nogil:
    features.rows[features.count] = row
    features.count += 1


cdef inline void describe_seat(
    const Sight* sight, unsigned suit, int steps, int first, Features* features
) noexcept nogil:
    cdef const PlayRecord* record = sight.record
    cdef const SuitMemory* memory = &sight.suits[suit]
    cdef unsigned seat = (sight.seat + steps) & 3
    cdef Cards played = record.played_by[seat] & suit_mask(suit)
    cdef Cards shown = record.shown[seat] & suit_mask(suit)
    cdef Cards led = played & record.leads, thrown = played & record.discards
    if shown:
        note(features, first + S_SHOWN + 13 * (shown & played != 0) + (lowest(shown) & 15))
    if not played:
        return
    note(
        features,
        first + S_COUNTS + 12 * (count_in(played, suit, 5) - 1) + 4 * count_in(led, suit, 2)
        + count_in(thrown, suit, 3),
    )
    if led:
        note(features, first + S_LED + (highest(led) & 15))
    if thrown:
        note(features, first + S_DISCARD + (highest(thrown) & 15))
    if memory.manner[seat]:
        note(
            features,
            first + S_LAST + 13 * (memory.manner[seat] - 1) + (memory.last_card[seat] & 15),
        )
    if played & record.signal_cards:
        note(features, first + S_SIGNAL + signal_from(sight, steps, suit))


cdef void describe_suit(
    int rules, const Sight* sight, unsigned suit, Features* features
) noexcept nogil:
    cdef int sort, steps, depth = 0, first = SUIT_BLOCK * is_trumps(rules, suit)
    cdef Cards card, winning = bit(sight.best) if sight.place else 0
    cdef Cards live = (sight.hand | sight.unseen | winning) & suit_mask(suit)
    features.count = 0
    while live:
        card = bottom_of(live) if rules & NOLLSPEL else top_of(live)
        sort = holders_of(sight, card) if card & sight.unseen else 8
        sort += sight.winner if card == winning else 0
        note(features, first + S_CARD + 12 * depth + sort)
        live ^= card
        depth += 1
    note(features, first + S_TOP + own_at_end(sight, suit, 6, not rules & NOLLSPEL))
    note(features, first + S_BOTTOM + own_at_end(sight, suit, 5, rules & NOLLSPEL))
    note(
        features,
        first + S_LENGTH + 14 * count_in(sight.hand, suit, 7) + count_in(sight.unseen, suit, 13),
    )
    note(features, first + S_VOIDS + 8 * opener_of(sight, suit) + voids_in(sight, suit))
    note(features, first + S_ROLE + 2 * sight.role + (sight.place != 0 and suit == sight.led))
    note(features, first + S_STAGE + sight.stage)
    note(features, first + S_CALLS + sight.calls)
    for steps in range(4):
        describe_seat(sight, suit, steps, first + S_SEAT + SEAT_BLOCK * steps, features)


cdef void describe_move(
    int rules, const Sight* sight, Cards run, unsigned card, Features* features
) noexcept nogil:
    cdef int row, first = MOVES + MOVE_BLOCK * sight.role
    cdef Cards unhabitual = 0 if rules & NOLLSPEL else unhabitual_cards_in(sight, suit_of(card))
    # The last of these is replaced.
    features.count = move_rows(rules, sight, run, features.rows) - 1
    for row in range(features.count):
        features.rows[row] += first - MOVE_ABOVE
    note(features, first + M_HOLDERS + neighbours_of(sight, card))
    note(features, first + M_HABIT + 13 * (run & unhabitual != 0) + (card & 15))


cdef inline void add_features(
    Layer* sums, const Layer* rows, const Features* features
) noexcept nogil:
    add_picked(sums, rows, features.rows, features.count)


cdef inline void cut_off(Layer* layer) noexcept nogil:
    cdef int unit
    cdef float zero = 0
    for unit in range(WIDE):
        layer.unit[unit] = layer.unit[unit] if layer.unit[unit] > zero else zero


cdef void picture_hand(
    int rules, const Layer* rows, const Sight* sight, Thought* thought
) noexcept nogil:
    cdef int suit, unit
    memset(thought.suits, 0, sizeof(thought.suits))
    memset(&thought.pooled, 0, sizeof(Layer))
    memset(&thought.picture, 0, sizeof(Layer))
    for suit in range(4):
        describe_suit(rules, sight, suit, &thought.of_suit[suit])
        add_features(&thought.suits[suit], rows, &thought.of_suit[suit])
        cut_off(&thought.suits[suit])
        for unit in range(WIDE):
            thought.pooled.unit[unit] += thought.suits[suit].unit[unit]
    thought.of_standing.count = standing_rows(rules, sight, thought.of_standing.rows)
    note(&thought.of_standing, EACH_END + sight.role)
    add_features(&thought.picture, rows + FOR_PICTURE, &thought.of_standing)
    add_layer(&thought.picture, rows + SUITS_TO_PICTURE, &thought.pooled)
    cut_off(&thought.picture)


cdef void score_carefully(
    int rules, const Layer* rows, const Sight* sight, Choices* choices, Thought* thought
) noexcept nogil:
    cdef Layer shared, in_suit
    cdef Layer* layer
    cdef Layer* verdict
    cdef unsigned suit = 4
    cdef int move
    picture_hand(rules, rows, sight, thought)
    memset(&shared, 0, sizeof(Layer))
    add_features(&shared, rows + FOR_MOVES, &thought.of_standing)
    add_layer(&shared, rows + PICTURE_TO_MOVE, &thought.picture)
    for move in range(choices.count):
        if suit_of(choices.cards[move]) != suit:
            suit, in_suit = suit_of(choices.cards[move]), shared
            add_layer(&in_suit, rows + SUIT_TO_MOVE, &thought.suits[suit])
        layer, verdict = &thought.moves[move], &thought.verdicts[move]
        layer[0], verdict[0] = in_suit, rows[VERDICT_BIAS]
        describe_move(rules, sight, choices.runs[move], choices.cards[move], &thought.of_move[move])
        add_features(layer, rows, &thought.of_move[move])
        cut_off(layer)
        add_layer(verdict, rows + MOVE_TO_VERDICT, layer)
        cut_off(verdict)
        choices.scores[move] = <int>(
            UNITS_PER_POINT
            * (dot(layer, rows + MOVE_TO_SCORE) + dot(verdict, rows + VERDICT_TO_SCORE))
        ) - maxim_cost(rules, sight, choices.runs[move])
