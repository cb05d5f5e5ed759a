/* The few operations on vectors that the engine needs. kernels.h and layers.h are written in them.

   A ws_four has four 32-bit lanes, and a ws_full as many as the processor has. x86 has its own
   instructions, which Microsoft's compiler also knows. Arm, WebAssembly and the rest get the vector
   types of GCC and Clang. Failing that, or with WS_NO_VECTORS, the lanes are taken one by one. */
#pragma once
#include <string.h>
#include "intrinsics.h"

#if (defined(__x86_64__) || defined(_M_X64)) && !defined(WS_NO_VECTORS)
#include <immintrin.h>

#define WS_X86(v, mm, si) \
    WS_INLINE v v##_load(const void *p) { return mm##loadu_##si((const v *)p); } \
    WS_INLINE void v##_store(void *p, v a) { mm##storeu_##si((v *)p, a); } \
    WS_INLINE v v##_each32(uint32_t x) { return mm##set1_epi32((int)x); } \
    WS_INLINE v v##_each64(uint64_t x) { return mm##set1_epi64x((int64_t)x); } \
    WS_INLINE v v##_each_float(float x) { return mm##castps_##si(mm##set1_ps(x)); } \
    WS_INLINE v v##_and(v a, v b) { return mm##and_##si(a, b); } \
    WS_INLINE v v##_or(v a, v b) { return mm##or_##si(a, b); } \
    WS_INLINE v v##_xor(v a, v b) { return mm##xor_##si(a, b); } \
    WS_INLINE v v##_without(v a, v b) { return mm##andnot_##si(b, a); } \
    WS_INLINE v v##_add16(v a, v b) { return mm##add_epi16(a, b); } \
    WS_INLINE v v##_add32(v a, v b) { return mm##add_epi32(a, b); } \
    WS_INLINE v v##_sub32(v a, v b) { return mm##sub_epi32(a, b); } \
    WS_INLINE v v##_sub64(v a, v b) { return mm##sub_epi64(a, b); } \
    WS_INLINE v v##_add_floats(v a, v b) { \
        return mm##castps_##si(mm##add_ps(mm##cast##si##_ps(a), mm##cast##si##_ps(b))); } \
    WS_INLINE v v##_times_floats(v a, v b) { \
        return mm##castps_##si(mm##mul_ps(mm##cast##si##_ps(a), mm##cast##si##_ps(b))); } \
    WS_INLINE v v##_positive_pairs(v a) { \
        return mm##madd_epi16(mm##max_epi16(a, mm##setzero_##si()), mm##set1_epi16(1)); } \
    WS_INLINE unsigned v##_zeros(v a) { \
        return mm##movemask_ps(mm##cast##si##_ps(mm##cmpeq_epi32(a, mm##setzero_##si()))); } \
    WS_INLINE unsigned v##_positives(v a) { \
        return mm##movemask_ps(mm##cast##si##_ps(mm##cmpgt_epi32(a, mm##setzero_##si()))); }

typedef __m128i ws_four;
WS_X86(ws_four, _mm_, si128)
#define ws_four_of(low, high) _mm_set_epi64x((int64_t)(high), (int64_t)(low))
#define ws_four_low(a) ((uint64_t)_mm_cvtsi128_si64(a))
#define ws_four_down16 _mm_srli_epi16
#define ws_four_zip16 _mm_unpacklo_epi16
#define ws_four_zip32(a, b, half) ((half) ? _mm_unpackhi_epi32(a, b) : _mm_unpacklo_epi32(a, b))
#define ws_four_twice(a, half) ((half) ? _mm_unpackhi_epi64(a, a) : _mm_unpacklo_epi64(a, a))
WS_INLINE int ws_four_sum(ws_four a) {
    a = _mm_add_epi32(a, _mm_shuffle_epi32(a, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(a, _mm_shuffle_epi32(a, 1)));
}

#else
#if defined(__GNUC__) && !defined(WS_NO_VECTORS)
#define WS_LANES_OF(type, name) type name __attribute__((vector_size(16)))
#define WS_ALL(lanes) lanes
#define WS_FOR(count)
#define WS_TRUE(test) (test)
#else
#define WS_LANES_OF(type, name) type name[16 / sizeof(type)]
#define WS_ALL(lanes) lanes[i]
#define WS_FOR(count) for (int i = 0; i < count; i++)
#define WS_TRUE(test) (-(test))
#endif
typedef union {
    WS_LANES_OF(uint16_t, u16);
    WS_LANES_OF(int16_t, i16);
    WS_LANES_OF(uint32_t, u32);
    WS_LANES_OF(int32_t, i32);
    WS_LANES_OF(uint64_t, u64);
    WS_LANES_OF(float, floats);
} ws_four;

#define WS_BINARY(name, lanes, count, op) \
    WS_INLINE ws_four ws_four_##name(ws_four a, ws_four b) { \
        WS_FOR(count) WS_ALL(a.lanes) = WS_ALL(a.lanes) op WS_ALL(b.lanes); \
        return a; \
    }
WS_BINARY(and, u64, 2, &)
WS_BINARY(or, u64, 2, |)
WS_BINARY(xor, u64, 2, ^)
WS_BINARY(without, u64, 2, & ~)
WS_BINARY(add16, u16, 8, +)
WS_BINARY(add32, u32, 4, +)
WS_BINARY(sub32, u32, 4, -)
WS_BINARY(sub64, u64, 2, -)
WS_BINARY(add_floats, floats, 4, +)
WS_BINARY(times_floats, floats, 4, *)

WS_INLINE ws_four ws_four_load(const void *p) { ws_four a; memcpy(&a, p, 16); return a; }
WS_INLINE void ws_four_store(void *p, ws_four a) { memcpy(p, &a, 16); }
#define WS_MADE(lanes, ...) ((ws_four){.lanes = {__VA_ARGS__}})
WS_INLINE ws_four ws_four_of(uint64_t low, uint64_t high) { return WS_MADE(u64, low, high); }
WS_INLINE ws_four ws_four_each32(uint32_t x) { return WS_MADE(u32, x, x, x, x); }
WS_INLINE ws_four ws_four_each64(uint64_t x) { return WS_MADE(u64, x, x); }
WS_INLINE ws_four ws_four_each_float(float x) { return WS_MADE(floats, x, x, x, x); }
WS_INLINE uint64_t ws_four_low(ws_four a) { return a.u64[0]; }
WS_INLINE ws_four ws_four_twice(ws_four a, int half) { return ws_four_each64(a.u64[half]); }
WS_INLINE int ws_four_sum(ws_four a) { return a.i32[0] + a.i32[1] + a.i32[2] + a.i32[3]; }
WS_INLINE ws_four ws_four_zip16(ws_four a, ws_four b) {
    return WS_MADE(u16, a.u16[0], b.u16[0], a.u16[1], b.u16[1], a.u16[2], b.u16[2], a.u16[3], b.u16[3]);
}
WS_INLINE ws_four ws_four_zip32(ws_four a, ws_four b, int half) {
    return WS_MADE(u32, a.u32[2 * half], b.u32[2 * half], a.u32[2 * half + 1], b.u32[2 * half + 1]);
}
WS_INLINE ws_four ws_four_down16(ws_four a, int places) {
    WS_FOR(8) WS_ALL(a.u16) >>= places;
    return a;
}
WS_INLINE ws_four ws_four_positive_pairs(ws_four a) {
    WS_FOR(8) WS_ALL(a.i16) &= ~(WS_ALL(a.i16) >> 15);
    WS_FOR(4) WS_ALL(a.u32) = (WS_ALL(a.u32) & 0xFFFF) + (WS_ALL(a.u32) >> 16);
    return a;
}

/* A bit for each lane that is all ones. The vector types have no word for this. */
#if defined(__wasm_simd128__) && !defined(WS_NO_VECTORS)
#include <wasm_simd128.h>
#define ws_four_bits(a) wasm_i32x4_bitmask((v128_t)a.i32)
#elif defined(__aarch64__) && defined(__GNUC__) && !defined(WS_NO_VECTORS)
#include <arm_neon.h>
#define ws_four_bits(a) vaddvq_u32((uint32x4_t)ws_four_and(a, WS_MADE(u32, 1, 2, 4, 8)).u32)
#else
#define ws_four_bits(a) ws_four_sum(ws_four_and(a, WS_MADE(u32, 1, 2, 4, 8)))
#endif
WS_INLINE unsigned ws_four_zeros(ws_four a) {
    WS_FOR(4) WS_ALL(a.i32) = WS_TRUE(WS_ALL(a.i32) == 0);
    return ws_four_bits(a);
}
WS_INLINE unsigned ws_four_positives(ws_four a) {
    WS_FOR(4) WS_ALL(a.i32) = WS_TRUE(WS_ALL(a.i32) > 0);
    return ws_four_bits(a);
}
#endif

/* WS_FULL(op) names an operation on a ws_full. */
#if defined(__AVX2__) && !defined(WS_NO_VECTORS)
typedef __m256i ws_full;
WS_X86(ws_full, _mm256_, si256)
#define WS_FULL(op) ws_full_##op
#define ws_full_sum(a) ws_four_sum(_mm_add_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1)))
#else
typedef ws_four ws_full;
#define WS_FULL(op) ws_four_##op
#endif
#define WS_LANES ((int)sizeof(ws_full) / 4)

/* A loop over the vectors that make up a type, and one of them. */
#ifdef __GNUC__
#define WS_UNROLLED _Pragma("GCC unroll 16")
#else
#define WS_UNROLLED
#endif
#define WS_PARTS(bytes) ((int)((bytes) / sizeof(ws_full)))
#define WS_EACH(i, bytes) WS_UNROLLED for (int i = 0; i < WS_PARTS(bytes); i++)
#define ws_part(start, i) WS_FULL(load)((const char *)(start) + (i) * sizeof(ws_full))
