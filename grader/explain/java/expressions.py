"""The changes that are tried on an expression, each with how seldom it is the right one."""

import difflib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from tree_sitter import Node

from grader.explain.edits import Edit, edit, shared_start
from grader.explain.java.code import COMPARISONS, Code, Member, Scope
from grader.explain.java.syntax import JavaFile, code_children, enclosing, respelt, texts_of
from grader.explain.java.twins import Twins, opposites

Rewrite = tuple[str, float]
"""What the expression becomes, and its rarity."""

_OPERATORS: dict[str, dict[str, float]] = {
    "<": {"<=": 1, ">": 1.5, ">=": 2, "!=": 3, "==": 3},
    "<=": {"<": 1, ">=": 2, ">": 2.5, "==": 2},
    ">": {">=": 1, "<": 1.5, "!=": 1.5, "<=": 2.5, "==": 2},
    ">=": {">": 1, "<": 2, "<=": 2, "==": 1.5},
    "==": {"!=": 1.5, ">=": 1.5, "<=": 2.5, ">": 3, "<": 3},
    "!=": {"==": 1.5, ">": 2.5, "<": 2.5},
    "&&": {"||": 1},
    "||": {"&&": 1},
    "+": {"-": 2, "*": 3},
    "-": {"+": 1.5},
    "*": {"+": 2.5, "/": 2.5},
    "/": {"%": 2, "*": 2.5},
    "%": {"/": 2.5},
    "=": {"+=": 2},
    "+=": {"=": 1.5, "-=": 2.5},
    "-=": {"+=": 1},
}
_SIBLINGS = """print/println min/max floor/ceil floor/round ceil/round equals/equalsIgnoreCase
    next/nextLine nextInt/nextLine toLowerCase/toUpperCase hasNext/hasNextInt hasNextLine/hasNextInt
    hasNext/hasNextLine startsWith/equals contains/equals addFirst/addLast removeFirst/removeLast
    peek/pop"""
_PAIRS = [pair.split("/") for pair in _SIBLINGS.split()]
_VALUES = ("identifier", "field_access", "array_access", "method_invocation")
_TEXTS_TRIED = 5


@dataclass(frozen=True)
class Context:
    code: Code
    twins: Twins
    file: JavaFile
    scope: Scope
    members: Sequence[Member]
    wanted: Sequence[str]
    """The words and numbers with which the evidence says what should have happened."""

    def type_of(self, node: Node | None) -> str:
        return self.code.type_of(self.file, node, self.scope)

    def variables(self, kind: str) -> list[str]:
        return [name for name, own in self.scope.items() if own == kind]

    def verdicts(self) -> list[str]:
        """A message that is missing cannot be copied from the program."""
        return [f'"You {word}."' for word in ("win", "lose") if word in self.wanted]

    def with_part(self, node: Node, part: Node | None, text: str) -> str:
        assert part
        whole = self.file.text
        return (
            whole[node.start_byte : part.start_byte] + text + whole[part.end_byte : node.end_byte]
        )

    def exchanged(self, node: Node, one: Node, two: Node) -> str:
        text, source = self.file.text, self.file.source
        middle = source(two) + text[one.end_byte : two.start_byte] + source(one)
        return text[node.start_byte : one.start_byte] + middle + text[two.end_byte : node.end_byte]

    def rarity_of_name(self, old: str, new: str, others: float) -> float:
        if self.code.is_unread(new):
            return 0.5
        return 1.5 if self.twins.are(old, new) else others


def narrowed(file: JavaFile, node: Node, new: str, rarity: float) -> Edit:
    """Starts where the text first differs, which in a long expression may be on a later line."""
    old = file.source(node)
    same = min(shared_start(old, new), len(old) - 1)
    return edit(file.path, node.start_byte + same, node.end_byte, new[same:], rarity)


def rewrites(node: Node, at: Context) -> Iterator[Rewrite]:
    if rule := _RULES.get(node.type):
        yield from rule(node, at)
    parent = node.parent
    if parent is None or parent.type == "expression_statement":
        return
    text, kind = at.file.source(node), at.type_of(node)
    is_target = parent.type == "update_expression" or (
        parent.type == "assignment_expression" and parent.children[0] == node
    )
    if node.type in _VALUES and kind == "int" and not is_target:
        bare = parent.type not in ("binary_expression", "cast_expression", "unary_expression")
        bare = bare or at.type_of(parent) == "boolean"
        for step in ("+ 1", "- 1"):
            yield f"{text} {step}" if bare else f"({text} {step})", 3.5
        yield from ((literal, 5.5) for literal in "01")
        yield f"Math.abs({text})", 3.5 if node.type == "method_invocation" else 6
    if kind == "char" and parent.type == "assignment_expression" and not is_target:
        yield f"{text} - '0'", 2.5
    if node.type == "method_invocation" and kind == "char":
        yield f"Character.toLowerCase({text})", 4
    if parent.type == "dimensions_expr":
        yield f"{text} + 1", 0 if "crash" in at.wanted else 3.5
    if node.type in _VALUES and kind == "boolean" and not is_target:
        yield f"!{text}", 2.5
    if kind and node.type != "identifier" and node.type not in ("true", "false") and not is_target:
        for name in at.variables(kind):
            yield name, at.rarity_of_name("", name, 4 if name.isupper() else 5.5) + 0.5


def condition_rewrites(node: Node, at: Context) -> Iterator[Rewrite]:
    """For the whole condition of an `if` or a loop."""
    text = at.file.source(node)
    owner = node.parent.parent if node.parent else None
    is_guard = owner and owner.type == "if_statement" and len(code_children(owner)) == 2
    yield "true", 2 if is_guard else 3
    yield from repeated_rewrites(text)
    yield from ((respelt(text, each), 3) for each in at.twins.versions(texts_of(text)))
    yield "false", 4
    if at.file.field(node, "operator") in ("&&", "||"):
        yield f"!({text})", 4
    sides = code_children(node) if at.file.field(node, "operator") in ("&&", "||") else [node]
    for side in map(at.file.source, sides):
        for twin in at.twins.versions(texts_of(side)):
            yield from ((f"{text} {join} {respelt(side, twin)}", 3) for join in ("||", "&&"))
    for flag in at.variables("boolean"):
        yield from ((f"{sign}{flag} && ({text})", 4.5) for sign in ("", "!"))


def repeated_rewrites(text: str) -> Iterator[Rewrite]:
    """The same mistake is often made twice in a line: for the row and for the column."""
    tokens = texts_of(text)
    for old in (each for each in dict.fromkeys(tokens) if tokens.count(each) > 1):
        others = _OPERATORS.get(old, {}) if old != "+" else {"-": 4}
        if old.isdigit():
            others = {str(int(old) + 1): 1, str(abs(int(old) - 1)): 1}
        for new, rarity in others.items():
            yield respelt(text, (new if each == old else each for each in tokens)), rarity
    for sign in "+-":
        if len(halves := text.split(f" {sign} 1")) > 2:
            yield "".join(halves), 1.5


def _binary(node: Node, at: Context) -> Iterator[Rewrite]:
    left, right = code_children(node)
    sign, source = node.child_by_field_name("operator"), at.file.source
    operator, kinds = source(sign), (at.type_of(left), at.type_of(right))
    if "String" in kinds and operator == "+":
        yield source(left), 5
        return
    if kinds == ("String", "String"):
        for method in ("equals", "equalsIgnoreCase"):
            yield f"{'!' * (operator == '!=')}{source(left)}.{method}({source(right)})", 0
    is_ordered = "null" not in (source(left), source(right)) and not {"String", "boolean"} & {
        *kinds
    }
    for other, rarity in _OPERATORS.get(operator, {}).items():
        if is_ordered or other not in COMPARISONS[:4]:
            yield at.with_part(node, sign, other), rarity
    if operator not in COMPARISONS:
        is_offset = source(right) in ("1", "2")
        yield source(left), 1.5 if is_offset or operator == "&&" else 2.5
        yield source(right), 2 if operator == "&&" else 3
    if operator in ("&&", "||") and at.file.field(left, "operator") == operator:
        yield at.file.field(left, "left"), 2
    if operator in ("-", "/", "%"):
        yield at.exchanged(node, left, right), 3
    if left.type == "cast_expression":
        value = at.file.field(left, "value")
        yield f"({at.file.field(left, 'type')}) ({value} {operator} {source(right)})", 1
    yield from _regrouped(node, at)
    if operator == "/" and kinds == ("int", "int") and "double" in at.code.mentions:
        yield f"(double) {source(node)}", 2.5
    if operator == "%":
        yield at.with_part(node, left, f"Math.abs({source(left)})"), 3.5
    if operator in "+*" and at.type_of(node) == "int":
        yield from ((f"({source(node)} {step})", 5) for step in ("+ 1", "- 1"))


def _regrouped(node: Node, at: Context) -> Iterator[Rewrite]:
    """Brackets that were left out, as in `a + b / 2` and `a || b && c`."""
    (left, right), text, source = code_children(node), at.file.text, at.file.source
    operator = at.file.field(node, "operator")
    if operator in COMPARISONS:
        return
    if right.type == "binary_expression" and at.file.field(right, "operator") not in COMPARISONS:
        cut = code_children(right)[0].end_byte
        yield f"({text[node.start_byte : cut]}){text[cut : node.end_byte]}", 2.5
    if left.type == "binary_expression" and at.file.field(left, "operator") not in COMPARISONS:
        cut = code_children(left)[1].start_byte
        if at.file.field(left, "operator") != operator or operator in "/-":
            yield f"{text[node.start_byte : cut]}({text[cut : node.end_byte]})", 3
    if left.type == "parenthesized_expression" and operator in "*/%":
        yield at.with_part(node, left, source(left)[1:-1]), 4


def _cast(node: Node, at: Context) -> Iterator[Rewrite]:
    value = node.child_by_field_name("value")
    text = at.file.source(value)
    yield text, 3.5
    if at.file.field(node, "type") == "int":
        yield at.with_part(node, value, f"Math.round({text})"), 2.5
    elif text.startswith("("):
        yield at.with_part(node, value, text[1:-1]), 1.5


def _assignment(node: Node, at: Context) -> Iterator[Rewrite]:
    left, right = code_children(node)
    sign = node.child_by_field_name("operator")
    is_statement = bool(node.parent and node.parent.type.endswith("_statement"))
    if is_statement and at.type_of(left) in ("int", "String", "double"):
        for other, rarity in _OPERATORS.get(at.file.source(sign), {}).items():
            yield at.with_part(node, sign, other), rarity
    if right.type in _VALUES[:3]:
        yield at.exchanged(node, left, right), 3
    if (index := left.child_by_field_name("index")) and right.type in _VALUES:
        yield at.exchanged(node, index, right), 2
    if at.file.source(left) == at.file.source(right):
        yield f"this.{at.file.source(node)}", 0


def _update(node: Node, at: Context) -> Iterator[Rewrite]:
    text = at.file.source(node)
    yield (text.replace("++", "--"), 3) if "++" in text else (text.replace("--", "++"), 1)
    if node.parent and node.parent.type == "for_statement" and "++" in text:
        yield f"{text.strip('+')} += 2", 2.5
    if node.parent and node.parent.type not in ("expression_statement", "for_statement"):
        yield text[-2:] + text[:-2] if text[-1] in "+-" else text[2:] + text[:2], 2


def _unary(node: Node, at: Context) -> Iterator[Rewrite]:
    yield at.file.field(node, "operand"), 1.5


def _number(node: Node, at: Context) -> Iterator[Rewrite]:
    text = at.file.source(node)
    if not text.isdigit():
        return
    value = int(text)
    yield str(value + 1), 2 if value == 0 else 1.5
    yield str(value - 1), 3.5 if value == 0 else 1.5
    yield from ((other, 2.5) for other in ("0", "1"))
    yield from ((word, 2.5) for word in at.wanted if word.isdigit())
    yield from ((other, 4.5) for other in at.code.literals if other.isdigit())
    yield from ((str(other), 4.5) for other in (value + 2, value * 2, value // 2, value * 10))
    yield from _for_a_resized_constant(value, at)
    if node.parent and at.code.writes[at.file.field(node.parent, "name")]:
        yield from ((f"Integer.{end}_VALUE", 3) for end in ("MIN", "MAX"))
    if value > 2 or (node.parent and node.parent.type == "dimensions_expr"):
        yield from ((f"({name} + 1)", 4.5) for name in at.variables("int"))


def _for_a_resized_constant(value: int, at: Context) -> Iterator[Rewrite]:
    """A number that is written out does not follow the constant."""
    for name, usual in at.code.resized.items():
        if usual.isdigit() and abs(value - int(usual)) <= 1:
            getters = [
                f"{holder}.{each.name}()"
                for each in at.members
                if (each.type, each.parameters) == ("int", ())
                for holder in at.variables(each.owner)
            ]
            for way in [name] if name in at.scope else getters:
                yield (way, f"({way} + 1)", f"({way} - 1)")[value - int(usual)], -2


def _fraction(node: Node, at: Context) -> Iterator[Rewrite]:
    yield from ((other, 2.5) for other in ("0.1", "0.3", "0.5", "1.0"))


def _truth(node: Node, at: Context) -> Iterator[Rewrite]:
    yield "false" if node.type == "true" else "true", 1.5


def _text(node: Node, at: Context) -> Iterator[Rewrite]:
    text = at.file.source(node)
    quote = text[0]
    yield from ((other, 2) for other in opposites(text))
    others = [each for each in at.code.literals if each[0] == quote and each != text]
    others = difflib.get_close_matches(text, others, _TEXTS_TRIED, 0)
    yield from ((other, 3 + rank / 3) for rank, other in enumerate(others))
    if len(text) <= len("'abc'"):
        short = [" ", *(word for word in at.wanted if len(word) == 1), "*"]
        yield from ((f"{quote}{each}{quote}", 4) for each in short)
    if quote == '"':
        yield from ((other, 4.5) for other in ('""', '" "', '"* "', '"\\n"'))
        yield f'{text[:-1]} "', 4.5
        names = [name for name, kind in at.scope.items() if not kind.endswith("[]")]
        yield from ((f"{text} + {name}", at.rarity_of_name("", name, 6)) for name in names)
        yield from ((verdict, 4.5) for verdict in at.verdicts())


def _variable(node: Node, at: Context) -> Iterator[Rewrite]:
    name = at.file.source(node)
    if kind := at.scope.get(name):
        for other in at.variables(kind):
            yield other, at.rarity_of_name(name, other, 3.5)


def _field(node: Node, at: Context) -> Iterator[Rewrite]:
    yield from _other_members(node, node.child_by_field_name("field"), at)
    yield at.file.field(node, "object"), 6


def _call(node: Node, at: Context) -> Iterator[Rewrite]:
    name, source = node.child_by_field_name("name"), at.file.source
    yield from _other_members(node, name, at)
    for pair in (each for each in _PAIRS if source(name) in each):
        yield at.with_part(node, name, pair[pair[0] == source(name)]), 2.5
    if source(name) == "println" and source(node).endswith('")'):
        yield at.with_part(node, name, "print")[:-2] + ' ")', 3
    yield from _arguments(node, at)
    kind, given = at.type_of(node), code_children(node.child_by_field_name("arguments"))
    for inner in [node.child_by_field_name("object"), *given]:
        if kind and at.type_of(inner) == kind:
            yield source(inner), 3.5
    method = enclosing(node, "method_declaration")
    if method and source(node) == f"{at.file.field(method, 'name')}()":
        yield from ((each, 0) for each in at.variables(kind))
    if kind == "String":
        yield from ((f"{source(node)}.{tidy}()", 5) for tidy in ("trim", "toLowerCase"))
    if source(name) == "nextInt" and len(given) == 1 and source(given[0]).isdigit():
        yield f"({at.with_part(node, given[0], str(int(source(given[0])) - 1))} + 1)", 2.5


def _creation(node: Node, at: Context) -> Iterator[Rewrite]:
    yield from _arguments(node, at)
    if (
        enclosing(node, "field_declaration")
        and at.code.writes[at.file.field(node.parent or node, "name")]
    ):
        yield "null", 2  # A list that starts with a dummy node.
    if at.file.field(node, "type").endswith("Random"):
        yield at.with_part(node, node.child_by_field_name("arguments"), "()"), 0


def _arguments(node: Node, at: Context) -> Iterator[Rewrite]:
    for one, two in combinations(code_children(node.child_by_field_name("arguments")), 2):
        if at.type_of(one) == at.type_of(two):
            yield at.exchanged(node, one, two), 1.5


def _other_members(node: Node, name: Node | None, at: Context) -> Iterator[Rewrite]:
    old = at.file.source(name)
    for own in [each for each in at.members if each.name == old][:1]:
        for other in at.members:
            if (other.owner, other.type, other.parameters) == (own.owner, own.type, own.parameters):
                yield at.with_part(node, name, other.name), at.rarity_of_name(old, other.name, 3)


def _item(node: Node, at: Context) -> Iterator[Rewrite]:
    row, index = node.child_by_field_name("array"), node.child_by_field_name("index")
    if row and index and (first := row.child_by_field_name("index")):
        yield at.exchanged(node, first, index), 1.5
    yield at.file.source(index), 5


def _choice(node: Node, at: Context) -> Iterator[Rewrite]:
    _, one, two = code_children(node)
    yield at.exchanged(node, one, two), 1.5
    yield from ((at.file.source(each), 3) for each in (one, two))


_RULES = {
    "binary_expression": _binary,
    "assignment_expression": _assignment,
    "update_expression": _update,
    "cast_expression": _cast,
    "unary_expression": _unary,
    "decimal_integer_literal": _number,
    "decimal_floating_point_literal": _fraction,
    "true": _truth,
    "false": _truth,
    "string_literal": _text,
    "character_literal": _text,
    "identifier": _variable,
    "field_access": _field,
    "method_invocation": _call,
    "object_creation_expression": _creation,
    "array_access": _item,
    "ternary_expression": _choice,
}
