"""Runs a program on an assignment's `inputs`, in the manner that suits it best."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import median

from grader.assignments.solved import draws
from grader.assignments.solved.fixture import Trial, scenario_for
from grader.assignments.solved.oracle import Oracle
from grader.assignments.solved.recording import start_of
from grader.runtime.scenario import Scenario
from grader.toolkit.probe.answers.facts import Facts
from grader.toolkit.probe.answers.numerals import decimals_in
from grader.toolkit.probe.answers.talks import Miss, Talk, vocabulary
from grader.toolkit.probe.runs import Run, run_all
from grader.toolkit.rubric.assignment import Attempt

_PAUSE = re.compile(r"(?<!and )(?<!then )\b(press|hit|push)\b.{0,8}(enter|return|any key)", re.I)
"""Unlike `Type a year and press Enter`."""
_MOST_PAUSES = 6
_PATIENCE = 300
"""Times the limit on steps. That is a few seconds of Java, enough for a plain `fib(40)`."""
_OTHER_GAME = (
    "The program draws more random values than the solution, so the grader cannot give it the "
    "same game."
)


@dataclass(frozen=True)
class Manner:
    """What a person at the keyboard would do for this program, beside typing the case."""

    ends_input: bool
    pauses: tuple[str, ...] = ()
    """The sites at which it only waits for Enter."""
    patience: int = 1
    dealing: draws.Dealing = field(default_factory=draws.Dealing)

    def applied(self, scenario: Scenario) -> Scenario:
        enters = tuple((site, "") for site in self.pauses)
        return replace(scenario, ends_input=self.ends_input, replies=enters, patience=self.patience)


@dataclass(frozen=True)
class Played:
    """A program's runs of some trials, and where they differ from the solution's."""

    manner: Manner
    runs: list[Run]
    talks: list[Talk]
    misses: dict[int, list[Miss]]

    @cached_property
    def mostly_crashes(self) -> bool:
        return 2 * sum(run.ending.kind == "crash" for run in self.runs) > len(self.runs)

    @property
    def finished(self) -> int:
        return sum(run.ending.finished for run in self.runs)

    @property
    def wrong(self) -> int:
        return sum(each.kind != "unsure" for found in self.misses.values() for each in found)


_Player = Callable[[Manner], Played]


def play(attempt: Attempt, oracle: Oracle, trials: Sequence[Trial], facts: Facts) -> Played | None:
    """`facts` are those of the trials. None if there is no program to start."""
    program, words = attempt.program, vocabulary(attempt.program.sources.values())
    if not (start := start_of(program, trials[0].case, attempt.guidance.entry)):
        return None
    names = _names(oracle)

    def played(manner: Manner) -> Played:
        scenarios = (
            scenario_for(start, each.case, manner.dealing.dealt(each.draws), names.get(at, ""))
            for at, each in enumerate(trials)
        )
        runs = run_all(program, map(manner.applied, scenarios))
        talks = [Talk.of(run.trace, pauses_at=manner.pauses) for run in runs]
        return Played(manner, runs, talks, facts.misses(talks, words, attempt.words))

    best = played(Manner(oracle.fixture.ends_input))
    if _may_be_slow(best, trials):
        best = played(replace(best.manner, patience=_PATIENCE))
    if not best.wrong:
        return best
    best = min((best, *_with_pauses(best, played)), key=lambda each: (each.wrong, -each.finished))
    if closed := _with_its_input_closed(best, played):
        best = replace(closed, misses=facts.at_the_end(closed.misses))
    if best.wrong and (due := oracle.fixture.draw_range):
        dealings = draws.other_dealings(due, draws.draw_range(program, best.runs[0].scenario))
        dealt = [played(replace(best.manner, dealing=each)) for each in dealings]
        best = min((best, *dealt), key=lambda each: each.wrong)
    program.run_all(each.scenario for each in best.runs)  # So that a name replays this manner.
    return _with_other_games_in_doubt(best, trials)


def _may_be_slow(tried: Played, trials: Sequence[Trial]) -> bool:
    """It runs out of steps only on the larger numbers, unlike most loops that are endless."""
    if all(run.ending.kind != "endless" for run in tried.runs):
        return False
    sizes: dict[bool, list[float]] = {True: [], False: []}
    for trial, run in zip(trials, tried.runs, strict=True):
        numbers = decimals_in(" ".join([*trial.case.args, trial.case.typed]))
        sizes[run.ending.kind == "endless"].append(max(numbers, default=0))
    endless, ending = sizes[True], sizes[False]
    return bool(ending) and min(endless) > median(ending)


def _with_other_games_in_doubt(tried: Played, trials: Sequence[Trial]) -> Played:
    """A random cheer, or a die that is shown tumbling, uses up the values for later rolls."""
    shifted = {
        at
        for at, (trial, talk) in enumerate(zip(trials, tried.talks, strict=True))
        if trial.draws[1:] and talk.draws > trial.talk.draws[: len(talk.draws)]
    }
    if 2 * len(shifted) <= len(trials):
        return tried
    doubts = {
        at: [replace(found[0], kind="unsure", wording={}, doubt=_OTHER_GAME)]
        for at, found in tried.misses.items()
    }
    return replace(tried, misses=doubts)


def _with_pauses(tried: Played, played: _Player) -> Iterator[Played]:
    """Presses Enter at one more question each time, since that may lead on to the next."""
    for _ in range(_MOST_PAUSES):
        questions = (reply for talk in tried.talks for reply in talk.replies if reply.then)
        pauses = (e.then for e in questions if _PAUSE.search(e.text.strip().rpartition("\n")[2]))
        if not (site := next(pauses, None)):
            return
        tried = played(replace(tried.manner, pauses=(*tried.manner.pauses, site)))
        yield tried


def _with_its_input_closed(tried: Played, played: _Player) -> Played | None:
    """For a program that only reads and waits, as one does that starts with `sys.stdin.read()`."""
    is_silent = not any(reply.text for talk in tried.talks for reply in talk.replies[1:])
    if not (is_silent and all(run.ending.kind == "out-of-input" for run in tried.runs)):
        return None
    closed = played(replace(tried.manner, ends_input=True))
    return closed if 2 * closed.finished > len(closed.runs) else None


def _names(oracle: Oracle) -> dict[int, str]:
    """By listed trial, the name that replays it."""
    names: dict[int, str] = {}
    for criterion in oracle.criteria:
        for number, case in enumerate(criterion.cases, 1):
            for draw, at in enumerate(oracle.fixture.trials_of(case)):
                names.setdefault(at, f"{criterion.id}/{number}" + f"/{draw + 1}" * bool(draw))
    return names
