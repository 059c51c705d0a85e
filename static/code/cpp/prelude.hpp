// What a judge includes before a solution, and what calls the solution. The build precompiles it.
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#define PONDHOP_IMPORT(name) __attribute__((import_module("judge"), import_name(name)))

namespace pondhop {

PONDHOP_IMPORT("argument") int argument(int index);
PONDHOP_IMPORT("copyList") void copy_list(int index, int* items);
PONDHOP_IMPORT("answerTruth") void answer_truth(bool truth);
PONDHOP_IMPORT("answerNumber") void answer_number(double number);
PONDHOP_IMPORT("openList") void open_list();
PONDHOP_IMPORT("closeList") void close_list();

/// A list, as whichever vector the solution asks for.
struct List {
    std::vector<int> items;
    std::vector<long long> wide;

    explicit List(int index);
    operator std::vector<int>&() { return items; }
    operator std::vector<long long>&();
};

/// The harness's own work is no step of the solution's.
template <class Value>
__attribute__((no_sanitize("coverage"))) void answer(const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        answer_truth(value);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        answer_number(static_cast<double>(value));
    } else {
        open_list();
        if constexpr (requires { value.first; }) {
            answer(value.first);
            answer(value.second);
        } else {
            for (const auto& item : value) answer(item);
        }
        close_list();
    }
}

}  // namespace pondhop

// GCC's library has these, and people lean on them.
namespace std {
inline int __gcd(int one, int other) { return gcd(one, other); }
inline long long __gcd(long long one, long long other) { return gcd(one, other); }
inline int __lg(unsigned long long number) { return bit_width(number) - 1; }
}  // namespace std

using namespace std;
