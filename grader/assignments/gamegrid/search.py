"""Searches for a program's controls, with a fresh run for every guess."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from grader.api import EVERYTHING, Attempt, Call, Main, New, Outline, Scenario, Step
from grader.assignments.gamegrid.cases import DIRECTIONS, SHAPE, shape_of
from grader.assignments.gamegrid.controls import FILLS, Controls
from grader.assignments.gamegrid.keys import Key, best_keys, effects_of, likeness
from grader.assignments.gamegrid.prompts import offered, words_in
from grader.assignments.gamegrid.session import Pause, tables_in

_PRESSES = 4
_PRESSES_TO_CROSS = 25
_MOST_KEYS = 24
_MOST_QUESTIONS = 5
_MOST_OPENINGS = 8
_USUAL_KEYS = (
    "d",
    "r",
    "down",
    "right",
    "1",
    "2",
    "D",
    "R",
    "s",
    "Down",
    "Right",
    "DOWN",
    "RIGHT",
    "0",
)
_USUAL_ANSWERS = ("1", "y", "10", "3", "")


def _starts(outline: Outline, entry: str | None) -> Iterator[tuple[Step, ...]]:
    """Each `main`, and then, for a `main` that does nothing, the game's own methods."""
    for each in outline.entry_points("GameGrid_Test", entry):
        yield (Main(each.name),)
    for each in sorted(outline.classes, key=lambda c: c.handout_name != "GameGrid")[:3]:
        made = [New(each.name, (10,) * len(c.parameters)) for c in each.constructors[:1]]
        methods = [m for m in each.methods if m.takes() and m.name != "main"]
        for method in sorted(methods, key=lambda m: (m.name.lower() != "run", not m.public))[:3]:
            yield (*([] if method.static else made), Call(each.name, method.name))


def learn_controls(attempt: Attempt) -> Controls | None:
    """Controls without keys if the program never asks, or takes no key that was tried."""
    best: tuple[tuple[bool, int], Controls] | None = None
    for steps in _starts(attempt.program.outline, attempt.guidance.entry):
        trace = attempt.program.run(Scenario(steps, observe=EVERYTHING))
        asks = trace.ending.kind == "out-of-input"
        controls = _Search(attempt).run(Controls(steps)) if asks else Controls(steps)
        if controls.keys:
            return controls
        if best is None or (asks, trace.draw_count) > best[0]:
            best = ((asks, trace.draw_count), controls)
    return best[1] if best else None


class _Search:
    def __init__(self, attempt: Attempt) -> None:
        self._program = attempt.program
        self._given = list(attempt.guidance.keys.values())
        self._compared = [k for k in attempt.program.outline.compared if _is_typable(k)]
        self._tried: dict[str, None] = {}

    def run(self, first: Controls) -> Controls:
        """The likely keys at every question first, and only then all that come to mind."""
        found = []
        for thorough in (False, True):
            for controls in self._openings(first):
                if not tables_in(self._pauses(controls, [()])[0][0].values):
                    continue
                for each in chain([controls], self._asides(controls)):
                    found.append(self._find_keys(each, thorough))
                    if _is_complete(found[-1]):
                        return replace(found[-1], tried=tuple(self._tried))

        def progress(each: Controls) -> tuple[tuple[bool, int], bool]:
            return _merit(each), self._program.run(each.scenario()).draw_count > 0

        return replace(max(found, key=progress, default=first), tried=tuple(self._tried))

    def _asides(self, controls: Controls) -> Iterator[Controls]:
        """A key that leads to another question may be a move that has to be confirmed."""
        keys = [*self._given, *self._likely(controls.prompt)]
        runs = self._pauses(controls, [[key] for key in keys], self._fills(controls)[0])
        asked = {run[1].site: run[1] for run in runs if len(run) > 1 and run[1].site != run[0].site}
        for site, pause in list(asked.items())[:2]:
            if site and not pause.draws:
                for answer in dict.fromkeys(("", "y", *offered(pause.text)[:2])):
                    yield replace(controls, aside=(site, answer))

    def _fills(self, controls: Controls) -> list[float]:
        """The one that gives an open maze first."""

        def walls(fill: float) -> int:
            tables = tables_in(self._pauses(controls, [()], fill)[0][0].values).values()
            return sum(str(cell) == "1" for table in tables for row in table for cell in row)

        return sorted(FILLS, key=walls)

    def _openings(self, first: Controls) -> Iterator[Controls]:
        """Each prompt that answers lead to. Any of them may be the one for moves."""
        waiting: list[Controls] = [first]
        seen: set[str | None] = set()
        for _ in range(_MOST_OPENINGS):
            if not waiting:
                break
            now = self._pauses(waiting[0], [()])[0][0]
            seen.add(now.site)
            controls = replace(waiting.pop(0), prompt=now.text)
            yield controls
            if len(controls.opening) < _MOST_QUESTIONS:
                waiting = self._onward(controls, seen) + waiting

    def _pauses(
        self, controls: Controls, typings: Sequence[Sequence[str]], fill: float | None = None
    ) -> list[list[Pause]]:
        """From the pause after the opening answers."""
        scenarios = [controls.scenario(typed, fill=fill, observe=EVERYTHING) for typed in typings]
        return [controls.pauses(trace) for trace in self._program.run_all(scenarios)]

    def _likely(self, prompt: str) -> list[str]:
        shown = [word.lower() for word in offered(prompt)]
        compared = sorted(self._compared, key=lambda key: key.lower() not in shown)
        known = {key.lower() for key in compared}
        extra = [word for word in offered(prompt) if word.lower() not in known]
        named = [key for key in compared if key.lower() in shown]
        return list(dict.fromkeys([*named, *extra[:6], *compared]))[:_MOST_KEYS]

    def _onward(self, controls: Controls, seen: set[str | None]) -> list[Controls]:
        """For each new question that an answer leads to, the answer that gives the best maze."""
        answers = list(dict.fromkeys([*self._likely(controls.prompt), *_USUAL_ANSWERS]))
        shown = {word.lower() for word in words_in(controls.prompt)}
        best: dict[str | None, tuple[tuple[bool, ...], str]] = {}
        for answer, run in zip(
            answers, self._pauses(controls, [[a] for a in answers]), strict=True
        ):
            # A program that makes its maze and then breaks down has been reached all the same.
            if len(run) < 2 or run[1].site in seen or not (run[1].site or run[1].draws):
                continue
            tables = list(tables_in(run[1].values).values())
            cells = [str(cell) for table in tables[:1] for row in table for cell in row]
            merit = (
                run[1].site is not None,
                any(shape_of(table) == SHAPE for table in tables),
                0 < cells.count("1") < len(cells) / 2,
                answer.lower() in shown,
                answer in ("1", "y", "yes"),
            )
            if run[1].site not in best or merit > best[run[1].site][0]:
                best[run[1].site] = (merit, answer)
        seen.update(best)
        ranked = sorted(best.values(), reverse=True)
        return [replace(controls, opening=(*controls.opening, answer)) for _, answer in ranked]

    def _find_keys(self, controls: Controls, thorough: bool) -> Controls:
        def advances(key: Key) -> bool:
            """A key that only counts as a move never gets the game to its end."""
            last = self._pauses(controls, [[key.text] * _PRESSES_TO_CROSS], fills[0])[0][-1]
            return last.site not in key.sites or likeness(key)[1]

        fills = self._fills(controls)
        tiers = [self._given, self._likely(controls.prompt)]
        if thorough:
            short = [k for k in self._program.outline.literals if len(k) <= 5 and _is_typable(k)]
            tiers.append([*_USUAL_KEYS, *short[:_MOST_KEYS]])
        found = [controls]
        for fill in fills[: 1 + thorough]:
            moving: dict[str, list[Key]] = {}
            for tier in tiers:
                self._tried.update(dict.fromkeys(tier))
                runs = self._pauses(controls, [[key] * _PRESSES for key in tier], fill)
                moving |= {k: list(effects_of(k, run)) for k, run in zip(tier, runs, strict=True)}
                found.append(replace(controls, keys=best_keys(moving, advances)))
                if _is_complete(found[-1]):
                    return found[-1]
        return max(found, key=_merit)


def _is_complete(controls: Controls) -> bool:
    return _merit(controls) == (True, len(DIRECTIONS))


def _merit(controls: Controls) -> tuple[bool, int]:
    return any(key.repeats for key in controls.keys), len(controls.keys)


def _is_typable(key: str) -> bool:
    return 0 < len(key) <= 12 and key.isprintable() and key == key.strip()
