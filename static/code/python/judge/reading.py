"""From a pasted text to a tree that defines the solution and does nothing else."""

import ast
import re
from collections.abc import Iterator

FILE_NAME = "solution.py"
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def read(source: str, entry: str) -> ast.Module:
    tree = _parse(source)
    tree.body = _with_methods_in_a_class(_without_driver(tree.body, entry))
    return ast.fix_missing_locations(tree)


def _parse(source: str) -> ast.Module:
    """A method copied out of its class is indented, all of it or all but its first line."""
    errors: list[SyntaxError] = []
    first_line_indented = re.sub(r"^(?=\S)", "    ", source, count=1, flags=re.MULTILINE)
    try:
        return ast.parse(source, FILE_NAME)
    except IndentationError as error:
        errors.append(error)
    for indented in (source, first_line_indented):
        try:
            [block] = ast.increment_lineno(ast.parse(f"if True:\n{indented}", FILE_NAME), -1).body
            assert isinstance(block, ast.If)
            return ast.Module(block.body, [])
        except SyntaxError as error:
            error.lineno = (error.lineno or 1) - 1
            errors.append(error)
        except ValueError:
            continue
    # The reading that got furthest is the one that was meant.
    raise max(errors, key=lambda error: error.lineno or 0)


def _without_driver(statements: list[ast.stmt], entry: str) -> list[ast.stmt]:
    """People try their code below it, on an example or on what they type."""
    drivers = {entry, "input", "stdin", "__name__"}
    drivers |= {each.name for each in statements if isinstance(each, ast.FunctionDef) and each.name == "main"}
    kept: list[ast.stmt] = []
    is_driving = False
    for statement in statements:
        if isinstance(statement, Definition | ast.Import | ast.ImportFrom):
            kept.append(statement)
            continue
        is_driving = is_driving or (not _assigns(statement, entry) and not drivers.isdisjoint(names_in(statement)))
        if not is_driving:
            kept.append(statement)
    return kept


def _assigns(statement: ast.stmt, name: str) -> bool:
    return isinstance(statement, ast.Assign) and name in map(ast.unparse, statement.targets)


def names_in(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            yield node.id
        elif isinstance(node, ast.Attribute):
            yield node.attr


def _with_methods_in_a_class(statements: list[ast.stmt]) -> list[ast.stmt]:
    def is_method(statement: ast.stmt) -> bool:
        return isinstance(statement, ast.FunctionDef) and [arg.arg for arg in statement.args.args[:1]] == ["self"]

    methods = [statement for statement in statements if is_method(statement)]
    if not methods:
        return statements
    holder = ast.copy_location(ast.ClassDef("Solution", [], [], methods, [], []), methods[0])
    return [statement for statement in statements if not is_method(statement)] + [holder]


def owner_of(tree: ast.Module, entry: str) -> str | None:
    """The class that has the entry as a method, or else the entry's own name. The last definition counts."""

    def defines_entry(statement: ast.stmt) -> bool:
        return (isinstance(statement, ast.FunctionDef) and statement.name == entry) or _assigns(statement, entry)

    classes = [each.name for each in tree.body if isinstance(each, ast.ClassDef) and any(map(defines_entry, each.body))]
    if classes:
        return "Solution" if "Solution" in classes else classes[-1]
    return entry if any(map(defines_entry, tree.body)) else None


def may_keep_state(tree: ast.Module) -> bool:
    """Whether one case could leave something behind for the next."""

    def is_plain(statement: ast.stmt) -> bool:
        match statement:
            case ast.ClassDef(body=body, decorator_list=[]):
                return all(map(is_plain, body))
            case ast.FunctionDef(args=args, decorator_list=[]):
                return all(isinstance(default, ast.Constant) for default in args.defaults + args.kw_defaults)
        return isinstance(statement, ast.Import | ast.ImportFrom | ast.Pass)

    def reaches_out(node: ast.AST) -> bool:
        is_store = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        return isinstance(node, ast.Global) or (is_store and not re.fullmatch(r"self\.\w+", ast.unparse(node)))

    return not all(map(is_plain, tree.body)) or any(map(reaches_out, ast.walk(tree)))
