# A bridge declarer's best plans against defenders who see every card and know the plan.
# docs/internals/plans.md explains the search.
#
# Seat 0 is the declarer. Ranks are closed up after every trick, so that endings which differ only
# in the cards that are gone are one. Within a trick the goals keep the numbers that they had at its
# start, and a defender's move is a run of unseen cards, of which they may have played any.

# A layout and the tricks wanted in it: seat 1's cards, with MUST, and the need less one on top.
ctypedef uint64_t Goal

cdef enum:
    MUST = 1 << 15
    NEED_SHIFT = 61
    STAGE_BITS = 16
    WORK_OF_A_BOUND = 60
    WORK_BETWEEN_POLLS = 20000
    # With so few tricks left, a search takes in the goals of the last one, and so replaces it.
    MOST_TRICKS_WIDENED = 3

ctypedef struct Stage:
    Cards seen[2]
    Cards unseen
    uint64_t leader

# It is followed in memory by its goals, and then by its front.
ctypedef struct Solved:
    Solved* earlier
    Stage stage
    uint64_t need  # that of all the goals, or 0
    int goals
    int plans

# A trick in progress.
ctypedef struct Round:
    Stage stage
    const Goal* goals
    Cards played[4]
    Cards named  # the cards on the table when the search began
    int words
    int winner
    int higher  # where the defenders played from the best run: the one with the higher card. Or -1.

ctypedef struct Planner:
    Planning planning
    Search* search
    Solved** solved
    uint64_t next_poll
    uint64_t most_work
    int rules
    bint merges


cdef inline bint must_stop(Planner* planner) noexcept nogil:
    if planner.planning.work >= planner.next_poll:
        planner.next_poll = planner.planning.work + WORK_BETWEEN_POLLS
        planner.planning.failed |= planner.planning.work > planner.most_work
        poll(planner.search)
    return planner.planning.failed or planner.search.stopped


cdef inline Cards closed_up(Cards cards, Cards gone) noexcept nogil:
    cdef unsigned card
    while gone:
        card = highest(gone)
        gone ^= bit(card)
        cards = cards & ~this_and_higher(card) | (cards & higher_than(card)) >> 1
    return cards


cdef inline int need_of(Goal goal) noexcept nogil:
    return (goal >> NEED_SHIFT) + 1


cdef inline Cards hand_at(const Round* now, int place, Goal goal) noexcept nogil:
    cdef unsigned seat = (now.stage.leader + place) & 3
    if not seat & 1:
        return now.stage.seen[seat >> 1]
    return now.stage.unseen & (goal if seat == 1 else ~goal)


cdef inline Cards may_play(const Round* now, int place, Goal goal) noexcept nogil:
    cdef Cards hand = hand_at(now, place, goal)
    cdef Cards following = hand & whole_suit(lowest(now.played[0])) if place else 0
    return following if following else hand


cdef inline Cards beating_in(const Planner* planner, const Round* now) noexcept nogil:
    return cards_that_beat(planner.rules, highest(now.played[now.winner]))


cdef bint is_reached_seeing(
    Planner* planner, const Round* now, int places, Goal goal
) noexcept nogil:
    """Double dummy, after one of the ways in which the cards on the table can have been played."""
    cdef Cards hands[4]
    cdef Cards cards
    cdef Trick trick
    cdef int place
    for place in range(4):
        hands[place] = hand_at(now, place, goal)
    set_hands(&trick, hands, now.stage.leader, 0)
    for place in range(places):
        cards = now.played[place] & hands[place]
        cards = top_of(cards) if place == now.higher else bottom_of(cards)
        put_run(planner.rules, &trick, place, cards)
    planner.planning.work += WORK_OF_A_BOUND
    change_deal(planner.search)
    return side_takes(planner.rules, planner.search, &trick, places, 0, need_of(goal))


cdef inline void put_cards(
    const Planner* planner, const Round* now, int place, Cards cards, Round* after
) noexcept nogil:
    after[0] = now[0]
    after.played[place] = cards
    if not place or cards & beating_in(planner, now):
        after.winner = place


cdef void plan_from(
    Planner* planner, const Round* now, int place, const uint64_t* wanted, const Front* rival,
    Front* front,
) noexcept nogil:
    """Add the plans for the `wanted` goals to `front`, but for any that `rival` outdoes."""
    cdef uint64_t* free = planner.planning.free
    if must_stop(planner):
        return
    if place == 4:
        plan_next_trick(planner, now, wanted, front)
    elif (now.stage.leader + place) & 1:
        meet_every_card(planner, now, place, wanted, rival, front)
    else:
        try_declarers_cards(planner, now, place, wanted, front)
    planner.planning.free = free


cdef void try_declarers_cards(
    Planner* planner, const Round* now, int place, const uint64_t* wanted, Front* front
) noexcept nogil:
    """The card that loses fewest goals double dummy comes first. Its bound is found on the way."""
    cdef Round after[8]
    cdef int lost[8]
    cdef int checked[8]
    cdef int move, best, goal, suit, count = 0, words = now.words
    cdef Cards card, eager = 0, moves = distinct_moves(may_play(now, place, 0), 0)
    cdef uint64_t* bound
    cdef uint64_t* bounds = scratch(&planner.planning, 8 * words)
    if not bounds:
        return
    if place == 0:
        for suit in range(4):
            card = top_of(now.stage.unseen & suit_mask(suit))
            eager |= suit_mask(suit) & (-card if card else ~card)
    elif (now.winner ^ place) & 1:
        eager = beating_in(planner, now)
    while moves:
        card = bottom_of(moves & eager if moves & eager else moves)
        moves ^= card
        put_cards(planner, now, place, card, &after[count])
        memcpy(bounds + count * words, wanted, 8 * words)
        lost[count] = checked[count] = 0
        count += 1
    while not must_stop(planner):
        best = 0
        for move in range(1, count):
            best = move if lost[move] < lost[best] else best
        if lost[best] == INT_MAX:
            return
        bound = bounds + best * words
        if is_outdone(front, bound, words):
            lost[best] = INT_MAX
            continue
        goal = next_goal(bound, words, checked[best]) if count > 1 else -1
        while goal >= 0 and is_reached_seeing(planner, &after[best], place + 1, now.goals[goal]):
            goal = next_goal(bound, words, goal + 1)
        if goal < 0:
            lost[best] = INT_MAX
            plan_from(planner, &after[best], place + 1, bound, front, front)
        else:
            drop_goal(bound, goal)
            checked[best] = goal
            lost[best] = INT_MAX if now.goals[goal] & MUST else lost[best] + 1


cdef bint list_fitting(
    const Round* after, int place, const uint64_t* alive, uint64_t* fitting
) noexcept nogil:
    """The goals in which the defender at this place can have played so. Whether there are any."""
    cdef Cards own, partners, cards = after.played[place]
    cdef int goal = next_goal(alive, after.words, 0)
    cdef bint any_fit = False
    memset(fitting, 0, 8 * after.words)
    while goal >= 0:
        own = may_play(after, place, after.goals[goal]) & cards
        if own and after.higher >= 0:
            partners = hand_at(after, place - 2, after.goals[goal]) & cards
            own *= own > bottom_of(partners) if after.higher == place else partners > bottom_of(own)
        if own:
            add_goal(fitting, goal)
            any_fit = True
        goal = next_goal(alive, after.words, goal + 1)
    return any_fit


cdef void meet_every_card(
    Planner* planner, const Round* now, int place, const uint64_t* wanted, const Front* rival,
    Front* front,
) noexcept nogil:
    """A plan has one way on after each card, and reaches a goal if it does so after them all."""
    cdef Planning* planning = &planner.planning
    cdef Front so_far, replies, joined
    cdef Round after
    cdef Cards run, untried = now.stage.unseen & ~now.named
    cdef Cards first = whole_suit(lowest(now.played[0])) if place else 0
    cdef int plan, reply, word, way, words = now.words
    cdef bint is_duel
    cdef uint64_t* alive = scratch(planning, 3 * words)
    if not (
        alive and open_front(planning, &so_far, words) and open_front(planning, &replies, words)
        and open_front(planning, &joined, words)
    ):
        return
    cdef uint64_t* fitting = alive + words
    cdef uint64_t* both = fitting + words
    memcpy(alive, wanted, 8 * words)
    add_plan(planning, &so_far, wanted, words)
    while untried:
        run = bottom_of(untried & first if untried & first else untried)
        run = run_from(lowest(run), untried, 0) if planner.merges else run
        untried ^= run
        put_cards(planner, now, place, run, &after)
        is_duel = place > 1 and now.winner == place - 2 and run == now.played[place - 2]
        for way in range(1 + is_duel):
            if is_duel:
                after.winner = after.higher = place - 2 + 2 * way
            planning.work += 8 * words
            if not list_fitting(&after, place, alive, fitting):
                continue
            replies.count = joined.count = 0
            plan_from(planner, &after, place + 1, fitting, NULL, &replies)
            for plan in range(so_far.count):
                for reply in range(replies.count):
                    for word in range(words):
                        both[word] = so_far.sets[plan * words + word] & (
                            replies.sets[reply * words + word] | ~fitting[word]
                        )
                    if not (rival and is_outdone(rival, both, words)):
                        add_plan(planning, &joined, both, words)
                if must_stop(planner):
                    return
            so_far, joined = joined, so_far
            if not so_far.count:
                return
            memset(alive, 0, 8 * words)
            for plan in range(so_far.count):
                for word in range(words):
                    alive[word] |= so_far.sets[plan * words + word]
    for plan in range(so_far.count):
        add_plan(planning, front, so_far.sets + plan * words, words)
