"""What Gradescope says about a submission, in `submission_metadata.json`."""

import json
from dataclasses import dataclass, replace
from datetime import datetime

from grader.dates import parse_moment
from grader.deadline import Deadline
from grader.results.lateness import Lateness, assess_class
from grader.submission import Submission


@dataclass(frozen=True)
class Metadata:
    created_at: datetime
    due: datetime | None
    total_points: float | None
    submitters: list[Submission]
    """Who handed it in and when, without the files."""

    @classmethod
    def parse(cls, data: bytes) -> "Metadata":
        fields = json.loads(data)
        assignment = fields["assignment"]
        created_at = parse_moment(fields["created_at"])
        submitters = [
            Submission(
                user.get("email") or "",
                {},
                name=user.get("name"),
                lms_id=user.get("sid"),
                submitted_at=created_at,
            )
            # A TA's trial run has no users.
            for user in fields["users"] or [{}]
        ]
        return cls(
            created_at,
            parse_moment(assignment["due_date"]) if assignment.get("due_date") else None,
            float(assignment.get("total_points") or 0) or None,
            submitters,
        )

    def lateness(self, deadline: Deadline) -> Lateness | None:
        """The course's due date goes before Gradescope's. One member's extension covers a group."""
        deadline = replace(deadline, due=deadline.due or self.due)
        assessed = [assess_class(deadline, [who])[0].get(who.student) for who in self.submitters]
        return min(assessed, key=lambda late: late["percent"] if late else 0)
