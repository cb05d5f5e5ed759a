/* What Cython cannot say: bit scans, atomics and hints to the system. */
#pragma once
#include <stdint.h>
#include <stddef.h>

#ifdef _MSC_VER
#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
#include <windows.h>
#include <intrin.h>
#define WS_INLINE static __forceinline
WS_INLINE int ws_lowest(uint64_t x) { unsigned long i; _BitScanForward64(&i, x); return (int)i; }
WS_INLINE int ws_highest(uint64_t x) { unsigned long i; _BitScanReverse64(&i, x); return (int)i; }
#define ws_prefetch(p) PreFetchCacheLine(PF_TEMPORAL_LEVEL_1, p)
#define ws_load(p) ((uint64_t)ReadAcquire64((LONG64 *)(p)))
#define ws_store(p, v) WriteRelease64((LONG64 *)(p), v)
#define ws_add(p, v) ((uint64_t)InterlockedExchangeAdd64((LONG64 *)(p), v))
#define ws_swap_if(p, old, v) ((uint64_t)InterlockedCompareExchange64((LONG64 *)(p), v, old) == (old))
#ifdef _M_X64
#define ws_finish_reads() _ReadWriteBarrier()
#else
#define ws_finish_reads() MemoryBarrier()
#endif
#define ws_finish_writes() ws_finish_reads()
#define ws_yield() SwitchToThread()
#else
#ifdef __x86_64__
#include <cpuid.h>
#endif
#include <sched.h>
#ifndef _WIN32
#include <sys/mman.h>
#endif
#define WS_INLINE static inline __attribute__((always_inline))
#define ws_lowest(x) ((unsigned)__builtin_ctzll(x))
#define ws_highest(x) (63U ^ __builtin_clzll(x))
#define ws_prefetch(p) __builtin_prefetch(p)
#define ws_load(p) __atomic_load_n(p, __ATOMIC_SEQ_CST)
#define ws_store(p, v) __atomic_store_n(p, v, __ATOMIC_RELEASE)
#define ws_add(p, v) __atomic_fetch_add(p, v, __ATOMIC_SEQ_CST)
#define ws_swap_if(p, old, v) __sync_bool_compare_and_swap(p, old, v)
#define ws_finish_reads() __atomic_thread_fence(__ATOMIC_ACQUIRE)
#define ws_finish_writes() __atomic_thread_fence(__ATOMIC_RELEASE)
#define ws_yield() sched_yield()
#endif

#ifdef MADV_HUGEPAGE
#define ws_use_huge_pages(p, n) madvise(p, n, MADV_HUGEPAGE)
#define ws_release_pages(p, n) madvise(p, n, MADV_DONTNEED)
#else
#define ws_use_huge_pages(p, n) ((void)0)
#define ws_release_pages(p, n) ((void)0)
#endif

/* Whether this processor runs the avx2 build well. Before Zen 3, AMD's pext is very slow. */
static inline int ws_cpu_has_avx2(void) {
#if defined(__GNUC__) && defined(__x86_64__)
    unsigned a, b, c, d;
    __cpuid(1, a, b, c, d);
    if (__builtin_cpu_is("amd") && (a >> 20 & 255) + 15 < 0x19) return 0;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#elif defined(_M_X64)
    int vendor[4], model[4], features[4];
    __cpuid(vendor, 0);
    __cpuid(model, 1);
    __cpuidex(features, 7, 0);
    if (vendor[1] == 0x68747541 /* "Auth" */ && (model[0] >> 20 & 255) + 15 < 0x19) return 0;
    return (features[1] & 0x128) == 0x128 && IsProcessorFeaturePresent(40 /* AVX2 */);
#else
    return 0;
#endif
}
