# A bridge hand played out by an asker who has to guess.
#
# The asker imagines layouts that fit what they have seen, and plays the card that loses least in
# those, double dummy. The real layout has no part in that. The other players see every card.

cdef enum:
    MOST_IMAGINED = 256
    MOST_SAMPLES = 64
    SMALL_RANKS = 0x00FF
    # So early, one small card in a hidden hand is as good as another.
    FEWEST_TRICKS_FOR_SMALL_CARDS = 7
    STRONG_WISH = 1 << 20

ctypedef struct Imagined:
    Cards first  # what the first of the two hidden hands still holds
    int tricks  # a guess at the total of the side that is to play

ctypedef struct Guessing:
    Search* search
    const Row* policy
    int rules
    unsigned asker
    unsigned dummy
    unsigned hidden[2]
    Cards lacks[4]
    Cards taken_to_lack[4]  # until the play shows otherwise
    double worths[14]
    int samples[14]
    uint64_t luck
    int count
    Imagined layouts[MOST_IMAGINED]


cdef inline Cards still_held(const PlayState* state, unsigned seat) noexcept nogil:
    cdef Cards on_table = state.trick.after[state.place - 1].played if state.place else 0
    return state.trick.hand[(seat - state.trick.seat) & 3] & ~on_table


cdef inline Cards cards_out(const Guessing* guessing, const PlayState* state) noexcept nogil:
    return still_held(state, guessing.hidden[0]) | still_held(state, guessing.hidden[1])


cdef inline int tricks_of_side(const PlayState* state, unsigned seat) noexcept nogil:
    return state.won[seat] + state.won[seat ^ 2]


cdef void see_hidden_card(Guessing* guessing, const PlayState* state, unsigned card) noexcept nogil:
    """Keep the layouts in which that hand could play the card, or one that is as good."""
    cdef Cards out = cards_out(guessing, state), gone = cards_gone(&state.trick, state.place)
    cdef Cards hand, stand_in, first, walls = ~(out | gone) & lower_than(card)
    cdef Cards alike = run_from(highest(walls) + 1 if walls else card & 48, out, gone)
    cdef Cards small = SMALL_RANKS * LANE_ONES & whole_suit(card)
    cdef Cards led = suit_mask(state.trick.led) & ~whole_suit(card) if state.place else 0
    cdef bint is_first = seat_to_play(state) == guessing.hidden[0]
    cdef int at, kept = 0
    if small & bit(card) and state.trick.left >= FEWEST_TRICKS_FOR_SMALL_CARDS:
        alike |= small
    for at in range(guessing.count):
        first = guessing.layouts[at].first
        hand = first if is_first else out ^ first
        stand_in = hand & bit(card) if hand & bit(card) else bottom_of(hand & alike)
        if stand_in and not hand & led:
            hand ^= stand_in
            guessing.layouts[kept].first = hand if is_first else out ^ bit(card) ^ hand
            guessing.layouts[kept].tricks = guessing.layouts[at].tricks
            kept += 1
    guessing.count = kept


cdef void imagine_more(Guessing* guessing, const PlayState* state, int count) noexcept nogil:
    """Deal the hidden cards at random, within the voids."""
    cdef Cards card, free, first, out = cards_out(guessing, state)
    cdef Cards lacks[2]
    cdef int hand, suit, room, size = count_cards(still_held(state, guessing.hidden[0]))
    for hand in range(2):
        lacks[hand] = guessing.lacks[guessing.hidden[hand]] & out
        for suit in range(4):
            if state.suits[suit].voids >> guessing.hidden[hand] & 1:
                lacks[hand] |= out & suit_mask(suit)
    for hand in range(2):
        card = guessing.taken_to_lack[guessing.hidden[hand]] & out & ~lacks[1 - hand]
        if count_cards(lacks[hand] | card) <= (size if hand else count_cards(out) - size):
            lacks[hand] |= card
    while guessing.count < count:
        first, free = lacks[1], out & ~lacks[0] & ~lacks[1]
        room = size - count_cards(first)
        while room:
            card = bottom_of(free)
            if fraction(&guessing.luck) * count_cards(free) < room:
                first |= card
                room -= 1
            free ^= card
        guessing.layouts[guessing.count] = Imagined(first, guessing.layouts[0].tricks)
        guessing.count += 1


cdef void lay_out(
    const Guessing* guessing, const PlayState* state, Cards first, Trick* trick
) noexcept nogil:
    cdef PlayState imagined = state[0]
    cdef Cards hands[4]
    cdef unsigned seat
    for seat in range(4):
        hands[seat] = state.trick.hand[(seat - state.trick.seat) & 3]
    cdef Cards out = cards_out(guessing, state)
    hands[guessing.hidden[0]] = hands[guessing.hidden[0]] & ~out | first
    hands[guessing.hidden[1]] = hands[guessing.hidden[1]] & ~out | out ^ first
    deal_into(guessing.rules, &imagined, hands)
    trick[0] = imagined.trick


cdef void rank_moves(
    const Guessing* guessing, const PlayState* state, Choices* choices
) noexcept nogil:
    """Scores that decide between cards that are equal double dummy."""
    cdef Sight sight
    cdef int move, at_stake, rules = guessing.rules
    cdef unsigned card, dummy = guessing.dummy
    cdef Cards suit, one = still_held(state, dummy), other = still_held(state, dummy ^ 2)
    cdef Cards out = cards_out(guessing, state)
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
    cdef int _, at, turn, total, guess, costly
    cdef int order[MOST_SAMPLES]
    cdef double loss, least = 1e30
    for at in range(count):
        change_deal(search)
        total = guess = min(max(layouts[at].tricks, won), won + state.trick.left)
        while side_takes(rules, search, &tricks[at], place, seat, total + 1 - won):
            total += 1
        if total == guess:
            while not side_takes(rules, search, &tricks[at], place, seat, total - won):
                total -= 1
        layouts[at].tricks, order[at] = total, at
    for _ in range(choices.count):
        card, loss, costly = choices.cards[take_favourite(choices)], 0, 0
        for turn in range(count):
            at = order[turn]
            if count > 1:
                change_deal(search)
            put_run(rules, &tricks[at], place, bit(card))
            total = layouts[at].tricks
            while loss < least and not side_takes(
                rules, search, &tricks[at], place + 1, seat, total - won
            ):
                loss += worths[total] - worths[total - 1]
                total -= 1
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
        guessing.rules, state.trick.hand[0], state.trick.hand[2], cards_out(guessing, state),
        total - tricks_of_side(state, seat),
    )


cdef unsigned askers_card(
    Guessing* guessing, const PlayState* state, Choices* choices
) noexcept nogil:
    cdef Trick tricks[MOST_SAMPLES]
    cdef PlayState after
    cdef int at, count = min(guessing.samples[state.trick.left], MOST_SAMPLES)
    cdef int most = tricks_of_side(state, guessing.asker) + state.trick.left
    for at in range(choices.count if state.place == 3 else 0):
        after = state[0]
        play_card(guessing.rules, &after, choices.cards[at])
        if declarer_can_cash(guessing, &after, most):
            return choices.cards[at]
    imagine_more(guessing, state, count)
    for at in range(count):
        lay_out(guessing, state, guessing.layouts[at].first, &tricks[at])
    return least_costly_card(
        guessing, state, choices, tricks, guessing.layouts, count, guessing.worths
    )


cdef int play_by_guessing(Guessing* guessing, PlayState* state, int contract) noexcept nogil:
    """The tricks of the asker's side. A `contract` that can be cashed counts as made."""
    cdef double by_tricks[14]
    cdef Choices choices
    cdef Trick trick
    cdef Imagined real
    cdef unsigned card, seat, asker = guessing.asker
    cdef int total, sure = 0, expected = guessing.layouts[0].tricks
    for total in range(14):
        by_tricks[total] = total
    while state.trick.left and not guessing.search.stopped:
        total = tricks_of_side(state, asker) + state.trick.left
        if declarer_can_cash(guessing, state, total):
            return total
        if not sure and declarer_can_cash(guessing, state, contract):
            sure = contract
        seat = seat_to_play(state)
        rank_moves(guessing, state, &choices)
        if choices.count == 1:
            card = choices.cards[0]
        elif seat == asker or seat == guessing.dummy == asker ^ 2:
            card = askers_card(guessing, state, &choices)
        else:
            trick, real.tricks = state.trick, 13 - expected if (seat ^ asker) & 1 else expected
            card = least_costly_card(guessing, state, &choices, &trick, &real, 1, by_tricks)
            expected = 13 - real.tricks if (seat ^ asker) & 1 else real.tricks
        if seat == guessing.hidden[0] or seat == guessing.hidden[1]:
            see_hidden_card(guessing, state, card)
        play_card(guessing.rules, state, card)
    return max(tricks_of_side(state, asker), sure)
