# Sets of the ways in which one suit can lie, and lists of such sets of which none contains another.
#
# The defenders' touching cards are alike, so a layout says how many of each run West still holds.
# Those counts are the digits of its number, and a set has a bit for each. When West plays a card
# the number drops by its run's stride, so a shift carries a set from one trick to the next.

from libc.stdlib cimport realloc

cdef enum:
    # A suit has at most 162 layouts.
    WORDS_OF_LIES = 3

ctypedef struct Lies:
    uint64_t words[WORDS_OF_LIES]


cdef inline Lies in_both(Lies one, Lies other) noexcept nogil:
    cdef int word
    for word in range(WORDS_OF_LIES):
        one.words[word] &= other.words[word]
    return one


cdef inline Lies all_but(Lies lies) noexcept nogil:
    cdef int word
    for word in range(WORDS_OF_LIES):
        lies.words[word] = ~lies.words[word]
    return lies


cdef inline Lies in_either(Lies one, Lies other) noexcept nogil:
    return all_but(in_both(all_but(one), all_but(other)))


cdef inline Lies no_lies() noexcept nogil:
    cdef Lies lies
    memset(&lies, 0, sizeof(Lies))
    return lies


cdef inline bint has_any(Lies lies) noexcept nogil:
    return (lies.words[0] | lies.words[1] | lies.words[2]) != 0


cdef inline bint lies_within(Lies some, Lies more) noexcept nogil:
    return not has_any(in_both(some, all_but(more)))


cdef inline int count_lies(Lies lies) noexcept nogil:
    return count_bits(lies.words[0]) + count_bits(lies.words[1]) + count_bits(lies.words[2])


cdef inline Lies shifted(Lies lies, int places) noexcept nogil:
    cdef Lies moved = no_lies()
    cdef int word, words = places >> 6, bits = places & 63
    for word in range(words, WORDS_OF_LIES):
        moved.words[word] = lies.words[word - words] << bits
        if bits and word > words:
            moved.words[word] |= lies.words[word - words - 1] >> (64 - bits)
    return moved


cdef Lies lies_of(number) except *:
    cdef Lies lies
    cdef int word
    for word in range(WORDS_OF_LIES):
        lies.words[word] = number >> 64 * word & 0xFFFFFFFFFFFFFFFF
    return lies


cdef number_of(Lies lies):
    return <object>lies.words[2] << 128 | <object>lies.words[1] << 64 | <object>lies.words[0]


cdef class SuitFront:
    cdef Lies* sets
    cdef int count
    cdef int room

    def __dealloc__(self):
        free(self.sets)

    cdef int append(self, Lies lies) except -1:
        cdef void* larger
        if self.count == self.room:
            larger = realloc(self.sets, (2 * self.room + 1) * sizeof(Lies))
            if not larger:
                raise MemoryError
            self.sets, self.room = <Lies*>larger, 2 * self.room + 1
        self.sets[self.count] = lies
        self.count += 1
        return 0

    cdef bint covers(self, Lies lies) noexcept:
        cdef int at
        for at in range(self.count - 1, -1, -1):
            if lies_within(lies, self.sets[at]):
                return True
        return False

    cdef int add(self, Lies lies) except -1:
        cdef int at
        if self.covers(lies):
            return 0
        for at in range(self.count - 1, -1, -1):
            if lies_within(self.sets[at], lies):
                self.count -= 1
                self.sets[at] = self.sets[self.count]
        return self.append(lies)

    cdef void keep_largest(self, int count) noexcept:
        cdef int kept, at
        for kept in range(count):
            for at in range(kept + 1, self.count):
                if count_lies(self.sets[at]) > count_lies(self.sets[kept]):
                    self.sets[kept], self.sets[at] = self.sets[at], self.sets[kept]
        self.count = count

    cdef Lies in_any(self) noexcept:
        cdef Lies lies = no_lies()
        cdef int at
        for at in range(self.count):
            lies = in_either(lies, self.sets[at])
        return lies


cdef SuitFront front_of(Lies lies):
    cdef SuitFront front = SuitFront.__new__(SuitFront)
    front.append(lies)
    return front
