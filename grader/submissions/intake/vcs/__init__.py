"""Repositories. Each module has `MARKER`, `is_bare(path)` and `history(path, prefix)`.

Git's also has `branches`. In SVN a branch is a folder, and so a version like any other.

A history is oldest first. It starts at the first commit with a program in it, since staff often
make the ones before.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from grader.submissions.intake.hand_ins import HandIn
from grader.submissions.intake.tree import Folder, Node, has_source, is_container
from grader.submissions.intake.vcs import git, svn

_SYSTEMS = (
    (git.MARKER, git.is_bare, git.history),
    (svn.MARKER, svn.is_bare, svn.history),
)


@dataclass(frozen=True)
class Repository:
    read_history: Callable[[Path, str], list[HandIn]]
    path: Path | None
    """None inside an archive, where no history is read."""
    prefix: str = ""
    """The folders between the student's own and the repository."""
    bare: bool = False

    def branches(self, newer_than_head: bool = False) -> dict[str, list[datetime]]:
        """For each other branch, the times of the commits of source that only it has."""
        if self.path is None or self.read_history is not git.history:
            return {}
        return git.branches(self.path, newer_than_head)


def find(node: Node, prefix: str = "") -> Repository | None:
    """The repository that a student's folder is, or that it wraps."""
    if not isinstance(node, Folder):
        return None
    # A marker that is a link or a file could lead to someone else's repository.
    folders = {child.name for child in node.everything() if isinstance(child, Folder)}
    for marker, is_bare, history in _SYSTEMS:
        if marker in folders:
            return Repository(history, node.path, prefix)
        if node.path and is_bare(node.path):
            return Repository(history, node.path, prefix, bare=True)
    children = node.children()
    inner = [child for child in children if is_container(child)]
    if len(inner) != 1 or has_source(children) or prefix.count("/") > 2:
        return None
    return find(inner[0], f"{prefix}{inner[0].name}/")


def share_of_checkout(node: Node) -> Repository | None:
    """A student's folder in one SVN working copy of the whole class."""
    if isinstance(node, Folder) and node.path and (node.path.parent / svn.MARKER).is_dir():
        return Repository(svn.history, node.path)
    return None
