"""A solution's answer as text: JSON where it can be, and else a short `repr`."""

import json
import math
import reprlib
import sys
from collections.abc import Iterator, Sequence, Set, ValuesView
from itertools import islice

DEEPEST = 8
# Room for a million short lists. It also ends the walk through a list that holds one list many times.
MOST_ITEMS = 5_000_000
CHARACTERS_PER_ITEM = 8

# A judge goes through any of these where it wants a list.
_LISTS = (list, tuple, Sequence, Set, ValuesView, Iterator)
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class _NoData(Exception):
    """Apart from Python's own errors, which a generator of the solution's may raise."""


def answer_text(answer: object) -> str:
    if type(answer) is bool:
        return "true" if answer else "false"
    room = MOST_ITEMS

    def as_data(value: object, levels: int) -> object:
        nonlocal room
        if isinstance(value, float) and value.is_integer():
            return int(value)
        if isinstance(value, int) or isinstance(value, float) and math.isfinite(value):
            return value
        if isinstance(value, str) and (room := room - len(value) // CHARACTERS_PER_ITEM) >= 0:
            return value
        if isinstance(value, _LISTS) and not isinstance(value, str | bytes) and levels > 0:
            items = value if type(value) is list else list(islice(value, room + 1))
            if (room := room - len(items)) >= 0:
                return [item if type(item) is int else as_data(item, levels - 1) for item in items]
        raise _NoData

    # The limit on an integer's digits is lifted for the answer only.
    most_digits = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return _encode(as_data(answer, DEEPEST))
    except _NoData:
        return reprlib.repr(answer)
    finally:
        sys.set_int_max_str_digits(most_digits)
