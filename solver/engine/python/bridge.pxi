# What Python sees of bridge without peeking. _portable.pyi documents it.

from libc.string cimport memcmp

include "../plans/any_deal.pxi"
include "../plans/top_tricks.pxi"
include "../plans/fronts.pxi"
include "../plans/best_defence.pxi"
include "../plans/next_trick.pxi"
include "../plans/imagining.pxi"
include "../plans/guessing.pxi"


cdef class PlanSearcher(Searcher):
    cdef Planner planner
    cdef uint64_t* memory

    def prepare(
        self, size_t memory, uint64_t most_work, bint merges, int most_plans, bint thins, check
    ):
        cdef Planner* planner = &self.planner
        self.memory = <uint64_t*>malloc(memory)
        planner.solved = <Solved**>calloc(1 << STAGE_BITS, sizeof(Solved*))
        if not (self.memory and planner.solved):
            raise MemoryError
        planner.planning.kept = self.memory + memory // 8
        planner.planning.thins = thins
        planner.planning.most_plans = min(most_plans, MOST_THINNED) if thins else most_plans
        planner.search, planner.rules = &self.search, self.order.rules
        planner.most_work, planner.merges, self.check = most_work, merges, check

    def __dealloc__(self):
        free(self.memory)
        free(self.planner.solved)

    @property
    def has_thinned(self):
        return self.planner.planning.has_thinned

    def plans(
        self, cards, unsigned leader, on_table, const Cards[::1] lefts, const int8_t[::1] needs,
        const uint8_t[::1] musts, uint8_t[::1] seeing,
    ):
        cdef Planner* planner = &self.planner
        cdef Round now, before
        cdef Front front
        cdef int place, goal, places = len(on_table), count = lefts.shape[0]
        cdef Cards card, gone = trumps_first(sum(cards), self.trump) ^ 0x1FFF * LANE_ONES
        cdef bint is_possible = True
        now.stage.seen[0] = closed_up(trumps_first(cards[0], self.trump), gone)
        now.stage.seen[1] = closed_up(trumps_first(cards[1], self.trump), gone)
        now.stage.unseen = closed_up(trumps_first(cards[2], self.trump), gone)
        now.stage.leader, now.words, now.named, now.winner = leader, (count + 63) >> 6, 0, 0
        now.higher = -1
        for place in range(places):
            card, before = closed_up(bit(on_table[place] ^ 16 * self.trump), gone), now
            put_cards(planner, &before, place, card, &now)
            now.named |= card
        planner.planning.free = self.memory
        cdef Goal* goals = scratch(&planner.planning, count + now.words)
        if not (goals and open_front(&planner.planning, &front, now.words)):
            return None
        cdef uint64_t* wanted = goals + count
        now.goals = goals
        with nogil:
            enter_table(&self.search.writer)
            memset(wanted, 0, 8 * now.words)
            for goal in range(count):
                goals[goal] = closed_up(trumps_first(lefts[goal], self.trump), gone)
                goals[goal] |= <Goal>(needs[goal] - 1) << NEED_SHIFT | MUST * musts[goal]
                seeing[goal] = is_reached_seeing(planner, &now, places, goals[goal])
                if seeing[goal]:
                    add_goal(wanted, goal)
                elif musts[goal]:
                    is_possible = False
                if must_stop(planner):
                    break
            if is_possible:
                plan_from(planner, &now, places, wanted, NULL, &front)
            leave_table(&self.search.writer)
        self.raise_error()
        if planner.planning.failed or self.search.stopped:
            return None
        return (<char*>front.sets)[:8 * front.count * now.words]


cdef class Guesser(Searcher):
    cdef Guessing guessing
    cdef PublicPlay play
    cdef double odds[64]

    def prepare(
        self, PublicPlay play not None, int asker, int dummy, int contract, lacks,
        const double[:, ::1] chances, worths, breadth, samples, check,
    ):
        cdef Guessing* guessing = &self.guessing
        cdef int card, first, second
        columns = list(play.columns)
        self.play, guessing.contract, self.check = play, contract, check
        guessing.search, guessing.policy = &self.search, play.policy.model.small
        guessing.asker, guessing.dummy = columns.index(asker), columns.index(dummy)
        first, second = [column for column in columns if column not in (asker, dummy)]
        guessing.mind.hidden = [columns.index(first), columns.index(second)]
        guessing.mind.lacks = [trumps_first(lacks[each], play.trump) for each in (first, second)]
        for card in range(64):
            self.odds[card ^ 16 * play.trump] = chances[first, card] / chances[second, card]
        guessing.rules, guessing.worths = play.rules, worths
        guessing.samples = [min(count, MOST_SAMPLES) for count in samples]
        for left in range(14):
            self.search.breadth[left] = breadth[left]

    def play_out(
        self, const Cards[::1] deal, int card, const Cards[:, ::1] imagined, uint64_t luck
    ):
        cdef Guessing* guessing = &self.guessing
        cdef Imagination* mind = &guessing.mind
        cdef PublicPlay play = self.play
        cdef PlayState state = play.now
        cdef Cards hands[4]
        cdef Py_ssize_t row
        cdef int tricks, dummy = play.columns[guessing.dummy]
        with nogil:
            play.set_out(&state, &deal[0])
            play_card(play.rules, &state, card ^ 16 * play.trump)
            tricks = tricks_of_side(&state, guessing.asker) + state.trick.left // 2
            mind.luck, mind.count, mind.layouts[0].tricks = luck, 0, tricks
            memcpy(mind.odds, self.odds, sizeof(mind.odds))
            for row in range(min(imagined.shape[0], MOST_IMAGINED)):
                # Those imagined before the first lead have another dummy.
                if imagined[row, dummy] == deal[dummy]:
                    play.in_engine_order(&imagined[row, 0], hands)
                    hands[0] = hands[mind.hidden[0]] & cards_out(mind, &state)
                    mind.layouts[mind.count] = Imagined(hands[0], tricks, 1)
                    mind.count += 1
            start_afresh(&self.search)
            enter_table(&self.search.writer)
            tricks = play_by_guessing(guessing, &state)
            leave_table(&self.search.writer)
        self.raise_error()
        return 13 - tricks if guessing.asker & 1 else tricks

    def others_card(self, const Cards[::1] deal):
        cdef PlayState state = self.play.now
        cdef Choices choices
        cdef int expected = tricks_of_side(&state, self.guessing.asker) + state.trick.left // 2
        self.play.set_out(&state, &deal[0])
        rank_moves(&self.guessing, &state, &choices)
        enter_table(&self.search.writer)
        cdef unsigned card = others_card(&self.guessing, &state, &choices, &expected)
        leave_table(&self.search.writer)
        self.raise_error()
        return card ^ 16 * self.play.trump
