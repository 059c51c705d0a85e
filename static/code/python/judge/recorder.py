"""Records a run, line by line."""

import ast
import json
import reprlib
import sys
from collections.abc import Iterator
from types import FrameType, ModuleType
from typing import Any, SupportsIndex

from .costs import KINDS, SEQUENCES
from .counting import call
from .parsing import FILE_NAME
from .prelude import output
from .program import Program
from .reading import Source

TESTED = "__tested__"
MOST_VARIABLES = 24
MOST_READS = 200
MOST_PRINTED = 20_000
LONGEST_TEXT = 200


class Brief(reprlib.Repr):
    def repr_Watched(self, items: "Watched", level: int) -> str:
        return self.repr_list(list.__getitem__(items, slice(self.maxlist + 1)), level)

    def repr_defaultdict(self, items: dict[object, object], level: int) -> str:
        return self.repr_dict(items, level)


_brief = Brief(maxlevel=3, maxlist=20, maxtuple=12, maxdict=10, maxset=12, maxdeque=12, maxstring=80)


def _text(value: object) -> str:
    return _brief.repr(value)[:LONGEST_TEXT]


def _is_data(name: str, value: object) -> bool:
    is_code = callable(value) or isinstance(value, ModuleType) or hasattr(type(value), "__get__")
    return not name.startswith(("__", ".")) and not is_code


class Watched(list[Any]):
    """An argument that is a list. It notes which of its items are read, and `row` is its place among the arguments."""

    def __init__(self, values: list[Any], row: int, reads: list[tuple[int, int]]) -> None:
        super().__init__(values)
        self.row = row
        self._reads = reads

    def _note(self, indices: range) -> None:
        self._reads.extend((self.row, index) for index in indices[: MOST_READS - len(self._reads)])

    def __getitem__(self, key: SupportsIndex | slice) -> Any:
        value = super().__getitem__(key)
        read = range(len(self))[key]
        self._note(read if isinstance(read, range) else range(read, read + 1))
        return value

    def __iter__(self) -> Iterator[Any]:
        for index, value in enumerate(super().__iter__()):
            self._note(range(index, index + 1))
            yield value


KINDS[Watched] = list
SEQUENCES.add(Watched)


class Recorder:
    def __init__(self, case: str, most_steps: int, strip_length: int) -> None:
        self.steps: list[dict[str, Any]] = []
        self.values: dict[tuple[str, int | None, tuple[str, ...] | None], int] = {}
        self.is_cut = False
        self._most_steps = most_steps
        self._reads: list[tuple[int, int]] = []
        args = json.loads(case)
        self.args = [Watched(arg, row, self._reads) if isinstance(arg, list) else arg for row, arg in enumerate(args)]
        # A copy of its own, since the solution may change an inner list.
        self._given = json.loads(case)
        self._strip_length = strip_length
        self._calls: list[FrameType] = []
        # The frame of the last step, until that step has been given its variables.
        self._open: FrameType | None = None
        self._is_unwinding = False
        self._room_to_print = MOST_PRINTED

    def start(self) -> None:
        output.listener = self._print
        sys.settrace(self._on_event)

    def stop(self) -> None:
        sys.settrace(None)
        output.listener = None
        self._close_step()

    def tested(self, value: object) -> bool:
        holds = bool(value)
        if self._open:
            self.steps[-1]["holds"] = holds
        return holds

    def _print(self, text: str) -> None:
        if self.steps:
            self.steps[-1]["printed"] += text[: self._room_to_print]
            self._room_to_print = max(0, self._room_to_print - len(text))

    def _on_event(self, frame: FrameType, event: str, returned: object) -> Any:
        if frame.f_code.co_filename != FILE_NAME or self.is_cut:
            return None
        # A lambda or a generator expression is part of the function that it stands in.
        is_function = not frame.f_code.co_name.startswith("<")
        if event == "line":
            self._is_unwinding = False
            self._add_step(frame)
        elif event == "exception":
            self._is_unwinding = not issubclass(returned[0], StopIteration)  # type: ignore[index]
            self._close_step()
        elif event == "call" and is_function:
            self._close_step()
            self._calls.append(frame)
            self._add_step(frame, call=self._label(frame))
        elif event == "return":
            self._leave(frame, is_function, returned)
        return self._on_event

    def _leave(self, frame: FrameType, is_function: bool, returned: object) -> None:
        if is_function and not self._is_unwinding:
            if self._open is not frame:
                self._add_step(frame, isBack=True)
            self.steps[-1]["returned"] = _text(returned)
        if is_function or self._open is frame:
            self._close_step()
        if is_function:
            self._calls.pop()
            if self._calls and not self._is_unwinding:
                self._add_step(self._calls[-1], isBack=True)

    def _add_step(self, frame: FrameType, **details: object) -> None:
        self._close_step()
        if len(self.steps) >= self._most_steps:
            self.is_cut = True
            self.stop()
            return
        self.steps.append({"line": frame.f_lineno, "depth": len(self._calls), "printed": "", **details})
        self._open = frame

    def _close_step(self) -> None:
        frame, self._open = self._open, None
        if frame:
            self.steps[-1]["reads"] = self._reads.copy()
            variables = list(self._variables(frame).items())[:MOST_VARIABLES]
            self.steps[-1]["variables"] = [(name, self._index_of(value)) for name, value in variables]
            self._reads.clear()

    def _variables(self, frame: FrameType) -> dict[str, object]:
        names = {**self._calls[-1].f_locals, **frame.f_locals} if self._calls else dict(frame.f_locals)
        own = getattr(names.pop("self", None), "__dict__", {})
        names |= {f"self.{name}": value for name, value in own.items()}
        for owner in frame.f_globals.values():
            if isinstance(owner, type) and owner.__module__ == frame.f_globals["__name__"]:
                fields = vars(owner).items()
                names |= {f"{owner.__name__}.{name}": value for name, value in fields if _is_data(name, value)}
        names |= {name: value for name, value in frame.f_globals.items() if name not in names}
        return {name: value for name, value in names.items() if _is_data(name, value)}

    def _index_of(self, value: object) -> int:
        row = value.row if isinstance(value, Watched) else None
        cells = None
        if isinstance(value, list | tuple) and self._strip_length and len(value) <= self._strip_length + 1:
            # The board shows the input as it was given, so one that has been changed lies under it.
            is_shown = len(value) >= self._strip_length if row is None else value != self._given[row]
            cells = tuple(map(_text, value)) if is_shown else None
        return self.values.setdefault((_text(value), row, cells), len(self.values))

    def _label(self, frame: FrameType) -> str:
        """Leaves out lists and tables, which are mostly the same in every call."""
        code = frame.f_code
        shown = []
        for name in code.co_varnames[: code.co_argcount]:
            arg = frame.f_locals.get(name)
            if isinstance(arg, int | float | str | tuple):
                shown.append(_text(arg))
            elif isinstance(arg, Watched) and not self.steps:
                shown.append(name)
        return f"{code.co_name}({', '.join(shown)})"


class TestWatcher(ast.NodeTransformer):
    """Has each `if` and each loop tell how its test came out."""

    def _watch(self, node: ast.If | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.test = call(TESTED, node.test, at=node.test)
        return node

    visit_If = visit_While = _watch

    def visit_For(self, node: ast.For) -> ast.AST:
        self.generic_visit(node)
        ended = call(TESTED, ast.Constant(False), at=node)
        node.orelse.insert(0, ast.copy_location(ast.Expr(ended), ended))
        return node


def _indexers(tree: ast.Module) -> Iterator[tuple[str, str]]:
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(items, ast.Slice(lower, upper)):
                uses = [(items, lower), (items, upper)]
            case ast.Subscript(items, ast.BinOp(index, _, ast.Constant()) | index):
                uses = [(items, index)]
            case ast.For(ast.Tuple([index, *_]), ast.Call(ast.Name("enumerate"), [items])):
                uses = [(items, index)]
            case ast.comprehension(ast.Tuple([index, *_]), ast.Call(ast.Name("enumerate"), [items])):
                uses = [(items, index)]
            case _:
                uses = []
        yield from ((ast.unparse(items), index.id) for items, index in uses if isinstance(index, ast.Name))


def record(source: Source, request: dict[str, Any]) -> dict[str, object]:
    *earlier, last = request["cases"]
    recorder = Recorder(last, request["mostSteps"], request["stripLength"])
    program = Program(source, TestWatcher())
    program.built_ins[TESTED] = recorder.tested
    for args in earlier:
        program.prepare(is_watched=False)
        program.run(json.loads(args), request["fuel"], request["openFuel"])
    program.prepare(is_watched=False)
    try:
        result = program.run(recorder.args, request["fuel"], request["openFuel"], recorder.start)
    finally:
        recorder.stop()
    return {
        "steps": recorder.steps,
        "values": [{"text": text, "row": row, "cells": cells} for text, row, cells in recorder.values],
        "indexers": sorted(set(_indexers(program.tree))),
        "isCut": recorder.is_cut,
        "result": result,
    }
