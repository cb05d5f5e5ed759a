# Move order: how cheaply a move is likely to settle the node. It never changes an answer.
#
# Each feature of a move picks one weight, and the score is their sum.
# benchmarks/tune_order.py trains one set of weights for each set of rules.

cdef enum:
    # A block of weights, by feature.
    ABOVE = 0  # how many cards each hand has above the move
    BELOW = ABOVE + 576  # and below it
    OUTLOOK = BELOW + 576  # who is winning, what later hands can do, and how much is at stake
    HABIT = OUTLOOK + 3 * 1000  # what has worked before, and how deep the node is
    LENGTHS = HABIT + 4 * HABIT_STATES  # the four lengths of the suit, up to five
    NEAR_END = LENGTHS + 1296  # who holds its top five cards; in nollspel its bottom five
    BLOCK = NEAR_END + 1365

    # A block for each place, for trumps and other suits, and for following and a free choice.
    WEIGHTS = 16 * BLOCK

    MOST_FEATURES = 6


cdef inline int owners_index(const Trick* trick, int suit, int skipped, int count) noexcept nogil:
    """Number the ways in which `count` cards, after `skipped` top cards, can be held."""
    cdef int shift = 16 * suit + 16 - skipped - count
    cdef unsigned mask = (1U << count) - 1
    cdef int shorter_ways = 0x555 >> (12 - 2 * count)
    return shorter_ways + (((trick.odd >> shift) & mask) << count | ((trick.far >> shift) & mask))


cdef inline int prospects(int rules, Cards hand, int led, Cards beating) noexcept nogil:
    """A later hand must duck (0), may win (1), must win (2), discards (3) or may ruff (4)."""
    cdef Cards following = hand & suit_mask(led)
    return (
        ((following & beating) != 0) + ((following & ~beating) == 0)
        + (following == 0) * (2 + ((hand & beating & trump_mask(rules)) != 0))
    )


cdef inline int move_features(
    int rules, const Trick* trick, int place, bint follows, int card, Cards run, int habit,
    int* features,
) noexcept nogil:
    """List where one move's weights are, and return how many it has."""
    cdef int suit = suit_of(card), led = trick.led if place else suit
    cdef int other, higher, cards, near, state = 0, above = 0, below = 0, lengths = 0
    cdef int in_trumps = (trump_mask(rules) >> card) & 1
    cdef int first = BLOCK * (4 * place + 2 * in_trumps + <int>follows)
    cdef Cards own_above = trick.hand[place] & higher_than(card) & ~run
    cdef Cards own_below = trick.hand[place] & lower_than(card)
    cdef Cards beating = cards_that_beat(rules, card), winning
    cdef int in_run = count16(holding(run, suit)), count_above = count16(holding(own_above, suit))
    cdef int count_below = min(length(trick, place, suit) - in_run - count_above, 2)
    cdef int stake = (trick.need > 1) + (trick.need == trick.left)
    cdef bint beats, at_edge = False

    for other in range(1, 4):
        higher = count16(holding(trick.hand[(place + other) & 3], suit) >> (card & 15))
        above = 4 * above + min(higher, 3)
        below = 4 * below + min(length(trick, (place + other) & 3, suit) - higher, 3)

    if place:
        winning = cards_that_beat(rules, trick.best[place - 1])
        beats = (winning >> card) & 1
        # The cheapest card that wins, or the highest that does not.
        at_edge = not (own_below & winning if beats else own_above & ~winning)
        beating = beating if beats else winning
        state = 2 * trick.winner[place - 1] + beats
    for other in range(place + 1, 4):
        state = 5 * state + prospects(rules, trick.hand[other], led, beating)
    state = 8 * state + 4 * at_edge + 2 * (own_above == 0) + (own_below == 0)

    features[0] = first + ABOVE + 9 * above + 3 * min(count_above, 2) + count_below
    features[1] = first + BELOW + 9 * below + 3 * min(in_run - 1, 2) + count_below
    features[2] = first + OUTLOOK + 1000 * stake + state
    features[3] = first + HABIT + HABIT_STATES * min((trick.left - 2) >> 1, 3) + habit
    if follows:
        return 4

    for other in range(4):
        lengths = 6 * lengths + min(length(trick, other, suit), 5)
    cards = 15 - highest(holding(~trick.all, suit))
    near = min(cards, 5)
    features[4] = first + LENGTHS + lengths
    features[5] = first + NEAR_END + owners_index(
        trick, suit, cards - near if rules & NOLLSPEL else 0, near
    )
    return 6


cdef inline int score_moves(
    int rules, const int16_t* weights, const Trick* trick, int place, bint follows, Cards moves,
    NodeHabits habits, int* scored,
) noexcept nogil:
    """List the moves as scores that carry their card in the low six bits. Return how many."""
    cdef Cards legal = legal_cards(trick, place), gone = beaten_cards(trick, place)
    cdef Cards run, usual = usual_card(habits, trick, legal)
    cdef int features[MOST_FEATURES]
    cdef int count = 0, card, habit, score, i
    while moves:
        card = lowest(moves)
        moves &= moves - 1
        run = run_from(card, legal, gone)
        habit = habit_state(habits, trick, card, run, usual)
        score = 0
        for i in range(move_features(rules, trick, place, follows, card, run, habit, features)):
            score += weights[features[i]]
        scored[count] = 64 * score + card
        count += 1
    return count


cdef inline int take_best(int* scored, int count) noexcept nogil:
    """Remove the best of `count` scored moves, and return its card."""
    cdef int i, other, best = scored[count - 1]
    for i in range(count - 1):
        other = scored[i]
        scored[i] = min(other, best)
        best = max(other, best)
    return best & 63
