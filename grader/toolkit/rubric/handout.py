"""What a course may change in an assignment's handout."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from grader.settings import HandoutChanges
from grader.submission import Submission

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Handout:
    """A course can set only those parameters that the assignment gives a value."""

    renamable: tuple[str, ...] = ()
    """The classes, methods and fields that the handout names."""
    folder: str = ""
    size: int = 0
    sizes: range = range(0)
    """The values of `size` that the checks can cope with."""
    renamed: Mapping[str, str] = field(default_factory=dict)

    def name(self, usual: str) -> str:
        """What this course calls a class, a method or a field."""
        if usual not in self.renamable:
            raise KeyError(f"the handout has no name `{usual}`")
        return self.renamed.get(usual, usual)

    def changed(self, changes: HandoutChanges) -> "Handout":
        return replace(
            self,
            folder=changes.folder or self.folder,
            size=changes.size or self.size,
            renamed=changes.names,
        )

    def fill(self, wording: str, **details: object) -> str:
        """Replaces `{size}`, `{folder}`, `{Game}` and the like. Other braces are left."""
        names = {usual: self.name(usual) for usual in self.renamable}
        values = {"size": self.size, "folder": self.folder, **names, **details}
        return _PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), wording)


@dataclass(frozen=True)
class Work(Submission):
    """What a file check gets: a submission, and the handout that it answers."""

    handout: Handout = field(default_factory=Handout)
