"""The built-in assignments, and how any assignment is found and varied."""

from grader.assignments.loading import BUILT_IN, load_assignment
from grader.assignments.variation import as_set_by

__all__ = ["BUILT_IN", "as_set_by", "load_assignment"]
