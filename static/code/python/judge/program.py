"""A compiled solution, and running it on one case."""

import ast
from collections.abc import Callable
from typing import Any

from . import garbage, uncounted
from .answers import answer_text
from .counting import Fuel, OutOfFuel, StepCounter
from .entries import CHECKS
from .faults import Fault, fault_of
from .instances import Instance
from .maps import spell_out_maps
from .metering import Meter
from .names import binds
from .parsing import FILE_NAME
from .reading import Source, read
from .scalars import Scalars

RunResult = dict[str, Any]


def _first(items: list[Any], count: object) -> object:
    return items[:count] if type(count) is int and 0 <= count <= len(items) else count


class Program:
    def __init__(self, source: Source) -> None:
        self.source = source
        reading = read(source)
        self.entry, self.built_ins = reading.entry, reading.built_ins
        # The rewriting changes the tree in place.
        self.tree = read(source).tree
        statements = (each for each in self.tree.body if not isinstance(each, ast.Import | ast.ImportFrom))
        own_names = [name for statement in statements for name in sorted(binds(statement))]
        types = ["integer" if each.is_length else source.types[each.index] for each in self.entry.arguments]
        spell_out_maps(reading.tree)
        scalars = Scalars(reading.tree, self.entry.function.name, types)
        tree = ast.fix_missing_locations(Meter(reading.tree, scalars).visit(reading.tree))
        counted = ast.fix_missing_locations(StepCounter().visit(tree))
        self._instance = Instance(compile(counted, FILE_NAME, "exec"), self.built_ins, own_names)
        self._is_spent = True
        # Setting up would only fail in the same way again, and may take long to.
        self._setup_fault: Fault | None = None

    def end_instance(self) -> None:
        self._is_spent = True

    def prepare(self, is_watched: bool) -> int:
        """Makes a new instance if one is due, and gives the steps that this took."""
        if not self._is_spent or self._setup_fault:
            return 0
        try:
            steps = self._instance.renew(is_watched)
        except BaseException as error:
            self._setup_fault = fault_of(error, self.tree)
            return 0
        self._is_spent = False
        return steps

    def changed_variables(self) -> list[str]:
        return self._instance.changed()

    def run(
        self, args: list[Any], steps: int, open_steps: int, before_call: Callable[[], None] | None = None
    ) -> RunResult:
        """In the instance that has been prepared."""
        if self._setup_fault:
            return {"fault": self._setup_fault, "steps": steps if self._setup_fault.get("limit") == "fuel" else 0}
        fuel = Fuel(steps, open_steps)
        fuel.give_to(self._instance.names)
        uncounted.take_line()
        result: RunResult
        try:
            function, given = self._function(), [each.of(args) for each in self.entry.arguments]
            if before_call:
                before_call()
            answer = function(*given)
            if self.source.entry in CHECKS:
                answer = bool(answer)
            elif self.source.answer_in is not None:
                changed = args[self.source.answer_in]
                answer = _first(changed, answer) if self.source.returns_count else changed
            result = {"answer": answer_text(answer)}
            if fuel.used() == steps:
                # A bare `except` has swallowed the first OutOfFuel.
                raise OutOfFuel
        except BaseException as error:
            result = {"fault": fault_of(error, self.tree)}
            self.end_instance()
        if "limit" in result.get("fault", ()):
            self._instance.release()
            garbage.collect()
        if line := uncounted.take_line():
            result["uncounted"] = line
        return result | {"steps": fuel.used()}

    def _function(self) -> Any:
        names, function = self._instance.names, self.entry.function
        return getattr(names[function.owner.name](), function.name) if function.owner else names[function.name]
