# The declarations of intrinsics.h.

from libc.stdint cimport int16_t, uint8_t, uint32_t, uint64_t, uintptr_t

cdef extern from "intrinsics.h" nogil:
    int lowest "ws_lowest" (uint64_t bits)
    int highest "ws_highest" (uint64_t bits)
    int count16 "ws_count16" (unsigned bits)
    void prefetch "ws_prefetch" (const void* address)

    uint64_t atomic_load "ws_load" (uint64_t* word)
    void atomic_store "ws_store" (uint64_t* word, uint64_t value)
    uint64_t atomic_add "ws_add" (uint64_t* word, uint64_t amount)
    bint atomic_swap_if "ws_swap_if" (uint64_t* word, uint64_t expected, uint64_t value)
    void yield_thread "ws_yield" ()

    void use_huge_pages "ws_use_huge_pages" (void* start, size_t size)
    void release_pages "ws_release_pages" (void* start, size_t size)
    bint cpu_has_avx2 "ws_cpu_has_avx2" ()

    const uint64_t LANE_ONES "WS_LANE_ONES"
    unsigned match_group "ws_match_group" (const uint64_t* group, uint64_t odd, uint64_t far)
