# Fronts of plans. A plan is known by the set of goals that it reaches, a bit for each, and a front
# keeps the sets that no other contains.

cdef enum:
    MOST_THINNED = 64

ctypedef struct Front:
    uint64_t* sets
    int count

# Scratch space grows from the start of the memory, and what is kept grows from its end.
ctypedef struct Planning:
    uint64_t* free
    uint64_t* kept
    uint64_t work
    int most_plans
    bint thins  # a front that grows too large, rather than fail
    bint has_thinned
    bint failed


cdef inline uint64_t* scratch(Planning* planning, size_t words) noexcept nogil:
    if <size_t>(planning.kept - planning.free) < words:
        planning.failed = True
        return NULL
    planning.free += words
    return planning.free - words


cdef inline bint open_front(Planning* planning, Front* front, int words) noexcept nogil:
    front.count, front.sets = 0, scratch(planning, (planning.most_plans + 1) * words)
    return front.sets != NULL


cdef inline bint has_goal(const uint64_t* goals, int goal) noexcept nogil:
    return goals[goal >> 6] >> (goal & 63) & 1


cdef inline void add_goal(uint64_t* goals, int goal) noexcept nogil:
    goals[goal >> 6] |= bit(goal & 63)


cdef inline void drop_goal(uint64_t* goals, int goal) noexcept nogil:
    goals[goal >> 6] &= ~bit(goal & 63)


cdef inline int next_goal(const uint64_t* goals, int words, int start) noexcept nogil:
    """The first from `start` on, or -1."""
    cdef int word = start >> 6
    cdef uint64_t bits = goals[word] & ~<uint64_t>0 << (start & 63) if word < words else 0
    while not bits:
        word += 1
        if word >= words:
            return -1
        bits = goals[word]
    return 64 * word + lowest(bits)


cdef inline void fill_goals(uint64_t* goals, int count) noexcept nogil:
    memset(goals, 0xFF, 8 * (count >> 6))
    if count & 63:
        goals[count >> 6] = bit(count & 63) - 1


cdef inline bint is_within(const uint64_t* some, const uint64_t* more, int words) noexcept nogil:
    cdef int word
    for word in range(words):
        if some[word] & ~more[word]:
            return False
    return True


cdef inline bint is_outdone(const Front* front, const uint64_t* goals, int words) noexcept nogil:
    cdef int plan
    for plan in range(front.count):
        if is_within(goals, front.sets + plan * words, words):
            return True
    return False


cdef inline void drop_plan(Front* front, int plan, int words) noexcept nogil:
    front.count -= 1
    memmove(front.sets + plan * words, front.sets + front.count * words, 8 * words)


cdef void add_plan(
    Planning* planning, Front* front, const uint64_t* goals, int words
) noexcept nogil:
    cdef int plan
    planning.work += 1 + (front.count + words) // 2
    if is_outdone(front, goals, words):
        return
    for plan in range(front.count - 1, -1, -1):
        if is_within(front.sets + plan * words, goals, words):
            drop_plan(front, plan, words)
    memcpy(front.sets + front.count * words, goals, 8 * words)
    front.count += 1
    if front.count > planning.most_plans:
        if planning.thins:
            thin_out(planning, front, words)
        else:
            planning.failed, front.count = True, 0


cdef void thin_out(Planning* planning, Front* front, int words) noexcept nogil:
    """Keep half: the largest set, and then each time the one that those kept are furthest from."""
    cdef int gaps[MOST_THINNED + 1]
    cdef int kept, plan, word, gap, widest
    cdef uint64_t* sets = front.sets
    for kept in range(front.count // 2):
        widest = kept
        for plan in range(kept, front.count):
            gap = 0
            for word in range(words):
                gap += count_bits(
                    sets[plan * words + word] & ~(sets[(kept - 1) * words + word] if kept else 0)
                )
            gaps[plan] = min(gaps[plan], gap) if kept else gap
            widest = plan if gaps[plan] > gaps[widest] else widest
        gaps[widest] = gaps[kept]
        for word in range(words):
            sets[kept * words + word], sets[widest * words + word] = (
                sets[widest * words + word], sets[kept * words + word]
            )
    planning.work += front.count * front.count * words // 4
    planning.has_thinned, front.count = True, front.count // 2


cdef inline int count_bits(uint64_t bits) noexcept nogil:
    return count_cards(bits & 0x00FF * LANE_ONES) + count_cards(bits >> 8 & 0x00FF * LANE_ONES)
