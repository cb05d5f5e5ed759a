# What Python sees of the habits. _portable.pyi documents it.

include "../carding/naming.pxi"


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
        cdef Choices choices, habitual
        cdef int move
        self.give_hand(&state, hand)
        take_in(self.rules, &state, &sight)
        list_moves(self.rules, &sight, 0, &choices)
        habitual = choices
        for move in range(choices.count):
            choices.scores[move] = maxim_cost(self.rules, &sight, choices.runs[move])
            habitual.scores[move] = not choices.runs[move] & unhabitual_cards(self.rules, &sight)
        add_signals(self.rules, &state, &sight, &habitual)
        add_signals(self.rules, &state, &sight, &choices)
        return [
            (
                trumps_first(choices.runs[move], self.trump),
                choices.cards[move] ^ 16 * self.trump,
                habit_of(self.rules, &state, &sight, choices.runs[move], choices.cards[move]),
                <double>choices.scores[move] / UNITS_PER_POINT,
                habitual.scores[move] != 0,
            )
            for move in range(choices.count)
        ]

    @property
    def signal_cards(self):
        return trumps_first(self.now.record.signal_cards, self.trump)

    def club_card(self, Cards hand):
        cdef PlayState state = self.now
        self.give_hand(&state, hand)
        return club_card(self.rules, &state) ^ 16 * self.trump
