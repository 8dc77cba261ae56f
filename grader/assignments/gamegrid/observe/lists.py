"""Finds the student's list and its methods: by name, or else by signature."""

import re
from dataclasses import dataclass

from grader.api import Class, Handout, Location, Method, Outline

_COLLECTION = re.compile("List|Deque|Queue|Collection")


@dataclass(frozen=True)
class ListParts:
    node: Class | None
    owner: Class | None
    adders: tuple[Method, ...] = ()
    removers: tuple[Method, ...] = ()

    @property
    def borrows_a_list(self) -> bool:
        """It keeps one of the library's. Making one in passing, as for a print, is fair."""
        if self.owner is None:
            return False
        makes = any(name.startswith("java.util.") and "List" in name for name in self.owner.creates)
        return makes and any(_COLLECTION.search(field.type or "") for field in self.owner.fields)

    def holds(self, outline: Outline, line: Location) -> bool:
        """The line is in one of the list's methods."""
        places = [method.location for each in outline.classes for method in each.methods]
        above = [p for p in places if p.file == line.file and p.line <= line.line]
        own = [method.location for method in (self.owner.methods if self.owner else ())]
        return max(above, key=lambda place: place.line, default=None) in own


def find_list(outline: Outline, handout: Handout) -> ListParts:
    node = outline.find(handout.name("Node")) or next(
        (
            c
            for c in outline.classes
            if any(f.type == c.handout_name and not f.static for f in c.fields)
        ),
        next((c for c in outline.classes if "node" in c.name.lower()), None),
    )
    node_type = node.handout_name if node else handout.name("Node")

    def adders(each: Class) -> tuple[Method, ...]:
        found = [m for m in each.methods if m.takes("int", "int") or m.takes(node_type)]
        return tuple(
            sorted(
                found,
                key=lambda m: (
                    m.handout_name != handout.name("addHeadNode"),
                    len(m.parameters) != 2,
                    "add" not in m.name,
                ),
            )
        )

    holders = [
        each
        for each in outline.classes
        if each is not node and adders(each) and any(f.has_type(node_type) for f in each.fields)
    ]
    holders.sort(key=lambda each: ("list" not in each.name.lower(), "game" in each.name.lower()))
    owner = outline.find(handout.name("LinkedList")) or next(iter(holders if node else ()), None)
    if owner is None:
        return ListParts(node, None)
    if named := owner.method(handout.name("removeHeadNode")):
        return ListParts(node, owner, adders(owner), (named,))
    others = [m for m in owner.methods if m.takes() and not m.name.startswith(("is", "to"))]
    others.sort(
        key=lambda m: (not m.name.startswith(("rem", "pop", "del")), not m.has_type(node_type))
    )
    return ListParts(node, owner, adders(owner), tuple(others[:4]))
