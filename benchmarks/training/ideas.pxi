# A made-up player's ideas on leading, following and discarding, as rules with random settings.
# They make the population that the model learns from. people.pxi puts them together.

cdef enum:
    # What may draw a player to a suit. Each has a weight of its own.
    BY_LENGTH, BY_HONOURS, BY_MASTER, BY_SEQUENCE, BY_TOP, BY_BOTTOM, BY_SINGLETON, BY_GUARD
    BY_PARTNERS_SUIT, BY_OWN_SUIT, BY_THEIR_SUIT, BY_THEIR_VOID, BY_PARTNERS_VOID, BY_TRUMPS
    BY_CARDS_BELOW, BY_CARDS_OUT, BY_EXPOSURE, BY_LAST_LED, BY_ORDER
    APPEALS

cdef enum:
    ACES_ALONE = -1
    NEVER, SOMETIMES, MOSTLY, ALWAYS

cdef enum:
    BY_HABIT, LOWEST, HIGHEST, SECOND_BEST, TOP_OF_NOTHING, SECOND_LOWEST

ctypedef struct Ideas:
    float to_lead[APPEALS]
    float to_discard[APPEALS]
    int memory  # of the cards gone: ACES_ALONE, NEVER, SOMETIMES for honours alone, or ALWAYS
    int cashes
    int shortest_sequence
    int small_lead
    int second_hand  # how readily each goes up
    int third_hand
    int sees_partner
    bint wins_high
    bint ducks_low
    int sheds
    bint discards_the_other_end


cdef inline double between(uint64_t* luck, double low, double high) noexcept nogil:
    return low + (high - low) * fraction(luck)


cdef int one_of(uint64_t* luck, double first, double second, double third) noexcept nogil:
    """0, 1 or 2 with these chances, and otherwise 3."""
    cdef double share = fraction(luck)
    return (share > first) + (share > first + second) + (share > first + second + third)


cdef void draw_weights(
    uint64_t* luck, const float* usual, double whim, float* weights
) noexcept nogil:
    """Near the usual ones, with some left out. The whimsical go by one or two things alone."""
    cdef int appeal
    cdef bint has_pet_idea = fraction(luck) < whim
    for appeal in range(APPEALS):
        weights[appeal] = usual[appeal] * exp(between(luck, -1.2, 1.2)) * (fraction(luck) < 0.7)
        weights[appeal] += between(luck, -1, 1) * (fraction(luck) < 0.1 + 0.2 * whim)
        weights[appeal] *= 0.01 * (fraction(luck) < 0.5) if has_pet_idea else 1
    if has_pet_idea:
        appeal = BY_LENGTH if fraction(luck) < 0.45 else BY_TOP + (fraction(luck) < 0.5)
        weights[appeal] = 9 if (usual[appeal] > 0) == (fraction(luck) < 0.7) else -9
        appeal = <int>(fraction(luck) * APPEALS)
        weights[appeal] += 30 * usual[appeal] * (fraction(luck) < 0.4)
    if fraction(luck) < 0.9:
        weights[BY_TRUMPS] += 40 * usual[BY_TRUMPS] * (usual[BY_TRUMPS] < -4)


# In the order of the appeals: to lead and to discard, in spel and then in nollspel.
cdef float USUAL_APPEALS[4][APPEALS]
USUAL_APPEALS[0] = [1, .3, 2, 1, .05, 0, .2, 0, 2.5, 1.2, -1.5, -1, .5, -1, 0, 0, 0, .5, 0]
USUAL_APPEALS[1] = [.05, -.3, -2, -.5, -.1, -.4, 0, -2, -1, -1, 0, 0, 0, -5, 0, 0, 0, 0, 0]
USUAL_APPEALS[2] = [-.7, 0, -1, 0, -.03, -.4, 1, 0, .3, .3, 0, -2, 1, 0, -.8, .2, 0, .3, 0]
USUAL_APPEALS[3] = [-.5, .2, 1, 0, .6, .25, 1, 0, 0, 0, .2, 0, 0, 0, .3, .1, .6, 0, 0]


cdef void draw_ideas(int rules, uint64_t* luck, double whim, Ideas* ideas) noexcept nogil:
    """`whim` goes from 0, for someone who has been taught, to 1."""
    cdef double taught = 1 - whim
    cdef int first = 2 * (rules & NOLLSPEL != 0)
    draw_weights(luck, USUAL_APPEALS[first], whim * whim, ideas.to_lead)
    draw_weights(luck, USUAL_APPEALS[first + 1], whim * whim, ideas.to_discard)
    ideas.memory = one_of(luck, 0.4 * whim, 0.2 + 0.2 * whim, 0)
    ideas.cashes = one_of(luck, 0.25 * whim, 0.4 * taught, 0.1 + 0.3 * taught)
    ideas.shortest_sequence = 2 + one_of(luck, 0.1 + 0.5 * taught, 0.35 * taught, 0)
    ideas.small_lead = LOWEST
    if rules & NOLLSPEL:
        if fraction(luck) < 0.3:
            ideas.small_lead = HIGHEST if fraction(luck) < 0.4 * whim else SECOND_LOWEST
    elif fraction(luck) < 0.8 * taught:
        ideas.small_lead = BY_HABIT if fraction(luck) < 0.7 else TOP_OF_NOTHING
    else:
        ideas.small_lead = LOWEST + one_of(luck, 0.65, 0.25, 0.05)
    ideas.second_hand = one_of(luck, 0.2, 0.45 * taught, 0.3)
    ideas.third_hand = one_of(luck, 0.06 * whim, 0.1 + 0.3 * whim, 0.2)
    ideas.sees_partner = one_of(luck, 0.25 * whim, 0.1, 0.15 + 0.45 * taught)
    ideas.wins_high = fraction(luck) < 0.3 * whim
    ideas.ducks_low = fraction(luck) < 0.03 + 0.3 * whim
    ideas.sheds = one_of(luck, 0.25 * whim, 0.35, 0.35)
    ideas.discards_the_other_end = fraction(luck) < 0.06 * whim


cdef inline bint seems_master(const Ideas* ideas, const Sight* sight, unsigned card) noexcept nogil:
    if ideas.memory <= NEVER:
        return card & 15 >= (KING if ideas.memory == NEVER else ACE)
    return not sight.unseen & higher_than(card) and (ideas.memory > SOMETIMES or card & 15 >= JACK)


cdef unsigned suit_by(
    int rules, const Ideas* ideas, const float* weights, const Sight* sight
) noexcept nogil:
    cdef float by[APPEALS]
    cdef float worth, most = -1e9
    cdef unsigned suit, best = 0, top
    cdef int appeal, opener, voids
    cdef Cards held
    for suit in range(4):
        held = sight.hand & suit_mask(suit)
        if not held:
            continue
        top, opener, voids = highest(held), opener_of(sight, suit), voids_in(sight, suit)
        by[BY_LENGTH], by[BY_HONOURS] = count_in(held, suit, 13), high_card_points(held, suit)
        by[BY_MASTER] = seems_master(ideas, sight, top)
        by[BY_SEQUENCE] = held & bit(top) >> 1 & honours() != 0
        by[BY_TOP], by[BY_BOTTOM] = top & 15, lowest(held) & 15
        by[BY_SINGLETON], by[BY_GUARD] = held == bit(top), guards_honour(sight, suit)
        by[BY_PARTNERS_SUIT], by[BY_OWN_SUIT] = opener == 3, opener == 1
        by[BY_THEIR_SUIT], by[BY_TRUMPS] = opener == 2 or opener == 4, is_trumps(rules, suit)
        by[BY_THEIR_VOID], by[BY_PARTNERS_VOID] = voids & 5 != 0, voids & 2 != 0
        by[BY_CARDS_BELOW] = below(sight, held) * (ideas.memory > SOMETIMES)
        by[BY_CARDS_OUT] = count_in(sight.unseen, suit, 6)
        by[BY_EXPOSURE] = max(exposure(sight, suit), -3) if weights[BY_EXPOSURE] else 0
        by[BY_LAST_LED], by[BY_ORDER] = sight.record.last_led == suit + 1, suit / 8.0
        worth = 0
        for appeal in range(APPEALS):
            worth += weights[appeal] * by[appeal]
        if worth > most:
            best, most = suit, worth
    return best


cdef Cards lead_by(int rules, const Ideas* ideas, const Sight* sight) noexcept nogil:
    cdef unsigned suit = suit_by(rules, ideas, ideas.to_lead, sight)
    cdef Cards held = sight.hand & suit_mask(suit), top = top_of(held)
    cdef Cards sequence = run_around(sight, highest(held))
    if held == top:
        return top
    if not rules & NOLLSPEL:
        if ideas.cashes and seems_master(ideas, sight, highest(held)) and (
            ideas.cashes == ALWAYS or rules & TRUMPS
            or (ideas.cashes == MOSTLY and not is_opening(sight, suit))
            or 2 * count_cards(sequence) >= count_in(sight.unseen, suit, 13)
        ):
            return top
        if top & honours() and ideas.shortest_sequence <= min(count_cards(sequence), 3):
            return top
    if ideas.small_lead == HIGHEST or (ideas.small_lead == TOP_OF_NOTHING and not held & honours()):
        return top
    if ideas.small_lead == SECOND_BEST:
        return top_of(held ^ top)
    if ideas.small_lead == SECOND_LOWEST and bottom_of(held & (held - 1)) & ~honours():
        return bottom_of(held & (held - 1))
    if ideas.small_lead == BY_HABIT or ideas.small_lead == TOP_OF_NOTHING:
        return small_lead(sight, suit)
    return bottom_of(held)


cdef inline bint trusts_partner(const Ideas* ideas, const Sight* sight) noexcept nogil:
    if sight.winner != 2 or ideas.sees_partner == NEVER:
        return False
    if sight.place == 3 or ideas.sees_partner == ALWAYS:
        return True
    return ideas.sees_partner == MOSTLY and (
        sight.best & 15 >= JACK or seems_master(ideas, sight, sight.best)
    )


cdef Cards follow_in_spel_by(const Ideas* ideas, const Sight* sight) noexcept nogil:
    cdef Cards winners = sight.legal & sight.beating, low = bottom_of(sight.legal)
    if not winners or trusts_partner(ideas, sight):
        return low
    cdef Cards high = top_of(winners), cheap = high if ideas.wins_high else bottom_of(winners)
    cdef bint master = seems_master(ideas, sight, highest(winners))
    if sight.place == 3:
        return cheap
    if sight.place == 2:
        if ideas.third_hand == NEVER:
            return high if master else low
        return cheap if ideas.third_hand == SOMETIMES or (
            ideas.third_hand == MOSTLY and not master
        ) else high
    if ideas.second_hand == ALWAYS:
        return high if master and ideas.third_hand != SOMETIMES else cheap
    if ideas.second_hand == MOSTLY and master:
        return high
    return cheap if ideas.second_hand and sight.best & 15 >= JACK - 1 else low


cdef Cards follow_in_nollspel_by(const Ideas* ideas, const Sight* sight) noexcept nogil:
    cdef Cards ducks = sight.legal & ~sight.beating, high = top_of(sight.legal)
    if ducks:
        if ideas.sheds >= MOSTLY and sight.winner == 2 and ideas.sees_partner and (
            sight.place == 3 or sight.best & 15 >= JACK
        ):
            return high
        return bottom_of(ducks) if ideas.ducks_low else top_of(ducks)
    if ideas.sheds == NEVER:
        return bottom_of(sight.legal)
    if sight.place == 3 or ideas.sheds == ALWAYS:
        return high
    if ideas.sheds == MOSTLY and above(sight, sight.legal) <= ideas.second_hand + sight.place - 1:
        return high
    return bottom_of(sight.legal)


cdef Cards discard_by(int rules, const Ideas* ideas, const Sight* sight) noexcept nogil:
    cdef Cards ruffs = sight.hand & sight.beating
    if ruffs and not rules & NOLLSPEL and not trusts_partner(ideas, sight):
        return top_of(ruffs) if ideas.wins_high and ideas.ducks_low else bottom_of(ruffs)
    cdef Cards held = sight.hand & suit_mask(suit_by(rules, ideas, ideas.to_discard, sight))
    return top_of(held) if (rules & NOLLSPEL != 0) != ideas.discards_the_other_end else (
        bottom_of(held)
    )


cdef unsigned card_by(int rules, const Ideas* ideas, const Sight* sight) noexcept nogil:
    if sight.place == 0:
        return lowest(lead_by(rules, ideas, sight))
    if sight.role == 4:
        return lowest(discard_by(rules, ideas, sight))
    if rules & NOLLSPEL:
        return lowest(follow_in_nollspel_by(ideas, sight))
    return lowest(follow_in_spel_by(ideas, sight))
