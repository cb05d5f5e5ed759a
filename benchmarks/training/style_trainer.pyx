# The compiled half of train_styles.py: made-up people play, and the styles learn their cards.

from libc.math cimport sqrtf

include "seated.pxi"

cdef enum:
    # Enough of one person's play to show which styles are theirs.
    HANDS_IN_SITTING = 6
    MOST_LESSONS = 2 * 12 * HANDS_IN_SITTING

SHAPE, SHARES_SHAPE, HANDS = (STYLE_ROWS, STYLES), (PARTS, STYLES, KINDS), HANDS_IN_SITTING

ctypedef struct Lesson:
    int part
    int chosen
    Options options

ctypedef struct Pupil:
    Person person
    int count
    Lesson lessons[MOST_LESSONS]

ctypedef struct School:
    Model model
    ByStyle* precise  # the rows before rounding
    ByStyle* squares  # of their slopes so far
    float rate


cdef void give_first_lead(uint64_t luck, Person* person) noexcept nogil:
    """Some people have a lead that goes before all others, and which the styles must know."""
    cdef int mind, appeal = one_of(&luck, 0.6, 0.2, 1)
    cdef bint knows_aces_alone = fraction(&luck) < 0.4
    if not TAUGHT <= person.kind <= CARELESS or fraction(&luck) > 0.3:
        return
    appeal = BY_MASTER if appeal == 0 else BY_PARTNERS_SUIT if appeal == 1 else BY_SINGLETON
    for mind in range(2):
        person.sources[mind][0], person.ideas[mind].to_lead[appeal] = OWN_IDEAS, 200
        if appeal == BY_MASTER:
            person.ideas[mind].cashes = ALWAYS
            if knows_aces_alone:
                person.ideas[mind].memory = ACES_ALONE


cdef void watch(
    const Model* model, const PlayState* state, unsigned card, Pupil* pupil
) noexcept nogil:
    cdef Sight sight
    cdef Lesson* lesson = &pupil.lessons[pupil.count]
    take_in(model.rules, state, &sight)
    list_runs(model.rules, model.small, state, &sight, &lesson.options)
    lesson.part, lesson.chosen = part_of(&sight), option_with(&lesson.options, card)
    cdef Cards run = lesson.options.cards[lesson.chosen]
    pupil.count += lesson.options.count > 1
    if run != bit(card):
        lesson = &pupil.lessons[pupil.count]
        list_picks(model.rules, state, &sight, run, &lesson.options)
        lesson.part, lesson.chosen = PICKING, option_with(&lesson.options, card)
        pupil.count += 1


cdef void teach(School* school, const Lesson* lesson, const ByStyle* share) noexcept nogil:
    """One step of Adagrad, for each style as far as it is this person's."""
    cdef ByStyle slopes[13]
    cdef ByStyle slope, precise, squares
    cdef Row* rounded = <Row*>school.model.styles
    cdef const Options* options = &lesson.options
    cdef int option, other, fact, row, style
    # Thirteen weights must add up within 16 bits.
    cdef float most = 2500, step = school.rate * UNITS_PER_HALVING
    chances_by_style(rounded, options, slopes)
    for option in range(options.count):
        for style in range(STYLES):
            slopes[option].of[style] -= option == lesson.chosen
            slopes[option].of[style] *= share.of[style]
    for fact in range(options.facts):
        option = 0
        while option < options.count:
            # The options of one suit share many rows.
            row, slope, other = options.rows[option][fact], slopes[option], option + 1
            while other < options.count and options.rows[other][fact] == row:
                for style in range(STYLES):
                    slope.of[style] += slopes[other].of[style]
                other += 1
            option, precise, squares = other, school.precise[row], school.squares[row]
            for style in range(STYLES):
                squares.of[style] += slope.of[style] * slope.of[style]
                precise.of[style] -= step * slope.of[style] / sqrtf(squares.of[style])
                precise.of[style] = min(max(precise.of[style], -most), most)
            school.precise[row], school.squares[row] = precise, squares
            for style in range(STYLES):
                rounded[row].weight[style] = <int16_t>precise.of[style]


cdef void share_among_styles(
    const School* school, const Pupil* pupil, const float[:, :, ::1] shares, ByStyle* found
) noexcept nogil:
    """For each part, how likely each style is to be this person's."""
    cdef const Lesson* lesson
    cdef float total
    cdef int part, style, number
    for part in range(PARTS):
        for style in range(STYLES):
            found[part].of[style] = shares[part, style, pupil.person.kind]
    for number in range(pupil.count):
        lesson, total = &pupil.lessons[number], 0
        weigh_option(school.model.styles, &lesson.options, lesson.chosen, &found[lesson.part])
        for style in range(STYLES):
            total += found[lesson.part].of[style]
        for style in range(STYLES):
            found[lesson.part].of[style] /= total


def train(
    int rules, const Setting[::1] settings, const uint64_t[:, ::1] people, const int[:, ::1] given,
    const int16_t[:, ::1] small, const float[:, ::1] large, int16_t[:, ::1] rows,
    float[:, ::1] precise, float[:, ::1] squares, float rate, const float[:, :, ::1] shares,
    double[:, :, ::1] counts, uint64_t luck,
):
    """Learn from sittings of four `people`, and add to the `counts` of each kind's styles.

    A person teaches the style that is `given`, or with -1 those that fit them best.
    """
    cdef School school = School(
        Model(rules, <Row*>&small[0, 0], <Layer*>&large[0, 0], <Row*>&rows[0, 0]),
        <ByStyle*>&precise[0, 0], <ByStyle*>&squares[0, 0], rate,
    )
    cdef Pupil* pupils = <Pupil*>malloc(4 * sizeof(Pupil))
    cdef Pupil* pupil
    cdef PlayState state
    cdef ByStyle found[PARTS]
    cdef Py_ssize_t sitting
    cdef int seat, hand, part, style, number
    cdef unsigned card
    for sitting in range(people.shape[0]):
        for seat in range(4):
            pupil = &pupils[seat]
            draw_person(rules, people[sitting, seat] % KINDS, people[sitting, seat], &pupil.person)
            if not rules & NOLLSPEL:
                give_first_lead(~people[sitting, seat], &pupil.person)
            pupil.count = 0
        for hand in range(HANDS_IN_SITTING):
            begin(rules, &state, &settings[HANDS_IN_SITTING * sitting + hand])
            while state.trick.left > 1:
                pupil = &pupils[(seat_to_play(&state) + hand) & 3]
                if pupil.person.kind == COMPUTER:
                    card = careful_card(rules, school.model.large, &state)
                else:
                    card = person_plays(
                        rules, school.model.small, &pupil.person, &state, next_luck(&luck)
                    )
                watch(&school.model, &state, card, pupil)
                play_card(rules, &state, card)
        for seat in range(4):
            pupil = &pupils[seat]
            share_among_styles(&school, pupil, shares, found)
            for part in range(PARTS):
                for style in range(STYLES):
                    if given[sitting, seat] >= 0:
                        found[part].of[style] = style == given[sitting, seat]
                    # Smaller shares would only make slow, denormal numbers.
                    found[part].of[style] *= found[part].of[style] > 1e-6
                    counts[part, style, pupil.person.kind] += found[part].of[style]
            for number in range(pupil.count):
                teach(&school, &pupil.lessons[number], &found[pupil.lessons[number].part])
    free(pupils)
