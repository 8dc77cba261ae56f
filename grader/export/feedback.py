"""The zips in which Canvas and Moodle take feedback back, named by their makers' rules."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from grader.decoding import read_given
from grader.errors import UserError
from grader.export.archives import packed_as, zipped
from grader.export.history import History
from grader.export.notices import Notice, Notices
from grader.files import sha256
from grader.report.model import Report
from grader.report.plain import plain_feedback
from grader.results.folder import feedback_name
from grader.results.standing import Results
from grader.submission import Attachment, Submission
from grader.submissions.roster.class_list import member_key

_PAGE = "feedback.html"
_TEXT_SUFFIXES = (".txt", ".md", ".java", ".py", ".csv")
"""Those that open in a browser or a plain editor come first."""
ADVICE = {
    "canvas": "Upload it under Re-Upload Submissions. Each upload adds a comment, so next "
    "time leave out what an earlier zip had.",
    "moodle": "Import the grading worksheet first, as this zip changes each grade's time. Then "
    "choose Upload multiple feedback files in a zip.",
}


@dataclass(frozen=True)
class _Address:
    """An upload in the LMS, to which feedback can be attached."""

    label: str
    name: str | None
    id: str | None
    attachments: Sequence[Attachment]
    member: str = ""


def export_feedback(
    results: Results, lms: str, target: Path, *, only_new: bool
) -> tuple[bool, list[str]]:
    """The feedback files must be up to date. Says whether it wrote a zip, and what to show."""
    folder, notices = results.folder, Notices()
    history = History.load(folder)
    files: dict[str, bytes] = {}
    is_download = False
    for student, record in results.manifest.students.items():
        if record.work.lms != lms:
            notices.add(Notice.NOT_DOWNLOADED, student)
            continue
        is_download = True
        own = {each["member"] for each in results.brief(student).get("member_grades", ())}
        for address in _addresses(record.work, own, notices):
            report = results.report(student, address.member)
            if report["pending"]:
                notices.add(Notice.UNFINISHED, address.label)
                continue
            page = read_given(folder.feedback(feedback_name(student, address.member)))
            file = (
                _for_canvas(address, report, page)
                if lms == "canvas"
                else _for_moodle(address, page)
            )
            if file is None:
                uploads = ", ".join(each.name for each in address.attachments)
                notice = Notice.NO_ATTACHMENT if address.id else Notice.NO_ID
                notices.add(notice, address.label, uploads)
                continue
            name, data = file
            cell = f"feedback/{lms}/{address.id}"
            if not (only_new and history.latest(cell) == sha256(page)):
                files[name] = data
            history.record(cell, sha256(page), "")
    if not is_download:
        raise UserError(
            f"{folder.path} was not graded from a {lms.title()} download, whose ids this zip "
            "needs. Run `grader grade` on that download, or hand out the feedback folder's files."
        )
    if not files:
        return False, [
            "There is no feedback to return, so nothing was written.",
            *notices.paragraphs(),
        ]
    history.write(folder, target, zipped(files))
    count = f"{len(files)} feedback file{'s' * (len(files) > 1)}"
    return True, [f"Wrote {target}: {count}. {ADVICE[lms]}", *notices.paragraphs()]


def _addresses(work: Submission, own: Collection[str], notices: Notices) -> Iterator[_Address]:
    """An LMS's own group has one for all. In any other team, each member needs an upload.

    `own` are the members whose feedback differs from their team's.
    """
    is_one = len(work.members) < 2 or not any(each.own_id for each in work.members)
    if is_one:
        yield _Address(work.student, work.name, work.lms_id, work.attachments)
    for each in work.members:
        member = member_key(each) if member_key(each) in own else ""
        label = f"{each.name or member_key(each)}, of {work.student}"
        if each.own_id and not is_one:
            yield _Address(label, each.name, each.own_id, each.attachments, member)
        elif member or not is_one:
            notices.add(Notice.NO_UPLOAD, label)


def _for_moodle(address: _Address, page: bytes) -> tuple[str, bytes] | None:
    """Moodle splits the name at its underscores, and skips one that starts with `.` or `~`."""
    name = " ".join(re.findall(r"[^\W_]+", address.name or "")) or "Participant"
    return (f"{name}_{address.id}_assignsubmission_file_/{_PAGE}", page) if address.id else None


def _for_canvas(address: _Address, report: Report, page: bytes) -> tuple[str, bytes] | None:
    """Canvas shows the file under the name of the student's own, so it must be of that kind."""
    by_suffix = {PurePosixPath(each.name.lower()).suffix: each for each in address.attachments}
    prefix = "anon_" if report["identity"].get("anonymous") else ""

    def named(suffix: str) -> str:
        return f"{prefix}{address.id}_{by_suffix[suffix].id}_feedback{suffix}"

    for suffix in by_suffix:
        if data := page if suffix in (".html", ".htm") else packed_as(suffix, _PAGE, page):
            return named(suffix), data
    for suffix in (*_TEXT_SUFFIXES, ""):
        if suffix in by_suffix:
            return named(suffix), plain_feedback(report).encode()
    return None
