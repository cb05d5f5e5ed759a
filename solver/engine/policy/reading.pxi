# How likely a player was to play a card. No legal card is ever ruled out.
#
# A player first decides what to do, and then picks one of the cards that do it: by the habits as
# often as they are trusted to, and else at random.

# Without a policy, only these leads count as unlikely in themselves.
cdef double BARE_HONOUR_AT_FIRST = 0.03, BARE_HONOUR_LATER = 0.4, LOW_FROM_SEQUENCE = 0.3

ctypedef struct Intent:
    int move
    Cards cards  # all that would have done the same


cdef Intent intent_of(const Sight* sight, const Choices* usual, unsigned card) noexcept nogil:
    """An odd small card goes with the usual small card of its suit."""
    cdef unsigned suit = suit_of(card)
    cdef Cards odd = sight.legal & suit_mask(suit)
    cdef Cards small = bottom_of(odd) if sight.place else small_lead(sight, suit)
    cdef int move = 0
    for move in range(usual.count):
        odd &= ~usual.runs[move]
    for move in range(usual.count):
        if usual.runs[move] & (small if odd & bit(card) else bit(card)):
            break
    return Intent(move, usual.runs[move] | (odd if usual.runs[move] & small else 0))


cdef double chance_of_card(
    int rules, const Row* policy, const PlayState* state, unsigned card, double spread,
    double slips, double trust,
) noexcept nogil:
    """How often a sensible player plays this card, if a share of their cards are random slips."""
    cdef Sight sight
    cdef Choices choices
    cdef double chances[13]
    cdef Cards legal = legal_cards(rules, &state.trick, state.place)
    if legal == bit(card):
        return 1
    take_in(rules, state, &sight)
    weigh_usual_moves(rules, policy, &sight, &choices)
    chances_of(&choices, spread, chances)
    cdef Intent intent = intent_of(&sight, &choices, card)
    cdef bint fits = card == with_signal(rules, state, &sight, choices.cards[intent.move])
    cdef double picked = trust * fits + (1 - trust) / count_cards(intent.cards)
    return (1 - slips) * chances[intent.move] * picked + slips / count_cards(legal)


cdef double fit_with_habits(
    int rules, const PlayState* state, unsigned card, double trust
) noexcept nogil:
    """From 1 - `trust` for a card that breaks the habits to 1 for one that follows them."""
    cdef Sight sight
    cdef Choices choices
    take_in(rules, state, &sight)
    list_moves(rules, &sight, odd_cards(rules, &sight), &choices)
    cdef int move = intent_of(&sight, &choices, card).move
    cdef double fit = card == with_signal(rules, state, &sight, choices.cards[move])
    if sight.place == 0 and not rules & NOLLSPEL and is_opening(&sight, suit_of(card)):
        if choices.runs[move] == bit(card) & honours() and card & 15 != ACE:
            fit *= BARE_HONOUR_LATER if sight.stage else BARE_HONOUR_AT_FIRST
        elif underleads_sequence(&sight, choices.runs[move]):
            fit *= LOW_FROM_SEQUENCE
    return 1 - trust + trust * fit
