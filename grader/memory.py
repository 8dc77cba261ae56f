"""Python's garbage collector, set for the grader's commands."""

import atexit
import gc

_OBJECTS_PER_COLLECTION = 150_000
"""More than `grader check` makes, with its imports."""


def collect_garbage_seldom() -> None:
    """At the usual rate, a tenth of the time goes on it."""
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)  # Nor is there any point in collecting on the way out.
