"""What a TA is told about an export, as headings over lists of students."""

from enum import Enum


class Notice(Enum):
    CHANGED = "Changed since the last export"
    PENDING = "Not posted, as points are pending"
    OTHER_ASSIGNMENT = "Not posted, as the work is for another assignment"
    WITHDRAWN = "Blanked, as points are pending again; check that the import clears the grade"
    STILL_POSTED = "Pending again, but a blank clears nothing in Moodle; remove the grade there"
    KEPT = "Kept, as the grade was entered by other means"
    ZERO = "Kept at 0, which may be Canvas's own score for missing work"
    LOWERED = "Kept below our grade for late work, which may be Canvas's own late deduction"
    COMMENT = "Kept with a person's comment, in place of ours"
    EXEMPT = "Kept, as the student is excused or the grade is locked"
    UNASSIGNED = "Not posted, as Canvas has not assigned this work to the student (N/A)"
    CAPPED = "Given the maximum, as Moodle skips a grade above it"
    LATE = "Already cut for lateness; switch off Canvas's late policy, or it cuts them again"
    OWN_GRADE = (
        "Not the team's grade; in a group assignment, have Canvas grade members individually"
    )
    ZERO_SKIPPED = "Given 0, which Moodle may skip where there are several markers; check them"
    UNSURE = "Not posted, as it is not clear whose work it is"
    NO_ROW = "Graded, but not in the gradebook"
    NO_REPORT = "In the gradebook, but not graded; left as they are"
    UNFINISHED = "Left out, as points are pending"
    NOT_DOWNLOADED = "No file, as the work was not in this LMS's download"
    NO_UPLOAD = "No file, as a teammate handed in the work; hand it over from the feedback folder"
    NO_ID = "No file, as Moodle's default group has no id"
    NO_ATTACHMENT = "No file, as Canvas would show it as a kind of file that it cannot be"


class Notices:
    def __init__(self) -> None:
        self._students: dict[Notice, list[str]] = {notice: [] for notice in Notice}

    def add(self, notice: Notice, student: str, detail: str = "") -> None:
        self._students[notice].append(f"{student}: {detail}" if detail else student)

    def lists(self) -> dict[str, list[str]]:
        """By heading."""
        return {notice.value: students for notice, students in self._students.items() if students}

    def paragraphs(self) -> list[str]:
        return ["\n  ".join([f"{title}:", *students]) for title, students in self.lists().items()]
