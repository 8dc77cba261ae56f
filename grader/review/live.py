"""The class as the page shows it, kept in step with the results folder."""

import threading
from collections.abc import Sequence

from grader.batch.desk import Desk
from grader.page.overview import Overview
from grader.page.pages import compare_class
from grader.page.rows import Row, row_of
from grader.page.similarity import Similarity
from grader.page.student import StudentFiles


class LiveClass:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.folder = desk, desk.results.path
        self.revision = 0
        self.rows: dict[str, Row] = {}
        self.overview = Overview(())
        self._lock = threading.Lock()
        self._compared: tuple[dict[str, Sequence[int]], dict[str, Similarity]] = ({}, {})

    def catch_up(self) -> None:
        """With this server's decisions, and with whatever a command has done meanwhile."""
        with self._lock:
            self.desk.refresh()
            if (revision := self.desk.revision) == self.revision:
                return
            changed = self.desk.changed_since(self.revision)
            self.rows = {
                student: self.rows[student]
                if student in self.rows and student not in changed
                else row_of(self.desk.outline(student))
                for student in self.desk.students
            }
            self.overview, self.revision = Overview(list(self.rows.values())), revision

    def similarity(self) -> dict[str, Similarity]:
        overview = self.overview
        files = (StudentFiles(self.folder, row.student) for row in overview.rows)
        fingerprints = {each.student: each.fingerprints() for each in files}
        if fingerprints != self._compared[0]:
            self._compared = fingerprints, compare_class(self.folder, overview, fingerprints)
        return self._compared[1]
