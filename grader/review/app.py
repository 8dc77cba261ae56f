"""The server's addresses. Only a POST to `/decide` changes anything."""

from flask import Flask, Response, abort, request, send_from_directory
from werkzeug.exceptions import HTTPException

from grader.errors import UserError
from grader.overrides.change import Change, Contradiction
from grader.review.access import Access, keep_private
from grader.review.causes import CauseSearch
from grader.review.forms import DECISIONS, Form, change_from
from grader.review.live import LiveClass
from grader.review.views import Views, render
from grader.review.writer import Writer

_MOST_BYTES = 16_000_000
_MOST_FIELDS = 20_000


def create_app(
    live: LiveClass, writer: Writer, causes: CauseSearch, access: Access, by: str
) -> Flask:
    """`by` signs the decisions of a tab in which nobody has given a name."""
    app, desk, views = Flask(__name__, static_folder=None), live.desk, Views(live)
    app.config.update(
        MAX_CONTENT_LENGTH=_MOST_BYTES,
        MAX_FORM_MEMORY_SIZE=_MOST_BYTES,
        MAX_FORM_PARTS=_MOST_FIELDS,
    )
    app.before_request(access.check)
    app.before_request(writer.request_begins)
    app.before_request(live.catch_up)
    app.after_request(keep_private)
    app.teardown_request(lambda _: writer.request_ends())

    @app.errorhandler(UserError)
    def refuse(problem: UserError) -> Response:
        return Response(str(problem), 400, mimetype="text/plain")

    @app.errorhandler(Contradiction)
    def offer_to_replace(problem: Contradiction) -> Response:
        return Response(problem.dispute, 409, mimetype="text/plain")

    @app.errorhandler(HTTPException)
    def fail(problem: HTTPException) -> Response:
        return Response(problem.description, problem.code, mimetype="text/plain")

    @app.get("/")
    def page() -> str:
        return views.page(by)

    @app.get("/news")
    def news() -> dict[str, object]:
        status = writer.status or causes.status
        return {**views.news(request.args.get("since", 0, int)), "status": status}

    @app.get("/view/<view>")
    def class_view(view: str) -> str:
        return views.of_class(view, request.args.get("opened", "").splitlines())

    @app.get("/student/<name>")
    def student(name: str) -> str:
        causes.in_view = student = desk.student(name)
        return views.student(student, access.token)

    @app.get("/fix/<name>")
    def editor(name: str) -> str:
        return views.editor(desk.student(name))

    @app.get("/feedback/<name>.html")
    def feedback(name: str) -> str:
        return views.feedback(desk.student(name))

    @app.get("/page/<path:name>.js")
    def script(name: str) -> Response:
        return send_from_directory(live.folder.resolve() / "page", f"{name}.js")

    def posted(kind: str, reason: str = "") -> Change:
        if kind not in DECISIONS:
            abort(404)
        return change_from(kind, Form(desk, request.form, request.files), reason)

    def author() -> str:
        return request.form.get("by", "").strip() or by

    @app.post("/preview/<kind>")
    def preview(kind: str) -> str:
        change = posted(kind, reason="Not written yet.")
        if kind == "fix":
            trial = desk.trial(change, desk.student(request.form["student"]))
            if trial["criteria"][0]["status"] == "failed":
                return render("errors.html", report=trial)
        return render("preview.html", shifts=desk.preview(change, author()))

    @app.post("/decide/<kind>")
    def decide(kind: str) -> str:
        with desk.editing():
            if not (change := posted(kind)):
                raise UserError("There is nothing to save.")
            shifts = desk.apply(change, author())
            event = desk.history()[-1]
        return render("saved.html", shifts=shifts, event=event)

    return app
