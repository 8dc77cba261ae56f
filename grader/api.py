"""Everything that an assignment may use. See docs/assignments.md."""

from grader import probe
from grader.probe.answers.numerals import decimals_in
from grader.probe.draws import spread, stale_seed
from grader.probe.sense import outcome_of
from grader.probe.sentences import numbers_in, sentences, without_colours
from grader.report.model import Frame, Picture
from grader.rubric.assignment import Assignment, Attempt, Broke, Undecided
from grader.rubric.criterion import Criterion, criterion
from grader.rubric.findings import (
    Blocked,
    Crashed,
    Evidence,
    Failed,
    Fault,
    Finding,
    Passed,
    Remark,
    Review,
    Source,
    expect,
    require,
)
from grader.rubric.fixtures import BUILT_IN_FIXTURES, load_fixture
from grader.rubric.handout import Handout, Work
from grader.rubric.proofs import excerpt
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
    Tested,
    Trace,
    Wrote,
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
    "Broke",
    "BuildError",
    "Call",
    "Changed",
    "Class",
    "Crashed",
    "Criterion",
    "Draws",
    "Ending",
    "Enter",
    "Event",
    "Evidence",
    "Failed",
    "Fault",
    "Field",
    "Finding",
    "Frame",
    "Handout",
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
    "Source",
    "Step",
    "Submission",
    "Tested",
    "Trace",
    "Undecided",
    "Work",
    "Wrote",
    "criterion",
    "decimals_in",
    "excerpt",
    "expect",
    "load_fixture",
    "numbers_in",
    "outcome_of",
    "probe",
    "require",
    "sentences",
    "spread",
    "stale_seed",
    "text_of",
    "without_colours",
]
