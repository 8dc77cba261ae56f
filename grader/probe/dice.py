"""Learns which draw becomes which roll, and inverts that to roll any sequence."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from grader.probe.draws import spread, stale_seed
from grader.probe.runs import Run, run_all
from grader.probe.sentences import numbers_in, without_colours
from grader.rubric.findings import Evidence, Fault, Finding, Passed, expect
from grader.runtime.scenario import EVERYTHING
from grader.runtime.trace import Changed, Draws, Output, Read, Seeded, Trace

Sweep = Callable[[Sequence[float]], Mapping[float, int]]
"""The roll that each of these draws gives."""

DIE_PARTS = ("fresh", "range", "odds")
DIE_FAULTS = {
    "same-seed": "{how}",
    "wrong-faces": "The die's faces are not 1 to {sides}.",
    "unfair": "Some faces are likelier than others.",
}
# A percentage point lets `nextInt(100) % 6` pass. Sampled odds need more room.
_EXACT_TOLERANCE = 0.011
_SAMPLED_TOLERANCE = 0.04
_EDGE = 1e-4
_MOST_VALUES = 600
_SAMPLES = 120
_MOST_IDLE_DRAWS = 5
_FACES_LISTED = 14
_SIGNS = re.compile(r"\b(\w)\1*\b|[^\w\s]")
"""What may be pips: anything but the letters of a word and the digits of a number."""


@dataclass(frozen=True)
class Die:
    sides: int
    rolls: Mapping[float, int]
    """The roll that each of a set of equally likely draws gives."""
    exact: bool = True
    """That set has every possible draw, or has the edges between the faces."""

    @property
    def odds(self) -> dict[int, float]:
        counts = Counter(self.rolls.values())
        return {face: counts[face] / len(self.rolls) for face in sorted(counts)}

    @property
    def has_right_faces(self) -> bool:
        return list(self.odds) == list(range(1, self.sides + 1))

    @property
    def is_fair(self) -> bool:
        odds, tolerance = self.odds, _EXACT_TOLERANCE if self.exact else _SAMPLED_TOLERANCE
        return all(abs(share - 1 / len(odds)) <= tolerance for share in odds.values())

    def script(self, faces: Iterable[int]) -> list[float] | None:
        """The draws that roll these faces, or None if the die lacks one."""
        inverse = {face: draw for draw, face in self.rolls.items()}
        wanted = list(faces)
        return [inverse[face] for face in wanted] if inverse.keys() >= set(wanted) else None

    def unless_unlike(self, other: "Die | None") -> "Die":
        """The other die only if it is plainly another: a total that stood in for its roll may hide
        one face, and a roll that nothing shows at once hides them all."""
        if other is None or len(other.odds) < 2:
            return self
        differing = sum(self.rolls.get(draw) != face for draw, face in other.rolls.items())
        return other if differing * self.sides > len(self.rolls) else self

    def findings(self, proof: Evidence, who: str = "It") -> Iterator[Finding]:
        """On `range` and `odds`, for a criterion that declares DIE_PARTS and DIE_FAULTS."""
        odds = list(self.odds.items())[:_FACES_LISTED]
        proof = replace(
            proof,
            expected=f"1 to {self.sides}, each {1 / self.sides:.0%} of the time.",
            observed=f"{who} rolls {', '.join(f'{face} ({share:.0%})' for face, share in odds)}.",
        )
        if self.has_right_faces:
            yield Passed("range")
        else:
            hint = "Work out the smallest and the largest value that your expression can give."
            yield Fault("range", "wrong-faces", proof, hint, details={"sides": self.sides})
        hint = "Count how many of the random values lead to each face."
        yield expect("odds", self.is_fair, "unfair", proof, hint)


def swept_die(sweep: Sweep, span: int, sides: int = 6) -> Die:
    """`span` is that of the draw behind a roll."""
    if span == 0:
        insets = (1 - _EDGE, _EDGE, 0.5)
        edges = [[(face - inset) / sides for inset in insets] for face in range(1, sides + 1)]
        rolls = sweep([draw for each in edges for draw in each])
        even = all(len({rolls.get(draw) for draw in each}) == 1 for each in edges)
        if even and len(set(rolls.values())) == sides:
            return Die(sides, rolls)
    exact = 0 < span <= _MOST_VALUES
    return Die(sides, sweep(spread(span, span if exact else _SAMPLES)), exact)


def spans(trace: Trace) -> list[int]:
    """One for each draw."""
    return [each.span for each in trace.all(Draws) for _ in range(each.count)]


def idle_draws(game: Run) -> int:
    """How many of a run's first draws change nothing that it prints, as in a die's constructor."""
    fill = game.scenario.fill or 0.5
    for number in range(_MOST_IDLE_DRAWS):
        scripts = [(*[fill] * number, draw) for draw in spread(0, 3)]
        runs = run_all(game.program, (replace(game.scenario, draws=each) for each in scripts))
        if any(each.trace.output != game.trace.output for each in runs):
            return number
    return 0


def die(game: Run, number: int = 0, sides: int = 6) -> Die | None:
    """The die behind one draw of a run, counted from 0, whose earlier draws are scripted or
    filled. Its roll is whichever variable or printed number follows that draw best."""
    scenario = replace(game.scenario, name="", observe=EVERYTHING, max_draws=number + 1)
    filled = [*scenario.draws, *[scenario.fill or 0.5] * number][:number]

    def sweep(draws: Sequence[float]) -> Mapping[float, int]:
        runs = run_all(game.program, (replace(scenario, draws=(*filled, u)) for u in draws))
        witnesses: dict[object, dict[float, int]] = {}
        for draw, each in zip(draws, runs, strict=True):
            for witness, value in numbers_after(each.trace, number).items():
                witnesses.setdefault(witness, {})[draw] = value

        def likeness(rolls: dict[float, int]) -> tuple[int, int, int]:
            faces, right = set(rolls.values()), set(range(1, sides + 1))
            return len(rolls), len(faces), -len(faces ^ right)

        return max(witnesses.values(), key=likeness, default={})

    made = spans(game.trace)
    found = swept_die(sweep, made[number], sides) if number < len(made) else None
    return found if found and found.rolls else None


def draws_pips(game: Run, die: Die, number: int = 0) -> bool:
    """After that draw of a run, some sign is printed once more for each point of the roll."""
    faces = [face for face in die.odds if face > 1]  # A 1 often has a message of its own.
    filled = [*game.scenario.draws, *[game.scenario.fill or 0.5] * number][:number]
    scenario = replace(game.scenario, name="", max_draws=number + 1)
    scripts = [(*filled, draw) for draw in die.script(faces) or ()]
    runs = run_all(game.program, (replace(scenario, draws=script) for script in scripts))
    counts = [_signs_after(run.trace, number) for run in runs]
    for sign in counts[0] if len(faces) > 2 else ():
        spare = {signs[sign] - face for signs, face in zip(counts, faces, strict=True)}
        if len(spare) == 1 and min(spare) >= 0:
            return True
    return False


def _signs_after(trace: Trace, number: int) -> Counter[str]:
    """Up to the next draw or read."""
    text, drawn = "", 0
    for event in trace.events:
        if isinstance(event, Draws | Read) and drawn > number:
            break
        if isinstance(event, Draws):
            drawn += event.count
        elif isinstance(event, Output) and drawn > number:
            text += event.text
    return Counter("".join(found[0] for found in _SIGNS.finditer(without_colours(text))))


def numbers_after(trace: Trace, number: int) -> dict[object, int]:
    """By variable, or by place among the numbers printed, up to the next draw or read."""
    state: dict[object, int] = {}
    printed: list[int] = []
    drawn = 0
    for event in trace.events:
        if isinstance(event, Draws | Read) and drawn > number:
            break
        if isinstance(event, Draws):
            drawn += event.count
        elif isinstance(event, Changed):
            state |= {name: v for name, v in event.values.items() if isinstance(v, int)}
        elif isinstance(event, Output) and drawn > number:
            printed += numbers_in(event.text)
    return {**state, **dict(enumerate(printed))}


def freshness(game: Run) -> Finding:
    """On `fresh`, for a criterion that declares DIE_PARTS and DIE_FAULTS."""
    how = stale_seed(game.program, game.scenario)
    if how is None:
        return Passed("fresh")
    expected, moment = "Every roll is a new random number.", game.moment()
    setup = ["The rolls shown here are the grader's own, and not those that the seed gives."]
    proof = game.evidence(expected, "The rolls repeat.", setup, lambda: moment.making(Seeded))
    hint = "Make one generator, without a seed, and use it for every roll."
    return Fault("fresh", "same-seed", replace(proof, ending=None), hint, details={"how": how})
