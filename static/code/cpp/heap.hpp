// The heap: each block has a marked gap on either side, and is not used again for a while after it is freed.

PONDHOP_IMPORT("runOutOfMemory") [[noreturn]] void run_out_of_memory();
PONDHOP_IMPORT("fail") [[noreturn]] void fail(const char* message);

enum Maker : uint32_t { NOBODY, MALLOC, NEW, NEW_ARRAY };

/// It lies just before its block, in the gap. memory.js reads the size.
struct Header {
    void* allocation;
    Header* next_freed;
    Maker maker;
    size_t bytes;
};

constexpr size_t WIDEST_GAP = 2048, MOST_WAITING_BYTES = 4 << 20, MOST_SPOILED_BYTES = 4096;

extern "C" {

/// No block has reached past this, so a new instance need not clean the rest of the shadow.
uintptr_t pondhop_heap_top;

void* __real_malloc(size_t bytes);
void __real_free(void* allocation);

static Header *oldest_freed, *newest_freed;
static size_t waiting_bytes;

static void release_oldest() {
    Header* header = oldest_freed;
    oldest_freed = header->next_freed;
    waiting_bytes -= header->bytes + sizeof(Header);
    __real_free(header->allocation);
}

static void* allocate(size_t bytes, Maker maker, size_t alignment = sizeof(Header)) {
    if (bytes > PTRDIFF_MAX) run_out_of_memory();
    const size_t gap = bytes / 4 < WIDEST_GAP ? rounded_up(bytes / 4 + 1, sizeof(Header)) : WIDEST_GAP;
    const size_t whole = gap + (alignment - sizeof(Header)) + bytes + gap - sizeof(Header);
    void* allocation;
    while (!(allocation = __real_malloc(whole))) oldest_freed ? release_oldest() : run_out_of_memory();
    const uintptr_t first = uintptr_t(allocation), start = rounded_up(first + gap, alignment), last = first + whole;
    reinterpret_cast<Header*>(start)[-1] = {allocation, nullptr, maker, bytes};
    mark(first, start, BESIDE_BLOCK);
    allow(start, start + bytes);
    mark(start + bytes, last + GRANULE, BESIDE_BLOCK);
    if (last > pondhop_heap_top) pondhop_heap_top = last;
    // New memory is never zero by luck, so a case that reads it fails every time or never.
    return __real_memset(reinterpret_cast<void*>(start), 0xbe, bytes < MOST_SPOILED_BYTES ? bytes : MOST_SPOILED_BYTES);
}

static Header* header_of(void* block, Maker maker) {
    const uintptr_t start = uintptr_t(block);
    Header* header = static_cast<Header*>(block) - 1;
    if (start % sizeof(Header) || uint8_t(*shadow(start - 1)) != BESIDE_BLOCK) fail("freeing memory that did not come from new or malloc");
    if (header->maker == NOBODY) fail("double-free: this memory was already freed");
    if (header->maker != maker) fail("alloc-dealloc-mismatch: new goes with delete, new[] with delete[], and malloc with free");
    return header;
}

static void deallocate(void* block, Maker maker) {
    if (!block) return;
    Header* header = header_of(block, maker);
    header->maker = NOBODY;
    mark(uintptr_t(block), uintptr_t(block) + header->bytes, FREED);
    while (waiting_bytes > MOST_WAITING_BYTES) release_oldest();
    (oldest_freed ? newest_freed->next_freed : oldest_freed) = header;
    newest_freed = header;
    waiting_bytes += header->bytes + sizeof(Header);
}

void* __wrap_malloc(size_t bytes) { return allocate(bytes, MALLOC); }
void __wrap_free(void* block) { deallocate(block, MALLOC); }
void* __wrap___libc_malloc(size_t bytes) { return __wrap_malloc(bytes); }
void __wrap___libc_free(void* block) { __wrap_free(block); }

void* __wrap_aligned_alloc(size_t alignment, size_t bytes) { return allocate(bytes, MALLOC, rounded_up(alignment, sizeof(Header))); }

int __wrap_posix_memalign(void** block, size_t alignment, size_t bytes) {
    *block = __wrap_aligned_alloc(alignment, bytes);
    return 0;
}

void* __wrap_memcpy(void* to, const void* from, size_t n);

void* __wrap_realloc(void* block, size_t bytes) {
    const size_t old_bytes = block ? header_of(block, MALLOC)->bytes : 0;
    void* moved = __wrap_memcpy(__wrap_malloc(bytes), block, old_bytes < bytes ? old_bytes : bytes);
    __wrap_free(block);
    return moved;
}

/// The heap has a set size, and the shadow lies beyond it.
void* __wrap_sbrk(intptr_t) { return reinterpret_cast<void*>(-1); }
}

// They are weak, since a solution may bring its own.
[[gnu::weak]] void* operator new(size_t bytes) { return allocate(bytes, NEW); }
[[gnu::weak]] void* operator new[](size_t bytes) { return allocate(bytes, NEW_ARRAY); }
[[gnu::weak]] void* operator new(size_t bytes, const std::nothrow_t&) noexcept { return operator new(bytes); }
[[gnu::weak]] void* operator new[](size_t bytes, const std::nothrow_t&) noexcept { return operator new[](bytes); }
[[gnu::weak]] void operator delete(void* block) noexcept { deallocate(block, NEW); }
[[gnu::weak]] void operator delete[](void* block) noexcept { deallocate(block, NEW_ARRAY); }
[[gnu::weak]] void operator delete[](void* block, size_t) noexcept { operator delete[](block); }
