"""Charges steps for the work of Python's own operations. `metering.py` has a solution call the hooks here.

A cost is in steps for each item, and was measured so that a step takes about 200 ns. It is rounded down, so
short lists are free. Where only the result tells the size, the charge comes afterwards: memory bounds that work.
"""

import bisect
import builtins
import collections
import copy
import functools
import heapq
import itertools
import math
import operator
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import chain, compress, islice, repeat
from types import BuiltinMethodType, GeneratorType, MethodType, ModuleType
from typing import Any

from . import uncounted

Function = Callable[..., Any]

MOVE = 1 / 1024
SCAN_TEXT = 1 / 128
COPY = 1 / 40
VISIT = 1 / 10
HASH = 1 / 5
SORT = 1 / 32  # For each of n log n.
DEEP_COPY = 1
BIT = 1 / uncounted.HUGE_BITS
POWER_BITS = 1024  # A power of this length takes one step.

# Below this length, an operation is not worth a call of its hook.
SHORT = 16
# A longer list does not fit in memory.
_LONGEST = 200_000_000

_VIEWS: list[type] = [type({}.keys()), type({}.values()), type({}.items())]
# Only exact types are measured, since a subclass's methods may be the solution's own.
KINDS: dict[type, type] = {kind: kind for kind in (list, tuple, str, deque, set, dict, *_VIEWS)}
KINDS |= {bytes: str, bytearray: str, frozenset: set, Counter: dict, defaultdict: dict, OrderedDict: dict}
SEQUENCES = {kind for kind in KINDS if KINDS[kind] in (list, tuple, str, deque, _VIEWS[1])}
_COPY_COSTS: dict[type, float] = {list: COPY, tuple: COPY, str: MOVE}

_fuel: Iterator[bool]
_ITEMS_PER_STEP = (True, True)


def use_fuel(fuel: Iterator[bool]) -> None:
    global _fuel
    _fuel = fuel


def charge(steps: float) -> None:
    if steps >= 1:
        whole = int(steps)
        next(islice(_fuel, whole, whole), None)


def _length(value: Any) -> int:
    return len(value) if type(value) in KINDS else 0


def charged_as_used(items: Any) -> Iterator[Any]:
    # The first items are free, since a search often ends at once.
    return compress(items, chain(_ITEMS_PER_STEP, chain.from_iterable(compress(repeat(_ITEMS_PER_STEP), _fuel))))


def _is_lazy(items: object) -> bool:
    """Whether C code makes the items, so that nothing counts them."""
    kind = type(items)
    is_iterator = kind.__module__ in ("builtins", "itertools") and hasattr(kind, "__next__")
    return kind is range or (is_iterator and kind is not GeneratorType)


def _consumed(items: Any, cost: float) -> Any:
    """Charges for going through all the items, and gives what to go through."""
    kind = KINDS.get(type(items))
    if kind:
        charge(len(items) * (cost if kind in (list, tuple) else max(cost, VISIT)))
    elif type(items) is range and not items[_LONGEST:]:
        charge(len(items) * HASH)
    elif _is_lazy(items):
        return charged_as_used(items)
    return items


# Hooks for operators. Each gives back its operand, or an object that does the operation on it.


def copied(value: Any) -> Any:
    if kind := KINDS.get(type(value)):
        charge(len(value) * _COPY_COSTS.get(kind, VISIT))
    return value


def written(value: Any) -> Any:
    """Turned into text, as by `print` or an f-string."""
    charge(_length(value) * (MOVE if type(value) is str else HASH))
    return value


def computed(value: Any) -> Any:
    """The result of an operation that goes once through its integers."""
    if type(value) is int:
        charge(value.bit_length() * BIT)
    return value


def raised(value: Any) -> Any:
    """A power. Karatsuba's method makes three products of half the length."""
    if type(value) is int:
        charge((value.bit_length() / POWER_BITS) ** math.log2(3))
    return value


def computed_slowly(value: Any) -> Any:
    if type(value) is int and value.bit_length() >= uncounted.HUGE_BITS:
        uncounted.note()
    return computed(value)


def extended(value: Any) -> Any:
    """The `s` of `s = s + more`. CPython lengthens a string in place."""
    return value if type(value) is str else copied(value)


def unpacked(items: Any) -> Any:
    return _consumed(items, COPY)


def searched(items: Any) -> Any:
    return Measured(items) if type(items) in SEQUENCES or (_is_lazy(items) and type(items) is not range) else items


def measured(value: Any) -> Any:
    return Measured(value) if type(value) in KINDS else value


def _shared_start(left: Any, right: Any, kind: Any) -> int:
    """Within a factor of two, how many items a comparison gets through."""
    start, end, shorter = 0, SHORT, min(len(left), len(right))
    part = list.__getitem__ if kind is list else operator.getitem
    while start < shorter and part(left, slice(start, end)) == part(right, slice(start, end)):
        start, end = end, 2 * end
    return min(start, shorter)


def _comparison(operation: Function) -> Function:
    is_equality = operation in (operator.eq, operator.ne)

    def compare(self: "Measured", right: Any) -> Any:
        left = self.value
        result = operation(left, right)
        kind = KINDS[type(left)]
        if kind is KINDS.get(type(right)) and left is not right and (not is_equality or len(left) == len(right)):
            cost = SCAN_TEXT if kind is str else VISIT
            if result is (operation is not operator.ne) and (is_equality or kind is set):
                charge(min(len(left), len(right)) * cost)
            elif kind in (list, tuple, str):
                charge(_shared_start(left, right, kind) * cost)
        return result

    return compare


class Measured:
    """Stands in for a container during one operation whose cost depends on the other operand."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    __eq__, __ne__, __lt__, __le__, __gt__, __ge__ = map(
        _comparison, (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge)
    )

    def __contains__(self, wanted: Any) -> bool:
        items = self.value
        kind = KINDS.get(type(items))
        if kind is None:
            return wanted in charged_as_used(items)
        if kind is str:
            is_found = wanted in items
            charge((items.find(wanted) if is_found else len(items)) * SCAN_TEXT)
            return is_found
        rest = list.__iter__(items) if kind is list else iter(items)
        is_found = wanted in rest
        charge((len(items) - operator.length_hint(rest)) * VISIT)
        return is_found

    def __and__(self, other: Any) -> Any:
        charge(min(len(self.value), _length(other)) * HASH)
        return self.value & other

    def __sub__(self, other: Any) -> Any:
        charge(len(self.value) * HASH)
        return self.value - other

    def __setitem__(self, key: Any, value: Any) -> None:
        before = len(self.value)
        self.value[key] = value
        self._charge_edit(key, before, _length(value))

    def __delitem__(self, key: Any) -> None:
        before = len(self.value)
        del self.value[key]
        self._charge_edit(key, before, 0)

    def _charge_edit(self, key: Any, before: int, written: int) -> None:
        if KINDS[type(self.value)] is list:
            start = _position(key.start if type(key) is slice else key, before, 0)
            charge(written * COPY + (len(self.value) != before) * (before - start) * MOVE)


def _position(index: object, length: int, default: int) -> int:
    if type(index) is not int:
        return default
    return max(0, length + index) if index < 0 else min(index, length)


# Rules for calls. Each takes its number from the table, the function and its arguments, and makes the call.


def _reads(cost: float, function: Function, /, *args: Any, **named: Any) -> Any:
    if len(args) == 1 or (args and function not in (min, max)):
        return function(_consumed(args[0], cost), *args[1:], **named)
    return function(*args, **named)


def _collects(cost: float, function: Function, /, *args: Any, **named: Any) -> Any:
    # These ask for all their memory at once, which is the fault to report.
    if args and type(args[0]) is range and args[0][_LONGEST:]:
        return function(*args, **named)
    if function is tuple and args and type(args[0]) is tuple:
        return function(*args, **named)
    return function(*[_consumed(items, cost) for items in args], **named)


def _reads_second(cost: float, function: Function, /, *args: Any, **named: Any) -> Any:
    if len(args) > 1:
        args = (args[0], _consumed(args[1], cost), *args[2:])
    return function(*args, **named)


def _may_stop_early(position: int, function: Function, /, *args: Any, **named: Any) -> Any:
    if len(args) > position and (type(items := args[position]) in KINDS or _is_lazy(items)):
        args = (*args[:position], charged_as_used(items), *args[position + 1 :])
    return function(*args, **named)


def _maps(_: float, function: Function, /, *args: Any, **named: Any) -> Any:
    """As in `map(sum, rows)`. `map(str, numbers)` and `map(max, a, b)` would only be slowed."""
    if len(args) == 2 and args[0] is not str:
        args = (metered(args[0]), args[1])
    return function(*args, **named)


def _scans(cost: float, method: Any, /, *args: Any, **named: Any) -> Any:
    items = method.__self__ if type(method.__self__) in KINDS else args and args[0]
    start, end = _window(len(items), args) if method.__name__ == "count" else (0, _length(items))
    charge((end - start) * cost)
    return method(*args, **named)


def _makes(cost: float, function: Function, /, *args: Any, **named: Any) -> Any:
    result = function(*args, **named)
    if not any(map(operator.is_, repeat(result), (getattr(function, "__self__", None), *args))):
        charge(_length(result) * cost)
    return result


def _combines(cost: float, method: Any, /, *args: Any, **named: Any) -> Any:
    """Between two sets, these go through the smaller."""
    size = len(method.__self__)
    if len(args) == 1 and KINDS.get(type(args[0])) is set:
        charge(min(size, len(args[0])) * cost)
        return method(*args, **named)
    return _reads(cost, method, *args, **named)


def _copies_and_reads(cost: float, method: Any, /, *args: Any, **named: Any) -> Any:
    copied(method.__self__)
    if method.__name__ == "difference":
        return _combines(cost, method, *args, **named)
    return _collects(cost, method, *args, **named)


def _sorts(cost: float, function: Any, /, *args: Any, **named: Any) -> Any:
    known = _length(function.__self__) or _length(args and args[0])
    charge(known * known.bit_length() * cost)
    result = _collects(COPY, function, *args, **named)
    if not known:
        charge(_length(result) * _length(result).bit_length() * cost)
    return result


def _window(length: int, args: tuple[Any, ...]) -> tuple[int, int]:
    start, end, *_ = *args[1:], None, None
    return _position(start, length, 0), _position(end, length, length)


def _finds(cost: float, method: Any, /, *args: Any, **named: Any) -> Any:
    start, end = _window(len(method.__self__), args)
    found = -1
    try:
        found = method(*args, **named)
        return found
    finally:
        distance = end - start if found < 0 else end - found if method.__name__[0] == "r" else found - start
        charge(distance * cost)


def _removes(cost: float, method: Any, /, *args: Any, **named: Any) -> Any:
    items = method.__self__
    if len(args) == 1 and not named:
        rest = list.__iter__(items) if isinstance(items, list) else iter(items)
        is_found = args[0] in rest
        after = operator.length_hint(rest)
        charge((len(items) - after) * cost + isinstance(items, list) * after * MOVE)
        if is_found:
            del items[-1 - after]
            return None
        # An empty one raises the same error without a second search.
        method = KINDS[type(items)]().remove
    return method(*args, **named)


def _shifts(cost: float, method: Any, /, *args: Any, **named: Any) -> Any:
    length = len(method.__self__)
    charge((length - _position(args and args[0], length, length)) * cost)
    return method(*args, **named)


def _inserts_in_order(cost: float, function: Function, /, *args: Any, **named: Any) -> Any:
    result = function(*args, **named)
    if len(args) > 1 and type(args[0]) is list and args[0][-1] is not args[1]:
        charge(len(args[0]) / 2 * cost)
    return result


def _copies_deeply(cost: float, function: Function, /, *args: Any, **named: Any) -> Any:
    waiting, seen = list(args[:1]), set()
    while waiting:
        value = waiting.pop()
        if type(value) in (list, tuple, deque, set, dict, defaultdict, Counter) and id(value) not in seen:
            seen.add(id(value))
            charge(len(value) * cost)
            waiting += value.values() if isinstance(value, dict) else value
    return function(*args, **named)


# A rule, its cost (or the position of the argument that it goes through), and the functions or methods that it is for.
_TABLE: list[tuple[Function, float, Any, str]] = [
    (_collects, COPY, builtins, "list tuple"),
    (_collects, HASH, builtins, "set frozenset dict"),
    (_reads, VISIT, builtins, "min max sum"),
    (_may_stop_early, 0, builtins, "any all"),
    (_may_stop_early, 1, builtins, "filter"),
    (_maps, 0, builtins, "map"),
    (_sorts, SORT, builtins, "sorted"),
    (_makes, 1 / 20, builtins, "str repr"),
    (_makes, MOVE, builtins, "bytes bytearray"),
    (_makes, SCAN_TEXT, builtins, "bin"),
    (_reads, 1 / 3, collections, "Counter OrderedDict"),
    (_reads, 1 / 20, collections, "deque"),
    (_reads, VISIT, math, "prod fsum"),
    (_reads_second, VISIT, functools, "reduce"),
    (_may_stop_early, 0, itertools, "islice"),
    (_may_stop_early, 1, itertools, "dropwhile filterfalse"),
    (_scans, HASH, heapq, "heapify"),
    (_reads_second, HASH, heapq, "nlargest nsmallest"),
    (_inserts_in_order, MOVE, bisect, "insort insort_left insort_right"),
    (_makes, COPY, copy, "copy"),
    (_copies_deeply, DEEP_COPY, copy, "deepcopy"),
    (_makes, COPY, (list, set, dict, deque), "copy"),
    (_reads, COPY, (list, deque), "extend extendleft"),
    (_scans, VISIT, (list, tuple, deque), "count"),
    (_finds, VISIT, (list, tuple, deque), "index"),
    (_removes, VISIT, (list, deque), "remove"),
    (_shifts, MOVE, (list,), "pop insert"),
    (_scans, 2 * MOVE, (list, deque), "reverse"),
    (_sorts, SORT, (list,), "sort"),
    (_collects, HASH, (set, dict), "update subtract symmetric_difference_update"),
    (_scans, HASH, (dict,), "most_common total"),
    (_combines, HASH, (set,), "intersection intersection_update difference_update"),
    (_copies_and_reads, HASH, (set,), "union difference symmetric_difference"),
    (_reads, VISIT, (str,), "join"),
    (_finds, SCAN_TEXT, (str,), "find rfind index rindex"),
    (_scans, SCAN_TEXT, (str,), "count lower upper swapcase translate partition rpartition encode"),
    (_scans, COPY, (str,), "split rsplit splitlines replace"),
    (_makes, MOVE, (str,), "strip lstrip rstrip removeprefix removesuffix zfill ljust rjust"),
    (_makes, 1 / 20, (str,), "format"),
]
CHARGED_NAMES = {name for *_, names in _TABLE for name in names.split()} | {"fromkeys"} | uncounted.UNCOUNTED_NAMES


# `MethodType` fixes a first argument, as `partial` would, and is quicker.
_FUNCTIONS: dict[int, Function] = {}
_METHODS: dict[tuple[type | None, str], Function] = {}
for _rule, _cost, _owners, _names in _TABLE:
    for _name in _names.split():
        if isinstance(_owners, ModuleType):
            _FUNCTIONS[id(getattr(_owners, _name))] = MethodType(MethodType(_rule, _cost), getattr(_owners, _name))
        else:
            _METHODS |= {(owner, _name): MethodType(_rule, _cost) for owner in _owners}


def metered(function: Any) -> Any:
    """A function that charges and then does the same, if this is one of Python's own. Else the function itself."""
    if charging := _FUNCTIONS.get(id(function)):
        return charging
    if type(function) is BuiltinMethodType or type(function) is MethodType:
        owner = function.__self__
        if type(owner) in KINDS and (rule := _METHODS.get((KINDS[type(owner)], function.__name__))):
            return MethodType(rule, function)
        if owner is dict and function.__name__ == "fromkeys":
            return MethodType(MethodType(_reads, HASH), function)
    return MethodType(uncounted.call, function) if uncounted.is_one(function) else function
