"""Makes up many inputs that a solution plays cleanly, of which a few become an assignment's."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from grader.assignments.solved.fixture import Trial
from grader.assignments.solved.neighbours import NUMBER, WORDS, Neighbours
from grader.assignments.solved.recording import Solution
from grader.assignments.solved.spec import Case
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Read
from grader.toolkit.probe.answers.facts import Facts
from grader.toolkit.probe.answers.lexicon import NO_NUMBER

_NEIGHBOURS, _WALKS, _LONGEST_WALK = 300, 40, 10
_SEEDS, _GUESSES = 4, 3
_LONGEST_OUTPUT = 3_000
_PLAIN_NUMBERS = ("3", "7", "12", "25", "40", "85")
_READS_A_NUMBER = re.compile(r"Int|Double|Float|Long|\b(int|float|eval)\(")


@dataclass(frozen=True, eq=False)
class Candidate:
    case: Case | str
    """An input, or a call."""
    scenario: Scenario
    subject: str = ""
    """The message of the solution's that it brings out, or the method that it calls."""
    is_odd: bool = False
    """It may be outside what the handout allows, as a negative weight is."""


def inputs_for(solution: Solution, given: Sequence[Case]) -> list[Candidate]:
    """The given ones first, and then the plainest."""
    walked = list(dict.fromkeys(_walks(solution)))
    playable = (case for case in map(Case, walked) if solution.trials(case))
    seeds = list(given) or list(islice(playable, _SEEDS))
    made = (
        list(Neighbours(seeds, solution.constants, widely=True).make(_NEIGHBOURS)) if seeds else []
    )
    made += [Case(each) for each in walked if _has_another_length(each, given)]
    solution.program.run_all(map(solution.scenario, made))
    lowest = min(_numbers_in(*given), default=1)
    made.sort(key=lambda case: min((_distance(case, each) for each in given), default=case.size))
    trials = [trial for case in seeds for trial in solution.trials(case, thorough=True)]
    trials += [trial for case in made for trial in solution.trials(case) if _is_clean(trial)]
    subjects = _subjects(trials, solution)
    found = [
        Candidate(
            trial.case,
            solution.scenario(trial.case, trial.draws),
            subject,
            is_odd=any(each <= 0 and each < lowest for each in _numbers_in(trial.case)),
        )
        for trial, subject in zip(trials, subjects, strict=True)
    ]
    return sorted(found, key=lambda each: each.is_odd)


def _distance(case: Case, other: Case) -> float:
    """The nearer an input is to a given one, the likelier it is to make sense."""
    pairs = zip(_numbers_in(case), _numbers_in(other), strict=False)
    apart = sum(abs(one - two) / (min(abs(one), abs(two)) + 1) for one, two in pairs)
    return apart + abs(len(case.lines) - len(other.lines))


def _has_another_length(typed: str, given: Sequence[Case]) -> bool:
    """Otherwise the given ones, with other numbers, are likelier to make sense."""
    return all(len(each.lines) != typed.count("\n") + 1 for each in given)


def _numbers_in(*cases: Case) -> list[float]:
    return [float(number) for case in cases for number in NUMBER.findall(case.typed)]


def _is_clean(trial: Trial) -> bool:
    return len(trial.output) < _LONGEST_OUTPUT and not NO_NUMBER.search(trial.output)


def _walks(solution: Solution) -> Iterator[str]:
    """Answers each question with a number or with one of the solution's keys, until it ends."""
    chance = random.Random(0)
    keys = [each for each in solution.program.outline.compared if each.strip()]
    numbers = [each for each in keys if NUMBER.fullmatch(each)]
    numbers += [f"-{each}" for each in numbers if f"-{each}" in "".join(solution.sources.values())]
    for walk in range(_WALKS):
        lines: list[str] = []
        for _ in range(_LONGEST_WALK):
            case = Case("\n".join(lines), args=() if lines else ("",))
            trace = solution.run(case)
            if trace.ending.kind != "out-of-input":
                yield from [case.typed] * trace.ending.finished
                break
            if solution.draw_range and len(lines) == _GUESSES:
                yield case.typed  # Some draw may end the game here.
            asking = trace.ending.location
            text = solution.sources[asking.file].split("\n")[asking.line - 1] if asking else ""
            # The first walks keep to plain answers, unless a question comes again.
            reads = trace.all(Read)
            uses_keys = walk > 3 or reads[-1].site in (each.site for each in reads[:-1])
            if {"1", "2", "3"} <= set(numbers) and reads[-1].site == reads[0].site:
                lines.append(chance.choice(numbers))
            elif _READS_A_NUMBER.search(text):
                lines.append(chance.choice([*_PLAIN_NUMBERS, *numbers * 3 * uses_keys]))
            else:
                lines.append(chance.choice([*keys * 3, *WORDS[:4], *_PLAIN_NUMBERS[: walk // 8]]))


def _subjects(trials: Sequence[Trial], solution: Solution) -> list[str]:
    """For each, the rarest of the messages that the solution chose."""
    facts = Facts([each.talk for each in trials], solution.vocabulary, solution.tabled)
    outcomes = [facts.outcomes_of(run) for run in range(len(trials))]
    counts = Counter(text for found in outcomes for text in found)
    return [min(found, key=counts.__getitem__, default="") for found in outcomes]
