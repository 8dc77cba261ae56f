"""Conditions, values and statements of the solution, in the names of a student's program."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from tree_sitter import Node

from grader.explain.edits import Sources
from grader.explain.java.code import Code, Scope
from grader.explain.java.statements import BLOCKS, branches_of
from grader.explain.java.syntax import JavaFile, code_children, one_line, respelt, texts_of, walk

_NUMBERS = ("int", "long", "float", "double")
_READS = ("next", "parse", "read")
_LONGEST = 70
"""In tokens."""
_MOST_PIECES = 80
_MOST_VARIABLES = 5
_NAMES_TRIED = 3
_WORDINGS = 2


@dataclass(frozen=True)
class Piece:
    kind: str
    """An expression's type, or else `statement`, `branch` (an `if` alone) or `else`."""
    text: str
    variables: tuple[tuple[str, str], ...] = ()
    """The name and type of each that it needs."""
    oddity: float = 0
    """How badly the student's variables fit their roles in it."""


class Material:
    def __init__(self, solution: Sources, student: Code) -> None:
        code = Code(solution)
        self._student = student
        self._pieces = list(dict.fromkeys(_pieces(code)))[:_MOST_PIECES]
        self._theirs, self._own = _roles(code), _roles(student) if solution else {}
        self._by_scope: dict[object, list[Piece]] = {}
        self.literals = [each for each in code.literals if each not in student.mentions]
        """Those that the student's program lacks."""
        words = [each for each in self.literals if each[1:-1].isalpha() and each[0] == '"']
        spelt = [f"'{letter}'" for word in words if _is_a_set(word) for letter in word[1:-1]]
        self.letters = [
            e for e in dict.fromkeys(self.literals + spelt) if e not in student.mentions
        ]
        """And each letter of a set such as "aeiou"."""
        self.is_empty = not solution

    def pieces(self, scope: Scope, *kinds: str) -> list[Piece]:
        """Of these kinds, as far as this scope has variables for them."""
        if (key := tuple(scope.items())) not in self._by_scope:
            values = self._student.values_in(scope)
            self._by_scope[key] = [e for piece in self._pieces for e in self._worded(piece, values)]
        return [piece for piece in self._by_scope[key] if piece.kind in kinds]

    def _worded(self, piece: Piece, values: Scope) -> Iterator[Piece]:
        names = [name for name, _ in piece.variables]
        is_test = piece.kind in ("boolean", "branch")
        choices = []
        for name, kind in piece.variables:
            kinds = _NUMBERS if is_test and kind in _NUMBERS else (kind,)
            fits = [(self._misfit(name, own), own) for own in values if values[own] in kinds]
            choices.append(sorted(fits)[:_NAMES_TRIED])
        distinct = [e for e in product(*choices) if len({own for _, own in e}) == len(names)]
        distinct.sort(key=lambda chosen: sum(misfit for misfit, _ in chosen))
        tokens = texts_of(piece.text)
        for rank, chosen in enumerate(distinct[:_WORDINGS]):
            renamed = {name: own for name, (_, own) in zip(names, chosen, strict=True)}
            yield Piece(piece.kind, _renamed(piece.text, tokens, renamed), oddity=rank)

    def _misfit(self, name: str, own: str) -> float:
        theirs, ours = self._theirs[name], self._own[own.partition(".")[0]]
        same_input = any(role.startswith("input") for role in theirs & ours)
        return -same_input - (name == own) / 2 - len(theirs & ours) / len(theirs | ours | {""})


def _is_a_set(literal: str) -> bool:
    return len(set(literal[1:-1])) == len(literal[1:-1]) and not literal.istitle()


def _renamed(text: str, tokens: tuple[str, ...], names: Mapping[str, str]) -> str:
    pairs = zip(("", *tokens), tokens, strict=False)
    return respelt(
        text, (each if before == "." else names.get(each, each) for before, each in pairs)
    )


def _roles(code: Code) -> dict[str, set[str]]:
    """For each name, the tokens that stand beside it, and which of the inputs it holds."""
    roles: dict[str, set[str]] = defaultdict(set)
    inputs: list[str] = []
    for file in code.files:
        texts = [token.text for token in file.tokens]
        for before, name, sign, after in zip(texts, texts[1:], texts[2:], texts[3:], strict=False):
            roles[name] |= {f"{before} _", f"_ {sign[0]}", f"_ {sign[0]} {after}"}
        for node in file.nodes:
            if node.type in ("variable_declarator", "assignment_expression"):
                name, _, value = file.source(node).partition("=")
                if any(f".{word}" in value for word in _READS):
                    inputs.append(texts_of(name)[0])
    for number, name in enumerate(dict.fromkeys(inputs)):
        roles[name].add(f"input {number}")
    return roles


def _pieces(code: Code) -> Iterator[Piece]:
    """Without those that call its own methods. A constant is given by its value."""
    methods = {member.name for member in code.members if member.parameters is not None}
    constants = {name: value for name, value in code.first_values.items() if name.isupper()}
    for file in code.files:
        for node in file.nodes:
            for kind, part, end in _parts(file, node):
                scope = code.scope(file, part, part.start_byte)
                text = one_line(file.text[part.start_byte : end])
                text = _renamed(text, texts_of(text), constants)
                tokens = texts_of(text)
                named = (file.source(each) for each in walk(part) if each.start_byte < end)
                needs = {name: scope[name] for name in named if name in scope and name in tokens}
                is_small = len(tokens) <= _LONGEST and len(needs) <= _MOST_VARIABLES
                if is_small and methods.isdisjoint(tokens):
                    kind = kind or code.type_of(file, part, scope)
                    yield Piece(kind, text, tuple(needs.items()))


def _parts(file: JavaFile, node: Node) -> Iterator[tuple[str, Node, int]]:
    """The kind, unless its type tells that, the node, and where the piece ends."""
    if is_whole_value(file, node) and node.named_child_count:
        yield "", node, node.end_byte
    is_listed = node.parent and node.parent.type in BLOCKS
    # An `if` with its `else` would overrule the student's own work, and show nothing missing.
    is_whole_choice = node.child_by_field_name("alternative")
    if is_listed and node.type in ("expression_statement", "if_statement") and not is_whole_choice:
        yield "statement", node, node.end_byte
    for branch in branches_of(node) if is_listed and node.type == "if_statement" else ():
        body = branch.child_by_field_name("consequence")
        yield ("branch", branch, body.end_byte) if body else ("else", branch, branch.end_byte)


def is_whole_value(file: JavaFile, node: Node) -> bool:
    """It is tested, assigned, returned or printed, or is one term of a test."""
    if node.type in ("parenthesized_expression", "string_literal"):
        return False
    while node.parent and node.parent.type == "parenthesized_expression":
        node = node.parent
    if (parent := node.parent) is None:
        return False
    if parent.type == "binary_expression":
        is_printed = '"' in file.source(parent) and '"' not in file.source(node)
        return file.field(parent, "operator") in ("&&", "||", "+" * is_printed)
    if parent.type in ("variable_declarator", "assignment_expression"):
        return node == code_children(parent)[-1] != code_children(parent)[0]
    return parent.type == "return_statement" or parent.child_by_field_name("condition") == node
