# The table's memory: growing the index, evicting at the limit, and pausing threads for both.
#
#     | index A | index B | groups ...                                        |
#        1/8       1/8       3/4 of the limit
#
# All of it is reserved at once, but the system supplies a page only when it is first used.
# The index is rebuilt from one half into the other.

cdef enum:
    FIRST_INDEX_BITS = 10
    GROUPS_IN_BATCH = 64
    HUGE_PAGE = 1 << 21


cdef inline char* align_up(void* address, uintptr_t step) noexcept nogil:
    return <char*>((<uintptr_t>address + step - 1) & ~(step - 1))


cdef inline uint64_t index_bytes(uint64_t limit) noexcept nogil:
    return bit(highest(limit // 8))


cdef inline uint64_t group_limit(uint64_t limit) noexcept nogil:
    return (limit - 2 * index_bytes(limit)) // sizeof(Group)


cdef inline Slot* index_half(const Table* table, int half) noexcept nogil:
    return <Slot*>(align_up(table.memory, HUGE_PAGE) + half * index_bytes(table.size))


cdef bint open_table(Table* table, uint64_t size) noexcept nogil:
    memset(table, 0, sizeof(Table))
    if size < <size_t>-1 // 2:
        table.memory = <char*>malloc(size + HUGE_PAGE)
    if table.memory == NULL:
        return False
    table.size = table.limit = table.touched = size
    table.groups = <Group*>index_half(table, 2)
    if size >= 16 * HUGE_PAGE:
        use_huge_pages(index_half(table, 0), size)
    empty_table(table)
    return True


cdef void start_index(Table* table, Slot* index, int bits) noexcept nogil:
    memset(index, 0, sizeof(Slot) << bits)
    table.index = index
    table.index_shift = 64 - bits
    table.index_mask = bit(bits) - 1
    table.slots_used = 0


cdef void empty_table(Table* table) noexcept nogil:
    start_index(table, index_half(table, 0), FIRST_INDEX_BITS)
    table.groups_used = 0
    table.epoch += 1


cdef void rebuild_index(Table* table, uint64_t old_slots, int bits) noexcept nogil:
    cdef Slot* old = table.index
    cdef Slot* slot
    cdef uint64_t at
    start_index(table, index_half(table, old == index_half(table, 0)), bits)
    for at in range(old_slots):
        if old[at].key:
            slot = find_slot(table, old[at].key, True)
            if slot != NULL:
                slot[0] = old[at]
                table.slots_used += 1
    if old_slots * sizeof(Slot) > HUGE_PAGE:
        release_pages(old, old_slots * sizeof(Slot))


cdef inline uint64_t groups_of(Slot slot) noexcept nogil:
    return groups_reserved(slot.key, entry_count(slot.bucket))


cdef int by_address(const void* one, const void* other) noexcept nogil:
    return 1 if (<const Slot*>one).bucket > (<const Slot*>other).bucket else -1


cdef void evict(Table* table, uint64_t limit) noexcept nogil:
    """Keep the proofs with most tricks left, which cost most to find, in a third of the room."""
    cdef uint64_t groups_at[16]
    cdef uint64_t slots_at[16]
    cdef uint64_t at, size, groups = 0, slots = 0, most_slots = index_bytes(limit) // sizeof(Slot)
    cdef Slot* index = table.index
    cdef int left = 15
    memset(groups_at, 0, sizeof(groups_at))
    memset(slots_at, 0, sizeof(slots_at))
    for at in range(table.index_mask + 1):
        groups_at[tricks_left_in(index[at].key)] += groups_of(index[at])
        slots_at[tricks_left_in(index[at].key)] += 1
    while left > 0:
        groups += groups_at[left]
        slots += slots_at[left]
        if 3 * groups > group_limit(limit) or 6 * slots > most_slots:
            break
        left -= 1

    slots = groups = 0
    for at in range(table.index_mask + 1):
        if tricks_left_in(index[at].key) > left and index[at].bucket:
            index[slots] = index[at]
            slots += 1
    qsort(index, slots, sizeof(Slot), by_address)
    for at in range(slots):
        size = groups_of(index[at])
        memmove(table.groups + groups, table.groups + (index[at].bucket >> 32),
                size * sizeof(Group))
        index[at].bucket = groups << 32 | <uint32_t>index[at].bucket
        groups += size
    table.groups_used = groups
    table.epoch += 1
    rebuild_index(table, slots, min(64 - table.index_shift, highest(most_slots)))


cdef void give_back_pages(Table* table, uint64_t limit) noexcept nogil:
    """Return to the system what lies past a limit that has been lowered."""
    cdef char* start
    cdef char* end
    cdef int part
    for part in range(3):
        start = <char*>index_half(table, part)
        start += index_bytes(limit) if part < 2 else group_limit(limit) * sizeof(Group)
        start = align_up(start, 1 << 16)
        end = <char*>index_half(table, part + 1) if part < 2 else table.memory + table.size
        if end - start > 1 << 16:
            release_pages(start, (end - start) >> 16 << 16)


cdef inline bint index_is_crowded(Table* table) noexcept nogil:
    return 2 * atomic_load(&table.slots_used) > table.index_mask


cdef void make_room(Table* table, uint64_t wanted) noexcept nogil:
    cdef uint64_t limit = atomic_load(&table.limit)
    cdef int bits = 64 - table.index_shift, most_bits = highest(index_bytes(limit) // sizeof(Slot))
    if (table.groups_used + wanted > group_limit(limit) or bits > most_bits
            or (bits == most_bits and index_is_crowded(table))):
        evict(table, limit)
    elif index_is_crowded(table):
        rebuild_index(table, table.index_mask + 1, min(bits + (2 if bits < 16 else 1), most_bits))
    if limit < table.touched:
        give_back_pages(table, limit)
    table.touched = limit


cdef void enter_table(Writer* writer) noexcept nogil:
    """Join the threads that use the table, once no upkeep is under way."""
    cdef Table* table = writer.table
    while True:
        atomic_add(&table.users, 1)
        if not atomic_load(&table.pausing):
            break
        leave_table(writer)
        while atomic_load(&table.pausing):
            yield_thread()
    if writer.epoch != table.epoch:
        writer.epoch = table.epoch
        writer.next_group = writer.end_group = writer.new_slots = 0
        memset(writer.vacated, 0, sizeof(writer.vacated))


cdef void leave_table(Writer* writer) noexcept nogil:
    atomic_add(&writer.table.users, <uint64_t>-1)


cdef void allow_upkeep(Writer* writer) noexcept nogil:
    if atomic_load(&writer.table.pausing):
        leave_table(writer)
        enter_table(writer)


cdef bint take_groups(Writer* writer, uint64_t wanted) noexcept nogil:
    """Give the writer a new batch of groups, if possible. Slots and buckets may move."""
    cdef Table* table = writer.table
    cdef uint64_t first, limit = atomic_load(&table.limit)
    wanted = max(wanted, <uint64_t>GROUPS_IN_BATCH)
    allow_upkeep(writer)
    atomic_add(&table.slots_used, writer.new_slots)
    writer.new_slots = 0
    if (index_is_crowded(table) or limit != table.touched
            or atomic_load(&table.groups_used) + wanted > group_limit(limit)):
        leave_table(writer)
        if atomic_swap_if(&table.pausing, 0, 1):
            while atomic_load(&table.users):
                yield_thread()
            make_room(table, wanted)
            atomic_store(&table.pausing, 0)
        enter_table(writer)
    first = atomic_add(&table.groups_used, wanted)
    if first + wanted > group_limit(limit):
        return False
    writer.next_group = first
    writer.end_group = first + wanted
    return True
