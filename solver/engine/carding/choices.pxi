# A player's moves: the runs of touching cards, each with its habitual card and a score.

ctypedef struct Choices:
    int count
    Cards runs[13]
    unsigned cards[13]  # the one to play from each run
    int scores[13]


cdef inline void list_moves(
    int rules, const Sight* sight, Cards left_out, Choices* choices
) noexcept nogil:
    """The runs of touching cards that the player has, but for those that are `left_out`."""
    cdef Cards run, moves = distinct_moves(sight.legal, sight.gone) & ~left_out
    choices.count = 0
    while moves:
        run = choices.runs[choices.count] = run_from(lowest(moves), sight.legal, sight.gone)
        choices.cards[choices.count] = card_of_run(rules, sight, run)
        choices.scores[choices.count] = 0
        choices.count += 1
        moves &= moves - 1


cdef inline int favourite(const Choices* choices) noexcept nogil:
    cdef int move, best = 0
    for move in range(1, choices.count):
        best = move if choices.scores[move] > choices.scores[best] else best
    return best


cdef void add_signals(
    int rules, const PlayState* state, const Sight* sight, Choices* choices
) noexcept nogil:
    """Where a signal stands in for the lowest card of a suit, the two change scores."""
    cdef Choices quiet = choices[0]
    cdef unsigned signal
    cdef int move, other
    for move in range(quiet.count):
        signal = with_signal(rules, state, sight, quiet.cards[move])
        for other in range(quiet.count if signal != quiet.cards[move] else 0):
            if quiet.runs[other] & bit(signal):
                choices.cards[other] = signal
                choices.scores[move] = quiet.scores[other]
                choices.scores[other] = quiet.scores[move]
