// Names that GCC's library has, and that people lean on.

#define LONG_LONG_MAX LLONG_MAX
#define LONG_LONG_MIN LLONG_MIN
#define ULONG_LONG_MAX ULLONG_MAX

namespace std {

template <class Number>
constexpr Number __gcd(Number one, Number other) {
    while (other != 0) one = std::exchange(other, one % other);
    return one;
}

template <class Number>
constexpr Number __lg(Number number) { return bit_width(make_unsigned_t<Number>(number)) - 1; }

template <class Number>
constexpr int __bit_width(Number number) { return bit_width(make_unsigned_t<Number>(number)); }

// The standard dropped it, and GCC has not.
template <class Iterator>
void random_shuffle(Iterator first, Iterator last) { shuffle(first, last, minstd_rand(rand())); }

// The difference of two pointers still has 32 bits, and must meet a `long` as its equal.
constexpr long long min(same_as<long> auto one, same_as<long long> auto other) { return one < other ? one : other; }
constexpr long long min(same_as<long long> auto one, same_as<long> auto other) { return one < other ? one : other; }
constexpr long long max(same_as<long> auto one, same_as<long long> auto other) { return one < other ? other : one; }
constexpr long long max(same_as<long long> auto one, same_as<long> auto other) { return one < other ? other : one; }

inline uint64_t pondhop_strlen(const char* text) { return strlen(text); }

namespace ranges::views {
inline constexpr struct Enumerate : range_adaptor_closure<Enumerate> {
    constexpr auto operator()(viewable_range auto&& items) const { return zip(iota(0LL), std::forward<decltype(items)>(items)); }
} enumerate;
}  // namespace ranges::views

}  // namespace std

namespace __gnu_cxx {}
namespace __gnu_pbds {}
