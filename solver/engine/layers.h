/* The large network's arithmetic. Compilers do not find the vectors in the plain loops.
   Every variant adds in the same order, so all builds give the same scores. */
#include "intrinsics.h"

#define WS_WIDE 64
typedef struct { float unit[WS_WIDE]; } ws_layer;

#if defined(__GNUC__) && defined(__AVX2__)
#define WS_LANES 8
#elif defined(__GNUC__)
#define WS_LANES 4
#else
#define WS_LANES 1
#endif
#ifdef __GNUC__
typedef float ws_floats __attribute__((vector_size(4 * WS_LANES), aligned(4), may_alias));
#define WS_EACH(i) _Pragma("GCC unroll 16") for (int i = 0; i < WS_WIDE / WS_LANES; i++)
#else
typedef float ws_floats;
#define WS_EACH(i) for (int i = 0; i < WS_WIDE; i++)
#endif
#define ws_units(layer) ((ws_floats *)(layer))

/* A bit for each unit above zero. */
WS_INLINE uint64_t ws_active(const ws_layer *layer) {
    uint64_t active = 0;
#if WS_LANES == 8
    WS_EACH(i) active |= (uint64_t)_mm256_movemask_ps(
        _mm256_cmp_ps(ws_units(layer)[i], _mm256_setzero_ps(), _CMP_GT_OQ)) << 8 * i;
#elif WS_LANES == 4 && defined(WS_SSE2)
    WS_EACH(i) active |= (uint64_t)_mm_movemask_ps(_mm_cmpgt_ps(ws_units(layer)[i], _mm_setzero_ps())) << 4 * i;
#else
    for (int i = 0; i < WS_WIDE; i++) active |= (uint64_t)(layer->unit[i] > 0) << i;
#endif
    return active;
}

WS_INLINE void ws_add_picked(ws_layer *sums, const ws_layer *rows, const int *picked, int count) {
    ws_floats total[WS_WIDE / WS_LANES];
    WS_EACH(i) total[i] = ws_units(sums)[i];
    for (int row = 0; row < count; row++) {
        const ws_floats *weights = ws_units(rows + picked[row]);
        WS_EACH(i) total[i] += weights[i];
    }
    WS_EACH(i) ws_units(sums)[i] = total[i];
}

/* Add each active unit's row, times its value. */
static void ws_add_layer(ws_layer *sums, const ws_layer *rows, const ws_layer *layer) {
    ws_floats total[WS_WIDE / WS_LANES];
    WS_EACH(i) total[i] = ws_units(sums)[i];
    for (uint64_t active = ws_active(layer); active; active &= active - 1) {
        const ws_floats *weights = ws_units(rows + ws_lowest(active));
        float value = layer->unit[ws_lowest(active)];
        WS_EACH(i) total[i] += value * weights[i];
    }
    WS_EACH(i) ws_units(sums)[i] = total[i];
}

WS_INLINE float ws_dot(const ws_layer *one, const ws_layer *other) {
    union { ws_floats parts[8 / WS_LANES]; float of[8]; } sums = {{0}};
    WS_EACH(i) sums.parts[i % (8 / WS_LANES)] += ws_units(one)[i] * ws_units(other)[i];
    const float *s = sums.of;
    return (s[0] + s[4] + (s[2] + s[6])) + (s[1] + s[5] + (s[3] + s[7]));
}
