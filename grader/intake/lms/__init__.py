"""Downloads from learning management systems. Each module has a `read(nodes)` for its format."""

from collections.abc import Sequence

from grader.intake.lms import blackboard, brightspace, canvas, gradescope, moodle
from grader.intake.lms.part import DownloadPart, Sender
from grader.intake.tree import Node, is_container

__all__ = ["DownloadPart", "Sender", "recognise"]

# Canvas is last, because its names are the least distinctive.
_READERS = (gradescope.read, moodle.read, blackboard.read, brightspace.read, canvas.read)


def recognise(nodes: Sequence[Node]) -> list[DownloadPart]:
    """The parts of the download that `nodes` are the top level of. Empty if they are not one."""
    for read in _READERS:
        parts = list(read(nodes))
        claimed = {part.node.name for part in parts if part.person}
        others = [node for node in nodes if is_container(node) and node.name not in claimed]
        # In a plain class, one name may look like Canvas's by chance.
        if claimed and (read is not canvas.read or len(claimed) > len(others)):
            return parts
    return []
