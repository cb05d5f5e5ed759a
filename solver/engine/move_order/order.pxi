# Move order: how cheaply a move is likely to settle the node. It never changes an answer.
#
# Each feature of a move picks one weight, and the score is their sum.
# benchmarks/training/tune_order.py trains one set of weights for each set of rules.

cdef enum:
    # A block of weights, by feature.
    ABOVE = 0  # how many cards each hand has above the move
    BELOW = ABOVE + 576  # and below it
    OUTLOOK = BELOW + 576  # who is winning, what later hands can do, and how much is at stake
    CUTOFF = OUTLOOK + 3 * 1000  # what has worked before, and how deep the node is
    LENGTHS = CUTOFF + 4 * CUTOFF_STATES  # the four lengths of the suit, up to five
    NEAR_END = LENGTHS + 1296  # who holds its top five cards; in nollspel its bottom five
    BLOCK = NEAR_END + 1365

    # A block for each kind of move. The one after it is for the same move in trumps.
    LEAD = 0
    DISCARD = 2
    FOLLOW = 2  # plus twice the place
    RUFF = 9  # plus the place
    WEIGHTS = 13 * BLOCK  # a solo game has this many for each seat

    MOST_FEATURES = 5
    SUIT_SCORE_BITS = 12

# The scores of leading or discarding each card of a suit, which depend on little but that suit.
ctypedef struct SuitScores:
    uint32_t key
    int16_t by_rank[14]

ctypedef struct Order:
    uint32_t deal  # as in Plans
    const int16_t* weights
    Cutoffs cutoffs
    SuitScores known[1 << SUIT_SCORE_BITS]


cdef inline int first_weight(int rules, const Trick* trick, int place) noexcept nogil:
    return WEIGHTS * ((trick.seat + place) & 3) if rules & SOLO else 0


cdef inline const int16_t* weights_for(
    int rules, const Order* order, const Trick* trick, int place
) noexcept nogil:
    return order.weights + first_weight(rules, trick, place)


cdef inline int kind_of_move(int rules, int place, bint follows, unsigned suit) noexcept nogil:
    cdef int in_trumps = (rules & TRUMPS) != 0 and suit == 0
    if place == 0:
        return LEAD + in_trumps
    if follows:
        return FOLLOW + 2 * place + in_trumps
    return RUFF + place if in_trumps else DISCARD


cdef inline int stake(const Trick* trick) noexcept nogil:
    return (trick.need > 1) + (trick.need == trick.left)


cdef inline int prospects(int rules, Cards hand, unsigned led, Cards beating) noexcept nogil:
    """A later hand must duck (0), may win (1), must win (2), discards (3) or may ruff (4)."""
    cdef Cards following = hand & suit_mask(led)
    return (
        ((following & beating) != 0) + ((following & ~beating) == 0)
        + (following == 0) * (2 + ((hand & beating & trump_mask(rules)) != 0))
    )


cdef inline int near_end(int rules, const Trick* trick, int place, unsigned suit) noexcept nogil:
    """Number the ways in which the five cards that matter most can be held."""
    cdef unsigned cards = holding(trick.all, suit)
    cdef int total = count13(cards), count = min(total, 5)
    cdef int skipped = 0 if rules & NOLLSPEL else total - count
    cdef unsigned mask = (1U << count) - 1, shorter_ways = 0x555 >> (12 - 2 * count)
    cdef Cards right = trick.hand[(place + 3) & 3]
    cdef unsigned odd = pack13(holding(trick.hand[(place + 1) & 3] | right, suit), cards)
    cdef unsigned far = pack13(holding(trick.hand[place ^ 2] | right, suit), cards)
    odd, far = odd >> skipped & mask, far >> skipped & mask
    return shorter_ways + (odd << count | far)


cdef inline int move_features(
    int rules, const Trick* trick, int place, int kind, Cards run, int* features
) noexcept nogil:
    """List where a move's weights are, all but its cutoff's. Return how many it has."""
    cdef unsigned card = lowest(run), suit = suit_of(card)
    cdef int other, higher, state = 0, above = 0, below = 0, lengths = 0, first = BLOCK * kind
    cdef Cards own_above = trick.hand[place] & higher_than(card) & ~run
    cdef Cards own_below = trick.hand[place] & lower_than(card)
    cdef Cards beating = cards_that_beat(rules, card), winning
    cdef int count_above = min(count13(holding(own_above, suit)), 2)
    cdef int count_below = min(count13(holding(own_below, suit)), 2)
    cdef int in_run = min(count13(holding(run, suit)), 3)
    cdef bint beats, at_edge = False

    for other in range(1, 4):
        higher = count13(holding(trick.hand[(place + other) & 3], suit) >> (card & 15))
        above = 4 * above + min(higher, 3)
        below = 4 * below + min(length(trick, (place + other) & 3, suit) - higher, 3)

    if place and kind != DISCARD:
        winning = trick.after[place - 1].beating
        beats = (winning >> card) & 1
        # The cheapest card that wins, or the highest that does not.
        at_edge = not (own_below & winning if beats else own_above & ~winning)
        beating = beating if beats else winning
        state = 2 * trick.after[place - 1].winner + beats
    if kind != DISCARD:
        for other in range(place + 1, 4):
            state = 5 * state + prospects(
                rules, trick.hand[other], trick.led if place else suit, beating
            )
        state += 125 * stake(trick)

    features[0] = first + ABOVE + 9 * above + 3 * count_above + count_below
    features[1] = first + BELOW + 9 * below + 3 * (in_run - 1) + count_below
    features[2] = first + OUTLOOK + 8 * state + 4 * at_edge + 2 * (not own_above) + (not own_below)
    if place and kind != DISCARD:
        return 3

    for other in range(4):
        lengths = 6 * lengths + min(length(trick, (place + other) & 3, suit), 5)
    features[3] = first + LENGTHS + lengths
    features[4] = first + NEAR_END + near_end(rules, trick, place, suit)
    return 5


cdef inline int cutoff_features(const Trick* trick, int kind) noexcept nogil:
    """Where the weights start for a cutoff at this depth: 1 to 3 tricks left, 4 to 6, and so on."""
    return BLOCK * kind + CUTOFF + CUTOFF_STATES * min(11 * (trick.left - 1) >> 5, 3)


cdef inline int plain_score(
    int rules, const Order* order, const Trick* trick, int place, int kind, Cards run
) noexcept nogil:
    cdef int features[MOST_FEATURES]
    cdef int i, score = 0
    for i in range(move_features(rules, trick, place, kind, run, features)):
        score += weights_for(rules, order, trick, place)[features[i]]
    return score


cdef void score_suit(
    int rules, const Order* order, const Trick* trick, int place, unsigned suit, SuitScores* scores
) noexcept nogil:
    cdef Cards run, cards = trick.hand[place] & suit_mask(suit), gone = cards_gone(trick, 0)
    cdef int score, kind = kind_of_move(rules, place, False, suit)
    while cards:
        run = run_from(lowest(cards), cards, gone)
        cards ^= run
        score = plain_score(rules, order, trick, place, kind, run)
        while run:
            scores.by_rank[lowest(run) & 15] = score
            run &= run - 1


cdef inline const int16_t* free_choice_scores(
    int rules, Order* order, const Trick* trick, int place, unsigned suit
) noexcept nogil:
    """The scores of leading or discarding a suit's cards, by rank."""
    cdef uint32_t key = holding(trick.all, suit) | suit << 13 | ((trick.seat + place) & 3) << 15
    cdef int other
    key |= order.deal
    if place == 0:
        key |= (1 + stake(trick)) << 17
        for other in range(1, 4):
            key |= <uint32_t>((trick.hand[other] & trump_mask(rules)) != 0) << (18 + other)
    cdef SuitScores* scores = &order.known[scramble(key) >> (64 - SUIT_SCORE_BITS)]
    if scores.key != key:
        scores.key = key
        score_suit(rules, order, trick, place, suit, scores)
    return scores.by_rank
