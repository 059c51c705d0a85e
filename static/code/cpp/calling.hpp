// Hands a solution its arguments, and takes its answer. values.js has the other side.

namespace pondhop {

// Reading arguments and writing the answer are no steps of the solution's.
PONDHOP_IMPORT("pauseCounting") void pause_counting();
PONDHOP_IMPORT("resumeCounting") void resume_counting();

// After `select_argument`, each call takes the next value. A list gives its length, and then its items.
PONDHOP_IMPORT("selectArgument") void select_argument(int index);
PONDHOP_IMPORT("readInteger") long long read_integer();
PONDHOP_IMPORT("readDecimal") double read_decimal();
PONDHOP_IMPORT("readLength") size_t read_length();
std::string read_text();
/// The length of an argument, or of one of its rows.
PONDHOP_IMPORT("lengthOf") int length_of(int index, int row = -1);

PONDHOP_IMPORT("writeBoolean") void write_boolean(bool value);
PONDHOP_IMPORT("writeInteger") void write_integer(long long high, unsigned long long low);
PONDHOP_IMPORT("writeDecimal") void write_decimal(double value);
PONDHOP_IMPORT("writeText") void write_text(const char* bytes, size_t length);
PONDHOP_IMPORT("openList") void open_list();
PONDHOP_IMPORT("closeList") void close_list();

/// Whether a value that the problem declares as `Given` can become a `Wanted`.
template <class Given, class Wanted>
constexpr bool converts = std::is_arithmetic_v<Given> ? std::is_arithmetic_v<Wanted> : std::is_same_v<Given, Wanted>;
template <class Given, class Wanted>
constexpr bool converts<std::vector<Given>, std::vector<Wanted>> = converts<Given, Wanted>;
template <class Given, class Wanted>
constexpr bool converts<std::vector<Given>, Wanted*> = converts<Given, std::remove_const_t<Wanted>>;
template <class Given, class First, class Second>
constexpr bool converts<std::vector<Given>, std::pair<First, Second>> = converts<Given, First> && converts<Given, Second>;
template <> inline constexpr bool converts<std::string, char> = true;
template <> inline constexpr bool converts<std::string, char*> = true;
template <> inline constexpr bool converts<std::string, const char*> = true;
template <> inline constexpr bool converts<std::string, std::vector<char>> = true;
template <> inline constexpr bool converts<std::vector<std::string>, std::string> = true;

template <class Given, class Wanted>
Wanted read() {
    if constexpr (std::is_integral_v<Given>) {
        return static_cast<Wanted>(read_integer());
    } else if constexpr (std::is_floating_point_v<Given>) {
        return static_cast<Wanted>(read_decimal());
    } else if constexpr (std::is_same_v<Given, std::string>) {
        const std::string text = read_text();
        if constexpr (std::is_same_v<Wanted, char>) return text[0];
        else if constexpr (std::is_pointer_v<Wanted>) return strcpy(static_cast<char*>(malloc(text.size() + 1)), text.c_str());
        else return Wanted(text.begin(), text.end());
    } else if constexpr (std::is_pointer_v<Wanted>) {
        using Item = std::remove_const_t<std::remove_pointer_t<Wanted>>;
        const size_t length = read_length();
        Item* items = static_cast<Item*>(malloc(length * sizeof(Item)));
        for (size_t index = 0; index < length; index++) items[index] = read<typename Given::value_type, Item>();
        return items;
    } else if constexpr (requires { typename Wanted::first_type; }) {
        if (read_length() != 2) __pondhop_fail("a row that is taken as a pair does not hold two values");
        return {read<typename Given::value_type, typename Wanted::first_type>(), read<typename Given::value_type, typename Wanted::second_type>()};
    } else {
        Wanted items(read_length(), typename Wanted::value_type());
        for (auto&& item : items) item = read<typename Given::value_type, typename Wanted::value_type>();
        return items;
    }
}

/// Has `release` called on `value` when the case ends, since until then the answer may refer to it.
void hold(void* value, void (*release)(void*));
void end_case();

template <class Value>
Value& held(Value* value) {
    hold(value, [](void* value) { delete static_cast<Value*>(value); });
    return *value;
}

template <class Given, class Wanted = Given>
Wanted& argument(int index) {
    pause_counting();
    select_argument(index);
    Wanted& value = held(new Wanted(read<Given, Wanted>()));
    resume_counting();
    return value;
}

// What a signature in C has beside an array.
int& length(int index);
int* row_lengths(int index);
extern int returned_length;
extern int* returned_row_lengths;

/// Becomes whichever type the parameter has. One that is taken by value is moved, so no copy is counted.
template <class Given>
struct Argument {
    int index;

    template <class Wanted> requires converts<Given, std::remove_const_t<Wanted>>
    operator Wanted&() const&& { return argument<Given, std::remove_const_t<Wanted>>(index); }

    template <class Wanted> requires converts<Given, std::remove_const_t<Wanted>>
    operator Wanted&&() && { return static_cast<Wanted&&>(argument<Given, std::remove_const_t<Wanted>>(index)); }
};

template <class Value>
void write(const Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        write_boolean(value);
    } else if constexpr (std::is_same_v<Value, char>) {
        write_text(&value, 1);
    } else if constexpr (std::is_integral_v<Value>) {
        write_integer(static_cast<__int128>(value) >> 64, value);
    } else if constexpr (std::is_floating_point_v<Value>) {
        write_decimal(value);
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
        const std::string_view text = value;
        write_text(text.data(), text.size());
    } else if constexpr (std::is_pointer_v<Value>) {
        open_list();
        for (int index = 0; index < returned_length; index++) {
            if constexpr (requires { **value; } && !std::is_convertible_v<decltype(*value), std::string_view>) {
                open_list();
                for (int column = 0; column < returned_row_lengths[index]; column++) pondhop::write(value[index][column]);
                close_list();
            } else {
                pondhop::write(value[index]);
            }
        }
        close_list();
    } else {
        open_list();
        if constexpr (requires { value.begin(); }) {
            for (const typename Value::value_type& item : value) pondhop::write(item);
        } else {
            std::apply([](const auto&... items) { (pondhop::write(items), ...); }, value);
        }
        close_list();
    }
}

template <class Value>
void answer(const Value& value) {
    pause_counting();
    pondhop::write(value);
}

/// How many items of the changed argument are its answer, at most.
inline size_t changed_length = -1;

/// Writes an argument as the type that it was given in. An array has the length that it came with.
template <class Given, class Value>
void write_as(const Value& value, int index, int row = -1) {
    if constexpr (std::is_arithmetic_v<Given>) {
        pondhop::write(static_cast<std::conditional_t<std::is_class_v<Value> || std::is_same_v<Value, char>, Given, Value>>(value));
    } else if constexpr (!std::is_same_v<Given, std::string> && requires { value[0]; }) {
        size_t length;
        if constexpr (std::is_pointer_v<Value>) length = length_of(index, row);
        else length = value.size();
        if (row < 0) length = std::min(length, changed_length);
        open_list();
        for (size_t at = 0; at < length; at++) pondhop::write_as<typename Given::value_type>(value[at], index, at);
        close_list();
    } else if constexpr (std::is_same_v<Value, std::vector<char>>) {
        write_text(value.data(), value.size());
    } else {
        pondhop::write(value);
    }
}

/// The argument that `changed` made last, its place, and what answers with it.
inline void* changed_value;
inline int changed_index;
inline void (*answer_changed)();

/// The argument that is the answer, once the solution has changed it.
template <class Given, class Wanted = Given>
Wanted& changed(int index) {
    Wanted& value = argument<Given, Wanted>(index);
    changed_value = &value;
    changed_index = index;
    answer_changed = [] {
        pause_counting();
        pondhop::write_as<Given>(*static_cast<Wanted*>(changed_value), changed_index);
    };
    return value;
}

inline void answer_first(long long count) {
    if (count < 0 || count > length_of(changed_index, -1)) return answer(count);
    changed_length = count;
    answer_changed();
}

/// As `Argument`, but never moved: a parameter that is taken by value leaves it as it was.
template <class Given>
struct Changed {
    int index;

    template <class Wanted> requires converts<Given, std::remove_const_t<Wanted>>
    operator Wanted&() const { return changed<Given, std::remove_const_t<Wanted>>(index); }
};

// library.cpp holds the usual types ready, which saves compiling them with each solution.
#define PONDHOP_USUAL_TYPES(EACH) \
    EACH(std::string) EACH(std::vector<int>) EACH(std::vector<long long>) EACH(std::vector<std::string>) EACH(std::vector<std::vector<int>>)
#define PONDHOP_DECLARE(Type) extern template Type& argument<Type>(int); extern template void answer(const Type&);
PONDHOP_USUAL_TYPES(PONDHOP_DECLARE)

}  // namespace pondhop
