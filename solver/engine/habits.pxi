# What has worked before in this deal. Playing the same cards in similar positions leads to
# the same positions, which the table then settles, so the move order leans on these habits.

cdef enum:
    HABIT_BITS = 14
    HABIT_STATES = 128

ctypedef struct Habits:
    uint8_t by_holding[1 << HABIT_BITS]  # the card that last cut off
    uint8_t by_depth[14][4][4][8]
    uint8_t record[4][64]  # whether a card was the one, the last four times it could have been

# Where one node finds its habits.
ctypedef struct NodeHabits:
    uint8_t* by_holding
    uint8_t* by_depth
    uint8_t* record
    bint follows


cdef inline int dealt_card(const Trick* trick, int card) noexcept nogil:
    """A card's name for the whole search, where its relative rank changes every trick."""
    return (card & 48) | ((trick.dealt_ranks[suit_of(card)] >> (4 * (card & 15))) & 15)


cdef inline Cards card_named(const Trick* trick, int name) noexcept nogil:
    """The card with this name, if it has not been played: find the equal four bits."""
    cdef uint64_t ones = 0x1111111111111111ULL
    cdef uint64_t differ = trick.dealt_ranks[suit_of(name)] ^ (name & 15) * ones
    cdef uint64_t equal = ~(((differ & 7 * ones) + 7 * ones) | differ) & 8 * ones
    return bit((name & 48) | highest(equal | 1) >> 2)


cdef inline void inherit_names(Trick* trick) noexcept nogil:
    """Work out the names from the trick before. Only positions that get searched need them."""
    cdef const Trick* before = trick.before
    if before == NULL:
        return
    cdef Cards rest = before.played[3]
    cdef uint64_t ranks, lower
    cdef int place, card
    for place in range(4):
        trick.dealt_ranks[place] = before.dealt_ranks[place]
        trick.dealt_hand[(place - before.winner[3]) & 3] = (
            before.dealt_hand[place] ^ bit(dealt_card(before, before.card[place]))
        )
    for _ in range(4):
        card = lowest(rest)
        rest &= rest - 1
        ranks = trick.dealt_ranks[suit_of(card)]
        lower = bit(4 * (card & 15)) - 1
        trick.dealt_ranks[suit_of(card)] = (ranks & ~lower << 4) | (ranks & lower) << 4


cdef inline NodeHabits find_habits(
    Habits* habits, const Trick* trick, int place, Cards legal
) noexcept nogil:
    """A player who follows goes by how the suit lies, and any other by their own hand."""
    cdef NodeHabits found
    cdef uint64_t key
    cdef int led = trick.led if place else 4
    found.follows = place != 0 and legal & suit_mask(led) != 0
    if found.follows:
        key = (<uint64_t>trick.best[place - 1] << 48 | <uint64_t>holding(trick.all, led) << 32
               | holding(trick.far, led) << 16 | holding(trick.odd, led) | <uint64_t>place)
    else:
        key = trick.dealt_hand[place] + min(place, 1)
    found.by_holding = &habits.by_holding[scramble(key ^ key >> 29) >> (64 - HABIT_BITS)]
    found.by_depth = &habits.by_depth[trick.left][place][trick.seat][led]
    found.record = habits.record[(2 if place == 3 else 3) if found.follows else min(place, 1)]
    return found


cdef inline Cards usual_card(NodeHabits habits, const Trick* trick, Cards legal) noexcept nogil:
    cdef int card = habits.by_holding[0]
    return legal & (bit(card) if habits.follows else card_named(trick, card))


cdef inline void make_usual(NodeHabits habits, const Trick* trick, int card) noexcept nogil:
    habits.by_holding[0] = card if habits.follows else dealt_card(trick, card)


cdef inline int habit_state(
    NodeHabits habits, const Trick* trick, int card, Cards run, Cards usual
) noexcept nogil:
    cdef int bottom = dealt_card(trick, card), top = dealt_card(trick, highest(run))
    return (
        (habits.record[bottom] & 15)
        + 16 * ((run & usual) != 0)
        + 32 * (<unsigned>(habits.by_depth[0] - bottom) <= <unsigned>(top - bottom))
        + 64 * (usual == 0)
    )


cdef inline void note_cutoff(
    NodeHabits habits, const Trick* trick, Cards moves, int card
) noexcept nogil:
    cdef int name = dealt_card(trick, card)
    while moves:
        habits.record[dealt_card(trick, lowest(moves))] <<= 1
        moves &= moves - 1
    habits.record[name] |= 1
    habits.by_depth[0] = name
    make_usual(habits, trick, card)
