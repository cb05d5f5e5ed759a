# The search: null-window alpha-beta with partition search.
#
# Every function here answers one question about a trick: can the leader's side gain `need` of
# the `left` tricks? The Proof that comes back also names the top cards whose ranks the answer
# rests on. It holds for every position with the same suit lengths and the same owners of those.
# Once `search.stopped` is set, answers mean nothing and are not stored.

ctypedef struct Search:
    Writer writer
    const int16_t* weights
    uint64_t nodes
    uint64_t next_poll
    uint64_t polls
    bint stopped
    void* owner
    Habits habits

cdef enum:
    NODES_BETWEEN_POLLS = 4096


cdef Proof start_trick(RulesTag* tag, Search* search, Trick* trick) noexcept nogil:
    cdef int rules = tag_value(tag)
    cdef Table* table = search.writer.table
    cdef uint64_t key = position_key(trick)
    cdef Proof proof = 0

    # 1. Send for the table's slot now, and count sure tricks while it is on its way.
    prefetch(table.index + home_slot(table, key))
    if settled_by_bounds(rules, trick, &proof):
        return proof

    # 2. An earlier proof may cover this position.
    if look_up(table, key, trick, &proof):
        return proof

    # 3. Now and then, see whether to stop.
    if search.nodes >= search.next_poll:
        search.next_poll = search.nodes + NODES_BETWEEN_POLLS
        allow_upkeep(&search.writer)
        poll(search)

    # 4. Try the leads, and keep the proof.
    inherit_names(trick)
    proof = choose(tag, <Tag0*>NULL, search, trick)
    if not search.stopped:
        observe_store(search, key)
        remember(&search.writer, key, trick, proof)
    return proof


cdef Proof choose(RulesTag* tag, PlaceTag* place_tag, Search* search, Trick* trick) noexcept nogil:
    """Look for a card that gets the player at this place the answer that their side wants."""
    cdef int rules = tag_value(tag), place = tag_value(place_tag), card
    cdef Proof proof, failures = 0, wanted = HOLDS if on_leaders_side(place) else 0
    cdef Cards run
    cdef Picker picker

    # 1. Take the moves in order. A run of touching cards is one move.
    search.nodes += 1
    start_picking(&picker, trick, place)
    observe_node(rules, search, trick, place)
    card = first_move(rules, search.weights, &search.habits, &picker, trick, place)
    while True:
        run = run_from(card, picker.legal, picker.gone)
        put_run(rules, trick, place, run)
        if PlaceTag is Tag0:
            proof = choose(tag, <Tag1*>NULL, search, trick)
        elif PlaceTag is Tag1:
            proof = choose(tag, <Tag2*>NULL, search, trick)
        elif PlaceTag is Tag2:
            proof = choose(tag, <Tag3*>NULL, search, trick)
        else:
            proof = finish_trick(tag, search, trick)

        # 2. One move that works settles the node.
        if proof & HOLDS == wanted:
            if picker.several:
                note_cutoff(picker.habits, trick, picker.moves, card)
            return proof

        # 3. One card stood for its run, so a proof that names any of them must name them all.
        # A proof that names none refutes every other unnamed card of the suit as well.
        picker.untried &= ~run
        if proof & run:
            proof |= this_and_higher(card)
        else:
            picker.untried &= proof | ~suit_mask(suit_of(card))
        failures |= proof

        # 4. If every move fails, it is for all their reasons together.
        if not picker.untried or search.stopped:
            return failures
        card = next_move(rules, search.weights, &picker, trick, place)


cdef inline Proof finish_trick(RulesTag* tag, Search* search, const Trick* trick) noexcept nogil:
    cdef int rules = tag_value(tag), winner = trick.winner[3]
    cdef int need = trick.need - leaders_side_gains(rules, winner)
    cdef Trick following
    cdef Proof proof
    if need <= 0 or need >= trick.left:
        return (deciding_ranks(trick) if was_contested(trick) else 0) | <Proof>(need <= 0)

    # If the lead changes sides, so does the question: can they keep us below our need?
    cdef bint turned = not on_leaders_side(winner)
    gather_trick(trick, &following)
    following.need = trick.left - need if turned else need
    if following.left == 1:
        proof = last_trick(rules, &following)
    else:
        proof = start_trick(tag, search, &following)
    return (ranks_before_trick(trick, proof) | deciding_ranks(trick)) ^ <Proof>turned


cdef inline Proof last_trick(int rules, const Trick* trick) noexcept nogil:
    cdef int best = 15 if trick.all & trump_mask(rules) else lowest(trick.hand[0]) | 15
    cdef int winner = ((trick.odd >> best) & 1) + 2 * ((trick.far >> best) & 1)
    return (trick.all << 1) & bit(best) | <Proof>leaders_side_gains(rules, winner)


cdef Proof resume_as(RulesTag* tag, Search* search, Trick* trick, int place) noexcept nogil:
    if place == 0:
        return start_trick(tag, search, trick)
    if place == 1:
        return choose(tag, <Tag1*>NULL, search, trick)
    if place == 2:
        return choose(tag, <Tag2*>NULL, search, trick)
    if place == 3:
        return choose(tag, <Tag3*>NULL, search, trick)
    return finish_trick(tag, search, trick)


cdef Proof resume(int rules, Search* search, Trick* trick, int place) noexcept nogil:
    """Search a trick that has `place` cards on the table, with 0 < need <= left."""
    cdef Proof proof
    if rules == 0:
        proof = resume_as(<Tag0*>NULL, search, trick, place)
    elif rules == 1:
        proof = resume_as(<Tag1*>NULL, search, trick, place)
    elif rules == 2:
        proof = resume_as(<Tag2*>NULL, search, trick, place)
    else:
        proof = resume_as(<Tag3*>NULL, search, trick, place)
    return proof
