"""Grades one submission: build, learn, judge, report."""

from grader.grading.grader import Grader

__all__ = ["Grader"]
