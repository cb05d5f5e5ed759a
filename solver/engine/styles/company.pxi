# The other players as one seat sees them: what their cards say of their hands and their styles.
#
# A seat's play depends on its own hand alone. So given a layout, its styles are summed out by
# themselves, part by part, which leaves a chance for each kind of player. Only the kinds tie the
# seats together, since people who share a table are often alike.

cdef extern from "layers.h" nogil:
    void weigh_eights "ws_weigh_eights" (
        float* sums, const float* rows, const float* weights, int count
    )

cdef enum:
    COMPUTER = 0  # the kind that plays the large network's card

ctypedef struct ByKind:
    float of[KINDS]

ctypedef struct Fit:
    double of[KINDS]

ctypedef struct Other:
    bint is_read
    int plays
    PlayState before[13]
    unsigned cards[13]
    ByKind shares[PARTS][STYLES]  # of each kind's players who have this style
    double earlier[KINDS]  # how well each kind fits the seat's earlier hands

ctypedef struct Company:
    Model model
    Other seats[4]  # in the engine's numbering
    double kinds[KINDS]  # how common each is
    double alike  # the share of tables where all are of one kind

ctypedef struct Manner:
    int kind
    uint8_t style[PARTS]


cdef void read_styles(
    const Model* model, const Other* other, Cards dealt, ByStyle* fits
) noexcept nogil:
    """For each part and style, the chance of the seat's cards so far from this hand."""
    cdef PlayState state
    cdef int turn, part, style
    for part in range(PARTS):
        for style in range(STYLES):
            fits[part].of[style] = 1
    for turn in range(other.plays):
        state = other.before[turn]
        state.trick.hand[state.place] = dealt & state.trick.all
        read_card(model, &state, other.cards[turn], fits)


cdef inline void sum_out_styles(const Other* other, const ByStyle* fits, Fit* fit) noexcept nogil:
    cdef ByKind sums[PARTS]
    cdef int part, kind
    for part in range(PARTS):
        weigh_eights(sums[part].of, other.shares[part][0].of, fits[part].of, STYLES)
    for kind in range(KINDS):
        fit.of[kind] = other.earlier[kind]
        for part in range(PARTS):
            fit.of[kind] *= sums[part].of[kind]


cdef void read_seat(const Company* company, int seat, Cards dealt, Fit* fit) noexcept nogil:
    cdef ByStyle fits[PARTS]
    read_styles(&company.model, &company.seats[seat], dealt, fits)
    sum_out_styles(&company.seats[seat], fits, fit)


cdef inline double chance_of_seat(const Company* company, const Fit* fit) noexcept nogil:
    cdef double chance = 0
    cdef int kind
    for kind in range(KINDS):
        chance += company.kinds[kind] * fit.of[kind]
    return chance


cdef inline double chance_of_table(
    const Company* company, const Fit* fits, double* ways
) noexcept nogil:
    """`ways` gets its terms: all of one kind, for each kind, and last each of any kind."""
    cdef double total = 0
    cdef int seat, kind
    for kind in range(KINDS):
        ways[kind] = company.alike * company.kinds[kind]
    ways[KINDS] = 1 - company.alike
    for seat in range(4):
        if company.seats[seat].is_read:
            for kind in range(KINDS):
                ways[kind] *= fits[seat].of[kind]
            ways[KINDS] *= chance_of_seat(company, &fits[seat])
    for kind in range(KINDS + 1):
        total += ways[kind]
    return total


cdef void draw_manners(
    const Company* company, const Cards* dealt, uint64_t luck, Manner* manners
) noexcept nogil:
    """A kind and styles for each seat that is read, as likely as its play makes them."""
    cdef ByStyle by_style[4][PARTS]
    cdef Fit fits[4]
    cdef double ways[KINDS + 1]
    cdef float odds[STYLES]
    cdef const Other* other
    cdef int seat, kind, part, style, shared
    cdef double total
    for seat in range(4):
        manners[seat].kind = COMPUTER
        other = &company.seats[seat]
        if other.is_read:
            read_styles(&company.model, other, dealt[seat], by_style[seat])
            sum_out_styles(other, by_style[seat], &fits[seat])
    total = chance_of_table(company, fits, ways)
    for kind in range(KINDS + 1):
        odds[kind] = ways[kind] / total
    shared = drawn_from(odds, KINDS + 1, &luck)
    for seat in range(4):
        other = &company.seats[seat]
        if not other.is_read:
            continue
        total = chance_of_seat(company, &fits[seat])
        for kind in range(KINDS):
            odds[kind] = company.kinds[kind] * fits[seat].of[kind] / total
        kind = manners[seat].kind = shared if shared < KINDS else drawn_from(odds, KINDS, &luck)
        for part in range(PARTS):
            for style in range(STYLES):
                odds[style] = other.shares[part][style].of[kind] * by_style[seat][part].of[style]
            manners[seat].style[part] = drawn_from(odds, STYLES, &luck)


cdef inline unsigned card_in_manner(
    const Model* model, const PlayState* state, const Manner* manner, uint64_t luck
) noexcept nogil:
    """Luck goes by the hand, so that playouts after different cards share as much as they can."""
    cdef Cards legal = legal_cards(model.rules, &state.trick, state.place)
    if not legal & (legal - 1):
        return lowest(legal)
    if model.rules & SOLO:
        return quick_card(model.rules, model.small, state)
    if manner.kind == COMPUTER:
        return careful_card(model.rules, model.large, state)
    return card_in_style(model, state, manner.style, luck ^ state.trick.hand[state.place])
