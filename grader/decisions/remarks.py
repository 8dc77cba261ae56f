"""The decisions that are only words: comments for the student, and notes for staff."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from grader.decisions.decision import LONGEST_TEXT, Decision, Filled, Known, OnStudent, Subject
from grader.decisions.draft import Automatic, Draft
from grader.errors import UserError
from grader.report.decisions import Comment
from grader.report.model import Report, files_of

_Text = Annotated[Filled, Meta(max_length=LONGEST_TEXT)]
_NEIGHBOURS = 3
"""Lines of code on each side, by which a line is told from an identical one."""


class AddComment(OnStudent, tag="comment", kw_only=True):
    """Comment on a line, or on the whole submission."""

    has_words = False
    arguments = ("student", "text")

    text: Annotated[_Text, Meta(title="Comment")]
    path: Annotated[str | None, Meta(title="File", extra={"option": "--file"})] = None
    line: Annotated[Annotated[int, Meta(ge=1)] | None, Meta(title="Line")] = None
    code: str | None = None
    around: tuple[str, ...] = ()
    likeness: int = 0
    """How many of those neighbours the likest identical line had. The true one has more."""

    @property
    def topic(self) -> str:
        return self.sentence()

    def effect(self) -> object:
        return self.topic

    def sentence(self) -> str:
        place = ":".join(str(each) for each in (self.path, self.line) if each)
        return f"comment on {place or 'the whole'}: {self.text}"

    def checked(self, known: Known) -> Decision:
        comment = self.but(text=self.text.replace("\r\n", "\n").strip())
        if not self.path:
            if self.line:
                raise UserError("Name the file that the line is in.")
            return comment
        files = files_of(known.automatic(self.student, whole=True).report)
        ending = [each for each in files if each.endswith(f"/{self.path}")]
        matches = [self.path] if self.path in files else ending
        if len(matches) != 1:
            raise UserError(f"Name one of {self.student}'s files: {', '.join(matches or files)}.")
        if (self.line or 0) > (length := len(_lines(files[matches[0]]))):
            raise UserError(f"{matches[0]} has lines 1 to {length}.")
        return comment.but(path=matches[0])

    def with_basis(self, known: Known) -> "AddComment":
        comment = super().with_basis(known)
        automatic = known.automatic(self.student, whole=True)
        lines = _lines(files_of(automatic.report).get(self.path or "", ""))
        if not self.line or self.line > len(lines) or comment.is_stale(automatic):
            return comment
        code, around = lines[self.line - 1], _around(lines, self.line)
        if self.code not in (None, code):
            return comment
        twins = _likenesses(lines, code, around)
        del twins[self.line]
        return comment.but(code=code, around=around, likeness=max(twins.values(), default=0))

    def apply(self, draft: Draft, subject: Subject) -> None:
        comment: Comment = {
            "id": self.id,
            "text": self.text,
            "path": self.path if self.path in files_of(draft.report) else None,
            "line": self._line_in(draft.report, subject.is_stale),
            "by": self.by,
        }
        if subject.is_stale:
            comment["earlier"] = True
        if self.code and not comment["line"]:
            comment["code"] = self.code
        draft.report.setdefault("comments", []).append(comment)

    def _line_in(self, report: Report, is_stale: bool) -> int | None:
        """After a fix or a new hand-in, the line that is plainly the same one."""
        lines = _lines(files_of(report).get(self.path or "", ""))
        if not self.line or self.path not in files_of(report):
            return None
        is_in_place = self.line <= len(lines) and self.code in (None, lines[self.line - 1])
        is_fixed = "fix" in report and report["fix"]["applied"]
        if is_in_place and not (is_stale or (is_fixed and self.around)):
            return self.line
        found = _likenesses(lines, self.code, self.around)
        best = [line for line, likeness in found.items() if likeness == max(found.values())]
        return best[0] if len(best) == 1 and found[best[0]] > self.likeness else None


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.removesuffix("\n").split("\n")]


def _around(lines: Sequence[str], line: int) -> tuple[str, ...]:
    def nearest(side: Sequence[str]) -> list[str]:
        return [*filter(None, side), *[""] * _NEIGHBOURS][:_NEIGHBOURS]

    return (*nearest(lines[: line - 1][::-1]), *nearest(lines[line:]))


def _likenesses(lines: Sequence[str], code: str | None, around: Sequence[str]) -> dict[int, int]:
    """For each line that reads as `code`, how many of these neighbours it has."""
    return {
        line: sum(a == b for a, b in zip(_around(lines, line), around, strict=False))
        for line, text in enumerate(lines, 1)
        if text == code
    }


class AddNote(OnStudent, tag="note", kw_only=True):
    """Keep a note on a student, which only staff see."""

    has_words = False
    is_personal = True
    arguments = ("student", "text")

    text: Annotated[_Text, Meta(title="Note, for staff")]

    @property
    def topic(self) -> str:
        return self.sentence()

    def sentence(self) -> str:
        return f"note: {self.text}"

    def is_stale(self, automatic: Automatic) -> bool:
        return False

    def apply(self, draft: Draft, subject: Subject) -> None:
        draft.report.setdefault("staff_notes", []).append(self.text)
