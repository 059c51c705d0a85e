// The optimiser removes an array that is never read, and with it any write past its end. Under these names it cannot.
// They must come before the library first uses the operators.

void* operator new[](decltype(sizeof 0)) asm("pondhop_new_array");
void operator delete[](void*) noexcept asm("pondhop_delete_array");
void operator delete[](void*, decltype(sizeof 0)) noexcept asm("pondhop_delete_sized_array");
