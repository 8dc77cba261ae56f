"""The server: what every request needs, and the addresses that change something."""

from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from time import monotonic
from typing import Any, cast
from urllib.parse import parse_qsl, urlencode, urlsplit

from flask import Blueprint, Flask, abort, current_app, g, redirect, request, url_for
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from grader.batch import deciding
from grader.decisions.events import author
from grader.decisions.inputs import inputs_of
from grader.decisions.kinds import KINDS
from grader.errors import MachineError, UserError
from grader.results.changes import Contradiction
from grader.web.access import Access, Preferences, keep_private
from grader.web.forms import ACTIONS, Form, change_from
from grader.web.lists import Lists
from grader.web.live import Live, Snapshot
from grader.web.rendering import render
from grader.web.steps import next_step

_MOST_BYTES = 25_000_000
_MOST_FIELDS = 20_000

decisions = Blueprint("decisions", __name__)


@dataclass
class Server:
    live: Live
    access: Access
    preferences: Preferences
    by: str
    """Signs the decisions of a browser in which nobody has given a name."""
    lists: Lists = field(default_factory=Lists)
    remarks: dict[str, list[str]] = field(default_factory=dict)
    """By event, what to show once it is saved."""


def create_app(state: Server, *views: Blueprint) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(
        MAX_CONTENT_LENGTH=_MOST_BYTES,
        MAX_FORM_MEMORY_SIZE=_MOST_BYTES,
        MAX_FORM_PARTS=_MOST_FIELDS,
    )
    app.extensions["grader"] = state
    app.before_request(state.access.check)
    app.after_request(keep_private)
    app.url_defaults(lambda _, values: values.update(token=state.access.token))
    for each in (decisions, *views):
        app.register_blueprint(each)

    @app.errorhandler(UserError)
    @app.errorhandler(MachineError)
    def refuse(problem: Exception) -> tuple[str, int]:
        theirs = problem.theirs if isinstance(problem, Contradiction) else ()
        values = {"problem": problem, "theirs": theirs, "request": request}
        return render(
            "refused.html", **values, home=url_for("views.overview")
        ), 409 if theirs else 400

    @app.errorhandler(HTTPException)
    def fail(problem: HTTPException) -> Response:
        return Response(problem.description, problem.code, mimetype="text/plain")

    return app


def server() -> Server:
    return cast(Server, current_app.extensions["grader"])


def now() -> Snapshot:
    if "moment" not in g:
        server().live.last_request = monotonic()
        g.moment = server().live.now()
    return cast(Snapshot, g.moment)


def ta() -> str:
    return request.cookies.get(server().access.name_cookie) or server().by


def page(template: str, **values: Any) -> str:
    """With what every view of `frame.html` has."""
    moment, state = now(), server()
    saved = request.args.get("saved", "")
    return render(
        template,
        results=moment.results,
        overview=moment.overview,
        live=state.live,
        ta=ta(),
        token=state.access.token,
        drafts_key=state.preferences.key,
        url=url_for,
        here=_with_saved(request.full_path, ""),
        view=request.endpoint,
        kinds=KINDS,
        inputs_of=inputs_of,
        step=next_step(moment, ta()),
        saved=saved and moment.results.decisions.events.get(saved, "nothing"),
        remarks=state.remarks.get(saved, ()),
        **{"saw": None, **values},
    )


def go_back(saved: str = "") -> Response:
    """To the page that the form was on."""
    back = request.form.get("back", "")
    is_ours = back.startswith("/") and not back.startswith(("//", "/\\"))
    address = _with_saved(back if is_ours else url_for("views.overview"), saved)
    if request.headers.get("Prefer") == "return=minimal":  # The script is about to go there.
        return Response(status=204, headers={"Location": address})
    return redirect(address, 303)


def _with_saved(address: str, saved: str) -> str:
    parts = urlsplit(address)
    query = [(name, value) for name, value in parse_qsl(parts.query) if name != "saved"]
    return parts._replace(query=urlencode([*query, *[("saved", saved)] * bool(saved)])).geturl()


def _form(action: str) -> Form:
    if action not in ACTIONS:
        abort(404)
    server().live.last_request = monotonic()
    return Form(server().live.now().results, ta(), request.form, request.files)


@decisions.post("/preview/<action>")
def preview(action: str) -> str:
    form = _form(action)
    change = replace(change_from(action, form, reason="Not written yet."), replaces=True)
    outcome = deciding.foresee(form.results, change, form.by, server().live.no_sandbox)
    trial = outcome.results.automatic(form.student, whole=True).report if action == "fix" else None
    if trial is None:
        deciding.check(outcome)
    return render("preview.html", shifts=outcome.shifts, trial=trial, overview=now().overview)


@decisions.post("/decide/<action>")
def decide(action: str) -> Response:
    builds_on_the_mark = action in ("give", "mark", "full-marks")
    with deciding.SAVING if builds_on_the_mark else nullcontext():
        form = _form(action)
        change = change_from(action, form)
        outcome = deciding.save(form.results, change, form.by, server().live.no_sandbox)
    server().live.adopt(outcome.results)
    saved = outcome.event.id if outcome.event else "nothing"
    server().remarks[saved] = form.remarks
    return go_back(saved)


@decisions.post("/ta")
def sign() -> Response:
    name, response = author(request.form.get("name", "").strip() or server().by), go_back()
    server().preferences.update(by=name)
    response.set_cookie(server().access.name_cookie, name, httponly=True, samesite="Strict")
    return response


@decisions.post("/search")
def search() -> Response:
    results = now().results
    server().live.seek_causes(results, results.student(request.form["student"]), is_asked=True)
    return go_back()
