"""Shares a program's code out among classes, as the handouts think of it."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.runtime.python.names import class_name, last_name, same_name
from grader.runtime.python.sources import Module

Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass
class Owner:
    """A class, a module's own functions and variables, or both."""

    name: str
    handout_name: str
    module: Module
    node: ast.ClassDef | None = None
    path: tuple[str, ...] = ()
    holds_module: bool = False

    @property
    def is_script(self) -> bool:
        return self.holds_module and self.module.is_script

    @property
    def methods(self) -> list[Function]:
        return functions_in(self.node.body) if self.node else []

    @property
    def functions(self) -> list[Function]:
        return functions_in(self.module.tree.body) if self.holds_module else []

    def code(self) -> Iterator[ast.AST]:
        """Everything but other classes."""
        if self.node:
            yield from walk(self.node.body, ast.ClassDef)
        if self.holds_module:
            yield from walk(self.module.tree.body, ast.ClassDef)


def walk(nodes: Sequence[ast.AST], *skipped: type[ast.AST]) -> Iterator[ast.AST]:
    """In source order, and without the nodes of the skipped types."""
    pending = list(reversed(nodes))
    while pending:
        if not isinstance(node := pending.pop(), skipped):
            yield node
            pending += reversed(list(ast.iter_child_nodes(node)))


def functions_in(body: list[ast.stmt]) -> list[Function]:
    """Of two with one name, the later replaces the earlier, unless it is a property's setter."""
    found = {
        each.name: each
        for each in body
        if isinstance(each, Function) and not decorated(each, "setter", "deleter")
    }
    return list(found.values())


def decorated(node: Function | ast.ClassDef, *names: str) -> bool:
    called = (each.func if isinstance(each, ast.Call) else each for each in node.decorator_list)
    return any(last_name(each) in names for each in called)


def receiver(method: Function) -> str | None:
    """The name of a method's `self`."""
    parameters = method.args.posonlyargs + method.args.args
    if parameters and not decorated(method, "staticmethod", "classmethod"):
        return parameters[0].arg
    return None


def parameters(function: Function, in_class: bool) -> tuple[list[ast.arg], int]:
    """The positional parameters without `self`, and how many of them are required."""
    listed = function.args.posonlyargs + function.args.args
    if in_class and not decorated(function, "staticmethod"):
        listed = listed[1:]
    return listed, max(0, len(listed) - len(function.args.defaults))


def find_owners(modules: Sequence[Module], wanted: Sequence[str]) -> list[Owner]:
    owners: list[Owner] = []

    def add(owner: Owner) -> None:
        if any(owner.name == other.name for other in owners):
            owner.name += f"#{owner.module.file}:{owner.node.lineno if owner.node else 0}"
        owners.append(owner)

    for module in modules:
        for node, path in _classes(module.tree, ()):
            add(Owner(node.name, class_name(node.name, wanted), module, node, path))
    complete = set(wanted) <= {each.handout_name for each in owners}
    for module in modules:
        own = [each for each in owners if each.module is module and len(each.path) == 1]
        choices = [each for each in own if same_name(each.path[0], module.stem)]
        if module.is_script:
            with_main = [each for each in own if any(m.name == "main" for m in each.methods)]
            # With all the handout's classes written out, a script's last one is what it starts.
            last = [each for each in reversed(own) if complete and each.handout_name in wanted]
            choices = with_main + choices + last
        if choices:
            choices[0].holds_module = True
        else:
            name = class_name(module.stem, wanted)
            add(Owner(name, name, module, holds_module=True))
    return owners


def _classes(
    node: ast.AST, path: tuple[str, ...]
) -> Iterator[tuple[ast.ClassDef, tuple[str, ...]]]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            inner = (*path, child.name) if isinstance(child, ast.ClassDef | Function) else path
            if isinstance(child, ast.ClassDef):
                yield child, inner
            yield from _classes(child, inner)
