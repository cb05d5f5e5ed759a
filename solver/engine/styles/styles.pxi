# How people play: the chance of each card in each of 32 styles. Reading a card and playing one
# are this one function, asked two ways. benchmarks/training/train_styles.py fits the weights.
#
# A row has a weight for each style. An option's rows add up to the logarithm of its odds.

cdef enum:
    STYLES = 32
    KINDS = 8  # of player. Each has its own shares of the styles.
    UNITS_PER_HALVING = 256
    # So every legal card keeps some chance in every style.
    MOST_HALVINGS = 12

ctypedef struct ByStyle:
    float of[STYLES]

# A model of a player, for one set of rules. A solo game has only the small network.
ctypedef struct Model:
    int rules
    const Row* small
    const Layer* large
    const Row* styles

# In a solo game, a card that the network thinks this many points worse is played about a third
# as often, and this share of anyone's cards follow no rule.
cdef double SOLO_SPREAD = 0.12, SOLO_SLIPS = 0.06


cdef inline int32_t odds_bits(int behind) noexcept nogil:
    """The bits of a float that halves with every UNITS_PER_HALVING, and is straight between."""
    return (127 << 23) - (min(behind, MOST_HALVINGS * UNITS_PER_HALVING) << 15)


cdef void chances_by_style(
    const Row* styles, const Options* options, ByStyle* chances
) noexcept nogil:
    cdef Row scores[13]
    cdef Row top
    cdef Sums sums
    cdef ByStyle total
    cdef int32_t bits[STYLES]
    cdef int option, style
    for option in range(options.count):
        sums = add_rows(no_sums(), styles, options.rows[option], options.facts)
        memcpy(&scores[option], &sums, sizeof(Row))
    top = scores[0]
    for option in range(1, options.count):
        for style in range(STYLES):
            top.weight[style] = max(top.weight[style], scores[option].weight[style])
    memset(&total, 0, sizeof(ByStyle))
    for option in range(options.count):
        for style in range(STYLES):
            bits[style] = odds_bits(top.weight[style] - scores[option].weight[style])
        memcpy(&chances[option], bits, sizeof(ByStyle))
        for style in range(STYLES):
            total.of[style] += chances[option].of[style]
    for style in range(STYLES):
        total.of[style] = (<float>1) / total.of[style]
    for option in range(options.count):
        for style in range(STYLES):
            chances[option].of[style] *= total.of[style]


cdef inline int option_with(const Options* options, unsigned card) noexcept nogil:
    cdef int option = 0
    while option + 1 < options.count and not options.cards[option] & bit(card):
        option += 1
    return option


cdef inline void weigh_option(
    const Row* styles, const Options* options, int option, ByStyle* fit
) noexcept nogil:
    cdef ByStyle chances[13]
    cdef float floor = 1e-30  # which keeps a product clear of the slow, denormal numbers
    cdef int style
    if options.count > 1:
        chances_by_style(styles, options, chances)
        for style in range(STYLES):
            fit.of[style] = fit.of[style] * chances[option].of[style] + floor


cdef void read_solo_card(
    const Model* model, const Sight* sight, unsigned card, ByStyle* fit
) noexcept nogil:
    cdef Choices choices
    cdef double chances[13]
    cdef int style, move = 0
    weigh_usual_moves(model.rules, model.small, sight, &choices)
    chances_of(&choices, SOLO_SPREAD, chances)
    while move + 1 < choices.count and not choices.runs[move] & bit(card):
        move += 1
    cdef float chance = (
        (1 - SOLO_SLIPS) * chances[move] / count_cards(choices.runs[move])
        + SOLO_SLIPS / count_cards(sight.legal)
    )
    for style in range(STYLES):
        fit.of[style] *= chance


cdef void read_card(
    const Model* model, const PlayState* state, unsigned card, ByStyle* fits
) noexcept nogil:
    """Multiply the fit of each part's styles by their chances of playing this legal card."""
    cdef Sight sight
    cdef Options options
    if legal_cards(model.rules, &state.trick, state.place) == bit(card):
        return
    take_in(model.rules, state, &sight)
    if model.rules & SOLO:
        read_solo_card(model, &sight, card, &fits[part_of(&sight)])
        return
    list_runs(model.rules, model.small, state, &sight, &options)
    cdef int option = option_with(&options, card)
    weigh_option(model.styles, &options, option, &fits[part_of(&sight)])
    if options.cards[option] != bit(card):
        list_picks(model.rules, state, &sight, options.cards[option], &options)
        weigh_option(model.styles, &options, option_with(&options, card), &fits[PICKING])


cdef inline int drawn_from(const float* odds, int count, uint64_t* luck) noexcept nogil:
    cdef float share = 0
    cdef int drawn
    for drawn in range(count):
        share += odds[drawn]
    share *= <float>fraction(luck)
    for drawn in range(count - 1):
        share -= odds[drawn]
        if share < 0:
            return drawn
    return count - 1


cdef inline Cards drawn_option(
    const Row* styles, const Options* options, int style, uint64_t* luck
) noexcept nogil:
    cdef int32_t scores[13]
    cdef float odds[13]
    cdef int option, fact, top = INT_MIN
    if options.count == 1:
        return options.cards[0]
    for option in range(options.count):
        scores[option] = 0
        for fact in range(options.facts):
            scores[option] += styles[options.rows[option][fact]].weight[style]
        top = max(top, scores[option])
    for option in range(options.count):
        scores[option] = odds_bits(top - scores[option])
    memcpy(odds, scores, sizeof(odds))
    return options.cards[drawn_from(odds, options.count, luck)]


cdef unsigned card_in_style(
    const Model* model, const PlayState* state, const uint8_t* style, uint64_t luck
) noexcept nogil:
    """A card drawn with the chances that `read_card` gives it. There is a style for each part."""
    cdef Sight sight
    cdef Options options
    take_in(model.rules, state, &sight)
    list_runs(model.rules, model.small, state, &sight, &options)
    cdef Cards cards = drawn_option(model.styles, &options, style[part_of(&sight)], &luck)
    if cards & (cards - 1):
        list_picks(model.rules, state, &sight, cards, &options)
        cards = drawn_option(model.styles, &options, style[PICKING], &luck)
    return lowest(cards)
