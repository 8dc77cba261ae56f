"""Small models of what Canvas and Moodle do with an import file, from their documentation."""

import csv
import io
from dataclasses import dataclass, field


def rows_of(data: bytes | str) -> list[dict[str, str]]:
    text = data.decode("utf-8-sig") if isinstance(data, bytes) else data
    return list(csv.DictReader(io.StringIO(text, newline="")))


def as_csv(rows) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


@dataclass
class Canvas:
    grades: dict[str, str]
    """By user id."""
    groups: list[set[str]] = field(default_factory=list)
    grades_individually: bool = False
    column: str = "Project 3 (77)"

    def download(self) -> str:
        rows = ([f"student-{id}", id, "A", grade] for id, grade in self.grades.items())
        header = ["Student", "ID", "Section", self.column]
        return as_csv([header, ["    Points Possible", "", "", "10"], *rows])

    def upload(self, data: bytes) -> None:
        """A blank is a grade too, and each grade goes to the student's whole group."""
        assert not data.startswith(b"\xef\xbb\xbfLastName")
        live = dict(self.grades)
        for row in (row for row in rows_of(data) if row["ID"]):
            grade = row[self.column]
            if grade != live[row["ID"]] or not grade:
                groups = [] if self.grades_individually else self.groups
                members = next((each for each in groups if row["ID"] in each), {row["ID"]})
                self.grades.update(dict.fromkeys(members, grade))


@dataclass
class Moodle:
    grades: dict[str, str]
    """By participant id."""
    groups: dict[str, str] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)
    modified: dict[str, int] = field(default_factory=dict)
    notified: list[str] = field(default_factory=list)
    maximum: float = 10

    def download(self) -> str:
        header = [
            "Identifier",
            "Full name",
            *["Group"] * bool(self.groups),
            "Grade",
            "Maximum Grade",
        ]
        rows = [[*header, "Last modified (grade)", "Feedback comments"]]
        for id, grade in self.grades.items():
            group = [self.groups[id]] if self.groups else []
            row = [f"Participant {id}", f"student-{id}", *group, grade, self.maximum]
            rows.append([*row, self.modified.get(id, "-"), self.comments.get(id, "")])
        return as_csv(rows)

    def upload(self, data: bytes) -> None:
        """It skips a blank, a grade above the maximum, and a row that was graded since."""
        for row in rows_of(data):
            id, grade = row["Identifier"].split()[1], row["Grade"]
            is_current = row["Last modified (grade)"] == str(self.modified.get(id, "-"))
            if is_current and grade and float(grade) <= self.maximum and grade != self.grades[id]:
                self.grades[id], self.modified[id] = grade, self.modified.get(id, 0) + 1
            if row["Feedback comments"] != self.comments.get(id, ""):
                self.comments[id] = row["Feedback comments"]
                self.notified.append(id)
