# A bridge hand played out by an asker who has to guess.
#
# The asker imagines layouts that fit what they have seen, and plays the card that loses least in
# those, double dummy. The real layout has no part in that. The other players see every card.

cdef enum:
    MOST_SAMPLES = 64
    STRONG_WISH = 1 << 20

ctypedef struct Guessing:
    Search* search
    const Row* policy
    int rules
    unsigned asker
    unsigned dummy
    int contract
    double worths[14]
    int samples[14]
    Imagination mind


cdef inline int tricks_of_side(const PlayState* state, unsigned seat) noexcept nogil:
    return state.won[seat] + state.won[seat ^ 2]


cdef void rank_moves(
    const Guessing* guessing, const PlayState* state, Choices* choices
) noexcept nogil:
    """Scores that decide between cards that are equal double dummy."""
    cdef Sight sight
    cdef int move, at_stake, rules = guessing.rules
    cdef unsigned card, dummy = guessing.dummy
    cdef Cards suit, one = still_held(state, dummy), other = still_held(state, dummy ^ 2)
    cdef Cards out = cards_out(&guessing.mind, state)
    take_in(rules, state, &sight)
    list_moves(rules, &sight, 0, choices)
    if choices.count == 1:
        return
    score_quickly(rules, guessing.policy, &sight, choices)
    for move in range(choices.count if guessing.asker == dummy ^ 2 else 0):
        card, suit = choices.cards[move], whole_suit(choices.cards[move])
        if not (sight.seat ^ dummy) & 1:
            # The declarer draws trumps, since a ruff may be in none of the layouts imagined.
            suit &= trump_mask(rules)
            if not state.place and 0 < out & suit < top_of((one | other) & suit):
                choices.scores[move] += STRONG_WISH
        elif state.place and suit_of(card) == state.trick.led:
            # The defenders give nothing away: they play low, and leave the suits at stake alone.
            choices.scores[move] = -<int>card
        elif top_tricks_in(one, other, out, suit) < top_tricks_in(one, other, 0, suit):
            at_stake = count_cards((one | other) & suit & honours())
            choices.scores[move] = -STRONG_WISH - 16 * at_stake - <int>(card & 15)


cdef inline int take_favourite(Choices* choices) noexcept nogil:
    cdef int move = favourite(choices)
    choices.scores[move] = INT_MIN
    return move


cdef unsigned least_costly_card(
    Guessing* guessing, const PlayState* state, Choices* choices, Trick* tricks, Imagined* layouts,
    int count, const double* worths,
) noexcept nogil:
    """The first card that gives nothing up in any layout, or else the one that loses least."""
    cdef Search* search = guessing.search
    cdef unsigned card, best = 0, seat = seat_to_play(state)
    cdef int rules = guessing.rules, place = state.place, won = tricks_of_side(state, seat)
    cdef int _, at, turn, total, costly
    cdef int order[MOST_SAMPLES]
    cdef bint is_reached[MOST_SAMPLES]
    cdef double loss, least = 1e30
    for at in range(count):
        change_deal(search)
        total = min(max(layouts[at].tricks, won), won + state.trick.left)
        is_reached[at] = False
        while side_takes(rules, search, &tricks[at], place, seat, total + 1 - won):
            total, is_reached[at] = total + 1, True
        layouts[at].tricks, order[at] = total, at
    for _ in range(choices.count):
        card, loss, costly = choices.cards[take_favourite(choices)], 0, 0
        for turn in range(count):
            at = order[turn]
            if count > 1:
                change_deal(search)
            total = layouts[at].tricks
            while loss < least:
                put_run(rules, &tricks[at], place, bit(card))
                if side_takes(rules, search, &tricks[at], place + 1, seat, total - won):
                    break
                # Only now does it matter whether any other card gets so many.
                if is_reached[at] or side_takes(
                    rules, search, &tricks[at], place, seat, total - won
                ):
                    loss += layouts[at].times * (worths[total] - worths[total - 1])
                    is_reached[at] = True
                else:
                    layouts[at].tricks -= 1
                total -= 1
            is_reached[at] = True
            # A layout that told against one card is likely to tell against the next.
            if total < layouts[at].tricks:
                order[turn], order[costly] = order[costly], at
                costly += 1
            if loss >= least:
                break
        if loss < least:
            best, least = card, loss
        if least == 0:
            break
    return best


cdef bint declarer_can_cash(
    const Guessing* guessing, const PlayState* state, int total
) noexcept nogil:
    cdef unsigned seat = state.trick.seat
    if state.place or guessing.asker != guessing.dummy ^ 2 or (seat ^ guessing.asker) & 1:
        return False
    return is_cashable(
        guessing.rules, state.trick.hand[0], state.trick.hand[2], cards_out(&guessing.mind, state),
        total - tricks_of_side(state, seat),
    )


cdef void drop_idle_choices(const PlayState* state, Cards out, Choices* choices) noexcept nogil:
    """Early on, a small card that is not meant to win the trick may as well be the lowest."""
    cdef int move, kept = 1
    cdef unsigned card
    if not state.place or state.trick.left < FEWEST_TRICKS_FOR_SMALL_CARDS:
        return
    for move in range(1, choices.count):
        card = choices.cards[move]
        if bit(card) & honours() or suit_of(card) != suit_of(choices.cards[kept - 1]) or (
            bit(card) & state.trick.after[state.place - 1].beating
            and (state.place == 3 or count_cards(out & higher_than(card)) < 4)
        ):
            choices.cards[kept], choices.scores[kept] = card, choices.scores[move]
            kept += 1
        else:
            choices.scores[kept - 1] = max(choices.scores[kept - 1], choices.scores[move])
    choices.count = kept


cdef void favour_winners(
    const Guessing* guessing, const PlayState* state, Choices* choices
) noexcept nogil:
    """A declarer with no trick to lose cashes the suits that hold no guess, to count the hands."""
    cdef Cards suit, ours = state.trick.hand[0] | state.trick.hand[2], out = state.trick.all ^ ours
    cdef int move
    for move in range(0 if out & trump_mask(guessing.rules) else choices.count):
        suit = whole_suit(choices.cards[move])
        if bit(choices.cards[move]) > top_of(out & suit) and not (
            ours & suit & honours() & (top_of(out & suit) - 1 if out & suit else 0)
        ):
            choices.scores[move] += STRONG_WISH


cdef unsigned askers_card(
    Guessing* guessing, const PlayState* state, Choices* choices
) noexcept nogil:
    cdef Trick tricks[MOST_SAMPLES]
    cdef PlayState after
    cdef Imagination* mind = &guessing.mind
    cdef int at, left = state.trick.left, most = tricks_of_side(state, guessing.asker) + left
    for at in range(choices.count if state.place == 3 else 0):
        after = state[0]
        play_card(guessing.rules, &after, choices.cards[at])
        if declarer_can_cash(guessing, &after, most):
            return choices.cards[at]
    drop_idle_choices(state, cards_out(mind, state), choices)
    if choices.count == 1:
        return choices.cards[0]
    if not state.place and guessing.asker == guessing.dummy ^ 2:
        if most in (guessing.contract, mind.layouts[0].tricks):
            favour_winners(guessing, state, choices)
    cdef int count = imagine(mind, state, guessing.samples[left])
    for at in range(count):
        lay_out(guessing.rules, mind, state, mind.layouts[at].first, &tricks[at])
    return least_costly_card(guessing, state, choices, tricks, mind.layouts, count, guessing.worths)


cdef unsigned others_card(
    Guessing* guessing, const PlayState* state, Choices* choices, int* expected
) noexcept nogil:
    """The favourite of the best cards, double dummy. `expected` is the asker's side's total."""
    cdef double by_tricks[14]
    cdef Trick trick = state.trick
    cdef bint opposes = (seat_to_play(state) ^ guessing.asker) & 1
    cdef Imagined real = Imagined(0, 13 - expected[0] if opposes else expected[0], 1)
    cdef int total
    for total in range(14):
        by_tricks[total] = total
    cdef unsigned card = least_costly_card(guessing, state, choices, &trick, &real, 1, by_tricks)
    expected[0] = 13 - real.tricks if opposes else real.tricks
    return card


cdef int play_by_guessing(Guessing* guessing, PlayState* state) noexcept nogil:
    """The tricks of the asker's side. A contract that can be cashed counts as made."""
    cdef Choices choices
    cdef unsigned card, seat, asker = guessing.asker
    cdef int total, sure = 0, expected = guessing.mind.layouts[0].tricks
    while state.trick.left and not guessing.search.stopped:
        total = tricks_of_side(state, asker) + state.trick.left
        if declarer_can_cash(guessing, state, total):
            return total
        if not sure and declarer_can_cash(guessing, state, guessing.contract):
            sure = guessing.contract
        seat = seat_to_play(state)
        rank_moves(guessing, state, &choices)
        if choices.count == 1:
            card = choices.cards[0]
        elif seat == asker or seat == guessing.dummy == asker ^ 2:
            card = askers_card(guessing, state, &choices)
        else:
            card = others_card(guessing, state, &choices, &expected)
        if seat == guessing.mind.hidden[0] or seat == guessing.mind.hidden[1]:
            see_hidden_card(&guessing.mind, state, card)
        play_card(guessing.rules, state, card)
    return max(tricks_of_side(state, asker), sure)
