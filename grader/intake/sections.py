"""Finds the folders of a class that hold several students each."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace

from grader.intake import lms
from grader.intake.layout import Level, is_named_as_section, levels_in, may_be_student
from grader.intake.limits import Refusal
from grader.intake.tree import Folder, Link, Node, has_source, stem

_MOST_ARCHIVED = 30
"""More archives than this are students', and are not opened to find out."""
_CROWD = 3

People = frozenset[str | lms.Sender]
"""By their folders' names, or as a download names them."""


@dataclass(frozen=True)
class Section:
    name: str | None
    """None for the class's own folder."""
    level: Level
    crowded: frozenset[str]
    """The names of the nodes that are taken as one student's, but may be several's."""


def sections_of(level: Level, cleanup: ExitStack, name: str | None = None) -> Iterator[Section]:
    """The level itself without its sections, and then each of those."""
    claimed = {part.node.name for part in level.parts}
    nodes = [node for node in level.nodes if may_be_student(node) and node.name not in claimed]
    people = {
        node.name: _people_in(node)
        for node in nodes
        if isinstance(node, Folder) or len(nodes) <= _MOST_ARCHIVED or is_named_as_section(node)
    }
    crowds = {key: found for key, found in people.items() if len(found) > 1}
    # Every student may have a `first` and a `second`, but few are in two sections.
    places = Counter(person for found in crowds.values() for person in found)
    are_distinct = len(places) * 3 > places.total() * 2 and not claimed
    half_are_crowds = len(crowds) * 2 >= len(nodes)
    most_are_sections = are_distinct and len(crowds) * 2 > len(nodes)

    def is_section(node: Node) -> bool:
        if node.name not in crowds:
            # It may have one student. But a student's folder may be called `student-01 sec2`.
            return is_named_as_section(node) and half_are_crowds
        is_download = any(isinstance(each, lms.Sender) for each in crowds[node.name])
        return is_download or most_are_sections or is_named_as_section(node)

    inner = {node.name: _level_of_people(node, cleanup) for node in filter(is_section, nodes)}
    suspicious = 2 if are_distinct and half_are_crowds else _CROWD
    crowded = frozenset(key for key, found in crowds.items() if len(found) >= suspicious)
    rest = [node for node in level.nodes if not inner.get(node.name)]
    yield Section(name, replace(level, nodes=rest), crowded)
    for node in nodes:
        if found := inner.get(node.name):
            yield from sections_of(found, cleanup, "/".join(filter(None, (name, stem(node)))))


def _people_in(node: Node) -> People:
    """Those who would have handed in the same files, if the node were a class."""
    with ExitStack() as cleanup:
        level = _level_of_people(node, cleanup)
        if level is None:
            return frozenset()
        if level.people:
            return frozenset(part.person for part in level.parts if part.person)
        students = list(filter(may_be_student, level.nodes))
        is_crowd = len(students) > 1 and level.has_rivals()
        return frozenset(map(stem, students) if is_crowd else ())


def _level_of_people(node: Node, cleanup: ExitStack) -> Level | None:
    """Inside any wrappers: the first level that has several folders, or else one's folder."""
    assert not isinstance(node, Link)
    found = None
    with suppress(Refusal, OSError):
        for level in levels_in(node, cleanup):
            students = sum(map(may_be_student, level.nodes))
            if level.people or students > 1:
                return level
            if students and not has_source(level.nodes):
                found = found or level
    return found
