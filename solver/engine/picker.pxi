# Handing out one node's moves, best first. Scoring costs more than a small search, so near the
# end of the hand the usual card is tried unscored, and so are the rest if it fails.

cdef enum:
    MOST_TRICKS_FOR_UNSCORED_LEADS = 4
    MOST_TRICKS_FOR_UNSCORED_REPLIES = 6

ctypedef struct Picker:
    Cards legal
    Cards gone
    Cards moves
    Cards untried
    bint several
    NodeHabits habits
    int count  # of scored moves not yet handed out
    int scored[13]


cdef inline void start_picking(Picker* picker, const Trick* trick, int place) noexcept nogil:
    picker.legal = picker.untried = legal_cards(trick, place)
    picker.gone = beaten_cards(trick, place)
    picker.moves = distinct_moves(picker.legal, picker.gone)
    picker.several = picker.moves & (picker.moves - 1) != 0
    picker.count = 0


cdef inline bint worth_scoring(const Trick* trick, int place) noexcept nogil:
    if place == 0:
        return trick.left > MOST_TRICKS_FOR_UNSCORED_LEADS
    return trick.left > MOST_TRICKS_FOR_UNSCORED_REPLIES


cdef inline int move_holding(const Picker* picker, Cards card) noexcept nogil:
    return highest(picker.moves & (2 * card - 1))


cdef inline int best_untried(
    int rules, const int16_t* weights, Picker* picker, const Trick* trick, int place
) noexcept nogil:
    cdef int card
    if picker.count == 0:
        # Two calls, so that each is compiled for its own kind of move.
        if picker.habits.follows:
            picker.count = score_moves(
                rules, weights, trick, place, True, picker.moves, picker.habits, picker.scored
            )
        else:
            picker.count = score_moves(
                rules, weights, trick, place, False, picker.moves, picker.habits, picker.scored
            )
    while True:
        card = take_best(picker.scored, picker.count)
        picker.count -= 1
        if picker.untried & run_from(card, picker.legal, picker.gone):
            return card


cdef inline int first_move(
    int rules, const int16_t* weights, Habits* habits, Picker* picker, const Trick* trick, int place
) noexcept nogil:
    cdef Cards usual
    cdef int card
    if not picker.several:
        return lowest(picker.moves)
    picker.habits = find_habits(habits, trick, place, picker.legal)
    usual = usual_card(picker.habits, trick, picker.legal)
    if usual and not worth_scoring(trick, place):
        return move_holding(picker, usual)
    card = best_untried(rules, weights, picker, trick, place)
    if not usual:
        make_usual(picker.habits, trick, card)
    return card


cdef inline int next_move(
    int rules, const int16_t* weights, Picker* picker, const Trick* trick, int place
) noexcept nogil:
    if picker.count or worth_scoring(trick, place):
        return best_untried(rules, weights, picker, trick, place)
    # Nollspel sheds high cards, and spel saves them.
    return move_holding(
        picker, bit(highest(picker.untried) if rules & NOLLSPEL else lowest(picker.untried))
    )
