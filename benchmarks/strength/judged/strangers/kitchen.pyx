# cython: language_level=3, cdivision=True, boundscheck=False
"""A family and its friends at the kitchen table: years of whist, no books and no conventions.

They try to win, think about this trick and little beyond it, and remember some of the big cards.
Written from a plain description of such people, with no sight of the model that it tests.
"""
include "stranger.pxi"

cdef extern from *:
    int size "__builtin_popcount"(unsigned) noexcept nogil
    int lowest "__builtin_ctz"(unsigned) noexcept nogil
    int leading_zeros "__builtin_clz"(unsigned) noexcept nogil
    int count_cards "__builtin_popcountll"(unsigned long long) noexcept nogil
    int first_card "__builtin_ctzll"(unsigned long long) noexcept nogil

cdef enum:
    SEVEN = 5
    TEN = 8
    JACK = 9
    QUEEN = 10
    KING = 11
    ACE = 12
    WHOLE_SUIT = 0x1FFF

cdef enum Quirk:
    MEMORY, ALERTNESS, GREED, THRIFT, LOYALTY, LIKES_LONG, LIKES_SHORT, LIKES_TOP
    DRAWS_TRUMPS, EMPTIES_SUITS, FEAR, WHIMSY, BOLDNESS, COUNTS_LENGTH, DOUBT

ctypedef struct View:  # the little that this person has in mind
    unsigned person
    unsigned out[4]  # the cards that the others are thought to hold
    unsigned lacks[4]  # for each seat, a bit for each suit that it was noticed to be out of
    int opener[4]  # the seat that first led each suit, or -1
    int just_won  # the suit in which they led and won the last trick, or -1
    int turn  # how many cards are on the table
    int led  # their suit
    int best  # the card that is winning
    bint ours  # whether it is partner's


cdef inline int highest(unsigned holding) noexcept nogil:
    return 31 - leading_zeros(holding)


cdef inline unsigned above(unsigned holding, int rank) noexcept nogil:
    return holding >> (rank + 1) << (rank + 1)


cdef inline double quirk(unsigned person, unsigned which) noexcept nogil:
    """A number from 0 to 1, always the same for this person and this question."""
    cdef unsigned x = person + (which + 1) * 0x9E3779B9U
    x = (x ^ (x >> 16)) * 0x85EBCA6BU
    x = (x ^ (x >> 13)) * 0xC2B2AE35U
    return (x ^ (x >> 16)) / 4294967296.0


cdef void look(const Seen* seen, unsigned person, View* view) noexcept nogil:
    cdef int i, card, suit, rank, seat, start = seen.count & ~3
    cdef double memory = 0.45 + 0.5 * quirk(person, MEMORY)
    # Tied to the first cards, so that what slips the mind differs from deal to deal.
    cdef unsigned deal = person ^ (seen.cards[0] * 64 + seen.cards[1]) << 9 if start else 0
    view.person = person
    view.turn = seen.count & 3
    view.just_won, view.led, view.best, view.ours = -1, 0, 0, False
    for suit in range(4):
        view.out[suit] = WHOLE_SUIT & ~seen.hand[suit]
        view.lacks[suit] = 0
        view.opener[suit] = -1
    for i in range(seen.count):
        card, seat = seen.cards[i], seen.seats[i]
        suit, rank = card >> 4, card & 15
        if i & 3 == 0:
            view.led = suit
            if view.opener[suit] < 0:
                view.opener[suit] = seat
        elif suit != view.led:  # a trumped trick is talked about, a discard slips by
            if quirk(deal, 100 + i) < memory + (0.25 if suit == seen.trump else -0.2):
                view.lacks[seat] |= 1 << view.led
        if i >= start or (rank >= TEN and (
                i >= start - 4 or quirk(deal, card) < memory + 0.4 - 0.17 * (ACE - rank))):
            view.out[suit] &= ~(1 << rank)
        if i == start or (i > start and (
                card > view.best if suit == view.best >> 4 else suit == seen.trump)):
            view.best = card
            view.ours = seat == seen.seat ^ 2
    if start and seen.seats[start - 4] == seen.seat:
        view.just_won = seen.cards[start - 4] >> 4


cdef inline bint is_boss(const View* view, int suit, int rank) noexcept nogil:
    return above(view.out[suit], rank) == 0


cdef inline bint is_out(const View* view, int seat, int suit) noexcept nogil:
    return view.lacks[seat] >> suit & 1


cdef void play_low(double* ranks, unsigned holding, double weight) noexcept nogil:
    """The lowest, though one small card looks much like the next."""
    cdef unsigned rest = holding & (holding - 1)
    cdef double slip = 0.07 if rest and lowest(rest) <= SEVEN else 0
    ranks[lowest(holding)] += weight * (1 - slip)
    if slip:
        ranks[lowest(rest)] += weight * slip


cdef void lead_to_win(const Seen* seen, const View* view, double* weights) noexcept nogil:
    cdef int suit, top, length, me = seen.seat
    cdef unsigned holding, person = view.person
    cdef double liking, high, greed = quirk(person, GREED)
    cdef bint can_trump = seen.trump >= 0 and seen.hand[seen.trump] != 0
    for suit in range(4):
        holding = seen.hand[suit]
        if not holding:
            continue
        top, length = highest(holding), size(holding)
        liking = 1 + 0.25 * quirk(person, LIKES_LONG) * length * length
        if is_boss(view, suit, top):  # a trick in the hand is hard to resist
            liking *= 1.5 + 5 * greed
            high = 0.65 + 0.33 * greed
            if length > 1 and is_boss(view, suit, highest(holding ^ (1 << top))):
                liking *= 1.7
                high = 0.97
            if suit == view.just_won:
                liking *= 2
        elif top >= JACK and holding >> (top - 1) & 1:  # one to force out the big card
            liking *= 1.4
            high = 0.45 + 0.45 * quirk(person, LIKES_TOP)
        elif top >= QUEEN:  # a lone picture card is being saved for later
            liking *= 0.5 if length <= 2 else 0.8
            high = 0.1 * quirk(person, LIKES_TOP)
        else:
            high = 0.4 * quirk(person, LIKES_TOP)
        if view.opener[suit] == me ^ 2:
            liking *= 1 + quirk(person, LOYALTY)
        elif view.opener[suit] >= 0 and view.opener[suit] != me:
            liking *= 0.75
        if suit == seen.trump:  # most hoard their trumps, and a few like to draw them
            liking *= 0.15 + quirk(person, DRAWS_TRUMPS) * (0.9 if length >= 4 else 0.2)
        elif seen.trump >= 0:
            if can_trump and length <= 2:
                liking *= 1 + quirk(person, LIKES_SHORT) * (3.5 if length == 1 else 0.8)
            if ((is_out(view, me ^ 1, suit) and not is_out(view, me ^ 1, seen.trump))
                    or (is_out(view, me ^ 3, suit) and not is_out(view, me ^ 3, seen.trump))):
                liking *= 0.3
            elif is_out(view, me ^ 2, suit) and not is_out(view, me ^ 2, seen.trump):
                liking *= 1.3 + 1.5 * quirk(person, LOYALTY)
        elif is_out(view, me ^ 1, suit) and is_out(view, me ^ 3, suit):
            liking *= 3
        liking *= liking  # people have a favourite, and mostly go with it
        weights[16 * suit + top] += liking * high
        play_low(weights + 16 * suit, holding, liking * (1 - high))


cdef void throw_rubbish(
        const Seen* seen, const View* view, double* weights, double weight) noexcept nogil:
    cdef int suit, rank, length
    cdef double liking[4]
    cdef double total = 0, empties = quirk(view.person, EMPTIES_SUITS)
    for suit in range(4):
        liking[suit] = 0
        if not seen.hand[suit]:
            continue
        rank, length = lowest(seen.hand[suit]), size(seen.hand[suit])
        liking[suit] = (14.0 - rank) * (14.0 - rank)
        # Some get rid of a short suit, and some spare a card where they have plenty.
        liking[suit] *= empties * 3 / length + (1 - empties) * (0.4 + 0.2 * length)
        if suit == seen.trump:
            liking[suit] *= 0.002
        elif is_boss(view, suit, rank):
            liking[suit] *= 0.15
        elif length > 1 and highest(seen.hand[suit]) == ACE + 1 - length:
            liking[suit] *= 0.5  # it guards a picture card
        elif seen.trump >= 0 and length <= 2 and seen.hand[seen.trump]:
            liking[suit] *= 1.5
        liking[suit] *= liking[suit]
        total += liking[suit]
    for suit in range(4):
        if seen.hand[suit]:
            play_low(weights + 16 * suit, seen.hand[suit], weight * liking[suit] / total)


cdef void follow_to_win(const Seen* seen, const View* view, double* weights) noexcept nogil:
    cdef int suit = view.led if seen.hand[view.led] else seen.trump, rank = view.best & 15
    cdef unsigned winners = 0, holding = seen.hand[suit] if suit >= 0 else 0
    cdef double take = 0, high = 0, thrift = quirk(view.person, THRIFT)
    cdef double overlooks = 0.02 + 0.13 * (1 - quirk(view.person, ALERTNESS))
    cdef bint boss, safe
    if suit == view.best >> 4:
        winners = above(holding, rank)
    elif suit == seen.trump:
        winners = holding
    if winners:
        boss = is_boss(view, suit, highest(winners))
        if view.turn == 3:
            take, high = 0.99, 0.03
        elif suit != view.led:
            take, high = 0.97 - 0.15 * thrift, 0.06
        elif view.turn == 2:
            take, high = 0.96, 0.92 - 0.25 * thrift if boss else 0.8 - 0.35 * thrift
        elif boss:
            take, high = 0.97 - 0.35 * thrift, 0.88
        else:  # two more to play, so a picture card may well be wasted
            take, high = (0.85 if rank >= TEN else 0.6) - 0.45 * thrift, 0.3
        if view.ours:
            safe = view.turn == 3 or rank >= QUEEN or is_boss(view, view.best >> 4, rank)
            if safe:
                take *= overlooks * (1 if view.turn == 2 and rank < KING else 0.5)
            elif rank >= TEN:
                take *= 0.55
        weights[16 * suit + lowest(winners)] += take * (1 - high)
        rank = highest(winners)
        while thrift > 0.45 and winners << 1 >> rank & 1:  # the next one down is just as good
            rank -= 1
        weights[16 * suit + rank] += take * high
    if suit == view.led and holding:
        play_low(weights + 16 * suit, holding, 1 - take)
    else:
        throw_rubbish(seen, view, weights, 1 - take)


cdef void lead_to_lose(const Seen* seen, const View* view, double* weights) noexcept nogil:
    cdef int suit, rank, length
    cdef unsigned holding, rest
    cdef double liking, keep
    for suit in range(4):
        holding = seen.hand[suit]
        if not holding:
            continue
        rank, length = lowest(holding), size(holding)
        liking = (14.0 - rank) * (14.0 - rank)
        if length <= 2:  # once out of a suit, they can throw their high cards on it
            liking *= 1 + 3 * quirk(view.person, LIKES_SHORT) / length
        if is_boss(view, suit, rank):
            liking *= 0.2
        if is_out(view, seen.seat ^ 1, suit) or is_out(view, seen.seat ^ 3, suit):
            liking *= 0.45
        if suit == view.just_won:
            liking *= 0.7
        liking *= liking
        rest = holding & (holding - 1)
        keep = 0  # the chance of saving the very lowest for a worse day
        if rest and lowest(rest) < TEN:
            keep = 0.35 * quirk(view.person, THRIFT)
            weights[16 * suit + lowest(rest)] += liking * keep
        weights[16 * suit + rank] += liking * (1 - keep)


cdef void follow_to_lose(const Seen* seen, const View* view, double* weights) noexcept nogil:
    cdef int suit, top
    cdef unsigned holding = seen.hand[view.led]
    cdef unsigned under = holding & ((1 << (view.best & 15)) - 1)
    cdef double* ranks = weights + 16 * view.led
    cdef double dread, dump = 0, fear = quirk(view.person, FEAR)
    if not holding:  # at last, a chance to be rid of the worst card
        for suit in range(4):
            if seen.hand[suit]:
                top = highest(seen.hand[suit])
                dread = (top + 2.0) * (top + 2.0)
                dread *= 1 + 1.5 * quirk(view.person, EMPTIES_SUITS) / size(seen.hand[suit])
                if lowest(seen.hand[suit]) >= SEVEN:  # nothing small to hide behind
                    dread *= 1.5 - 0.4 * fear
                dread *= dread
                weights[16 * suit + top] += dread * dread
        return
    if not under:  # when the trick looks theirs anyway, it may as well cost a high card
        if view.turn == 3:
            dump = 0.75 + 0.22 * fear
        elif lowest(holding) >= TEN:
            dump = 0.35 + 0.45 * fear
        else:
            dump = 0.02 + (0.25 if view.turn == 2 else 0.1) * fear
        ranks[lowest(holding)] += 1 - dump
    else:
        if view.ours and view.turn == 3 and highest(holding) >= TEN:
            dump = 0.1 + 0.6 * quirk(view.person, ALERTNESS)  # partner's trick counts the same
        ranks[highest(under)] += (1 - dump) * (0.82 + 0.16 * fear)
        ranks[lowest(under)] += (1 - dump) * (0.18 - 0.16 * fear)
    ranks[highest(holding)] += dump


cdef void weigh_cards(const Seen* seen, unsigned person, double* weights) noexcept nogil:
    cdef View view
    cdef int suit
    cdef unsigned long long legal = 0, rest
    cdef double total = 0
    look(seen, person, &view)
    if view.turn == 0 and seen.nollspel:
        lead_to_lose(seen, &view, weights)
    elif view.turn == 0:
        lead_to_win(seen, &view, weights)
    elif seen.nollspel:
        follow_to_lose(seen, &view, weights)
    else:
        follow_to_win(seen, &view, weights)
    # Now and then the talk is more interesting than the cards.
    for suit in range(4):
        if view.turn == 0 or suit == view.led or not seen.hand[view.led]:
            legal |= <unsigned long long>seen.hand[suit] << 16 * suit
    rest = legal
    while rest:
        total += weights[first_card(rest)]
        rest &= rest - 1
    total *= (0.004 + 0.02 * quirk(person, WHIMSY)) / count_cards(legal)
    while legal:
        weights[first_card(legal)] += total
        legal &= legal - 1


cdef double chance_of_spel(const unsigned* hand, int place, unsigned person) noexcept nogil:
    cdef int suit, rank
    cdef double lean, looks = 0.25 * place  # the others' passing is mildly encouraging
    for suit in range(4):
        for rank in range(TEN, ACE + 1):
            if hand[suit] >> rank & 1:
                looks += rank - TEN if rank > TEN else 0.4
        if size(hand[suit]) > 4 and highest(hand[suit]) >= KING:
            looks += (size(hand[suit]) - 4) * 1.4 * quirk(person, COUNTS_LENGTH)
    lean = (looks - 16.3 + 3.4 * quirk(person, BOLDNESS)) / (2 + 1.5 * quirk(person, DOUBT))
    lean = max(-1.0, min(1.0, lean))
    return 0.5 + 0.495 * lean * (1.5 - 0.5 * lean * lean)
