"""The pages of `grader review`. None changes anything."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug import Response

from grader.assignments import BUILT_IN, load_assignment
from grader.decisions.remarks import AddComment
from grader.report.feedback import Feedback
from grader.report.model import files_of
from grader.results.fixes import text_diff
from grader.results.notices import disputes, notices
from grader.results.rows import hand_in_rows
from grader.results.standing import Results
from grader.web import lists, matches
from grader.web.app import now, page, server, ta
from grader.web.documents import feedback_page, listings_of, summary_page
from grader.web.editor import drafts_for
from grader.web.lists import Query

_EVENTS_SHOWN = 200
_COMMENTS_OFFERED = 200

views = Blueprint("views", __name__)


@views.get("/")
def overview() -> str:
    results = now().results
    return page("overview.html", notices=list(notices(results)), disputes=list(disputes(results)))


@views.get("/faults")
def faults() -> str:
    return page("faults.html")


@views.get("/fault")
def fault() -> str:
    results, tag = now().results, request.args.get("tag")
    group = next((each for each in now().overview.groups if each.tag == tag), None) or abort(404)
    example = results.automatic(group.example, whole=True).report
    criterion = next(each for each in example["criteria"] if each["id"] == group.sighting.criterion)
    decided = results.shared(group.id.casefold())
    return page(
        "fault.html",
        group=group,
        report=example,
        criterion=criterion,
        listings=listings_of(example),
        decided=decided,
        saw=[each.id for each in decided],
    )


@views.get("/wordings")
def wordings() -> str:
    groups = {each.id: each for each in reversed(now().overview.wordings)}
    return page("wordings.html", groups=list(groups.values())[::-1])


@views.get("/students")
def students() -> str | Response:
    moment, asked = now(), Query.of(request.args)
    query, order = server().lists.fixed(moment, asked)
    if query != asked:
        return redirect(url_for("views.students", **query.arguments()))  # type: ignore[arg-type]
    is_outdated = order != lists.selected(moment, query)
    return page("students.html", query=query, order=order, is_outdated=is_outdated)


@views.get("/unmarked")
def unmarked() -> Response:
    """Decided when it is asked for, as a colleague may have marked the next one meanwhile."""
    query, order = server().lists.fixed(now(), Query.of(request.args))
    name = lists.next_unmarked(now(), query, order, request.args.get("after", ""), ta())
    target = {"endpoint": "views.student", "name": name} if name else {"endpoint": "views.marking"}
    return redirect(url_for(**target, **query.arguments()))  # type: ignore[arg-type]


@views.get("/student/<name>")
def student(name: str) -> str:
    results, live = now().results, server().live
    name = results.student(name)
    query, order = server().lists.fixed(now(), Query.of(request.args))
    before, after = lists.neighbours(now(), query, order, name, ta())
    live.seek_causes(results, name, is_asked=False)
    report, decided = results.report(name), results.about(name)
    comments = (each for each in results.decisions.live.values() if isinstance(each, AddComment))
    commonest = Counter(each.text for each in comments).most_common(_COMMENTS_OFFERED)
    return page(
        "student.html",
        report=report,
        feedback=Feedback(report),
        listings=listings_of(report),
        query=query,
        previous=before[-1:],
        following=after[:1],
        decided=decided,
        saw=[each.id for each in decided],
        hand_ins=list(zip(hand_in_rows(results, name), _diffs(results, name), strict=True)),
        key_names=load_assignment(report["assignment"]).keys
        if report["assignment"] in BUILT_IN
        else (),
        earlier_comments=[text for text, _ in commonest],
    )


def _diffs(results: Results, student: str) -> Iterator[str]:
    """For each hand-in, how it differs from the one before."""
    yield ""
    hand_ins = results.manifest.students[student].hand_ins
    wholes = (results.store.whole(results.result_of(each)[0]) for each in hand_ins if hand_ins[1:])
    for old, new in pairwise(files_of(each.report) if each else {} for each in wholes):
        yield "".join(text_diff(e, old.get(e, ""), new.get(e, "")) for e in sorted({*old, *new}))


@views.get("/fix/<name>")
def editor(name: str) -> str:
    results = now().results
    name = results.student(name)
    return page(
        "editor.html",
        report=results.report(name),
        automatic=results.automatic(name, whole=True).report,
        drafts=drafts_for(results, name),
        query=Query.of(request.args),
        saw=[each.id for each in results.own(name)],
    )


@views.get("/feedback/<name>.html")
def feedback(name: str) -> str:
    """Drawn afresh, since the file may still be waiting to be written."""
    results = now().results
    return feedback_page(results.report(results.student(name), request.args.get("member", "")))


@views.get("/summary")
def summary() -> str:
    return summary_page(now().results, now().overview)


@views.get("/marking")
def marking() -> str:
    results = now().results
    return page(
        "marking.html", saw=[each.id for id in results.human for each in results.shared(id)]
    )


@views.get("/team")
def team() -> str:
    return page("team.html")


@views.get("/history")
def history() -> str:
    events = now().results.history()
    return page("history.html", events=events[-_EVENTS_SHOWN:], total=len(events))


@views.get("/similar")
def similar() -> str:
    return page("similar.html", similarity=matches.in_class(server().live, now()))


@views.get("/pair")
def pair() -> str:
    names = request.args.getlist("of")[:2]
    return page("pair.html", sides=matches.side_by_side(server().live, now(), names))
