# The compiled half of tune_order.py. It includes the engine, so it learns from the real
# search, with the very features that the search computes.

from libc.math cimport expf, logf, powf, sqrtf

import numpy as np

include "core.pxi"

# A node where some move cut off, and what each move costs to search at that moment.
ctypedef struct Sample:
    Trick trick
    float nodes[13]
    uint8_t named[13]
    uint8_t cutoff[13]
    uint8_t place
    int16_t cuts

WEIGHT_COUNT, SAMPLE_BYTES = WEIGHTS, sizeof(Sample)
FEATURE_STARTS = (ABOVE, BELOW, OUTLOOK, CUTOFF, LENGTHS, NEAR_END, BLOCK)

cdef enum:
    MOST_UNDONE = 1 << 23

ctypedef struct Collector:
    Sample* samples
    int count
    int capacity
    uint64_t random
    bint measuring
    Slot* undo
    int undo_count
    uint32_t chance[14]  # of keeping a node, by tricks left, out of 2^32


cdef void poll(Search* search) noexcept nogil:
    pass


cdef void observe_store(Search* search, uint64_t key) noexcept nogil:
    cdef Collector* collector = <Collector*>search.owner
    cdef Slot* slot
    if collector.measuring and collector.undo_count < MOST_UNDONE:
        slot = find_slot(search.writer.table, key, True)
        if slot != NULL:
            collector.undo[collector.undo_count] = Slot(key, slot.bucket)
            collector.undo_count += 1


cdef void undo_stores(Search* search, uint64_t epoch) noexcept nogil:
    """Buckets only grow, so their old counts bring them back, unless there was an eviction."""
    cdef Collector* collector = <Collector*>search.owner
    cdef Slot* slot
    while collector.undo_count:
        collector.undo_count -= 1
        slot = find_slot(search.writer.table, collector.undo[collector.undo_count].key, False)
        if slot != NULL and search.writer.table.epoch == epoch:
            slot.bucket = slot.bucket >> 32 << 32 | (
                <uint32_t>collector.undo[collector.undo_count].bucket
            )


cdef void observe_node(int rules, Search* search, Trick* trick, int place) noexcept nogil:
    cdef Collector* collector = <Collector*>search.owner
    if collector.measuring or collector.count == collector.capacity:
        return
    collector.random = collector.random * 6364136223846793005ULL + 1442695040888963407ULL
    if collector.random >> 32 < collector.chance[trick.left]:
        collector.measuring = True
        if measure_moves(rules, search, trick, place, collector.samples + collector.count):
            collector.count += 1
        collector.measuring = False


cdef Proof trial(
    int rules, Search* search, Trick* trick, int place, uint64_t* nodes
) noexcept nogil:
    """Search, count the nodes, and leave no trace in the table or the cutoffs."""
    cdef Cutoffs cutoffs = search.order.cutoffs
    cdef uint64_t before = search.nodes, epoch = search.writer.table.epoch
    cdef Proof proof = resume(rules, search, trick, place)
    undo_stores(search, epoch)
    nodes[0] = search.nodes - before
    search.nodes, search.order.cutoffs = before, cutoffs
    return proof


cdef bint measure_moves(
    int rules, Search* search, Trick* trick, int place, Sample* sample
) noexcept nogil:
    """Search each move as if it came first. Return whether the sample is of use."""
    cdef Picker picker
    start_picking(rules, &picker, trick, place)
    cdef Cards moves = picker.moves, run
    cdef NodeCutoffs found = find_cutoffs(&search.order.cutoffs, trick, place, picker.follows)
    cdef Proof proof, wanted = HOLDS if on_leaders_side(rules, trick, place) else 0
    cdef uint64_t nodes
    cdef int i, suit
    if trial(rules, search, trick, place, &nodes) & HOLDS != wanted:
        return False
    sample.trick, sample.place, sample.cuts = trick[0], place, 0

    i = 0
    while moves:
        run = run_from(lowest(moves), picker.legal, picker.gone)
        moves &= moves - 1
        sample.cutoff[i] = cutoff_state(read_cutoffs(found, picker.legal), run)
        put_move(rules, trick, place, run)
        if is_free(rules, trick, place):
            trick.floors[place >> 1] = top_of(run)
        proof = trial(rules, search, trick, place + 1, &nodes)
        sample.nodes[i] = nodes
        sample.named[i] = 0
        for suit in range(4):
            sample.named[i] += count13(holding(proof & trick.all, suit))
        sample.cuts |= <int>(proof & HOLDS == wanted) << i
        # The search finds such a card before it asks for an order.
        if place == 3 and sample.cuts >> i and sample.nodes[i] == 0:
            return False
        i += 1
    return sample.cuts != 0


cdef void solve(int rules, Search* search, const Cards* hands) noexcept nogil:
    cdef Trick trick
    set_hands(&trick, hands, 0, HEAD | MUST_TRUMP | SPARE_TRUMPS if rules & SOLO else 0)
    start_afresh(search)
    enter_table(&search.writer)
    value_from(rules, search, &trick, 0, first_guess(rules, &trick))
    leave_table(&search.writer)


def collect(int rules, const int16_t[::1] weights, const uint64_t[:, ::1] deals, chances,
            int capacity, uint64_t seed):
    """Solve deals. Return measured samples and the nodes searched."""
    cdef Table table
    cdef Search search
    cdef Collector collector
    cdef int deal, i
    samples = np.zeros((capacity + 1, sizeof(Sample)), np.uint8)
    cdef uint8_t[:, ::1] view = samples
    if not open_table(&table, 1 << 31):
        raise MemoryError
    memset(&search, 0, sizeof(Search))
    search.order.weights = &weights[0]
    search.writer.table = &table
    search.owner = &collector
    collector.samples = <Sample*>&view[0, 0]
    collector.count = collector.undo_count = collector.measuring = 0
    collector.undo = <Slot*>malloc(MOST_UNDONE * sizeof(Slot))
    collector.capacity = capacity
    collector.random = seed
    for i in range(14):
        collector.chance[i] = int(min(chances[i], 1) * 0xFFFFFFFF)

    with nogil:
        for deal in range(deals.shape[0]):
            solve(rules, &search, &deals[deal, 0])
    free(collector.undo)
    free(table.memory)
    return samples[:collector.count].copy(), search.nodes


ctypedef struct Learner:
    float* weights
    float* squares  # Adagrad's sum of squared gradients
    const int* parts  # each weight is the sum of this many learned numbers
    int parts_each
    float rate
    float rank_cost
    float temperature
    float emphasis


cdef float regrets(
    const Learner* learner, const Sample* sample, int count, float* regret
) noexcept nogil:
    """The log of what trying each move first costs, over the best. Return the sample's weight.

    A proof that names more cards is reused less, so it counts as dearer. A move that fails
    costs its own search and then a typical cut-off.
    """
    cdef float best = 1e30, inverse = 0, cutting = 0, typical
    cdef int i
    for i in range(count):
        if sample.cuts >> i & 1:
            regret[i] = (sample.nodes[i] + 3) * expf(learner.rank_cost * sample.named[i])
            best = min(best, regret[i])
            inverse += 1 / regret[i]
            cutting += 1
    typical = cutting / inverse
    inverse = 0
    for i in range(count):
        inverse += sample.nodes[i] + 3
        if not sample.cuts >> i & 1:
            regret[i] = typical + (sample.nodes[i] + 3) * expf(learner.rank_cost * sample.named[i])
        regret[i] = logf(regret[i] / best)
    return powf(inverse / count / 30, learner.emphasis)


cdef float learn(int rules, Learner* learner, const Sample* sample, float* weight) noexcept nogil:
    """Step down the expected regret of a softmax over the scores. Return the top move's regret."""
    cdef Trick trick = sample.trick
    cdef Picker picker
    cdef int place = sample.place, count = 0, best = 0, kind, i, j, k, at
    start_picking(rules, &picker, &trick, place)
    cdef Cards run, moves = picker.moves
    cdef int features[13][MOST_FEATURES + 1]
    cdef int used[13]
    cdef float score[13]
    cdef float chance[13]
    cdef float regret[13]
    cdef float total = 0, expected = 0, slope

    while moves:
        run = run_from(lowest(moves), picker.legal, picker.gone)
        moves &= moves - 1
        kind = kind_of_move(rules, place, picker.follows, suit_of(lowest(run)))
        features[count][0] = cutoff_features(&trick, kind) + sample.cutoff[count]
        used[count] = 1 + move_features(rules, &trick, place, kind, run, features[count] + 1)
        score[count] = 0
        for j in range(used[count]):
            features[count][j] += first_weight(rules, &trick, place)
            for k in range(learner.parts_each):
                at = learner.parts[features[count][j] * learner.parts_each + k]
                score[count] += learner.weights[at]
        best = count if score[count] > score[best] else best
        count += 1

    weight[0] = regrets(learner, sample, count, regret)
    for i in range(count):
        chance[i] = expf(score[i] - score[best])
        total += chance[i]
    for i in range(count):
        chance[i] /= total
        # The entropy term keeps the lesser moves in a sensible order too.
        score[i] = regret[i] + learner.temperature * score[i]
        expected += chance[i] * score[i]

    for i in range(count):
        slope = weight[0] * chance[i] * (score[i] - expected)
        for j in range(used[i]):
            for k in range(learner.parts_each):
                at = learner.parts[features[i][j] * learner.parts_each + k]
                learner.squares[at] += slope * slope
                learner.weights[at] -= learner.rate * slope / sqrtf(learner.squares[at])
    return regret[best]


def train(int rules, float[::1] weights, float[::1] squares, const int[:, ::1] parts,
          const uint8_t[:, ::1] samples, float rate, float rank_cost, float temperature,
          float emphasis):
    """One pass over the samples. Return the mean regret, each taken before learning from it."""
    cdef Learner learner = Learner(
        &weights[0], &squares[0], &parts[0, 0], parts.shape[1],
        rate, rank_cost, temperature, emphasis
    )
    cdef double regret = 0, total = 0
    cdef float weight, lost
    cdef Py_ssize_t i
    with nogil:
        for i in range(samples.shape[0]):
            lost = learn(rules, &learner, <const Sample*>&samples[i, 0], &weight)
            regret += lost * weight
            total += weight
    return regret / total
