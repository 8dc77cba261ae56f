"""Finds the fields that Python never declares, and which of them are constants."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.runtime.python.names import last_name
from grader.runtime.python.owners import Function, Owner, decorated, receiver, walk
from grader.runtime.python.sources import DEFINITIONS, Module

_LONGEST_CHAIN = 5


@dataclass(frozen=True)
class Variable:
    name: str
    module: Module
    line: int
    static: bool
    annotation: ast.expr | None
    initial: ast.expr | None
    assigned_once: bool


@dataclass(frozen=True)
class Literal:
    """Where an integer is written: the place to edit, to change a constant."""

    file: str
    node: ast.expr
    value: int


_Assignment = tuple[ast.expr, ast.expr | None, ast.expr | None]
"""Target, annotation and value."""


class Fields:
    def __init__(self, modules: Sequence[Module], owners: Sequence[Owner]) -> None:
        self._outside_stores = Counter(
            node.attr
            for module in modules
            for node in module.nodes
            if isinstance(node, ast.Attribute)
            and isinstance(node.ctx, ast.Store)
            and last_name(node.value) != "self"
        )
        self._globals = {module.file: self._module_variables(module) for module in modules}
        self._attributes = {owner.name: self._class_variables(owner) for owner in owners}

    def of(self, owner: Owner) -> list[Variable]:
        """A module's constant also counts as a field of every class that uses it."""
        found = dict(self._globals[owner.module.file]) if owner.holds_module else {}
        for node in walk(owner.node.body) if owner.node else ():
            variable = self._global(last_name(node), owner.module)
            if variable and self.is_final(variable, owner) and self.literal(variable, owner):
                found.setdefault(variable.name, variable)
        return list({**found, **self._attributes[owner.name]}.values())

    def is_final(self, variable: Variable, owner: Owner) -> bool:
        declared = "Final" in ast.dump(variable.annotation) if variable.annotation else False
        fixed = variable.assigned_once and self.literal(variable, owner) is not None
        return declared or fixed or variable.name.isupper()

    def literal(self, variable: Variable, owner: Owner) -> Literal | None:
        """Follows `self.size = SIZE` to the number, so that all its uses change together."""
        for _ in range(_LONGEST_CHAIN):
            node = variable.initial
            if isinstance(node, ast.Constant) and type(node.value) is int:
                return Literal(variable.module.file, node, node.value)
            name = last_name(node) if node else ""
            attribute = self._attributes[owner.name].get(name)
            shared = self._global(name, variable.module)
            choices = (
                (attribute, shared) if isinstance(node, ast.Attribute) else (shared, attribute)
            )
            source = next((each for each in choices if each and each is not variable), None)
            if source is None:
                break
            variable = source
        return None

    def _global(self, name: str, module: Module) -> Variable | None:
        """Another module's only if it is spelled as a constant; imports are not followed."""
        scopes = [self._globals[module.file], *(self._globals.values() if name.isupper() else ())]
        return next((scope[name] for scope in scopes if name in scope), None)

    def _module_variables(self, module: Module) -> dict[str, Variable]:
        code = list(walk(module.tree.body, *DEFINITIONS))
        stores = self._outside_stores + Counter(
            node.id for node in code if isinstance(node, ast.Name) and type(node.ctx) is ast.Store
        )
        stores.update(
            name for node in module.nodes if isinstance(node, ast.Global) for name in node.names
        )
        found: dict[str, Variable] = {}
        for target, annotation, value in _assignments(module.tree.body):
            if isinstance(target, ast.Name) and target.id not in found:
                once = stores[target.id] == 1
                found[target.id] = Variable(
                    target.id, module, target.lineno, True, annotation, value, once
                )
        return found

    def _class_variables(self, owner: Owner) -> dict[str, Variable]:
        if owner.node is None:
            return {}
        static = not is_record(owner.node)
        assigned = [
            (target.id, target.lineno, static or target.id.isupper(), annotation, value)
            for target, annotation, value in _assignments(owner.node.body)
            if isinstance(target, ast.Name) and not target.id.endswith("__")
        ]
        for method in sorted(owner.methods, key=lambda each: each.name != "__init__"):
            for target, annotation, value in _assignments(list(walk(method.body, ast.ClassDef))):
                if isinstance(target, ast.Attribute) and last_name(target.value) == receiver(
                    method
                ):
                    initial = _through_default(value, method) if method.name == "__init__" else None
                    assigned.append((target.attr, target.lineno, False, annotation, initial))
        # A bare annotation declares a field without assigning to it.
        bare = [each for each in assigned if each[2] and each[4] is None]
        stores = self._outside_stores + Counter(each[0] for each in assigned if each not in bare)
        found: dict[str, Variable] = {}
        for name, line, is_static, annotation, value in [
            *(each for each in assigned if each not in bare),
            *bare,
        ]:
            once = stores[name] == 1
            found.setdefault(
                name, Variable(name, owner.module, line, is_static, annotation, value, once)
            )
        return found


def is_record(node: ast.ClassDef) -> bool:
    """Its annotated names are each object's fields, and its constructor's parameters."""
    return decorated(node, "dataclass") or "NamedTuple" in map(last_name, node.bases)


def _assignments(nodes: Sequence[ast.AST]) -> Iterator[_Assignment]:
    for node in nodes:
        if isinstance(node, ast.AnnAssign):
            yield node.target, node.annotation, node.value
        elif isinstance(node, ast.AugAssign):
            yield node.target, None, None
        elif isinstance(node, ast.Assign):
            for target in node.targets:
                yield from _unpacked(target, node.value)


def _unpacked(target: ast.expr, value: ast.expr | None) -> Iterator[_Assignment]:
    if not isinstance(target, ast.Tuple | ast.List):
        yield target, None, value
        return
    paired = value.elts if isinstance(value, ast.Tuple) else []
    for index, each in enumerate(target.elts):
        yield from _unpacked(each, paired[index] if len(paired) == len(target.elts) else None)


def _through_default(value: ast.expr | None, method: Function) -> ast.expr | None:
    """`self.size = size` starts from the parameter's default, and from no variable of that name."""
    if not isinstance(value, ast.Name):
        return value
    args = method.args
    positional = args.posonlyargs + args.args
    defaults = [None] * (len(positional) - len(args.defaults)) + args.defaults + args.kw_defaults
    names = [each.arg for each in positional + args.kwonlyargs]
    return dict(zip(names, defaults, strict=True)).get(value.id, value)
