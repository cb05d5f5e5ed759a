# The search: null-window alpha-beta with partition search.
#
# Every function here answers one question about a trick: can the leader's side gain `need` of
# the `left` tricks? The Proof that comes back also names the top cards whose ranks the answer
# rests on. It holds for every position with the same suit lengths and the same owners of those.
# In spel it may be asked of the relaxed game (relaxed.pxi), which is smaller.
# Once `search.stopped` is set, answers mean nothing and are not stored.

ctypedef struct Search:
    Writer writer
    uint64_t nodes
    uint64_t next_poll
    uint64_t polls
    bint stopped
    bint shares_work
    bint seeks_squeezes  # see `reaches`
    unsigned loser  # a seat of the side that the last relaxed proof went against
    uint8_t breadth[14][4]  # an estimate tries this many moves, by tricks left and place; 0: all
    void* owner
    Order order
    Plans plans

cdef enum:
    NODES_BETWEEN_POLLS = 4096
    # With fewer, the search that they might save costs less than two more look-ups.
    FEWEST_TRICKS_FOR_OTHER_NEEDS = 5

cdef enum Effort:
    LOOK = 1  # at the bounds and the table
    SEARCH = 2
    LOOK_THEN_SEARCH = 3


cdef void start_afresh(Search* search) noexcept nogil:
    """Forget all that belongs to one deal."""
    empty_table(search.writer.table)
    search.seeks_squeezes = False
    memset(&search.order.cutoffs, 0, sizeof(Cutoffs))
    memset(search.order.known, 0, sizeof(search.order.known))
    forget_plans(&search.plans)


cdef inline Proof look(int rules, Search* search, const Trick* trick) noexcept nogil:
    """Answer without searching, or return UNKNOWN."""
    cdef Table* table = search.writer.table
    cdef uint64_t key = position_key(rules, trick)
    if trick.left == 1 and not is_relaxed(rules, trick):
        return last_trick(rules, trick)
    # Send for the table's slot now, and count sure tricks while it is on its way.
    prefetch(table.index + home_slot(table, key))
    cdef Proof proof = settle_by_bounds(rules, &search.plans, trick)
    if proof == UNKNOWN:
        proof = look_up(rules, table, &search.plans, key, trick)
    if is_relaxed(rules, trick):
        return proof
    if proof == UNKNOWN and trick.left >= FEWEST_TRICKS_FOR_OTHER_NEEDS:
        proof = look_up_beside(rules, table, &search.plans, key, trick)
    return proof


cdef Proof search_trick(RulesTag* tag, Search* search, Trick* trick) noexcept nogil:
    """Try the leads, and keep the proof."""
    cdef uint64_t key
    if search.nodes >= search.next_poll:
        search.next_poll = search.nodes + NODES_BETWEEN_POLLS
        allow_upkeep(&search.writer)
        poll(search)
    if search.stopped:
        return 0
    cdef Proof proof = UNKNOWN
    if may_relax(tag_value(tag), search, trick):
        proof = prove_either(tag_value(tag), search, trick, 0, True)
    if proof == UNKNOWN:
        proof = choose(tag, <Tag0*>NULL, search, trick)
    if not tag_value(tag) & NOLLSPEL:
        # Only the trick bounds ever name these.
        proof = these_and_higher(proof & trick.all & ~implied_cards(trick)) | (proof & HOLDS)
    if is_relaxed(tag_value(tag), trick) and is_proved(trick, proof):
        # The free side's cards could be lowered anyway, so the names may end with the prover's.
        proof = these_and_higher(proof & trick.all & ~free_cards(trick)) | (proof & HOLDS)
    if not search.stopped:
        key = position_key(tag_value(tag), trick)
        observe_store(search, key)
        remember(tag_value(tag), &search.writer, &search.plans, key, trick, proof)
    return proof


cdef inline Proof choose(
    RulesTag* tag, PlaceTag* place_tag, Search* search, Trick* trick
) noexcept nogil:
    """Look for a card that gets the player at this place the answer that their side wants."""
    cdef int rules = tag_value(tag), place = tag_value(place_tag)
    cdef Proof proof, failures = 0, wanted = HOLDS if on_leaders_side(rules, trick, place) else 0
    cdef Cards run
    cdef int scored[13]
    cdef Picker picker
    cdef Ladder ladder
    cdef bint has_freedom = is_free(rules, trick, place)

    # 1. List the moves. A run of touching cards is one move.
    search.nodes += 1
    start_picking(rules, &picker, trick, place)
    start_ladder(rules, &ladder, trick, place)
    picker.scored = scored
    cdef bint several = has_choice(&picker)
    cdef Effort effort = LOOK if place == 3 and several else LOOK_THEN_SEARCH
    cdef bint shared = place < 2 and search.shares_work and trick.left >= FEWEST_TRICKS_SHARED
    cdef bint may_wait = False
    cdef int failed = 0
    if several:
        observe_node(rules, search, trick, place)
        picker.cutoffs = find_cutoffs(&search.order.cutoffs, trick, place, picker.follows)

    while True:
        # 2. Play the most promising. The last player first goes through them all without
        # searching, since the table often knows of one that works. Once one move has failed,
        # the others leave for last any move that another thread is working on.
        if not several:
            run = picker.untried
        elif effort == LOOK:
            run = quick_pick(rules, &picker)
        else:
            run = pick(rules, &search.order, &picker, trick, place)
        put_move(rules, trick, place, run)
        if has_freedom:
            set_floor(&ladder, trick, place, run)
        if shared and not claim(search.writer.table, trick, place) and may_wait:
            proof = UNKNOWN
        else:
            proof = carry_on(tag, place_tag, search, trick, effort)
            if shared:
                release(search.writer.table, trick, place)
                may_wait = effort != SEARCH

        # 3. One move that works settles the node. One that fails may take others with it.
        if place != 2 and proof == UNKNOWN:
            picker.put_off |= run
            picker.untried &= ~run
        elif proof & HOLDS == wanted:
            if several:
                note_cutoff(picker.cutoffs, picker.legal, run)
            if rules & SOLO and place:
                proof |= ranks_behind_duty(trick, place, proof, True)
            return proof
        elif has_freedom:
            failures |= rule_out_freely(&picker, &ladder, trick, place, run, proof)
        else:
            failures |= rule_out(&picker, run, proof)
            failed += effort != LOOK
            if effort != LOOK and failed == search.breadth[trick.left][place]:
                return failures

        # 4. If every move fails, it is for all their reasons together.
        if not picker.untried:
            if not picker.put_off:
                if has_freedom:
                    trick.ceilings[0] = ladder.partners_ceilings
                    if may_be_void(rules, trick, place):
                        return try_void(rules, search, trick, place, failures)
                if rules & SOLO and place:
                    failures |= ranks_behind_duty(trick, place, failures, False)
                return failures
            pick_again(&picker, picker.put_off)
            picker.put_off, effort, may_wait = 0, SEARCH, False


cdef Proof try_void(
    int rules, Search* search, Trick* trick, int place, Proof proved
) noexcept nogil:
    """The prover wins if this free hand follows suit. It must also win if the hand can ruff."""
    cdef Trick shorter = trick[0]
    discard_led_suit(&shorter, place)
    cdef Proof proof = resume(rules, search, &shorter, place)
    trick.ceilings[0] |= shorter.ceilings[0]
    return proof | proved if is_proved(trick, proof) else proof


cdef inline Proof carry_on(
    RulesTag* tag, PlaceTag* place_tag, Search* search, Trick* trick, Effort effort
) noexcept nogil:
    if PlaceTag is Tag0:
        return choose(tag, <Tag1*>NULL, search, trick)
    elif PlaceTag is Tag1:
        return choose(tag, <Tag2*>NULL, search, trick)
    elif PlaceTag is Tag2:
        return choose(tag, <Tag3*>NULL, search, trick)
    else:
        return finish_trick(tag, search, trick, effort)


cdef inline Proof finish_trick(
    RulesTag* tag, Search* search, Trick* trick, Effort effort
) noexcept nogil:
    cdef int rules = tag_value(tag), winner = trick.after[3].winner
    cdef bint free_wins = is_free(rules, trick, winner)
    cdef Proof proof = go_on(tag, search, trick, winner, effort)
    if proof == UNKNOWN:
        return proof
    if is_relaxed(rules, trick):
        trick.ceilings[0] = trick.ceilings[1] = 0 if free_wins else bit(trick.after[3].best)
        if free_wins and is_proved(trick, proof):
            return try_upsets(tag, search, trick, effort, proof) if beaten_in_suit(trick) else proof
    # Once the question is settled, it does not matter which partner won.
    if is_settled(rules, trick, winner) and not was_contested(rules, trick):
        return proof
    return proof | deciding_ranks(trick)


cdef Proof try_upsets(
    RulesTag* tag, Search* search, Trick* trick, Effort effort, Proof proved
) noexcept nogil:
    """The prover can afford to lose this trick. It must also win if the best card is lowered."""
    cdef Upsets upsets = list_upsets(trick)
    cdef Proof proof
    cdef int upset
    for upset in range(upsets.count):
        proof = go_on(tag, search, trick, upsets.winners[upset], effort)
        if proof == UNKNOWN:
            return proof
        if not is_proved(trick, proof):
            return proof | deciding_ranks(trick)
        proved |= proof
    return proved | upsets.names


cdef inline bint is_settled(int rules, const Trick* trick, int winner) noexcept nogil:
    return not 0 < trick.need - leaders_side_gains(rules, trick, winner) < trick.left


cdef inline Proof go_on(
    RulesTag* tag, Search* search, const Trick* trick, int winner, Effort effort
) noexcept nogil:
    """The answer once this place has won the trick."""
    cdef int rules = tag_value(tag)
    cdef int need = trick.need - leaders_side_gains(rules, trick, winner)
    cdef Trick following
    if is_settled(rules, trick, winner):
        return HOLDS * <Proof>(need <= 0)

    # If the lead changes sides, so does the question: can they keep us below our need?
    cdef bint turned = not on_leaders_side(rules, trick, winner)
    start_next_trick(rules, trick, winner, &following)
    following.need = trick.left - need if turned else need
    following.free_side, following.puts_off = trick.free_side, trick.puts_off
    if turned and is_relaxed(rules, trick):
        following.free_side ^= LEADERS_FREE ^ OTHERS_FREE
    cdef Proof proof = look(rules, search, &following) if effort & LOOK else UNKNOWN
    if proof == UNKNOWN:
        if not effort & SEARCH:
            return UNKNOWN
        proof = search_trick(tag, search, &following)
    return proof ^ HOLDS * <Proof>turned


cdef inline Proof last_trick(int rules, const Trick* trick) noexcept nogil:
    cdef Cards trumps = trick.all & trump_mask(rules)
    cdef Cards rivals = trumps if trumps else trick.all & whole_suit(lowest(trick.hand[0]))
    cdef unsigned best = highest(rivals)
    cdef int place, winner = 0
    for place in range(1, 4):
        winner += place * (trick.hand[place] == bit(best))
    cdef Cards ranks = this_and_higher(best) if rivals != bit(best) else 0
    return ranks | HOLDS * <Proof>leaders_side_gains(rules, trick, winner)


cdef Proof resume_as(RulesTag* tag, Search* search, Trick* trick, int place) noexcept nogil:
    cdef Proof proof
    if place == 0:
        proof = look(tag_value(tag), search, trick)
        return search_trick(tag, search, trick) if proof == UNKNOWN else proof
    if place == 1:
        return choose(tag, <Tag1*>NULL, search, trick)
    if place == 2:
        return choose(tag, <Tag2*>NULL, search, trick)
    if place == 3:
        return choose(tag, <Tag3*>NULL, search, trick)
    return finish_trick(tag, search, trick, LOOK_THEN_SEARCH)


cdef Proof resume(int rules, Search* search, Trick* trick, int place) noexcept nogil:
    """Search a trick that has `place` cards on the table, with 0 < need <= left."""
    if rules == 0:
        return resume_as(<Tag0*>NULL, search, trick, place)
    if rules == 1:
        return resume_as(<Tag1*>NULL, search, trick, place)
    if rules == 2:
        return resume_as(<Tag2*>NULL, search, trick, place)
    if rules == 3:
        return resume_as(<Tag3*>NULL, search, trick, place)
    return resume_as(<Tag5*>NULL, search, trick, place)
