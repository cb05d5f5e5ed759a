/* The arithmetic of the large network and the styles. Compilers do not find the vectors in the plain loops.
   Every variant adds in the same order, so all builds give the same scores. */
#pragma once
#include "vectors.h"

#define WS_WIDE 64
typedef struct { float unit[WS_WIDE]; } ws_layer;
#define WS_UNITS(i) WS_EACH(i, sizeof(ws_layer))

/* A bit for each unit above zero. A float is above zero if its bits are, as an integer. */
WS_INLINE uint64_t ws_active(const ws_layer *layer) {
    uint64_t active = 0;
    WS_UNITS(i) active |= (uint64_t)WS_FULL(positives)(ws_part(layer, i)) << WS_LANES * i;
    return active;
}

WS_INLINE void ws_add_picked(ws_layer *sums, const ws_layer *rows, const int *picked, int count) {
    ws_full total[WS_PARTS(sizeof(ws_layer))];
    WS_UNITS(i) total[i] = ws_part(sums, i);
    for (int row = 0; row < count; row++) {
        const ws_layer *weights = rows + picked[row];
        WS_UNITS(i) total[i] = WS_FULL(add_floats)(total[i], ws_part(weights, i));
    }
    WS_UNITS(i) WS_FULL(store)(sums->unit + WS_LANES * i, total[i]);
}

/* Add each active unit's row, times its value. */
static void ws_add_layer(ws_layer *sums, const ws_layer *rows, const ws_layer *layer) {
    ws_full total[WS_PARTS(sizeof(ws_layer))];
    WS_UNITS(i) total[i] = ws_part(sums, i);
    for (uint64_t active = ws_active(layer); active; active &= active - 1) {
        const ws_layer *weights = rows + ws_lowest(active);
        ws_full value = WS_FULL(each_float)(layer->unit[ws_lowest(active)]);
        WS_UNITS(i) total[i] = WS_FULL(add_floats)(total[i], WS_FULL(times_floats)(value, ws_part(weights, i)));
    }
    WS_UNITS(i) WS_FULL(store)(sums->unit + WS_LANES * i, total[i]);
}

WS_INLINE float ws_dot(const ws_layer *one, const ws_layer *other) {
    ws_full parts[8 / WS_LANES];
    float s[8];
    WS_EACH(i, 32) parts[i] = WS_FULL(each32)(0);
    WS_UNITS(i) {
        ws_full products = WS_FULL(times_floats)(ws_part(one, i), ws_part(other, i));
        parts[i % (8 / WS_LANES)] = WS_FULL(add_floats)(parts[i % (8 / WS_LANES)], products);
    }
    memcpy(s, parts, sizeof(s));
    return (s[0] + s[4] + (s[2] + s[6])) + (s[1] + s[5] + (s[3] + s[7]));
}

/* For the styles: add up rows of eight, each times its weight. */
WS_INLINE void ws_weigh_eights(float *sums, const float *rows, const float *weights, int count) {
    ws_full total[8 / WS_LANES];
    WS_EACH(i, 32) total[i] = WS_FULL(each32)(0);
    for (int row = 0; row < count; row++) {
        ws_full weight = WS_FULL(each_float)(weights[row]);
        WS_EACH(i, 32) total[i] = WS_FULL(add_floats)(total[i], WS_FULL(times_floats)(ws_part(rows + 8 * row, i), weight));
    }
    memcpy(sums, total, sizeof(total));
}
