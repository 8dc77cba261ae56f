"""Makes the cohort: a distinct name and one version for each student, and notices for the TA."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import tzinfo
from zoneinfo import ZoneInfo

from grader.deadline import Deadline
from grader.intake import names
from grader.intake.cohort import Cohort, Entry
from grader.intake.hand_ins import HandIn, due_for, extension_keys, readings
from grader.intake.layout import Level
from grader.intake.students import Student, sort_out
from grader.intake.tree import Node, has_source, is_container


def enrol(level: Level, deadline: Deadline) -> Cohort:
    zone = ZoneInfo(deadline.timezone)
    students, strays = sort_out(level, zone, use_history=bool(deadline.due or deadline.extensions))
    wanted = [names.safe_file_name(student.header.student) for student in students]
    entries = []
    notices = []
    for student, name, given in zip(students, wanted, names.distinct(wanted), strict=True):
        named = replace(student, header=replace(student.header, student=given))
        entry, remarks = _decide(named, deadline, zone)
        if given != name:
            remarks.append(f"Another submission is also called {name}. Each is graded by itself.")
        entries.append(entry)
        notices += [f"{given}: {remark}" for remark in remarks]
    entries.sort(key=lambda entry: entry.student)
    notices = [*_class_notices(entries, deadline), *_zone_notice(level, deadline), *sorted(notices)]
    return Cohort(tuple(entries), tuple(strays), tuple(notices))


def _decide(student: Student, deadline: Deadline, zone: tzinfo) -> tuple[Entry, list[str]]:
    header = student.header
    remarks = [student.notice] if student.notice else []
    due = due_for(deadline, header)
    picks = readings(student.hand_ins, due)
    chosen = picks[deadline.pick]
    remarks += [
        f'{_describe(chosen, zone)} is graded. pick = "{rule}" would take {_describe(other, zone)}.'
        for rule, other in picks.items()
        if other is not chosen
    ]

    late = header.late
    if chosen.time and due:
        late = chosen.time.timestamp() > due.timestamp()
    elif late and extension_keys(deadline, header):
        late = False
        remarks.append("Marked late with no time, but has an extension, so is taken as on time.")

    upload: Sequence[Node] = ()
    if student.uploads:
        upload = student.uploads[student.hand_ins.index(chosen)]
        remarks += _left_in_other_attempts(upload, student.uploads)
    header = replace(
        header,
        flattened=bool(student.uploads)
        and (has_source(upload) or not any(map(is_container, upload))),
        submitted_at=chosen.time.astimezone(zone) if chosen.time else None,
        late=late,
        version=chosen.label,
    )
    return Entry(header, chosen.source), remarks


def _describe(version: HandIn, zone: tzinfo) -> str:
    when = f" ({version.time.astimezone(zone):%Y-%m-%d %H:%M})" if version.time else ""
    return f"{version.label}{when}"


def _left_in_other_attempts(upload: Sequence[Node], uploads: Sequence[Sequence[Node]]) -> list[str]:
    """Some students upload one file at a time, and each counts as an attempt."""
    if any(map(is_container, upload)):
        return []
    elsewhere = {
        node.name
        for other in uploads
        for node in other
        if is_container(node) or names.is_source(node.name)
    }
    missing = ", ".join(sorted(elsewhere - {node.name for node in upload}))
    return [f"The graded attempt lacks {missing}, which another attempt has."] if missing else []


def _class_notices(entries: Sequence[Entry], deadline: Deadline) -> Iterator[str]:
    matches = Counter(key for entry in entries for key in extension_keys(deadline, entry.header))
    for key in deadline.extensions:
        if matches[key] == 0:
            yield f"The extension for {key} matches no student, name or LMS id in this class."
        elif matches[key] > 1:
            yield f"The extension for {key} goes to {matches[key]} students. Use an LMS id for one."
    untimed = sum(entry.header.submitted_at is None for entry in entries)
    if deadline.due and untimed:
        yield (
            f"{untimed} of {len(entries)} submissions have no time, so the due date cannot show "
            "whether they are late. An LMS's own late mark still counts."
        )


def _zone_notice(level: Level, deadline: Deadline) -> Iterator[str]:
    is_zone_unset = deadline.timezone == "UTC" and deadline.due and deadline.due.utcoffset()
    if is_zone_unset and any(part.time and not part.time.tzinfo for part in level.parts):
        yield "The download's times are read as UTC. If they are local, set deadline.timezone."
