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


cdef inline Cards cards_that_beat(int rules, int best) noexcept nogil:
    return higher_than(best) | (trump_mask(rules) if suit_of(best) else 0)


cdef inline void put_card(int rules, Trick* trick, int place, int card) noexcept nogil:
    cdef bint beats
    trick.card[place] = card
    if place == 0:
        trick.led = suit_of(card)
        trick.best[0] = card
        trick.winner[0] = 0
        trick.played[0] = bit(card)
    else:
        beats = (cards_that_beat(rules, trick.best[place - 1]) >> card) & 1
        trick.best[place] = card if beats else trick.best[place - 1]
        trick.winner[place] = place if beats else trick.winner[place - 1]
        trick.played[place] = trick.played[place - 1] | bit(card)


cdef inline void put_run(int rules, Trick* trick, int place, Cards run) noexcept nogil:
    """Play the card of a run that makes a proof name fewest: the top to win, else the bottom."""
    cdef bint beats = place == 0 or cards_that_beat(rules, trick.best[place - 1]) & run
    put_card(rules, trick, place, highest(run) if beats else lowest(run))


cdef inline bint was_contested(const Trick* trick) noexcept nogil:
    """Whether the winner's rank decided which side won, and not just which partner."""
    cdef Cards losing_side = trick.all ^ trick.odd if trick.winner[3] & 1 else trick.odd
    return trick.played[3] & lower_than(trick.best[3]) & losing_side != 0


cdef inline Cards deciding_ranks(const Trick* trick) noexcept nogil:
    """The winner's rank mattered if it beat another card of its own suit."""
    return this_and_higher(trick.best[3]) if trick.played[3] & lower_than(trick.best[3]) else 0


cdef inline Cards beaten_cards(const Trick* trick, int place) noexcept nogil:
    """Cards on the table that cannot win the trick. They are as good as gone."""
    return trick.played[place - 1] ^ bit(trick.best[place - 1]) if place > 1 else 0


cdef inline Cards distinct_moves(Cards legal, Cards gone) noexcept nogil:
    """The lowest card of each run of touching cards."""
    return legal & ~((legal << 1) + gone)


cdef inline Cards run_from(int card, Cards legal, Cards gone) noexcept nogil:
    return (((legal | gone) + bit(card)) ^ (legal | gone)) & legal
