"""Grades one submission: build, learn, judge, report."""

from grader.grading.grader import Grader, SandboxMode

__all__ = ["Grader", "SandboxMode"]
