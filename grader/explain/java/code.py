"""What a Java program declares, and the types of its expressions as far as they are plain."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from tree_sitter import Node

from grader.explain.edits import Sources
from grader.explain.java.syntax import JavaFile, code_children, enclosing, walk

CALLABLES = ("method_declaration", "constructor_declaration")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
_LITERALS = {
    "decimal_integer_literal": "int",
    "decimal_floating_point_literal": "double",
    "string_literal": "String",
    "character_literal": "char",
    "true": "boolean",
    "false": "boolean",
}
_LIBRARY = {
    "int": "length size nextInt parseInt indexOf abs min max",
    "String": "next nextLine readLine trim strip substring toLowerCase toUpperCase toString",
    "boolean": "equals equalsIgnoreCase isEmpty contains startsWith hasNext hasNextInt hasNextLine",
    "char": "charAt",
    "double": "random nextDouble parseDouble pow sqrt",
}
_RESULTS = {name: kind for kind, names in _LIBRARY.items() for name in names.split()}
_WIDEST_FIRST = ("String", "double", "float", "long", "int")
_EMPTY = re.compile(r"|0|null|true|false|new \w+\[.*")
# A line is offered only this much material, or a search would grow as the square of the program.
_MOST_LOCALS = 30
_MOST_MEMBERS = 40
_MOST_LITERALS = 100

_Item = TypeVar("_Item")
Scope = dict[str, str]
"""The type of each variable, the innermost last."""


@dataclass(frozen=True)
class Member:
    owner: str
    name: str
    type: str
    static: bool
    offset: int
    parameters: tuple[str, ...] | None = None
    """Their types. None for a field."""


class Code:
    def __init__(self, sources: Sources, usual: Sources | None = None) -> None:
        """`usual` is the program as handed in, if a constant has another value in `sources`."""
        self.files = [JavaFile(path, text) for path, text in sources.items()]
        self._members = {file.path: list(_members(file)) for file in self.files}
        self._locals: dict[Node, list[tuple[int, str, str]]] = {}
        self.members = [member for members in self._members.values() for member in members]
        self._types = {(each.name, each.parameters is None): each.type for each in self.members}
        self._fields: dict[str, Scope] = {}
        for field in (each for each in self.members if each.parameters is None):
            self._fields.setdefault(field.owner, {})[field.name] = field.type
        were = Code(usual).first_values if usual and usual != sources else {}
        self.resized = {name: old for name, old in were.items() if old != self.first_values[name]}
        """That constant's own value, by its name."""

    def members_near(self, file: JavaFile, at: int) -> list[Member]:
        """All of a small class. Of a large one, its first fields and what is near this offset."""
        found: list[Member] = []
        for path, members in self._members.items():
            index = bisect_right(members, at * (path == file.path), key=lambda each: each.offset)
            found += [each for each in members[:_MOST_MEMBERS] if each.parameters is None]
            found += window(members, index, _MOST_MEMBERS)
        return list(dict.fromkeys(found))

    def scope(self, file: JavaFile, node: Node, at: int) -> Scope:
        """The variables at this offset, which lies within the node."""
        owner, is_static = owner_of(file, node), is_static_member(enclosing(node, *CALLABLES))
        members = self.members_near(file, at)
        fields = [each for each in members if each.owner == owner and each.parameters is None]
        found = {each.name: each.type for each in fields if each.static or not is_static}
        ancestors: list[Node] = []
        outer: Node | None = node
        while outer and outer.type != "class_body":
            ancestors.insert(0, outer)
            outer = outer.parent
        for outer in ancestors:
            if outer.type == "enhanced_for_statement" and outer != node:
                found[file.field(outer, "name")] = file.field(outer, "type")
            found.update(self._declared_before(file, outer, at))
        return found

    def values_in(self, scope: Scope) -> Scope:
        """The variables, and the fields of those that are objects of the program's own."""
        return scope | {
            f"{name}.{field}": kind
            for name, owner in scope.items()
            for field, kind in self._fields.get(owner, {}).items()
        }

    def _declared_before(self, file: JavaFile, block: Node, at: int) -> Scope:
        if block not in self._locals:
            self._locals[block] = [
                (child.end_byte, name, kind)
                for child in block.named_children
                for name, kind in _declared(file, child)
            ]
        stop = bisect_right(self._locals[block], at, key=lambda each: each[0])
        latest = self._locals[block][max(0, stop - _MOST_LOCALS) : stop]
        return {name: kind for _, name, kind in latest}

    def owners_of(self, member: str) -> list[str]:
        """The classes that may have a field or a method of this name."""
        library = ["Scanner", "Random"] if member.startswith(("next", "hasNext")) else []
        return [each.owner for each in self.members if each.name == member] or library

    def types_declared_for(self, name: str) -> Iterator[tuple[JavaFile, Node]]:
        """The type in each declaration of a variable or a method of this name."""
        for file in self.files:
            for node in file.nodes:
                whole = node.parent if node.type == "variable_declarator" else node
                kind = whole.child_by_field_name("type") if whole else None
                if name and kind and file.field(node, "name") == name:
                    yield file, kind

    def type_of(self, file: JavaFile, node: Node | None, scope: Scope) -> str:
        """Empty if it is not plain."""

        def of(field: str) -> str:
            return self.type_of(file, node.child_by_field_name(field), scope) if node else ""

        match node.type if node else "", node:
            case "identifier", Node():
                return scope.get(file.source(node), "")
            case "field_access", Node() as access:
                name = file.field(access, "field")
                usual = self._types.get((name, True), "int" if name == "length" else "")
                return self._fields.get(of("object"), {}).get(name, usual)
            case "method_invocation", Node() as call:
                name = file.field(call, "name")
                return self._types.get((name, False), _RESULTS.get(name, ""))
            case "array_access", _:
                return of("array").removesuffix("[]")
            case "cast_expression" | "object_creation_expression", Node() as made:
                return file.field(made, "type")
            case "array_creation_expression", Node() as made:
                return file.field(made, "type") + "[]" * (len(code_children(made)) - 1)
            case "parenthesized_expression" | "unary_expression", Node() as outer:
                return self.type_of(file, code_children(outer)[-1], scope)
            case "ternary_expression", _:
                return of("consequence")
            case "binary_expression", Node() as both:
                if file.field(both, "operator") in (*COMPARISONS, "&&", "||"):
                    return "boolean"
                sides = (of("left"), of("right"))
                return next((kind for kind in _WIDEST_FIRST if kind in sides), "")
        return _LITERALS.get(node.type, "") if node else ""

    @cached_property
    def mentions(self) -> Counter[str]:
        return Counter(token.text for file in self.files for token in file.tokens)

    @cached_property
    def literals(self) -> list[str]:
        """Whole numbers, characters and strings."""
        found = [each for each in self.mentions if each.isdigit() or each[0] in "'\""]
        return found[:_MOST_LITERALS]

    @cached_property
    def writes(self) -> Counter[str]:
        """How often each name is assigned to, itself or an item of it, after its declaration."""
        written = Counter[str]()
        for file in self.files:
            for node in file.nodes:
                if node.type in ("assignment_expression", "update_expression"):
                    written[file.source(node.named_children[0]).split("[")[0].split(".")[-1]] += 1
        return written

    def is_unset(self, name: str) -> bool:
        """It is never assigned to, and keeps an empty first value."""
        return not self.writes[name] and bool(_EMPTY.fullmatch(self.first_values.get(name, "?")))

    @cached_property
    def first_values(self) -> dict[str, str]:
        return {
            file.field(node, "name"): file.field(node, "value")
            for file in self.files
            for node in file.nodes
            if node.type == "variable_declarator"
        }

    def is_unread(self, name: str) -> bool:
        declarations = self._declarations[name]
        return 0 < declarations >= self.mentions[name] - self.writes[name]

    @cached_property
    def _declarations(self) -> Counter[str]:
        kinds = ("variable_declarator", "formal_parameter", "method_declaration")
        return Counter(
            file.field(node, "name")
            for file in self.files
            for node in file.nodes
            if node.type in kinds
        )


def window(items: Sequence[_Item], index: int, size: int) -> Sequence[_Item]:
    """This many items around the one at this index."""
    start = max(0, min(index - size // 2, len(items) - size))
    return items[start : start + size]


def owner_of(file: JavaFile, node: Node) -> str:
    owner = enclosing(node, "class_declaration")
    return file.field(owner, "name") if owner else ""


def is_static_member(declaration: Node | None) -> bool:
    first = declaration.children[0] if declaration else None
    return bool(first and any(each.type == "static" for each in first.children))


def _declared(file: JavaFile, node: Node) -> Iterator[tuple[str, str]]:
    if node.type == "formal_parameters":
        for parameter in code_children(node):
            yield from _declared(file, parameter)
    elif node.type in ("local_variable_declaration", "field_declaration", "formal_parameter"):
        for each in node.children_by_field_name("declarator") or [node]:
            kind = file.field(node, "type") + file.field(each, "dimensions")
            yield file.field(each, "name"), "".join(kind.split())


def _members(file: JavaFile) -> Iterator[Member]:
    for node in walk(file.root):
        if node.type == "field_declaration":
            for name, kind in _declared(file, node):
                yield Member(
                    owner_of(file, node), name, kind, is_static_member(node), node.start_byte
                )
        elif node.type == "method_declaration" and (head := node.child_by_field_name("parameters")):
            name, kind = file.field(node, "name"), file.field(node, "type")
            parameters = tuple(kind for _, kind in _declared(file, head))
            is_static = is_static_member(node)
            yield Member(owner_of(file, node), name, kind, is_static, node.start_byte, parameters)
