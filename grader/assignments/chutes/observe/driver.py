"""Gets a program to play a case: through its own `main`, or by calling the setters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.api import Program, Scenario, probe
from grader.assignments.chutes.cases import PIECES, Case
from grader.assignments.chutes.observe.boardfile import BoardFile
from grader.assignments.chutes.observe.launch import Launch
from grader.assignments.chutes.observe.parts import BoardParts
from grader.assignments.chutes.observe.play import Play
from grader.assignments.chutes.observe.reader import Reader

Script = tuple[Case, Sequence[float], int]
"""A case, its draws, and how many draws to allow."""


@dataclass(frozen=True)
class Driver:
    file: BoardFile
    parts: BoardParts
    launch: Launch | None
    rolls_are_arguments: bool
    prefix: str = ""
    """For the scenarios' names."""

    @property
    def program(self) -> Program:
        return self.file.program

    def through_main(self, scripts: Sequence[Script], seed: int = 0) -> list[Play]:
        assert self.launch
        scenarios = [self.launch.scenario(*each, seed) for each in scripts]
        return self._play([each[0] for each in scripts], scenarios, direct=False)

    def directly(self, cases: Sequence[Case], first: str, prints: bool = True) -> list[Play]:
        """A game that breaks down while it prints is played once more without."""
        parts = self.parts
        order = sorted(parts.setters, key=lambda piece: piece != first)
        show = (
            [parts.call(parts.printer)] if parts.printer and parts.printer_works and prints else []
        )
        scenarios = []
        for case in cases:
            steps = list(parts.make)
            for rolls in zip(*(case.dice[piece] for piece in order), strict=False):
                steps += [*map(parts.call, map(parts.setters.__getitem__, order), rolls), *show]
            name = f"{case.name}/{'direct' if prints else 'unprinted'}"
            scenarios.append(self.file.scenario(tuple(steps), case.jumps, name=name))
        plays = self._play(cases, scenarios, direct=True)
        printer = parts.printer.id if parts.printer and show else None
        again = [play.case for play in plays if play.ending.broke and printer in play.inside]
        return plays + (self.directly(again, first, prints=False) if again else [])

    def _play(self, cases: Sequence[Case], scenarios: list[Scenario], direct: bool) -> list[Play]:
        parts = self.parts
        watch = tuple(each.id for each in (*parts.setters.values(), parts.printer) if each)
        observe = tuple(dict.fromkeys([*parts.witnesses.values(), *parts.variables.values()]))
        watched = [
            replace(each, name=each.name and self.prefix + each.name, watch=watch, observe=observe)
            for each in scenarios
        ]
        sees_rolls = direct or (self.rolls_are_arguments and len(parts.setters) == len(PIECES))
        return [
            Reader(parts, Play(case, run, direct), None if sees_rolls else case.dice).read()
            for case, run in zip(cases, probe.run_all(self.program, watched), strict=True)
        ]
