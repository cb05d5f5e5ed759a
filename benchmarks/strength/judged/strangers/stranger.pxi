# All that a stranger is told: a kind of player that is kept out of all training and tuning.
#
# Suits are 0 to 3, and ranks go from 0 for the two to 12 for the ace. A card is 16 * suit + rank,
# and a holding has bit `rank` set for each card. Seats are 0 to 3 clockwise, and 0 and 2 are
# partners. A module that includes this file defines:
#
#     cdef void weigh_cards(const Seen* seen, unsigned person, double* weights) noexcept nogil
#         `weights` has 64 zeros. Give each card that this person might play now a weight in
#         proportion to its chance. Only legal cards get one, and at least one does.
#     cdef double chance_of_spel(const unsigned* hand, int place, unsigned person) noexcept nogil
#         The chance of bidding spel with these four holdings, after `place` players have passed.
#
# `person` is any 32-bit number, and fixes the quirks of one individual for good.

include "seen.pxi"


def addresses():
    return <size_t>&weigh_cards, <size_t>&chance_of_spel
