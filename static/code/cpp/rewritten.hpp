// What is written into a solution before it is compiled.

#define pondhop_sizeof(...) (0ULL + sizeof(__VA_ARGS__))

namespace pondhop {

/// Before a comma, it widens a `long`. For any other type the comma is the built-in one, which changes nothing.
struct Widen {
    constexpr long long operator,(std::same_as<long> auto number) const { return number; }
};

/// In the same way, it turns a vector or an `array` into a pointer to its items.
struct Items {
    template <std::ranges::contiguous_range List> requires requires(List& list) { list.data(); }
    constexpr auto operator,(List& list) const { return list.data(); }
};

/// The number of the change that the present case runs, in a source that holds many.
PONDHOP_IMPORT("change") int change();

/// A turn of a loop with no set end.
[[gnu::always_inline]] constexpr void turn() {
    if !consteval { pondhop_turn(); }
}

/// Lives as long as a call of one of the solution's functions.
struct Call {
    [[gnu::always_inline]] constexpr Call() { if !consteval { pondhop_enter(); } }
    [[gnu::always_inline]] constexpr ~Call() { if !consteval { pondhop_leave(); } }
};

/// Gives an array of variable length its first items, and zeros after them.
template <class Item>
std::nullptr_t initialise(Item* items, size_t bytes, std::initializer_list<std::type_identity_t<Item>> first) {
    std::fill_n(items, bytes / sizeof(Item), Item());
    std::copy(first.begin(), first.end(), items);
    return nullptr;
}

/// A `void*` as C has it, which becomes any pointer.
struct Untyped {
    const void* pointer;

    template <class Item>
    operator Item*() const { return static_cast<Item*>(const_cast<void*>(pointer)); }
};

}  // namespace pondhop
