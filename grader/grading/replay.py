"""Runs one named scenario again, as a process of its own."""

from dataclasses import dataclass

from grader.errors import UserError
from grader.grading import judging
from grader.grading.grader import Grader
from grader.grading.sources import sources_of
from grader.report.model import Proof
from grader.runtime.language import BuildError
from grader.runtime.trace import Trace
from grader.settings import Guidance
from grader.submission import Submission
from grader.toolkit.rubric.assignment import Broke, Undecided
from grader.toolkit.rubric.proofs import proof


@dataclass(frozen=True)
class Replay:
    trace: Trace
    reference: Proof | None
    findings: list[Proof]


def replay(
    grader: Grader, submission: Submission, guidance: Guidance, name: str | None
) -> Replay | list[str]:
    """The replay, or without a name, the names to choose from."""
    assignment = grader.assignment_of(submission)
    assignment.refuse_unknown_keys(guidance)
    submission = grader.graded_files(submission, guidance)
    try:
        sources = sources_of(submission, grader.settings.language)
        with grader.examiner.attempt(assignment, sources, guidance, submission.files) as (
            _,
            attempt,
        ):
            # A scenario's draws and keys come from learning, so the program is graded first.
            seen = judging.observe(assignment, attempt, grader.examiner.rules(assignment))
            results = [each.result for each in seen.verdicts]
            named = attempt.program.named
            if name is None:
                return sorted(named)
            if name not in named:
                raise UserError(f"There is no scenario `{name}`. Leave it out to list them.")
            try:
                shown = assignment.illustrate and assignment.illustrate(
                    assignment.learn(attempt), name
                )
            except (Undecided, Broke):
                shown = None
    except BuildError as failure:
        raise UserError(f"Nothing can be replayed until the program compiles: {failure}") from None
    return Replay(
        attempt.program.replay(name),
        proof("", "", shown) if shown else None,
        [each for result in results for each in result["evidence"] if each["scenario"] == name],
    )
