"""Gets a program to play a case: through its own `main`, or by calling the setters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from grader.api import EVERYTHING, Attempt, Class, Enter, Main, Program, Read, Scenario, Trace
from grader.assignments.chutes.board import FILE_NAME, BoardParts
from grader.assignments.chutes.boardfile import HANDOUT, UNTERMINATED, Dialect
from grader.assignments.chutes.cases import PIECES, Case, usual_jumps
from grader.assignments.chutes.playthrough import Playthrough, Reader

# With an ordinary die: 3, 4, 6, 2, 3, 3, 4, 3. No two in a row tie, so a roll-off ends.
SURVEY_DRAWS = (0.41, 0.58, 0.93, 0.24, 0.37, 0.62, 0.08, 0.29) * 5
_SURVEY_ROUNDS_DRAWS = 8


def survey_case() -> Case:
    return Case("", usual_jumps(), {})


@dataclass(frozen=True)
class Launch:
    """How to start the game, and what to answer if it asks."""

    main: Main
    answer: str
    dialect: Dialect

    def scenario(self, case: Case, draws: Sequence[float], max_draws: int) -> Scenario:
        file = self.dialect.text(case.jumps)
        return Scenario(
            (self.main,),
            case.name,
            tuple(draws),
            max_draws=max_draws,
            answer=self.answer,
            file=file,
        )


def find_launch(attempt: Attempt, board: Class, dialect: Dialect) -> tuple[Launch, Trace] | None:
    """The entry point, arguments and answer with which the game gets furthest."""
    outline = attempt.program.outline
    entries = outline.entry_points("Game", attempt.guidance.entry)
    watch = tuple(each.id for each in board.constructors)
    tried: list[tuple[Launch, Trace]] = []
    for entry, args, spelling in product(
        entries, ((), (FILE_NAME,)), dict.fromkeys((dialect, HANDOUT, UNTERMINATED))
    ):
        for answer in dict.fromkeys(("1", "", "20", *outline.compared[:20])):
            launch = Launch(Main(entry.name, args), answer, spelling)
            scenario = launch.scenario(survey_case(), SURVEY_DRAWS, _SURVEY_ROUNDS_DRAWS)
            trace = attempt.program.run(replace(scenario, watch=watch, observe=EVERYTHING))
            tried.append((launch, trace))
            if trace.ending.kind == "out-of-draws":
                return tried[-1]
            if not trace.all(Read):
                break
    return max(tried, key=lambda pair: (pair[1].draw_count, not pair[1].ending.broke), default=None)


def constructor_arguments(trace: Trace) -> list[object] | None:
    return next((event.args for event in trace.all(Enter)), None)


@dataclass(frozen=True)
class Driver:
    program: Program
    parts: BoardParts
    launch: Launch | None
    dialect: Dialect
    rolls_are_arguments: bool
    prefix: str = ""

    def through_main(
        self, plans: Sequence[tuple[Case, Sequence[float], int]], seed: int = 0
    ) -> list[Playthrough]:
        """Each plan is a case, its draws, and how many draws to allow."""
        assert self.launch
        scenarios = [replace(self.launch.scenario(*plan), seed=seed) for plan in plans]
        return self._play([plan[0] for plan in plans], scenarios, direct=False)

    def directly(self, cases: Sequence[Case], first: str) -> list[Playthrough]:
        parts = self.parts
        order = sorted(parts.setters, key=lambda piece: piece != first)
        show = [parts.call(parts.printer)] if parts.printer and parts.printer_works else []
        scenarios = []
        for case in cases:
            steps = list(parts.make)
            for rolls in zip(*(case.dice[piece] for piece in order), strict=False):
                steps += [
                    parts.call(parts.setters[p], roll) for p, roll in zip(order, rolls, strict=True)
                ]
                steps += show
            file = self.dialect.text(case.jumps)
            scenarios.append(Scenario(tuple(steps), f"{case.name}/direct", answer="", file=file))
        return self._play(cases, scenarios, direct=True)

    def _play(
        self, cases: Sequence[Case], scenarios: list[Scenario], direct: bool
    ) -> list[Playthrough]:
        parts = self.parts
        methods = [*parts.setters.values(), *filter(None, [parts.printer])]
        scenarios = [
            replace(
                scenario,
                name=scenario.name and self.prefix + scenario.name,
                watch=tuple(method.id for method in methods),
                observe=tuple(parts.variables.values()),
            )
            for scenario in scenarios
        ]
        measured = not direct and not (
            self.rolls_are_arguments and len(parts.setters) == len(PIECES)
        )
        return [
            Reader(
                parts,
                Playthrough(case, scenario.name, trace, direct),
                case.dice if measured else None,
            ).read()
            for case, scenario, trace in zip(
                cases, scenarios, self.program.run_all(scenarios), strict=True
            )
        ]
