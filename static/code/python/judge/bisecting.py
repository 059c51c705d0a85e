"""`bisect` over a range of any length. The one in C has 32 bits here, and a judge's has 64."""

import bisect
from collections.abc import Callable
from functools import wraps
from typing import Any


def _of_any_length(in_c: Callable[..., int], lies_below: Callable[[Any, Any], bool]) -> Callable[..., int]:
    @wraps(in_c)
    def search(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
        try:
            return in_c(a, x, lo, hi, key=key)
        except OverflowError:
            pass
        if hi is None:
            hi = a.index(a[-1]) + 1 if type(a) is range and a else len(a)
        while lo < hi:
            middle = (lo + hi) // 2
            lo, hi = (middle + 1, hi) if lies_below(key(a[middle]) if key else a[middle], x) else (lo, middle)
        return lo

    return search


bisect_left = _of_any_length(bisect.bisect_left, lambda item, wanted: item < wanted)
bisect_right = _of_any_length(bisect.bisect_right, lambda item, wanted: not wanted < item)
