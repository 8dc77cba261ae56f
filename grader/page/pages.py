"""A results folder's page, kept up to date one student at a time."""

from collections.abc import Callable, Sequence
from pathlib import Path

from grader.page.comparisons import read_comparisons
from grader.page.overview import Overview
from grader.page.rendering import environment
from grader.page.rows import Row
from grader.page.similarity import Fingerprints, Similarity, compare
from grader.page.student import StudentFiles
from grader.results import write_atomically


class Pages:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.rows: dict[str, Row] = {}
        self._fingerprints: dict[str, Sequence[int]] = {}
        self._similarity: dict[str, Similarity] | None = None
        for subfolder in ("page", "feedback"):
            (folder / subfolder).mkdir(parents=True, exist_ok=True)

    def add(self, row: Row, fingerprints: Sequence[int]) -> None:
        """A student whose `StudentFiles` are up to date."""
        student = row.student
        if fingerprints != self._fingerprints.get(student):
            self._fingerprints[student], self._similarity = fingerprints, None
        self.rows[student] = row

    @property
    def overview(self) -> Overview:
        return Overview(list(self.rows.values()))

    @property
    def similarity(self) -> dict[str, Similarity]:
        """By assignment."""
        if self._similarity is None:
            self._similarity = compare_class(self.folder, self.overview, self._fingerprints)
        return self._similarity

    def write_index(self, give_way: Callable[[], None] = lambda: None) -> None:
        """Also removes the files of students who have left. `give_way` is called all along."""
        values = {"overview": self.overview, "similarity": self.similarity, "folder": self.folder}
        pieces = []
        for piece in environment().get_template("index.html").generate(values):
            give_way()
            pieces.append(piece)
        write_atomically(self.folder / "index.html", "".join(pieces))
        # A file system that ignores case keeps a file's old spelling, so names alone cannot tell.
        present = {student.casefold(): student for student in self.rows}
        for files in StudentFiles.found_in(self.folder):
            give_way()
            namesake = present.get(files.student.casefold())
            if namesake is None or not files.same_as(StudentFiles(self.folder, namesake)):
                files.remove_if_ours()


def compare_class(
    folder: Path, overview: Overview, fingerprints: Fingerprints
) -> dict[str, Similarity]:
    starter, earlier = read_comparisons(folder)
    teams = {row.student: row.team for row in overview.rows if row.team}
    return {
        name: compare(
            {row.student: fingerprints[row.student] for row in cohort.rows}, starter, earlier, teams
        )
        for name, cohort in overview.cohorts.items()
    }
