# What Python sees of the best play of one suit. _portable.pyi documents it.

from libc.stdint cimport int64_t

include "../one_suit/lies.pxi"
include "../one_suit/later_tricks.pxi"
include "../one_suit/first_trick.pxi"


cdef Counts counts_of(left) except? 0xFFFFFFFF:
    return sum([count << 4 * run for run, count in enumerate(left)])


cdef Ahead ahead_of(ahead) except *:
    cdef Ahead packed
    cdef int hand, level
    packed.left, packed.need = counts_of(ahead[2]), ahead[3]
    for hand in range(2):
        packed.hands[hand] = 0
        for level in ahead[hand]:
            packed.hands[hand] += 1U << 4 * level
    return lowered(packed)


cdef class SuitSearcher(FirstTrick):
    def __init__(self, strides, ways, must_hurry):
        if len(strides) > MOST_RUNS + 1 or len(ways) > 64 * WORDS_OF_LIES:
            raise ValueError("No suit has so many layouts.")
        self.known, self.must_hurry, self.is_exact = {}, must_hurry, True
        for run, stride in enumerate(strides):
            self.strides[run] = stride
        for layout, count in enumerate(ways):
            self.ways[layout] = count

    def splits(self, left):
        cdef const Splits* splits = self.splits_of(counts_of(left))
        cdef int seat, run, runs = len(left) + 1
        return [[number_of(splits.plays[seat][run]) for run in range(runs)] for seat in range(2)]

    def wins(self, ahead, layouts):
        return self.plans(ahead_of(ahead)).covers(lies_of(layouts))

    def wins_known(self, ahead, bint west_is_void):
        return self.wins_against(ahead_of(ahead), west_is_void) == 1

    def likeliest(self, ahead, bint from_south, int lead, layouts, int64_t to_beat):
        self.to_beat, self.found = to_beat, no_lies()
        self.spend(0)
        self.try_lead(ahead_of(ahead), from_south, lead, lies_of(layouts))
        return number_of(self.found), self.to_beat
