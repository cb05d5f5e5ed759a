# The small network, which scores each move in points. It is quick enough for playouts.
#
# Each feature of the situation, of a suit or of a move picks one row of weights. A move's rows
# are added up and cut off at zero. The first half of the sums count for it, the rest against.
# benchmarks/training/train_policy.py trains one network for each set of rules.

cdef enum:
    UNITS_PER_POINT = 1024
    MOST_ROWS = 18

    # Rows for the situation.
    STAGE = 0
    SCORE = STAGE + 14
    CALLS = SCORE + 64
    TO_BEAT = CALLS + 81
    LED_SUIT = TO_BEAT + 200
    TRUMP_SUIT = LED_SUIT + 240
    # For each suit, whichever card is played.
    EACH_END = TRUMP_SUIT + 384
    EACH_LENGTH = EACH_END + 192
    EACH_OPENER = EACH_LENGTH + 360
    # For the suit of the move.
    OWN_TOP = EACH_OPENER + 30
    OWN_BOTTOM = OWN_TOP + 128
    OWN_LENGTH = OWN_BOTTOM + 128
    OWN_VOIDS = OWN_LENGTH + 192
    OWN_DISCARDS = OWN_VOIDS + 128
    # For the move.
    MOVE_ABOVE = OWN_DISCARDS + 80
    MOVE_BELOW = MOVE_ABOVE + 216
    MOVE_RANK = MOVE_BELOW + 216
    MOVE_ROLE = MOVE_RANK + 128
    MOVE_LEFT = MOVE_ROLE + 128
    MOVE_RIGHT = MOVE_LEFT + 100
    ROW_BLOCK = MOVE_RIGHT + 100

    # A block for each place in the trick, and one for a player who cannot follow.
    # A solo game has these for the declarer, and again for the defence.
    POLICY_ROWS = 5 * ROW_BLOCK

    # With partners, five blocks follow for what the cards played and shown have said.
    SUIT_HOLDERS = 0
    SUIT_SIGNAL = SUIT_HOLDERS + 192
    MOVE_HOLDERS = SUIT_SIGNAL + 64
    READING_BLOCK = MOVE_HOLDERS + 256

cdef inline int policy_rows(int rules) noexcept nogil:
    return POLICY_ROWS + (POLICY_ROWS if rules & SOLO else 5 * READING_BLOCK)


cdef inline int reading_rows(const Sight* sight) noexcept nogil:
    """Where they start, counted from the player's first block."""
    return POLICY_ROWS + sight.role * (READING_BLOCK - ROW_BLOCK)


cdef inline int own_at_end(const Sight* sight, unsigned suit, int depth, bint top) noexcept nogil:
    """Which of a suit's top or bottom cards the player holds, behind a leading one."""
    cdef unsigned live = holding(sight.hand | sight.unseen, suit)
    cdef unsigned own = pack13(holding(sight.hand, suit), live)
    cdef int total = count13(live), count = min(total, depth)
    return 1 << count | ((own >> top * (total - count)) & ((1 << count) - 1))


cdef inline int is_trumps(int rules, unsigned suit) noexcept nogil:
    return (rules & TRUMPS) != 0 and suit == 0


cdef inline int standing_rows(int rules, const Sight* sight, int* rows) noexcept nogil:
    cdef unsigned suit = suit_of(sight.best)
    cdef int count = 3
    rows[0] = STAGE + sight.stage
    rows[1] = SCORE + sight.score
    rows[2] = CALLS + sight.calls
    if sight.place:
        rows[3] = (
            TO_BEAT + 50 * sight.winner + 25 * (suit != sight.led)
            + 5 * count_in(sight.unseen & higher_than(sight.best), suit, 4)
            + count_in(sight.unseen & lower_than(sight.best), suit, 4)
        )
        rows[4] = (
            LED_SUIT + 80 * (sight.place - 1) + 10 * voids_in(sight, sight.led)
            + count_in(sight.unseen, sight.led, 9)
        )
        count = 5
    if rules & TRUMPS:
        rows[count] = (
            TRUMP_SUIT + 48 * voids_in(sight, 0) + 8 * count_in(sight.hand, 0, 5)
            + count_in(sight.unseen, 0, 7)
        )
        count += 1
    return count


cdef inline int situation_rows(int rules, const Sight* sight, int* rows) noexcept nogil:
    cdef unsigned suit
    cdef int end, own, count = standing_rows(rules, sight, rows)
    for suit in range(4):
        own = count_in(sight.hand, suit, 5)
        end = own_at_end(sight, suit, 3, not rules & NOLLSPEL)
        rows[count] = EACH_END + 96 * is_trumps(rules, suit) + 16 * own + end
        rows[count + 1] = (
            EACH_LENGTH + 45 * voids_in(sight, suit) + 9 * min(own, 4)
            + count_in(sight.unseen, suit, 8)
        )
        rows[count + 2] = (
            EACH_OPENER + 6 * opener_of(sight, suit) + 2 * min(own, 2)
            + (holding(sight.hand, suit) > holding(sight.unseen, suit))
        )
        count += 3
    return count


cdef inline int suit_rows(int rules, const Sight* sight, unsigned suit, int* rows) noexcept nogil:
    cdef int trumps = is_trumps(rules, suit)
    rows[0] = OWN_TOP + 64 * trumps + own_at_end(sight, suit, 5, True)
    rows[1] = OWN_BOTTOM + 64 * trumps + own_at_end(sight, suit, 5, False)
    rows[2] = (
        OWN_LENGTH + 96 * trumps + 12 * count_in(sight.hand, suit, 7)
        + count_in(sight.unseen, suit, 11)
    )
    rows[3] = (
        OWN_VOIDS + 64 * trumps + voids_in(sight, suit)
        + 8 * (voids_in(sight, 0) if rules & TRUMPS else opener_of(sight, suit))
    )
    rows[4] = (
        OWN_DISCARDS + 16 * opener_of(sight, suit) + from_here(sight, sight.suits[suit].discards)
    )
    if rules & SOLO:
        return 5
    cdef Cards unseen = sight.unseen & suit_mask(suit)
    cdef Cards first = bottom_of(unseen) if rules & NOLLSPEL else top_of(unseen)
    cdef Cards second = bottom_of(unseen ^ first) if rules & NOLLSPEL else top_of(unseen ^ first)
    cdef Cards own = sight.hand & suit_mask(suit)
    own = bottom_of(own) if rules & NOLLSPEL else own
    rows[5] = (
        reading_rows(sight) + SUIT_HOLDERS + 64 * ((own > first) + (own > second))
        + 8 * holders_of(sight, first) + holders_of(sight, second)
    )
    cdef Cards led = sight.record.leads & sight.record.played_by[sight.seat ^ 2] & suit_mask(suit)
    rows[6] = (
        reading_rows(sight) + SUIT_SIGNAL + 16 * signal_from(sight, 2, suit)
        + (1 + (highest(led) & 15) if led else 0)
    )
    return 7


cdef inline int last_play(const Sight* sight, int steps, unsigned card) noexcept nogil:
    """How another seat last played this card's suit, and whether that was below it."""
    cdef const SuitMemory* memory = &sight.suits[suit_of(card)]
    cdef unsigned seat = (sight.seat + steps) & 3
    return 2 * memory.manner[seat] + (memory.manner[seat] != 0) * (memory.last_card[seat] < card)


cdef inline int neighbours_of(const Sight* sight, unsigned card) noexcept nogil:
    """Who may well hold the unseen cards next above and below this one."""
    return (
        8 * holders_of(sight, bottom_of(sight.unseen & higher_than(card)))
        + holders_of(sight, top_of(sight.unseen & lower_than(card)))
    )


cdef inline int move_rows(int rules, const Sight* sight, Cards run, int* rows) noexcept nogil:
    cdef unsigned card = lowest(run), suit = suit_of(card)
    cdef Cards own_above = sight.hand & higher_than(card) & ~run
    cdef Cards own_below = sight.hand & lower_than(card)
    cdef int above = count_in(sight.unseen & higher_than(card), suit, 7)
    cdef int below = count_in(sight.unseen & lower_than(card), suit, 7)
    cdef int beats = (sight.beating >> card) & 1, partner = last_play(sight, 2, card)
    cdef int sort = 108 * is_trumps(rules, suit) + 54 * beats + 18 * (count_in(run, suit, 3) - 1)
    # The cheapest card that wins, or the highest that does not.
    cdef int at_edge = not (own_below & sight.beating if beats else own_above & ~sight.beating)
    rows[0] = MOVE_ABOVE + sort + 6 * count_in(own_above, suit, 2) + min(above, 5)
    rows[1] = MOVE_BELOW + sort + 6 * count_in(own_below, suit, 2) + min(below, 5)
    rows[2] = MOVE_RANK + 64 * beats + 8 * above + below
    rows[3] = (
        MOVE_ROLE + 32 * (voids_in(sight, suit) & 3) + 16 * (sight.winner == 2) + 8 * beats
        + 4 * at_edge + 2 * (not own_above) + (not own_below)
    )
    rows[4] = MOVE_LEFT + 10 * partner + last_play(sight, 1, card)
    rows[5] = MOVE_RIGHT + 10 * partner + last_play(sight, 3, card)
    if rules & SOLO:
        return 6
    rows[6] = (
        reading_rows(sight) + MOVE_HOLDERS + 128 * beats + 64 * (sight.winner == 2)
        + neighbours_of(sight, card)
    )
    return 7


cdef inline Sums add_rows(Sums sums, const Row* block, const int* rows, int count) noexcept nogil:
    cdef int row
    for row in range(count):
        sums = add_row(sums, block + rows[row])
    return sums


cdef inline void score_quickly(
    int rules, const Row* policy, const Sight* sight, Choices* choices
) noexcept nogil:
    cdef Sums situation, in_suit
    cdef int rows[MOST_ROWS]
    cdef int move
    cdef unsigned suit = 4
    policy += ROW_BLOCK * sight.role
    in_suit = situation = add_rows(no_sums(), policy, rows, situation_rows(rules, sight, rows))
    for move in range(choices.count):
        if suit_of(choices.cards[move]) != suit:
            suit = suit_of(choices.cards[move])
            in_suit = add_rows(situation, policy, rows, suit_rows(rules, sight, suit, rows))
        choices.scores[move] = balance(
            add_rows(in_suit, policy, rows, move_rows(rules, sight, choices.runs[move], rows))
        )


cdef void weigh_usual_moves(
    int rules, const Row* policy, const Sight* sight, Choices* choices
) noexcept nogil:
    """Score the moves that the habits allow."""
    list_moves(rules, sight, unhabitual_cards(rules, sight), choices)
    if choices.count > 1:
        score_quickly(rules, policy, sight, choices)
