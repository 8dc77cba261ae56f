"""Every small change that is worth trying on some lines of a program that compiles."""

import heapq
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from tree_sitter import Node

from grader.explain.edits import Edit, Sources, Splice, edit
from grader.explain.java import borrowing
from grader.explain.java.code import CALLABLES, Code, Scope, window
from grader.explain.java.expressions import Context, condition_rewrites, narrowed, rewrites
from grader.explain.java.material import Material
from grader.explain.java.statements import (
    BLOCKS,
    LOOPS,
    Donor,
    donors,
    insertions,
    missing_branches,
    statement_edits,
    statements_in,
)
from grader.explain.java.syntax import JavaFile, enclosing, names_set_in, texts_of
from grader.explain.java.together import at_like_places
from grader.explain.java.twins import Twins

_DECLARATIONS = ("field_declaration", "local_variable_declaration")
_TOO_EARLY = 0.7
"""For an added statement whose values are only worked out further down."""
_RAREST_REPEATED = 2.5
"""A rarer change is not tried at several places at once, unless it is another variable."""
_CONFIRMED = 1.5
"""How much a twin of the line counts, for the change or against it."""
# These keep the work on one line from growing with the program.
_MOST_DONORS = 300
_MOST_INSERTIONS = 80
_LOOKAHEAD = 3_000
_LONGEST_LINE = 600
"""In characters, like the lookahead. No expression on a longer line is changed."""


class Mutator:
    def __init__(self, code: Code, wanted: Sequence[str], solution: Sources | None = None) -> None:
        self._material = Material(solution or {}, code)
        self._code, self._wanted = code, wanted
        self._twins = Twins(code.files)
        self._donors = donors(code, self._twins)

    def edits(self, file: JavaFile, lines: Collection[int]) -> list[Edit]:
        """On these lines and between them, and on the values that fields start with."""
        found = list(self._edits(file, lines))
        changes = [change for change in found if not change.kind] + at_like_places(file, found)
        best: dict[object, Edit] = {}
        for change in sorted(changes, key=lambda each: each.rarity):
            known = best.setdefault(change.splices, change)
            if known.is_borrowed and not change.is_borrowed:
                best[change.splices] = replace(change, rarity=known.rarity)
        return list(best.values())

    def _edits(self, file: JavaFile, lines: Collection[int]) -> Iterator[Edit]:
        waiting: list[tuple[Node, Context | None]] = [(file.root, None)]
        while waiting:
            node, at = waiting.pop()
            is_statement = node.type.endswith("_statement")
            if is_statement or node.type in (*_DECLARATIONS, "switch_expression"):
                has_run = node.start_point.row + 1 in lines or node.type == "field_declaration"
                at = self._context(file, node, node.start_byte) if has_run else None
            if at and node.type == "for_statement":
                at = self._context(file, node, node.end_byte - 1)
            if at:
                yield from statement_edits(node, at) if is_statement else self._rewrites(node, at)
                yield from (
                    missing_branches(node, at, self._near(file, node)) if is_statement else ()
                )
                yield from borrowing.edits(node, at, self._material)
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
                change = narrowed(file, node, new, rarity)
                if rarity <= _RAREST_REPEATED or new in at.scope:
                    yield replace(change, kind=_kind(node, old, new))
                is_confirmed = self._twins.confirm(texts_of(head + new + tail), line)
                yield replace(change, rarity=rarity + _CONFIRMED * (was_confirmed - is_confirmed))

    def _insertions(self, file: JavaFile, block: Node, lines: Collection[int]) -> Iterator[Edit]:
        """Each shares a line with a neighbour, so that no line gets another number."""
        statements = statements_in(block)
        if block.parent and block.parent.type in CALLABLES and _is_a_getter(statements):
            return
        opener = [each for each in block.children if each.type in ("{", ":")][-1:]
        for index, before in enumerate([*opener, *statements] if opener else ()):
            near = statements[max(0, index - 1) : index + 1] or [block.parent or block]
            if any(each.start_point.row + 1 in lines for each in near):
                place = statements[index].start_byte if statements[index:] else before.end_byte
                at = self._context(file, block, place)
                # Where it could go anywhere in the block, the middle is never far wrong.
                off_centre = min(abs(index - len(statements) / 2), 5) / 100
                set_later = names_set_in(file.text[place : min(block.end_byte, place + _LOOKAHEAD)])
                own = insertions(block, index, at, self._near(file, before))
                found = heapq.nsmallest(_MOST_INSERTIONS, own, key=lambda e: e[1])
                borrowed = dict(borrowing.statements(block, at, self._material))
                for text, rarity in [*found, *borrowed.items()]:
                    used = texts_of(text.partition(" = ")[2] or text.partition("(")[2])
                    rarity += _TOO_EARLY * (not set_later.isdisjoint(used)) + off_centre
                    splice = Splice(place, place, f"{text} " if statements[index:] else f" {text}")
                    is_borrowed = text in borrowed and text not in dict(found)
                    added = Edit(file.path, (splice,), rarity, adds=True, is_borrowed=is_borrowed)
                    yield added
                    if text == "break;" and block.type == "switch_block_statement_group":
                        yield replace(added, kind=text)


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


def _is_a_getter(body: Sequence[Node]) -> bool:
    values = [child.type for each in body for child in each.named_children]
    return [each.type for each in body] == ["return_statement"] and values == ["identifier"]


def _values_in(node: Node) -> list[Node]:
    """The children, less the names that are being declared or selected."""
    names = [node.child_by_field_name(each) for each in ("name", "field", "parameters")]
    is_closed = node.type in ("switch_label", "string_literal", "annotation", "import_declaration")
    return [] if is_closed else [each for each in node.named_children if each not in names]


def _is_test(node: Node) -> bool:
    whole = node.parent if node.parent and node.parent.type == "parenthesized_expression" else node
    owner = enclosing(whole.parent, "if_statement", "while_statement", "do_statement")
    return bool(owner and whole != node and owner.child_by_field_name("condition") == whole)


def _kind(node: Node, old: str, new: str) -> str:
    """The tokens that go and come, and in what sort of place."""
    before, after = (Counter(texts_of(text)) for text in (old, new))
    change = f"{sorted((before - after).items())} {sorted((after - before).items())}"
    if node.type == "binary_expression":
        owner = enclosing(node, "if_statement", *LOOPS)
        is_of_loop = bool(
            owner and owner.type in LOOPS and owner.start_point.row == node.start_point.row
        )
        return f"{change} {is_of_loop}"
    return f"{change} {node.type} {node.parent and node.parent.type}"
