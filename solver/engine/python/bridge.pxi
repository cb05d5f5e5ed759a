# What Python sees of bridge without peeking. _portable.pyi documents it.

from libc.string cimport memcmp

include "../plans/any_deal.pxi"
include "../plans/top_tricks.pxi"
include "../plans/fronts.pxi"
include "../plans/best_defence.pxi"
include "../plans/next_trick.pxi"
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
    cdef int contract

    def prepare(
        self, PublicPlay play not None, int asker, int dummy, int contract, lacks, taken_to_lack,
        worths, breadth, samples, check,
    ):
        cdef Guessing* guessing = &self.guessing
        columns = list(play.columns)
        self.play, self.contract, self.check = play, contract, check
        guessing.search, guessing.policy = &self.search, play.policy.model.small
        guessing.asker, guessing.dummy = columns.index(asker), columns.index(dummy)
        guessing.hidden = [seat for seat in range(4) if columns[seat] not in (asker, dummy)]
        guessing.lacks = [trumps_first(lacks[column], play.trump) for column in columns]
        guessing.taken_to_lack = [trumps_first(taken_to_lack[c], play.trump) for c in columns]
        guessing.rules, guessing.worths, guessing.samples = play.rules, worths, samples
        for left in range(14):
            self.search.breadth[left] = breadth[left]

    def play_out(
        self, const Cards[::1] deal, int card, const Cards[:, ::1] imagined, uint64_t luck
    ):
        cdef Guessing* guessing = &self.guessing
        cdef PublicPlay play = self.play
        cdef PlayState state = play.now
        cdef Cards hands[4]
        cdef Py_ssize_t row
        cdef int tricks, dummy = play.columns[guessing.dummy]
        with nogil:
            play.set_out(&state, &deal[0])
            play_card(play.rules, &state, card ^ 16 * play.trump)
            tricks = tricks_of_side(&state, guessing.asker) + state.trick.left // 2
            guessing.luck, guessing.count, guessing.layouts[0].tricks = luck, 0, tricks
            for row in range(min(imagined.shape[0], MOST_IMAGINED)):
                # Those imagined before the first lead have another dummy.
                if imagined[row, dummy] == deal[dummy]:
                    play.in_engine_order(&imagined[row, 0], hands)
                    hands[0] = hands[guessing.hidden[0]] & cards_out(guessing, &state)
                    guessing.layouts[guessing.count] = Imagined(hands[0], tricks)
                    guessing.count += 1
            self.forget()
            enter_table(&self.search.writer)
            tricks = play_by_guessing(guessing, &state, self.contract)
            leave_table(&self.search.writer)
        self.raise_error()
        return 13 - tricks if guessing.asker & 1 else tricks
