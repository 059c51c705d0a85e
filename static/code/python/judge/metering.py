"""Rewrites a solution so that it calls the hooks of `costs.py`, wherever an operand may be a long container.

An operand is tested in line, since a call for each `a[i] + b[j]` would make loops several times slower. What the
syntax shows to be a scalar is not even tested. A wrong guess there only loses a charge.
"""

import ast
import builtins
import copy
from collections.abc import Callable
from typing import Any

from . import costs
from .integers import HugeIntegers
from .scalars import Scalars
from .uncounted import HUGE_BITS, UNCOUNTED_NAMES

_HOOKS: list[Callable[..., Any]] = [costs.copied, costs.extended, costs.unpacked, costs.searched, costs.measured]
_HOOKS += [costs.metered, costs.computed, costs.raised, costs.computed_slowly, costs.written, type, len, int]
# These are among the solution's built-ins, under names that it will not use and that stepping hides.
BUILT_INS: dict[str, object] = {f"__cost_{hook.__name__}__": hook for hook in _HOOKS}
BUILT_INS |= {"__containers__": costs.KINDS, "__sequences__": costs.SEQUENCES}
_OPERAND = "__operand__"

_COMPARISON_METHODS = {"__eq__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__"}


def _load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def _call(hook: Callable[..., Any], operand: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(_load(f"__cost_{hook.__name__}__"), [operand], []), operand)


class Meter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, scalars: Scalars) -> None:
        self._is_scalar = scalars.is_scalar
        self._integers = HugeIntegers(tree)
        # The right side of each `s = s + more`, and the target of each `+=`.
        self._extensions: set[ast.AST] = set()
        self._augmented: set[ast.AST] = set()
        nodes = list(ast.walk(tree))
        # Measuring a comparison repeats part of it, which the solution's own methods would notice.
        self._may_compare = not any(isinstance(n, ast.FunctionDef) and n.name in _COMPARISON_METHODS for n in nodes)
        self._charged_names = costs.CHARGED_NAMES | {
            node.asname or node.name
            for node in nodes
            if isinstance(node, ast.alias) and node.name in costs.CHARGED_NAMES
        }
        # Whether these are looked up before their argument or after it makes no difference.
        assigned = {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
        self._built_ins = vars(builtins).keys() - assigned
        # Python allows `:=` in few places besides a function's body, and never in what a comprehension loops over.
        inside = [
            each for node in nodes if isinstance(node, ast.FunctionDef) for line in node.body for each in ast.walk(line)
        ]
        barred = [node.iter for node in nodes if isinstance(node, ast.comprehension)]
        barred += [node.target for node in nodes if isinstance(node, ast.comprehension)]
        classes = [line for node in inside if isinstance(node, ast.ClassDef) for line in node.body]
        self._may_assign = set(inside).difference(*map(ast.walk, [*barred, *classes]))

    def visit(self, node: ast.AST) -> Any:
        # Types and patterns have a grammar of their own.
        if isinstance(node, ast.arg | ast.pattern | ast.TypeAlias | ast.type_param):
            return node
        kept = {field: getattr(node, field) for field in ("annotation", "returns") if hasattr(node, field)}
        vars(node).update(dict.fromkeys(kept))
        # What to charge is decided on the source as it was written.
        rewrite = self._plan(node)
        changed = _value_after(node) if node in self._integers.tested else None
        self.generic_visit(node)
        vars(node).update(kept)
        rewritten = (rewrite and rewrite()) or node
        if changed:
            return [node, ast.copy_location(ast.Expr(self._if_huge(changed, node)), node)]
        if isinstance(rewritten, ast.expr) and node in self._integers.tested:
            return self._if_huge(rewritten, node)
        return rewritten

    def _plan(self, node: ast.AST) -> Callable[[], ast.expr | None] | None:
        """What to do to a node once its parts have been rewritten."""

        def test(hook: Callable[..., Any], owner: ast.AST, field: str) -> Callable[[], None]:
            return lambda: setattr(owner, field, self._if_long(hook, getattr(owner, field), node))

        def always(hook: Callable[..., Any], field: str) -> Callable[[], None]:
            return lambda: setattr(node, field, _call(hook, getattr(node, field)))

        match node:
            case ast.BinOp() if self._is_scalar(node):
                return None
            case ast.Assign([ast.Name(name)], ast.BinOp(ast.Name(same), ast.Add()) as total) if name == same:
                self._extensions.add(total)
            case ast.BinOp() as total if total in self._extensions:
                left, right = test(costs.extended, total, "left"), test(costs.copied, total, "right")
                return lambda: left() or right()  # Both give None.
            case ast.BinOp(_, ast.Sub() | ast.BitAnd()):
                return test(costs.measured, node, "left")
            case ast.BinOp() | ast.Subscript(_, ast.Slice(), ast.Load()):
                return lambda: self._if_long(costs.copied, node, node)
            case ast.Subscript(_, ast.Slice(), ast.Store()) if node not in self._augmented:
                return test(costs.measured, node, "value")
            case ast.Subscript(_, _, ast.Del()):
                return test(costs.measured, node, "value")
            case ast.AugAssign(target, operation, value):
                self._augmented.add(target)
                if self._is_scalar(target):
                    return None
                if isinstance(operation, ast.Add | ast.BitOr | ast.BitXor) and not self._is_small(value):
                    return test(costs.copied, node, "value")
            case ast.Compare(_, [ast.In() | ast.NotIn()], [items]) if not self._is_small(items):
                return lambda: setattr(node, "comparators", [self._searched(node.comparators[0], items, node)])
            case ast.Compare(left, [operation], [right]) if not isinstance(operation, ast.Is | ast.IsNot):
                if self._may_compare and not self._is_small(left) and not self._is_small(right):
                    return test(costs.measured, node, "left")
            case ast.FormattedValue(value) if not self._is_small(value):
                return always(costs.written, "value")
            case ast.Starred(ast.Call(), ast.Load()):
                return always(costs.unpacked, "value")
            case ast.Starred(_, ast.Load()) | ast.keyword(None):
                return test(costs.copied, node, "value")
            case ast.Assign([ast.Tuple(targets) | ast.List(targets)]):
                if any(isinstance(target, ast.Starred) for target in targets):
                    return test(costs.copied, node, "value")
            case ast.Dict(keys) if None in keys:
                return lambda: _call(costs.copied, node)
            case ast.Call(ast.Name("sorted"), [ast.GeneratorExp(item, loops) as items]):
                # `counting.py` would make it a list, but will no longer know the call.
                node.args = [ast.copy_location(ast.ListComp(item, loops), items)]
                return always(costs.metered, "func")
            case ast.Call() if self._may_cost(node):
                match node:
                    case ast.Call(ast.Name(name), [argument], []) if name in self._built_ins:
                        if node in self._may_assign and not isinstance(argument, ast.Starred):
                            return lambda: _unless_short(node, name)
                return always(costs.metered, "func")
        return None

    def _is_small(self, node: ast.expr) -> bool:
        if isinstance(node, ast.List | ast.Tuple | ast.Set):
            return not any(isinstance(item, ast.Starred) for item in node.elts)
        return isinstance(node, ast.Constant) or self._is_scalar(node)

    def _may_cost(self, call: ast.Call) -> bool:
        match call:
            case ast.Call(ast.Name("min" | "max"), [_, _, *_]) | ast.Call(ast.Attribute(_, "pop") | ast.Name(), []):
                return False
            case ast.Call(ast.Name(name), [ast.GeneratorExp() | ast.ListComp()]) if name != "sorted":
                # Its turns are counted. Python also runs `any(...)` of a generator without a frame of C.
                return False
            case ast.Call(ast.Attribute(ast.Name("itertools"), "count")):
                return False
            case ast.Call(ast.Name(name)) if name in UNCOUNTED_NAMES:
                return True
            case ast.Call(ast.Name(name), args):
                return name in self._charged_names and not all(map(self._is_small, args))
            case ast.Call(ast.Attribute(_, name)):
                return name in costs.CHARGED_NAMES
        return False

    def _searched(self, items: ast.expr, written: ast.expr, place: ast.AST) -> ast.expr:
        # A call may give an iterator, which has no length to test.
        if isinstance(written, ast.Call):
            return _call(costs.searched, items)
        return self._if_long(costs.searched, items, place, "__sequences__")

    def _if_long(
        self, hook: Callable[..., Any], operand: ast.expr, place: ast.AST, types: str = "__containers__"
    ) -> ast.expr:
        """`hook(x) if type(x := operand) in types and len(x) >= SHORT else x`"""
        if not isinstance(operand, ast.Name) and place not in self._may_assign:
            return _call(hook, operand)
        test, name = _length_test(operand, ast.GtE(), types)
        return ast.copy_location(ast.IfExp(test, _call(hook, _load(name)), _load(name)), operand)

    def _if_huge(self, result: ast.expr, place: ast.AST) -> ast.expr:
        """`hook(x) if type(x := result) is int and x.bit_length() >= HUGE_BITS else x`"""
        hook = costs.raised if place in self._integers.powers else costs.computed
        hook = costs.computed_slowly if place in self._integers.uncounted else hook
        if not isinstance(result, ast.Name) and place not in self._may_assign:
            return _call(hook, result)
        held, name = _held(result)
        is_integer = ast.Compare(_call(type, held), [ast.Is()], [_load("__cost_int__")])
        bits = ast.Call(ast.Attribute(_load(name), "bit_length", ast.Load()), [], [])
        test = ast.BoolOp(ast.And(), [is_integer, ast.Compare(bits, [ast.GtE()], [ast.Constant(HUGE_BITS)])])
        return ast.copy_location(ast.IfExp(test, _call(hook, _load(name)), _load(name)), result)


def _value_after(node: ast.AST) -> ast.expr | None:
    """The target of an assignment such as `|=`, if reading it once more has no effect."""
    if not isinstance(node, ast.AugAssign) or any(
        isinstance(n, ast.Call | ast.NamedExpr) for n in ast.walk(node.target)
    ):
        return None
    target = copy.deepcopy(node.target)
    target.ctx = ast.Load()
    return target


def _held(operand: ast.expr) -> tuple[ast.expr, str]:
    """The operand, and the name that holds it afterwards."""
    if isinstance(operand, ast.Name):
        return operand, operand.id
    return ast.copy_location(ast.NamedExpr(ast.Name(_OPERAND, ast.Store()), operand), operand), _OPERAND


def _unless_short(call: ast.Call, function: str) -> ast.expr:
    """`f(x) if type(x := argument) in containers and len(x) < SHORT else metered(f)(x)`"""
    # `str` is mostly given a number, and the others an iterator, if not a container.
    is_text = function in ("str", "repr")
    test, name = _length_test(call.args[0], ast.GtE() if is_text else ast.Lt(), "__containers__")
    plain, metered = (
        ast.copy_location(ast.Call(callee, [_load(name)], []), call)
        for callee in (_load(function), _call(costs.metered, call.func))
    )
    return ast.copy_location(ast.IfExp(test, metered, plain) if is_text else ast.IfExp(test, plain, metered), call)


def _length_test(operand: ast.expr, comparison: ast.cmpop, types: str) -> tuple[ast.expr, str]:
    """The test, and the name that holds the operand afterwards."""
    operand, name = _held(operand)
    has_type = ast.Compare(_call(type, operand), [ast.In()], [_load(types)])
    has_length = ast.Compare(_call(len, _load(name)), [comparison], [ast.Constant(costs.SHORT)])
    return ast.BoolOp(ast.And(), [has_type, has_length]), name
