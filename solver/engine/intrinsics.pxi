# The declarations of intrinsics.h and kernels.h.

from libc.stdint cimport (
    int8_t, int16_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t, uintptr_t
)

cdef extern from "intrinsics.h" nogil:
    unsigned lowest "ws_lowest" (uint64_t bits)
    unsigned highest "ws_highest" (uint64_t bits)
    void prefetch "ws_prefetch" (const void* address)

    uint64_t atomic_load "ws_load" (uint64_t* word)
    void atomic_store "ws_store" (uint64_t* word, uint64_t value)
    uint64_t atomic_add "ws_add" (uint64_t* word, uint64_t amount)
    bint atomic_swap_if "ws_swap_if" (uint64_t* word, uint64_t expected, uint64_t value)
    void finish_reads "ws_finish_reads" ()
    void finish_writes "ws_finish_writes" ()
    void yield_thread "ws_yield" ()

    void use_huge_pages "ws_use_huge_pages" (void* start, size_t size)
    void release_pages "ws_release_pages" (void* start, size_t size)
    bint cpu_has_avx2 "ws_cpu_has_avx2" ()

cdef extern from "kernels.h" nogil:
    int count13 "ws_count13" (unsigned bits)
    int count_cards "ws_count_cards" (uint64_t cards)
    const uint64_t LANE_ONES "WS_LANE_ONES"
    void fill_tables "ws_fill_tables" ()
    uint64_t pack "ws_pack" (uint64_t bits, uint64_t cards)
    uint64_t unpack "ws_unpack" (uint64_t bits, uint64_t cards)
    unsigned pack13 "ws_pack13" (unsigned bits, unsigned lane)
    unsigned nth_lowest "ws_nth_lowest" (unsigned lane, unsigned below)

    ctypedef struct Packed "ws_packed":
        uint64_t odd
        uint64_t far "far_"
        uint64_t field_starts
    Packed pack_owners "ws_pack_owners" (uint64_t odd, uint64_t far, uint64_t cards)
    unsigned match_narrow "ws_match_narrow" (const uint32_t* group, Packed position)
    unsigned match_wide "ws_match_wide" (const uint64_t* group, Packed position)

    ctypedef struct Row "ws_row":
        int16_t weight[32]
    ctypedef struct Sums "ws_sums":
        pass
    Sums no_sums "ws_no_sums" ()
    Sums add_row "ws_add_row" (Sums sums, const Row* row)
    int balance "ws_balance" (Sums sums)

fill_tables()
