// What a source that is being recorded calls. tracing.js writes those calls, and recorder.js has the other side.

namespace pondhop {

PONDHOP_IMPORT("isRecording") bool is_recording();
PONDHOP_IMPORT("beginStep") void begin_step(int line, int start);
PONDHOP_IMPORT("enterCall") void enter_call(int line, const char* function, const char* parameters);
PONDHOP_IMPORT("leaveCall") void leave_call();
PONDHOP_IMPORT("forgetVariables") void forget_variables();

// Each of these takes the value that was shown last.
PONDHOP_IMPORT("takeVariable") void take_variable(const char* name);
PONDHOP_IMPORT("takeNote") void take_note(int number);
PONDHOP_IMPORT("takeReturned") void take_returned();

PONDHOP_IMPORT("showWord") void show_word(const char* word);
PONDHOP_IMPORT("showText") void show_text(const char* bytes, size_t length, char quote);
PONDHOP_IMPORT("showInteger") void show_integer(long long high, unsigned long long low);
PONDHOP_IMPORT("showDecimal") void show_decimal(double value);
/// Gives how many of its items to show.
PONDHOP_IMPORT("openItems") size_t open_items(const char* shape, size_t length, bool holds_lists);
PONDHOP_IMPORT("closeItems") void close_items();
/// The size of the heap's block that starts here, or else 0.
PONDHOP_IMPORT("blockBytes") size_t block_bytes(const void* start);

template <class Value>
constexpr bool is_text = std::is_same_v<Value, std::string> || std::is_same_v<Value, std::string_view>;
template <class Value>
constexpr bool is_list = std::is_pointer_v<Value> || (std::ranges::range<const Value> && !is_text<Value>);

/// Reaches the container inside a stack or a queue.
template <class Adapter>
struct Inside : Adapter {
    static const auto& of(const Adapter& adapter) { return adapter.*&Inside::c; }
};

template <class Value>
void show(const Value& value);

template <class Iterator>
void show_items(const char* shape, Iterator at, size_t length) {
    using Item = std::iter_value_t<Iterator>;
    for (size_t left = open_items(shape, length, is_list<Item>); left > 0; left--, ++at) pondhop::show<Item>(*at);
    close_items();
}

template <class Value>
void show(const Value& value) {
    if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, std::vector<bool>::reference> || std::is_same_v<Value, std::vector<bool>::const_reference>) {
        show_word(value ? "true" : "false");
    } else if constexpr (std::is_same_v<Value, char>) {
        show_text(&value, 1, '\'');
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        show_integer(static_cast<__int128>(value) >> 64, static_cast<unsigned long long>(value));
    } else if constexpr (std::is_floating_point_v<Value>) {
        show_decimal(value);
    } else if constexpr (is_text<Value>) {
        show_text(value.data(), value.size(), '"');
    } else if constexpr (std::is_pointer_v<Value> && requires { *value; sizeof *value; value + 1; }) {
        if (const size_t length = block_bytes(value) / sizeof *value) pondhop::show_items("list", value, length);
        else show_word(value ? "…" : "nullptr");
    } else if constexpr (requires { typename Value::container_type; }) {
        pondhop::show(Inside<Value>::of(value));
    } else if constexpr (requires { typename Value::mapped_type; }) {
        auto at = value.begin();
        for (size_t left = open_items("map", value.size(), false); left > 0; left--, ++at) pondhop::show(at->first), pondhop::show(at->second);
        close_items();
    } else if constexpr (requires { std::begin(value); std::size(value); }) {
        pondhop::show_items(requires { typename Value::key_type; } ? "set" : "list", std::begin(value), std::size(value));
    } else if constexpr (requires { std::tuple_size<Value>::value; }) {
        if (open_items("tuple", std::tuple_size_v<Value>, false)) std::apply([](const auto&... items) { (pondhop::show(items), ...); }, value);
        close_items();
    } else {
        show_word("…");
    }
}

template <class Value>
concept Callable = std::is_function_v<Value> || requires { &Value::operator(); } || (std::is_class_v<Value> && !std::is_copy_assignable_v<Value> && !std::ranges::range<Value>);

template <class Value>
void variable(const char* name, const Value& value) {
    if constexpr (!Callable<Value>) pondhop::show(value), take_variable(name);
}

template <class Item>
void show_array(const Item* items, const unsigned long long* lengths, size_t levels) {
    if (levels == 1) return pondhop::show_items("list", items, lengths[0]);
    const size_t stride = std::accumulate(lengths + 1, lengths + levels, 1ULL, std::multiplies<>());
    for (size_t row = 0, rows = open_items("list", lengths[0], true); row < rows; row++) pondhop::show_array(items + row * stride, lengths + 1, levels - 1);
    close_items();
}

/// An array whose length is a variable has no type that a template could take.
template <class Item>
void array_variable(const char* name, const Item* items, std::initializer_list<unsigned long long> lengths) {
    pondhop::show_array(items, lengths.begin(), lengths.size());
    take_variable(name);
}

/// Recording is no work of the solution's.
template <class Work>
void aside(const Work& work) {
    if (!is_recording()) return;
    pause_counting();
    work();
    resume_counting();
}

/// A number is taken by value, since a constant member may have no address.
template <class Value>
concept Number = std::is_arithmetic_v<std::remove_reference_t<Value>>;

template <Number Value>
constexpr Value note(int number, Value value) {
    if !consteval { aside([&] { pondhop::show(value), take_note(number); }); }
    return value;
}

template <class Value> requires(!Number<Value>)
constexpr Value&& note(int number, Value&& value) {
    if !consteval { aside([&] { pondhop::show(value), take_note(number); }); }
    return static_cast<Value&&>(value);
}

template <class Value>
Value returned(Value value) {
    aside([&] { pondhop::show(value), take_returned(); });
    return static_cast<Value&&>(value);
}

/// The statement that is being run, with a function that shows the variables in its sight.
struct Statement {
    static inline Statement* innermost;
    Statement* outer = std::exchange(innermost, this);
    const void* scope = nullptr;
    void (*show_scope)(const void*);

    template <class Scope>
    void look_with(const Scope& variables) {
        scope = &variables;
        show_scope = [](const void* scope) { (*static_cast<const Scope*>(scope))(); };
        look();
    }

    void look() const {
        aside([&] { fflush(stdout), forget_variables(), show_scope(scope); });
    }

    /// A declaration outlives its step, and brings further variables into sight.
    template <class Scope>
    void end_with(const Scope& variables) {
        look_with(variables);
        scope = nullptr;
        innermost = outer;
    }

    ~Statement() {
        if (scope) look(), innermost = outer;
    }
};

template <class Scope>
struct Line {
    Scope variables;
    Statement statement;

    Line(int line, int start, Scope scope) : variables(scope) {
        begin_step(line, start);
        statement.look_with(variables);
    }
};

/// Lives as long as a call.
struct Frame {
    template <class Scope>
    Frame(int line, const char* function, const char* parameters, const Scope& variables) {
        if (Statement::innermost) Statement::innermost->look();
        enter_call(line, function, parameters);
        Statement().end_with(variables);
    }

    ~Frame() {
        leave_call();
        if (Statement::innermost) Statement::innermost->look();
    }
};

}  // namespace pondhop
