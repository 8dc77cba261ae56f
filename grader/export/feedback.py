"""The zips in which Canvas and Moodle take feedback back, named by their makers' rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from grader.decoding import read_given
from grader.errors import UserError
from grader.export.archives import packed_as, zipped
from grader.export.history import History
from grader.export.notices import Notice, Notices
from grader.export.plain_feedback import plain_feedback
from grader.report.identity import Upload, member_name
from grader.report.model import Report
from grader.results import read_reports
from grader.results.files import sha256
from grader.results.folder import ResultsFolder

_PAGE = "feedback.html"
_TEXT_SUFFIXES = (".txt", ".md", ".java", ".py", ".csv")
"""Those that open in a browser or a plain editor come first."""
_ADVICE = {
    "canvas": "Upload it under Re-Upload Submissions. Each upload adds a comment, so give "
    "--only-new next time.",
    "moodle": "Import the grading worksheet first, as this zip changes each grade's time. Then "
    "choose Upload multiple feedback files in a zip.",
}


@dataclass(frozen=True)
class _Address:
    """An upload in the LMS, to which feedback can be attached."""

    label: str
    name: str | None
    id: str | None
    attachments: Sequence[Upload]


def export_feedback(results: Path, lms: str, target: Path, *, only_new: bool) -> list[str]:
    """Gives the paragraphs to show."""
    history, notices, folder = History.load(results), Notices(), ResultsFolder(results)
    files: dict[str, bytes] = {}
    is_download = False
    for report in read_reports(results):
        if report["identity"].get("lms") != lms:
            notices.add(Notice.NOT_DOWNLOADED, report["student"])
            continue
        is_download = True
        if report["pending"]:
            notices.add(Notice.UNFINISHED, report["student"])
            continue
        page = read_given(folder.feedback(report["student"]))
        for address in _addresses(report, notices):
            file = (
                _for_canvas(address, report, page)
                if lms == "canvas"
                else _for_moodle(address, page)
            )
            if file is None:
                uploads = ", ".join(each["name"] for each in address.attachments)
                notices.add(
                    Notice.NO_ATTACHMENT if address.id else Notice.NO_ID, address.label, uploads
                )
                continue
            name, data = file
            cell = f"feedback/{lms}/{address.id}"
            if not (only_new and history.latest(cell) == sha256(page)):
                files[name] = data
            history.record(cell, sha256(page), "")
    if not is_download:
        raise UserError(
            f"{results} was not graded from a {lms.title()} download, whose ids this zip needs. "
            "Run `grader grade` on that download, or hand out the files in its feedback folder."
        )
    if not files:
        return ["There is no feedback to return, so nothing was written.", *notices.paragraphs()]
    history.write(results, target, zipped(files))
    count = f"{len(files)} feedback file{'s' * (len(files) > 1)}"
    return [f"Wrote {target}: {count}. {_ADVICE[lms]}", *notices.paragraphs()]


def _addresses(report: Report, notices: Notices) -> Iterator[_Address]:
    """An LMS's own group has one for all. In any other team, each member needs an upload."""
    identity = report["identity"]
    members, student = identity.get("members", []), report["student"]
    if len(members) < 2 or not any(each["own_id"] for each in members):
        yield _Address(
            student, identity["name"], identity["lms_id"], identity.get("attachments", [])
        )
        return
    for each in members:
        label = f"{member_name(each)}, of {student}"
        if each["own_id"]:
            yield _Address(label, each["name"], each["own_id"], each["attachments"])
        else:
            notices.add(Notice.NO_UPLOAD, label)


def _for_moodle(address: _Address, page: bytes) -> tuple[str, bytes] | None:
    """Moodle splits the name at its underscores, and skips one that starts with `.` or `~`."""
    name = " ".join(re.findall(r"[^\W_]+", address.name or "")) or "Participant"
    return (f"{name}_{address.id}_assignsubmission_file_/{_PAGE}", page) if address.id else None


def _for_canvas(address: _Address, report: Report, page: bytes) -> tuple[str, bytes] | None:
    """Canvas shows the file under the name of the student's own, so it must be of that kind."""
    by_suffix = {PurePosixPath(each["name"].lower()).suffix: each for each in address.attachments}
    prefix = "anon_" if report["identity"].get("anonymous") else ""

    def named(suffix: str) -> str:
        return f"{prefix}{address.id}_{by_suffix[suffix]['id']}_feedback{suffix}"

    for suffix in by_suffix:
        if data := page if suffix in (".html", ".htm") else packed_as(suffix, _PAGE, page):
            return named(suffix), data
    for suffix in (*_TEXT_SUFFIXES, ""):
        if suffix in by_suffix:
            return named(suffix), plain_feedback(report).encode()
    return None
