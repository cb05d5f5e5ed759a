# The transposition table: proofs, each of which settles a family of positions.
#
# The index maps whole keys, never partial ones, to buckets: arrays of entries. Those are in
# entries.pxi, and for the relaxed game in standings.pxi.
# Entries are only appended, and a bucket that grows is copied, so threads read without locks.
# The room that it leaves goes to another, so a reader checks afterwards that it has not moved.
# Anything else that changes the table is in upkeep.pxi, and runs while the others wait.

ctypedef struct Slot:
    uint64_t key  # 0 while free
    uint64_t bucket  # first group << 32 | entries << 1 | a writer is at work

cdef enum:
    CLAIM_BITS = 10
    BUCKET_SIZES = 64

ctypedef struct Table:
    Slot* index
    int index_shift
    uint64_t index_mask
    Group* groups
    uint64_t pausing
    uint64_t epoch
    uint64_t limit  # bytes
    uint64_t touched  # the largest limit since pages were last given back
    uint64_t size  # bytes reserved
    char* memory
    char padding[64]  # keeps the counters below off the cache lines that every probe reads
    uint64_t groups_used
    uint64_t slots_used
    uint64_t users
    uint64_t claims[1 << CLAIM_BITS]  # see teamwork.pxi

# One thread's share of a table. It takes groups in batches, so that threads seldom meet.
ctypedef struct Writer:
    Table* table
    uint64_t epoch
    uint64_t next_group
    uint64_t end_group
    uint64_t new_slots
    uint32_t vacated[BUCKET_SIZES]  # by size, a chain of rooms: each has the next, plus one

cdef enum:
    LONGEST_PROBE = 64
    BYTES_PER_LARGEST_BUCKET_ENTRY = 1024  # so that no bucket fills a small table


cdef inline uint64_t position_key(int rules, const Trick* trick) noexcept nogil:
    """The suit lengths and the need. All hands are equally long, so one length can be spared.

    A solo game spares two more, for the leader's seat and the duties. In the relaxed game only the
    prover's hands are equally long. They get the odd lanes, and one free hand's lane is inverted.
    There, each entry has its own need.
    """
    cdef uint64_t shape = trick.shape
    if rules & SOLO:
        shape &= 0xFFFF0FFFFFFF0FFFULL
        shape |= <uint64_t>trick.seat << 12 | <uint64_t>trick.duties << 44
    elif is_relaxed(rules, trick):
        shape = choose_by(
            -<uint64_t>(trick.free_side == LEADERS_FREE),
            shape ^ 0xFFFF,
            (shape << 16 | shape >> 48) ^ <uint64_t>0xFFFF << 32,
        )
        return shape << 4 | <uint64_t>trick.puts_off
    return shape << 4 | <uint64_t>trick.need


cdef inline int tricks_left_in(uint64_t key) noexcept nogil:
    return cards_in_lane(key >> 4, 1)


cdef inline uint64_t home_slot(const Table* table, uint64_t key) noexcept nogil:
    return scramble(key ^ key >> 32) >> table.index_shift


cdef inline Slot* find_slot(Table* table, uint64_t key, bint or_free) noexcept nogil:
    """The slot with this key, else, if asked for, the free slot where it belongs, else NULL."""
    cdef uint64_t at = home_slot(table, key), found
    for _ in range(LONGEST_PROBE):
        found = atomic_load(&table.index[at].key)
        if found == key:
            return &table.index[at]
        if found == 0:
            return &table.index[at] if or_free else NULL
        at = (at + 1) & table.index_mask
    return NULL


cdef inline unsigned entry_count(uint64_t bucket) noexcept nogil:
    """A bucket counts in plain entries. Those of the relaxed game may take the room of several."""
    return <uint32_t>bucket >> 1


cdef inline Proof look_up(
    int rules, Table* table, Plans* plans, uint64_t key, const Trick* trick
) noexcept nogil:
    """A stored proof that answers the trick's question, or UNKNOWN."""
    cdef Slot* slot = find_slot(table, key, False)
    cdef uint64_t bucket = atomic_load(&slot.bucket) if slot != NULL else 0
    cdef unsigned count = entry_count(bucket)
    if count == 0:
        return UNKNOWN
    cdef const Group* groups = table.groups + (bucket >> 32)
    cdef Proof proof
    if is_relaxed(rules, trick):
        proof = find_standing(groups, count, plans, trick)
    elif trick.left <= MOST_TRICKS_IN_NARROW_ENTRY:
        proof = scan(<const uint32_t*>groups, count, trick)
    else:
        proof = scan(<const uint64_t*>groups, count, trick)
    finish_reads()
    return UNKNOWN if (atomic_load(&slot.bucket) ^ bucket) >> 32 else proof


cdef inline Proof look_up_beside(
    int rules, Table* table, Plans* plans, uint64_t key, const Trick* trick
) noexcept nogil:
    """A proof that the side gains one trick more than it needs, or not even one less."""
    cdef Proof proof = look_up(rules, table, plans, key + 1, trick)
    if proof & HOLDS:
        return proof
    proof = look_up(rules, table, plans, key - 1, trick)
    return UNKNOWN if proof & HOLDS else proof


cdef inline uint64_t groups_reserved(uint64_t key, unsigned count) noexcept nogil:
    """A bucket has 1, 2, 3, 4, 6, 8, 12 or 16 groups, and so on."""
    cdef unsigned full_groups = (count - (count != 0)) >> lowest(
        entries_in_group(tricks_left_in(key))
    )
    return (full_groups | bit(highest(full_groups | 2) - 1) - 1) + 1


cdef inline uint32_t* vacated_rooms(Writer* writer, uint64_t groups) noexcept nogil:
    return &writer.vacated[highest(groups * groups)]


cdef inline Group* take_room(Writer* writer, uint64_t groups) noexcept nogil:
    cdef uint32_t* rooms = vacated_rooms(writer, groups)
    cdef Group* room
    if rooms[0]:
        room = writer.table.groups + rooms[0] - 1
        memcpy(rooms, room, sizeof(uint32_t))
    else:
        room = writer.table.groups + writer.next_group
        writer.next_group += groups
    return room


cdef inline void vacate(Writer* writer, Group* room, uint64_t groups) noexcept nogil:
    cdef uint32_t* rooms = vacated_rooms(writer, groups)
    finish_writes()
    memcpy(room, rooms, sizeof(uint32_t))
    rooms[0] = room - writer.table.groups + 1


cdef void remember(
    int rules, Writer* writer, Plans* plans, uint64_t key, const Trick* trick, Proof proof
) noexcept nogil:
    """Store a proof. If there is no room, or another thread is in the way, it is dropped."""
    cdef Table* table = writer.table
    cdef Slot* slot = find_slot(table, key, True)
    if slot == NULL:
        return
    cdef uint64_t bucket = atomic_load(&slot.bucket), wanted = 0
    cdef Group* old = table.groups + (bucket >> 32)
    cdef Group* groups = old
    cdef unsigned count = entry_count(bucket), kept = count, width = entries_in_group(trick.left)
    cdef uint64_t reserved = groups_reserved(key, count)
    cdef uint64_t most_entries = table.touched // BYTES_PER_LARGEST_BUCKET_ENTRY
    if count == 0 or count == reserved * width:
        if count >= most_entries:
            kept = count // 4
        wanted = groups_reserved(key, kept + 1)
        if not vacated_rooms(writer, wanted)[0] and writer.next_group + wanted > writer.end_group:
            # Taking groups may move everything, so start over.
            if take_groups(writer, wanted):
                remember(rules, writer, plans, key, trick, proof)
            return

    if atomic_load(&slot.key) != key:
        if not atomic_swap_if(&slot.key, 0, key):
            return
        writer.new_slots += 1
    if bucket & 1 or not atomic_swap_if(&slot.bucket, bucket, bucket | 1):
        return

    if wanted:
        groups = take_room(writer, wanted)
        memcpy(groups, old + (count - kept) // width, kept // width * sizeof(Group))
    if is_relaxed(rules, trick):
        kept += add_standing(groups, kept, plans, trick, proof)
    else:
        if trick.left <= MOST_TRICKS_IN_NARROW_ENTRY:
            write_entry(<uint32_t*>groups, kept, trick, proof)
        else:
            write_entry(<uint64_t*>groups, kept, trick, proof)
        kept += 1
    atomic_store(&slot.bucket, <uint64_t>(groups - table.groups) << 32 | kept << 1)
    # A bucket that is cut back could return to a larger room, and a reader would not notice.
    if wanted and 0 < count < most_entries // 4:
        vacate(writer, old, reserved)
