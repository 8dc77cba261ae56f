"""Posting the grades from the page, with the code of `grader export`."""

from pathlib import Path

from flask import Blueprint, abort, redirect, request, send_file, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from grader.errors import UserError
from grader.export.canvas import WhichColumn, is_canvas, read_canvas
from grader.export.feedback import ADVICE, export_feedback
from grader.export.filling import Choices, Filling, fill_gradebook
from grader.export.freshness import refuse_outdated
from grader.export.late_days import export_late_days
from grader.export.moodle import read_moodle
from grader.files import write_atomically
from grader.results.standing import Results
from grader.submissions.intake.names import safe_file_name
from grader.web.app import now, page, server

posting = Blueprint("posting", __name__)


@posting.get("/post")
def post() -> str:
    results = now().results
    filling, columns, problem = None, [], ""
    try:
        refuse_outdated(results)
        filling = _filling(results, request.args) if "book" in request.args else None
    except WhichColumn as question:
        columns = question.titles
    except UserError as refusal:
        problem = str(refusal).replace(f"{_uploads(results)}/", "")
    sources = {each.work.lms for each in results.manifest.students.values()}
    return page(
        "post.html",
        chosen=request.args,
        filling=filling,
        columns=columns,
        problem=problem,
        downloads=[lms for lms in ADVICE if lms in sources],
        feedback_advice=ADVICE,
    )


@posting.post("/post/upload")
def upload() -> Response:
    if not (book := request.files.get("book")):
        raise UserError("Choose the gradebook's file.")
    path = _uploads(now().results) / safe_file_name(book.filename or "gradebook")
    path.unlink(missing_ok=True)  # An equal download is a new one too, as its time shows.
    write_atomically(path, book.read())
    return redirect(url_for("posting.post", book=path.name), 303)


@posting.post("/post/import")
def import_file() -> Response:
    refuse_outdated(results := now().results)
    filling = _filling(results, request.form)
    if request.form.get("shown") != filling.digest:
        raise UserError("The grades have changed since they were shown. Go back, and reload.")
    filling.write(target := results.folder.path / f"{filling.book.lms}-import.csv")
    return _download(target)


@posting.post("/post/feedback/<any(canvas, moodle):lms>")
def feedback_zip(lms: str) -> Response:
    refuse_outdated(now().results)
    live = server().live
    live.publish()
    if live.obstacle:
        raise UserError(live.obstacle)
    target = now().results.folder.path / f"{lms}-feedback.zip"
    only_new = "only_new" in request.form
    is_written, said = export_feedback(live.now().results, lms, target, only_new=only_new)
    if not is_written:
        raise UserError("\n".join(said))
    return _download(target)


@posting.post("/post/late-days")
def late_days() -> Response:
    refuse_outdated(results := now().results)
    export_late_days(results, target := results.folder.path / "late-days.csv")
    return _download(target)


def _uploads(results: Results) -> Path:
    return results.folder.state / "gradebooks"


def _filling(results: Results, chosen: "MultiDict[str, str]") -> Filling:
    path = _uploads(results) / safe_file_name(chosen["book"])
    if not path.is_file():
        abort(404)
    points = chosen.get("points", type=float)
    if points is not None and not 0 < points < float("inf"):
        raise UserError("The maximum grade must be above 0.")
    if is_canvas(path):
        book = read_canvas(path, chosen.get("column") or None, points)
    else:
        book = read_moodle(path, points)
    choices = Choices(
        replace=chosen.getlist("replace"), assignment=chosen.get("assignment") or None
    )
    return fill_gradebook(results, book, choices)


def _download(path: Path) -> Response:
    return send_file(path.resolve(), as_attachment=True, conditional=False)
