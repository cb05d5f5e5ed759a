# A table whose players are known: it plays their cards, and prices each card of the asker's.
#
# Seats and suits are the library's, and spades are the only trumps.

include "seated.pxi"
include "strangers/seen.pxi"

ctypedef void (*Weigher)(const Seen*, unsigned, double*) noexcept nogil
ctypedef double (*Bidder)(const unsigned*, int, unsigned) noexcept nogil

cdef Cards RED = 0x00001FFF1FFF0000ULL

ctypedef struct Chair:
    Person person
    Weigher weigh_cards  # a stranger's, or NULL
    Bidder chance_of_spel
    unsigned number
    const double* gains  # of bidding, for each holding in a suit
    double spread  # of the errors in judging that


cdef inline double liking_to_show(unsigned card) noexcept nogil:
    return exp(-0.4 * (card & 15))


cdef class Hand:
    cdef Model model
    cdef Chair chairs[4]
    cdef Cards deal[4]
    cdef int leader
    cdef PlayState states[53]  # before each card
    cdef Seen seen
    cdef uint64_t luck
    cdef object arrays

    def __init__(self, int rules, const int16_t[:, ::1] small, const float[:, ::1] large, players):
        """A player is a kind, a number, a stranger's two addresses, bidding gains and a spread."""
        cdef Chair* chair
        cdef const double[::1] gains
        cdef size_t weigher, bidder
        self.model = Model(rules, <Row*>&small[0, 0], <Layer*>&large[0, 0], NULL)
        self.arrays = small, large, players
        for seat in range(4):
            chair = &self.chairs[<int>seat]
            kind, chair.number, (weigher, bidder), gains, chair.spread = players[seat]
            draw_person(rules, kind, chair.number, &chair.person)
            chair.weigh_cards, chair.chance_of_spel = <Weigher>weigher, <Bidder>bidder
            chair.gains = &gains[0]

    def bid(self, int seat, int place, Cards hand, uint64_t luck):
        """The card that the seat shows."""
        cdef float odds[64]
        cdef int card
        cdef bint is_red = fraction(&luck) < self.chance_of_red(seat, place, hand)
        for card in range(64):
            odds[card] = liking_to_show(card) * ((hand & (RED if is_red else ~RED)) >> card & 1)
        return drawn_from(odds, 64, &luck)

    def start(self, deal, int leader, calls, shown, uint64_t luck):
        cdef Cards hands[4]
        self.deal, self.leader, self.luck = deal, leader, luck
        hands = deal[leader:] + deal[:leader]
        memset(self.states, 0, sizeof(PlayState))
        set_hands(&self.states[0].trick, hands, leader, 0)
        self.states[0].calls, self.states[0].record.shown = calls, shown
        self.seen.count, self.seen.nollspel = 0, self.model.rules & NOLLSPEL != 0
        self.seen.trump = 0 if self.model.rules & TRUMPS else -1
        self.seen.bidder = calls.index(2) if 2 in calls else -1

    @property
    def to_play(self):
        return seat_to_play(&self.states[self.seen.count])

    @property
    def has_choice(self):
        cdef Sight sight
        take_in(self.model.rules, &self.states[self.seen.count], &sight)
        return count_cards(distinct_moves(sight.legal, sight.gone)) > 1

    def play(self, int card=-1):
        """Play this card, or let the player choose. Return the card."""
        cdef PlayState* state = &self.states[self.seen.count + 1]
        state[0] = self.states[self.seen.count]
        card = self.card_of(state, &self.seen, self.luck) if card < 0 else card
        self.put_down(state, &self.seen, card)
        return card

    def price(self, cards, int layouts, int steps):
        """How often North-South take each number of tricks after each card.

        The layouts come by exchanges from the true deal, which is itself a fair draw for the
        player to move. So each is as likely as the true players make it, however few the steps.
        """
        cdef Freedom freedom = self.freedom()
        cdef Cards hands[4]
        cdef double chances[4]
        cdef PlayState state
        cdef Seen seen
        cdef uint64_t shared, luck = self.luck ^ 1
        cdef int seat
        counts = [[0] * 14 for _ in cards]
        for layout in range(layouts):
            if layout % (layouts // 2) == 0:
                hands = self.deal
                for seat in freedom.seats:
                    chances[seat] = self.chance_of_seat(seat, hands[seat])
            self.walk(&freedom, steps, hands, chances, &luck)
            shared = next_luck(&luck)
            for column, card in enumerate(cards):
                state, seen = self.states[self.seen.count], self.seen
                deal_into(self.model.rules, &state, hands)
                self.put_down(&state, &seen, card)
                while state.trick.left:
                    self.put_down(&state, &seen, self.card_of(&state, &seen, shared))
                counts[column][first_sides_tricks(self.model.rules, &state)] += 1
        return counts

    cdef Freedom freedom(self):
        cdef const PlayState* state = &self.states[self.seen.count]
        cdef Freedom freedom
        cdef int other, seat, suit
        memset(&freedom, 0, sizeof(Freedom))
        freedom.count = 3
        for other in range(3):
            seat = freedom.seats[other] = (seat_to_play(state) + 1 + other) & 3
            freedom.movable |= self.deal[seat] & ~(
                state.record.played_by[seat] | state.record.shown[seat]
            )
            for suit in range(4):
                freedom.lacks[seat] |= suit_mask(suit) * (state.suits[suit].voids >> seat & 1)
        return freedom

    cdef void walk(
        self, const Freedom* freedom, int steps, Cards* hands, double* chances, uint64_t* luck
    ) noexcept:
        cdef Cards tried[4]
        cdef double tried_chances[4]
        cdef double gain
        cdef int _, seat, changed
        for _ in range(steps):
            memcpy(tried, hands, sizeof(tried))
            memcpy(tried_chances, chances, sizeof(tried_chances))
            changed = exchange_cards(freedom, tried, luck)
            gain = changed != 0
            for seat in range(4):
                if gain and changed >> seat & 1:
                    tried_chances[seat] = self.chance_of_seat(seat, tried[seat])
                    gain *= tried_chances[seat] / chances[seat]
            if fraction(luck) < gain:
                memcpy(hands, tried, sizeof(tried))
                memcpy(chances, tried_chances, sizeof(tried_chances))

    cdef double chance_of_red(self, int seat, int place, Cards hand) noexcept:
        cdef const Chair* chair = &self.chairs[seat]
        cdef unsigned suits[4]
        cdef double gain = 0
        cdef int suit
        if not hand & RED or not hand & ~RED:
            return hand & RED != 0
        for suit in range(4):
            suits[suit] = holding(hand, suit)
            gain += chair.gains[suits[suit]]
        if chair.chance_of_spel:
            return chair.chance_of_spel(suits, place, chair.number)
        return 1 / (1 + exp(-gain / chair.spread))

    cdef double chance_of_seat(self, int seat, Cards hand) noexcept:
        """Of its bid and of all its cards so far, from this hand."""
        cdef Cards shown = self.states[0].record.shown[seat]
        cdef Cards colour = hand & (RED if shown & RED else ~RED)
        cdef double chance = 1, liking = 0
        cdef PlayState state
        cdef Seen seen = self.seen
        cdef int turn
        if self.states[0].calls[seat]:
            chance = self.chance_of_red(seat, (seat - self.leader) & 3, hand)
            while colour:
                liking, colour = liking + liking_to_show(lowest(colour)), colour & (colour - 1)
            chance = (chance if shown & RED else 1 - chance) / liking
        for turn in range(self.seen.count):
            if chance and seen.seats[turn] == seat:
                state, seen.count = self.states[turn], turn
                state.trick.hand[state.place] = hand & state.trick.all
                chance *= self.chance_of_card(&state, &seen, seen.cards[turn])
        return chance

    cdef double weigh_cards(self, const PlayState* state, Seen* seen, double* weights) noexcept:
        cdef const Chair* chair = &self.chairs[seat_to_play(state)]
        cdef Cards legal = legal_cards(self.model.rules, &state.trick, state.place)
        cdef double total = 0
        cdef int suit
        seen.seat = seat_to_play(state)
        for suit in range(4):
            seen.hand[suit] = holding(state.trick.hand[state.place], suit)
        memset(weights, 0, 64 * sizeof(double))
        chair.weigh_cards(seen, chair.number, weights)
        while legal:
            total, legal = total + weights[lowest(legal)], legal & (legal - 1)
        return total

    cdef double chance_of_card(self, const PlayState* state, Seen* seen, unsigned card) noexcept:
        cdef const Chair* chair = &self.chairs[seat_to_play(state)]
        cdef double weights[64]
        cdef double total
        if legal_cards(self.model.rules, &state.trick, state.place) == bit(card):
            return 1
        if chair.weigh_cards:
            total = self.weigh_cards(state, seen, weights)
            return weights[card] / total
        if chair.person.kind == COMPUTER:
            return careful_card(self.model.rules, self.model.large, state) == card
        return chance_that_person_plays(
            self.model.rules, self.model.small, &chair.person, state, card
        )

    cdef unsigned card_of(self, const PlayState* state, Seen* seen, uint64_t luck) noexcept:
        cdef const Chair* chair = &self.chairs[seat_to_play(state)]
        cdef Cards legal = legal_cards(self.model.rules, &state.trick, state.place)
        cdef double weights[64]
        cdef double share
        luck ^= state.trick.hand[state.place]
        if not legal & (legal - 1):
            return lowest(legal)
        if chair.weigh_cards:
            share = self.weigh_cards(state, seen, weights) * fraction(&luck)
            while legal & (legal - 1) and share >= weights[lowest(legal)]:
                share, legal = share - weights[lowest(legal)], legal & (legal - 1)
            return lowest(legal)
        if chair.person.kind == COMPUTER:
            return careful_card(self.model.rules, self.model.large, state)
        return person_plays(self.model.rules, self.model.small, &chair.person, state, luck)

    cdef inline void put_down(self, PlayState* state, Seen* seen, unsigned card) noexcept:
        seen.cards[seen.count], seen.seats[seen.count] = card, seat_to_play(state)
        seen.count += 1
        play_card(self.model.rules, state, card)
