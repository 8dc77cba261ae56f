"""Takes every draw of `random`, and so of `secrets`, from the scenario."""

import os
import random
from collections.abc import MutableSequence, Sequence
from typing import Any

from .run import Run


class Random(random.Random):
    """The library builds randint, randrange and choice on `_randbelow`, after its own checks."""

    def _randbelow(self, span: int) -> int:
        return min(int(Run.current.draw(span) * span), span - 1) if span else 0

    def random(self) -> float:
        return Run.current.draw(0)

    def getrandbits(self, k: int, /) -> int:
        return self._randbelow(1 << k)

    def seed(self, a: object = None, version: int = 2) -> None:
        if a is not None:
            Run.current.record("seeded", str(a))

    def shuffle(self, x: MutableSequence[Any], *_: object) -> None:  # type: ignore[override,unused-ignore]
        """One draw, which can bring any item to the front."""
        if len(x) > 1:
            # A list that is shuffled again and again must not remember the earlier draws.
            items = sorted(x) if all(type(item) is int for item in x) else list(x)
            turn = self._randbelow(len(items))
            for index, item in enumerate(items[turn:] + items[:turn]):
                x[index] = item

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        """The library draws again after a repeat, which never ends when all draws are equal."""
        if counts or not isinstance(population, Sequence) or not 0 <= k <= len(population):
            return super().sample(population, k, counts=counts)
        moved: dict[int, int] = {}
        chosen = []
        for left in range(len(population), len(population) - k, -1):
            index = self._randbelow(left)
            chosen.append(population[moved.get(index, index)])
            moved[index] = moved.get(left - 1, left - 1)
        return chosen


class SystemRandom(Random):
    def seed(self, a: object = None, version: int = 2) -> None:
        """A seed does not fix this generator's sequence."""


def install() -> None:
    shared = Random()
    names = vars(random)
    names.update({name: getattr(shared, name) for name in random.__all__ if hasattr(shared, name)})
    names.update(Random=Random, SystemRandom=SystemRandom)
    vars(os)["urandom"] = lambda size: bytes(shared.getrandbits(8) for _ in range(size))
