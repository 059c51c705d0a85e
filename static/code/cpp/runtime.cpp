// Linked with every solution, and compiled without checks or counting. As one unit, its parts inline each other.
#include "arrays.hpp"

#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <typeinfo>

#include "runtime.hpp"
#include "shadow.hpp"
#include "heap.hpp"
#include "meter.hpp"

PONDHOP_IMPORT("threw") void threw(const char* type, const char* what);

extern "C" {

// WebAssembly's C++ library cannot unwind, so whatever is thrown ends the run.
void* __cxa_allocate_exception(size_t bytes) noexcept { return __wrap_malloc(bytes); }

void __cxa_throw(void* thrown, std::type_info* type, void (*)(void*)) {
    const bool is_standard = __real_strncmp(type->name(), "St", 2) == 0;
    threw(type->name(), is_standard ? static_cast<std::exception*>(thrown)->what() : "");
}

void __pondhop_fail(const char* message) { fail(message); }

void __wrap_abort() { fail("abort() was called"); }
}

/// The precompiled library calls this where it would throw.
void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
    static char message[300];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    fail(message);
}

extern "C" void __assert_fail(const char* test, const char*, int, const char*) {
    std::__libcpp_verbose_abort("assert(%s) does not hold", test);
}
