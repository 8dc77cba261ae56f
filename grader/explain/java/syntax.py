"""A Java file as tokens and as a tree, whether or not it compiles."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import tree_sitter_java
from tree_sitter import Language, Node, Parser

_PARSER = Parser(Language(tree_sitter_java.language()))
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_TOKEN = re.compile(
    r"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))"
    r'|""".*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\''
    r"|\d[\w.]*|[\w$]+|\+\+|--|&&|\|\||->|[-+*/%<>=!]=|\S",
    re.DOTALL,
)


@dataclass(frozen=True)
class Token:
    text: str
    start: int
    end: int

    @property
    def is_word(self) -> bool:
        return self.text.replace("$", "_").isidentifier()


@dataclass(frozen=True)
class JavaFile:
    path: str
    text: str

    @cached_property
    def tokens(self) -> list[Token]:
        """Without comments. A quote that is never closed is a token by itself."""
        matches = _TOKEN.finditer(self.text)
        return [Token(each[0], *each.span()) for each in matches if not each["comment"]]

    @cached_property
    def root(self) -> Node:
        # One byte for each character, so that the tree's offsets are the text's.
        return _PARSER.parse(_NOT_ASCII.sub("x", self.text).encode()).root_node

    def source(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte] if node else ""

    def field(self, node: Node, name: str) -> str:
        return self.source(node.child_by_field_name(name))

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def around(self, offset: int, *types: str) -> Node | None:
        """The innermost node of one of these types."""
        return enclosing(self.root.descendant_for_byte_range(offset, offset), *types)

    def damage(self) -> tuple[int, int]:
        """How many places do not parse, and how much text they span."""
        errors = list(_errors(self.root))
        return len(errors), sum(each.end_byte - each.start_byte for each in errors)


def enclosing(node: Node | None, *types: str) -> Node | None:
    while node and node.type not in types:
        node = node.parent
    return node


def walk(top: Node) -> Iterator[Node]:
    waiting = [top]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(node.named_children)


def code_children(node: Node | None) -> list[Node]:
    return [each for each in (node.named_children if node else ()) if not each.is_extra]


def _errors(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.is_error or node.is_missing:
            yield node
        waiting += [each for each in node.children if each.has_error]
