"""Answers the page's requests."""

import gc
import json
import sys
from typing import Any

from . import garbage
from .prelude import CHANGE, output
from .program import Program, RunResult
from .reading import Source
from .recorder import record
from .refusals import IsPython2, NoEntry, Unreadable

MOST_PRINTED = 2_000

_program: Program
# What has been imported is then never looked at by a collection.
gc.freeze()


def answer(request: str) -> str:
    [(kind, body)] = json.loads(request).items()
    return json.dumps(
        {"results": _run(body)} if kind == "run" else _read(body if kind == "load" else body["load"], body)
    )


def _read(load: dict[str, Any], request: dict[str, Any]) -> object:
    """Loads a program, or else records it if the request has cases."""
    global _program
    source = Source(load["source"], load["entry"], load["parameters"], load["answerIn"], load["returnsCount"])
    # Source that is nested very deeply is then an error, and no crash.
    sys.setrecursionlimit(1000)
    try:
        program = Program(source)
    except NoEntry:
        return "noEntry"
    except IsPython2 as refusal:
        return {"otherLanguage": {"name": "Python 2", "line": refusal.line}}
    except Unreadable as refusal:
        return {"unreadable": {"line": refusal.line, "message": str(refusal)}}
    except SyntaxError as error:
        return {"unreadable": {"line": error.lineno, "message": f"{type(error).__name__}: {error.msg}"}}
    except (RecursionError, MemoryError, ValueError) as error:
        return {"unreadable": {"message": f"{type(error).__name__}: {error}"}}
    if "cases" in request:
        sys.setrecursionlimit(request["depth"])
        return {"recording": record(program, request)}
    _program = program
    return {"loaded": {"entry": _program.entry.function.name, "versions": _program.entry.versions}}


def _run(batch: dict[str, Any]) -> list[RunResult]:
    """As `runBatch` in ../../serve.js."""
    sys.setrecursionlimit(batch["depth"])
    results: list[RunResult] = []
    group, steps = batch["renewEvery"], 0
    for args in batch["cases"]:
        is_new = group > 0 and len(results) % group == 0
        if results and steps >= batch["enough"] and (is_new or group == 0):
            break
        if is_new:
            _program.end_instance()
        if batch["changes"]:
            _program.built_ins[CHANGE] = batch["changes"][len(results)]
        results.append((_heard if batch["listens"] else _run_case)(json.loads(args), batch))
        steps += results[-1]["steps"]
        if "fault" in results[-1]:
            break
    return results


def _heard(args: list[Any], batch: dict[str, Any]) -> RunResult:
    printed = ""

    def hear(text: str) -> None:
        nonlocal printed
        printed += text
        if len(printed) >= MOST_PRINTED:
            output.listener = None

    output.listener = hear
    try:
        return _run_case(args, batch) | {"printed": printed[:MOST_PRINTED]}
    finally:
        output.listener = None


def _run_case(args: list[Any], batch: dict[str, Any]) -> RunResult:
    renews = batch["renewEvery"] > 0
    setup_steps = _program.prepare(is_watched=batch["locates"] and batch["renewEvery"] != 1)
    kept = _program.changed_variables() if batch["locates"] else []
    result = _program.run(args, batch["fuel"], batch["openFuel"])
    garbage.after_case(result["steps"] + setup_steps)
    # A search through many instances is bounded by its steps. Growth is measured in one, and must not include these.
    if renews and not batch["locates"]:
        result["steps"] += setup_steps
    return result | {"kept": kept} if kept else result
