# The relaxed game of spel, in which one side, the free one, may count a card as lower than it is.
#
# If the other side, the prover, wins even so, it wins the real game. In return a high card is never
# worse for the free side than a low one, so it need not try throwing high cards away. It plays the
# lowest card of a suit, and a higher one only to get over a card that beat the last.
#
# It may also be allowed to put off its discards. A hand then keeps all its cards, and has more than
# there are tricks left. That is one move in place of three, but no squeeze can then be proved.
# docs/internals/search.md has the argument. A win for the free side proves nothing.

# What a free hand has left to try at one node.
ctypedef struct Ladder:
    Cards held
    Cards due  # in each suit, the card that stands for all ranks not yet refuted, if any
    Cards floors  # and the prover's card that those ranks are above, if any
    Cards partners_ceilings

# Who else may win a trick that the free side is winning, and the names that rule out the rest.
ctypedef struct Upsets:
    int count
    int winners[2]
    Cards names


cdef inline bint is_relaxed(int rules, const Trick* trick) noexcept nogil:
    return not rules & (NOLLSPEL | SOLO) and trick.free_side != NEITHER_FREE


cdef inline bint is_free(int rules, const Trick* trick, int place) noexcept nogil:
    return not rules & (NOLLSPEL | SOLO) and trick.free_side == LEADERS_FREE + (place & 1)


cdef inline Cards free_cards(const Trick* trick) noexcept nogil:
    cdef int first = trick.free_side - LEADERS_FREE
    return trick.hand[first] | trick.hand[first + 2]


cdef inline bint is_proved(const Trick* trick, Proof proof) noexcept nogil:
    return (proof & HOLDS != 0) == (trick.free_side == OTHERS_FREE)


cdef inline int discards_put_off(const Trick* trick, int place) noexcept nogil:
    return cards_in_lane(trick.shape, place) - trick.left


cdef inline Cards kept_cards(int rules, const Trick* trick) noexcept nogil:
    """Those that stay in a free hand which plays them after the lead."""
    return ~(suit_mask(trick.led) | trump_mask(rules)) & -<Cards>trick.puts_off


cdef inline Cards free_moves(int rules, const Trick* trick, int place) noexcept nogil:
    """The legal cards of a free hand. One stands for all the discards that it can put off."""
    cdef Cards legal = legal_cards(rules, trick, place)
    cdef Cards discards = legal & kept_cards(rules, trick) if place else 0
    return legal ^ discards & (discards - 1)


cdef inline void put_move(int rules, Trick* trick, int place, Cards run) noexcept nogil:
    """Play a run, but leave a free hand's discard in the hand."""
    put_run(rules, trick, place, run)
    cdef Play* now = &trick.after[place]
    cdef uint64_t is_kept
    if place and is_free(rules, trick, place):
        is_kept = -<uint64_t>(run & kept_cards(rules, trick) != 0)
        now.played = choose_by(is_kept, (now - 1).played, now.played)
        now.shape = choose_by(is_kept, (now - 1).shape, now.shape)


cdef inline bint may_be_void(int rules, const Trick* trick, int place) noexcept nogil:
    """Whether a free hand could ruff, had it discarded all its cards of the suit led."""
    cdef unsigned following = length(trick, place, trick.led)
    return (
        rules & TRUMPS and place and following - 1 < <unsigned>discards_put_off(trick, place)
        and trick.led and length(trick, place, 0)
    )


cdef inline void discard_led_suit(Trick* trick, int place) noexcept nogil:
    cdef uint64_t other_lengths = ~(<uint64_t>15 << (16 * place + 4 * trick.led))
    trick.all &= ~(trick.hand[place] & suit_mask(trick.led))
    trick.hand[place] &= trick.all
    trick.shape &= other_lengths
    trick.after[place - 1].shape &= other_lengths


cdef inline Cards runs_from(Cards starts, Cards through) noexcept nogil:
    """These cards, and those above them up to the first that is not in `through`."""
    return (through + starts ^ through | starts) & through


cdef inline Cards cheapest_moves(
    int rules, const Trick* trick, int place, Cards legal, Cards gone
) noexcept nogil:
    """Of the cards that do the same in this trick, the lowest run."""
    cdef Cards walls = trick.hand[place + 1] if place < 3 else 0
    if place == 0:
        walls |= trick.hand[3]
    if place < 2 and not is_free(rules, trick, place):
        walls |= trick.hand[place + 2]
    if place:
        walls = walls & trick.after[place - 1].beating | bit(trick.after[place - 1].best)
    cdef Cards between = 0x1FFF * LANE_ONES & ~walls
    cdef Cards dearer = runs_from(legal << 1 & between, between)
    return runs_from(legal & ~dearer, legal | gone) & legal


cdef inline void start_ladder(
    int rules, Ladder* ladder, const Trick* trick, int place
) noexcept nogil:
    ladder.held = free_moves(rules, trick, place)
    ladder.due = lowest_of_each_suit(ladder.held)
    ladder.floors = ladder.partners_ceilings = 0


cdef inline void set_floor(const Ladder* ladder, Trick* trick, int place, Cards run) noexcept nogil:
    """A card that is not due tries for a quick win at its own rank. Its failure is ignored."""
    trick.floors[place >> 1] = (
        ladder.floors & whole_suit(lowest(run)) if run & ladder.due else top_of(run)
    )


cdef inline Cards climb(Ladder* ladder, const Trick* trick, int place, Cards run) noexcept nogil:
    """Step past a due card that failed. Return the cards of its suit that fail with it."""
    cdef Cards suit = whole_suit(lowest(run))
    cdef Cards ceiling = bottom_of(trick.ceilings[place >> 1] & higher_than(lowest(run)))
    cdef Cards refuted = suit & (ceiling - 1)
    ladder.due = ladder.due & ~suit | bottom_of(ladder.held & suit & ~refuted)
    ladder.floors = ladder.floors & ~suit | ceiling
    ladder.partners_ceilings |= trick.ceilings[0]
    return refuted


cdef inline Upsets list_upsets(Trick* trick) noexcept nogil:
    """The free side's best card may count as anything above its floor."""
    cdef const Play* end = &trick.after[3]
    cdef Cards beaten = beaten_in_suit(trick), partners = beaten & free_cards(trick)
    cdef Cards provers = beaten ^ partners
    cdef Cards floors = (trick.floors[0] | trick.floors[1]) & whole_suit(end.best)
    # Whatever wins is at least this high.
    cdef Cards bar = top_of(provers | floors)
    cdef Upsets upsets
    memset(&upsets, 0, sizeof(Upsets))
    if partners > bar:
        upsets.winners[0], upsets.count = end.winner ^ 2, 1
    elif partners:
        upsets.names = this_and_higher(lowest(bar))
        trick.ceilings[end.winner >> 1 ^ 1] = bar
    if bar & ~floors:
        upsets.winners[upsets.count] = end.winner ^ (1 if trick.hand[end.winner ^ 1] & bar else 3)
        upsets.count += 1
        if provers != bar:
            upsets.names = this_and_higher(lowest(bar))
    return upsets
