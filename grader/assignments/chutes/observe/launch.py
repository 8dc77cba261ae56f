"""Finds how to start the game: its entry point, its arguments, its file and any answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import PureWindowsPath

from grader.api import EVERYTHING, Attempt, Class, Enter, Main, Read, Scenario, Trace, probe
from grader.assignments.chutes.cases import Case, usual_jumps
from grader.assignments.chutes.observe.boardfile import Dialect, dialects, names_asked
from grader.assignments.chutes.observe.parts import FILE_NAME

SURVEY_DRAWS = (0.41, 0.58, 0.93, 0.24, 0.37, 0.62, 0.08, 0.29) * 5
"""With an ordinary die: 3, 4, 6, 2, 3, 4, 1, 2. No two in a row tie, so a roll-off ends."""
FOUR_ROUNDS = 8
_MOST_NAMES = 3
_MOST_ANSWERS = 20


def survey_case(name: str = "") -> Case:
    return Case(name, usual_jumps(), {})


@dataclass(frozen=True)
class Launch:
    main: Main
    answer: str
    """For any question."""
    dialect: Dialect
    file_name: str | None = None

    def scenario(
        self, case: Case, draws: Sequence[float], max_draws: int, seed: int = 0
    ) -> Scenario:
        return Scenario(
            (self.main,),
            case.name,
            tuple(draws),
            seed=seed,
            max_draws=max_draws,
            answer=self.answer,
            file=self.dialect.text(case.jumps),
            file_name=self.file_name,
        )


def find_launch(attempt: Attempt, board: Class, dialect: Dialect) -> tuple[Launch, Trace] | None:
    """The launch with which the game gets furthest, and its first rounds."""
    program = attempt.program
    mains = probe.mains(attempt, attempt.handout.name("Game"))
    spellings = dict.fromkeys((dialect, *dialects(program.files)[:2]))
    tried: list[tuple[Launch, Trace]] = []
    for main, args, spelling in product(mains, ((), (FILE_NAME,)), spellings):
        for answer in dict.fromkeys(("1", "", "20", *program.outline.compared[:_MOST_ANSWERS])):
            launch = Launch(Main(main.owner, args), answer, spelling)
            for found in _with_file_names(attempt, board, launch):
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
        scenario = each.scenario(survey_case(), SURVEY_DRAWS, FOUR_ROUNDS)
        return replace(scenario, watch=tuple(c.id for c in board.constructors), observe=EVERYTHING)

    anywhere = attempt.program.run(survey(launch))
    names = names_asked(anywhere)
    if len(names) > 1 or anywhere.ending.kind != "out-of-draws":
        own_world = replace(survey(launch), file=None, answer=None, inputs=(launch.answer,) * 3)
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
