# What one suit is worth to the leader's side, for bounds.pxi. In one deal that depends only on
# the cards left in the suit and on who leads, so each plan is worked out once and kept.

# How the leader's side can cash a suit from the top.
ctypedef struct Cashing:
    uint32_t key
    uint16_t winners  # our cards above all of theirs
    uint8_t named  # how many of them the plan rests on
    uint8_t tricks
    uint8_t owner  # the place that holds the lead afterwards, 0 or 2
    uint8_t shared  # the winners lie in both hands
    uint8_t reachable  # the owner's partner can start it

ctypedef struct TrumpPlan:
    uint32_t key
    uint8_t ours  # sure tricks
    uint8_t theirs
    uint8_t before_cashing  # our trump tricks, if we draw trumps where we can
    uint8_t start  # the place on lead after that
    uint8_t ruffers  # the opponents who then still have trumps
    uint16_t named  # what `before_cashing` rests on
    uint16_t entry  # what it takes to cross to partner in trumps, or 0

# How the suit stands in the relaxed game: see table/standings.pxi.
ctypedef struct KnownColumns:
    uint32_t key
    uint64_t columns

cdef enum:
    PLAN_BITS = 11
    # A ruffer is an opponent who has trumps. Each has three bits: 0 for none, and otherwise one
    # more than the discards that the hand has put off, or MANY_PUT_OFF.
    LEFT_RUFFER = 1
    RIGHT_RUFFER = 1 << 3
    MANY_PUT_OFF = 7

ctypedef struct Plans:
    uint32_t deal  # tells the keys of one deal from another's: see plans/any_deal.pxi
    Cashing cashing[4][1 << PLAN_BITS]
    TrumpPlan trumps[1 << PLAN_BITS]
    bint has_columns
    KnownColumns columns[4][1 << PLAN_BITS]


cdef inline void forget_plans(Plans* plans) noexcept nogil:
    """Short endings have no columns, and clearing them would be much of their time."""
    memset(plans, 0, sizeof(Plans) - (0 if plans.has_columns else sizeof(plans.columns)))


cdef inline unsigned cards_above(unsigned ours, unsigned theirs) noexcept nogil:
    return ours & (~0U << highest(2 * theirs + 1))


cdef void plan_cashing(const Trick* trick, unsigned suit, Cashing* plan) noexcept nogil:
    """Plan a suit as if nobody could ruff."""
    cdef unsigned theirs = holding(trick.hand[1] | trick.hand[3], suit), short_hand
    cdef unsigned winners = cards_above(holding(trick.all, suit), theirs)
    cdef unsigned partners = holding(trick.hand[2], suit) & winners
    cdef int tops = count13(winners), own, other, rounds

    plan.winners = winners
    plan.named = plan.tricks = tops
    plan.shared = partners != 0 and partners != winners
    if plan.shared:
        plan.owner = 2 * (length(trick, 2, suit) >= length(trick, 0, suit))
    else:
        plan.owner = 2 * (partners != 0)
    if tops == 0:
        return
    own = length(trick, plan.owner, suit)
    other = length(trick, plan.owner ^ 2, suit)

    # Shared winners: the short hand's go first, and its last card crosses to the long hand.
    short_hand = holding(trick.hand[plan.owner ^ 2], suit)
    if plan.shared and not short_hand & ~winners:
        if holding(trick.hand[plan.owner], suit) < short_hand & -short_hand:
            # Blocked: no card of the long hand can overtake.
            plan.owner ^= 2
            plan.tricks = plan.named = other
            plan.shared = False
            return
        tops -= 1
    rounds = max(length(trick, 1, suit), length(trick, 3, suit), other)
    plan.tricks = own if tops >= rounds else min(tops, own)
    if not plan.shared:
        plan.named = min(tops, max(rounds, 1))


cdef void stop_before_ruff(
    const Trick* trick, unsigned suit, int ruffers, Cashing* plan
) noexcept nogil:
    """Cut a plan down to the rounds in which every opponent who has trumps must follow."""
    cdef int place, ruffer, rounds = plan.tricks
    for place in range(1, 4, 2):
        ruffer, ruffers = ruffers % RIGHT_RUFFER, ruffers // RIGHT_RUFFER
        if ruffer == MANY_PUT_OFF:
            rounds = 0
        elif ruffer:
            rounds = min(rounds, max(length(trick, place, suit) - (ruffer - 1), 0))
    if plan.shared and rounds < plan.tricks:
        # That could leave the lead in either hand, so fall back on one hand's unbroken top cards.
        plan.owner = 2 * (holding(trick.hand[2], suit) > holding(trick.hand[0], suit))
        plan.named = count13(cards_above(plan.winners, holding(trick.hand[plan.owner ^ 2], suit)))
        plan.shared = False
        rounds = min(rounds, <int>plan.named)
    plan.tricks = rounds


cdef inline Cards name_winners(const Cashing* plan, unsigned suit, int wanted) noexcept nogil:
    """Name no more of a suit than it takes for `wanted` tricks."""
    cdef int named = plan.named if plan.shared else min(<int>plan.named, <int>plan.tricks, wanted)
    cdef unsigned winners = plan.winners
    for _ in range(count13(winners) - named):
        winners &= winners - 1
    return this_and_higher(16 * suit + lowest(winners))


cdef int sure_trumps(const Trick* trick, int place, int wanted, Cards* ranks) noexcept nogil:
    """Tricks that the trumps of one hand bring its side, however the play goes, up to `wanted`.

    Each trump falls on a trick of its own, and each higher enemy trump beats at most one.
    """
    cdef unsigned theirs = holding(trick.hand[place ^ 1] | trick.hand[place ^ 3], 0), mine, card
    cdef int longest = max(length(trick, place, 0), length(trick, place ^ 2, 0))
    cdef int best = max(0, longest - count13(theirs)), held, own
    ranks[0] = 0
    for own in range(place, 4, 2):
        mine, held = holding(trick.hand[own], 0), 0
        while mine and best < wanted:
            card = highest(mine)
            mine ^= 1U << card
            held += 1
            if held - count13(theirs >> card) > best:
                best += 1
                ranks[0] = this_and_higher(card)

    # Top trumps in two hands need never fall together while the longer hand has a low one.
    mine, held = cards_above(holding(trick.all, 0), theirs), 0
    while mine and held < longest and best < wanted:
        card = highest(mine)
        mine ^= 1U << card
        held += 1
        if held > best:
            best = held
            ranks[0] = this_and_higher(card)
    return best


cdef inline Cards name_sure_trumps(const Trick* trick, int place, int wanted) noexcept nogil:
    cdef Cards ranks
    sure_trumps(trick, place, wanted, &ranks)
    return ranks


cdef void plan_trumps(const Trick* trick, TrumpPlan* plan) noexcept nogil:
    cdef Cashing drawing
    cdef Cards ranks
    cdef unsigned own = holding(trick.hand[0], 0)
    cdef int longest = max(length(trick, 0, 0), length(trick, 2, 0))
    plan.theirs = sure_trumps(trick, 1, 13, &ranks)
    plan.ours = plan.before_cashing = sure_trumps(trick, 0, 13, &ranks)
    plan.named = ranks
    plan.ruffers = LEFT_RUFFER * (length(trick, 1, 0) != 0)
    plan.ruffers += RIGHT_RUFFER * (length(trick, 3, 0) != 0)
    plan.start = plan.entry = 0
    plan_cashing(trick, 0, &drawing)
    if not (plan.ruffers and drawing.tricks and own):
        return
    if drawing.tricks == longest >= max(length(trick, 1, 0), length(trick, 3, 0)):
        plan.before_cashing = longest
        plan.named = name_winners(&drawing, 0, longest)
        plan.start = drawing.owner
        plan.ruffers = 0
    elif own & ~drawing.winners and holding(trick.hand[2], 0) > own:
        plan.entry = this_and_higher(highest(drawing.winners))


cdef inline int with_discards_put_off(const Trick* trick, int ruffers) noexcept nogil:
    return (
        (ruffers & LEFT_RUFFER) * min(1 + discards_put_off(trick, 1), <int>MANY_PUT_OFF)
        + (ruffers & RIGHT_RUFFER) * min(1 + discards_put_off(trick, 3), <int>MANY_PUT_OFF)
    )


cdef inline uint32_t plan_key(const Trick* trick, unsigned suit, int detail) noexcept nogil:
    return holding(trick.all, suit) | trick.seat << 13 | (detail + 1) << 15


cdef inline const Cashing* known_cashing(
    Plans* plans, const Trick* trick, unsigned suit, int ruffers
) noexcept nogil:
    cdef uint32_t key = plan_key(trick, suit, ruffers) | plans.deal
    cdef Cashing* plan = &plans.cashing[suit][scramble(key) >> (64 - PLAN_BITS)]
    if plan.key != key:
        plan.key = key
        plan_cashing(trick, suit, plan)
        stop_before_ruff(trick, suit, ruffers, plan)
        plan.reachable = plan.tricks != 0 and length(trick, plan.owner ^ 2, suit) != 0
    return plan


cdef inline const TrumpPlan* known_trump_plan(Plans* plans, const Trick* trick) noexcept nogil:
    cdef uint32_t key = plan_key(trick, 0, 0) | plans.deal
    cdef TrumpPlan* plan = &plans.trumps[scramble(key) >> (64 - PLAN_BITS)]
    if plan.key != key:
        plan.key = key
        plan_trumps(trick, plan)
    return plan
