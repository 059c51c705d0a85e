"""Finds the function to call, among helpers, tests and other versions."""

import ast
import re
from dataclasses import dataclass

from .names import attributes_in, in_scope, reads
from .refusals import NoEntry, Unreadable
from .signatures import Argument, Signature

JUDGES_CLASS = "Solution"
# As in ../../checks.js.
CHECKS = ("valid", "accepts")
_SAME_SIGNATURE = {"staticmethod", "classmethod", "cache", "lru_cache"}


class Candidate:
    """A function or a method. `definition` is a `def`, or an assignment such as that of a lambda."""

    def __init__(self, name: str, definition: ast.stmt, owner: ast.ClassDef | None) -> None:
        self.name, self.definition, self.owner = name, definition, owner
        self.statement = owner or definition
        self._reads, self._attributes = reads(definition), attributes_in(definition)
        function = getattr(definition, "value", definition)
        self._decorators = {_last_word(getattr(each, "func", each)) for each in _decorators(definition)}
        has_self = bool(owner) and "staticmethod" not in self._decorators
        self.signature = Signature(function, has_self) if isinstance(function, ast.FunctionDef | ast.Lambda) else None

    def names(self, other: "Candidate") -> bool:
        return other.name in (self._attributes if other.owner else self._reads)

    def uses(self, other: "Candidate") -> bool:
        if not other.owner:
            return other.name in self._reads and (bool(self.owner) or other.name != self.name)
        if other.owner is self.owner:
            return other.name in self._attributes and other.name != self.name
        if self.owner and self.owner.name == other.owner.name:
            return False
        bases = set().union(*map(reads, self.owner.bases)) if self.owner else set()
        return other.owner.name in self._reads or (other.owner.name in bases and other.name in self._attributes)

    def gives_numbers_to(self, other: "Candidate") -> bool:
        """Whether it calls the other with something like `0` or `n - 1` for a parameter that must be given."""
        required = len(other.signature.required) if other.signature else 0
        calls = (node for node in ast.walk(self.definition) if isinstance(node, ast.Call))
        given = (arg for call in calls if _last_word(call.func) == other.name for arg in call.args[1:required])
        return any(isinstance(arg, ast.BinOp | ast.Constant) for arg in given)

    def arguments_by_name(self, types: list[object]) -> list[Argument] | None:
        """It has the entry's name, so it is called however it uses its parameters."""
        as_they_are = [Argument(index) for index in range(len(types))]
        if not self.signature or self.signature.takes(len(types)):
            return as_they_are
        return self.signature.arguments(types) or (as_they_are if self._decorators - _SAME_SIGNATURE else None)

    def arguments_by_fit(self, types: list[object], is_in_place: bool) -> list[Argument] | None:
        if not self.signature or re.match(r"__|test|main$", self.name) or not _needs_no_arguments(self.owner):
            return None
        return self.signature.arguments(types) if self.may_answer(is_in_place) else None

    def may_answer(self, is_in_place: bool) -> bool:
        """One that returns nothing is a driver. Where the answer is a changed argument, it is so only if it prints."""
        if not isinstance(self.definition, ast.FunctionDef) or is_in_place and "print" not in self._reads:
            return True
        inside = (node for line in self.definition.body for node in in_scope(line))
        return any(isinstance(node, ast.Return) and node.value for node in inside)


@dataclass
class Entry:
    function: Candidate
    arguments: list[Argument]
    others: list[Candidate]
    """The other versions."""
    versions: int


def find_entry(statements: list[ast.stmt], name: str, types: list[object], is_in_place: bool) -> Entry:
    candidates = _candidates(statements)
    checks = _checks(candidates)
    if name in CHECKS:
        return _check_entry([each for each in checks if each.name == name], types)
    named = [each for each in candidates if _plain(each.name) == _plain(name)]
    fitting = {each: found for each in candidates if (found := each.arguments_by_fit(types, is_in_place))}
    # A check, or what it calls, is the solution only if nothing else can be.
    for unlikely in (checks, [each for check in checks for each in _used_by(check, candidates) if each not in named]):
        likely = {each: found for each, found in fitting.items() if each not in unlikely}
        fitting = likely if likely or named else fitting
    by_name = {each: found for each in named if (found := each.arguments_by_name(types)) is not None}
    # A helper may have the entry's name, and be given a position or a bound by the function that fits.
    for user in [each for each in fitting if each not in named]:
        helpers = [each for each in _used_by(user, candidates) if each not in fitting or user.gives_numbers_to(each)]
        by_name = {each: found for each, found in by_name.items() if each not in helpers}
    # Such as `maxSum2` and `max_sum_greedy`.
    alike = [each for each in candidates if each in by_name or each in fitting and _plain(name) in _plain(each.name)]
    if by_name:
        best = _without_helpers(list(by_name), candidates)
        best = [each for each in best if each.name == name] or best
        versions = [each for each in alike if each in best or each in _without_helpers(alike, candidates)]
    else:
        outermost = _without_helpers(list(fitting), candidates)
        best = versions = [each for each in outermost if each in alike] or outermost
        if named and not any(named[-1] in _used_by(each, candidates) for each in best):
            raise _misfit(named[-1], len(types))
        if any(each.owner and each.owner.name == JUDGES_CLASS for each in best):
            best = [each for each in best if each.owner]
        if not best or (best[0] not in alike and len({_stem(each.name) for each in best}) > 1):
            raise NoEntry
    if any(each.owner and each.owner.name == JUDGES_CLASS for each in best):
        best = [each for each in best if not each.owner or each.owner.name == JUDGES_CLASS]
    chosen = best[-1]
    # The page says that the last version runs, so those that lost by their names count only if they came first.
    count = len(versions if chosen is versions[-1] else best)
    return Entry(chosen, (fitting | by_name)[chosen], [each for each in versions if each is not chosen], count)


def _checks(candidates: list[Candidate]) -> list[Candidate]:
    """Without those that a solution calls: a function that takes arguments, and is no test."""
    others = [each for each in candidates if each.name not in CHECKS and not re.match(r"test|main$", each.name)]
    solutions = [each for each in others if each.signature and each.signature.parameters]
    # Making a `Solution` does not call each of its methods.
    helpers = [each for each in candidates if any(user.names(each) for user in solutions)]
    return [each for each in candidates if each.name in CHECKS and each not in helpers]


def _check_entry(checks: list[Candidate], types: list[object]) -> Entry:
    if not checks:
        raise NoEntry
    *earlier, check = checks
    arguments = check.arguments_by_name(types)
    if arguments is None:
        raise _misfit(check, len(types))
    return Entry(check, arguments, earlier, len(checks))


def _candidates(statements: list[ast.stmt]) -> list[Candidate]:
    found: list[Candidate] = []
    for outer in statements:
        owner = outer if isinstance(outer, ast.ClassDef) else None
        for statement in owner.body if owner else [outer]:
            match statement:
                case ast.FunctionDef(name) | ast.Assign([ast.Name(name)], ast.Lambda()):
                    found.append(Candidate(name, statement, owner))
                case ast.Assign([ast.Name(name)], ast.Call(_, [function, *_]) | function):
                    # As in `total = solve` and `total = cache(solve)`. `total = cache(total)` is no second version.
                    known = {each.name for each in found} - (set() if function is statement.value else {name})
                    if isinstance(function, ast.Lambda) or _last_word(function) in known:
                        found.append(Candidate(name, statement, owner))
    return found


def _last_word(node: ast.expr) -> str:
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return name
    return ""


def _decorators(definition: ast.stmt) -> list[ast.expr]:
    return definition.decorator_list if isinstance(definition, ast.FunctionDef) else []


def _needs_no_arguments(owner: ast.ClassDef | None) -> bool:
    methods = (each for each in (owner.body if owner else []) if isinstance(each, ast.FunctionDef))
    return all(Signature(each, has_self=True).takes(0) for each in methods if each.name == "__init__")


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def _stem(name: str) -> str:
    return re.sub(r"v?\d+$", "", _plain(name))


def _used_by(function: Candidate, candidates: list[Candidate]) -> list[Candidate]:
    used = [function]
    for user in used:
        used += [each for each in candidates if each not in used and user.uses(each)]
    return used[1:]


def _without_helpers(rivals: list[Candidate], candidates: list[Candidate]) -> list[Candidate]:
    used = {each: _used_by(each, candidates) for each in rivals}
    return [each for each in rivals if not any(each in used[user] and user not in used[each] for user in rivals)]


def _misfit(function: Candidate, count: int) -> Unreadable:
    assert function.signature
    names = ", ".join(each.arg for each in function.signature.parameters)
    after = " after self" if function.owner else ""
    given = "1 argument" if count == 1 else f"{count} arguments"
    message = f"TypeError: the judge gives {function.name}() {given}{after}, and it takes ({names})"
    return Unreadable(message, function.definition.lineno)
