"""Grades one submission: build, learn, judge, report."""

from grader.grading.examiner import SandboxMode
from grader.grading.grader import Grader

__all__ = ["Grader", "SandboxMode"]
