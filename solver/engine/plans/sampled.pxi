# A plan for the asker's later cards, found on a sample of layouts and styles.
#
# The samples that lead to one public history share one choice. It leaves the large network's card
# only for a clear gain, since a few samples would otherwise give away where the cards lie.

from libc.math cimport sqrt

cdef enum:
    FEWEST_TO_CHOOSE_ON = 24
    HISTORY_BITS = 14

cdef double STANDARD_ERRORS_TO_LEAVE = 1.5

ctypedef struct Scene:
    Cards hands[4]
    Manner manners[4]
    uint64_t luck
    const double* worths  # by the first side's tricks
    unsigned card  # the latest that it played
    float worth

# The card to play after a history. A rare one may be pushed out, and the network then plays.
ctypedef struct Plan:
    uint64_t histories[1 << HISTORY_BITS]
    uint8_t cards[1 << HISTORY_BITS]


cdef inline uint64_t history_after(uint64_t history, unsigned card) noexcept nogil:
    history += card
    return next_luck(&history)


cdef int play_by_plan(
    const Model* model, const Plan* plan, uint64_t history, PlayState* state,
    const Manner* manners, uint64_t luck,
) noexcept nogil:
    """`history` stands for the cards since the plan was made."""
    cdef unsigned card, slot
    while state.trick.left:
        slot = history >> (64 - HISTORY_BITS)
        if plan and plan.histories[slot] == history:
            card = plan.cards[slot]
        else:
            card = card_in_manner(model, state, &manners[seat_to_play(state)], luck)
        play_card(model.rules, state, card)
        history = history_after(history, card)
    return outcome(model.rules, state)


cdef int by_card(const void* one, const void* other) noexcept nogil:
    cdef const Scene* first = (<Scene**>one)[0]
    cdef const Scene* second = (<Scene**>other)[0]
    if first.card != second.card:
        return <int>first.card - <int>second.card
    return (first > second) - (first < second)


cdef void choose_for_all(
    const Model* model, Plan* plan, uint64_t history, int asker, const PlayState* state,
    Scene** scenes, int count,
) noexcept nogil:
    cdef PlayState own = state[0], after
    cdef Sight sight
    cdef Choices choices
    cdef int at, move
    cdef double gain, total, squares, most = 0
    own.trick.hand[state.place] = scenes[0].hands[asker] & state.trick.all
    take_in(model.rules, &own, &sight)
    list_moves(model.rules, &sight, 0, &choices)
    cdef unsigned card, usual = careful_card(model.rules, model.large, &own), best = usual
    cdef Scene** moved = <Scene**>malloc(count * (sizeof(Scene*) + 2 * sizeof(float)))
    if not moved:
        return
    cdef float* by_usual = <float*>(moved + count)
    cdef float* by_best = by_usual + count
    for move in range(-1, choices.count):
        if move >= 0 and choices.runs[move] & bit(usual):
            continue
        card, after, total, squares = usual if move < 0 else choices.cards[move], state[0], 0, 0
        memcpy(moved, scenes, count * sizeof(Scene*))
        play_card(model.rules, &after, card)
        make_plan(model, plan, history_after(history, card), asker, &after, moved, count)
        for at in range(count):
            by_usual[at] = scenes[at].worth if move < 0 else by_usual[at]
            gain = scenes[at].worth - by_usual[at]
            total, squares = total + gain, squares + gain * gain
        if move < 0 or total > max(most, STANDARD_ERRORS_TO_LEAVE * sqrt(squares)):
            best, most = card, total
            for at in range(count):
                by_best[at] = scenes[at].worth
    for at in range(count):
        scenes[at].worth = by_best[at]
    free(moved)
    if best != usual:
        plan.histories[history >> (64 - HISTORY_BITS)] = history
        plan.cards[history >> (64 - HISTORY_BITS)] = best


cdef void make_plan(
    const Model* model, Plan* plan, uint64_t history, int asker, const PlayState* state,
    Scene** scenes, int count,
) noexcept nogil:
    """Add to the plan for what follows this history, and set what each scene is then worth."""
    cdef PlayState after = state[0]
    cdef Scene* scene
    cdef int at, first = 0, seat = seat_to_play(state)
    if count < FEWEST_TO_CHOOSE_ON or state.trick.left <= 1:
        for at in range(count):
            scene, after = scenes[at], state[0]
            deal_into(model.rules, &after, scene.hands)
            scene.worth = scene.worths[
                play_by_plan(model, NULL, 0, &after, scene.manners, scene.luck)
            ]
        return
    if seat == asker:
        choose_for_all(model, plan, history, asker, state, scenes, count)
        return
    for at in range(count):
        scene = scenes[at]
        after.trick.hand[state.place] = scene.hands[seat] & state.trick.all
        scene.card = card_in_manner(model, &after, &scene.manners[seat], scene.luck)
    qsort(scenes, count, sizeof(Scene*), by_card)
    for at in range(1, count + 1):
        if at == count or scenes[at].card != scenes[first].card:
            after = state[0]
            play_card(model.rules, &after, scenes[first].card)
            make_plan(
                model, plan, history_after(history, scenes[first].card), asker, &after,
                scenes + first, at - first,
            )
            first = at
