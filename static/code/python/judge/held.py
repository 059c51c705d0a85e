"""The values of a recording, each kept once. ../../recording.js has the same limits."""

import re
import reprlib
from collections import deque
from collections.abc import Iterable, Mapping, Set
from itertools import chain, islice
from typing import Any

from .snapshot import MODULE_NAME

MOST_ITEMS = 200
# For a list that holds lists, or is held in one.
MOST_NESTED_ITEMS = 40
DEEPEST = 3
_PLAIN = {int, float, bool, str, type(None)}
_brief = reprlib.Repr(maxstring=80)


def _contents(value: Any) -> tuple[str, Any] | None:
    """The shape of a collection, and what to go through."""
    kind = type(value)
    if isinstance(value, list | deque) or kind.__name__ in ("SortedList", "SortedKeyList", "array", "bytearray"):
        return "list", value
    if isinstance(value, tuple):
        return "tuple", value
    if isinstance(value, Mapping):
        return "map", value.items()
    if isinstance(value, Set):
        return "set", value
    if kind.__module__ == "queue" and hasattr(value, "queue"):
        return "list", value.queue
    if kind.__module__ == MODULE_NAME and hasattr(value, "__dict__"):
        return "map", vars(value).items()
    return None


class Values:
    def __init__(self) -> None:
        self._indices: dict[object, int] = {}
        # Rows of plain values, which are mostly as they were a step ago.
        self._rows: dict[object, int] = {}
        self.items_seen = 0

    def index_of(self, value: object, depth: int = 0) -> int:
        contents = None if type(value) in _PLAIN else _contents(value)
        if not contents:
            # An address would differ between two runs.
            return self._add(re.sub(r" at 0x\w+>$", ">", _brief.repr(value)))
        if depth == DEEPEST:
            return self._add("…")
        shape, source = contents
        is_nested = depth > 0 or isinstance(value, list) and len(value) > 0 and isinstance(value[0], list)
        kept: Iterable[Any] = islice(source, MOST_NESTED_ITEMS if is_nested else MOST_ITEMS)
        items = tuple(chain.from_iterable(kept) if shape == "map" else kept)
        more = len(source) - len(items) // (2 if shape == "map" else 1)
        self.items_seen += len(items)
        kinds = tuple(map(type, items))
        row = (shape, items, kinds, more) if _PLAIN.issuperset(kinds) else None
        if row not in self._rows or row is None:
            self._rows[row] = self._add((shape, tuple(self.index_of(item, depth + 1) for item in items), more))
        return self._rows[row]

    def _add(self, value: object) -> int:
        return self._indices.setdefault(value, len(self._indices))

    def listed(self) -> list[dict[str, object]]:
        fields = ("shape", "items", "more")
        return [dict(zip(fields, v, strict=True)) if isinstance(v, tuple) else {"text": v} for v in self._indices]
