# What a style is told of each thing that a player could do. Each fact picks one row of weights.
#
# A player first chooses a run of touching cards, as they lead, follow or discard, and then picks
# a card from it. Those are the four parts of a style.

cdef enum:
    PICKING = 3  # after the three of `part_of`
    PARTS = 4
    MOST_FACTS = 13

    # For the suit, when leading or discarding.
    F_LENGTH = 0
    F_EXTREMES = F_LENGTH + 18
    F_TOP = F_EXTREMES + 16
    F_BOTTOM = F_TOP + 26
    F_HISTORY = F_BOTTOM + 13
    F_HONOURS = F_HISTORY + 80
    F_LOW_CARDS = F_HONOURS + 88
    # For the run.
    F_NETWORK = F_LOW_CARDS + 49
    F_CLUB = F_NETWORK + 32
    F_RANK = F_CLUB + 9
    F_AMONG_UNSEEN = F_RANK + 78
    # For its place in the suit, in each of three kinds of setting.
    F_PLACE = F_AMONG_UNSEEN + 50
    SETTINGS = 96
    PART_ROWS = F_PLACE + 3 * SETTINGS * 32
    STYLE_ROWS = PICKING * PART_ROWS + 16 * 97

ctypedef struct Options:
    int count
    int facts
    Cards cards[13]
    int rows[13][MOST_FACTS]


cdef inline int rank_class(unsigned card) noexcept nogil:
    """Below the ten, the ten, jack or queen, and king or ace."""
    return (card & 15 >= JACK - 1) + (card & 15 >= JACK) + (card & 15 >= KING)


cdef inline int gap_class(int gap) noexcept nogil:
    """From 0 for the network's favourite to 15, in steps that grow by half."""
    if gap < 16:
        return gap > 0
    return min(2 * <int>highest(gap) + (gap >> (highest(gap) - 1) & 1) - 6, 15)


cdef inline void suit_facts(
    int rules, const Sight* sight, unsigned suit, int* rows
) noexcept nogil:
    cdef Cards held = sight.hand & suit_mask(suit), rest = sight.hand & ~trump_mask(rules) & ~held
    cdef unsigned other, top = highest(held), bottom = lowest(held)
    cdef int size, own = count_in(held, suit, 13), longest = 1, shortest = 1
    for other in range(4):
        size = count_in(rest, other, 13)
        longest &= size <= own
        shortest &= size >= own or not size
    cdef unsigned ranks = (rest | rest >> 16 | rest >> 32 | rest >> 48) & 0x1FFF
    rows[0] = F_LENGTH + 9 * is_trumps(rules, suit) + min(own, 8)
    rows[1] = (
        F_EXTREMES + 8 * longest + 4 * shortest + 2 * (not ranks >> (top & 15) >> 1)
        + (not ranks & ((1 << (bottom & 15)) - 1))
    )
    rows[2] = F_TOP + 13 * (not sight.unseen & higher_than(top)) + (top & 15)
    rows[3] = F_BOTTOM + (bottom & 15)
    rows[4] = (
        F_HISTORY + 16 * opener_of(sight, suit) + 8 * (sight.record.last_led == suit + 1)
        + voids_in(sight, suit)
    )
    rows[5] = F_HONOURS + 8 * high_card_points(held, suit) + (
        min(max(exposure(sight, suit), -3), 4) + 3 if rules & NOLLSPEL
        else 2 * guards_honour(sight, suit) + (held & bit(top) >> 1 & honours() != 0)
    )
    rows[6] = F_LOW_CARDS + 7 * min(below(sight, held), 6) + count_in(sight.unseen, suit, 6)


cdef inline void settings_of(
    int rules, const Sight* sight, unsigned suit, int* settings
) noexcept nogil:
    """Three summaries of what decides how high a card is played, each below SETTINGS."""
    cdef Cards held = sight.legal & suit_mask(suit)
    cdef unsigned top = highest(held)
    cdef int sequence = count_in(run_around(sight, top), suit, 3) - 1
    cdef int own = count_in(held, suit, 13)
    cdef int over = above(sight, bit(top)), trumps = is_trumps(rules, suit)
    cdef int turn = 2 * (sight.place - 1) + (sight.winner == 2)
    if sight.place == 0:
        settings[0] = 24 * rank_class(top) + 8 * sequence + 4 * (not over) + 2 * trumps
        settings[0] += is_opening(sight, suit)
        settings[1] = 20 * min(own - 1, 3) + 4 * opener_of(sight, suit) + 2 * (not over)
        settings[1] += 2 * (sequence + 1) >= count_in(sight.unseen, suit, 13)
        settings[2] = 16 * min(below(sight, held), 5) + 2 * voids_in(sight, suit) + trumps
        return
    cdef int over_best = above(sight, bit(sight.best))
    settings[0] = 16 * turn + 4 * rank_class(sight.best) + 2 * (not over_best) + (not over)
    if suit != sight.led:
        settings[1] = 8 * rank_class(top) + 2 * min(own - 1, 3) + trumps
        settings[2] = 2 * turn + trumps
        return
    settings[1] = 16 * turn + 4 * rank_class(top) + 2 * (not held & ~sight.beating)
    settings[1] += sight.record.leads & suit_mask(suit) & sight.gone != 0
    settings[2] = 16 * turn + 8 * (voids_in(sight, suit) & 1) + 2 * min(
        above(sight, held) if rules & NOLLSPEL else max(over_best - over, 0), 3
    ) + (sequence > 0)


cdef inline int place_in_suit(const Sight* sight, Cards run) noexcept nogil:
    cdef unsigned suit = suit_of(lowest(run))
    cdef Cards held = sight.legal & suit_mask(suit), top = top_of(held), bottom = bottom_of(held)
    cdef int ends = 16 * (run & top != 0) + 8 * (run & bottom != 0)
    if sight.place == 0:
        return (
            ends + 4 * (run & small_lead(sight, suit) != 0) + 2 * (run & top_of(held ^ top) != 0)
            + (run & bottom_of(held ^ bottom) != 0)
        )
    return (
        ends + 4 * (run & sight.beating != 0) + 2 * (run & bottom_of(held & sight.beating) != 0)
        + (run & top_of(held & ~sight.beating) != 0)
    )


cdef inline int move_meant(const Sight* sight, const Choices* usual, Cards run) noexcept nogil:
    """A small card against the habits does the same as the usual small card of its suit."""
    cdef unsigned suit = suit_of(lowest(run))
    cdef Cards small = bottom_of(sight.legal & suit_mask(suit))
    cdef int move, meant = 0
    if sight.place == 0:
        small = small_lead(sight, suit)
    for move in range(usual.count):
        if usual.runs[move] == run:
            return move
        meant = move if usual.runs[move] & small else meant
    return meant


cdef void list_runs(
    int rules, const Row* small, const PlayState* state, const Sight* sight, Options* options
) noexcept nogil:
    """The runs that the player may choose between, with their facts if there are several."""
    cdef Cards run, club, low = 0, signal = 0, moves = distinct_moves(sight.legal, sight.gone)
    cdef Choices usual
    cdef int shared[7]
    cdef int settings[3]
    cdef int* rows
    cdef int fact, meant, beats, part = part_of(sight), first = 0 if part == 1 else 7
    cdef unsigned card, suit = 4
    options.count, options.facts, options.cards[0] = 1, first + 7 - (part != 1), sight.legal
    if not moves & (moves - 1):
        return
    weigh_usual_moves(rules, small, sight, &usual)
    cdef int top = usual.scores[favourite(&usual)]
    club, options.count = club_choice(rules, sight), 0
    while moves:
        card, moves = lowest(moves), moves & (moves - 1)
        run = options.cards[options.count] = run_from(card, sight.legal, sight.gone)
        rows = options.rows[options.count]
        options.count += 1
        if suit_of(card) != suit:
            suit, low = suit_of(card), bit(card)
            signal = bit(with_signal(rules, state, sight, card)) & ~run
            settings_of(rules, sight, suit, settings)
            if first:
                suit_facts(rules, sight, suit, shared)
        memcpy(rows, shared, sizeof(shared))
        meant, beats = move_meant(sight, &usual, run), run & sight.beating != 0
        rows[first] = F_NETWORK + 16 * (usual.runs[meant] != run)
        rows[first] += gap_class(top - usual.scores[meant])
        rows[first + 1] = F_CLUB + (run & club != 0) + (club & suit_mask(suit) != 0)
        rows[first + 1] += 3 * (2 * (run & signal != 0) + (signal != 0 and run & low != 0))
        rows[first + 2] = F_RANK + 39 * beats + 13 * (count_in(run, suit, 3) - 1)
        rows[first + 2] += highest(run) & 15
        for fact in range(3):
            rows[first + 3 + fact] = (
                F_PLACE + 32 * (SETTINGS * fact + settings[fact]) + place_in_suit(sight, run)
            )
        if part == 1:
            rows[6] = F_AMONG_UNSEEN + 25 * beats + 5 * min(above(sight, run), 4)
            rows[6] += min(below(sight, run), 4)
        for fact in range(options.facts):
            rows[fact] += part * PART_ROWS


cdef void list_picks(
    int rules, const PlayState* state, const Sight* sight, Cards run, Options* options
) noexcept nogil:
    """The cards of one run, with their facts."""
    cdef Cards card, left = run, held = sight.legal & whole_suit(lowest(run))
    cdef Cards habitual = bit(card_of_run(rules, sight, run))
    cdef Cards signal = bit(with_signal(rules, state, sight, lowest(held))) & ~bottom_of(held)
    cdef int sort, setting = (
        32 * part_of(sight) + 16 * (run & honours() != 0) + 8 * (run & sight.beating != 0)
        + 4 * (count_cards(run) > 2) + 2 * (run & top_of(held) != 0) + (run & bottom_of(held) != 0)
    )
    options.count, options.facts = 0, 2
    while left:
        card, left = bottom_of(left), left & (left - 1)
        sort = 8 * (card == signal) + 4 * (card == habitual) + 2 * (not left) + (not options.count)
        options.cards[options.count] = card
        options.rows[options.count][0] = PICKING * PART_ROWS + sort
        options.rows[options.count][1] = PICKING * PART_ROWS + 16 * (setting + 1) + sort
        options.count += 1
