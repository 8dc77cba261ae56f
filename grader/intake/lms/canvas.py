"""`name[_LATE]_<user id>_<attachment id>_<file>`, without times.

A group's name can end in numbers, and a file's name can start with them. So
`team_1_101_9001_a.zip` can be split in two ways, and the whole download decides which is meant.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median_low

from grader.intake import names
from grader.intake.lms.part import DownloadPart, Sender, uploaded
from grader.intake.tree import Node
from grader.submission import Attachment, Question

_FILE = r"_(?:(?P<attachment>[1-9]\d*)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))$"
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]+)" + _FILE)
_AFTER_NAME = re.compile(r"(?=_(?P<id>[1-9]\d*)" + _FILE + ")")
_LATE = re.compile(r"_(?:LATE|late)$")
_REPEAT_MARK = re.compile(r"-(?:\d+|[0-9a-f]{8}-[0-9a-f-]{27})(?=(?:\.[A-Za-z]\w*)*$)")
_ATTACHMENT_SPREAD = 2
"""Canvas numbers all files in turn, so one assignment's ids are within this factor."""
_GROUP_NUMBER_DIGITS = 2


@dataclass(frozen=True)
class _Split:
    """One way to read a file's name."""

    name: str | None
    user: str
    attachment: str | None
    file: str
    late: bool


def read(nodes: Sequence[Node]) -> Iterator[DownloadPart]:
    candidates = {node.name: splits for node in nodes if (splits := _splits(node.name))}
    download = _Download(list(candidates.values()))
    chosen = {name: min(splits, key=download.doubts) for name, splits in candidates.items()}
    people = {(split.user, split.name) for split in chosen.values()}
    if len(people) > len({user for user, _ in people}):
        return  # One number under two names is no user id, but a year or a course.
    taken = {(split.user, split.file) for split in chosen.values()}
    for node in nodes:
        if (split := chosen.get(node.name)) is None:
            continue
        name = split.file
        # Canvas made project3-1.zip and README-1 of a second upload, and those names are graded.
        original = _REPEAT_MARK.sub("", name)
        is_graded_name = names.is_archive(name) or names.is_readme(original)
        if is_graded_name and (split.user, original) not in taken:
            taken.add((split.user, original))
            name = original
        person = Sender("canvas", split.user, split.name or None, anonymous=split.name is None)
        attachment = Attachment(split.attachment, split.file) if split.attachment else None
        doubt = _doubt(node.name, download.equals(split, candidates[node.name]))
        files = uploaded(node, name)
        yield DownloadPart(node, person, files, late=split.late, attachment=attachment, doubt=doubt)


def _doubt(name: str, splits: Sequence[_Split]) -> Question | None:
    users = " or ".join(split.user for split in splits)
    message = f"The name {name} does not show whether Canvas's user id is {users}."
    return Question("identity", message) if len(splits) > 1 else None


def _splits(text: str) -> list[_Split]:
    """The one with the shortest name comes first."""

    def split(name: str | None, match: re.Match[str], late: bool) -> _Split:
        return _Split(name, match["id"], match["attachment"], match["file"] or match["entry"], late)

    if match := _ANONYMOUS.match(text):
        return [split(None, match, bool(match["late"]))]
    found = []
    for match in _AFTER_NAME.finditer(text):
        name, late = _LATE.subn("", text[: match.start()])
        found.append(split(name, match, bool(late)))
    # The late mark shows where the name ends, and a typed entry where the ids do.
    return [each for each in found if each.late or not each.attachment][:1] or found


class _Download:
    """What all the names together say about the way to split one."""

    def __init__(self, candidates: Sequence[Sequence[_Split]]) -> None:
        self._users_by_name: dict[str | None, set[str]] = defaultdict(set)
        self._names_by_user: dict[str, set[str | None]] = defaultdict(set)
        self._files_by_attachment: dict[str | None, set[int]] = defaultdict(set)
        for number, splits in enumerate(candidates):
            for split in splits:
                self._users_by_name[split.name].add(split.user)
                self._names_by_user[split.user].add(split.name)
                self._files_by_attachment[split.attachment].add(number)
        certain = [splits[0] for splits in candidates if len(splits) == 1]
        attachments = [int(split.attachment) for split in certain if split.attachment]
        self._usual_attachment = median_low(attachments) if attachments else None

    def doubts(self, split: _Split) -> tuple[bool, ...]:
        """What speaks against this split, the weightiest first."""
        return (
            self._is_far_from_usual(split.attachment),
            len(self._files_by_attachment[split.attachment]) > 1,
            len(self._names_by_user[split.user]) > 1,
            len(split.user) <= _GROUP_NUMBER_DIGITS,
            len(self._users_by_name[split.name]) > 1,
        )

    def equals(self, split: _Split, splits: Sequence[_Split]) -> list[_Split]:
        """Those that are as likely as this one, where other names in the download are plain."""
        if self._usual_attachment is None:
            return [split]
        return [each for each in splits if self.doubts(each) == self.doubts(split)]

    def _is_far_from_usual(self, attachment: str | None) -> bool:
        if attachment is None or self._usual_attachment is None:
            return False
        low, high = sorted((int(attachment), self._usual_attachment))
        return high > low * _ATTACHMENT_SPREAD
