"""A Java file as tokens and as a tree, whether or not it compiles."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import tree_sitter_java
from tree_sitter import Language, Node, Parser

from grader.explain.edits import Splice, spliced

_CLOSERS = {"do": "}while(a);", "try": "}finally{}", "=": "};", "]": "};"}
_STATEMENTS = (
    *("assignment_expression", "update_expression", "method_invocation"),
    *("object_creation_expression", "switch_expression"),
)
_PARSER = Parser(Language(tree_sitter_java.language()))
_ASSIGNED = re.compile(r"\b(\w+)\s*(?:\[[^=;]*\])?\s*(?:[-+]?=(?!=)|\+\+|--)")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_TOKEN = re.compile(
    r"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))"
    r'|""".*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\''
    r"|\d[\w.]*|[\w$]+|\+\+|--|&&|\|\||->|::|[-+*/%<>=!&|]=|\S",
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
    def words(self) -> frozenset[str]:
        return frozenset(each.text for each in self.tokens if each.is_word)

    @cached_property
    def root(self) -> Node:
        # One byte for each character, so that the tree's offsets are the text's.
        return _PARSER.parse(_NOT_ASCII.sub("x", self.text).encode()).root_node

    @cached_property
    def nodes(self) -> list[Node]:
        return list(walk(self.root))

    def source(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte] if node else ""

    def field(self, node: Node, name: str) -> str:
        return self.source(node.child_by_field_name(name))

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(each.end() for each in re.finditer("\n", self.text))]

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def margin(self, offset: int) -> str:
        line = self.text[self.line_start(offset) : offset]
        return line[: len(line) - len(line.lstrip())]

    def line_above(self, node: Node, text: str) -> Splice:
        at = node.start_byte
        return Splice(at, at, f"{text}\n{self.margin(at)}")

    def removal(self, node: Node) -> Splice:
        """With its lines, if nothing else is on them."""
        start, end = self.line_start(node.start_byte), self.line_end(node.end_byte)
        if self.text[start:end].strip() == self.source(node):
            return Splice(start, end + 1, "")
        return Splice(node.start_byte, node.end_byte, "")

    def is_quoted(self, offset: int) -> bool:
        """Inside a string, a character or a comment."""
        at = bisect_right(self.tokens, offset, key=lambda each: each.start) - 1
        if at < 0 or offset >= self.tokens[at].end:
            return not self.text[offset].isspace()
        return self.tokens[at].text[0] in "\"'" and offset > self.tokens[at].start

    def around(self, offset: int, *types: str) -> Node | None:
        """The innermost node of one of these types."""
        return enclosing(self.root.descendant_for_byte_range(offset, offset), *types)


class Head:
    """A file up to the end of one statement, so that slips further down do not count."""

    def __init__(self, file: JavaFile, offset: int) -> None:
        last = [each for each in file.tokens if each.start <= file.line_end(offset)][-1:]
        rest = [each for each in file.tokens if last and each.start >= last[0].start]
        end = next((file.line_end(t.start) for t in rest if t.text in ";{}"), len(file.text))
        self._text = file.text[: max(end, file.line_end(offset))]
        self._closers = _closers([each.text for each in file.tokens if each.start < end])

    def damage(self, splices: Sequence[Splice]) -> int:
        """How many places do not parse after this change."""
        added = "".join(each.text for each in splices)
        removed = "".join(self._text[each.start : each.end] for each in splices)
        deeper = added.count("{") + removed.count("}") - added.count("}") - removed.count("{")
        closers = ["}"] * deeper + self._closers[max(0, -deeper) :]
        text = f"{spliced(self._text, splices)}\n{''.join(closers)}"
        root = JavaFile("", text).root
        if root.has_error:
            return sum(1 for _ in _errors(root))
        # The parser takes any expression as a statement, and Java does not.
        at = min(splices[0].start, len(text) - 1)
        statement = enclosing(root.descendant_for_byte_range(at, at), "expression_statement")
        return int(bool(statement and statement.children[0].type not in _STATEMENTS))


def _closers(texts: Sequence[str]) -> list[str]:
    """What ends each block that is still open, the innermost first."""
    closers, start = [], 0
    for at, text in enumerate(texts):
        if text == "{":
            closers.append(_CLOSERS.get("try" if "try" in texts[start:at] else texts[at - 1], "}"))
        elif text == "}" and closers:
            closers.pop()
        start = at + 1 if text in ";{}" else start
    return closers[::-1]


def texts_of(text: str) -> tuple[str, ...]:
    return tuple(each[0] for each in _TOKEN.finditer(text) if not each["comment"])


def names_set_in(text: str) -> set[str]:
    return set(_ASSIGNED.findall(text))


def respelt(text: str, texts: Iterable[str]) -> str:
    """With these tokens in place of its own, and spaced as before."""
    others = iter(texts)
    return _TOKEN.sub(lambda each: each[0] if each["comment"] else next(others), text)


def one_line(text: str) -> str:
    """Without comments."""
    plain = (
        _TOKEN.sub(lambda each: " " if each["comment"] else each[0], text) if "/" in text else text
    )
    return re.sub(r"\s*[\r\n]\s*", " ", plain)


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
