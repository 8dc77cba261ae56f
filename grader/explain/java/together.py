"""Changes to several places at once, for a fault that stands in all of them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from grader.explain.edits import Edit, Splice
from grader.explain.java.code import CALLABLES
from grader.explain.java.syntax import JavaFile, texts_of

_TOGETHER = 0.6
"""Added to the rarity, so that a change to fewer places goes first."""
_MOST_PLACES = 40
_MOST_RETYPED = 4
_WIDER = {
    "double": {"nextInt": "nextDouble", "Integer.parseInt": "Double.parseDouble"},
    "long": {"nextInt": "nextLong", "Integer.parseInt": "Long.parseLong"},
}


def at_like_places(file: JavaFile, edits: Iterable[Edit]) -> list[Edit]:
    """Each kind of change all over a line, a statement of a method's body, and the file."""
    groups: dict[object, list[Edit]] = defaultdict(list)
    for edit in sorted((e for e in edits if e.kind), key=lambda each: each.splices[0].start):
        start = edit.splices[0].start
        reaches = (("line", file.line_of(start)), _outermost(file, start), "file")
        # `>=` for `>` is also the same change as `<=` for `<`.
        for key in product((edit.kind, edit.kind.replace(">", "<") + " either way"), reaches):
            group = groups[key]
            if not group or group[-1].splices[0].end < start:
                group.append(edit)
    found = {}
    for group in (each for each in groups.values() if 1 < len(each) <= _MOST_PLACES):
        splices = tuple(edit.splices[0] for edit in group)
        rarity = min(edit.rarity for edit in group) + _TOGETHER
        found[splices] = replace(group[0], splices=splices, rarity=rarity)
    return list(found.values())


def _outermost(file: JavaFile, offset: int) -> int:
    method = file.around(offset, *CALLABLES)
    body = method.child_by_field_name("body") if method else None
    statement = body.first_named_child_for_byte(offset) if body else None
    return statement.start_byte if statement else offset


def retypings(file: JavaFile, wider: str) -> Iterator[Edit]:
    """An `int` becomes a wider type, with all that is made from it. No switch can hold that."""
    assigned = [
        (texts_of(file.source(node))[0], node)
        for node in file.nodes
        if node.type in ("variable_declarator", "assignment_expression")
    ]
    declared = {
        name: kind
        for name, node in assigned
        if node.parent and file.source(kind := node.parent.child_by_field_name("type")) == "int"
    }
    sign = "/" if wider == "double" else r"[*+]"
    suspect = re.compile(rf"nextInt\(\)|parseInt|{sign}")
    seeds = [
        name for name, node in assigned if name in declared and suspect.search(file.source(node))
    ]
    seeds = list(dict.fromkeys(seeds))
    for chosen in [*([name] for name in seeds[-_MOST_RETYPED:]), *[seeds] * (len(seeds) > 1)]:
        names = set(chosen)
        for name, node in assigned:
            if name in declared and not names.isdisjoint(texts_of(file.source(node))):
                names.add(name)
        splices = {Splice(*kind.byte_range, wider) for name in names if (kind := declared[name])}
        for node in (each for each in file.nodes if each.type == "formal_parameter"):
            if file.field(node, "name") in names and file.source(node).startswith("int "):
                splices.add(Splice(node.start_byte, node.start_byte + len("int"), wider))
        for node in (node for name, node in assigned if name in names):
            for old in re.finditer(r"nextInt|Integer\.parseInt|/(?![/*=])", file.source(node)):
                new = _WIDER[wider].get(old[0], "* 1.0 /" if wider == "double" else "/")
                splices.add(Splice(node.start_byte + old.start(), node.start_byte + old.end(), new))
        yield Edit(file.path, tuple(sorted(splices, key=lambda each: each.start)))
