# The compiled half of train_policy.py. It includes the engine, so it learns with the very
# features and the very arithmetic that hints use.

include "seated.pxi"
include "descent.pxi"

cdef enum:
    DEALS_IN_STEP = 60

LARGE_SHAPE, KEPT_ROWS, FIRST_LAYER_ROW = (TRAINED_ROWS, WIDE), LARGE_ROWS, SUITS_TO_PICTURE

# Moves count in proportion to how often a careless player would choose them. Those that count
# for less than SELDOM of the best are played out only now and then.
cdef double LEARNING_SPREAD = 0.25, LEARNING_SLIPS = 0.04, SELDOM = 0.5
cdef double PLAYING_SPREAD = 0.03, PLAYING_SLIPS = 0.015
# The small network's lessons are free of noise, so this share of them is enough.
cdef double PASSED_ON = 0.5
cdef float WEIGHT_DECAY = 0.04

ctypedef struct Session:
    int rules
    Small small
    Large large
    uint64_t luck
    const Setting* setting
    Person people[4]


cdef double payoff(
    int rules, const PlayState* end, unsigned seat, const Setting* setting
) noexcept nogil:
    cdef double total = 0
    cdef int other
    if not rules & SOLO:
        return (-1 if seat & 1 else 1) * setting.points[first_sides_tricks(rules, end)]
    for other in range(4):
        total += setting.points[14 * other + end.won[other]]
    return (4 * setting.points[14 * seat + end.won[seat]] - total) / 3


cdef inline unsigned quick_card_of(Session* session, const PlayState* state) noexcept nogil:
    """Luck goes by the hand alone, so that the playouts of different moves share it."""
    cdef const Person* person = &session.people[seat_to_play(state)]
    if person.kind == COMPUTER:
        return quick_card(session.rules, session.small.rows, state)
    return person_plays(
        session.rules, session.small.rows, person, state, state.trick.hand[state.place]
    )


cdef double points_after(Session* session, const PlayState* state, unsigned card) noexcept nogil:
    cdef PlayState after = state[0]
    cdef int rules = session.rules
    play_card(rules, &after, card)
    while after.trick.left:
        play_card(rules, &after, quick_card_of(session, &after))
    return payoff(rules, &after, seat_to_play(state), session.setting)


cdef int share_out(
    Session* session, const Choices* choices, double seldom, double* shares
) noexcept nogil:
    """How much each move counts in this lesson. Return how many count at all."""
    cdef int move, count = 0, top = choices.scores[favourite(choices)]
    for move in range(choices.count):
        shares[move] = LEARNING_SLIPS + exp(
            (choices.scores[move] - top) / (LEARNING_SPREAD * UNITS_PER_POINT)
        )
        if shares[move] < seldom:
            shares[move] = seldom * (fraction(&session.luck) * seldom < shares[move])
        count += shares[move] > 0
    return count


cdef void centre(int count, const double* shares, double* errors) noexcept nogil:
    """Only the differences between moves matter."""
    cdef double common = 0, total = 0
    cdef int move
    for move in range(count):
        common += shares[move] * errors[move]
        total += shares[move]
    for move in range(count):
        errors[move] = shares[move] / total * (errors[move] - common / total)


cdef bint try_moves(
    Session* session, const PlayState* state, const Sight* sight, const Choices* choices,
    double* errors,
) noexcept nogil:
    """Play the moves out, and set their scores against their points. False if one is clear."""
    cdef Choices quick = choices[0]
    cdef double shares[13]
    cdef int move, rules = session.rules
    cdef Cards unhabitual = unhabitual_cards(rules, sight)
    # Odd small cards are many and much alike.
    for move in range(choices.count):
        quick.scores[move] -= UNITS_PER_POINT // 4 * (choices.runs[move] & unhabitual != 0)
    if share_out(session, &quick, SELDOM, shares) < 2:
        return False
    for move in range(choices.count):
        errors[move] = choices.scores[move] + maxim_cost(rules, sight, choices.runs[move])
        errors[move] /= UNITS_PER_POINT
        if shares[move]:
            errors[move] -= points_after(
                session, state, with_signal(rules, state, sight, choices.cards[move])
            )
    centre(choices.count, shares, errors)
    return True


cdef void pass_on(Session* session, const Sight* sight, const Choices* careful) noexcept nogil:
    """Bring the small network's scores nearer to the large one's."""
    cdef Choices quick, either
    cdef double shares[13]
    cdef double errors[13]
    cdef int move, same = 0
    weigh_usual_moves(session.rules, session.small.rows, sight, &quick)
    if quick.count < 2:
        return
    either = quick
    cdef int quick_top = quick.scores[favourite(&quick)], top = careful.scores[favourite(careful)]
    for move in range(quick.count):
        while careful.runs[same] != quick.runs[move]:
            same += 1
        errors[move] = <double>(quick.scores[move] - careful.scores[same]) / UNITS_PER_POINT
        either.scores[move] = max(quick.scores[move] - quick_top, careful.scores[same] - top)
    share_out(session, &either, 0, shares)
    centre(quick.count, shares, errors)
    teach_small(session.rules, &session.small, sight, &quick, errors)


cdef unsigned draw_card(Session* session, const Choices* choices) noexcept nogil:
    cdef double chances[13]
    cdef double luck = fraction(&session.luck)
    cdef int move = 0
    chances_of(choices, PLAYING_SPREAD, chances)
    for move in range(choices.count):
        luck -= chances[move] + PLAYING_SLIPS * (1.0 / choices.count - chances[move])
        if luck < 0:
            break
    return choices.cards[move]


cdef unsigned learn_and_play(Session* session, const PlayState* state) noexcept nogil:
    cdef Sight sight
    cdef Choices choices
    cdef Thought thought
    cdef double errors[13]
    cdef int rules = session.rules
    take_in(rules, state, &sight)
    list_moves(rules, &sight, 0, &choices)
    if choices.count > 1 and rules & SOLO:
        score_quickly(rules, session.small.rows, &sight, &choices)
        if try_moves(session, state, &sight, &choices, errors):
            teach_small(rules, &session.small, &sight, &choices, errors)
    elif choices.count > 1:
        score_carefully(rules, session.large.rows, &sight, &choices, &thought)
        if try_moves(session, state, &sight, &choices, errors):
            teach_large(rules, &session.large, state, &sight, &choices, &thought, errors)
        if fraction(&session.luck) < PASSED_ON:
            pass_on(session, &sight, &choices)
    return with_signal(rules, state, &sight, draw_card(session, &choices))


def small_shape(int rules):
    return policy_rows(rules), ROW_WIDTH


def train(
    int rules, const Setting[::1] settings, float[:, ::1] precise, int16_t[:, ::1] rows,
    float[::1] squares, float small_rate, float[:, :, ::1] large, float large_rate,
    uint64_t seed,
):
    """Learn from every choice of a COMPUTER in these deals. `large` has a `Large`'s arrays."""
    cdef Session session
    cdef PlayState state
    cdef Py_ssize_t deal
    cdef int seat, kind
    session.rules, session.luck = rules, seed
    session.small = Small(<Row*>&rows[0, 0], <Slope*>&precise[0, 0], &squares[0], small_rate)
    session.large = Large(
        <Layer*>&large[0, 0, 0], <Layer*>&large[1, 0, 0], <Layer*>&large[2, 0, 0],
        <Layer*>&large[3, 0, 0], large_rate,
    )
    with nogil:
        for deal in range(settings.shape[0]):
            session.setting = &settings[deal]
            begin(rules, &state, session.setting)
            for seat in range(4):
                kind = session.setting.kinds[seat]
                draw_person(rules, kind, next_luck(&session.luck), &session.people[seat])
            while state.trick.left > 1:
                if session.people[seat_to_play(&state)].kind == COMPUTER:
                    play_card(rules, &state, learn_and_play(&session, &state))
                else:
                    play_card(rules, &state, quick_card_of(&session, &state))
            if (deal + 1) % DEALS_IN_STEP == 0 and not rules & SOLO:
                step_large(&session.large, WEIGHT_DECAY)
