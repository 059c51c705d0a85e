"""From a pasted text to a tree that defines the solution and does nothing else."""

import ast
import re
from dataclasses import dataclass

from . import drivers, python2
from .entries import JUDGES_CLASS, Entry, find_entry
from .imports import settle_imports
from .names import DEFINITIONS, attributes_in, binds, bound_anywhere, declared_global, reads
from .parsing import FILE_NAME, Paste, parse
from .prelude import built_ins
from .refusals import IsPython2, Unreadable


@dataclass
class Source:
    text: str
    entry: str
    types: list[object]
    answer_in: int | None
    returns_count: bool


@dataclass
class Reading:
    tree: ast.Module
    entry: Entry
    built_ins: dict[str, object]


def read(source: Source) -> Reading:
    name = source.entry
    paste = parse(source.text, name)
    statements = _with_methods_in_a_class(paste.statements)
    entry = find_entry(statements, name, source.types, is_in_place=source.answer_in is not None)
    entry.versions += len(re.findall(rf"\bdef\s+{re.escape(name)}\b", paste.broken))
    _check_stray_lines(statements, entry)
    parts = drivers.split(statements, entry)
    if line := python2.first_line(parts.needed + parts.trials, statements):
        raise IsPython2(line)
    tree = ast.Module(parts.needed, [])
    _check_nothing_was_lost(paste, tree)
    free = reads(tree).difference(*map(binds, parts.needed))
    _check_needs_no_driver(tree, free & parts.set_by_drivers)
    names = built_ins(free)
    settle_imports(tree, names)
    return Reading(ast.fix_missing_locations(tree), entry, names)


def _with_methods_in_a_class(statements: list[ast.stmt]) -> list[ast.stmt]:
    def is_method(statement: ast.stmt) -> bool:
        return isinstance(statement, ast.FunctionDef) and [arg.arg for arg in statement.args.args[:1]] == ["self"]

    methods = [statement for statement in statements if is_method(statement)]
    if not methods:
        return statements
    holder = ast.copy_location(ast.ClassDef(JUDGES_CLASS, [], [], methods, [], []), methods[-1])
    return [holder if each is methods[-1] else each for each in statements if each not in methods[:-1]]


def _check_stray_lines(statements: list[ast.stmt], entry: Entry) -> None:
    """A `return` that has lost its indentation is a syntax error, and no part of a driver."""
    for statement in statements[statements.index(entry.function.statement) :]:
        if not isinstance(statement, (*DEFINITIONS, ast.ImportFrom)):
            compile(ast.Module([statement], []), FILE_NAME, "exec")


def _check_needs_no_driver(tree: ast.Module, lacking: set[str]) -> None:
    """Such a function may be right in its own program, and would only throw here."""
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id in lacking]
    # It may mean a built-in, a variable that it sets itself through `global`, or one of its class's.
    provided = {name for name, value in built_ins([]).items() if callable(value)}
    provided |= declared_global(tree) & {node.id for node in names if isinstance(node.ctx, ast.Store)}
    provided = provided.union(
        *(binds(line) for each in tree.body if isinstance(each, ast.ClassDef) for line in each.body)
    )
    if first := min((node for node in names if node.id not in provided), key=lambda node: node.lineno, default=None):
        message = f"NameError: {first.id} is set only by the lines that try the function out, which are not run"
        raise Unreadable(message, first.lineno)


def _check_nothing_was_lost(paste: Paste, tree: ast.Module) -> None:
    """What did not parse may have been a helper of the last version, and not part of an earlier one."""
    if paste.error:
        stored = {
            node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute) and type(node.ctx) is ast.Store
        }
        lacking = (reads(tree) | attributes_in(tree)) - bound_anywhere([tree]) - stored
        defined = re.findall(r"(?:def|class)\s+(\w+)|^\s*(\w+)\s*[=:]|import\s+(.*)", paste.broken, re.MULTILINE)
        if lacking.intersection(re.findall(r"\w+", str(defined))) - built_ins([]).keys():
            raise paste.error
