# The likeliest plan after the first lead of a suit, by branch and bound.
#
# Plans from the second trick on are few, but their combinations run to millions. Only the best is
# wanted here, so they are never listed.

# One way to meet a defender's card: the most that it can win, and what it leaves to decide.
ctypedef struct Counterplay:
    Lies at_most
    int64_t weight
    void* decisions
    int count

ctypedef struct Decision:
    Counterplay* answers
    int count


cdef int by_promise(const void* one, const void* other) noexcept nogil:
    """A whole order, so that any sorting comes to the same."""
    cdef const Counterplay* first = <const Counterplay*>one
    cdef const Counterplay* second = <const Counterplay*>other
    cdef int word
    if first.weight != second.weight:
        return -1 if first.weight > second.weight else 1
    for word in range(WORDS_OF_LIES - 1, -1, -1):
        if first.at_most.words[word] != second.at_most.words[word]:
            return -1 if first.at_most.words[word] > second.at_most.words[word] else 1
    if first.count != second.count:
        return first.count - second.count
    return (first.decisions > second.decisions) - (first.decisions < second.decisions)


cdef class FirstTrick(LaterTricks):
    cdef int64_t ways[64 * WORDS_OF_LIES]
    cdef int64_t to_beat
    cdef Lies found
    cdef SuitFront searched  # answers that were tried before those on the way here

    cdef int64_t weigh(self, Lies lies) noexcept:
        cdef int64_t weight = 0
        cdef int word
        for word in range(WORDS_OF_LIES):
            while lies.words[word]:
                weight += self.ways[64 * word + lowest(lies.words[word])]
                lies.words[word] &= lies.words[word] - 1
        return weight

    cdef int try_lead(self, Ahead ahead, int leader, int lead, Lies possible) except -1:
        cdef const Splits* splits = self.splits_of(ahead.left)
        cdef Decision seconds[MOST_RUNS + 1]
        cdef Counterplay thirds[MOST_RUNS + 1][MOST_RUNS + 1]
        cdef Decision fourths[MOST_RUNS + 1][MOST_RUNS + 1][MOST_RUNS + 1]
        cdef int second, third, tried, count = 0
        cdef list kept = []
        for second in range(SHOWS_OUT, MOST_RUNS):
            if not has_any(splits.plays[1 - leader][second + 1]):
                continue
            tried = 0
            for third in range(SHOWS_OUT, MOST_RUNS + 1):
                if is_worth_playing(ahead.hands[1 - leader], third, max(lead, second)):
                    fronts = self.fourths(ahead, leader, lead, second, third)
                    thirds[count][tried] = self.third(fronts, fourths[count][tried], kept)
                    tried += 1
            seconds[count] = Decision(&thirds[count][0], tried)
            count += 1
        self.searched = SuitFront.__new__(SuitFront)
        return self.decide(possible, seconds, count)

    cdef Counterplay third(self, list fronts, Decision* decisions, list kept) except *:
        """Third hand's card, with the `fronts` after it. `kept` owns the memory of the answers."""
        cdef Counterplay third = Counterplay(all_but(no_lies()), 0, decisions, 0)
        cdef Counterplay* answers
        cdef SuitFront front
        cdef int at
        for front in fronts:
            third.at_most = in_both(third.at_most, front.in_any())
            if front.count > 1:
                kept.append(bytearray(front.count * sizeof(Counterplay)))
                answers = <Counterplay*><char*><bytearray>kept[len(kept) - 1]
                for at in range(front.count):
                    answers[at].at_most = front.sets[at]
                decisions[third.count] = Decision(answers, front.count)
                third.count += 1
        return third

    cdef int decide(self, Lies lies, const Decision* decisions, int count) except -1:
        """Find the answers that keep most of the layouts, if that beats the best so far."""
        cdef int at, answers = 1
        for at in range(count):
            answers += decisions[at].count
        self.count_steps(10 * answers)
        cdef Counterplay* room = <Counterplay*>malloc(answers * sizeof(Counterplay))
        if not room:
            raise MemoryError
        try:
            return self.branch(lies, decisions, count, room)
        finally:
            free(room)

    cdef int branch(
        self, Lies lies, const Decision* decisions, int count, Counterplay* room
    ) except -1:
        cdef Decision listed[(MOST_RUNS + 3) * (MOST_RUNS + 1)]
        # Those that an answer leaves to decide go in front.
        cdef Decision* undecided = listed + MOST_RUNS + 1
        cdef Decision good
        cdef Lies in_any, kept
        cdef int at, place, left = 0
        for at in range(count):
            good = self.worth_trying(decisions[at], lies, room)
            if not good.count:
                return 0
            if not room.count and lies_within(lies, room.at_most):
                continue
            in_any = no_lies()
            for place in range(good.count):
                in_any = in_either(in_any, room[place].at_most)
            # The dearest decision comes first, since it lowers the bound most.
            lies, place = in_both(lies, in_any), left
            while place and room.weight < undecided[place - 1].answers.weight:
                undecided[place] = undecided[place - 1]
                place -= 1
            undecided[place], room, left = good, room + good.count, left + 1
        cdef int64_t bound = self.bound(lies, undecided, left)
        if bound <= self.to_beat or self.searched.covers(lies):
            return 0
        if not left:
            self.to_beat, self.found = bound, lies
            return 0
        cdef int searched = self.searched.count
        place = self.quickest(lies, undecided, left)
        good = undecided[place]
        undecided[place] = undecided[0]
        for at in range(good.count):
            if min(bound, good.answers[at].weight) <= self.to_beat:
                break
            if at and self.in_haste:
                self.is_exact = False
                break
            kept, place = in_both(lies, good.answers[at].at_most), good.answers[at].count
            if place:
                memcpy(undecided + 1 - place, good.answers[at].decisions, place * sizeof(Decision))
            self.decide(kept, undecided + 1 - place, left - 1 + place)
            if not place:
                self.searched.append(kept)
        self.searched.count = searched
        return 0

    cdef Decision worth_trying(self, Decision decision, Lies lies, Counterplay* good) noexcept:
        """From the most promising, without those that are too poor or that another outdoes."""
        cdef int64_t whole = self.weigh(lies)
        cdef Lies lost
        cdef int at, other, count = 0, kept = 0
        for at in range(decision.count):
            good[count] = decision.answers[at]
            lost = in_both(lies, all_but(good[count].at_most))
            good[count].weight = whole - self.weigh(lost)
            good[count].at_most = in_both(lies, good[count].at_most)
            count += good[count].weight > self.to_beat
        qsort(good, count, sizeof(Counterplay), by_promise)
        for at in range(count):
            for other in range(kept):
                if not good[other].count and lies_within(good[at].at_most, good[other].at_most):
                    break
            else:
                good[kept] = good[at]
                kept += 1
        return Decision(good, kept)

    cdef int64_t bound(self, Lies lies, const Decision* decisions, int count) noexcept:
        """Decisions that put different layouts at stake add their costs."""
        cdef int64_t least, bound = self.weigh(lies)
        cdef Lies safe, at_most
        cdef int at, answer
        for at in range(count):
            least, safe = bound, lies
            for answer in range(decisions[at].count):
                at_most = decisions[at].answers[answer].at_most
                least = min(least, self.weigh(in_both(lies, all_but(at_most))))
                safe = in_both(safe, at_most)
                if not least:
                    break
            else:
                bound, lies = bound - least, safe
        return bound

    cdef int quickest(self, Lies lies, const Decision* decisions, int count) noexcept:
        """The one to decide first. The work after an answer grows fast with what it can spare."""
        cdef double work, share, least = 1e30, spare = self.weigh(lies) - self.to_beat
        cdef int at, answer, best = 0
        for at in range(count):
            work = 0
            for answer in range(decisions[at].count):
                share = (decisions[at].answers[answer].weight - self.to_beat) / spare
                work += share * share * share * share * share
            if work < least:
                best, least = at, work
        return best
