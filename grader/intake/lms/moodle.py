"""`Name_<participant id>_assignsubmission_file`, as a folder or a prefix, without times."""

import re
from collections.abc import Iterator, Sequence

from grader.intake.lms.part import Part, Person, uploaded
from grader.intake.tree import Node

_NAME = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")


def read(nodes: Sequence[Node]) -> Iterator[Part]:
    for node in nodes:
        if match := _NAME.fullmatch(node.name):
            name = None if match["name"] in ("", "Participant") else match["name"]
            yield Part(node, Person(match["id"], name), uploaded(node, match["file"]))
