"""The parts of the page, drawn on request."""

from collections.abc import Collection, Mapping
from pathlib import Path

from flask import abort

from grader.overrides import changes
from grader.overrides.rulings import AttachFix, Ruling
from grader.page.rendering import environment
from grader.page.student import listings_of, render_feedback, render_work
from grader.report.audience import as_graded
from grader.report.model import is_stale
from grader.review.editor import drafts_of
from grader.review.live import LiveClass

_CLASS_VIEWS = {
    "overview": "overview.html",
    "faults": "served_faults.html",
    "wordings": "served_wordings.html",
    "students": "served_students.html",
    "marking": "marking.html",
    "team": "team.html",
}
_EVENTS_SHOWN = 200
_COMMENTS_OFFERED = 200


def render(template: str, **values: object) -> str:
    return environment(Path(__file__).parent).get_template(template).render(values)


class Views:
    def __init__(self, live: LiveClass) -> None:
        self._live, self._desk = live, live.desk

    def page(self, by: str) -> str:
        live = self._live
        return self._render("served.html", revision=live.revision, folder=live.folder, by=by)

    def news(self, since: int) -> dict[str, object]:
        """What a tab that last heard of this revision needs, to be up to date."""
        revision, rows = self._live.revision, self._live.rows
        if since == revision:
            return {"revision": revision}
        changed = [rows[each] for each in self._desk.changed_since(since) if each in rows]
        return {
            "revision": revision,
            "size": len(rows),
            "navigation": self._render("served_navigation.html"),
            "rows": render("rows.html", rows=changed),
        }

    def of_class(self, view: str, opened: Collection[str]) -> str:
        """`opened` has the tags of the faults that the TA has open."""
        if view == "similar":
            return render("similar.html", similarity=self._live.similarity())
        if view == "history":
            events = self._desk.history()
            return self._render("history.html", events=events[-_EVENTS_SHOWN:], total=len(events))
        by_fault: dict[str, list[Ruling]] = {}
        for ruling in self._desk.rulings():
            if ruling.about == "fault":
                by_fault.setdefault(ruling.target, []).append(ruling)
        return self._render(_CLASS_VIEWS.get(view) or abort(404), by_fault=by_fault, opened=opened)

    def student(self, student: str, token: str) -> str:
        report = self._desk.report(student)
        return self._render(
            "served_detail.html",
            report=report,
            work=render_work(report, listings_of(report)),
            rulings=self._desk.rulings(student),
            events=self._desk.history(student),
            earlier_comments=changes.earlier_comments(self._desk)[:_COMMENTS_OFFERED],
            is_stale=is_stale(report),
            token=token,
        )

    def feedback(self, student: str) -> str:
        """Drawn afresh, since the file may still be waiting to be written."""
        report = self._desk.report(student)
        return render_feedback(report, render_work(report, listings_of(report)))

    def editor(self, student: str) -> str:
        report = self._desk.report(student)
        fix = next((e for e in self._desk.rulings(student) if isinstance(e, AttachFix)), None)
        edits: Mapping[str, str | None] = {}
        if fix and "fix" in report and report["fix"]["applied"]:
            edits = {each.path: each.text for each in fix.changes}
        drafts = drafts_of(self._desk.submission(student), report["sources"], edits)
        automatic = as_graded(self._desk.automatic(student))  # A TA's points would hide the errors.
        return render("editor.html", report=automatic, fix=fix, drafts=drafts)

    def _render(self, template: str, **values: object) -> str:
        return render(template, overview=self._live.overview, desk=self._desk, **values)
