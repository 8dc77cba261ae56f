"""A results folder at one moment: the automatic results under the decisions in force."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NoReturn

from grader.decisions import faults
from grader.decisions.decision import Decision, OnStudent
from grader.decisions.draft import Automatic, Course
from grader.decisions.events import Decisions, Event
from grader.decisions.final import agreed, disagree, final_report
from grader.decisions.marking import SetItem, SetMark, course_items
from grader.decisions.regrading import Guided, PickHandIn
from grader.errors import UserError
from grader.files import Signature, signature
from grader.report.decisions import Item
from grader.report.holds import hold
from grader.report.model import CriterionResult, Report
from grader.results.event_files import list_overrides, read_events
from grader.results.folder import ResultsFolder
from grader.results.manifest import Manifest, StoredHandIn, read_record
from grader.results.store import Store, StoredResult, result_name
from grader.roster.class_list import ClassList
from grader.settings import HumanCriterion
from grader.submission import Submission

Owner = tuple[str, str]
"""Whether a decision is about a `student`, the `class` or `nobody`, and its target today."""

_OLD_SETTINGS = "This hand-in was graded under other settings, by a release that kept no files."


class _Run:
    """What lasts until the next run, shared by all the moments in between."""

    def __init__(self, folder: ResultsFolder) -> None:
        self.signature: Signature = signature(folder.manifest)
        self.manifest = manifest = read_record(folder.manifest, Manifest)
        works = (each.work for each in manifest.students.values())
        self.class_list = ClassList(works, manifest.former_names)
        self.owner_of = cache(self.class_list.owner)
        self.briefs: dict[str, tuple[object, Report]] = {}
        """By student, the last final report with the `inputs` that it was made from."""


@dataclass(frozen=True, eq=False)
class Results:
    """It never changes, so any thread may read it. `refreshed` gives a later moment."""

    folder: ResultsFolder
    store: Store
    decisions: Decisions
    other_files: Sequence[str]
    """Those in the overrides folder that are no events."""
    _run: _Run
    _revision: object
    _results: dict[tuple[str, str], tuple[str, StoredResult]] = field(default_factory=dict)
    _briefs: dict[str, Report] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: ResultsFolder) -> "Results":
        return cls(folder, Store(folder), Decisions({}), (), _Run(folder), None).refreshed()

    def refreshed(self) -> "Results":
        """Reads only what has changed."""
        is_same_run = signature(self.folder.manifest) == self._run.signature
        run = self._run if is_same_run else _Run(self.folder)
        listing, decisions = list_overrides(self.folder), self.decisions
        if decisions.files.keys() != set(listing.events):
            decisions = Decisions(read_events(self.folder, listing.events, decisions.files))
        revision = self.store.revision
        is_same_store = is_same_run and revision == self._revision
        if is_same_store and decisions is self.decisions and listing.others == self.other_files:
            return self
        results = self._results if is_same_store else {}
        return Results(self.folder, self.store, decisions, listing.others, run, revision, results)

    def after(self, event: Event) -> "Results":
        """As they would be with it."""
        later = replace(self, decisions=self.decisions.plus(event), _briefs=dict(self._briefs))
        for student in later.concerned_by(event):
            later._briefs.pop(student, None)
        return later

    def concerned_by(self, event: Event) -> list[str]:
        """The students whose reports it may change."""
        owners = {self.owner(each) for side in self.decisions.effects(event) for each in side}
        is_for_all = any(about == "class" for about, _ in owners)
        return [each for each in self.students if is_for_all or ("student", each) in owners]

    def with_new_results(self) -> "Results":
        return replace(self, _revision=self.store.revision, _results={}, _briefs={})

    @property
    def manifest(self) -> Manifest:
        return self._run.manifest

    @property
    def class_list(self) -> ClassList:
        return self._run.class_list

    @property
    def students(self) -> Iterable[str]:
        return self.manifest.students.keys()

    @property
    def human(self) -> Mapping[str, HumanCriterion]:
        return self.manifest.human

    def student(self, text: str) -> str:
        return self.class_list.named(text).student

    def owner(self, decision: Decision) -> Owner:
        if not isinstance(decision, OnStudent):
            return "class", decision.target
        student = self._run.owner_of(decision.student, decision.lms_id, decision.member)
        return ("student", student) if student else ("nobody", decision.target)

    @cached_property
    def by_owner(self) -> Mapping[Owner, Sequence[Decision]]:
        """The decisions in force, the oldest first."""
        found: dict[Owner, list[Decision]] = {}
        for decision in self.decisions.live.values():
            found.setdefault(self.owner(decision), []).append(decision)
        return found

    def own(self, student: str) -> Sequence[Decision]:
        return self.by_owner.get(("student", student), ())

    def shared(self, target: str) -> Sequence[Decision]:
        """Those on a fault, or on a criterion's items."""
        return self.by_owner.get(("class", target), ())

    def rivals(self, decision: Decision) -> list[Decision]:
        """Those in force on the same subject."""
        alike = self.by_owner.get(self.owner(decision), ())
        member = getattr(decision, "member", "")
        return [
            e for e in alike if e.topic == decision.topic and getattr(e, "member", "") == member
        ]

    def items(self, criterion: str) -> dict[str, Item]:
        """By id: the course file's, and then the TAs' own in the order in which they came."""
        human = self.human[criterion]
        changed = {e.item: e for e in self.shared(criterion) if isinstance(e, SetItem)}
        ever = (each for each in self.decisions.ever_made.values() if isinstance(each, SetItem))
        added = {each.item: changed[each.item] for each in ever if each.item in changed}
        return course_items(human) | {id: each.as_item(human) for id, each in added.items()}

    def hand_in(self, student: str) -> StoredHandIn:
        """The one that counts."""
        record = self.manifest.students[student]
        if not record.hand_ins[1:]:
            return record.hand_ins[0]
        picks = agreed(each for each in self.own(student) if isinstance(each, PickHandIn))
        picked = [record.hand_in(each.hand_in) for each in picks if isinstance(each, PickHandIn)]
        return next(filter(None, (*picked, record.hand_in(record.counts))))

    def guided(self, student: str) -> Guided:
        return self._guided.get(student, _UNGUIDED)

    @cached_property
    def _guided(self) -> dict[str, Guided]:
        owners = {self.owner(each) for each in self.decisions.live.values() if each.regrades}
        students = (name for about, name in owners if about == "student")
        return {student: Guided.by(agreed(self.own(student))) for student in students}

    def submission(self, student: str) -> Submission:
        return self.store.submission(self.hand_in(student))

    def result(self, student: str) -> tuple[str, StoredResult]:
        """The brief one, with its name. Until it is graded as staff want, another stands in."""
        return self.result_of(self.hand_in(student), self.guided(student).digest)

    def result_of(self, hand_in: StoredHandIn, guided_by: str = "") -> tuple[str, StoredResult]:
        if (hand_in.key, guided_by) not in self._results:
            wanted = [result_name(hand_in.key, guided_by), result_name(hand_in.key)]
            names = [each for each in wanted if self.store.brief(each)]
            for name in names[:1] or self.store.names(hand_in.key):
                if result := self.store.brief(name):
                    self._results[hand_in.key, guided_by] = name, result
        return self._results.get((hand_in.key, guided_by)) or _damaged(hand_in.work.student)

    def automatic(self, student: str, whole: bool = False) -> Automatic:
        record, hand_in = self.manifest.students[student], self.hand_in(student)
        name, result = self.result(student)
        if whole:
            result = self.store.whole(name) or _damaged(student)
        report: Report = {**result.report, "student": student}
        if hand_in.id != record.latest:
            which = f"{record.hand_ins.index(hand_in) + 1} of {len(record.hand_ins)}"
            report["notes"] = [*report["notes"], f"Hand-in {which} is the one that counts."]
        settings = report["provenance"]["settings_sha256"]
        if not hand_in.has_files and self.manifest.settings not in ("", settings):
            report["criteria"] = [each.copy() for each in report["criteria"]]
            report["holds"] = list(report.get("holds", ()))
            hold(report, "version", _OLD_SETTINGS)
        ids = tuple(each.id for each in record.hand_ins)
        return Automatic(report, hand_in.id, ids, result.guided_by, result.fix)

    def about(self, student: str) -> list[Decision]:
        """All that bear on a student: their own, and those on their faults and their items."""
        if student not in self._about:
            self._about[student] = self._bearing_on(student)
        return self._about[student]

    @cached_property
    def _about(self) -> dict[str, list[Decision]]:
        return {}

    def _bearing_on(self, student: str) -> list[Decision]:
        own = self.own(student)
        found = [*own]
        for criterion in self.result(student)[1].report["criteria"]:
            for group in faults.groups_of(criterion) if criterion["parts"] else ():
                found += [each for each in self.shared(group) if each not in found]
        for mark in (each for each in own if isinstance(each, SetMark)):
            on_items = self.shared(mark.criterion.casefold())
            found += [each for each in on_items if each.topic in mark.items and each not in found]
        return found

    def inputs(self, student: str) -> tuple[object, ...]:
        """Changes whenever the student's final report may, within one run."""
        name = self.result(student)[0]
        return name, self.store.as_read(name), [each.id for each in self.about(student)]

    def report(self, student: str, member: str = "", whole: bool = True) -> Report:
        """The final one, for the student or for one member of their team."""
        about = self.about(student)
        # A note on one teammate changes no grade, and shows on the team's work.
        for_whom = [getattr(each, "member", "") if each.has_words else "" for each in about]
        decisions = [each for each, who in zip(about, for_whom, strict=True) if who in ("", member)]
        course = Course(self.human, self.hand_in(student).late)
        report = final_report(
            self.automatic(student, whole), decisions, course, self.decisions.file
        )
        for who in [] if member else sorted(set(for_whom) - {""}):
            theirs = self.report(student, who, whole=False)
            grades = report.setdefault("member_grades", [])
            grades.append({"member": who, "score": theirs["score"], "pending": theirs["pending"]})
            if unconfirmed := [*report.get("unconfirmed", ()), *theirs.get("unconfirmed", ())]:
                report["unconfirmed"] = list(dict.fromkeys(unconfirmed))
        return report

    def brief(self, student: str) -> Report:
        """The final report without its long texts. It is shared, and must not be changed."""
        if student not in self._briefs:
            inputs, known = self.inputs(student), self._run.briefs.get(student)
            if not known or known[0] != inputs:
                known = self._run.briefs[student] = inputs, self.report(student, whole=False)
            self._briefs[student] = known[1]
        return self._briefs[student]

    def criteria_with(self, fault: str) -> list[CriterionResult]:
        """The automatic criteria that a decision on this fault would reach, one of each kind."""
        return list(self._by_fault.get(fault, {}).values())

    @cached_property
    def _by_fault(self) -> dict[str, dict[object, CriterionResult]]:
        found: dict[str, dict[object, CriterionResult]] = {}
        for student in self.students:
            report = self.result(student)[1].report
            for each in report["criteria"]:
                for group in faults.groups_of(each) if each["parts"] else ():
                    found.setdefault(group, {})[report["assignment"], each["id"]] = each
        return found

    def state_of(self, decision: Decision) -> str:
        """Why a decision in force does not count as it stands, if it does not."""
        about, student = self.owner(decision)
        if decision.is_contestable and disagree(self.rivals(decision)):
            return "disputed"
        if about != "student" or not decision.is_stale(self.automatic(student)):
            return ""
        report = self.brief(student)
        if decision.id in report.get("unconfirmed", ()):
            return "to confirm"
        is_the_fix = "fix" in report and report["fix"].get("id") == decision.id
        return "set aside" if is_the_fix else "for another hand-in"

    def history(self, student: str | None = None) -> list[Event]:
        """The oldest first."""
        if student is None:
            return self.decisions.history
        made = self.decisions.ever_made.items()
        own = {id for id, each in made if self.owner(each) == ("student", student)}
        found = {self.decisions.made_in[id].id for id in own}
        for event in self.decisions.history:
            if student in event.scores or event.undoes in found or not own.isdisjoint(event.ended):
                found.add(event.id)
        return [event for event in self.decisions.history if event.id in found]

    def concerning(self, decisions: Sequence[Decision], student: str | None) -> list[Decision]:
        """Without those on other students."""
        owners = zip(decisions, map(self.owner, decisions), strict=True)
        return [e for e, (about, target) in owners if about == "class" or student in (None, target)]

    def awaiting_regrade(self, students: Iterable[str]) -> list[str]:
        return [s for s in students if self.guided(s).digest != self.result(s)[1].guided_by]


_UNGUIDED = Guided()


def _damaged(student: str) -> NoReturn:
    raise UserError(f"The stored result of {student} is damaged. Repeat `grader grade`.")
