"""Everything that an assignment may use. See docs/assignments.md."""

from grader.report.model import Frame, Picture
from grader.rubric.assignment import Assignment, Attempt, Criterion, Undecided, criterion
from grader.rubric.findings import (
    Blocked,
    Evidence,
    Failed,
    Finding,
    Passed,
    Remark,
    Review,
    require,
)
from grader.rubric.fixtures import BUILT_IN_FIXTURES, load_fixture
from grader.rubric.judge import excerpt
from grader.rubric.randomness import spread, stale_seed
from grader.rubric.wording import numbers_in, outcome_of, sentences, without_colours
from grader.runtime.language import BuildError
from grader.runtime.outline import Class, Field, Method, Outline
from grader.runtime.program import Program
from grader.runtime.scenario import EVERYTHING, Argument, Call, Main, New, Scenario, Step
from grader.runtime.trace import (
    Changed,
    Draws,
    Ending,
    Enter,
    Event,
    Leave,
    Location,
    Opened,
    Output,
    Read,
    Result,
    Seeded,
    Trace,
    text_of,
)
from grader.submission import Submission

__all__ = [
    "BUILT_IN_FIXTURES",
    "EVERYTHING",
    "Argument",
    "Assignment",
    "Attempt",
    "Blocked",
    "BuildError",
    "Call",
    "Changed",
    "Class",
    "Criterion",
    "Draws",
    "Ending",
    "Enter",
    "Event",
    "Evidence",
    "Failed",
    "Field",
    "Finding",
    "Frame",
    "Leave",
    "Location",
    "Main",
    "Method",
    "New",
    "Opened",
    "Outline",
    "Output",
    "Passed",
    "Picture",
    "Program",
    "Read",
    "Remark",
    "Result",
    "Review",
    "Scenario",
    "Seeded",
    "Step",
    "Submission",
    "Trace",
    "Undecided",
    "criterion",
    "excerpt",
    "load_fixture",
    "numbers_in",
    "outcome_of",
    "require",
    "sentences",
    "spread",
    "stale_seed",
    "text_of",
    "without_colours",
]
