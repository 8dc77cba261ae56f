"""Finds how to start the game: its entry point, its arguments, its file and any answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import PureWindowsPath

from grader.api import EVERYTHING, Attempt, Class, Enter, Read, Scenario, Trace, probe
from grader.assignments.chutes.cases import Case, usual_jumps
from grader.assignments.chutes.observe.boardfile import Dialect, dialects, names_asked
from grader.assignments.chutes.observe.parts import FILE_NAME

FOUR_ROUNDS = 8
_MOST_NAMES = 3


def survey_case(name: str = "") -> Case:
    return Case(name, usual_jumps(), {})


@dataclass(frozen=True)
class Launch:
    console: probe.Console
    dialect: Dialect
    file_name: str | None = None

    def scenario(
        self, case: Case, draws: Sequence[float], max_draws: int, seed: int = 0
    ) -> Scenario:
        return self.console.scenario(
            name=case.name,
            draws=tuple(draws),
            seed=seed,
            max_draws=max_draws,
            file=self.dialect.text(case.jumps),
            file_name=self.file_name,
        )


def find_launch(attempt: Attempt, board: Class, dialect: Dialect) -> tuple[Launch, Trace] | None:
    """The launch with which the game gets furthest, and its first rounds."""
    starts = probe.starts(attempt, attempt.handout.name("Game"), args=((), (FILE_NAME,)))
    spellings = dict.fromkeys((dialect, *dialects(attempt.program.files)[:2]))
    tried: list[tuple[Launch, Trace]] = []
    for start, spelling in product(starts, spellings):
        for console in start.answering():
            for found in _with_file_names(attempt, board, Launch(console, spelling)):
                if found[1].ending.kind == "out-of-draws":
                    return found
                tried.append(found)
            if not tried[-1][1].all(Read):
                break
    return max(tried, key=lambda pair: (pair[1].draw_count, not pair[1].ending.broke), default=None)


def _with_file_names(
    attempt: Attempt, board: Class, launch: Launch
) -> Iterator[tuple[Launch, Trace]]:
    """Only the board file is replaced, so its name has to be told from any other file's."""

    def survey(each: Launch) -> Scenario:
        scenario = each.scenario(survey_case(), probe.SURVEY_DRAWS, FOUR_ROUNDS)
        return replace(scenario, watch=tuple(c.id for c in board.constructors), observe=EVERYTHING)

    anywhere = attempt.program.run(survey(launch))
    names = names_asked(anywhere)
    if len(names) > 1 or anywhere.ending.kind != "out-of-draws":
        typed = (launch.console.answer or "",) * 3
        own_world = replace(survey(launch), file=None, answer=None, inputs=typed)
        names = list(dict.fromkeys([*names_asked(attempt.program.run(own_world)), *names]))
    if len(names) < 2:
        yield replace(launch, file_name=next(iter(names), None)), anywhere
        return
    given = [
        PureWindowsPath(a).stem for a in constructor_arguments(anywhere) or () if type(a) is str
    ]
    entered = next((at for at, e in enumerate(anywhere.events) if isinstance(e, Enter)), 0)
    inside = names_asked(replace(anywhere, events=anywhere.events[entered:]))[:1]
    names.sort(key=lambda name: (name not in inside, not any(stem in name for stem in given)))
    for name in names[:_MOST_NAMES]:
        named = replace(launch, file_name=name)
        yield named, attempt.program.run(survey(named))


def constructor_arguments(trace: Trace) -> list[object] | None:
    return next((event.args for event in trace.all(Enter)), None)
