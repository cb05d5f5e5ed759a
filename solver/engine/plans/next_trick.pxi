# From one trick to the next in the search of best_defence.pxi, and the table of what is solved.

# The different goals of the next trick, with an index to find each one's number plus one.
ctypedef struct GoalList:
    Goal* goals
    uint32_t* index
    int bits
    int count


cdef inline uint32_t* slot_of_goal(const GoalList* listed, Goal goal) noexcept nogil:
    cdef uint64_t slot = (goal ^ goal >> 29) * 0x9E3779B97F4A7C15ULL >> (64 - listed.bits)
    while listed.index[slot] and listed.goals[listed.index[slot] - 1] != goal:
        slot = (slot + 1) & (bit(listed.bits) - 1)
    return listed.index + slot


cdef int sure_tricks_at(const Planner* planner, const Stage* stage) noexcept nogil:
    if stage.leader & 1:
        return 0
    cdef Cards lead = stage.seen[stage.leader >> 1], other = stage.seen[1 - (stage.leader >> 1)]
    cdef int tricks = min(top_tricks(lead, other, stage.unseen), count_cards(lead))
    return tricks if is_cashable(planner.rules, lead, other, stage.unseen, tricks) else 0


cdef void plan_next_trick(
    Planner* planner, const Round* now, const uint64_t* wanted, Front* front
) noexcept nogil:
    """Link each goal to those that it may have become, and bring the plans for those back."""
    cdef Planning* planning = &planner.planning
    cdef Stage stage
    cdef GoalList listed
    cdef int first = ~now.stage.leader & 1, words = now.words, count = 0, goal, need, link, plan
    cdef Cards ones, twos, one, two, own = now.played[first ^ 1] | now.played[first ^ 3]
    one = bottom_of(now.played[first])
    cdef Cards gone = own | one | bottom_of(now.played[first + 2] & ~one)
    stage.seen[0] = closed_up(now.stage.seen[0], gone)
    stage.seen[1] = closed_up(now.stage.seen[1], gone)
    stage.unseen = closed_up(now.stage.unseen, gone)
    stage.leader = (now.stage.leader + now.winner) & 3
    cdef int left = count_cards(stage.seen[0]), sure = sure_tricks_at(planner, &stage)
    cdef Goal before
    cdef uint64_t* possible = scratch(planning, 2 * words)
    # A link is the goal that follows, and the number of the one that it follows from.
    cdef uint64_t* links = planning.free
    if not possible:
        return
    memcpy(possible, wanted, 8 * words)
    goal = next_goal(wanted, words, 0)
    while goal >= 0:
        before = now.goals[goal]
        need = need_of(before) - (~stage.leader & 1)
        if need > left:
            if before & MUST:
                return
            drop_goal(possible, goal)
        ones = distinct_moves(hand_at(now, first, before) & now.played[first], 0)
        while ones and sure < need <= left:
            one = bottom_of(ones)
            ones ^= one
            twos = distinct_moves(hand_at(now, first + 2, before) & now.played[first + 2], 0)
            if now.higher >= 0:
                twos &= one - 1 if now.higher == first else -one
            while twos:
                two = bottom_of(twos)
                twos ^= two
                if not scratch(planning, 2):
                    return
                links[2 * count] = (
                    closed_up(before & (now.stage.unseen | MUST), own | one | two)
                    | <Goal>(need - 1) << NEED_SHIFT
                )
                links[2 * count + 1] = goal
                count += 1
        goal = next_goal(wanted, words, goal + 1)
    planning.work += 20 + 3 * count
    if not count:
        add_plan(planning, front, possible, words)
        return

    listed.bits, listed.count = highest(count) + 2, 0
    listed.index = <uint32_t*>scratch(planning, bit(listed.bits) // 2)
    cdef int* places = <int*>scratch(planning, count)
    listed.goals = scratch(planning, count)
    if planning.failed:
        return
    memset(listed.index, 0, 4 << listed.bits)
    cdef uint32_t* slot
    for link in range(count):
        slot = slot_of_goal(&listed, links[2 * link])
        if not slot[0]:
            listed.goals[listed.count] = links[2 * link]
            listed.count += 1
            slot[0] = listed.count
        links[2 * link] = slot[0] - 1
    cdef const Solved* solved = solve_stage(planner, &stage, &listed, places)
    if not solved:
        return
    cdef const uint64_t* reached = <const uint64_t*>(solved + 1) + solved.goals
    for plan in range(solved.plans):
        memcpy(possible + words, possible, 8 * words)
        for link in range(count):
            if not has_goal(reached, places[links[2 * link]]):
                drop_goal(possible + words, links[2 * link + 1])
        planning.work += count // 4
        add_plan(planning, front, possible + words, words)
        reached += (solved.goals + 63) >> 6


cdef bint answers(
    const Solved* solved, const GoalList* listed, bint any_will_do, int* places
) noexcept nogil:
    """Whether it has every goal listed, at `places`, and no other MUST has cost it any."""
    cdef const Goal* goals = <const Goal*>(solved + 1)
    cdef int goal, number, spare = solved.goals - listed.count
    for goal in range(solved.goals):
        number = slot_of_goal(listed, goals[goal])[0]
        spare -= not number
        if spare < 0 or not number and goals[goal] & MUST and not any_will_do:
            return False
        if number:
            places[number - 1] = goal
    return True


cdef const Solved* solve_stage(
    Planner* planner, const Stage* stage, const GoalList* listed, int* places
) noexcept nogil:
    """The listed goals must be the last thing in the scratch space. NULL if the search stops."""
    cdef Planning* planning = &planner.planning
    cdef int goal, count = listed.count
    cdef uint64_t need = need_of(listed.goals[0]), shared = MUST
    for goal in range(count):
        need *= need == need_of(listed.goals[goal])
        shared &= listed.goals[goal]
    cdef uint64_t luck = (
        stage.seen[0] * 31 + stage.seen[1] * 1021 + stage.unseen + stage.leader * 977
    )
    luck += need << 56
    cdef Solved** chain = planner.solved + (next_luck(&luck) >> (64 - STAGE_BITS))
    cdef Solved* solved = chain[0]
    cdef const Solved* latest = NULL
    while solved:
        if solved.need == need and not memcmp(&solved.stage, stage, sizeof(Stage)):
            planning.work += 1 + solved.goals // 4
            if answers(solved, listed, shared and solved.plans, places):
                return solved
            latest = latest if latest else solved
        solved = solved.earlier

    cdef Goal other
    for goal in range(count):
        places[goal] = goal
    if latest != NULL and need and not shared and count_cards(stage.seen[0]) <= MOST_TRICKS_WIDENED:
        if not scratch(planning, latest.goals):
            return NULL
        for goal in range(latest.goals):
            other = (<const Goal*>(latest + 1))[goal]
            if not (other & MUST or slot_of_goal(listed, other)[0]):
                listed.goals[count] = other
                count += 1

    cdef Round now
    cdef Front front
    cdef int words = (count + 63) >> 6
    cdef uint64_t* wanted = scratch(planning, words)
    if not (wanted and open_front(planning, &front, words)):
        return NULL
    now.stage, now.goals, now.words, now.named, now.winner = stage[0], listed.goals, words, 0, 0
    now.higher = -1
    fill_goals(wanted, count)
    plan_from(planner, &now, 0, wanted, NULL, &front)
    cdef size_t size = (sizeof(Solved) + 7) // 8 + count + front.count * words
    if must_stop(planner) or not scratch(planning, size):
        return NULL
    planning.free -= size
    planning.kept -= size
    solved = <Solved*>planning.kept
    solved.earlier, solved.stage, solved.need = chain[0], stage[0], need
    solved.goals, solved.plans, chain[0] = count, front.count, solved
    memcpy(solved + 1, listed.goals, 8 * count)
    memcpy(<uint64_t*>(solved + 1) + count, front.sets, 8 * front.count * words)
    return solved
