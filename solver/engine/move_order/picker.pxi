# Handing out one node's moves, best first. Scoring costs more than a small search, so late
# in the hand the usual card is tried unscored, and so are the rest if it fails.

cdef enum:
    MOST_TRICKS_FOR_UNSCORED_LEADS = 2
    MOST_TRICKS_FOR_UNSCORED_REPLIES = 8

ctypedef struct Picker:
    Cards legal
    Cards gone
    Cards moves  # the lowest card of each run of touching cards
    Cards untried
    Cards put_off  # until the rest have been tried
    bint follows
    NodeCutoffs cutoffs
    int count  # of scored moves not yet handed out; 0 until they are scored
    int* scored  # each score carries its card in the low six bits


cdef inline void start_picking(
    int rules, Picker* picker, const Trick* trick, int place
) noexcept nogil:
    picker.legal = legal_cards(rules, trick, place)
    picker.follows = place != 0 and picker.legal & suit_mask(trick.led) != 0
    picker.gone = cards_gone(trick, place)
    if is_relaxed(rules, trick):
        if is_free(rules, trick, place):
            picker.legal = free_moves(rules, trick, place)
            # Partner's card may be lowered, so a card that it has beaten may yet win.
            picker.gone = cards_gone(trick, 0)
        picker.legal = cheapest_moves(rules, trick, place, picker.legal, picker.gone)
    picker.untried = picker.legal
    picker.moves = distinct_moves(picker.legal, picker.gone)
    picker.cutoffs = NodeCutoffs(NULL, NULL, NULL)
    picker.count = picker.put_off = 0


cdef inline void pick_again(Picker* picker, Cards cards) noexcept nogil:
    picker.untried = cards
    picker.count = 0


cdef inline bint has_choice(const Picker* picker) noexcept nogil:
    return picker.moves & (picker.moves - 1) != 0


cdef inline bint worth_scoring(const Trick* trick, int place) noexcept nogil:
    if place == 0:
        return trick.left > MOST_TRICKS_FOR_UNSCORED_LEADS
    return trick.left > MOST_TRICKS_FOR_UNSCORED_REPLIES


cdef inline Cards run_holding(const Picker* picker, unsigned card) noexcept nogil:
    return run_from(highest(picker.moves & (2 * bit(card) - 1)), picker.legal, picker.gone)


cdef inline Cards quick_pick(int rules, const Picker* picker) noexcept nogil:
    """The usual card, else a high one to shed in nollspel, and a low one in spel."""
    cdef Cards cards = usual_card(picker.cutoffs) & picker.untried
    cards = cards if cards else picker.untried
    return run_holding(picker, highest(cards) if rules & NOLLSPEL else lowest(cards))


cdef inline Cards score_untried(
    int rules, Order* order, Picker* picker, const Trick* trick, int place
) noexcept nogil:
    """Score the moves, keep all but the best, and return that."""
    cdef Leanings leanings = read_cutoffs(picker.cutoffs, picker.legal)
    cdef Cards run, moves, rest = picker.untried
    cdef const int16_t* by_cutoff
    cdef const int16_t* by_rank = NULL
    cdef unsigned card, suit
    cdef int kind, score, best = INT_MIN, count = 0
    cdef bint free_choice
    while rest:
        suit = suit_of(lowest(rest))
        rest &= ~suit_mask(suit)
        kind = kind_of_move(rules, place, picker.follows, suit)
        by_cutoff = weights_for(rules, order, trick, place) + cutoff_features(trick, kind)
        free_choice = place == 0 or kind == DISCARD
        if free_choice:
            by_rank = free_choice_scores(rules, order, trick, place, suit)
        moves = picker.moves & suit_mask(suit)
        while moves:
            card = lowest(moves)
            moves &= moves - 1
            run = run_from(card, picker.legal, picker.gone)
            if free_choice:
                score = by_rank[card & 15]
            else:
                score = plain_score(rules, order, trick, place, kind, run)
            score = 64 * (score + by_cutoff[cutoff_state(leanings, run)]) + <int>card
            score = score if run & picker.untried else INT_MIN
            picker.scored[count] = min(score, best)
            count += picker.scored[count] != INT_MIN
            best = max(score, best)
    picker.count = count
    return run_from(best & 63, picker.legal, picker.gone)


cdef inline Cards best_scored(Picker* picker) noexcept nogil:
    cdef int i, other, best
    cdef Cards run = 0
    while not run & picker.untried:
        picker.count -= 1
        best = picker.scored[picker.count]
        for i in range(picker.count):
            other = picker.scored[i]
            picker.scored[i] = min(other, best)
            best = max(other, best)
        run = run_from(best & 63, picker.legal, picker.gone)
    return run


cdef inline Cards pick(
    int rules, Order* order, Picker* picker, const Trick* trick, int place
) noexcept nogil:
    """The next run of touching cards to try."""
    cdef Cards run
    if picker.count:
        return best_scored(picker)
    run = quick_pick(rules, picker)
    if not picker.untried & ~run:
        return run
    cdef bint has_usual = usual_card(picker.cutoffs) & picker.legal != 0
    if has_usual and not worth_scoring(trick, place):
        return run
    run = score_untried(rules, order, picker, trick, place)
    if not has_usual:
        make_usual(picker.cutoffs, lowest(run))
    return run


cdef inline Cards rule_out(Picker* picker, Cards run, Proof proof) noexcept nogil:
    """Cross off a run that failed, and what fails with it. Return the cards that this names.

    One card stood for its run, so a proof that names any of them must name them all.
    A proof that names none refutes every other unnamed card of the suit as well.
    """
    cdef bint named = proof & run != 0
    picker.untried &= ~(run if named else whole_suit(lowest(run)) & ~proof)
    return proof | (this_and_higher(lowest(run)) if named else 0)


cdef inline Cards rule_out_freely(
    Picker* picker, Ladder* ladder, Trick* trick, int place, Cards run, Proof proof
) noexcept nogil:
    """The same for a free hand, which may be left with a new card to try."""
    cdef Cards refuted, new
    if not run & ladder.due:
        picker.untried &= runs_from(ladder.due, ladder.held | picker.gone)
        return proof & HOLDS
    refuted = climb(ladder, trick, place, run)
    picker.untried &= ~refuted
    picker.put_off &= ~refuted
    new = ladder.due & ~(picker.untried | picker.put_off)
    if new:
        run = run_from(lowest(new), ladder.held, picker.gone)
        picker.legal |= run
        picker.moves |= new
        pick_again(picker, picker.untried | run)
    return proof
