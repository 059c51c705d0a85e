"""`functools.lru_cache` in Python. Recursion through the one in C overflows the browser's stack."""

from collections import OrderedDict
from collections.abc import Callable
from functools import update_wrapper
from typing import Any

Function = Callable[..., Any]
_MISSING = object()


def lru_cache(maxsize: int | Function | None = 128, typed: bool = False) -> Function:
    if callable(maxsize):
        return _cached(maxsize, 128)
    return lambda function: _cached(function, maxsize)


def _cached(function: Function, room: int | None) -> Function:
    results: OrderedDict[object, object] = OrderedDict()

    def cached(*args: object, **named: object) -> object:
        key = (_MISSING, args, *named.items()) if named else args
        result = results.get(key, _MISSING)
        if result is _MISSING:
            result = results[key] = function(*args, **named)
        if room is not None:
            results.move_to_end(key)
            if len(results) > room:
                results.popitem(last=False)
        return result

    update_wrapper(cached, function)
    vars(cached).update(cache_clear=results.clear, cache_info=results.__len__, cache_results=results)
    return cached
