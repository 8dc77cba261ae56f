"""Compiles many changes into one program, each behind a switch that a scenario sets."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from tree_sitter import Node

from grader.explain.edits import Edit, Splice, spliced
from grader.explain.java.code import CALLABLES
from grader.explain.java.syntax import JavaFile, one_line
from grader.explain.java.variables import first_values
from grader.runtime.java.language import JavaLanguage
from grader.runtime.java.messages import SWITCH, TooLarge
from grader.runtime.language import Build, BuildError, Diagnostic

_MOST_COMPILES = 5
_MARK = re.compile(r"/\*<(\d+)\*/|/\*>\*/")
"""Around each change, so that a compile error can be traced to it."""
_ADDED = re.compile(rf"\{{if\({re.escape(SWITCH)}.*?\*/\}}else \{{\}}\}}")


def build_switched(
    java: JavaLanguage, files: Sequence[JavaFile], edits: Sequence[Edit]
) -> tuple[Build, dict[int, Edit]] | None:
    """The build, and by variant those of the edits that compile."""
    by_path = {file.path: file for file in files}
    variants = dict(enumerate(edits, 1))
    parts = {n: _parts(by_path[each.file], each) for n, each in variants.items()}
    variants = {n: each for n, each in variants.items() if parts[n]}
    for _ in range(_MOST_COMPILES):
        sources = {
            file.path: _switched(
                file, {n: parts[n] for n in variants if edits[n - 1].file == file.path}
            )
            for file in files
        }
        try:
            return java.build_switched(sources), variants
        except BuildError as failure:
            blamed = {n for each in failure.diagnostics for n in _blamed(sources, each)}
        except TooLarge:
            blamed = set(list(variants)[len(variants) // 4 :])
        variants = {n: each for n, each in variants.items() if n not in blamed}
        if not blamed or not variants:
            break
    return None


def _blamed(sources: Mapping[str, str], error: Diagnostic) -> list[int]:
    """The variant that holds the error, or else all on its line, or else all in the same method."""
    if error.location is None:
        return []
    text = sources[error.location.file]
    opened = text.rfind("/*<", 0, error.offset)
    if opened > text.rfind("/*>", 0, error.offset):
        return [int(text[opened + 3 : text.index("*", opened + 3)])]
    if added := _ADDED.match(text, error.offset):  # It comes after a `break` or a `return`.
        return [int(each) for each in _MARK.findall(added[0]) if each]
    line = text.split("\n")[error.location.line - 1]
    if on_its_line := [int(each) for each in _MARK.findall(line) if each]:
        return on_its_line
    member = JavaFile("", text).around(error.offset, *CALLABLES, "field_declaration")
    span = (member.start_byte, member.end_byte) if member else (0, 0)
    return [int(each) for each in _MARK.findall(text, *span) if each]


Part = tuple[int, int, bool, str]
"""The start and end of a site, whether it is a value, and the variant's text for it."""


def _parts(file: JavaFile, edit: Edit) -> list[Part]:
    splices = edit.stand_in or edit.splices
    holders = [_holder(file, each) for each in splices if each.start < each.end]
    if None in holders:
        return []
    parts, waiting = [], list(splices)
    # The outermost first, as it takes all the splices within it.
    for holder in sorted(filter(None, holders), key=lambda each: each.start_byte - each.end_byte):
        start, end = holder.start_byte, holder.end_byte
        inside = [e for e in waiting if start <= e.start < end and start < e.end <= end]
        if inside:
            waiting = [each for each in waiting if each not in inside]
            text = spliced(file.text[:end], inside)[start:]
            parts.append((start, end, not _is_statement(holder), one_line(text)))
    return parts + [(each.start, each.end, False, each.text) for each in waiting]


def _is_statement(node: Node) -> bool:
    is_listed = bool(node.parent and node.parent.type == "block")
    return node.type.endswith("_statement") or (
        is_listed and node.type in ("block", "switch_expression")
    )


def _holder(file: JavaFile, splice: Splice) -> Node | None:
    """The smallest statement, condition or initial value around it."""
    node = file.root.descendant_for_byte_range(splice.start, splice.end)
    while node and (parent := node.parent):
        if _is_statement(node):
            return node if parent.type != "labeled_statement" else parent
        is_test = parent.type == "parenthesized_expression" and bool(parent.parent)
        if (
            is_test
            and parent.parent
            and parent.parent.type.endswith("_statement")
            and node.is_named
        ):
            return node
        if parent.type == "for_statement" and parent.child_by_field_name("condition") == node:
            return node
        holds_values = parent.type in ("variable_declarator", "array_initializer")
        if holds_values and node.is_named and node.type != "array_initializer":
            return node
        node = parent
    return None


def _switched(file: JavaFile, variants: Mapping[int, Sequence[Part]]) -> str:
    """Every line keeps its number."""
    sites: dict[tuple[int, int, bool], dict[int, str]] = defaultdict(dict)
    for number, parts in variants.items():
        for start, end, is_value, text in parts:
            sites[start, end, is_value][number] = f"/*<{number}*/{text}/*>*/"
    # At one offset: what ends there from the inside out, what is added, then what starts there.
    pieces = list(_leniency(file))
    for (start, end, is_value), texts in sites.items():
        if is_value:
            cases = "".join(f"case {n}->{text};" for n, text in texts.items())
            opening, closing = f"switch({SWITCH}){{{cases}default->", ";}"
        else:
            cases = "".join(f"if({SWITCH}=={n}){{{text}}}else " for n, text in texts.items())
            opening, closing = f"{{{cases}{{", "}}"
        if start == end:
            pieces.append((start, 1, 0, opening + closing))
        else:
            pieces += [(start, 2, -end, opening), (end, 0, -start, closing)]
    joined: dict[int, str] = defaultdict(str)
    for offset, _, _, text in sorted(pieces):
        joined[offset] += text
    return spliced(file.text, [Splice(at, at, text) for at, text in joined.items()])


def _leniency(file: JavaFile) -> Iterator[tuple[int, int, int, str]]:
    """javac finds a missing `return` or first value far from the variant that causes it."""
    for node in file.nodes:
        body = node.child_by_field_name("body")
        if node.type == "method_declaration" and body and file.field(node, "type") != "void":
            yield body.start_byte + 1, 0, 0, "if(true){"
            yield body.end_byte - 1, 3, 0, "}throw new Error();"
        if node.type == "local_variable_declaration" and "final" not in file.source(node).split():
            value, _ = next(first_values(file.field(node, "type")))
            names = node.children_by_field_name("declarator")
            yield from (
                (each.end_byte, 0, 0, f"={value}") for each in names if each.child_count == 1
            )
