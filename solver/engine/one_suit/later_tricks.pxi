# Every plan for one suit that no other beats, as the set of layouts in which it succeeds.
#
# North's and South's cards are known by their level: how many of the defenders' runs lie below. A
# card beats the runs that are numbered less than its level. North and West are 0, the others 1.

cdef enum:
    MOST_RUNS = 7
    SHOWS_OUT = -1  # the run of a defender who does, and the level of a hand
    PLANS_IN_HASTE = 4
    BYTES_AN_ENTRY = 250
    STEPS_BETWEEN_POLLS = 100000

# How many cards there are of each level or run, in four bits each.
ctypedef uint32_t Counts

ctypedef struct Ahead:
    Counts hands[2]
    Counts left
    int need

# The layouts of the cards left, and for each defender those that allow SHOWS_OUT and each run.
ctypedef struct Splits:
    Lies every
    Lies plays[2][MOST_RUNS + 1]


cdef inline int count_at(Counts counts, int place) noexcept nogil:
    return counts >> 4 * place & 15


cdef inline int count_all(Counts counts) noexcept nogil:
    return counts * 0x11111111U >> 28


cdef inline Counts less_one(Counts counts, int place) noexcept nogil:
    return counts if place == SHOWS_OUT else counts - (1U << 4 * place)


cdef inline int lowest_level(Counts hand) noexcept nogil:
    return lowest(hand) >> 2 if hand else SHOWS_OUT


cdef inline bint is_worth_playing(Counts hand, int level, int to_beat) noexcept nogil:
    """Third hand plays its lowest card, unless another takes over the trick."""
    return level == lowest_level(hand) or level > to_beat and count_at(hand, level) > 0


cdef inline bint has_winners(Ahead ahead) noexcept nogil:
    cdef int below = (highest(ahead.left) & ~3) + 4 if ahead.left else 0
    return count_all((ahead.hands[0] + ahead.hands[1]) >> below) >= ahead.need


cdef inline bint has_rounds(Ahead ahead) noexcept nogil:
    return max(count_all(ahead.hands[0]), count_all(ahead.hands[1])) >= ahead.need


cdef Ahead lowered(Ahead ahead) noexcept nogil:
    """Cards with only spent runs between them are equals, and get the lowest of their levels."""
    cdef int hand, level
    cdef Counts moved
    for level in range(MOST_RUNS, 0, -1):
        for hand in range(0 if count_at(ahead.left, level - 1) else 2):
            moved = ahead.hands[hand] & 15U << 4 * level
            ahead.hands[hand] += (moved >> 4) - moved
    return ahead


cdef Ahead after_trick(
    Ahead ahead, int leader, int lead, int second, int third, int fourth
) noexcept nogil:
    ahead.hands[leader] = less_one(ahead.hands[leader], lead)
    ahead.hands[1 - leader] = less_one(ahead.hands[1 - leader], third)
    ahead.left = less_one(less_one(ahead.left, second), fourth)
    ahead.need -= max(lead, third) > max(second, fourth)
    return lowered(ahead)


cdef key_of(Ahead ahead, int kind):
    return (<uint64_t>ahead.hands[0] << 32 | ahead.hands[1], ahead.left, 4 * ahead.need + kind)


cdef class LaterTricks:
    cdef int strides[MOST_RUNS + 1]
    cdef dict known
    cdef object must_hurry
    cdef uint64_t steps
    cdef bint in_haste
    cdef public bint is_exact

    cdef int spend(self, size_t size) except -1:
        self.steps, self.in_haste = 0, self.must_hurry(size)
        return 0

    cdef int count_steps(self, int steps) except -1:
        self.steps += steps
        return self.spend(0) if self.steps > STEPS_BETWEEN_POLLS else 0

    cdef const Splits* splits_of(self, Counts left) except NULL:
        cdef Splits splits
        cdef Counts held[2]
        cdef int run, seat, layout, number, digits, count = 1
        if left not in self.known:
            memset(&splits, 0, sizeof(Splits))
            for run in range(MOST_RUNS):
                count *= count_at(left, run) + 1
            for layout in range(count):
                held[0], number, digits = 0, 0, layout
                for run in range(MOST_RUNS):
                    held[0] += digits % (count_at(left, run) + 1) << 4 * run
                    number += count_at(held[0], run) * self.strides[run]
                    digits //= count_at(left, run) + 1
                held[1] = left - held[0]
                add_goal(splits.every.words, number)
                for seat in range(2):
                    if not held[seat]:
                        add_goal(splits.plays[seat][SHOWS_OUT + 1].words, number)
                    for run in range(MOST_RUNS):
                        if count_at(held[seat], run):
                            add_goal(splits.plays[seat][run + 1].words, number)
            self.known[left] = (<char*>&splits)[:sizeof(Splits)]
        return <const Splits*><const char*><bytes>self.known[left]

    cdef int wins_against(self, Ahead ahead, int holder) except -1:
        """Double dummy, where one defender has all that is left."""
        if not has_rounds(ahead) or has_winners(ahead):
            return has_rounds(ahead)
        key = key_of(ahead, 1 + holder)
        wins = self.known.get(key)
        if wins is None:
            wins = self.known[key] = self.search_against(ahead, holder)
            self.spend(BYTES_AN_ENTRY)
        return wins

    cdef int search_against(self, Ahead ahead, int holder) except -1:
        """Leading through the defender is never worse, but takes a card in the hand before."""
        cdef int lead, run, third, leader = 1 - holder if ahead.hands[1 - holder] else holder
        cdef Ahead later
        for lead in range(MOST_RUNS + 1):
            if not count_at(ahead.hands[leader], lead):
                continue
            for run in range(MOST_RUNS):
                if not count_at(ahead.left, run):
                    continue
                for third in range(SHOWS_OUT, MOST_RUNS + 1):
                    if is_worth_playing(ahead.hands[1 - leader], third, max(lead, run)):
                        later = after_trick(ahead, leader, lead, run, third, SHOWS_OUT)
                        if self.wins_against(later, holder):
                            break
                else:
                    break
            else:
                return True
        return False

    cdef SuitFront plans(self, Ahead ahead):
        if not has_rounds(ahead) or has_winners(ahead):
            return front_of(self.splits_of(ahead.left).every if has_rounds(ahead) else no_lies())
        key = key_of(ahead, 0)
        cdef SuitFront front = self.known.get(key)
        if front is None:
            front = self.known[key] = self.search(ahead)
            self.spend(BYTES_AN_ENTRY + front.room * sizeof(Lies))
        return front

    cdef SuitFront search(self, Ahead ahead):
        cdef const Splits* splits = self.splits_of(ahead.left)
        cdef SuitFront answers, front = SuitFront.__new__(SuitFront)
        cdef int leader, lead, second, third
        for leader in range(2):
            for lead in range(MOST_RUNS + 1):
                if not count_at(ahead.hands[leader], lead) or front.covers(splits.every):
                    continue
                seconds = []
                for second in range(SHOWS_OUT, MOST_RUNS):
                    if not has_any(splits.plays[1 - leader][second + 1]):
                        continue
                    answers = SuitFront.__new__(SuitFront)
                    for third in range(SHOWS_OUT, MOST_RUNS + 1):
                        if is_worth_playing(ahead.hands[1 - leader], third, max(lead, second)):
                            fourths = self.fourths(ahead, leader, lead, second, third)
                            self.meet_all(fourths, splits.every, answers)
                            if answers.covers(splits.every):
                                break
                    seconds.append(answers)
                self.meet_all(seconds, splits.every, front)
        return front

    cdef list fourths(self, Ahead ahead, int leader, int lead, int second, int third):
        """The plans after each card of fourth hand's. They win where it cannot be played so."""
        cdef const Splits* splits = self.splits_of(ahead.left)
        cdef SuitFront plans, front
        cdef Ahead later
        cdef Lies may
        cdef int fourth, at, west
        cdef list fronts = []
        for fourth in range(SHOWS_OUT, MOST_RUNS):
            may = in_both(splits.plays[1 - leader][second + 1], splits.plays[leader][fourth + 1])
            if not has_any(may):
                continue
            later = after_trick(ahead, leader, lead, second, third, fourth)
            west = second if leader else fourth
            if second == SHOWS_OUT or fourth == SHOWS_OUT:
                if not self.wins_against(later, west == SHOWS_OUT):
                    fronts.append(front_of(all_but(may)))
                continue
            plans, front = self.plans(later), SuitFront.__new__(SuitFront)
            for at in range(plans.count):
                front.append(in_either(shifted(plans.sets[at], self.strides[west]), all_but(may)))
            fronts.append(front)
        return fronts

    cdef int meet_all(self, list fronts, Lies every, SuitFront found) except -1:
        """Take one plan after each of a defender's cards. It must succeed whichever is played."""
        cdef SuitFront front, options, joined, so_far
        cdef int one, other
        for front in fronts:
            every = in_both(every, front.in_any())
        so_far = front_of(every)
        for front in fronts:
            if front.covers(every):
                continue
            options, joined = SuitFront.__new__(SuitFront), SuitFront.__new__(SuitFront)
            for other in range(front.count):
                self.add(options, in_both(front.sets[other], every))
            for one in range(so_far.count):
                if self.in_haste and one >= PLANS_IN_HASTE:
                    self.is_exact = False
                    break
                for other in range(options.count):
                    self.add(joined, in_both(so_far.sets[one], options.sets[other]))
            so_far = joined
        for one in range(so_far.count):
            self.add(found, so_far.sets[one])
        return 0

    cdef int add(self, SuitFront front, Lies lies) except -1:
        front.add(lies)
        if self.in_haste and front.count > PLANS_IN_HASTE:
            front.keep_largest(PLANS_IN_HASTE)
            self.is_exact = False
        return self.count_steps(front.count)
