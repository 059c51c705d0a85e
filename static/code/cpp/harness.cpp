// Linked with every solution, and compiled once, by the build. It counts steps and reports faults.
#include <cstdarg>

#include "prelude.hpp"

namespace pondhop {

PONDHOP_IMPORT("runDry") void run_dry();
PONDHOP_IMPORT("runOutOfMemory") void run_out_of_memory();
PONDHOP_IMPORT("threw") void threw(const char* type, const char* what);

List::List(int index) : items(argument(index)) { copy_list(index, items.data()); }

List::operator std::vector<long long>&() {
    wide.assign(items.begin(), items.end());
    return wide;
}

}  // namespace pondhop

// New memory is never zero by luck, so a case that reads it fails every time or never.
void* operator new(size_t bytes) {
    void* memory = malloc(bytes);
    if (!memory) pondhop::run_out_of_memory();
    return memset(memory, 0xbe, min<size_t>(bytes, 4096));
}

void operator delete(void* memory) noexcept { free(memory); }

extern "C" {

int pondhop_fuel;

// The compiler calls this in every branch of the solution.
void __sanitizer_cov_trace_pc() {
    if (--pondhop_fuel < 0) pondhop::run_dry();
}

// WebAssembly's C++ library cannot unwind, so whatever is thrown ends the run.
void* __cxa_allocate_exception(size_t bytes) noexcept { return malloc(bytes); }

void __cxa_throw(void* thrown, type_info* type, void (*)(void*)) {
    const bool is_standard = strncmp(type->name(), "St", 2) == 0;
    pondhop::threw(type->name(), is_standard ? static_cast<exception*>(thrown)->what() : "");
}
}
