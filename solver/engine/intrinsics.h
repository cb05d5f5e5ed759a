/* What Cython cannot say: bit scans, vector arithmetic, atomics and hints to the system.
   Every variant computes the same values, so all builds search the same tree. */
#include <stdint.h>
#include <stddef.h>

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define WS_SSE2
#endif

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
#define ws_yield() SwitchToThread()
#else
#include <sched.h>
#include <sys/mman.h>
#define WS_INLINE static inline __attribute__((always_inline))
#define ws_lowest(x) __builtin_ctzll(x)
#define ws_highest(x) (63 ^ __builtin_clzll(x))
#define ws_prefetch(p) __builtin_prefetch(p)
#define ws_load(p) __atomic_load_n(p, __ATOMIC_SEQ_CST)
#define ws_store(p, v) __atomic_store_n(p, v, __ATOMIC_RELEASE)
#define ws_add(p, v) __atomic_fetch_add(p, v, __ATOMIC_SEQ_CST)
#define ws_swap_if(p, old, v) __sync_bool_compare_and_swap(p, old, v)
#define ws_yield() sched_yield()
#endif

#ifdef MADV_HUGEPAGE
#define ws_use_huge_pages(p, n) madvise(p, n, MADV_HUGEPAGE)
#define ws_release_pages(p, n) madvise(p, n, MADV_DONTNEED)
#else
#define ws_use_huge_pages(p, n) ((void)0)
#define ws_release_pages(p, n) ((void)0)
#endif

/* The set bits of a number below 2^16. */
#if defined(__GNUC__) && (defined(__POPCNT__) || defined(__aarch64__))
#define ws_count16(x) __builtin_popcount(x)
#else
#define WS_B2(n) n, n + 1, n + 1, n + 2
#define WS_B4(n) WS_B2(n), WS_B2(n + 1), WS_B2(n + 1), WS_B2(n + 2)
#define WS_B6(n) WS_B4(n), WS_B4(n + 1), WS_B4(n + 1), WS_B4(n + 2)
static const uint8_t ws_byte_counts[256] = {WS_B6(0), WS_B6(1), WS_B6(1), WS_B6(2)};
WS_INLINE int ws_count16(unsigned x) { return ws_byte_counts[x & 255] + ws_byte_counts[x >> 8]; }
#endif

/* Whether the processor and the system can run the avx2 build. */
static inline int ws_cpu_has_avx2(void) {
#if defined(__GNUC__) && defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#elif defined(_M_X64)
    int info[4];
    __cpuidex(info, 7, 0);
    return (info[1] & 0x128) == 0x128 && IsProcessorFeaturePresent(40 /* AVX2 */);
#else
    return 0;
#endif
}

/* Bit i of the result: pattern i of a group agrees with (odd, far) above its end marks.
   A group is four `odd` words and then four `far` words; table.pxi has the layout. */
#define WS_LANE_ONES 0x0001000100010001ULL
WS_INLINE unsigned ws_match_group(const uint64_t *group, uint64_t odd, uint64_t far_) {
#if defined(__AVX2__)
    __m256i a = _mm256_load_si256((const __m256i *)group);
    __m256i b = _mm256_load_si256((const __m256i *)group + 1);
    __m256i unnamed = _mm256_xor_si256(a, _mm256_add_epi16(a, _mm256_set1_epi16(-1)));
    __m256i differ = _mm256_or_si256(_mm256_xor_si256(a, _mm256_set1_epi64x(odd)),
                                     _mm256_xor_si256(b, _mm256_set1_epi64x(far_)));
    differ = _mm256_andnot_si256(unnamed, differ);
    return _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(differ, _mm256_setzero_si256())));
#elif defined(WS_SSE2)
    __m128i same[2];
    for (int i = 0; i < 2; i++) {
        __m128i a = _mm_load_si128((const __m128i *)group + i);
        __m128i b = _mm_load_si128((const __m128i *)group + 2 + i);
        __m128i unnamed = _mm_xor_si128(a, _mm_add_epi16(a, _mm_set1_epi16(-1)));
        __m128i differ = _mm_or_si128(_mm_xor_si128(a, _mm_set1_epi64x(odd)),
                                      _mm_xor_si128(b, _mm_set1_epi64x(far_)));
        same[i] = _mm_andnot_si128(unnamed, differ);
    }
    /* A saturating pack keeps zero apart from non-zero. */
    return _mm_movemask_ps(_mm_castsi128_ps(
        _mm_cmpeq_epi32(_mm_packs_epi16(same[0], same[1]), _mm_setzero_si128())));
#else
    unsigned hits = 0;
    for (int i = 0; i < 4; i++) {
        uint64_t unnamed = group[i] ^ (group[i] - WS_LANE_ONES);
        hits |= (unsigned)!(((group[i] ^ odd) | (group[4 + i] ^ far_)) & ~unnamed) << i;
    }
    return hits;
#endif
}
