"""Everything that an assignment may use. See docs/assignments.md."""

from grader.report.model import Frame, Picture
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
from grader.toolkit import probe
from grader.toolkit.probe.answers.numerals import decimals_in
from grader.toolkit.probe.draws import spread, stale_seed
from grader.toolkit.probe.sense import outcome_of
from grader.toolkit.probe.sentences import numbers_in, sentences, without_colours
from grader.toolkit.rubric.assignment import Assignment, Attempt, Broke, Undecided
from grader.toolkit.rubric.criterion import Criterion, criterion
from grader.toolkit.rubric.findings import (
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
from grader.toolkit.rubric.fixtures import BUILT_IN_FIXTURES, load_fixture
from grader.toolkit.rubric.handout import Handout, Work
from grader.toolkit.rubric.proofs import excerpt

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
