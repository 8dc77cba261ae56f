"""Brings a results folder of version 1 or 2 to today's format, with the same results."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from grader.errors import UserError
from grader.files import sha256, short, write_atomically
from grader.report.model import SCHEMA_VERSION
from grader.results.folder import ResultsFolder
from grader.results.importer import message_groups, typed
from grader.results.manifest import Manifest, Request, StoredHandIn, StoredStudent, write_record
from grader.results.privacy import restrict
from grader.results.published import Published, Standing
from grader.results.rows import Score
from grader.results.store import Store, StoredResult, key_for
from grader.submission import Submission

_UNGUIDED = sha256(b'{"changes": [], "hints": {"entry": null, "keys": {}}}')
_IDENTITY = ("name", "lms_id", "submitted_at", "late", "version", "lms", "anonymous")
_MORE_IDENTITY = ("attachments", "team", "section", "members")


def is_old(folder: ResultsFolder) -> bool:
    if not folder.manifest.is_file():
        return False
    try:
        with folder.manifest.open("rb") as file:
            return file.read(14).startswith((b'{"version": 2,', b'{"version": 1,', b'{"finished"'))
    except PermissionError:
        raise UserError(f"{folder.path} belongs to another account.") from None


def upgrade(folder: ResultsFolder) -> None:
    """The old record goes last, so an upgrade that is killed simply starts again."""
    try:
        old = json.loads(folder.manifest.read_bytes())
    except ValueError:
        raise UserError(f"Cannot read {folder.manifest}: it is damaged.") from None
    typed.check_files(folder)
    names = old.get("students", old["reports"])
    stored = {name: found for name in names if (found := _stored(folder, name))}
    if old.get("version", 1) == 1:
        message_groups.record(folder, {name: report for name, (_, report) in stored.items()})
    students = {name: _student(folder, old, name, *each) for name, each in stored.items()}
    request = _request(folder, old["request"])
    if not old["finished"] or len(students) < len(names):
        write_record(folder.unfinished, request)
    _claim_files(folder, old)
    scores = {name: _score(text) for name, text in old["scores"].items() if name in students}
    percents = {name: late["percent"] for name, late in old["late"].items()}
    standings = {s: Standing(e, students[s].counts, percents.get(s, 0)) for s, e in scores.items()}
    Published(standings).write(folder)
    typed.note_upgrade(folder, old["first_seen"].values())
    by_id = {each.work.lms_id: name for name, each in students.items()}
    former = {name: by_id.get(id, name) for name, id in old.get("lms_ids", {}).items()}
    manifest = msgspec.convert(
        {key: old[key] for key in ("human", "free_days", "fingerprint", "course") if key in old},
        Manifest,
    )
    manifest = replace(manifest, request=request, students=students, former_names=former)
    if students:
        write_record(folder.manifest, manifest)
    else:
        folder.manifest.unlink()
    shutil.rmtree(folder.state / "automatic", ignore_errors=True)
    _remove_static_page(folder)
    restrict(folder, None)


def _stored(folder: ResultsFolder, student: str) -> tuple[dict[str, Any], Any] | None:
    """The stamp and the report, unless they are damaged."""
    try:
        checksum, stored = (
            (folder.state / "automatic" / f"{student}.txt").read_bytes().split(b" ", 1)
        )
        stamp, report = map(json.loads, stored.split(b"\n", 1))
    except (OSError, ValueError):
        return None
    return (stamp, report) if checksum.decode() == sha256(stored) else None


def _student(
    folder: ResultsFolder, old: dict[str, Any], name: str, stamp: dict[str, Any], report: Any
) -> StoredStudent:
    if report["schema_version"] == 1:
        report["step"] = 0.01
        for criterion in report["criteria"]:
            message_groups.add_parts(report["assignment"], criterion)
    report["schema_version"] = SCHEMA_VERSION
    key, id = key_for(name, stamp), short(stamp["submission"] or "unread")
    guided_by = "" if stamp["help"] == _UNGUIDED else stamp["help"]
    is_searched = (stamp["key"] or "").endswith("+causes")
    Store(folder).put(key, StoredResult(report, guided_by, stamp["fix"], is_searched=is_searched))
    identity = {k: v for k, v in report["identity"].items() if k in (*_IDENTITY, *_MORE_IDENTITY)}
    work = msgspec.convert({"student": name, "files": {}, **identity}, Submission)
    if (late := old["late"].get(name)) and "after the cut-off" in late["reason"]:
        late["cut_off"] = True
    return StoredStudent(
        (StoredHandIn(id, work, key, late, has_files=False),), latest=id, counts=id
    )


def _request(folder: ResultsFolder, old: dict[str, Any]) -> Request:
    """It did not say where the results were. They were most likely beside the course file."""
    request = Request(**old)
    beside = Path(request.course or request.path).absolute().parent
    if request.course and not (folder.path.resolve().parent / Path(request.course).name).exists():
        return replace(request, out=str(folder.path.resolve()))
    return replace(request, out=str(beside / folder.path.resolve().name))


def _claim_files(folder: ResultsFolder, old: dict[str, Any]) -> None:
    digests = {folder.path / name: digest for name, digest in old["summaries"].items()}
    digests |= {folder.feedback(name): old.get("feedback", {}).get(name) for name in old["reports"]}
    for path, digest in digests.items():
        if not digest and path.is_file():
            # Without a hash there is no telling whether a person has edited it, so it is kept.
            digest = sha256(data := path.read_bytes())
            write_atomically(folder.state / "feedback-0.1.0" / path.name, data)
        if digest:
            folder.claim(digest)


def _score(words: str) -> Score:
    earned, pending, *_ = (*map(float, re.findall(r"[\d.]+", words)), 0)
    return Score(earned, 0, pending)


def _remove_static_page(folder: ResultsFolder) -> None:
    for path in sorted((folder.path / "page").rglob("*"), reverse=True):
        if path.is_file() and path.read_bytes().startswith(b"//grader-page"):
            path.unlink()
    for path in (*sorted((folder.path / "page").rglob("*"), reverse=True), folder.path / "page"):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
