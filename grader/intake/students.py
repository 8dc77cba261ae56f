"""Sorts the top level of a class into students, each with every version of their work."""

import re
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from functools import partial

from grader.intake import lms, vcs
from grader.intake.collector import Container, loose, source_names
from grader.intake.hand_ins import HandIn
from grader.intake.limits import Refusal
from grader.intake.sections import Section
from grader.intake.tree import Folder, Node, has_source, is_container, stem
from grader.intake.vcs.command import CommandFailed
from grader.submission import Question, Submission

HISTORIES_AT_ONCE = 4
_SEVERAL = Question(
    "identity", "The folders in this one may be several students' work. It was graded as one."
)


@dataclass(frozen=True)
class Student:
    header: Submission
    """Its `student` may still equal another's."""
    hand_ins: Sequence[HandIn]
    """Oldest first, and never empty."""
    notice: str | None = None
    branches: Mapping[str, Sequence[datetime]] = field(default_factory=dict)
    """When work was committed that only another branch has."""

    def asking(self, question: Question) -> "Student":
        header = replace(self.header, questions=(*self.header.questions, question))
        return replace(self, header=header)

    @property
    def has_history(self) -> bool:
        return not self.header.lms and self.hand_ins[0].label is not None


def sort_out(section: Section, zone: tzinfo, use_history: bool) -> tuple[list[Student], list[str]]:
    """The students, and the names of what belongs to none of them."""
    level = section.level
    by_person: dict[lms.Sender, list[lms.DownloadPart]] = {}
    for part in level.parts:
        if part.person:
            by_person.setdefault(part.person, []).append(part)
    students = [_from_lms(person, parts, zone) for person, parts in by_person.items()]

    claimed = {part.node.name for part in level.parts}
    own: list[Node] = []
    strays = list(level.passed)
    for node in level.nodes:
        if node.name not in claimed:
            (own if _is_student(node, in_download=bool(claimed)) else strays).append(node)
    with ThreadPoolExecutor(HISTORIES_AT_ONCE) as pool:
        found = pool.map(partial(_from_container, use_history=use_history), own)
        for node, student in zip(own, found, strict=True):
            students.append(student.asking(_SEVERAL) if node.name in section.crowded else student)
    prefix = f"{section.name}/" if section.name else ""
    return (
        [replace(each, header=replace(each.header, section=section.name)) for each in students],
        sorted(prefix + node.name + "/" * isinstance(node, Folder) for node in strays),
    )


def _is_student(node: Node, in_download: bool) -> bool:
    if not is_container(node) or node.name == ".." or _is_earlier_results(node):
        return False
    # A TA may add work that came by e-mail to a download.
    return not in_download or bool(source_names(node))


def _is_earlier_results(node: Node) -> bool:
    try:
        inside = node.children() if isinstance(node, Folder) else []
    except OSError:
        return False
    return {"grades.csv", "reports"} <= {child.name for child in inside} and not has_source(inside)


def _from_lms(person: lms.Sender, parts: Sequence[lms.DownloadPart], zone: tzinfo) -> Student:
    attempts: dict[datetime | None, list[Node]] = {}
    for part in parts:
        time = part.time.replace(tzinfo=part.time.tzinfo or zone) if part.time else None
        attempts.setdefault(time, []).extend(part.files)
    # An attempt with only a comment must not displace one with files.
    times = [time for time, files in attempts.items() if files] or list(attempts)
    times.sort(key=lambda time: time.timestamp() if time else 0)
    hand_ins = [HandIn(loose(attempts[time]), None, time, attempts[time]) for time in times]
    # The id is always there, so that a namesake who hands in later renames nobody.
    slug = re.sub(r"[^\w-]+", "-", (person.name or "").lower()).strip("-")[:40]
    header = Submission(
        "_".join(dict.fromkeys(filter(None, (slug, person.lms_id)))),
        {},
        name=person.name,
        lms_id=person.lms_id,
        lms=person.lms,
        anonymous=person.anonymous,
        attachments=tuple(part.attachment for part in parts if part.attachment),
        team=person.team,
        late=any(part.late for part in parts),
        questions=tuple(dict.fromkeys(part.doubt for part in parts if part.doubt)),
    )
    return Student(header, hand_ins)


def _from_container(node: Node, use_history: bool) -> Student:
    as_it_is = Student(Submission(stem(node), {}, folder=stem(node)), [HandIn(Container(node))])
    try:
        repository = vcs.find(node) or vcs.share_of_checkout(node)
    except OSError:
        return as_it_is  # Loading it gives the refusal.
    if repository is None:
        return as_it_is
    if not (use_history or repository.bare):
        with suppress(Refusal):
            return replace(as_it_is, branches=repository.branches(newer_than_head=True))
        return as_it_is
    if repository.path is None:
        return _without_history(as_it_is, "It is inside an archive: unpack the class first.")
    try:
        hand_ins = repository.read_history(repository.path, repository.prefix)
        branches = repository.branches()
    except Refusal as problem:
        detail = problem.complaint if isinstance(problem, CommandFailed) else str(problem)
        unknown = Question("late", "The history cannot be read, so the time is not known.")
        held = replace(as_it_is.header, questions=(unknown,) * use_history)
        return _without_history(replace(as_it_is, header=held), detail)
    if not hand_ins:
        return _without_history(as_it_is, "It has no commits.")
    name = stem(node).removesuffix(".git") if repository.bare else stem(node)
    return Student(Submission(name, {}, folder=name), hand_ins, branches=branches)


def _without_history(student: Student, reason: str) -> Student:
    note = "The repository's history could not be read, so the files are graded as they are."
    return replace(
        student, header=replace(student.header, notes=(note,)), notice=f"{note} {reason}"
    )
