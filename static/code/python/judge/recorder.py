"""Records a run, line by line. ../../recording.js has the same limits."""

import ast
import json
import sys
from types import FrameType, ModuleType
from typing import Any

from .held import Values
from .parsing import FILE_NAME
from .prelude import NOTE, output
from .program import Program

MOST_VARIABLES = 24
MOST_NOTES = 200
MOST_PRINTED = 20_000
MOST_ITEMS_SEEN = 3_000_000


def _shown(name: str, value: object) -> bool:
    is_code = callable(value) or isinstance(value, ModuleType) or hasattr(type(value), "__get__")
    return not name.startswith(("__", ".")) and (not is_code or hasattr(value, "cache_results"))


def _data(value: Any) -> object:
    """A function with a cache is shown as what that holds."""
    if not callable(value):
        return value
    return {key[0] if len(key) == 1 else key: result for key, result in value.cache_results.items()}


class Recorder:
    def __init__(self, tree: ast.Module, most_steps: int) -> None:
        self.steps: list[dict[str, Any]] = []
        self.values = Values()
        self.is_cut = False
        self._most_steps = most_steps
        functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        # Python has a call begin at the function's first decorator.
        self._heads = {node.decorator_list[0].lineno: node.lineno for node in functions if node.decorator_list}
        comprehensions = (
            node for node in ast.walk(tree) if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp)
        )
        self._comprehensions = [range(node.lineno, (node.end_lineno or 0) + 1) for node in comprehensions]
        self._calls: list[FrameType] = []
        # The frame of the last step, until that step has been given its variables.
        self._open: FrameType | None = None
        self._is_unwinding = False
        self._is_noting = False
        self._room_to_print = MOST_PRINTED

    def start(self) -> None:
        output.listener = self._print
        sys.settrace(self._on_event)

    def stop(self) -> None:
        sys.settrace(None)
        output.listener = None
        self._close_step()

    def note(self, number: int, value: object) -> object:
        if self._open and not self._is_noting and len(notes := self.steps[-1]["notes"]) < MOST_NOTES:
            # Looking into an object of the solution's may run its code.
            self._is_noting = True
            try:
                notes.append((number, self.values.index_of(value)))
            finally:
                self._is_noting = False
        return value

    def _print(self, text: str) -> None:
        if self.steps:
            self.steps[-1]["printed"] += text[: self._room_to_print]
            self._room_to_print = max(0, self._room_to_print - len(text))

    def _on_event(self, frame: FrameType, event: str, returned: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE_NAME or self.is_cut or self._is_noting:
            return None
        # A lambda or a generator expression is part of the function that it stands in.
        is_function = not code.co_name.startswith("<")
        if not is_function and self._calls:
            return None
        if event == "line":
            self._is_unwinding = False
            if not self._goes_on(frame):
                self._add_step(frame)
        elif event == "exception":
            self._is_unwinding = not issubclass(returned[0], StopIteration)  # type: ignore[index]
            self._close_step()
        elif event == "call" and is_function:
            self._close_step()
            self._calls.append(frame)
            line = self._heads.get(frame.f_lineno, frame.f_lineno)
            self._add_step(frame, line=line, call=code.co_name, parameters=code.co_varnames[: code.co_argcount])
        elif event == "return":
            self._leave(frame, is_function, returned)
        return self._on_event

    def _goes_on(self, frame: FrameType) -> bool:
        """Whether this is only another turn of a comprehension, which is one step in all."""
        lines = (self.steps[-1]["line"], frame.f_lineno) if self._open is frame and "call" not in self.steps[-1] else ()
        return any(lines and all(line in span for line in lines) for span in self._comprehensions)

    def _leave(self, frame: FrameType, is_function: bool, returned: object) -> None:
        if is_function and not self._is_unwinding:
            if self._open is not frame:
                self._add_step(frame, isBack=True)
            if not self.is_cut:
                self.steps[-1].update(
                    returns=True, returned=None if returned is None else self.values.index_of(returned)
                )
        if is_function or self._open is frame:
            self._close_step()
        if is_function:
            self._calls.pop()
            if self._calls and not self._is_unwinding:
                self._add_step(self._calls[-1], isBack=True)

    def _add_step(self, frame: FrameType, **details: object) -> None:
        self._close_step()
        if len(self.steps) >= self._most_steps or self.values.items_seen > MOST_ITEMS_SEEN:
            self.is_cut = True
            self.stop()
            return
        self.steps.append({"line": frame.f_lineno, "depth": len(self._calls), "notes": [], "printed": "", **details})
        self._open = frame

    def _close_step(self) -> None:
        frame, self._open = self._open, None
        if frame:
            variables = list(self._variables(frame).items())[:MOST_VARIABLES]
            self.steps[-1]["variables"] = [(name, self.values.index_of(_data(value))) for name, value in variables]

    def _variables(self, frame: FrameType) -> dict[str, object]:
        names = dict(frame.f_locals)
        own = getattr(names.pop("self", None), "__dict__", {})
        names |= {f"self.{name}": value for name, value in own.items()}
        for owner in frame.f_globals.values():
            if isinstance(owner, type) and owner.__module__ == frame.f_globals["__name__"]:
                fields = vars(owner).items()
                names |= {f"{owner.__name__}.{name}": value for name, value in fields if _shown(name, value)}
        names |= {name: value for name, value in frame.f_globals.items() if name not in names}
        return {name: value for name, value in names.items() if _shown(name, value)}


def record(program: Program, request: dict[str, Any]) -> dict[str, object]:
    *earlier, last = request["cases"]
    recorder = Recorder(program.tree, request["mostSteps"])
    program.built_ins[NOTE] = recorder.note
    for args in earlier:
        program.prepare(is_watched=False)
        program.run(json.loads(args), request["fuel"], request["openFuel"])
    program.prepare(is_watched=False)
    try:
        result = program.run(json.loads(last), request["fuel"], request["openFuel"], recorder.start)
    finally:
        recorder.stop()
    return {"steps": recorder.steps, "values": recorder.values.listed(), "isCut": recorder.is_cut, "result": result}
