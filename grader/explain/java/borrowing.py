"""The changes that put something of the solution into a program. Only staff see them."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher, get_close_matches

from tree_sitter import Node

from grader.explain.edits import Edit, Splice
from grader.explain.java.expressions import Context, Rewrite, narrowed
from grader.explain.java.material import Material, is_whole_value
from grader.explain.java.statements import BLOCKS, LOOPS, appended
from grader.explain.java.syntax import code_children, enclosing, texts_of

_LITERALS = ("decimal_integer_literal", "decimal_floating_point_literal", "character_literal")
_LIKENESS = 3
"""How much commoner a change is whose new text is all but the old one."""
_MOST_PER_VALUE = 6


def edits(node: Node, at: Context, material: Material) -> Iterator[Edit]:
    old = at.file.source(node)
    found = [*_literals(node, at, material), *_values(node, at, material)]
    changes = [narrowed(at.file, node, new, rarity) for new, rarity in found if new != old]
    for change in (*changes, *_branches(node, at, material)):
        yield replace(change, is_borrowed=True)


def statements(block: Node, at: Context, material: Material) -> Iterator[Rewrite]:
    """Those that may be missing in this block. A case that is missing ends the work at hand."""
    method = enclosing(block, "method_declaration")
    endings = ["return;"] * bool(method and at.file.field(method, "type") == "void")
    endings += ["continue;"] * bool(enclosing(block, *LOOPS))
    for piece in material.pieces(at.scope, "statement", "branch"):
        yield piece.text, 4 + piece.oddity
        if piece.kind == "branch" and piece.text.endswith("}") and "print" in piece.text:
            yield from ((f"{piece.text[:-1]}{end} }}", 4 + piece.oddity) for end in endings)


def _literals(node: Node, at: Context, material: Material) -> Iterator[Rewrite]:
    old = at.file.source(node)
    if node.type in (*_LITERALS, "string_literal"):
        alike = [each for each in material.literals if _sort_of(each) == _sort_of(old)]
        is_text = node.type == "string_literal"
        closest = get_close_matches(old, alike, _MOST_PER_VALUE, 0.5 * is_text)
        yield from ((new, 2.5 + rank / 3) for rank, new in enumerate(closest))
        for missing in _missing_like("'", material) if is_text and old[1:-1].isalpha() else ():
            yield old[:-1] + "".join(each[1:-1] for each in missing) + '"', 3.5
    # One more alternative, like the last one.
    if at.file.field(node, "operator") in ("||", "&&") and is_whole_value(at.file, node):
        last, sign = at.file.field(node, "right"), at.file.field(node, "operator")
        for own in [each for each in texts_of(last) if _sort_of(each)][-1:]:
            for missing in _missing_like(own, material):
                yield f" {sign} ".join([old, *(last.replace(own, new) for new in missing)]), 2.5


def _missing_like(own: str, material: Material) -> list[list[str]]:
    """Each literal of this sort that only the solution has, and then all of them."""
    found = [e for e in material.letters if _sort_of(e) == _sort_of(own) and " " not in e]
    return [[each] for each in found[:_MOST_PER_VALUE]] + [found] * (len(found) > 1)


def _sort_of(token: str) -> str:
    """Empty for what is no literal."""
    return token[0] if token[0] in "'\"" else "0" * token[0].isdigit()


def _values(node: Node, at: Context, material: Material) -> Iterator[Rewrite]:
    if not material.is_empty and is_whole_value(at.file, node) and (kind := at.type_of(node)):
        old, found = at.file.source(node), []
        is_term = bool(node.parent and node.parent.type == "binary_expression")
        for piece in material.pieces(at.scope, kind):
            likeness = SequenceMatcher(None, texts_of(old), texts_of(piece.text)).ratio()
            found.append((piece.text, 5 - _LIKENESS * likeness + piece.oddity + is_term))
        for new, rarity in sorted(found, key=lambda each: each[1])[: 2 * _MOST_PER_VALUE]:
            yield f"({new})" if is_term else new, rarity
            if kind == "boolean" and not is_term:
                yield f"{old} || {new}", rarity + 1.5
                yield f"({old}) && ({new})", rarity + 1.5


def _branches(node: Node, at: Context, material: Material) -> Iterator[Edit]:
    """One more in front of this `if` or `else`, or after it; one more `case` of a `switch`."""
    file, start = at.file, node.start_byte

    def before(offset: int, text: str, rarity: float) -> Edit:
        whole = file.text[start:offset] + text + file.text[offset : node.end_byte]
        stand_in = (Splice(start, node.end_byte, whole),)
        return Edit(
            file.path, (Splice(offset, offset, text),), rarity, stand_in=stand_in, adds=True
        )

    if node.type == "switch_expression":
        for group in code_children(node.child_by_field_name("body"))[:_MOST_PER_VALUE]:
            own = texts_of(file.source(group))[1]
            for missing in _missing_like(own, material) if group.type in BLOCKS else ():
                yield before(group.start_byte, "".join(f"case {new}: " for new in missing), 3)
    if node.type != "if_statement":
        return
    otherwise = node.child_by_field_name("alternative")
    for piece in material.pieces(at.scope, "branch", "else"):
        rarity = 3.5 + piece.oddity
        if otherwise is None:
            yield appended(file, node, f"else {piece.text}", rarity - (piece.kind == "else"))
        if piece.kind == "branch":
            yield before(start, f"{piece.text} else ", rarity)
            if otherwise and otherwise.type != "if_statement":
                yield before(otherwise.start_byte, f"{piece.text} else ", rarity)
