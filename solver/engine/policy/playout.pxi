# What the policy is for: playing a hand out with hidden cards, and judging how likely a card is.

from libc.math cimport exp


cdef inline int favourite(const Choices* choices) noexcept nogil:
    cdef int move, best = 0
    for move in range(1, choices.count):
        best = move if choices.scores[move] > choices.scores[best] else best
    return best


cdef int play_to_end(int rules, const Row* policy, PlayState* state) noexcept nogil:
    """Let all four play their favourite cards. Return the outcome."""
    cdef Choices choices
    while state.trick.left:
        weigh_moves(rules, policy, state, &choices)
        play_card(rules, state, lowest(choices.runs[favourite(&choices)]))
    return outcome(rules, state)


cdef inline int count_cards(Cards cards) noexcept nogil:
    cdef int suit, count = 0
    for suit in range(4):
        count += count13(holding(cards, suit))
    return count


cdef inline void chances_of(const Choices* choices, double spread, double* chances) noexcept nogil:
    """A move that is `spread` points worse than another is played 1/e times as often."""
    cdef int move, top = choices.scores[favourite(choices)]
    cdef double total = 0
    for move in range(choices.count):
        chances[move] = exp((choices.scores[move] - top) / (spread * UNITS_PER_POINT))
        total += chances[move]
    for move in range(choices.count):
        chances[move] /= total


cdef double chance_of_card(
    int rules, const Row* policy, const PlayState* state, unsigned card, double spread, double slips
) noexcept nogil:
    """How often a sensible player plays this card, if a share of their cards are random slips."""
    cdef Choices choices
    cdef double chances[13]
    cdef double meant = 0
    cdef int move
    weigh_moves(rules, policy, state, &choices)
    chances_of(&choices, spread, chances)
    for move in range(choices.count):
        if choices.runs[move] & bit(card):
            meant = chances[move] / count_cards(choices.runs[move])
    cdef Cards legal = legal_cards(rules, &state.trick, state.place)
    return (1 - slips) * meant + slips / count_cards(legal)
