# From one layout to the next, by exchanging hidden cards. An exchange is as likely as its reverse.

ctypedef struct Freedom:
    int count
    int seats[3]  # those with cards that are not known
    Cards movable
    Cards lacks[4]
    Cards needs[4]  # one of these at least, if there are any


cdef inline Cards any_card_of(Cards cards, uint64_t* luck) noexcept nogil:
    cdef int _
    for _ in range(<int>(fraction(luck) * count_cards(cards))):
        cards &= cards - 1
    return bottom_of(cards)


cdef int exchange_cards(const Freedom* freedom, Cards* hands, uint64_t* luck) noexcept nogil:
    """Change the hands, and return a bit for each seat changed. With 0, they are not to be used.

    Cards of one suit are exchanged more often than chance has it, since those disturb the reading
    of the play least. Three cards sometimes go round, since voids can bar every exchange of two.
    """
    cdef Cards cards[3]
    cdef int seats[3]
    cdef int turn, seat, changed = 0, first = <int>(fraction(luck) * freedom.count)
    cdef int step = 1 + <int>(fraction(luck) * (freedom.count - 1))
    cdef double sort = fraction(luck)
    cdef int count = 3 if freedom.count == 3 and sort > 0.9 else 2
    cdef Cards among = freedom.movable
    for turn in range(count):
        seats[turn] = freedom.seats[(first + turn * step) % freedom.count]
        cards[turn] = any_card_of(hands[seats[turn]] & among, luck)
        if not cards[turn]:
            return 0
        among &= whole_suit(lowest(cards[0])) if sort < 0.3 else among
    for turn in range(count):
        seat = seats[turn]
        hands[seat] ^= cards[turn] | cards[(turn + 1) % count]
        if cards[(turn + 1) % count] & freedom.lacks[seat]:
            return 0
        if freedom.needs[seat] and not hands[seat] & freedom.needs[seat]:
            return 0
        changed |= 1 << seat
    return changed
