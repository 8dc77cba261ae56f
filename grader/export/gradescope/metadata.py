"""What Gradescope says about a submission, in `submission_metadata.json`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from grader.dates import parse_moment
from grader.deadline import Deadline
from grader.report.decisions import Lateness
from grader.results.lateness import assess
from grader.submission import Submission


@dataclass(frozen=True)
class Submitter:
    who: Submission
    """Who handed it in and when, without the files."""
    own_due: datetime | None
    """Only where it is not the whole class's."""


@dataclass(frozen=True)
class Metadata:
    created_at: datetime
    due: datetime | None
    points: float | None
    """The autograder's share. Gradescope's total includes what people grade."""
    submitters: list[Submitter]

    @classmethod
    def parse(cls, data: bytes) -> "Metadata":
        fields = json.loads(data)
        assignment = fields["assignment"]
        created_at, due = parse_moment(fields["created_at"]), _due(fields)
        submitters = [
            Submitter(
                Submission(
                    user.get("email") or "submitter",
                    {},
                    name=user.get("name"),
                    lms_id=user.get("sid"),
                    submitted_at=created_at,
                ),
                None if _due(user) == due else _due(user),
            )
            # A TA's trial run has no users.
            for user in fields["users"] or [{}]
        ]
        share = (assignment.get("outline") or [{}])[0].get("weight", assignment.get("total_points"))
        return cls(created_at, due, None if share in (None, "") else float(share), submitters)

    def lateness(self, deadline: Deadline) -> Lateness | None:
        """The course's due date goes before Gradescope's. One member's extension covers a group."""
        assessed = []
        for each in self.submitters:
            dues = [due for due in (deadline.due, each.own_due) if due]
            own = replace(deadline, due=max(dues, default=self.due))
            assessed.append(assess(own, each.who))
        return min(assessed, key=lambda late: late["percent"] if late else 0)


def _due(owner: Mapping[str, Any]) -> datetime | None:
    text = (owner.get("assignment") or {}).get("due_date")
    return parse_moment(text) if text else None
