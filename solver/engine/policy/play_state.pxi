# A hand as it is played card by card, with what every player remembers of it.

cdef enum:
    # How a seat last played a suit that was led.
    LED = 1
    WENT_OVER = 2
    UNDER_PARTNER = 3
    UNDER_OPPONENT = 4

ctypedef struct SuitMemory:
    uint8_t voids  # a bit for each seat
    uint8_t discards
    uint8_t opener  # one more than the seat that first led it, or 0
    uint8_t manner[4]
    uint8_t last_card[4]

ctypedef struct Course:
    Trick trick
    int place  # of the player to move
    uint8_t won[4]
    int bid  # the tricks that the declarer of a solo game needs
    uint8_t calls[4]  # each seat was silent (0), passed (1) or won the bidding (2)
    SuitMemory suits[4]


cdef inline unsigned seat_to_play(const Course* course) noexcept nogil:
    return (course.trick.seat + course.place) & 3


cdef inline int first_sides_tricks(int rules, const Course* course) noexcept nogil:
    return course.won[0] + (0 if rules & SOLO else course.won[2])


cdef inline int outcome(int rules, const Course* course) noexcept nogil:
    """The first side's tricks. In a solo game, those of seats 0 to 2 as digits in base 14."""
    if rules & SOLO:
        return 196 * course.won[0] + 14 * course.won[1] + course.won[2]
    return first_sides_tricks(rules, course)


cdef inline void note_card(Course* course, unsigned card) noexcept nogil:
    cdef const Trick* trick = &course.trick
    cdef SuitMemory* memory = &course.suits[suit_of(card)]
    cdef unsigned seat = seat_to_play(course), place = course.place
    if place == 0:
        memory.opener = memory.opener if memory.opener else seat + 1
        memory.manner[seat] = LED
    elif suit_of(card) != trick.led:
        course.suits[trick.led].voids |= 1 << seat
        if suit_of(card) and trick.duties & MUST_TRUMP:
            course.suits[0].voids |= 1 << seat
        memory.discards |= 1 << seat
        return
    elif trick.after[place - 1].beating & bit(card):
        memory.manner[seat] = WENT_OVER
    else:
        memory.manner[seat] = UNDER_OPPONENT - (trick.after[place - 1].winner == place ^ 2)
    memory.last_card[seat] = card


cdef void play_card(int rules, Course* course, unsigned card) noexcept nogil:
    cdef Trick finished
    note_card(course, card)
    put_run(rules, &course.trick, course.place, bit(card))
    course.place = (course.place + 1) & 3
    if course.place == 0:
        finished = course.trick
        start_next_trick(rules, &finished, &course.trick)
        course.won[course.trick.seat] += 1


cdef void deal_into(int rules, Course* course, const Cards* dealt) noexcept nogil:
    """Give the cards still in play to other seats. `dealt` starts with seat 0's."""
    cdef Trick* trick = &course.trick
    cdef Cards on_table = trick.after[course.place - 1].played if course.place else 0
    cdef Cards hands[4]
    cdef int place
    for place in range(4):
        hands[place] = dealt[(trick.seat + place) & 3] & trick.all
    set_hands(trick, hands, trick.seat, trick.duties)
    for place in range(course.place):
        put_run(rules, trick, place, hands[place] & on_table)
