"""Picks the few cases that reach each branch and boundary, and groups them into criteria."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from grader.assignments.solved.authoring.call_candidates import calls_for
from grader.assignments.solved.authoring.candidates import Candidate, inputs_for
from grader.assignments.solved.authoring.mutants import first_to_show, mutants
from grader.assignments.solved.course_code import tests_passed_by
from grader.assignments.solved.recording import Solution, start_of
from grader.assignments.solved.spec import Case, CriterionSpec
from grader.errors import UserError
from grader.runtime.trace import Location, Read
from grader.toolkit.probe.answers.lexicon import ERROR, FILLERS

_POINTS = 95
"""With the 5 of `builds`, they make 100."""
_CASES_EACH, _MOST_MESSAGES = 2, 7
_BOUNDARIES = "\0"


def propose(solution: Solution, given: Sequence[Case]) -> list[CriterionSpec]:
    found = _of_tests(solution) if solution.tests else []
    start = start_of(solution.program, given[0] if given else Case(args=("",)))
    if start:
        solution.begin_with(given or [Case(args=("",))])
    asks = start and solution.run(Case(args=("",))).all(Read)
    if given or (asks and not found):
        found += _of_inputs(solution, given)
    elif not found:
        found = _of_calls(solution)
    if not found and start:
        found = [CriterionSpec("output", "It prints what is due.", 0, ("",), exact=True)]
    if not found:
        raise UserError("The solution has no main, and no method that the grader could call.")
    return _with_points(found)


def _of_tests(solution: Solution) -> list[CriterionSpec]:
    classes = dict.fromkeys(re.split("[.#]", test)[0] for test in tests_passed_by(solution))
    return [
        CriterionSpec(_id(name), f"It passes the tests in {name}.", 0, junit=(name,))
        for name in classes
    ]


def _of_calls(solution: Solution) -> list[CriterionSpec]:
    groups: dict[str, list[str]] = defaultdict(list)
    for candidate in _chosen(solution, calls_for(solution), ()):
        groups[candidate.subject].append(str(candidate.case))
    return [
        CriterionSpec(_id(name.rpartition(".")[2]), f"{name} does its job.", 0, calls=tuple(calls))
        for name, calls in groups.items()
    ]


def _of_inputs(solution: Solution, given: Sequence[Case]) -> list[CriterionSpec]:
    if not solution.start:
        raise UserError("The solution has no main, so it cannot be given --input.")
    for case in given:
        solution.listed(CriterionSpec("--input", "", 0), case)
    if not (candidates := inputs_for(solution, given)):
        raise UserError('No input was found that the solution takes. Give one, as --input "3\\n4".')
    chosen = _chosen(solution, candidates, given)
    by_message = not solution.draw_range and len({e.subject for e in chosen}) <= _MOST_MESSAGES
    groups: dict[str, dict[str, None]] = defaultdict(dict)
    for candidate, at_a_boundary in chosen.items():
        assert isinstance(candidate.case, Case)
        if not any(candidate.case.typed in each for each in groups.values()):
            subject = _BOUNDARIES if at_a_boundary else candidate.subject * by_message
            groups[subject][candidate.case.typed] = None
    is_constant = len({solution.program.run(each.scenario).output for each in candidates}) == 1
    return [
        CriterionSpec(*_heading(subject), 0, tuple(groups[subject]), exact=is_constant)
        for subject in sorted(groups, key=lambda each: each == _BOUNDARIES)
    ]


def _chosen(
    solution: Solution, candidates: Sequence[Candidate], given: Sequence[Case]
) -> dict[Candidate, bool]:
    """Each with whether it is there for a boundary."""
    chosen: dict[Candidate, bool] = {}
    reached: dict[str, set[Location]] = defaultdict(set)
    outputs = set()
    for candidate in candidates:
        trace = solution.program.run(candidate.scenario)
        lines = set(solution.program.lines(candidate.scenario).ran())
        # A method's own lines must be reached by its own criterion.
        known = reached[candidate.subject if isinstance(candidate.case, str) else ""]
        alike = sum(each.subject == candidate.subject for each in chosen)
        is_another = repr(trace.events) not in outputs and not candidate.is_odd
        wanted = _CASES_EACH + (isinstance(candidate.case, str) or not candidate.subject)
        if candidate.case in given or lines - known or (alike < wanted and is_another):
            chosen[candidate] = False
            known |= lines
            outputs.add(repr(trace.events))
    for mutant in mutants(solution):
        others = [each for each in candidates if mutant.moves_a_boundary or not each.is_odd]
        tried = [*chosen, *others]
        if (at := first_to_show(mutant, solution, [each.scenario for each in tried])) is not None:
            chosen.setdefault(tried[at], mutant.moves_a_boundary or mutant.old[0].isdigit())
    return chosen


def _heading(subject: str) -> tuple[str, str]:
    """An id and a title."""
    if subject == _BOUNDARIES:
        return "boundaries", "It is right at the boundaries, where the answer changes."
    if not subject:
        return "answers", "It gives the right answers."
    message = " ".join(subject.replace("#", "...").split()).strip(" .")
    words = [each for each in re.findall(r"[^\W\d_]+", message.lower()) if each not in FILLERS]
    name = "-".join(words[-3:]) or "answers"
    if ERROR.search(message):
        return name, f"It turns down bad input, as in '{message}'."
    return name, f"It is right where the answer is '{message}'."


def _id(name: str) -> str:
    words = re.findall(r"[A-Z]?[a-z\d]+|[A-Z]+(?![a-z])", re.sub("(?<=.)Tests?$", "", name))
    return "-".join(words).lower() or "case"


def _with_points(criteria: Sequence[CriterionSpec]) -> list[CriterionSpec]:
    """In whole shares that are as equal as can be, and with ids that differ."""
    each, spare = divmod(_POINTS, len(criteria))
    taken, found = {"builds"}, []
    for at, criterion in enumerate(criteria):
        ids = (criterion.id + f"-{number}" * (number > 1) for number in count(1))
        taken.add(id := next(name for name in ids if name not in taken))
        found.append(criterion.changed(id=id, points=each + (at < spare)))
    return found
