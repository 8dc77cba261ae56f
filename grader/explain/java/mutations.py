"""Every small change that is worth trying on some lines of a program that compiles."""

import heapq
import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence

from tree_sitter import Node

from grader.explain.edits import Edit, edit, shared_start
from grader.explain.java.code import Code, Scope, window
from grader.explain.java.expressions import Context, condition_rewrites, rewrites
from grader.explain.java.statements import (
    BLOCKS,
    Donor,
    donors,
    insertions,
    missing_branches,
    statement_edits,
    statements_in,
)
from grader.explain.java.syntax import JavaFile, enclosing, names_set_in, texts_of
from grader.explain.java.twins import Twins

_DECLARATIONS = ("field_declaration", "local_variable_declaration")
_TOO_EARLY = 0.7
"""For an added statement whose values are only worked out further down."""
_CONFIRMED = 1.5
"""How much a twin of the line counts, for the change or against it."""
# These keep the work on one line from growing with the program.
_MOST_DONORS = 300
_MOST_INSERTIONS = 80
_LOOKAHEAD = 3_000
_LONGEST_LINE = 600
"""In characters, like the lookahead. No expression on a longer line is changed."""


class Mutator:
    def __init__(self, code: Code, wanted: Sequence[str]) -> None:
        self._code, self._wanted = code, wanted
        self._twins = Twins(code.files)
        self._donors = donors(code, self._twins)

    def edits(self, file: JavaFile, lines: Collection[int]) -> list[Edit]:
        """On these lines and between them, and on the values that fields start with."""
        best: dict[object, Edit] = {}
        for found in self._edits(file, lines):
            if found.splices not in best or found.rarity < best[found.splices].rarity:
                best[found.splices] = found
        return list(best.values())

    def _edits(self, file: JavaFile, lines: Collection[int]) -> Iterator[Edit]:
        waiting: list[tuple[Node, Context | None]] = [(file.root, None)]
        while waiting:
            node, at = waiting.pop()
            is_statement = node.type.endswith("_statement")
            if is_statement or node.type in _DECLARATIONS:
                has_run = node.start_point.row + 1 in lines or node.type == "field_declaration"
                at = self._context(file, node, node.start_byte) if has_run else None
            if at and node.type == "for_statement":
                at = self._context(file, node, node.end_byte - 1)
            if at:
                yield from statement_edits(node, at) if is_statement else self._rewrites(node, at)
                yield from (
                    missing_branches(node, at, self._near(file, node)) if is_statement else ()
                )
            if node.type in BLOCKS:
                yield from self._insertions(file, node, lines)
            waiting += [(each, at) for each in reversed(_values_in(node))]

    def _context(self, file: JavaFile, node: Node, offset: int) -> Context:
        scope: Scope = self._code.scope(file, node, offset)
        members = self._code.members_near(file, offset)
        return Context(self._code, self._twins, file, scope, members, self._wanted)

    def _near(self, file: JavaFile, node: Node) -> Sequence[Donor]:
        index = bisect_left(self._donors, (file.path, node.start_byte), key=lambda each: each.place)
        return window(self._donors, index, _MOST_DONORS)

    def _rewrites(self, node: Node, at: Context) -> Iterator[Edit]:
        file, old = at.file, at.file.source(node)
        start, end = file.line_start(node.start_byte), file.line_end(node.end_byte)
        if end - start > _LONGEST_LINE:
            return
        found = [*rewrites(node, at), *(condition_rewrites(node, at) if _is_test(node) else ())]
        if not found:
            return
        head, tail = file.text[start : node.start_byte], file.text[node.end_byte : end]
        line = texts_of(head + old + tail)
        was_confirmed = self._twins.confirm(line, line)
        for new, rarity in found:
            if new != old:
                is_confirmed = self._twins.confirm(texts_of(head + new + tail), line)
                rarity += _CONFIRMED * (was_confirmed - is_confirmed)
                yield _narrowed(file, node, new, rarity)

    def _insertions(self, file: JavaFile, block: Node, lines: Collection[int]) -> Iterator[Edit]:
        """Each shares a line with a neighbour, so that no line gets another number."""
        statements = statements_in(block)
        opener = [each for each in block.children if each.type in ("{", ":")][-1:]
        for index, before in enumerate([*opener, *statements] if opener else ()):
            near = statements[max(0, index - 1) : index + 1] or [block.parent or block]
            if any(each.start_point.row + 1 in lines for each in near):
                place = statements[index].start_byte if statements[index:] else before.end_byte
                at = self._context(file, block, place)
                # Where it could go anywhere in the block, the middle is never far wrong.
                off_centre = min(abs(index - len(statements) / 2), 5) / 100
                set_later = names_set_in(file.text[place : min(block.end_byte, place + _LOOKAHEAD)])
                found = insertions(block, index, at, self._near(file, before))
                for text, rarity in heapq.nsmallest(_MOST_INSERTIONS, found, key=lambda e: e[1]):
                    used = texts_of(text.partition(" = ")[2] or text.partition("(")[2])
                    rarity += _TOO_EARLY * (not set_later.isdisjoint(used))
                    spaced = f"{text} " if statements[index:] else f" {text}"
                    yield edit(file.path, place, place, spaced, rarity + off_centre)


def modifier_edits(file: JavaFile, line: int) -> Iterator[Edit]:
    """For a fault in how the member on this line is declared."""
    for node in file.nodes:
        kind = node.child_by_field_name("type")
        is_member = node.type in ("field_declaration", "method_declaration")
        if is_member and kind and node.start_point.row < line <= kind.start_point.row + 1:
            start, end = node.start_byte, kind.start_byte
            old = file.text[start:end]
            bare = re.sub(r"\b(public|private|protected)\s+", "", old)
            changed = [f"{old}final ", f"public {bare}", f"private {bare}", f"{old}static "]
            changed += [old.replace("static ", ""), f"{old}static final "]
            yield from (edit(file.path, start, end, new) for new in changed if new != old)


def _values_in(node: Node) -> list[Node]:
    """The children, less the names that are being declared or selected."""
    names = [node.child_by_field_name(each) for each in ("name", "field", "parameters")]
    is_closed = node.type in ("switch_label", "string_literal", "annotation", "import_declaration")
    return [] if is_closed else [each for each in node.named_children if each not in names]


def _is_test(node: Node) -> bool:
    whole = node.parent if node.parent and node.parent.type == "parenthesized_expression" else node
    owner = enclosing(whole.parent, "if_statement", "while_statement", "do_statement")
    return bool(owner and whole != node and owner.child_by_field_name("condition") == whole)


def _narrowed(file: JavaFile, node: Node, new: str, rarity: float) -> Edit:
    """Starts where the text first differs, which in a long expression may be on a later line."""
    old = file.source(node)
    same = min(shared_start(old, new), len(old) - 1)
    return edit(file.path, node.start_byte + same, node.end_byte, new[same:], rarity)
