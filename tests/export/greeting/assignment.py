"""The smallest assignment: its one criterion shows what the program printed."""

from collections.abc import Iterator

from grader.api import (
    Assignment,
    Attempt,
    Evidence,
    Failed,
    Finding,
    Main,
    Passed,
    Scenario,
    criterion,
)


@criterion("greets", points=15)
def greets(attempt: Attempt) -> Iterator[Finding]:
    """It prints hello and nothing else."""
    output = attempt.program.run(Scenario((Main("Hello"),))).output
    if output == "hello\n":
        yield Passed("greeting")
    else:
        yield Failed("greeting", "It prints something else.", Evidence(observed=output))


assignment = Assignment("greeting", ["Hello"], lambda attempt: attempt, [greets])
