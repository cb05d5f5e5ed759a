# The transposition table: proofs, each of which settles a family of positions.
#
# A family is a set of suit lengths and the owners of the top few cards of each suit. An entry
# is two words, with the lanes of a set of cards:
#
#     odd    o o o 1 0 0 0 0 0 0 0 0 0 0 0 0     the named cards' bits, then an end mark
#     far    f f f 0 0 0 0 0 0 0 0 0 0 0 b b     the spare bits hold the bound
#
# The index maps whole keys, never partial ones, to buckets: arrays of entries, four to a group.
# Entries are only appended, and a bucket that grows is copied, so threads read without locks.
# Anything else that changes the table is in upkeep.pxi, and runs while the others wait.

ctypedef struct Group:
    uint64_t odd[4]
    uint64_t far[4]

ctypedef struct Slot:
    uint64_t key  # 0 while free
    uint64_t bucket  # first group << 32 | entries << 1 | a writer is at work

ctypedef struct Table:
    Slot* index
    int index_shift
    uint64_t index_mask
    Group* groups
    uint64_t pausing
    uint64_t epoch
    char padding[64]  # keeps the counters below off the cache line that every probe reads
    uint64_t groups_used
    uint64_t slots_used
    uint64_t users
    uint64_t limit  # bytes
    uint64_t size  # bytes reserved
    uint64_t touched  # the largest limit since pages were last given back
    char* memory

# One thread's share of a table. It takes groups in batches, so that threads seldom meet.
ctypedef struct Writer:
    Table* table
    uint64_t epoch
    uint64_t next_group
    uint64_t end_group
    uint64_t new_slots

cdef enum:
    LONGEST_PROBE = 64
    BYTES_PER_LARGEST_BUCKET_ENTRY = 1024  # so that no bucket fills a small table
    HOLDS = 1

# What a search returns: the top cards whose ranks it rests on, with HOLDS set for a yes.
ctypedef uint64_t Proof


cdef inline uint64_t scramble(uint64_t word) noexcept nogil:
    return word * 0x9E3779B97F4A7C15ULL


cdef inline uint64_t position_key(const Trick* trick) noexcept nogil:
    """The tricks left and three suits' lengths, which fix those of the fourth."""
    return trick.shape << 16 | <uint64_t>trick.left


cdef inline int tricks_left_in(uint64_t key) noexcept nogil:
    return key & 15


cdef inline uint64_t home_slot(const Table* table, uint64_t key) noexcept nogil:
    return scramble(key ^ key >> 32) >> table.index_shift


cdef inline Slot* find_slot(Table* table, uint64_t key) noexcept nogil:
    """The slot with this key, else the free slot where it belongs, else NULL."""
    cdef uint64_t at = home_slot(table, key), found
    for _ in range(LONGEST_PROBE):
        found = atomic_load(&table.index[at].key)
        if found == key or found == 0:
            return &table.index[at]
        at = (at + 1) & table.index_mask
    return NULL


cdef inline int entry_count(uint64_t bucket) noexcept nogil:
    return <uint32_t>bucket >> 1


cdef inline uint64_t bound_bits(int need, bint holds) noexcept nogil:
    return (need & 3) | <uint64_t>(need >> 2) << 16 | <uint64_t>holds << 32


cdef inline bint look_up(
    Table* table, uint64_t key, const Trick* trick, Proof* proof
) noexcept nogil:
    """Find a stored proof that answers the trick's question. The newest is tried first."""
    cdef Slot* slot = find_slot(table, key)
    if slot == NULL or atomic_load(&slot.key) != key:
        return False
    cdef uint64_t bucket = atomic_load(&slot.bucket), odd, far
    cdef int count = entry_count(bucket), entry, need, holds
    if count == 0:
        return False
    cdef const Group* first = table.groups + (bucket >> 32)
    cdef const Group* group = first + ((count - 1) >> 2)
    cdef unsigned filled = (2U << ((count - 1) & 3)) - 1, hits
    while True:
        hits = match_group(group.odd, trick.odd, trick.far) & filled
        while hits:
            entry = highest(hits)
            hits ^= 1U << entry
            far = group.far[entry]
            need = (far & 3) | ((far >> 14) & 12)
            holds = (far >> 32) & 1
            if (need >= trick.need) if holds else (need <= trick.need):
                odd = group.odd[entry]
                proof[0] = ~(odd ^ (odd - LANE_ONES)) | <Proof>holds
                return True
        if group == first:
            return False
        group -= 1
        filled = 15


cdef inline uint64_t groups_reserved(int count) noexcept nogil:
    """A bucket has room for a power of two of entries."""
    return 1 if count <= 4 else <uint64_t>1 << (highest(count - 1) - 1)


cdef inline void remember(
    Writer* writer, uint64_t key, const Trick* trick, Proof proof
) noexcept nogil:
    """Store a proof. If there is no room, or another thread is in the way, it is dropped."""
    cdef Table* table = writer.table
    cdef Slot* slot = find_slot(table, key)
    if slot == NULL:
        return
    cdef uint64_t bucket = atomic_load(&slot.bucket), first = bucket >> 32, wanted = 0
    cdef int count = entry_count(bucket), kept = count
    if count == 0 or (count >= 4 and count & (count - 1) == 0):
        if <uint64_t>count * BYTES_PER_LARGEST_BUCKET_ENTRY >= table.touched:
            kept = count // 4
        wanted = groups_reserved(kept + 1)
        if writer.next_group + wanted > writer.end_group:
            if take_groups(writer, wanted):
                remember_again(writer, key, trick, proof)
            return

    if atomic_load(&slot.key) != key:
        if not atomic_swap_if(&slot.key, 0, key):
            return
        writer.new_slots += 1
    if bucket & 1 or not atomic_swap_if(&slot.bucket, bucket, bucket | 1):
        return

    if wanted:
        if kept:
            memcpy(table.groups + writer.next_group, table.groups + first + (count - kept) // 4,
                   kept * (sizeof(Group) // 4))
        first = writer.next_group
        writer.next_group += wanted
    cdef Cards named = proof & ~<Proof>HOLDS
    cdef Group* group = table.groups + first + (kept >> 2)
    group.odd[kept & 3] = (trick.odd & named) | ((named >> 1 | LANE_ONES << 15) ^ named)
    group.far[kept & 3] = (trick.far & named) | bound_bits(trick.need, proof & HOLDS)
    atomic_store(&slot.bucket, first << 32 | <uint64_t>(kept + 1) << 1)


cdef void remember_again(
    Writer* writer, uint64_t key, const Trick* trick, Proof proof
) noexcept nogil:
    """Taking groups may have moved everything, so start over. Kept apart as it is rare."""
    remember(writer, key, trick, proof)
