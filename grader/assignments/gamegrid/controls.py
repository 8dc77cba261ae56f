"""How to start a program, get past its questions, and move."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from grader.api import Scenario, Step, Trace
from grader.assignments.gamegrid.keys import Key
from grader.assignments.gamegrid.session import Pause, pauses

FILLS = (0.9995, 0.0005)


@dataclass(frozen=True)
class Controls:
    steps: tuple[Step, ...]
    opening: tuple[str, ...] = ()
    keys: tuple[Key, ...] = ()
    prompt: str = ""
    """What it prints before the first move."""
    tried: tuple[str, ...] = ()
    aside: tuple[str, str] | None = None
    """The site of a question that comes with every move, and its answer."""

    def scenario(self, typed: Iterable[str] = (), **options: Any) -> Scenario:
        extra = self.aside[1:] if self.aside else ()
        lines = [line for key in typed for line in (key, *extra)]
        return Scenario(self.steps, inputs=(*self.opening, *lines), **options)

    def pauses(self, trace: Trace) -> list[Pause]:
        """From the one after the opening answers."""
        return pauses(trace, self.aside and self.aside[0])[len(self.opening) :] or [Pause("")]
