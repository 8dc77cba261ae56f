"""What a report tells its student, in order and in words.

The terminal, the web page, the plain-text file and Gradescope each only lay this out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.report.audience import as_graded, for_students
from grader.report.decisions import Comment, Mark
from grader.report.model import Cause, CriterionResult, Place, Report, Spot
from grader.report.problems import Problem, problems
from grader.report.text import points

_PENALTIES = {"cap": "Cap", "late": "Late penalty", "fix": "Penalty for the fix"}
_TERMS = {
    "Criterion": "One thing that the assignment asks for, with the points that it is worth.",
    "Pending": "Points that a person on the course staff has yet to decide on. They are not "
    "lost: your score can still go up.",
    "Not checked": "The grader could not try this part, because it needs another part that "
    "does not work yet.",
    "Expected and observed": "What the assignment's rules call for, and what your program did.",
    "Compile": "To turn your source files into a program that can run. One mistake, such as a "
    "missing semicolon, stops all of it.",
}


@dataclass(frozen=True)
class Note:
    """Something to say about the work as a whole."""

    title: str
    text: str = ""
    place: Place | None = None
    lines: Sequence[str] = ()
    diff: str = ""
    tone: str = ""
    """A status, whose colour it takes."""


@dataclass(frozen=True)
class Term:
    """One line of the sum."""

    label: str
    points: float


class Feedback:
    def __init__(self, report: Report) -> None:
        self.final = final = for_students(report)
        self.report = as_graded(final)
        """A hold changes nothing that the student can fix, so the verdicts show."""
        self.holds = [each["message"] for each in final.get("holds", ())]
        on_holds = [each["message"] for each in report.get("holds", ())]
        found = problems(self.report)
        self.problems = [each for each in found if each.criteria[0]["message"] not in on_holds]

    @property
    def crashes(self) -> list[Note]:
        """Those that no problem's own message names."""
        passed = {each["id"] for each in self.report["criteria"] if each["status"] == "passed"}
        named = " ".join(each.criteria[0]["message"] for each in self.problems).lower()
        return [
            Note(each["summary"], place=each["location"], tone="failed")
            for each in self.report.get("crashes", ())
            if each["part"] not in passed and each["summary"].lower() not in named
        ]

    @property
    def is_early(self) -> bool:
        """So much is left to do that one next step helps more than a list of it all."""
        return 2 * self.report["score"] < self.report["max_score"]

    @property
    def learned(self) -> list[str]:
        """How the grader read the program, where a wrong reading could be behind a problem."""
        criteria = [each.criteria[0] for each in self.problems]
        is_in_doubt = any(each["status"] == "review" for each in criteria)
        by_play = any(proof["scenario"] for each in criteria for proof in each["evidence"])
        return self.report["learned"] if is_in_doubt or (by_play and not self.is_early) else []

    @property
    def repair(self) -> Note | None:
        """The one that was proposed, or the one that was graded, with what it is about."""
        proposal, fix = self.report.get("proposal"), self.report.get("fix")
        if fix and fix["applied"]:
            without = f"The score without it was {points(fix['score_before'])}."
            lines = fix.get("summary", ())
            title = "Graded with a fix by course staff."
            return Note(title, f"{fix['reason']} {without}", lines=lines, diff=fix["diff"])
        if proposal and proposal["diff"]:
            title = "A repair, which is not applied."
            return Note(title, lines=proposal["summary"], diff=proposal["diff"])
        return None

    @property
    def adjustments(self) -> list[Note]:
        """What the score has besides the criteria."""
        return list(_adjustments(self.final))

    @property
    def comments(self) -> list[Note]:
        return list(map(comment_note, self.report.get("comments", ())))

    @property
    def sum(self) -> list[Term]:
        """They add up to the score. None do while it is held."""
        report = self.final
        if self.holds:
            return []
        terms = [Term("Automatic checks", sum(each["points"] for each in report["criteria"]))]
        terms += [Term(each["id"], each["points"]) for each in report.get("marks", ())]
        terms += [
            Term(_bonus(e["points"]), e["points"]) for e in report.get("bonuses", ()) if e["points"]
        ]
        penalties = (each for each in report.get("penalties", ()) if each["points"])
        terms += [Term(_PENALTIES[each["kind"]], -each["points"]) for each in penalties]
        if below := round(report["score"] - sum(each.points for each in terms), 1):
            terms.append(Term("No score goes below 0", below))
        return terms

    @property
    def sum_in_words(self) -> str:
        total = f"{points(self.final['score'])} of {points(self.final['max_score'])}"
        parts = (
            f"{'-' if each.points < 0 else '+'} {each.label} {points(abs(each.points))}"
            for each in self.sum
        )
        added = f"{' '.join(parts).removeprefix('+ ')} = " if self.sum else ""
        pending = self.final["pending"]
        return added + total + (f", with {points(pending)} more pending" if pending else "")

    @property
    def terms(self) -> dict[str, str]:
        """The meaning of each word that this feedback uses."""
        criteria = self.report["criteria"]
        proofs = [proof for each in criteria for proof in each["evidence"]]
        is_used = {
            "Pending": self.final["pending"],
            "Not checked": any(each["status"] == "blocked" for each in criteria),
            "Expected and observed": any(each["expected"] for each in proofs),
            "Compile": "builds.compile-error" in criteria[0]["faults"] or "fix" in self.report,
        }
        return {term: meaning for term, meaning in _TERMS.items() if is_used.get(term, True)}


def _bonus(given: float) -> str:
    return "Bonus" if given > 0 else "Deduction"


def _adjustments(report: Report) -> Iterator[Note]:
    for settled in report.get("settled_holds", ()):
        if settled["outcome"] == "zero":
            yield Note("Course staff gave no points for this work.", settled["reason"])
        elif settled["reason"]:
            yield Note("From course staff:", settled["reason"])
    for bonus in report.get("bonuses", ()):
        if bonus.get("pending"):
            yield Note("A bonus or deduction is pending.", bonus["reason"], tone="review")
        else:
            yield Note(f"{_bonus(bonus['points'])}: {bonus['points']:+g}.", bonus["reason"])
    for penalty in report.get("penalties", ()):
        if penalty["points"]:
            yield Note(
                f"{_PENALTIES[penalty['kind']]}: -{points(penalty['points'])}.", penalty["reason"]
            )
        elif penalty["kind"] == "late":  # Free days were spent, or there was nothing to take.
            yield Note(penalty["reason"])


def comment_note(comment: Comment) -> Note:
    path, line = comment["path"], comment["line"]
    if path and line:
        return Note("", comment["text"], {"file": path, "line": line})
    about = [path] if path else []
    about += ["an earlier hand-in"] if comment.get("earlier") else []
    about += [f"the line `{comment['code']}`"] if "code" in comment else []
    return Note(f"On {', '.join(about)}:" if about else "", comment["text"])


def earned(criterion: CriterionResult | Mark) -> str:
    return f"{points(criterion['points'])}/{points(criterion['max_points'])}"


def mark_words(mark: Mark) -> list[str]:
    items = [f"{item['points']:+g} {item['label']}" for item in mark["items"]]
    reason = mark["decision"]["reason"] if mark["decision"] else ""
    return [] if mark["pending"] else [*items, *filter(None, [reason])]


def staff_words(criterion: CriterionResult) -> str:
    """What a person decided about it, if anything."""
    override = criterion.get("override")
    if not override or (criterion["pending"] and not override["group"]):
        return ""
    if criterion["status"] == "blocked":
        return override["reason"]
    before = f"{points(override['automatic_points'])}/{points(criterion['max_points'])}"
    forgiven = (
        f"Forgiven: {summary}"
        for id, summary in override.get("settled", {}).items()
        if override["group"] and summary and not id.startswith("wording.")
    )
    return " ".join(
        [
            "Set by course staff:",
            override["reason"],
            f"The automatic result was {before}.",
            *forgiven,
        ]
    )


def cause_words(cause: Cause) -> str:
    spots: list[Spot] = [cause, *cause.get("together_with", ())]
    changed = _lines_words([spot for spot in spots if not spot.get("missing")])
    missing = _lines_words([spot for spot in spots if spot.get("missing")])
    does, does_too = "mends this", "also mends it"
    if cause.get("unconfirmed"):
        does, does_too = "makes these cases pass", "also does"
    if not changed and cause.get("unconfirmed"):
        words = f"Adding something before {missing} {does}."
    elif not changed:
        words = f"Something is missing before {missing}."
    elif missing:
        added = "something" if cause.get("unconfirmed") else "what is missing"
        words = f"Changing {changed}, and adding {added} before {missing}, {does}."
    else:
        words = f"Changing {changed} {'together' if spots[1:] else 'alone'} {does}."
    if rival := cause.get("rival"):
        other = "Adding something before" if rival.get("missing") else "Changing"
        words += f" {other} {_lines_words([rival])} instead {does_too}."
    return words + " Other cases may still fail." * cause.get("unconfirmed", False)


def _lines_words(spots: Sequence[Spot]) -> str:
    """Such as `lines 4, 6 and 9 of Median.java`."""
    parts = []
    for file in dict.fromkeys(spot["file"] for spot in spots):
        *firsts, last = [str(spot["line"]) for spot in spots if spot["file"] == file]
        lines = f"lines {', '.join(firsts)} and {last}" if firsts else f"line {last}"
        parts.append(f"{lines} of {file}")
    return " and ".join(parts)


def related_words(problem: Problem) -> list[str]:
    """The other criteria that the problem concerns."""
    first, *alike = problem.criteria
    until = "it compiles" if first["id"] == "builds" else "this works"
    lists = {"The same goes for": alike, f"Not checked until {until}": problem.blocked}
    return [
        f"{title}: {', '.join(each['id'] for each in criteria)}"
        for title, criteria in lists.items()
        if criteria
    ]
