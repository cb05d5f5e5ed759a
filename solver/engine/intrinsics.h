/* What Cython cannot say: bit scans, vector arithmetic, atomics and hints to the system.
   Every variant computes the same values, so all builds search the same tree. */
#pragma once
#include <stdint.h>
#include <stddef.h>

#if defined(__AVX2__)
#include <immintrin.h>
#elif defined(__x86_64__) || defined(_M_X64) || defined(__wasm_simd128__)
#include <emmintrin.h> /* Emscripten has these too, as WebAssembly's vectors */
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

/* `cards` has four lanes of 13 bits, and ws_count13 counts the bits of one. ws_pack squeezes
   together the bits that `cards` selects. ws_pack_owners packs two words, and marks where each
   lane starts. ws_unpack_lowest spreads at least the lowest bit of each lane back again. */
#define WS_LANE_ONES 0x0001000100010001ULL
typedef struct { uint64_t odd, far_, field_starts; } ws_packed;

#ifdef __AVX2__
#define ws_fill_tables() ((void)0)
#define ws_count13(x) ((int)_mm_popcnt_u32(x))
#define ws_count_cards(x) ((int)_mm_popcnt_u64(x))
#define ws_pack _pext_u64
#define ws_unpack_lowest _pdep_u64
WS_INLINE ws_packed ws_pack_owners(uint64_t odd, uint64_t far_, uint64_t cards) {
    ws_packed packed = {ws_pack(odd, cards), ws_pack(far_, cards),
                        ws_pack((WS_LANE_ONES << 13) - cards, cards)};
    return packed;
}
#else
/* Constant once the module is imported. */
static uint8_t ws_counts[1 << 13];
static uint16_t ws_steps[1 << 13][4]; /* the bits that packing moves by 1, then 2, 4 and 8 */
static uint64_t ws_ranks[1 << 13];    /* each card's rank from the lowest, four bits each; then 15s */
static void ws_fill_tables(void) {
    for (int lane = 0; lane < 1 << 13; lane++) {
        int count = 0;
        uint64_t ranks = ~0ULL;
        for (int rank = 0; rank < 13; rank++) {
            if (!(lane >> rank & 1)) continue;
            for (int step = 0, gap = rank - count; step < 4; step++)
                ws_steps[lane][step] |= (gap >> step & 1) << (rank - (gap & ((1 << step) - 1)));
            ranks ^= (uint64_t)(15 ^ rank) << 4 * count++;
        }
        ws_counts[lane] = count;
        ws_ranks[lane] = ranks;
    }
}
#define ws_lane(word, suit) ((unsigned)((word) >> 16 * (suit)) & 0xFFFF)
#ifdef __wasm__
#define ws_count13 __builtin_popcount
#define ws_count_cards __builtin_popcountll
#else
#define ws_count13(x) ((int)ws_counts[x])
WS_INLINE int ws_count_cards(uint64_t x) {
    return ws_counts[ws_lane(x, 0)] + ws_counts[ws_lane(x, 1)] + ws_counts[ws_lane(x, 2)] + ws_counts[ws_lane(x, 3)];
}
#endif
WS_INLINE ws_packed ws_pack_owners(uint64_t odd, uint64_t far_, uint64_t cards) {
    ws_packed packed = {0, 0, 0};
    uint64_t lanes[2] = {odd & cards, far_ & cards};
#ifdef WS_SSE2
    __m128i steps[4], both = _mm_set_epi64x(lanes[1], lanes[0]);
    for (int suit = 0; suit < 4; suit++)
        steps[suit] = _mm_loadl_epi64((const __m128i *)ws_steps[ws_lane(cards, suit)]);
    __m128i low = _mm_unpacklo_epi16(steps[0], steps[1]), high = _mm_unpacklo_epi16(steps[2], steps[3]);
    for (int step = 0; step < 4; step++) {
        __m128i two = step < 2 ? _mm_unpacklo_epi32(low, high) : _mm_unpackhi_epi32(low, high);
        __m128i moving = _mm_and_si128(both, step & 1 ? _mm_unpackhi_epi64(two, two) : _mm_unpacklo_epi64(two, two));
        both = _mm_or_si128(_mm_xor_si128(both, moving), _mm_srli_epi16(moving, 1 << step));
    }
    lanes[0] = _mm_cvtsi128_si64(both);
    lanes[1] = _mm_cvtsi128_si64(_mm_unpackhi_epi64(both, both));
#else
    for (int step = 0; step < 4; step++) {
        uint64_t moving = 0;
        for (int suit = 0; suit < 4; suit++)
            moving |= (uint64_t)ws_steps[ws_lane(cards, suit)][step] << 16 * suit;
        for (int i = 0; i < 2; i++) lanes[i] = (lanes[i] & ~moving) | (lanes[i] & moving) >> (1 << step);
    }
#endif
    for (int suit = 3; suit >= 0; suit--) {
        int count = ws_count13(ws_lane(cards, suit));
        packed.odd = packed.odd << count | ws_lane(lanes[0], suit);
        packed.far_ = packed.far_ << count | ws_lane(lanes[1], suit);
        packed.field_starts = packed.field_starts << count | 1;
    }
    return packed;
}
#define ws_pack(bits, cards) ws_pack_owners(bits, 0, cards).odd
WS_INLINE uint64_t ws_unpack_lowest(uint64_t bits, uint64_t cards) {
    uint64_t found = 0;
    for (int suit = 0; suit < 4; suit++) {
        unsigned lane = ws_lane(cards, suit), below = ws_lowest(bits | 1 << 13);
        found |= 1ULL << 16 * suit << (ws_ranks[lane] >> 4 * below & 15);
        bits >>= ws_count13(lane);
    }
    return found & cards;
}
#endif

/* Bit i of the result: entry i of a group agrees with the position on the cards that it names.
   entries.pxi has the layout. Subtracting the field starts flips each end mark and all below. */
#if defined(__AVX2__)
#define WS_AGREE(size, set, group, p) _mm256_cmpeq_epi##size(_mm256_setzero_si256(), \
    ws_differences(group, _mm256_sub_epi##size(ws_words(group, 0), _mm256_##set(p.field_starts)), \
                   _mm256_##set(p.odd), _mm256_##set(p.far_)))
#define ws_words(group, i) _mm256_load_si256((const __m256i *)(group) + (i))
WS_INLINE __m256i ws_differences(const void *group, __m256i flipped, __m256i odd, __m256i far_) {
    __m256i a = ws_words(group, 0), b = ws_words(group, 1);
    return _mm256_andnot_si256(_mm256_xor_si256(a, flipped),
                               _mm256_or_si256(_mm256_xor_si256(a, odd), _mm256_xor_si256(b, far_)));
}
#define ws_match_narrow(g, p) _mm256_movemask_ps(_mm256_castsi256_ps(WS_AGREE(32, set1_epi32, g, p)))
#define ws_match_wide(g, p) _mm256_movemask_pd(_mm256_castsi256_pd(WS_AGREE(64, set1_epi64x, g, p)))
#else
#define WS_MATCH(name, word, width) \
    WS_INLINE unsigned name(const word *group, ws_packed p) { \
        unsigned hits = 0; \
        for (int i = 0; i < width; i++) { \
            word unnamed = group[i] ^ (group[i] - (word)p.field_starts); \
            word differ = (group[i] ^ (word)p.odd) | (group[width + i] ^ (word)p.far_); \
            hits |= (unsigned)!(differ & ~unnamed) << i; \
        } \
        return hits; \
    }
WS_MATCH(ws_match_wide, uint64_t, 4)
#ifdef WS_SSE2
WS_INLINE unsigned ws_match_narrow(const uint32_t *group, ws_packed p) {
    unsigned hits = 0;
    for (int i = 0; i < 2; i++) {
        __m128i a = _mm_load_si128((const __m128i *)group + i);
        __m128i b = _mm_load_si128((const __m128i *)group + 2 + i);
        __m128i unnamed = _mm_xor_si128(a, _mm_sub_epi32(a, _mm_set1_epi32((int)p.field_starts)));
        __m128i differ = _mm_or_si128(_mm_xor_si128(a, _mm_set1_epi32((int)p.odd)),
                                      _mm_xor_si128(b, _mm_set1_epi32((int)p.far_)));
        __m128i agree = _mm_cmpeq_epi32(_mm_andnot_si128(unnamed, differ), _mm_setzero_si128());
        hits |= _mm_movemask_ps(_mm_castsi128_ps(agree)) << 4 * i;
    }
    return hits;
}
#else
WS_MATCH(ws_match_narrow, uint32_t, 8)
#endif
#endif

/* A row of the policy's weights. ws_balance adds up the positive weights of the first half, less
   those of the second. Compilers do not find these instructions in the plain loops. */
typedef struct { int16_t weight[32]; } ws_row;
#if defined(__AVX2__) || defined(WS_SSE2)
#ifdef __AVX2__
typedef __m256i ws_part;
#define WS_PARTS 2
#define WS_OP(name) _mm256_##name
#define ws_part_of(row, i) _mm256_loadu_si256((const ws_part *)(row) + (i))
#define ws_fold(x) _mm_add_epi32(_mm256_castsi256_si128(x), _mm256_extracti128_si256(x, 1))
#else
typedef __m128i ws_part;
#define WS_PARTS 4
#define WS_OP(name) _mm_##name
#define ws_part_of(row, i) _mm_loadu_si128((const ws_part *)(row) + (i))
#define ws_fold(x) (x)
#endif
typedef struct { ws_part part[WS_PARTS]; } ws_sums;
WS_INLINE ws_sums ws_no_sums(void) {
    ws_sums sums;
    for (int i = 0; i < WS_PARTS; i++) sums.part[i] = WS_OP(set1_epi16)(0);
    return sums;
}
WS_INLINE ws_sums ws_add_row(ws_sums sums, const ws_row *row) {
    for (int i = 0; i < WS_PARTS; i++) sums.part[i] = WS_OP(add_epi16)(sums.part[i], ws_part_of(row, i));
    return sums;
}
WS_INLINE int ws_balance(ws_sums sums) {
    ws_part zero = WS_OP(set1_epi16)(0), total = zero;
    for (int i = 0; i < WS_PARTS; i++)
        total = WS_OP(add_epi32)(total, WS_OP(madd_epi16)(WS_OP(max_epi16)(sums.part[i], zero),
                                                          WS_OP(set1_epi16)(2 * i < WS_PARTS ? 1 : -1)));
    __m128i four = ws_fold(total), two = _mm_add_epi32(four, _mm_shuffle_epi32(four, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32(two, 1)));
}
#else
typedef ws_row ws_sums;
WS_INLINE ws_sums ws_no_sums(void) { ws_sums sums = {{0}}; return sums; }
WS_INLINE ws_sums ws_add_row(ws_sums sums, const ws_row *row) {
    for (int i = 0; i < 32; i++) sums.weight[i] += row->weight[i];
    return sums;
}
WS_INLINE int ws_balance(ws_sums sums) {
    int total = 0;
    for (int i = 0; i < 32; i++) total += (i < 16 ? 1 : -1) * (sums.weight[i] > 0 ? sums.weight[i] : 0);
    return total;
}
#endif
