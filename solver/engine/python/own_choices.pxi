# What Python sees of the asker's search of their own later cards. _portable.pyi documents it.

include "../plans/every_way.pxi"


cdef class EndingSearcher:
    cdef Ending ending
    cdef Others others
    cdef object check
    cdef object error

    def __init__(self, Others others not None, check):
        self.others, self.check = others, check
        self.ending.company, self.ending.owner = &others.company, <void*>self
        self.ending.asker = seat_to_play(&others.play.now)

    def weigh(
        self, const Cards[:, ::1] deals, const int[:, ::1] holdings, const double[::1] chances,
        const int16_t[::1] first_results, const double[:, ::1] results, int aim, int card,
        double[:, ::1] worths,
    ):
        cdef PublicPlay play = self.others.play
        cdef PlayState state = play.now
        cdef Level* levels = self.ending.levels
        cdef Reading* readings[4]
        cdef Reading* reading
        cdef Lie* lie
        cdef size_t at, count = deals.shape[0], kinds = 1 + max(map(max, holdings.T))
        cdef int seat, depth, depths = max(4 * state.trick.left - state.place - 4, 4) + 1
        cdef size_t level_size = (
            count * (sizeof(Worth) + 2 * sizeof(int)) + kinds * (sizeof(Reading) + sizeof(uint64_t))
        )
        cdef Lie* lies = <Lie*>calloc(
            1, count * sizeof(Lie) + 4 * kinds * sizeof(Reading) + depths * level_size
        )
        if not lies:
            raise MemoryError
        with nogil:
            for seat in range(4):
                readings[seat] = <Reading*>(lies + count) + seat * kinds
            for depth in range(depths):
                levels[depth].worths = <Worth*>(<char*>(readings[3] + kinds) + depth * level_size)
                levels[depth].readings = <Reading*>(levels[depth].worths + count)
                levels[depth].read_at = <uint64_t*>(levels[depth].readings + kinds)
                levels[depth].lies = <int*>(levels[depth].read_at + kinds)
                levels[depth].places = levels[depth].lies + count
            for at in range(count):
                lie, levels[0].lies[at] = &lies[at], at
                play.in_engine_order(&deals[at, 0], lie.hands)
                lie.chance, lie.first_result = chances[at], first_results[at]
                for seat in range(4):
                    lie.holdings[seat] = holdings[at, play.columns[seat]]
                    reading = &readings[seat][lie.holdings[seat]]
                    if seat != self.ending.asker and not reading.by_style[0].of[0]:
                        self.read_holding(seat, lie.hands[seat], reading)
            self.ending.lies, self.ending.results = lies, <Worth*>&results[0, 0]
            self.ending.aim = aim
            play_card(play.rules, &state, card ^ 16 * play.trump)
            weigh_ending(&self.ending, &state, readings, levels, count)
            memcpy(&worths[0, 0], levels.worths, count * sizeof(Worth))
        free(lies)
        if self.error is not None:
            raise self.error

    cdef void read_holding(self, int seat, Cards dealt, Reading* reading) noexcept nogil:
        cdef const Other* other = &self.ending.company.seats[seat]
        read_styles(&self.ending.company.model, other, dealt, reading.by_style)
        sum_out_styles(other, reading.by_style, &reading.fit)


cdef void poll_ending(Ending* ending) noexcept with gil:
    cdef EndingSearcher searcher = <EndingSearcher>ending.owner
    try:
        searcher.check()
    except BaseException as error:
        searcher.error, ending.stopped = error, True


cdef class OwnPlan:
    cdef Plan plan

    def __init__(
        self, Others others not None, const Cards[:, ::1] deals, const uint64_t[::1] luck,
        const int16_t[::1] first_results, const double[::1] worths, int card,
    ):
        cdef PublicPlay play = others.play
        cdef PlayState state = play.now
        cdef int at, count = deals.shape[0], asker = seat_to_play(&state)
        cdef Scene* scenes = <Scene*>malloc(count * (sizeof(Scene) + sizeof(Scene*)))
        cdef Scene** order = <Scene**>(scenes + count)
        if not scenes:
            raise MemoryError
        with nogil:
            for at in range(count):
                order[at], scenes[at].luck = &scenes[at], luck[at]
                scenes[at].worths = &worths[first_results[at]]
                play.in_engine_order(&deals[at, 0], scenes[at].hands)
                draw_manners(&others.company, scenes[at].hands, luck[at], scenes[at].manners)
            play_card(play.rules, &state, card ^ 16 * play.trump)
            make_plan(&others.company.model, &self.plan, 1, asker, &state, order, count)
        free(scenes)
