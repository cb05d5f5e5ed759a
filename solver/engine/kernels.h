/* The inner loops of the table and of the small network.
   Every variant computes the same values, so all builds search the same tree. */
#pragma once
#include "vectors.h"

/* `cards` has four lanes of 13 bits. ws_pack squeezes together the bits that it selects, and
   ws_unpack spreads them back. ws_pack_owners packs two words, and marks where each lane starts.
   The rest work on one lane: ws_nth_lowest picks the bit that has n below it, if there is one. */
#define WS_LANE_ONES 0x0001000100010001ULL
typedef struct { uint64_t odd, far_, field_starts; } ws_packed;

#ifdef __AVX2__
#include <immintrin.h>
#define ws_fill_tables() ((void)0)
#define ws_count13(x) ((int)_mm_popcnt_u32(x))
#define ws_count_cards(x) ((int)_mm_popcnt_u64(x))
#define ws_pack _pext_u64
#define ws_pack13 _pext_u32
#define ws_unpack _pdep_u64
#define ws_nth_lowest(lane, n) _pdep_u32(1U << (n), lane)
WS_INLINE ws_packed ws_pack_owners(uint64_t odd, uint64_t far_, uint64_t cards) {
    ws_packed packed = {ws_pack(odd, cards), ws_pack(far_, cards),
                        ws_pack((WS_LANE_ONES << 13) - cards, cards)};
    return packed;
}
#else
/* Constant once the module is imported. */
static uint8_t ws_counts[1 << 13];
static uint64_t ws_steps[1 << 13]; /* 16 bits each for those that packing moves by 1, 2, 4 and 8 */
static uint64_t ws_ranks[1 << 13]; /* each card's rank from the lowest, four bits each; then 15s */
static void ws_fill_tables(void) {
    for (int lane = 0; lane < 1 << 13; lane++) {
        int count = 0;
        uint64_t ranks = ~0ULL, steps = 0;
        for (int rank = 0; rank < 13; rank++) {
            if (!(lane >> rank & 1)) continue;
            for (int step = 0, gap = rank - count; step < 4; step++)
                steps |= (uint64_t)(gap >> step & 1) << (16 * step + rank - (gap & ((1 << step) - 1)));
            ranks ^= (uint64_t)(15 ^ rank) << 4 * count++;
        }
        ws_counts[lane] = count;
        ws_steps[lane] = steps;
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
#define ws_nth_lowest(lane, n) (1U << (ws_ranks[lane] >> 4 * (n) & 15) & 0x1FFF)
WS_INLINE unsigned ws_pack13(unsigned bits, unsigned lane) {
    bits &= lane;
    for (int step = 0; step < 4; step++) {
        unsigned moving = bits & (unsigned)(ws_steps[lane] >> 16 * step);
        bits ^= moving ^ moving >> (1 << step);
    }
    return bits;
}

/* The bits of all four lanes that one step moves, in both halves of a vector. */
WS_INLINE ws_four ws_moved_in(uint64_t cards, int step) {
#define WS_STEPS(suit) ws_four_of(ws_steps[ws_lane(cards, suit)], 0)
    ws_four low = ws_four_zip16(WS_STEPS(0), WS_STEPS(1)), high = ws_four_zip16(WS_STEPS(2), WS_STEPS(3));
    return ws_four_twice(ws_four_zip32(low, high, step / 2), step % 2);
}
WS_INLINE ws_packed ws_pack_owners(uint64_t odd, uint64_t far_, uint64_t cards) {
    ws_packed packed = {0, 0, 0};
    ws_four both = ws_four_of(odd & cards, far_ & cards);
    WS_UNROLLED for (int step = 0; step < 4; step++) {
        ws_four moving = ws_four_and(both, ws_moved_in(cards, step));
        both = ws_four_or(ws_four_xor(both, moving), ws_four_down16(moving, 1 << step));
    }
    odd = ws_four_low(both), far_ = ws_four_low(ws_four_twice(both, 1));
    WS_UNROLLED for (int suit = 3; suit >= 0; suit--) {
        int count = ws_count13(ws_lane(cards, suit));
        packed.odd = packed.odd << count | ws_lane(odd, suit);
        packed.far_ = packed.far_ << count | ws_lane(far_, suit);
        packed.field_starts = packed.field_starts << count | 1;
    }
    return packed;
}
#define ws_pack(bits, cards) ws_pack_owners(bits, 0, cards).odd
WS_INLINE uint64_t ws_unpack(uint64_t bits, uint64_t cards) {
    uint64_t lanes = 0;
    WS_UNROLLED for (int suit = 0; suit < 4; suit++) {
        lanes |= (bits & 0xFFFF) << 16 * suit;
        bits >>= ws_count13(ws_lane(cards, suit));
    }
    WS_UNROLLED for (int step = 3; step >= 0; step--)
        lanes ^= (lanes ^ lanes << (1 << step)) & ws_four_low(ws_moved_in(cards, step));
    return lanes & cards;
}
#endif

/* Bit i of the result: entry i of a group agrees with the position on the cards that it names.
   table/entries.pxi has the layout. Subtracting the field starts flips each end mark and all below. */
#define WS_MATCH(name, word, size) \
    WS_INLINE unsigned name(const word *group, ws_packed p) { \
        unsigned zeros = 0; \
        WS_EACH(i, 32) { \
            ws_full odd = ws_part(group, i), far_ = ws_part(group, WS_PARTS(32) + i); \
            ws_full flipped = WS_FULL(sub##size)(odd, WS_FULL(each##size)((word)p.field_starts)); \
            ws_full differ = WS_FULL(or)(WS_FULL(xor)(odd, WS_FULL(each##size)((word)p.odd)), \
                                         WS_FULL(xor)(far_, WS_FULL(each##size)((word)p.far_))); \
            zeros |= WS_FULL(zeros)(WS_FULL(without)(differ, WS_FULL(xor)(odd, flipped))) << WS_LANES * i; \
        } \
        return zeros; \
    }
WS_MATCH(ws_match_narrow, uint32_t, 32)
WS_MATCH(ws_match_halves, uint64_t, 64)
/* The same for wide entries, but entry i has bit 2 * i. */
WS_INLINE unsigned ws_match_wide(const uint64_t *group, ws_packed p) {
    unsigned halves = ws_match_halves(group, p);
    return halves & halves >> 1 & 0x55;
}

/* A row of the small network's weights. ws_balance adds up the positive sums of the first half,
   less those of the second. Compilers do not find these instructions in the plain loops. */
typedef struct { int16_t weight[32]; } ws_row;
typedef struct { ws_full part[WS_PARTS(sizeof(ws_row))]; } ws_sums;
WS_INLINE ws_sums ws_no_sums(void) {
    ws_sums sums;
    WS_EACH(i, sizeof(ws_row)) sums.part[i] = WS_FULL(each32)(0);
    return sums;
}
WS_INLINE ws_sums ws_add_row(ws_sums sums, const ws_row *row) {
    WS_EACH(i, sizeof(ws_row)) sums.part[i] = WS_FULL(add16)(sums.part[i], ws_part(row, i));
    return sums;
}
WS_INLINE int ws_balance(ws_sums sums) {
    ws_full total = WS_FULL(each32)(0);
    WS_EACH(i, sizeof(ws_row) / 2) {
        ws_full against = WS_FULL(positive_pairs)(sums.part[WS_PARTS(sizeof(ws_row) / 2) + i]);
        total = WS_FULL(sub32)(WS_FULL(add32)(total, WS_FULL(positive_pairs)(sums.part[i])), against);
    }
    return WS_FULL(sum)(total);
}
