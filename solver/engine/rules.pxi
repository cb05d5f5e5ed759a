# All that the search knows about the game: sides, following, winning, and what a side wants.
#
# `rules` is a set of the flags below. The search is compiled once for each set and each
# place, through the tag types, so every test of either folds away.
#
# Seats are numbered in playing order. In a solo game seat 0 plays alone against the other three.

cdef enum:
    TRUMPS = 1
    NOLLSPEL = 2
    SOLO = 4  # always with TRUMPS

    # The duties of a solo game, which a trick carries.
    HEAD = 1
    MUST_TRUMP = 2
    SPARE_TRUMPS = 4  # until one has been played

ctypedef struct Tag0:
    char unused
ctypedef struct Tag1:
    char unused
ctypedef struct Tag2:
    char unused
ctypedef struct Tag3:
    char unused
ctypedef struct Tag5:
    char unused

ctypedef fused RulesTag:
    Tag0
    Tag1
    Tag2
    Tag3
    Tag5

ctypedef fused PlaceTag:
    Tag0
    Tag1
    Tag2
    Tag3


cdef inline int tag_value(RulesTag* tag) noexcept nogil:
    if RulesTag is Tag0:
        return 0
    elif RulesTag is Tag1:
        return 1
    elif RulesTag is Tag2:
        return 2
    elif RulesTag is Tag3:
        return 3
    else:
        return 5


cdef inline int place_of_seat_0(const Trick* trick) noexcept nogil:
    return (4 - trick.seat) & 3


cdef inline bint on_leaders_side(int rules, const Trick* trick, int place) noexcept nogil:
    if rules & SOLO:
        return (place == place_of_seat_0(trick)) == (trick.seat == 0)
    return not place & 1


cdef inline Cards opponents_cards(int rules, const Trick* trick, int place) noexcept nogil:
    cdef Cards declarers
    if rules & SOLO:
        declarers = trick.hand[place_of_seat_0(trick)]
        return trick.all ^ declarers if place == place_of_seat_0(trick) else declarers
    return trick.hand[place ^ 1] | trick.hand[place ^ 3]


cdef inline bint leaders_side_gains(int rules, const Trick* trick, int winner) noexcept nogil:
    """A side gains a trick by winning it in spel, and by losing it in nollspel."""
    return on_leaders_side(rules, trick, winner) != ((rules & NOLLSPEL) != 0)


cdef inline Cards trump_mask(int rules) noexcept nogil:
    return suit_mask(0) if rules & TRUMPS else 0


cdef inline Cards cards_that_must_beat(const Trick* trick, int place) noexcept nogil:
    """In a solo game, the holding from which a player must beat the best card if able."""
    cdef Cards following = trick.hand[place] & suit_mask(trick.led)
    if following:
        return following if trick.duties & HEAD else 0
    return trick.hand[place] & suit_mask(0) if trick.duties & MUST_TRUMP else 0


cdef inline Cards legal_cards(int rules, const Trick* trick, int place) noexcept nogil:
    cdef Cards bound, better
    if rules & SOLO and place == 0:
        bound = trick.hand[0] & ~suit_mask(0)
        return bound if bound and trick.duties & SPARE_TRUMPS else trick.hand[0]
    if rules & SOLO:
        bound = cards_that_must_beat(trick, place)
        better = bound & trick.after[place - 1].beating
        if bound:
            return better if better else bound
    cdef Cards following = trick.hand[place] & suit_mask(trick.led) if place else 0
    return following if following else trick.hand[place]


cdef inline Cards cards_that_beat(int rules, unsigned card) noexcept nogil:
    return higher_than(card) | (trump_mask(rules) if suit_of(card) else 0)


cdef inline void put_run(int rules, Trick* trick, int place, Cards run) noexcept nogil:
    """Play the card of a run that makes a proof name fewest: the top to win, else the bottom."""
    cdef Play* now = &trick.after[place]
    cdef unsigned card = highest(run)
    cdef uint64_t one_card = bit(16 * place + 4 * suit_of(card))
    if place == 0:
        trick.led = suit_of(card)
        now[0] = Play(bit(card), cards_that_beat(rules, card), trick.shape - one_card, card, 0)
        return
    cdef const Play* before = now - 1
    cdef Cards beats = -<Cards>(before.beating & run != 0)
    now.played = before.played | choose_by(beats, bit(card), run & -run)
    now.beating = choose_by(beats, cards_that_beat(rules, card), before.beating)
    now.shape = before.shape - one_card
    now.best = choose_by(beats, card, before.best)
    now.winner = choose_by(beats, place, before.winner)


cdef inline uint64_t choose_by(uint64_t mask, uint64_t if_set, uint64_t if_clear) noexcept nogil:
    """A choice without a branch, for conditions that the processor cannot predict."""
    return if_clear ^ ((if_clear ^ if_set) & mask)


cdef inline Cards beaten_in_suit(const Trick* trick) noexcept nogil:
    return trick.after[3].played & lower_than(trick.after[3].best)


cdef inline Cards deciding_ranks(const Trick* trick) noexcept nogil:
    """The winner's rank mattered if it beat another card of its own suit."""
    return this_and_higher(trick.after[3].best) & -<Cards>(beaten_in_suit(trick) != 0)


cdef inline Cards ranks_behind_duty(
    const Trick* trick, int place, Proof proof, bint works
) noexcept nogil:
    """What else a proof must name, so that the duty to beat a card cannot undo it.

    If the best card is unnamed, any unnamed card of this hand may be above it or below.
    """
    cdef unsigned best = trick.after[place - 1].best
    cdef Cards holding = cards_that_must_beat(trick, place) & whole_suit(best)
    cdef Cards unnamed = holding & ~proof
    if proof & bit(best) or not unnamed or unnamed == holding:
        return 0
    if works:
        # The unnamed card that worked might not be allowed. The highest works too: name it.
        return this_and_higher(highest(unnamed)) if trick.after[place].played & unnamed else 0
    # Unnamed cards that were not allowed have not been tried.
    return 0 if unnamed & higher_than(best) else this_and_higher(best)


cdef inline void start_next_trick(
    int rules, const Trick* trick, unsigned winner, Trick* following
) noexcept nogil:
    gather_trick(trick, winner, following)
    if rules & SOLO:
        following.duties = trick.duties
        if trick.after[3].played & suit_mask(0):
            following.duties &= ~SPARE_TRUMPS


cdef inline bint was_contested(int rules, const Trick* trick) noexcept nogil:
    """Whether the winner's rank decided which side won, and not just which partner."""
    return beaten_in_suit(trick) & opponents_cards(rules, trick, trick.after[3].winner) != 0


cdef inline Cards cards_gone(const Trick* trick, int place) noexcept nogil:
    """The cards of earlier tricks, and those on the table that cannot win this one."""
    cdef Cards gone = trick.all ^ 0x1FFF * LANE_ONES
    if place > 1:
        gone |= trick.after[place - 1].played ^ bit(trick.after[place - 1].best)
    return gone


cdef inline Cards distinct_moves(Cards legal, Cards gone) noexcept nogil:
    """The lowest card of each run of touching cards."""
    return legal & ~((legal << 1) + gone)


cdef inline Cards run_from(unsigned card, Cards legal, Cards gone) noexcept nogil:
    return (((legal | gone) + bit(card)) ^ (legal | gone)) & legal
