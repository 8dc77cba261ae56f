"""Whom a group override from version 1 reaches.

Such a group was everyone with one message, and its id was a hash of that. Messages change, so its
members are known by their submissions, and later ones by having the same faults as a member.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from grader.overrides.faults import ids_in
from grader.overrides.rulings import Forgive
from grader.report.model import CriterionResult, Report
from grader.results.files import short
from grader.results.migration import RecordedGroup, message_hash

_HASH = re.compile(r"[0-9a-f]{8}")


def is_message_group(id: str) -> bool:
    return _HASH.fullmatch(id) is not None


@dataclass(frozen=True)
class MessageGroup:
    id: str
    members: Mapping[str, str]
    """By student, the short digest of their submission."""
    criteria: Collection[str]
    """The one that it is on or, if that was not recorded, each that it could be on."""
    recorded: bool
    faults: Collection[frozenset[str]] = field(default_factory=set)
    """Those that its members have on that criterion today."""

    def has_member(self, report: Report) -> bool:
        return _digest(report) in self.members.values()

    def points_for(self, report: Report, criterion: CriterionResult, given: float) -> float | None:
        """None for an outsider. Only someone who surely belongs can be lowered."""
        if criterion["status"] == "passed":
            return None
        if message_hash(report["assignment"], criterion) == self.id:
            return given
        if list(self.criteria) != [criterion["id"]]:
            return None
        if self.has_member(report):
            return given if self.recorded else max(given, criterion["points"])
        is_alike = criterion["parts"] and frozenset(ids_in(criterion)) in self.faults
        return max(given, criterion["points"]) if is_alike else None


def find_group(
    ruling: Forgive, recorded: RecordedGroup | None, reports: Collection[Report]
) -> MessageGroup:
    """`reports` are the class's automatic ones."""
    id, members = ruling.target.lower(), recorded["members"] if recorded else ruling.submissions
    digests = set(members.values())
    unpassed = [
        {each["id"]: each for each in report["criteria"] if each["status"] in ("failed", "review")}
        for report in reports
        if _digest(report) in digests
    ]
    same_message = [
        each["id"]
        for report in ([] if recorded else reports)
        for each in report["criteria"]
        if each["status"] != "passed" and message_hash(report["assignment"], each) == id
    ]
    criteria = [recorded["criterion"]] if recorded else same_message[:1]
    if unpassed and not criteria:
        criteria = [
            name
            for name, each in unpassed[0].items()
            if all(name in other for other in unpassed)
            and (ruling.points or 0) <= each["max_points"]
        ]
    faults = {
        frozenset(ids_in(each[name])) for each in unpassed for name in criteria if name in each
    }
    return MessageGroup(id, members, criteria, bool(recorded or same_message), faults)


def _digest(report: Report) -> str:
    return short(report["provenance"]["sources_sha256"])
