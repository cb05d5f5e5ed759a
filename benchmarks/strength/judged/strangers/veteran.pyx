# cython: language_level=3, cdivision=True, boundscheck=False
# Veterans: members of a small-town card club, who have played every week for twenty years. They
# follow the old sayings as each was taught them, remember the high cards and who has shown out,
# and neither calculate nor signal. This file was written from a plain description of such people,
# with no sight of the model that it tests.
include "stranger.pxi"

cdef extern from * nogil:
    int size "__builtin_popcount"(unsigned)
    int low "__builtin_ctz"(unsigned)
    int leading_zeros "__builtin_clz"(unsigned)

cdef enum:
    EIGHT = 6, TEN = 8, JACK = 9, QUEEN = 10, KING = 11, ACE = 12, WHOLE_SUIT = 0x1FFF

cdef enum:  # the ways in which one member differs from another
    MEMORY, CARE, BOLDNESS, LOYALTY, CASHING, DRAWING, SINGLETONS
    KING_FIRST, FOURTH_BEST, COVERING, SPLITTING, FINESSING, HOLDING_UP, DUMPING

ctypedef struct View:
    unsigned person
    const unsigned* hand
    unsigned out[4]  # what the others are believed to hold
    int rounds[4]  # how often each suit has been led
    int opener[4]  # who first led each suit, or -1; all seats count from the player, partner is 2
    unsigned bare[4]  # for each seat, the suits that it has shown out of
    int trump, bidder, left  # `left` counts the cards in hand
    int place, led, best, winner  # the trick so far

cdef inline int top(unsigned cards) noexcept nogil:
    return 31 - leading_zeros(cards)

cdef inline unsigned above(unsigned cards, int rank) noexcept nogil:
    return cards >> (rank + 1) << (rank + 1)

cdef inline unsigned below(unsigned cards, int rank) noexcept nogil:
    return cards & ((1u << rank) - 1)

cdef inline bint has(unsigned bits, int bit) noexcept nogil:
    return bit >= 0 and (bits >> bit) & 1

cdef inline double quirk(unsigned person, unsigned which) noexcept nogil:
    """A number from 0 to 1 that is fixed for this person."""
    cdef unsigned mixed = person + 0x9E3779B9u * (which + 1)
    mixed = (mixed ^ (mixed >> 16)) * 0x85EBCA6Bu
    mixed = (mixed ^ (mixed >> 13)) * 0xC2B2AE35u
    return (mixed ^ (mixed >> 16)) / 4294967296.0

cdef inline double habit(const View* v, unsigned which, double share) noexcept nogil:
    """The chance of following a saying that this share of the club was taught."""
    return 0.92 if quirk(v.person, which) < share else 0.1

cdef inline void either(double* row, int one, int other, double chance, double of) noexcept nogil:
    row[one] += of * chance
    row[other] += of * (1 - chance)

cdef inline unsigned masters(const View* v, int suit) noexcept nogil:
    return above(v.hand[suit], top(v.out[suit])) if v.out[suit] else v.hand[suit]

cdef inline int cheapest(const View* v, int suit, int rank) noexcept nogil:
    """The lowest card in hand that is as good as this one."""
    cdef unsigned beaten = 1u << (v.best & 15) if v.place else 0  # it must still beat the table
    cdef unsigned gap = below(v.out[suit] | beaten, rank)
    return low(above(v.hand[suit], top(gap)) if gap else v.hand[suit])

cdef inline bint may_ruff(const View* v, int seat, int suit) noexcept nogil:
    if v.trump < 0 or suit == v.trump or not v.out[v.trump] or has(v.bare[seat], v.trump):
        return False
    return has(v.bare[seat], suit) or not v.out[suit]

cdef void recall(const Seen* seen, unsigned person, View* v) noexcept nogil:
    cdef unsigned gone[4]
    cdef unsigned noticed = above(WHOLE_SUIT, EIGHT - 2 + <int>(4.5 * quirk(person, MEMORY)))
    cdef int i, suit, card, seat
    v.person, v.hand, v.trump = person, <unsigned*>seen.hand, seen.trump
    v.bidder = (seen.bidder - seen.seat) & 3 if seen.bidder >= 0 else -1
    v.place, v.left = seen.count & 3, 13 - (seen.count >> 2)
    v.led = v.best = v.winner = 0
    for i in range(4):
        gone[i], v.rounds[i], v.opener[i], v.bare[i] = 0, 0, -1, 0
    for i in range(seen.count):
        card, seat = seen.cards[i], (seen.seats[i] - seen.seat) & 3
        suit = card >> 4
        gone[suit] |= 1u << (card & 15)
        if i & 3 == 0:
            v.led = suit
            if not v.rounds[suit]:
                v.opener[suit] = seat
            v.rounds[suit] += 1
        v.bare[seat] |= <unsigned>(suit != v.led) << v.led
    for i in range(seen.count - v.place, seen.count):
        card = seen.cards[i]
        if i & 3 == 0 or (card > v.best if card >> 4 == v.best >> 4 else card >> 4 == v.trump):
            v.best, v.winner = card, (seen.seats[i] - seen.seat) & 3
    if seen.nollspel:
        noticed |= 7  # here the very lowest cards are the ones to watch
    for suit in range(4):
        v.out[suit] = WHOLE_SUIT & ~(v.hand[suit] | gone[suit])
        # Small cards blur together, though people notice when a suit has run out.
        if v.out[suit] and not has(v.bare[1] & v.bare[2] & v.bare[3], suit):
            v.out[suit] |= gone[suit] & ~noticed

cdef void lead_from(const View* v, int suit, double* row, double weight) noexcept nogil:
    """The customary card from a holding."""
    cdef unsigned cards = v.hand[suit]
    cdef int length = size(cards), high = top(cards), small = low(cards), sure, second
    cdef bint plain = v.trump >= 0 and suit != v.trump
    if length == 1:
        row[high] += weight
        return
    sure, second = size(masters(v, suit)), top(below(cards, high))
    if length > 4 and quirk(v.person, FOURTH_BEST) < 0.55:
        small = top(below(cards, top(below(cards, second))))
    if sure >= 2:
        weight *= 0.5
        either(row, second, high, habit(v, KING_FIRST, 0.45), weight)
        either(row, high, small, 1 if plain or sure > 2 or v.rounds[suit] else 0.5, weight)
    elif sure:  # an ace may be trumped if it waits, but without trumps it is an entry
        either(row, high, small, 0.87 if plain or v.rounds[suit] or length == 2 else 0.15, weight)
    elif high >= TEN and cheapest(v, suit, high) < high:
        either(row, high, small, 0.9 if plain or length < 4 or size(
            above(cards, high - 4)) >= 3 else 0.5, weight)
    elif length == 2 or (length == 3 and v.opener[suit] == 2 and v.rounds[suit] == 0):
        either(row, high, small, 0.85, weight)
    elif second >= TEN and has(cards, second - 1):
        either(row, second, small, 0.55, weight)
    else:
        either(row, high, small, 0.4 if length == 3 and high < TEN else 0.02, weight)

cdef double appeal(const View* v, int suit) noexcept nogil:
    """How much a suit asks to be led when tricks are wanted."""
    cdef unsigned cards = v.hand[suit]
    cdef int length = size(cards), high = top(cards), sure = size(masters(v, suit))
    cdef int trumps = size(v.hand[v.trump]) if v.trump >= 0 else 0
    cdef double score = 1 + 0.2 * length * length + 0.3 * size(above(cards, TEN - 1))
    if high >= TEN and cheapest(v, suit, high) < high:
        score += 1.5
    elif high >= QUEEN and not sure and length < 4:
        score *= 0.6  # a guarded honour would rather be led up to
    if suit == v.trump:
        if not v.out[suit] or has(v.bare[1] & v.bare[3], suit):
            return 0.3
        if length + v.rounds[suit] >= (4 if quirk(v.person, DRAWING) < 0.3 else 5):
            return 1.2 * score + 2 + sure
        return score + 5 if v.opener[suit] == 2 else 0.45 * score + sure
    if v.opener[suit] == 2:  # return your partner's suit
        score += (2 + 3 * quirk(v.person, LOYALTY)) * (1.3 if v.bidder == 2 else 1.0)
    elif v.opener[suit] == 0:
        score += 2.5
    elif v.opener[suit] > 0 and sure < length:  # through the strong hand, never up to it
        score *= 0.65 if v.opener[suit] == 1 else 0.45
    if sure and (v.trump >= 0 or v.left <= 5 or sure == length > 1 or sure > 2 or not v.out[suit]):
        score += 2 + sure + 3 * quirk(v.person, CASHING)
    elif sure:
        score += 1.5 * quirk(v.person, CASHING)
    if may_ruff(v, 1, suit) or may_ruff(v, 3, suit):
        return 0.25 * score
    if may_ruff(v, 2, suit):
        return score + 5
    if length == 1 and 0 < trumps < 5 and not v.rounds[suit] and high < QUEEN:
        score += 1 + 4.5 * quirk(v.person, SINGLETONS)
    return 0.6 * score if has(v.bare[2], suit) and not sure else score

cdef double danger(const View* v, int suit) noexcept nogil:
    """In nollspel a card is dangerous when too few small ones lie under it."""
    cdef unsigned cards = v.hand[suit]
    cdef double total = 0, share = 1
    cdef int guards = 0
    if not v.out[suit]:
        return 0
    while cards:
        total += share * max(0, size(below(v.out[suit], low(cards))) - 1 - 2.5 * guards)
        cards &= cards - 1
        guards += 1
        share *= 0.75
    return total

cdef double noll_appeal(const View* v, int suit) noexcept nogil:
    cdef unsigned cards = v.hand[suit]
    cdef int length = size(cards), under = size(below(v.out[suit], low(cards)))
    cdef double score = 1 + 5.0 / (1 + 0.3 * under)
    if not v.out[suit] or has(v.bare[1] & v.bare[3], suit):
        return 0.3  # the trick cannot be given away
    if not above(v.out[suit], low(cards)):
        return 1.8 if length == 1 and v.left > 8 else 0.8
    if length <= 2 and v.left > 5:
        score += 3.5 / length  # a void is somewhere to throw the high cards
    if length > 2 and danger(v, suit) > 4:
        score *= 0.7  # the small card is needed as a guard
    if has(v.bare[1] | v.bare[3], suit):
        score *= 0.65
    if has(v.bare[2], suit):
        score *= 1.6 if under < 3 else 1.1
    return 1.2 * score if v.opener[suit] == 2 or v.opener[suit] == 0 else score

cdef double discard_appeal(const View* v, int suit) noexcept nogil:
    cdef unsigned cards = v.hand[suit]
    cdef int length = size(cards), over = size(above(v.out[suit], top(cards)))
    cdef double score = 6 - 0.3 * low(cards)
    if suit == v.trump:
        return 0.1
    if masters(v, suit) == cards:
        return 0.8
    if top(cards) >= JACK and over and length == over + 1:
        score *= 0.5  # it would bare an honour
    elif over <= 1 and length + v.rounds[suit] >= 4:
        score *= 0.7  # the long cards may yet be good
    if v.opener[suit] == 2 or v.opener[suit] == 0:
        score *= 0.8
    return 1.3 * score if v.trump >= 0 and v.hand[v.trump] and length <= 2 else score

cdef void choose_suit(const View* v, bint nollspel, double* weights, double of) noexcept nogil:
    """Lead or discard. A high power makes clear choices firm and leaves close ones open."""
    cdef double scores[4]
    cdef double total = 0, score, chance
    cdef unsigned cards
    cdef int suit
    for suit in range(4):
        if not v.hand[suit]:
            score = 0
        elif v.place and nollspel:
            score = 1 + 0.15 * top(v.hand[suit]) + danger(v, suit) + 1.5 / size(v.hand[suit])
        elif v.place:
            score = discard_appeal(v, suit)
        else:
            score = noll_appeal(v, suit) if nollspel else appeal(v, suit)
        scores[suit] = score * score * score * score * score
        total += scores[suit]
    for suit in range(4):
        cards, score = v.hand[suit], of * scores[suit] / total
        if not cards:
            continue
        if v.place:
            weights[16 * suit + (top(cards) if nollspel else low(cards))] += score
        elif nollspel:  # from two, the higher goes first and the lower is kept to get out with
            chance = 0.65 if size(cards) == 2 and top(cards) <= TEN and not v.rounds[suit] else 0
            either(weights + 16 * suit, top(cards), low(cards), chance, score)
        else:
            lead_from(v, suit, weights + 16 * suit, score)

cdef void follow_to_win(const View* v, double* row) noexcept nogil:
    cdef int suit = v.led, rank = v.best & 15
    cdef unsigned cards = v.hand[suit], out = v.out[suit], better = above(cards, rank)
    cdef int small = low(cards), high = cheapest(v, suit, top(cards)), pick = high
    cdef bint sure = masters(v, suit) != 0
    cdef double chance = 0.95
    if not better or v.best >> 4 != suit:
        chance = 0
    elif v.winner == 2 and (v.place == 3 or has(v.bare[1], suit) or high == cheapest(
            v, suit, low(better)) and not above(below(out, high), rank)):
        chance = 0  # partner's card is as good as anything here
    elif v.place == 3 or (v.place == 2 and has(v.bare[1], suit)):
        pick, chance = low(better), 0.99
        if v.trump < 0 and pick == ACE and not v.rounds[suit] and size(cards) > 2:
            chance = 1 - 0.6 * habit(v, HOLDING_UP, 0.25)
    elif v.place == 2:  # third hand high
        if v.winner == 2 and rank >= TEN:
            chance = 0.1 if rank >= QUEEN else 0.45 if sure else 0.2
        elif sure and size(better) > 1 and top(below(better, top(better))) >= JACK:
            pick = top(below(better, top(better)))
            if size(above(out, pick)) == 1:
                either(row, cheapest(v, suit, pick), high, 0.8 * habit(v, FINESSING, 0.6), 1)
                return
            pick = high
    elif may_ruff(v, 1, suit):
        chance = 0.2
    elif sure:  # second hand low, unless the trick will not come again
        chance = 0.9 if rank >= TEN or v.rounds[suit] > 1 or high < top(cards) else (
            0.2 + 0.5 * quirk(v.person, CASHING) if v.trump >= 0 and suit != v.trump else 0.15)
    elif rank >= TEN:
        pick, chance = low(better), habit(v, COVERING, 0.8)
    else:
        chance = habit(v, SPLITTING, 0.6) if TEN <= high < top(cards) else 0.04
    either(row, pick, small, chance, 1)

cdef void follow_to_lose(const View* v, double* row) noexcept nogil:
    cdef int suit = v.led, rank = v.best & 15
    cdef unsigned cards = v.hand[suit], under = below(cards, rank)
    cdef int high = top(cards), small = low(cards)
    cdef bint last = v.place == 3 or (v.place == 2 and has(v.bare[1], suit))
    cdef double dumping = quirk(v.person, DUMPING), chance = 0.02
    if under:
        if v.winner == 2 and (last or rank >= JACK):  # the trick is ours anyway
            chance = 0.55 + 0.4 * dumping if danger(v, suit) > 0 else 0.3
        elif size(under) == 1 and v.rounds[suit] == 1 and danger(v, suit) > 5:
            chance = 0.25 * dumping  # take it early, and keep the small one for later
        either(row, high, top(under), chance, 1)
    elif last or not above(v.out[suit], small):
        either(row, high, small, 0.95, 1)
    else:  # a low card may still be overtaken
        chance = 0.1 if small < EIGHT - 1 else 0.3 + 0.4 * dumping if small < TEN else 0.8
        either(row, high, small, chance, 1)

cdef double ruff(const View* v, double* row) noexcept nogil:
    """Weigh the trump that would be used, and return the chance of using it."""
    cdef unsigned trumps = v.hand[v.trump]
    cdef bint ruffed = v.best >> 4 == v.trump, overruff = v.place < 3 and may_ruff(v, 1, v.led)
    cdef double chance = 0.96
    if ruffed:
        trumps = above(trumps, v.best & 15)
    if not trumps:
        return 0
    if v.winner == 2:
        chance = 0.02 if v.place == 3 or ruffed or not above(v.out[v.led], v.best & 15) else (
            0.45 if v.best & 15 >= JACK else 0.85)
    elif v.place == 1 and above(v.out[v.led], v.best & 15):
        chance = 0.55 if size(trumps) >= 4 else 0.87  # strong trumps pass a doubtful trick
    either(row, top(trumps), low(trumps), 0.45 if overruff else 0, chance)
    return chance

cdef void weigh_cards(const Seen* seen, unsigned person, double* weights) noexcept nogil:
    cdef View v
    cdef int suit, led = seen.cards[seen.count & ~3] >> 4 if seen.count & 3 else -1
    cdef bint following = led >= 0 and seen.hand[led] != 0
    cdef unsigned cards
    cdef double rest = 1, slip = 0.002 + 0.008 * quirk(person, CARE)
    if following and size(seen.hand[led]) == 1:
        weights[16 * led + low(seen.hand[led])] = 1
        return
    recall(seen, person, &v)
    if following and seen.nollspel:
        follow_to_lose(&v, weights + 16 * led)
    elif following:
        follow_to_win(&v, weights + 16 * led)
    else:
        if led >= 0 and v.trump >= 0:
            rest -= ruff(&v, weights + 16 * v.trump)
        choose_suit(&v, seen.nollspel, weights, rest)
    for suit in range(4):  # anybody can slip, though seldom with an honour
        cards = seen.hand[suit] if suit == led or not following else 0
        while cards:
            weights[16 * suit + low(cards)] += slip if low(cards) < JACK else 0.3 * slip
            cards &= cards - 1

cdef double chance_of_spel(const unsigned* hand, int place, unsigned person) noexcept nogil:
    cdef double value = 0.35 * place - 12.2 - 3 * quirk(person, BOLDNESS)
    cdef int suit, length
    cdef unsigned cards
    for suit in range(4):
        cards, length = hand[suit], size(hand[suit])
        value += 4 * has(cards, ACE) + (3 if length > 1 else 1) * has(cards, KING)
        value += (2 if length > 2 else 1) * has(cards, QUEEN)
        value += 0.9 * has(cards, JACK) + 0.4 * has(cards, TEN)
        if length > 4 and top(cards) >= QUEEN:
            value += length - 4
        if length > 1 and low(cards) >= EIGHT:
            value += 0.6  # such a suit would be a misery in nollspel
        value -= 0.2 * size(cards & 3)
    value = min(max(0.5 + 0.16 * value, 0.0), 1.0)
    return 0.004 + 0.986 * value * value * (3 - 2 * value)
