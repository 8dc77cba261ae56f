"""Describes a Python program in the terms that the checks use for any language."""

import ast
from collections.abc import Iterator, Sequence

from grader.runtime.outline import CONSTRUCTOR, Class, Field, Method, Outline
from grader.runtime.python.fields import Fields, Literal, is_record
from grader.runtime.python.literals import find_literals
from grader.runtime.python.names import last_name, member_name, type_name
from grader.runtime.python.owners import Function, Owner, parameters, receiver
from grader.runtime.python.sources import Module
from grader.runtime.python.tampering import find_tampering
from grader.runtime.trace import Location


class Outliner:
    def __init__(self, modules: Sequence[Module], owners: Sequence[Owner]) -> None:
        self._modules = modules
        self._owners = owners
        self._fields = Fields(modules, owners)
        self._classes = {owner.name: owner for owner in owners if owner.node}

    def outline(self) -> Outline:
        classes = map(self._class, self._owners)
        kept = [each for each in classes if each.constructors or each.fields or each.methods]
        return Outline(tuple(kept), *find_literals(self._modules), find_tampering(self._modules))

    def literal(self, constant: Field) -> Literal | None:
        owner = next(each for each in self._owners if each.name == constant.owner)
        variable = next(each for each in self._fields.of(owner) if each.name == constant.name)
        return self._fields.literal(variable, owner)

    def _class(self, owner: Owner) -> Class:
        location = Location(owner.module.file, owner.node.lineno if owner.node else 1)
        methods = {each.name: self._method(owner, each, False) for each in owner.functions}
        for each in owner.methods:
            if not each.name.endswith("__"):
                methods[each.name] = self._method(owner, each, True)
        if owner.is_script or "main" in methods:
            place = methods["main"].location if "main" in methods else location
            methods["main"] = Method(owner.name, "main", "main", "void", True, True, place, (None,))
        return Class(
            name=owner.name,
            handout_name=owner.handout_name,
            location=location,
            fields=tuple(self._declared_fields(owner)),
            methods=tuple(methods.values()),
            constructors=tuple(self._constructors(owner, location)),
            runnable="main" in methods,
            creates=tuple(dict.fromkeys(self._creates(owner))),
        )

    def _type(self, annotation: ast.expr | None) -> str | None:
        return type_name(annotation, self._classes)

    def _method(self, owner: Owner, function: Function, in_class: bool) -> Method:
        listed, required = parameters(function, in_class)
        return Method(
            owner=owner.name,
            name=function.name,
            handout_name=member_name(function.name),
            type=self._type(function.returns),
            public=not function.name.startswith("_"),
            static=not in_class or receiver(function) is None,
            location=Location(owner.module.file, function.lineno),
            parameters=tuple(self._type(each.annotation) for each in listed[:required]),
        )

    def _declared_fields(self, owner: Owner) -> Iterator[Field]:
        for variable in self._fields.of(owner):
            literal = self._fields.literal(variable, owner)
            yield Field(
                owner=owner.name,
                name=variable.name,
                handout_name=member_name(variable.name),
                type=self._type(variable.annotation),
                public=not variable.name.startswith("_"),
                static=variable.static,
                location=Location(variable.module.file, variable.line),
                final=self._fields.is_final(variable, owner),
                value=literal.value if literal else None,
            )

    def _constructors(self, owner: Owner, location: Location) -> Iterator[Method]:
        """One for each number of arguments that it takes, as Java would overload it."""
        if owner.node is None:
            return
        annotations, required = self._initialiser(owner, [])
        types = tuple(map(self._type, annotations))
        for method in owner.methods:
            if method.name == "__init__":
                location = Location(location.file, method.lineno)
        for count in range(required, len(types) + 1):
            yield Method(
                owner.name, CONSTRUCTOR, CONSTRUCTOR, "void", True, False, location, types[:count]
            )

    def _initialiser(self, owner: Owner, seen: list[str]) -> tuple[list[ast.expr | None], int]:
        assert owner.node
        for method in owner.methods:
            if method.name == "__init__":
                listed, required = parameters(method, True)
                return [each.annotation for each in listed], required
        if is_record(owner.node):
            declared = [each for each in owner.node.body if isinstance(each, ast.AnnAssign)]
            return [each.annotation for each in declared], sum(not each.value for each in declared)
        for base in map(last_name, owner.node.bases):
            if base in self._classes and base not in seen:
                return self._initialiser(self._classes[base], [*seen, base])
        return [], 0

    def _creates(self, owner: Owner) -> Iterator[str]:
        imported = _imported_names(owner.module)
        for node in owner.code():
            if isinstance(node, ast.Call) and last_name(node.func):
                spelled = _dotted(node.func, imported)
                simple = spelled.rpartition(".")[2]
                if simple in self._classes:
                    yield simple
                elif "." in spelled and (simple[:1].isupper() or simple == "deque"):
                    yield spelled


def _imported_names(module: Module) -> dict[str, str]:
    names = {}
    for node in module.nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names.update({each.asname or each.name: prefix + each.name for each in node.names})
    return names


def _dotted(node: ast.expr, imported: dict[str, str]) -> str:
    if isinstance(node, ast.Attribute):
        module = imported.get(last_name(node.value))
        return f"{module}.{node.attr}" if module else node.attr
    return imported.get(last_name(node), last_name(node))
