# The made-up people whom the model learns from, and whom its own networks meet in training.
#
# For each of leading, following and discarding, a person goes by the network, by the club's rules
# of thumb or by ideas of their own. They are in two minds about many cards, and they slip.

include "ideas.pxi"

cdef enum:
    # The kinds of player that follow the COMPUTER. analysis/policy/model.py describes them.
    CLUB = 1
    SKILLED, TAUGHT, SELF_TAUGHT, ONE_RULE, CARELESS, AIMLESS

cdef enum:
    NETWORK, RULES_OF_THUMB, OWN_IDEAS, CHANCE

cdef enum:
    # Which of several touching cards they play.
    HABITUAL, AS_CHOSEN, THE_LOWEST, THE_HIGHEST

ctypedef struct Person:
    int kind
    int sources[2][3]  # for each mind: to lead, to follow and to discard
    Ideas ideas[2]
    double second_mind  # how often it decides
    double spread  # as in `chances_of`, where the network decides
    double slips
    int picks
    double any_touching  # the share of cards that are any of those that touch
    bint signals


cdef void draw_person(int rules, int kind, uint64_t luck, Person* person) noexcept nogil:
    cdef int mind, part
    cdef double whim = between(&luck, 0.3, 0.8)
    if kind <= TAUGHT:
        whim = between(&luck, 0, 0.3)
    elif kind == ONE_RULE:
        whim = 1
    memset(person, 0, sizeof(Person))
    person.kind, person.signals = kind, kind <= TAUGHT or fraction(&luck) < 0.5
    for mind in range(2):
        draw_ideas(rules, &luck, whim, &person.ideas[mind])
        for part in range(3):
            person.sources[mind][part] = draw_source(kind, mind, &luck)
    if kind <= CLUB:
        return
    person.spread = between(&luck, 0.02, 0.25)
    if kind != ONE_RULE:
        person.second_mind, person.slips = between(&luck, 0, 0.35), between(&luck, 0, 0.07)
    if kind == CARELESS:
        person.slips = between(&luck, 0.1, 0.35)
    if fraction(&luck) < (0.3 if kind <= TAUGHT else 0.95):
        person.picks = AS_CHOSEN + one_of(&luck, 0.6, 0.3, 1)
    person.any_touching = between(&luck, 0, 0.15) * (kind != ONE_RULE)
    if kind == AIMLESS or kind != ONE_RULE and fraction(&luck) < 0.3 * whim:
        person.any_touching = 1


cdef int draw_source(int kind, int mind, uint64_t* luck) noexcept nogil:
    if kind <= CLUB:
        return NETWORK if kind == COMPUTER else RULES_OF_THUMB
    if kind == SKILLED:
        return one_of(luck, 0.4 if mind else 0.8, 0.15, 1)
    if kind == TAUGHT:
        return one_of(luck, 0.3 if mind else 0.05, 0.25, 1)
    if kind == ONE_RULE:
        return one_of(luck, 0, 0, 0.92)
    if kind == AIMLESS:
        return CHANCE if fraction(luck) < 0.8 else OWN_IDEAS
    return one_of(luck, 0.15 if mind else 0.05, 0.07, 1)


cdef inline unsigned any_of(Cards cards, uint64_t* luck) noexcept nogil:
    return lowest(any_card_of(cards, luck))


cdef inline int source_of(const Person* person, int mind, const Sight* sight) noexcept nogil:
    return person.sources[mind][part_of(sight)]


cdef inline unsigned picked(
    int rules, const Person* person, const PlayState* state, const Sight* sight, unsigned card
) noexcept nogil:
    """The card that the person plays, of those that touch this one."""
    cdef Cards run = run_around(sight, card)
    if person.picks == HABITUAL:
        card = card_of_run(rules, sight, run)
    elif person.picks != AS_CHOSEN:
        card = lowest(run) if person.picks == THE_LOWEST else highest(run)
    return with_signal(rules, state, sight, card) if person.signals else card


cdef inline unsigned card_of_mind(
    int rules, const Person* person, int mind, const Sight* sight
) noexcept nogil:
    if source_of(person, mind, sight) == OWN_IDEAS:
        return card_by(rules, &person.ideas[mind], sight)
    return lowest(club_choice(rules, sight))


cdef unsigned person_plays(
    int rules, const Row* small, const Person* person, const PlayState* state, uint64_t luck
) noexcept nogil:
    cdef Sight sight
    cdef Choices choices
    cdef double chances[13]
    cdef Cards legal = legal_cards(rules, &state.trick, state.place)
    if not legal & (legal - 1):
        return lowest(legal)
    take_in(rules, state, &sight)
    cdef int move = 0, mind = fraction(&luck) < person.second_mind
    cdef unsigned card
    cdef double share
    if source_of(person, mind, &sight) == CHANCE or fraction(&luck) < person.slips:
        return any_of(legal, &luck)
    if source_of(person, mind, &sight) == NETWORK:
        weigh_usual_moves(rules, small, &sight, &choices)
        if person.spread:
            chances_of(&choices, person.spread, chances)
            share = fraction(&luck)
            while move + 1 < choices.count and share > chances[move]:
                share, move = share - chances[move], move + 1
        else:
            move = favourite(&choices)
        card = choices.cards[move]
    else:
        card = card_of_mind(rules, person, mind, &sight)
    if fraction(&luck) < person.any_touching:
        return any_of(run_around(&sight, card), &luck)
    return picked(rules, person, state, &sight, card)


cdef double chance_that_person_plays(
    int rules, const Row* small, const Person* person, const PlayState* state, unsigned card
) noexcept nogil:
    """The chance that `person_plays` gives this legal card."""
    cdef Sight sight
    cdef Choices choices
    cdef double chances[13]
    cdef double total = 0, share
    cdef int mind, move, source
    take_in(rules, state, &sight)
    cdef Cards run = run_around(&sight, card)
    cdef double any_card = 1.0 / count_cards(sight.legal)
    for mind in range(1 + (person.second_mind > 0)):
        share = person.second_mind if mind else 1 - person.second_mind
        source = source_of(person, mind, &sight)
        total += share * any_card * (1 if source == CHANCE else person.slips)
        share *= 1 - person.slips
        if source == NETWORK:
            weigh_usual_moves(rules, small, &sight, &choices)
            chances_of(&choices, max(person.spread, 1e-6), chances)
            for move in range(choices.count):
                total += share * chances[move] * chance_of_pick(
                    rules, person, state, &sight, choices.cards[move], run, card
                )
        elif source != CHANCE:
            total += share * chance_of_pick(
                rules, person, state, &sight, card_of_mind(rules, person, mind, &sight), run, card
            )
    return total


cdef inline double chance_of_pick(
    int rules, const Person* person, const PlayState* state, const Sight* sight, unsigned chosen,
    Cards run, unsigned card,
) noexcept nogil:
    return (
        person.any_touching * (run >> chosen & 1) / count_cards(run)
        + (1 - person.any_touching) * (picked(rules, person, state, sight, chosen) == card)
    )
