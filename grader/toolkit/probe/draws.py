"""Questions about randomness that any game asks."""

from dataclasses import replace

from grader.runtime.program import Program
from grader.runtime.scenario import Scenario
from grader.runtime.trace import Seeded

_RESIDUES = 60
_GOLDEN = 0.6180339887498949


def spread(span: int, most: int) -> list[float]:
    """Equally likely draws that stand for all of a span: every value if there are few enough.

    Otherwise `most` even slices give one draw each, placed so that the remainders vary as well.
    """
    if 0 < span <= most:
        return [(value + 0.5) / span for value in range(span)]
    if span < most * _RESIDUES:
        return [(k + 0.05 + 0.9 * (k * _GOLDEN % 1)) / most for k in range(most)]
    starts = [k * span // most + 1 for k in range(most)]
    return [(start + (k - start) % _RESIDUES + 0.5) / span for k, start in enumerate(starts)]


def stale_seed(program: Program, scenario: Scenario) -> str | None:
    """How the program's seeds make its draws repeat, if they do."""
    seeds = [event.seed for event in program.run(scenario).all(Seeded)]
    if not seeds:
        return None
    later = program.run(replace(scenario, name="", draws=(), fill=None, seed=scenario.seed + 1))
    if set(seeds) & {event.seed for event in later.all(Seeded)}:
        return "The generator gets the same seed in every run."
    if len(set(seeds)) < len(seeds):
        return "A new generator is made again and again with the same seed."
    return None
