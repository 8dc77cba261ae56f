"""Starts a program, gets past its questions, and types for its user."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grader.runtime.scenario import EVERYTHING, Call, Main, New, Scenario, Step
from grader.runtime.trace import Trace
from grader.toolkit.probe.answers import expecting
from grader.toolkit.probe.answers.numerals import NUMBER
from grader.toolkit.probe.pauses import Pause, pauses
from grader.toolkit.probe.runs import Run, run, run_all
from grader.toolkit.probe.sentences import sentences, without_colours
from grader.toolkit.rubric.assignment import Attempt, Broke, Undecided
from grader.toolkit.rubric.findings import Crashed, Failed, Finding, Passed

Answer = Callable[[Sequence[Pause]], str | None]
"""Given the pauses so far, the line to type at the last. None types no more."""

_GUESSED_AHEAD = 25
_MOST_ANSWERS = 500
_CLOSING_ANSWERS = ("n", "no", "N", "2", "0", "q", "")
_CLOSING_QUESTIONS = 3
_ANY_ANSWERS = ("1", "", "20")
_MOST_CALLED = 3
_MOST_COMPARED = 20
_WAY_OUT = re.compile(r"\b(q|quit|exit|stop|end|done|bye|again|another|continue|no?)\b", re.I)


@dataclass(frozen=True, eq=False)
class Console:
    attempt: Attempt
    steps: tuple[Step, ...]
    opening: tuple[str, ...] = ()
    """The answers to the questions before play."""
    prompt: str = ""
    """What it prints after them."""
    asides: tuple[tuple[str, str], ...] = ()
    """The site of each question that decides nothing, such as `Press Enter`, and its answer."""
    fill: float | None = None
    """The draw wherever a scenario scripts none. None draws at random."""
    answer: str | None = None
    """The line for any question that is left, in a program that should not ask at all."""
    _split: dict[int, tuple[Trace, list[Pause]]] = field(default_factory=dict, init=False)

    def scenario(self, typed: Iterable[str] = (), **options: Any) -> Scenario:
        """`options` are fields of `Scenario`."""
        options = {"fill": self.fill, "answer": self.answer, "replies": self.asides, **options}
        return Scenario(self.steps, inputs=(*self.opening, *typed), **options)

    def run(self, typed: Iterable[str] = (), **options: Any) -> Run:
        return run(self.attempt.program, self.scenario(typed, **options))

    def run_all(self, typings: Iterable[Iterable[str]], **options: Any) -> list[Run]:
        return run_all(self.attempt.program, (self.scenario(each, **options) for each in typings))

    def pauses(self, trace: Trace) -> list[Pause]:
        """From the one after the opening answers, and never empty."""
        if id(trace) not in self._split:
            found = pauses(trace, dict(self.asides))[len(self.opening) :] or [Pause("")]
            self._split[id(trace)] = (trace, found)
        return self._split[id(trace)][1]

    def course(self, typed: Iterable[str]) -> list[Pause]:
        """The pauses when these lines are typed, with every variable."""
        return self.pauses(self.run(typed, observe=EVERYTHING).trace)

    def tells_apart(self, one: Iterable[str], two: Iterable[str]) -> bool:
        """The two ways of typing lead to other draws or other sentences."""
        ours, theirs = ([(p.draws, sentences(p.text)) for p in self.course(t)] for t in (one, two))
        return ours != theirs

    def play(self, answer: Answer, usual: str, **options: Any) -> Run:
        """Answers each question as it comes. Every answer but the `usual` one costs a run."""
        typed: list[str] = []
        while True:
            guessed = self.run([*typed, *[usual] * _GUESSED_AHEAD], **options)
            asked = [each for each in self.pauses(guessed.trace) if each.site]
            for number in range(len(typed), len(asked)):
                line = answer(asked[: number + 1]) if number < _MOST_ANSWERS else None
                if line is None:
                    return self.run(typed, **options)
                typed.append(line)
                if line != asked[number].line:
                    break
            else:
                return guessed

    def closed(self, unfinished: Run, answered: int, most_draws: int) -> Run:
        """The run again, with its first answers and then a no to `Play again?`, if there is one."""
        program, scenario = self.attempt.program, unfinished.scenario
        before = scenario.inputs[: len(self.opening) + answered]
        for line in dict.fromkeys((*_CLOSING_ANSWERS, *program.outline.compared[:_MOST_COMPARED])):
            again = run(program, replace(scenario, inputs=(*before, *[line] * _CLOSING_QUESTIONS)))
            if again.ending.finished and again.trace.draw_count <= most_draws:
                return again
        return run(program, replace(scenario, inputs=before))

    def answering(self) -> Iterator["Console"]:
        """With each line that may get it past any question."""
        compared = self.attempt.program.outline.compared[:_MOST_COMPARED]
        return (replace(self, answer=line) for line in dict.fromkeys((*_ANY_ANSWERS, *compared)))

    def expect(self, part: str, typed: Sequence[str], shows: str, exact: bool = False) -> Finding:
        """A plain test. The reply to the last line typed, or to the one before a closing Quit, must
        state `shows`. With `exact`, the whole output must equal it."""
        done = self.run(typed, name=part)
        replies = self.pauses(done.trace)[len(typed) :]
        reply = without_colours("".join(each.text for each in replies))
        if lines_of(done.trace.output) == lines_of(shows) if exact else self._states(typed, shows):
            return Passed(part)
        setup = [f"Typed: {' / '.join(typed)}"] if typed else []
        last = done.moment(replies[0].start) if replies else done.moment()
        observed = done.trace.output if exact else reply.strip()
        proof = done.evidence(shows, observed, setup, lambda: last.printing(reply))
        if done.ending.broke:
            return Crashed(part, proof)
        return Failed(part, f"The output is wrong for `{part}`.", proof)

    def _states(self, typed: Sequence[str], shows: str) -> bool:
        def reply(lines: Sequence[str], number: int) -> str:
            found = self.pauses(self.run(lines).trace)[number:]
            return without_colours("".join(each.text for each in found))

        for number in range(len(typed), len(typed) - 1 - self._ends_with_quit(typed), -1):
            if NUMBER.fullmatch(shows.strip(" $€£")):
                typings = [typed, *expecting.like(typed)]
                runs = self.run_all(typings)
                course = [[each.site for each in self.pauses(run.trace)] for run in runs]
                alike = [t for t, sites in zip(typings, course, strict=True) if sites == course[0]]
                if expecting.states_number(shows, [(each, reply(each, number)) for each in alike]):
                    return True
            elif expecting.states_words(shows, reply(typed, number)):
                return True
        return False

    def _ends_with_quit(self, typed: Sequence[str]) -> bool:
        """The last line answers a question that offers a way out, and the program takes it."""
        asked = self.pauses(self.run(typed).trace)
        if len(typed) < 2 or len(asked) != len(typed) + 1 or asked[-1].site:
            return False
        questions = " ".join(each.text for each in asked[:-1])
        return bool(_WAY_OUT.search(questions) or _WAY_OUT.fullmatch(typed[-1]))


def lines_of(text: str) -> list[str]:
    """Without space at the ends of lines, and of the whole."""
    return [line.rstrip() for line in text.rstrip().split("\n")]


def mains(attempt: Attempt, entry: str = "") -> list[Main]:
    """The one that a person chose, or else every `main`, that of the class `entry` first."""
    found = attempt.program.outline.entry_points(entry, attempt.guidance.entry)
    return [Main(each.name) for each in found]


def starts(
    attempt: Attempt,
    entry: str = "",
    args: Sequence[tuple[str, ...]] = ((),),
    method: tuple[str, str] | None = None,
) -> Iterator[Console]:
    """Each way to start the program, the likeliest first: each `main`, with each of `args`.

    `method` is a class and a method of the handout. It and its like come last, for a `main` that
    starts nothing.
    """
    for main in mains(attempt, entry):
        yield from (Console(attempt, (Main(main.owner, each),)) for each in args)
    if method is None:
        return
    classes = sorted(attempt.program.outline.classes, key=lambda c: c.handout_name != method[0])
    for owner in classes[:_MOST_CALLED]:
        sizes = [(attempt.handout.size,) * len(each.parameters) for each in owner.constructors[:1]]
        made = [New(owner.name, each) for each in sizes]
        plain = [each for each in owner.methods if each.takes() and each.name != "main"]
        plain.sort(key=lambda each: (each.name.lower() != method[1].lower(), not each.public))
        for each in plain[:_MOST_CALLED]:
            yield Console(attempt, (*([] if each.static else made), Call(owner.name, each.name)))


def console(attempt: Attempt, entry: str = "") -> Console:
    """At the first `main` that asks for input, or else the first. Raises if it cannot start."""
    consoles = list(starts(attempt, entry))
    if not consoles:
        raise Undecided("No class or module starts the program.")
    found = next((c for c in consoles if c.run().ending.kind == "out-of-input"), consoles[0])
    first = found.run(name="start")
    if first.ending.broke:
        raise Broke(first.evidence("It starts."))
    return replace(found, prompt=first.trace.output)
