"""`name[_LATE]_<user id>_<attachment id>_<file>`, without times."""

import re
from collections.abc import Iterator, Sequence

from grader.intake import names
from grader.intake.lms.part import Part, Person, uploaded
from grader.intake.tree import Node

_FILE = r"_(?:\d+_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_ANONYMOUS = re.compile(r"(?P<name>)(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]+)" + _FILE)
_NAMED = re.compile(r"(?P<name>.*?)(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*)" + _FILE)
_REPEAT_MARK = re.compile(r"-(?:\d+|[0-9a-f]{8}-[0-9a-f-]{27})(?=(?:\.[A-Za-z]\w*)*$)")


def read(nodes: Sequence[Node]) -> Iterator[Part]:
    found = [
        (node, match)
        for node in nodes
        if (match := _ANONYMOUS.fullmatch(node.name) or _NAMED.fullmatch(node.name))
    ]
    people = {(match["id"], match["name"]) for _, match in found}
    if len(people) > len({lms_id for lms_id, _ in people}):
        return  # One number under two names is no user id, but a year or a course.
    taken = {(match["id"], match["file"]) for _, match in found}
    for node, match in found:
        name = match["file"] or match["entry"]
        # Canvas made project3-1.zip and README-1 of a second upload, and those names are graded.
        original = _REPEAT_MARK.sub("", name)
        is_graded_name = names.is_archive(name) or original.lower().startswith("readme")
        if is_graded_name and (match["id"], original) not in taken:
            taken.add((match["id"], original))
            name = original
        person = Person(match["id"], match["name"] or None)
        yield Part(node, person, uploaded(node, name), late=bool(match["late"]))
