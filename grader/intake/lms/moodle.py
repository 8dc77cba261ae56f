"""`Name_<participant id>_assignsubmission_file`, as a folder or a prefix, without times."""

import re
from collections.abc import Iterator, Sequence

from grader.intake.lms.part import DownloadPart, Sender, uploaded
from grader.intake.tree import Node

# A team's folder has the group's name and id. The default group has no id.
_NAME = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?")


def read(nodes: Sequence[Node]) -> Iterator[DownloadPart]:
    for node in nodes:
        if match := _NAME.fullmatch(node.name):
            anonymous = match["name"] in ("", "Participant")
            person = Sender("moodle", match["id"], None if anonymous else match["name"], anonymous)
            yield DownloadPart(node, person, uploaded(node, match["file"]))
