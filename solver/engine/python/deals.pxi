# What Python sees of solving many unrelated deals in one call. _portable.pyi documents it.

cdef class DealSearcher(Searcher):
    cdef int columns[4]
    cdef unsigned duties

    def solve(
        self, engine_rules, const int8_t[::1] leaders, const Cards[:, ::1] deals, Cards leads,
        double[::1] seconds, check, int8_t[:, :, ::1] tricks,
    ):
        cdef Py_ssize_t row
        cdef double started
        self.columns = [seat.value for seat in engine_rules.seats]
        self.duties = engine_rules.duties
        self.check = check
        leads = trumps_first(leads, self.trump)
        for row in range(deals.shape[0]):
            if seconds[row] > 0:
                with nogil:
                    started = monotonic()
                    self.last_moment = started + seconds[row]
                    self.solve_deal(&deals[row, 0], leaders, leads, tricks[row])
                    seconds[row] -= monotonic() - started
                self.raise_error()
                if self.search.stopped:
                    seconds[row] = -1

    cdef void solve_deal(
        self, const Cards* dealt, const int8_t[::1] leaders, Cards leads, int8_t[:, ::1] tricks
    ) noexcept nogil:
        cdef int rules = self.order.rules, number, gains, firsts = 0
        cdef Trick trick
        start_afresh(&self.search)
        self.search.stopped = False
        enter_table(&self.search.writer)
        for number in range(leaders.shape[0]):
            self.set_out(&trick, dealt, leaders[number])
            gains = as_firsts(rules, &trick, firsts) if number else first_guess(rules, &trick)
            gains = self.value_leads(&trick, leads, gains, &tricks[number, 0])
            firsts = tricks[number, 0] = as_firsts(rules, &trick, gains)
        leave_table(&self.search.writer)

    cdef void set_out(self, Trick* trick, const Cards* dealt, unsigned leader) noexcept nogil:
        cdef Cards hands[4]
        cdef int place
        for place in range(4):
            hands[place] = trumps_first(dealt[self.columns[(leader + place) & 3]], self.trump)
        set_hands(trick, hands, leader, self.duties)
        # An ending that lacks a trump has seen one played.
        if trick.all & suit_mask(0) != suit_mask(0):
            trick.duties &= ~SPARE_TRUMPS

    cdef int value_leads(self, Trick* trick, Cards leads, int gains, int8_t* tricks) noexcept nogil:
        """Write the value of each lead that is asked for. Return the gains of the best of all."""
        cdef int rules = self.order.rules, best = 0
        cdef Cards run, legal = legal_cards(rules, trick, 0), gone = cards_gone(trick, 0)
        cdef Cards moves = distinct_moves(legal, gone)
        cdef unsigned card
        cdef bint any_left_out = False
        while moves:
            run = run_from(highest(moves), legal, gone)
            moves &= ~run
            if not run & leads:
                any_left_out = True
                continue
            put_run(rules, trick, 0, run)
            gains = value_from(rules, &self.search, trick, 1, gains)
            best = max(best, gains)
            run &= leads
            while run:
                card = lowest(run) ^ 16 * self.trump
                tricks[13 * suit_of(card) + 13 - (card & 15)] = as_firsts(rules, trick, gains)
                run &= run - 1
        return value_from(rules, &self.search, trick, 0, max(best, gains)) if any_left_out else best
