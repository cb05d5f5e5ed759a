# The engine, the made-up people, and a deal to seat them at. Trainers and the judge start here.

include "core.pxi"
include "hidden_play.pxi"
include "people.pxi"

# One deal as training_deals.py draws it. Seat 0 leads. In a solo game, its call is its bid.
ctypedef packed struct Setting:
    Cards deal[4]
    Cards shown[4]
    double points[56]  # 14 for each seat: its score by its own tricks, or by its side's
    uint8_t calls[4]
    uint8_t kinds[4]
    uint64_t signals


cdef void poll(Search* search) noexcept nogil:
    pass


cdef inline void observe_node(int rules, Search* search, Trick* trick, int place) noexcept nogil:
    pass


cdef inline void observe_store(Search* search, uint64_t key) noexcept nogil:
    pass


cdef void begin(int rules, PlayState* state, const Setting* setting) noexcept nogil:
    cdef Cards deal[4]
    memset(state, 0, sizeof(PlayState))
    memcpy(deal, setting.deal, sizeof(deal))
    memcpy(state.calls, setting.calls, 4)
    memcpy(state.record.shown, setting.shown, sizeof(deal))
    state.bid, state.record.signals = setting.calls[0], setting.signals
    set_hands(&state.trick, deal, 0, HEAD | MUST_TRUMP | SPARE_TRUMPS if rules & SOLO else 0)
