# An ending with partners, exactly: every layout, and every card that the model gives a chance.
#
# A node is a public history, with the layouts that could have led to it. The asker makes one
# choice there for all of them. A layout's weight at the end is the chance of all the others' cards,
# and its worth is the sum, over the histories, of that weight times the result.

cdef enum:
    MEASURES = 4  # of a result: the columns of `Payoffs.table`
    POINTS = 1
    CARDS_BETWEEN_POLLS = 20000

ctypedef struct Worth:
    double of[MEASURES]

# What one seat's cards so far say, if it was dealt one holding.
ctypedef struct Reading:
    ByStyle by_style[PARTS]
    Fit fit

ctypedef struct Lie:
    Cards hands[4]
    int holdings[4]  # numbered for each seat
    int first_result  # its row of `results` for no tricks
    double chance  # before any card was played

ctypedef struct Level:
    int* lies
    int* places  # of those lies in the level above
    Worth* worths
    Reading* readings  # by holding
    uint64_t* read_at

ctypedef struct Ending:
    const Company* company
    const Lie* lies
    const Worth* results
    int asker
    int aim
    Level levels[53]
    uint64_t cards_tried
    bint stopped
    void* owner


cdef inline int last_winner(int rules, const Trick* trick, const Cards* hands) noexcept nogil:
    cdef int place, seat, winner = trick.seat
    cdef Cards card, beating = cards_that_beat(rules, lowest(hands[winner] & trick.all))
    for place in range(1, 4):
        seat = (trick.seat + place) & 3
        card = hands[seat] & trick.all
        if card & beating:
            winner, beating = seat, cards_that_beat(rules, lowest(card))
    return winner


cdef void score_last_trick(
    const Ending* ending, const PlayState* state, Reading** readings, Level* level, int count
) noexcept nogil:
    cdef Fit fits[4]
    cdef double ways[KINDS + 1]
    cdef const Lie* lie
    cdef int at, seat, measure, tricks, rules = ending.company.model.rules
    cdef double chance
    for at in range(count):
        lie = &ending.lies[level.lies[at]]
        for seat in range(4):
            fits[seat] = readings[seat][lie.holdings[seat]].fit
        chance = lie.chance * chance_of_table(ending.company, fits, ways)
        tricks = first_sides_tricks(rules, state)
        if state.trick.left:
            tricks += not last_winner(rules, &state.trick, lie.hands) & 1
        for measure in range(MEASURES):
            level.worths[at].of[measure] = (
                chance * ending.results[lie.first_result + tricks].of[measure]
            )


cdef void try_own_cards(
    Ending* ending, const PlayState* state, Reading** readings, Level* level, int count
) noexcept nogil:
    """When the game does not hang on the card, points still count."""
    cdef PlayState after = state[0]
    cdef Sight sight
    cdef Choices choices
    cdef int at, move, rules = ending.company.model.rules
    cdef double total, most = 0
    after.trick.hand[state.place] = ending.lies[0].hands[ending.asker] & state.trick.all
    take_in(rules, &after, &sight)
    list_moves(rules, &sight, 0, &choices)
    memcpy(level[1].lies, level.lies, count * sizeof(int))
    for move in range(choices.count):
        after, total = state[0], 0
        play_card(rules, &after, choices.cards[move])
        weigh_ending(ending, &after, readings, level + 1, count)
        for at in range(count):
            total += level[1].worths[at].of[ending.aim] + 1e-9 * level[1].worths[at].of[POINTS]
        if move == 0 or total > most:
            most = total
            memcpy(level.worths, level[1].worths, count * sizeof(Worth))


cdef void try_their_cards(
    Ending* ending, const PlayState* state, Reading** readings, Level* level, int count
) noexcept nogil:
    cdef PlayState after = state[0]
    cdef Reading* later[4]
    cdef Reading* reading
    cdef const Lie* lie
    cdef Level* below = level + 1
    cdef int at, kept, measure, holding, seat = seat_to_play(state)
    cdef unsigned card
    cdef Cards hand, cards = 0, led = suit_mask(state.trick.led) if state.place else 0
    memset(level.worths, 0, count * sizeof(Worth))
    memcpy(later, readings, sizeof(later))
    later[seat] = below.readings
    for at in range(count):
        cards |= ending.lies[level.lies[at]].hands[seat] & state.trick.all
    while cards and not ending.stopped:
        card, cards, kept = lowest(cards), cards & (cards - 1), 0
        ending.cards_tried += 1
        if ending.cards_tried % CARDS_BETWEEN_POLLS == 0:
            poll_ending(ending)
        for at in range(count):
            lie = &ending.lies[level.lies[at]]
            hand, holding = lie.hands[seat] & state.trick.all, lie.holdings[seat]
            if not (hand & led if hand & led else hand) & bit(card):
                continue
            below.lies[kept], below.places[kept] = level.lies[at], at
            kept += 1
            if below.read_at[holding] != ending.cards_tried:
                below.read_at[holding], reading = ending.cards_tried, &below.readings[holding]
                reading[0], after.trick.hand[state.place] = readings[seat][holding], hand
                if (hand & led if hand & led else hand) != bit(card):
                    read_card(&ending.company.model, &after, card, reading.by_style)
                    sum_out_styles(&ending.company.seats[seat], reading.by_style, &reading.fit)
        if kept:
            play_card(ending.company.model.rules, &after, card)
            weigh_ending(ending, &after, later, below, kept)
            after = state[0]
        for at in range(kept):
            for measure in range(MEASURES):
                level.worths[below.places[at]].of[measure] += below.worths[at].of[measure]


cdef void weigh_ending(
    Ending* ending, const PlayState* state, Reading** readings, Level* level, int count
) noexcept nogil:
    """Write the worths of the level's lies. `readings` has each seat's, by holding."""
    if state.trick.left <= 1 and not state.place:
        score_last_trick(ending, state, readings, level, count)
    elif <int>seat_to_play(state) == ending.asker:
        try_own_cards(ending, state, readings, level, count)
    else:
        try_their_cards(ending, state, readings, level, count)
