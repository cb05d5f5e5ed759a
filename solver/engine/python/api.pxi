# What Python sees of the engine. _portable.pyi documents it.

from cpython.time cimport monotonic

include "../core.pxi"

cdef enum:
    POLLS_BETWEEN_CHECKS = 32
    SMALLEST_TABLE = 1 << 18


def supports_avx2():
    return cpu_has_avx2()


cdef class MoveOrder:
    cdef bytes weights
    cdef int rules

    def __cinit__(self, int rules, bytes weights not None):
        if <size_t>len(weights) != sizeof(int16_t) * WEIGHTS * (4 if rules & SOLO else 1):
            raise ValueError("The move-order weights do not fit this engine. Reinstall it.")
        self.rules = rules
        self.weights = weights


cdef class ProofTable:
    cdef Table table
    cdef int rules

    def __cinit__(self, uint64_t size):
        self.rules = -1
        if not open_table(&self.table, max(size, <uint64_t>SMALLEST_TABLE)):
            raise MemoryError

    def __dealloc__(self):
        free(self.table.memory)

    def set_limit(self, uint64_t limit):
        # Between a half and the whole, the groups would get more room than was set aside.
        limit = self.table.size if limit >= self.table.size else min(limit, self.table.size // 2)
        atomic_store(&self.table.limit, max(limit, <uint64_t>SMALLEST_TABLE))

    def clear(self):
        empty_table(&self.table)
        self.rules = -1

    @property
    def bytes_used(self):
        return self.table.groups_used * sizeof(Group) + (self.table.index_mask + 1) * sizeof(Slot)


cdef class Searcher:
    cdef Search search
    cdef ProofTable table
    cdef MoveOrder order
    cdef object check
    cdef object error
    cdef uint64_t cancelled
    cdef uint64_t last_node  # where to give up, or 0
    cdef double last_moment  # when to give up, or 0
    cdef Trick root
    cdef int trump

    def __cinit__(self, ProofTable table not None, MoveOrder order not None, trump):
        if table.rules not in (-1, order.rules):
            raise ValueError("The table holds proofs made under other rules.")
        table.rules = order.rules
        self.table = table
        self.order = order
        self.trump = trump or 0
        self.search.writer.table = &table.table
        self.search.order.weights = <const int16_t*><const char*>order.weights
        self.search.owner = <void*>self

    def start(self, hands, unsigned leader, unsigned duties, check):
        cdef Cards moved[4]
        cdef int place
        for place in range(4):
            moved[place] = trumps_first(hands[place], self.trump)
        set_hands(&self.root, moved, leader, duties)
        self.check = check
        self.cancelled = 0
        self.search.shares_work = False

    @property
    def nodes(self):
        return self.search.nodes

    @property
    def first_guess(self):
        return first_guess(self.order.rules, &self.root)

    def cancel(self):
        atomic_store(&self.cancelled, 1)

    def share(self):
        self.search.shares_work = True

    def reaches(self, on_table, int need, bint likely, uint64_t most_nodes=0):
        cdef Trick trick
        cdef int place = self.put_down(&trick, on_table, need)
        cdef bint reached
        if need <= 0 or need > trick.left:
            return need <= 0
        self.search.stopped = atomic_load(&self.cancelled)
        self.allow_nodes(most_nodes)
        with nogil:
            enter_table(&self.search.writer)
            reached = reaches(self.order.rules, &self.search, &trick, place, likely)
            leave_table(&self.search.writer)
        self.raise_error()
        return None if self.search.stopped else reached

    def bound(self, int need):
        cdef Trick trick
        self.put_down(&trick, (), need)
        return self.described(settle_by_bounds(self.order.rules, &self.search.plans, &trick))

    def proof(self, on_table, int need, holds=None, bint puts_off=True):
        cdef Trick trick
        cdef int rules = self.order.rules, place = self.put_down(&trick, on_table, need)
        cdef Proof proof
        enter_table(&self.search.writer)
        if holds is None:
            proof = resume(rules, &self.search, &trick, place)
        else:
            proof = prove_relaxed(rules, &self.search, &trick, place, holds, puts_off)
        leave_table(&self.search.writer)
        self.raise_error()
        return self.described(UNKNOWN if self.search.stopped else proof)

    cdef int put_down(self, Trick* trick, on_table, int need) except -1:
        trick[0] = self.root
        trick.need = need
        for place, card in enumerate(on_table):
            put_run(self.order.rules, trick, place, bit(card ^ 16 * self.trump))
        return len(on_table)

    cdef described(self, Proof proof):
        if proof == UNKNOWN:
            return None
        return proof & HOLDS == HOLDS, trumps_first(proof & self.root.all, self.trump)

    cdef void allow_nodes(self, uint64_t most_nodes) noexcept:
        """0 sets no limit."""
        self.last_node = self.search.nodes + most_nodes if most_nodes else 0

    cdef int raise_error(self) except -1:
        if self.error is not None:
            error, self.error = self.error, None
            raise error
        return 0

    cdef void run_check(self) noexcept:
        try:
            self.check()
        except BaseException as error:
            self.error = error
            self.search.stopped = True


cdef void poll(Search* search) noexcept nogil:
    if atomic_load(&(<Searcher>search.owner).cancelled):
        search.stopped = True
    if 0 < (<Searcher>search.owner).last_node < search.nodes:
        search.stopped = True
    if 0 < (<Searcher>search.owner).last_moment < monotonic():
        search.stopped = True
    search.polls += 1
    if search.polls % POLLS_BETWEEN_CHECKS == 0 and not search.stopped:
        # Other threads must be able to tidy the table while this one waits for the GIL.
        leave_table(&search.writer)
        with gil:
            (<Searcher>search.owner).run_check()
        enter_table(&search.writer)


# Only the tuner of the move order watches the search.
cdef inline void observe_node(int rules, Search* search, Trick* trick, int place) noexcept nogil:
    pass


cdef inline void observe_store(Search* search, uint64_t key) noexcept nogil:
    pass
