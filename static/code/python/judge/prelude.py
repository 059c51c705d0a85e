"""The names that a judge lets a solution use without importing them."""

import builtins
import importlib
import io
import sys
from collections.abc import Callable, Iterable
from itertools import compress
from types import ModuleType
from typing import Any

from . import bisecting, caches, costs, metering, sorted_lists
from .counting import COUNTED, NEXT

# As on LeetCode, later ones hide earlier ones, a module hides its namesake, and Python's own names hide them all.
_OPENED = "typing string re collections heapq bisect copy math itertools functools operator io sys json".split()
# These are slow to import, and share no name with the others, so each is opened only while a name is lacking.
_OPENED_ON_DEMAND = ["random", "datetime", "statistics"]
_SORTED_CONTAINERS = {"SortedList", "SortedKeyList", "SortedDict", "SortedSet"}
_NAMED = {*_OPENED, *_OPENED_ON_DEMAND, "array", "queue", "time", "sortedcontainers"}


class Output(io.TextIOBase):
    """What a solution prints goes to the listener, if there is one."""

    listener: Callable[[str], None] | None = None

    def write(self, text: str) -> int:
        if self.listener:
            self.listener(text)
        return len(text)


output = Output()


def _print(*values: object, sep: str | None = " ", end: str | None = "\n", **_: object) -> None:
    for value in values:
        costs.written(value)
    if output.listener:
        print(*values, sep=sep, end=end, file=output)


def _stand_in(name: str, **changes: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(vars(importlib.import_module(name)), **changes)
    return module


_STAND_INS = {
    "bisect": _stand_in(
        "bisect", bisect_left=bisecting.bisect_left, bisect_right=bisecting.bisect_right, bisect=bisecting.bisect_right
    ),
    "functools": _stand_in("functools", cache=caches.lru_cache(None), lru_cache=caches.lru_cache),
    # The judge's machine has 64 bits, and sets its own depth.
    "sys": _stand_in("sys", maxsize=2**63 - 1, setrecursionlimit=lambda _: None, stdout=output, stderr=output),
}


def import_module(name: str, *args: Any, **options: Any) -> ModuleType:
    if name.partition(".")[0] == "sortedcontainers":
        sorted_lists.prepare()
    return _STAND_INS.get(name) or __import__(name, *args, **options)


def _public(name: str) -> dict[str, object]:
    members = vars(import_module(name))
    public = members.get("__all__") or [name for name in members if not name.startswith("_")]
    return {name: members[name] for name in public if name in members}


_USUAL = {name: value for module in _OPENED for name, value in _public(module).items()} | vars(builtins)
# The page writes these into a source that is to be recorded, or that holds many changes.
NOTE, CHANGE = "__note__", "__change__"
_USUAL |= {NOTE: lambda _, value: value, CHANGE: 0}
_USUAL |= {"print": _print, "__import__": import_module, NEXT: next, COUNTED: compress} | metering.BUILT_INS


def built_ins(names_read: Iterable[str]) -> dict[str, object]:
    wanted = set(names_read)
    names = _USUAL | {name: import_module(name) for name in _NAMED & wanted}
    if _SORTED_CONTAINERS & wanted:
        names |= _public("sortedcontainers")
    for module in _OPENED_ON_DEMAND:
        if wanted - names.keys():
            names = _public(module) | names
    return names


sys.stdout = sys.stderr = output
