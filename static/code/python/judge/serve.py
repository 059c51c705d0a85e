"""Answers the page's requests."""

import gc
import json
import sys
from time import perf_counter
from typing import Any

from .program import NoEntry, Program, Ran
from .recorder import record

LONG_CASE_SECONDS = 0.002

_program: Program
# What has been imported is then never looked at by a collection.
gc.freeze()


def answer(request: str) -> str:
    [(kind, body)] = json.loads(request).items()
    if kind == "load":
        return json.dumps(_load(body["source"], body["entry"]))
    sys.setrecursionlimit(body["depth"])
    if kind == "record":
        return json.dumps({"recording": record(_program, body)})
    return json.dumps({"runs": _run(body)})


def _load(source: str, entry: str) -> object:
    global _program
    # Source that is nested very deeply is then an error, and no crash.
    sys.setrecursionlimit(1000)
    try:
        _program = Program(source, entry)
    except NoEntry:
        return "noEntry"
    except SyntaxError as error:
        return {"unreadable": {"line": error.lineno, "message": f"{type(error).__name__}: {error.msg}"}}
    except (RecursionError, MemoryError, ValueError) as error:
        return {"unreadable": {"message": f"{type(error).__name__}: {error}"}}
    return "loaded"


def _run(batch: dict[str, Any]) -> list[Ran]:
    runs = []
    last = perf_counter()
    deadline = last + batch["millis"] / 1000
    run, fuel, open_fuel = _program.run, batch["fuel"], batch["openFuel"]
    for args in batch["cases"]:
        ran = run(args, fuel, open_fuel)
        now = perf_counter()
        ran["millis"] = int((now - last) * 1000)
        if now - last > LONG_CASE_SECONDS:
            # A table that a closure holds is in a cycle, and the collector would let many pile up.
            gc.collect()
        last = perf_counter()
        runs.append(ran)
        if "fault" in ran or now > deadline:
            break
    return runs
