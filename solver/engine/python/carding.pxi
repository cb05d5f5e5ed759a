# What Python sees of the habits. _portable.pyi documents it.

include "../carding/naming.pxi"
include "../carding/club.pxi"


cdef class Carding:
    cdef int rules
    cdef unsigned trump
    cdef int columns[4]
    cdef PlayState start
    cdef PlayState now
    cdef int plays
    cdef unsigned played[52]

    def __init__(self, engine_rules, Cards in_play, int signals, played):
        self.rules = engine_rules.kind
        self.trump = engine_rules.trump or 0
        self.columns = [seat.value for seat in engine_rules.seats]
        self.start.trick.all = trumps_first(in_play, self.trump)
        self.start.trick.left = count_cards(in_play) // 4
        self.start.trick.seat = engine_rules.leader
        self.start.trick.duties = engine_rules.duties
        self.start.record.signals = 0 if self.rules & SOLO else signals
        self.now, self.plays = self.start, 0
        for card in played:
            self.played[self.plays] = card ^ 16 * self.trump
            play_card(self.rules, &self.now, self.played[self.plays])
            self.plays += 1

    cdef inline void give_hand(self, PlayState* state, Cards hand) noexcept nogil:
        state.trick.hand[state.place] = trumps_first(hand, self.trump) & state.trick.all

    def choices(self, Cards hand):
        cdef PlayState state = self.now
        cdef Sight sight
        cdef Choices choices
        cdef int move
        self.give_hand(&state, hand)
        take_in(self.rules, &state, &sight)
        list_moves(self.rules, &sight, 0, &choices)
        for move in range(choices.count):
            choices.scores[move] = reluctance(self.rules, &sight, choices.runs[move])
        add_signals(self.rules, &state, &sight, &choices)
        return [
            (
                trumps_first(choices.runs[move], self.trump),
                choices.cards[move] ^ 16 * self.trump,
                habit_of(self.rules, &state, &sight, choices.runs[move], choices.cards[move]),
                choices.scores[move],
            )
            for move in range(choices.count)
        ]

    def club_card(self, Cards hand):
        cdef PlayState state = self.now
        self.give_hand(&state, hand)
        return club_card(self.rules, &state) ^ 16 * self.trump

    def weigh_by_habits(self, const Cards[:, ::1] deals, trust, double[::1] weights):
        cdef PlayState state = self.start
        cdef Py_ssize_t row
        cdef double trusts[4]
        cdef int turn, column
        trusts = trust
        with nogil:
            for turn in range(self.plays):
                column = self.columns[seat_to_play(&state)]
                for row in range(deals.shape[0] if trusts[column] else 0):
                    self.give_hand(&state, deals[row, column])
                    weights[row] *= fit_with_habits(
                        self.rules, &state, self.played[turn], trusts[column]
                    )
                play_card(self.rules, &state, self.played[turn])
