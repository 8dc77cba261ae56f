"""Assignments that are a solution and a list of cases. See docs/from-a-solution.md."""
