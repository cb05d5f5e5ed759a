# All that the search knows about the game: sides, following, winning, and what a side wants.
#
# `rules` is a set of the flags below. The search is compiled once for each set and each
# place, through the tag types, so every test of either folds away.

cdef enum:
    TRUMPS = 1
    NOLLSPEL = 2

ctypedef struct Tag0:
    char unused
ctypedef struct Tag1:
    char unused
ctypedef struct Tag2:
    char unused
ctypedef struct Tag3:
    char unused

ctypedef fused RulesTag:
    Tag0
    Tag1
    Tag2
    Tag3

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
    else:
        return 3


cdef inline bint on_leaders_side(int place) noexcept nogil:
    return not place & 1


cdef inline bint leaders_side_gains(int rules, int winner) noexcept nogil:
    """A side gains a trick by winning it in spel, and by losing it in nollspel."""
    return on_leaders_side(winner) != ((rules & NOLLSPEL) != 0)


cdef inline Cards trump_mask(int rules) noexcept nogil:
    return suit_mask(0) if rules & TRUMPS else 0


cdef inline Cards legal_cards(const Trick* trick, int place) noexcept nogil:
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


cdef inline bint was_contested(const Trick* trick) noexcept nogil:
    """Whether the winner's rank decided which side won, and not just which partner."""
    cdef unsigned winner = trick.after[3].winner
    return beaten_in_suit(trick) & (trick.hand[winner ^ 1] | trick.hand[winner ^ 3]) != 0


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
