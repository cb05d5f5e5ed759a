# Playing a hand out with hidden cards.

from libc.math cimport exp


cdef inline unsigned quick_card(
    int rules, const Row* policy, const PlayState* state
) noexcept nogil:
    cdef Sight sight
    cdef Choices choices
    cdef Cards legal = legal_cards(rules, &state.trick, state.place)
    if not legal & (legal - 1):
        return lowest(legal)
    take_in(rules, state, &sight)
    weigh_usual_moves(rules, policy, &sight, &choices)
    return with_signal(rules, state, &sight, choices.cards[favourite(&choices)])


cdef unsigned careful_card(int rules, const Layer* large, const PlayState* state) noexcept nogil:
    """The large network's favourite."""
    cdef Sight sight
    cdef Choices choices
    cdef Thought thought
    take_in(rules, state, &sight)
    list_moves(rules, &sight, 0, &choices)
    if choices.count > 1:
        score_carefully(rules, large, &sight, &choices, &thought)
    return with_signal(rules, state, &sight, choices.cards[favourite(&choices)])


cdef int play_to_end(int rules, const Row* policy, PlayState* state) noexcept nogil:
    """Let all four play the small network's favourite cards. Return the outcome."""
    while state.trick.left:
        play_card(rules, state, quick_card(rules, policy, state))
    return outcome(rules, state)


cdef inline void chances_of(const Choices* choices, double spread, double* chances) noexcept nogil:
    """A move that is `spread` points worse than another is played 1/e times as often."""
    cdef int move, top = choices.scores[favourite(choices)]
    cdef double total = 0
    for move in range(choices.count):
        chances[move] = exp((choices.scores[move] - top) / (spread * UNITS_PER_POINT))
        total += chances[move]
    for move in range(choices.count):
        chances[move] /= total
