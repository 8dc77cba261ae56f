"""Makes the cohort: a distinct name and one version for each student, and notices for the TA."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from grader.deadline import Deadline
from grader.submission import Question
from grader.submissions.intake import attempts, names, starters
from grader.submissions.intake.cohort import Cohort, Entry, Identify
from grader.submissions.intake.hand_ins import HandIn, days_late, due_for, extension_keys, readings
from grader.submissions.intake.layout import Level
from grader.submissions.intake.sections import sections_of
from grader.submissions.intake.students import HISTORIES_AT_ONCE, Student, sort_out
from grader.submissions.intake.tree import has_source, is_container

_ONLY_STARTER = Question("version", "The commits hold no source but the class's starter files.")


def enrol(level: Level, deadline: Deadline, cleanup: ExitStack, identify: Identify) -> Cohort:
    zone = ZoneInfo(deadline.timezone)
    use_history = bool(deadline.due or deadline.extensions)
    sections = list(sections_of(level, cleanup))
    sorted_out = [sort_out(section, zone, use_history) for section in sections]
    students = _without_starters([student for found, _ in sorted_out for student in found])
    entries = []
    notices = []
    named = list(_named(students))
    for student, header in zip(named, identify([each.header for each in named]), strict=True):
        entry, remarks = _decide(replace(student, header=header), deadline, zone)
        entries.append(entry)
        notices += [f"{entry.student}: {remark}" for remark in remarks]
    entries.sort(key=lambda entry: entry.student)
    zone_notice = _zone_notice([section.level for section in sections], deadline)
    notices = [*_class_notices(entries, deadline), *zone_notice, *sorted(notices)]
    strays = [stray for _, found in sorted_out for stray in found]
    return Cohort(tuple(entries), tuple(strays), tuple(notices))


def _without_starters(students: Sequence[Student]) -> list[Student]:
    shared = starters.shared_starts([each.hand_ins for each in students if each.has_history])

    def own(student: Student) -> Student:
        if not student.has_history:
            return student
        commits = starters.own_work(student.hand_ins, shared)
        return replace(student, hand_ins=commits) if commits else student.asking(_ONLY_STARTER)

    with ThreadPoolExecutor(HISTORIES_AT_ONCE) as pool:
        return list(pool.map(own, students))


def _named(students: Sequence[Student]) -> Iterator[Student]:
    """Two submissions of one name may be one person's, and only one of them can count."""
    wanted = [names.safe_file_name(student.header.student) for student in students]
    namesakes = Counter(map(names.fold, wanted))
    for student, name, given in zip(students, wanted, names.distinct(wanted), strict=True):
        named = replace(student, header=replace(student.header, student=given))
        doubt = Question("identity", f"Another submission is also called {name}.")
        yield named.asking(doubt) if namesakes[names.fold(name)] > 1 else named


def _decide(student: Student, deadline: Deadline, zone: tzinfo) -> tuple[Entry, list[str]]:
    header = student.header
    remarks = [student.notice] if student.notice else []
    due = due_for(deadline, header)
    hand_ins = attempts.joined(student.hand_ins, due) if header.lms else student.hand_ins
    picks = readings(hand_ins, due)
    chosen = picks[deadline.pick]
    remarks += [
        f'{_describe(chosen, zone)} is graded. pick = "{rule}" would take {_describe(other, zone)}.'
        for rule, other in picks.items()
        if other is not chosen
    ]

    late = header.late
    when = header.submitted_at or chosen.time
    if (days := days_late(deadline, replace(header, submitted_at=when))) is not None:
        late = days > 0
    elif late and extension_keys(deadline, header):
        late = False
        remarks.append("Marked late with no time, but has an extension, so is taken as on time.")

    later = hand_ins[hand_ins.index(chosen) + 1 :]
    notes = [f"Later work was not graded, up to {_describe(last, zone)}." for last in later[-1:]]
    questions = list(filter(None, [attempts.left_in_others(chosen, hand_ins)]))
    for branch, times in student.branches.items():
        if newer := [time for time in times if not chosen.time or time > chosen.time]:
            notes.append(f"The branch {branch} has work from {_local(max(newer), zone)}.")
        # Beside late work, even an older commit might have been on time.
        if any(not due or time <= due for time in (times if late else newer)):
            message = f"The branch {branch} has work that was not merged, and so not graded."
            questions.append(Question("version", message, about_more_work=not late))
    upload = chosen.upload
    header = replace(
        header,
        flattened=bool(header.lms) and (has_source(upload) or not any(map(is_container, upload))),
        submitted_at=when.astimezone(zone) if when else None,
        late=late,
        version=chosen.label,
        notes=(*header.notes, *notes),
        questions=(*header.questions, *questions),
    )
    return Entry(header, chosen.source), [*remarks, *notes]


def _local(time: datetime, zone: tzinfo) -> str:
    return f"{time.astimezone(zone):%Y-%m-%d %H:%M}"


def _describe(version: HandIn, zone: tzinfo) -> str:
    return f"{version.label} ({_local(version.time, zone)})" if version.time else f"{version.label}"


def _class_notices(entries: Sequence[Entry], deadline: Deadline) -> Iterator[str]:
    matches = Counter(key for entry in entries for key in extension_keys(deadline, entry.header))
    for key in deadline.extensions:
        if matches[key] == 0:
            yield f"The extension for {key} matches no student, name or LMS id in this class."
        elif matches[key] > 1:
            yield f"The extension for {key} goes to {matches[key]} students. Use an LMS id for one."
    untimed = sum(entry.header.submitted_at is None for entry in entries)
    if deadline.due and untimed and not deadline.times:
        yield (
            f"{untimed} of {len(entries)} submissions have no time, so the due date cannot show "
            "whether they are late. An LMS's own late mark still counts."
        )


def _zone_notice(levels: Sequence[Level], deadline: Deadline) -> Iterator[str]:
    is_zone_unset = deadline.timezone == "UTC" and deadline.due and deadline.due.utcoffset()
    times = [part.time for level in levels for part in level.parts if part.time]
    if is_zone_unset and any(time.tzinfo is None for time in times):
        yield "The download's times are read as UTC. If they are local, set deadline.timezone."
